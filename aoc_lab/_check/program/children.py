"""End a process together with all that it has started, even if it has itself exited by then."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    @contextmanager
    def with_children(process: "subprocess.Popen[bytes]") -> Iterator[None]:
        """Windows forgets whose child a process was, but not which job it belongs to."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        try:
            kernel.AssignProcessToJobObject(job, HANDLE(vars(process)["_handle"]))
            yield
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:

    @contextmanager
    def with_children(process: "subprocess.Popen[bytes]") -> Iterator[None]:
        """The process must have been started in a session of its own."""
        try:
            yield
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
