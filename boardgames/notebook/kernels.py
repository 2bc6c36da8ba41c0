"""Kernels for running many notebooks. Each still has a process of its own.

Importing takes longer than most notebooks run, so on Linux a kernel is forked from a Python that has done it.
That Python is this module, run as a program. Elsewhere forking is unsafe or missing, and Jupyter starts them.
"""

import gc
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from multiprocessing import Lock

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.manager import KernelManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from boardgames import catalogue
from boardgames.core.json_text import Json

_THIS_PYTHON = [sys.executable, "-m", "ipykernel_launcher"]
_SLOW_IMPORTS = ("ipykernel.kernelapp", "ipykernel.debugger", "matplotlib.backends.backend_svg", "joblib")
_CAN_FORK = sys.platform == "linux"


def use_quick_kernels() -> None:
    """For every notebook that this process runs from now on. The name is an entry point of the package."""
    os.environ["JUPYTER_DEFAULT_PROVISIONER_NAME"] = "boardgames"


def share_parent() -> None:
    """Start it now, for this process and any that it forks."""
    if _CAN_FORK:
        _parent()


class Provisioner(LocalProvisioner):
    parent: KernelManager

    async def pre_launch(self, **kwargs: object) -> Json:
        self.parent.transport_encryption = "auto"  # Otherwise every kernel prints a warning.
        return await super().pre_launch(**kwargs)

    async def launch_kernel(self, cmd: list[str], **kwargs: object) -> KernelConnectionInfo:
        if not _CAN_FORK or cmd[:3] != _THIS_PYTHON:
            return await super().launch_kernel(cmd, **kwargs)
        folder = os.path.abspath(str(kwargs.get("cwd") or "."))
        pid = _parent().fork(cmd[3:], folder, kwargs["env"])
        vars(self).update(process=_Forked(pid), pid=pid, pgid=pid, cwd=folder)
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before it stops it, and an idle one may report that as a fault."""
        if signum != signal.SIGINT or not self.parent.shutting_down:
            await super().send_signal(signum)


class _Forked:
    """What Jupyter asks of a `Popen`, for a process that is not this one's child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        return None if self._process.is_running() else 0

    wait = poll

    def send_signal(self, signum: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(signum)


class _Parent:
    """The Python that forks them. It ends when its input does."""

    def __init__(self) -> None:
        inline = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}  # As a kernel would set it.
        command, pipe = [sys.executable, "-P", "-Xfrozen_modules=off", "-m", __name__], subprocess.PIPE
        self._python = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=inline | os.environ)
        self._turn = Lock()

    def fork(self, *request: object) -> int:
        assert self._python.stdin and self._python.stdout
        with self._turn:
            print(json.dumps(request), file=self._python.stdin, flush=True)
            return int(self._python.stdout.readline())


_parent = cache(_Parent)


def _fork_kernels() -> Json:
    """Answer each line with a new process's id. It returns only in those, with the kernel's settings."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that a kernel that has ended is gone.
    for line in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
            continue
        arguments, folder, environment = json.loads(line)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        os.chdir(folder)
        sys.path.insert(0, "")  # As in Jupyter, a notebook can import the modules beside it.
        os.environ.clear()
        os.environ.update(environment)
        for stream in (sys.stdin, sys.stdout):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
        return {"argv": arguments, "parent_handle": os.getppid()}
    sys.exit()


if __name__ == "__main__":
    kernelapp, *_others = map(import_module, _SLOW_IMPORTS)
    for game_id in catalogue.BUILT_IN:
        catalogue.game(game_id)
    gc.freeze()  # A kernel need not look through all that for garbage, least of all as it ends.
    gc.set_threshold(50_000, 20, 100)  # Positions hold no cycles.
    with suppress(KeyboardInterrupt):
        kernelapp.launch_new_instance(**_fork_kernels())
