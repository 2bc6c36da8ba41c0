"""Serve a built site on this machine: `python -m boardgames.site.server FOLDER [PORT [COMMAND...]]`.

With a command it serves a draft: the command builds the site at once, and again whenever a source is saved.
"""

import contextlib
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class Files(SimpleHTTPRequestHandler):
    """A plain static host. Some systems' tables lack the types that browsers insist on."""

    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A reader left the page while it was loading.
            super().handle()

    def log_message(self, format: str, *args: str) -> None:
        pass


def server(folder: Path, port: int = 0, handler: type[Files] = Files) -> ThreadingHTTPServer:
    """A server on that port, or on a free one if it is taken."""
    files = partial(handler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), files)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), files)


def main(folder: str, port: str = "8000", *build: str) -> None:
    with server(Path(folder), int(port)) as running, contextlib.suppress(KeyboardInterrupt):
        print(f"The book is at http://localhost:{running.server_port}/ (Ctrl+C stops it)", flush=True)
        if build:
            Thread(target=_keep_building, args=[build], daemon=True).start()
        running.serve_forever()


def _keep_building(command: Sequence[str]) -> None:
    from watchfiles import DefaultFilter, watch

    sources = DefaultFilter(ignore_dirs=["_build", "built", "__pycache__", ".ipynb_checkpoints"])
    # The first step comes by its time-out, once the watch has begun, so no change during a build is missed.
    steps = watch("book", "boardgames", watch_filter=sources, yield_on_timeout=True, rust_timeout=500)
    for number, changes in enumerate(steps):
        if changes or not number:
            print("Building...", flush=True)
            failed = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode
            print("The build failed." if failed else "Built. Reload the page to see it.", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
