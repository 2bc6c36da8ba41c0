"""What keeping the book offline downloads, the list of it, and the service worker.

Hosts rewrite pages, scripts and pictures, and for a while mix two releases' copies of them. So everything is
saved from gzipped pieces, which no host alters and whose addresses are their contents' own. A piece is small
enough that little is lost when a slow line is cut, whether or not the host can resume a file.
"""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from boardgames.core.json_text import Json
from boardgames.core.languages import LANGUAGES, SOURCE, folder, spoken
from boardgames.site import assets
from boardgames.site.cache import digest

BINARIES = (".wasm", ".zip")
PIECE = 1_000_000  # Bytes, before they are gzipped.


def integrity(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def write(site: Path) -> None:
    """A binary is a download by itself, since a browser or an earlier release often has it already."""
    files = {name: (site / name).read_bytes() for name in _names(site)}
    binaries = [{name: files.pop(name)} for name in list(files) if name.endswith(BINARIES)]
    downloads = [_download(site, files), *(_download(site, one, _owner(*one)) for one in binaries)]
    listed = {"release": digest([json.dumps(downloads).encode()]), "downloads": downloads}
    (site / "offline.json").write_bytes(json.dumps(listed, separators=(",", ":")).encode())

    # Pages register the site's own. An edition's is there for the browsers that have registered it.
    editions = {"site": "./" if spoken() == SOURCE else "../", "folders": list(map(folder, LANGUAGES))}
    worker = assets.script(assets.SCRIPTS / "offline/service-worker.js", EDITIONS=editions)
    (site / "offline.js").write_bytes(assets.bundle(worker))


def _names(site: Path) -> list[str]:
    """One edition's files. Some hosts do not publish a file or folder whose name starts with a dot."""
    shared = (
        ()
        if spoken() == SOURCE
        else (*site.glob("../_live/python-*/*"), *site.glob("../_live/engine-*/*.zip"))
    )
    own = (path for top in site.iterdir() if top.name not in LANGUAGES for path in (top, *top.rglob("*")))
    paths = (path.relative_to(site) for path in sorted([*own, *shared]) if path.is_file())
    left_out = ("offline.js", "offline.json", "Thumbs.db", "desktop.ini")
    return [
        path.as_posix()
        for path in paths
        if path.name not in left_out and not any(part[0] == "." and part != ".." for part in path.parts)
    ]


def _owner(name: str) -> str:
    """The way to the edition that has this file, and so writes its pieces."""
    return "../" if name.startswith("../") else ""


def _download(site: Path, files: Mapping[str, bytes], owner: str = "") -> Json:
    content = b"".join(files.values())
    pack = f"{owner}_live/pack-{digest([content])}"
    pieces = {f"{pack}/offline-{start // PIECE}.bin": start for start in range(0, len(content), PIECE)}
    if not owner:
        (site / pack).mkdir(parents=True, exist_ok=True)
        for piece, start in pieces.items():
            (site / piece).write_bytes(gzip.compress(content[start : start + PIECE], 6, mtime=0))
    holds = [(name, len(one)) for name, one in files.items()]
    return {"holds": holds, "pieces": list(pieces), "hash": integrity(content)}
