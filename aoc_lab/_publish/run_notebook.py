"""Run a notebook so that the same notebook gives the same bytes. `make notebooks` calls this."""

import asyncio
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from aoc_lab._core.files import write_whole
from aoc_lab._draw.embed import VIEW
from aoc_lab._puzzles import PUZZLES, notebook_path


def execute(notebook: Any, folder: Path, on_cell: Callable[..., Any] | None = None) -> None:
    """Run all cells in `folder`, with this very Python whatever kernels are installed."""
    with TemporaryDirectory() as private:
        kernel = AsyncKernelManager(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
        )
        # Over plain TCP, the kernel warns that its traffic can be overheard.
        if sys.platform == "win32":
            kernel.transport_encryption = "auto"
        else:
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
        _run_interruptibly(client)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info.pop("version", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if VIEW in output.get("data", ()):
                output.data[VIEW]["model_id"] = cell.get("id", "")


def _run_interruptibly(client: Any) -> None:
    """On the main thread nbclient would take Ctrl-C for itself, and report a dead kernel."""
    interrupted = Event()

    async def run() -> None:
        # A kernel that has yet to start is left to do so, or nobody would shut it down.
        started = asyncio.Event()
        client.on_notebook_start = lambda **_: started.set()
        running = asyncio.create_task(client.async_execute(cleanup_kc=True))
        while not running.done() and not (interrupted.is_set() and started.is_set()):
            await asyncio.wait([running], timeout=0.1)
        if running.cancel():
            client.shutdown_kernel = "immediate"
        await running

    def work() -> None:
        # ZeroMQ cannot use the loop that Windows has by default, and warns of it.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(run())

    with ThreadPoolExecutor(1) as thread:
        try:
            working = thread.submit(work)
            while not working.done():  # On Windows, Ctrl-C cannot break into one long wait.
                wait([working], timeout=0.1)
            working.result()
        finally:
            interrupted.set()


def _steppers(notebook: Any) -> Iterator[Any]:
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "captions" in output.get("metadata", {}).get("image/png", {}):
                yield output.data


def drop_stepper_html(notebook: Any) -> None:
    """A step-through's HTML only repeats the frames of its animated PNG."""
    for data in _steppers(notebook):
        data.pop("text/html", None)


def _keep_stills(notebook: Any) -> None:
    """Cut each step-through's HTML, which is large, to the one picture that GitHub can show."""
    for data in _steppers(notebook):
        data["text/html"] = re.findall("<img [^>]*>", data["text/html"])[0]


def main(paths: list[Path]) -> None:
    for path in paths:
        notebook = nbformat.read(path, 4)
        execute(notebook, path.parent)
        _keep_stills(notebook)
        write_whole(path, (nbformat.writes(notebook) + "\n").encode())
        print(f"Ran {path.name}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or [notebook_path(name) for name in PUZZLES])
