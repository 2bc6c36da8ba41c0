"""What keeping the book offline downloads, and the service worker that lists it.

Hosts rewrite pages, scripts and pictures, and for a while mix two releases' copies of them. So all but the
few large binaries are saved from one pack, which no host alters and whose address is its release's own.
"""

import base64
import gzip
import hashlib
import json
from pathlib import Path

from boardgames.core.languages import LANGUAGES, SOURCE, spoken
from boardgames.site import assets
from boardgames.table.web.forms import Json

BINARIES = (".wasm", ".zip")


def integrity(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def write(site: Path) -> None:
    files = {name: (site / name).read_bytes() for name in _names(site)}
    binaries = {name: files.pop(name) for name in list(files) if name.endswith(BINARIES)}
    packed = gzip.compress(b"".join(files.values()), compresslevel=6, mtime=0)
    holds = [(name, len(content)) for name, content in files.items()]
    pack = f"_live/pack-{hashlib.sha256(packed).hexdigest()[:12]}/offline.bin"
    (site / pack).parent.mkdir(exist_ok=True)
    (site / pack).write_bytes(packed)

    downloads = [_download(pack, packed) | {"holds": holds}, *map(_download, binaries, binaries.values())]
    release = hashlib.sha256(json.dumps(downloads).encode()).hexdigest()[:12]
    worker = assets.script(assets.SCRIPTS / "offline.js", RELEASE=release, FILES={"downloads": downloads})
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
    left_out = ("offline.js", "offline.bin", "Thumbs.db", "desktop.ini")
    return [
        path.as_posix()
        for path in paths
        if path.name not in left_out and not any(part[0] == "." and part != ".." for part in path.parts)
    ]


def _download(path: str, content: bytes) -> Json:
    return {"path": path, "size": len(content), "hash": integrity(content)}
