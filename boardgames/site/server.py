"""Serve a built site on this machine: `python -m boardgames.site.server FOLDER [PORT]`."""

import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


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


def main(folder: str, port: str = "8000") -> None:
    with server(Path(folder), int(port)) as running, contextlib.suppress(KeyboardInterrupt):
        print(f"The book is at http://localhost:{running.server_port}/ (Ctrl+C stops it)", flush=True)
        running.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
