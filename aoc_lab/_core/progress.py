"""The one progress bar."""

from typing import Any


def progress_bar(what: str, total: int | None, unit: str) -> Any:
    """A tqdm bar that shows only on a terminal and after a wait, and never passes its total."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        total: int | None

        def update(self, n: int = 1) -> Any:
            if self.total is not None:
                self.total = max(self.total, self.n + n)
            return super().update(n)

    return Bar(desc=what, total=total, unit=unit, delay=2, leave=False, disable=None)
