"""Build a book and serve it on this machine: `python -m boardgames.site.server --help`."""

import argparse
import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from boardgames.site.rebuilding import PREVIEW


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve a preview, and the whole book when it is built.")
    parser.add_argument("--site", type=Path, required=True, help="the folder that the command builds")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--watch", action="store_true", help="build again whenever a source is saved")
    parser.add_argument("command", nargs="+")
    given = parser.parse_args()
    with server(given.site, given.port) as running, contextlib.suppress(KeyboardInterrupt):
        address = f"http://localhost:{running.server_port}/ (Ctrl+C stops it)"
        if _built(given.command, **{PREVIEW: "yes"}):
            print(f"You can play now, at {address}. The rest of the book is being built.", flush=True)
        elif not given.watch:
            sys.exit(1)
        (serving := Thread(target=running.serve_forever, daemon=True)).start()
        for _step in _saves() if given.watch else ["once"]:
            if _built(given.command):
                print(f"The whole book is at {address}", flush=True)
        serving.join()


def _built(command: Sequence[str], **environment: str) -> bool:
    """Jupyter Book would advise opening the site as a file, where Python cannot start."""
    run = subprocess.run(command, stdout=subprocess.DEVNULL, env=os.environ | environment, check=False)
    if run.returncode:
        print("The build failed.", flush=True)
    return not run.returncode


def _saves() -> Iterator[object]:
    """A step at once, and another whenever a source has been saved."""
    from watchfiles import DefaultFilter, watch

    sources = DefaultFilter(
        ignore_dirs=["_build", "built", "__pycache__", ".ipynb_checkpoints"],
        ignore_entity_patterns=[*DefaultFilter.ignore_entity_patterns, r"\.mo$"],
    )
    # The first step comes by its time-out, once the watch has begun, so no change during a build is missed.
    steps = watch("book", "boardgames", watch_filter=sources, yield_on_timeout=True, rust_timeout=500)
    return (changes for number, changes in enumerate(steps) if changes or not number)


if __name__ == "__main__":
    main()
