"""Loopback servers with the habits of the common static hosts. docs/hosting.md lists them."""

import gzip
import hashlib
import re
import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

from benchmarks import chromium
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.site import runtime
from boardgames.site.server import Files

HTML = {"Content-Type": "text/html"}
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "application/javascript",
    ".mjs": "application/javascript",
    ".wasm": "application/wasm",
    ".json": "application/json",
    ".png": "image/png",
}
ANOTHER_SITE = b"<!DOCTYPE html><title>Other</title><h1>Another site</h1>"
PAGES = ("404", "index", "glossary", "credits", "search", "up-and-down/index", "up-and-down/sum")


@dataclass(frozen=True)
class Habits:
    bare_pages: bool = False  # It answers x with x.html.
    drops_html: bool = False  # It redirects x.html to x, and index.html to its folder.
    slash: str = "folders"  # It redirects so that "folders", "all" or "none" end in a slash, or takes "any".
    missing: int = 404  # With 200, it answers for a missing file with the page at its root.
    rewrites_links: bool = False
    unknown_types: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)
    compresses: bool = True
    cdn: bool = False  # It alters pages, scripts and pictures, and holds each address until it is purged.


REVALIDATE = {"Cache-Control": "public, max-age=0, must-revalidate"}
NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
PLAIN = Habits(compresses=False)
HOSTS = {
    "GitHub Pages": Habits(bare_pages=True, headers={"Cache-Control": "max-age=600"}),
    "Cloudflare Pages": Habits(True, drops_html=True, missing=200, headers=REVALIDATE | NO_SNIFFING),
    "Netlify": Habits(bare_pages=True, rewrites_links=True, headers=REVALIDATE),
    "Vercel": Habits(slash="any", headers=REVALIDATE),
    "Firebase, cleanUrls": Habits(True, True, slash="none", headers={"Cache-Control": "max-age=3600"}),
    "Vercel, cleanUrls and trailingSlash": Habits(True, drops_html=True, slash="all", headers=REVALIDATE),
    "S3 or nginx": Habits(
        missing=403,
        unknown_types={".mjs": "text/plain", ".wasm": "application/octet-stream"},
        headers=NO_SNIFFING,
        compresses=False,
    ),
    "a CDN": Habits(cdn=True, headers={"Cache-Control": "max-age=31536000", "Vary": "*"}),
}


def small_book(folder):
    """A few pages of each edition. Python is slow to start, so only the chapter has live tables."""
    shutil.copytree(chromium.SITE, folder, ignore=shutil.ignore_patterns("*.html", "*.ipynb", "pack-*"))
    names = *(f"{page}.html" for page in PAGES), "_sources/glossary.ipynb"
    for name in (languages.folder(code) + name for code in languages.LANGUAGES for name in names):
        shutil.copyfile(chromium.SITE / name, folder / name)
    for front in folder.rglob("index.html"):
        front.write_bytes(front.read_bytes().replace(b" data-table=", b" data-still="))
    return _finished(folder)


def _finished(folder):
    for code in languages.LANGUAGES:
        with speaking(languages.catalogue(code)):
            runtime.finish(folder / languages.folder(code))
    return folder


def next_release(book, folder):
    """It has a new engine and new scripts, as far as their addresses tell, and every title says "Revised"."""
    shutil.copytree(book, folder)
    olds = [*folder.rglob("_live/page-*"), next(folder.glob("_live/*/engine.zip")).parent]
    renamed = {old.name: old.rename(old.with_name(f"{old.name}0")).name for old in olds}
    for old, new in renamed.items():
        for path in [*folder.rglob("*.html"), *folder.rglob("worker.js")]:
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    for path in folder.rglob("*.html"):
        path.write_bytes(path.read_bytes().replace(b"<title>", b"<title>Revised ", 1))
    return _finished(folder)


class Host:
    """Serves a folder under /book/. `tamper(path)` may answer in its place, with (status, headers, body)."""

    def __init__(self, folder, habits):
        self.folder, self.habits, self.tamper = folder, habits, lambda path: None
        self.online, self.held, self.asked, self.closing = True, {}, [], Event()

    def replace(self, file, answer):
        self.tamper = lambda path: path.endswith(file) and answer

    def pieces(self):
        """Those of a kept book that have been asked for."""
        return [path for path in self.asked if "/pack-" in path]

    def after_pieces(self, count, answer):
        """`answer()` stands in for every piece after so many more."""
        enough = len(self.pieces()) + count
        self.tamper = lambda path: "/pack-" in path and len(self.pieces()) > enough and answer()

    def hold_pieces(self, count):
        self.after_pieces(count, lambda: self.closing.wait() and None)

    def answer(self, target):
        path, query = urlsplit(target)[2:4]
        self.asked.append(path)
        if tampered := self.tamper(path):
            return tampered
        if not self.habits.cdn:
            return self._origin(path, query)
        if target not in self.held:
            status, headers, body = self._origin(path, query)
            self.held[target] = status, headers, _optimised(headers.get("Content-Type"), body)
        return self.held[target]

    def _origin(self, path, query):
        if not (name := self._find(path)):
            if self.habits.missing == 403:
                return 403, {"Content-Type": "application/xml"}, b"<Error><Code>AccessDenied</Code></Error>"
            return self.habits.missing, HTML | {"ETag": '"other"'}, ANOTHER_SITE
        if name.endswith(".html") and (wanted := self._address(path, name)) != path:
            return 308, {"Location": wanted + (query and f"?{query}")}, b""
        body = (self.folder / name).read_bytes()
        if name.endswith(".html") and self.habits.rewrites_links:
            body = _pretty_links(name, body)
        kind = (TYPES | self.habits.unknown_types).get(Path(name).suffix, "application/octet-stream")
        return 200, {"Content-Type": kind, "ETag": f'"{hashlib.sha1(body).hexdigest()}"'}, body

    def _find(self, path):
        if not f"{path}/".startswith("/book/"):
            return None
        name = path.removeprefix("/book").strip("/")
        names = [name, f"{name}/index.html".lstrip("/"), *[f"{name}.html"] * self.habits.bare_pages]
        return next((name for name in names if (self.folder / name).is_file()), None)

    def _address(self, path, name):
        if path.endswith(".html") and not self.habits.drops_html:
            return path
        bare = re.sub(r"(/index)?\.html$", "", f"/book/{name}")
        folders = bare + "/" * name.endswith("index.html")
        return {"folders": folders, "all": f"{bare}/", "none": bare, "any": path}[self.habits.slash]


def _pretty_links(name, body):
    def pretty(link):
        target = Path("/book", name).parent.joinpath(link[1].decode()).resolve().as_posix()
        return f"href='{target.removesuffix('index')}'".encode()

    return re.sub(rb'href="([\w./-]+)\.html"', pretty, body)


def _optimised(kind, body):
    if kind == "text/html":
        body = re.sub(rb'(?<= )(id|src|rel)="([\w./-]+)"', rb"\1=\2", body.replace(b">\n<", b"><"))
        return body.replace(b"</body>", b'<script defer src="/cdn-cgi/beacon.js"></script></body>')
    if kind in ("application/javascript", "text/css"):
        return body.strip() + b"/**/"
    return body + b"\0" if kind == "image/png" else body


_zipped = cache(lambda body: gzip.compress(body, 1))


@contextmanager
def hosting(folder, habits):
    host = Host(folder, habits)

    class Handler(Files):
        def do_GET(self):
            if not host.online:
                return
            status, headers, body = host.answer(self.path)
            headers = {"Vary": "Accept-Encoding"} | host.habits.headers | headers
            if status == 200 and headers.get("ETag", "none") == self.headers["If-None-Match"]:
                status, body = 304, b""
            elif host.habits.compresses:
                headers, body = headers | {"Content-Encoding": "gzip"}, _zipped(body)
            self.send_response(status)
            for header in ({"Content-Length": len(body)} | headers).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

    with chromium.serving(folder, Handler) as address:
        host.address = f"{address}book/"
        try:
            yield host
        finally:
            host.closing.set()
