"""Run a notebook so that the same notebook gives the same bytes. `make notebooks` calls this."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from aoc_lab.puzzles import PUZZLES, notebook_path
from aoc_lab.widgets import VIEW


def execute(notebook: Any, folder: Path, on_cell: Callable[..., Any] | None = None) -> None:
    """Run all cells in `folder`, with this very Python whatever kernels are installed."""
    with TemporaryDirectory() as private:
        kernel = AsyncKernelManager(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
        )
        if sys.platform != "win32":  # Over TCP, the kernel warns that its traffic is unencrypted.
            kernel.transport, kernel.ip = "ipc", str(Path(private, "kernel"))
        client = NotebookClient(
            notebook,
            km=kernel,
            resources={"metadata": {"path": str(folder)}},
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            on_cell_executed=on_cell,
        )
        client.execute(cleanup_kc=True)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info.pop("version", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if VIEW in output.get("data", ()):
                output.data[VIEW]["model_id"] = cell.get("id", "")


def main(paths: list[Path]) -> None:
    for path in paths:
        notebook = nbformat.read(path, 4)
        execute(notebook, path.parent)
        path.write_bytes((nbformat.writes(notebook) + "\n").encode())
        print(f"Ran {path.name}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or [notebook_path(name) for name in PUZZLES])
