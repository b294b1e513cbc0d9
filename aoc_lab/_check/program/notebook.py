"""Turn a notebook into a command. The notebook itself is only read."""

import json
import re
import sys
from pathlib import Path

from aoc_helpers import InputError
from aoc_lab._check.program.run import STAND_INS
from aoc_lab._core.files import write_whole

# Installing, benchmarking and setting up a session would be done again for every grid.
_SKIPPED = re.compile(
    r"(?m)^([ \t]*)[%!](?:pip3?|conda|timeit|matplotlib|(?:re)?load_ext|autoreload|config)\b.*"
)
_TIMING = re.compile(r"(?m)^%%time(?:it)?\b.*|(?<![%\w])%time[ \t]+")


def notebook_command(notebook: Path, scratch: Path, python: str = sys.executable) -> list[str]:
    """The command runs the cells in order, in the notebook's folder. It needs `scratch` to stay."""
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        saved = json.loads(notebook.read_bytes())
        language = saved.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        numbered = enumerate(saved["cells"], 1)
        code = {n: "".join(cell["source"]) for n, cell in numbered if cell["cell_type"] == "code"}
    except FileNotFoundError:
        raise InputError(f"There is no notebook {notebook.absolute()}.") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError(f"{notebook} is not a notebook. Save it again from Jupyter.") from None
    if language.lower() != "python":
        raise InputError(f"{notebook} is in {language}. Only Python notebooks can be checked.")
    as_python = TransformerManager().transform_cell
    cells = {n: as_python(_TIMING.sub("", _SKIPPED.sub(r"\1pass", s))) for n, s in code.items()}
    plan = scratch / "cells.json"
    write_whole(plan, json.dumps([str(notebook.absolute().parent), cells]).encode())
    return [python, str(STAND_INS / "aoc_lab_cells.py"), str(plan)]
