"""The notebooks that the site offers for download."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import quote

from boardgames.core.languages import spoken
from boardgames.notebook import sources
from boardgames.notebook.bundle import SVG
from boardgames.notebook.translation import for_jupyter
from boardgames.site.cache import Cache, digest, messages_digest
from boardgames.table.web.html import tag


def write(book: Path, site: Path, cache: Cache) -> None:
    messages = messages_digest(spoken(), with_book=True)
    for download in sources.notebooks(site / "_sources"):
        if (source := book / download.relative_to(site / "_sources")).exists():
            inputs = "download", str(source), digest([source.read_bytes()]), messages
            download.write_bytes(cache.get(inputs, partial(_for_download, book, source)))


def _for_download(book: Path, source: Path) -> bytes:
    """Jupyter shows no SVG in a notebook that it has not signed, but it does show one in an `img`."""
    saved = for_jupyter(book, source)
    if SVG.encode() not in saved:
        return saved
    notebook = json.loads(saved)
    for data in (out.get("data", {}) for cell in notebook["cells"] for out in cell.get("outputs", ())):
        if SVG in data:
            address = f"data:{SVG}," + quote("".join(data[SVG]), safe=" /:=,.()<>")
            data["text/html"] = tag("img", src=address, alt="".join(data["text/plain"]))
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
