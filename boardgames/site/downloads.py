"""The notebooks that the site offers for download."""

import json
from pathlib import Path
from urllib.parse import quote

from boardgames import sources
from boardgames.notebook.bundle import SVG
from boardgames.table.web.html import tag


def write(book: Path, site: Path) -> None:
    """Jupyter shows no SVG in a notebook that it has not signed, but it does show one in an `img`."""
    for download in sources.notebooks(site / "_sources"):
        source = book / download.relative_to(site / "_sources")
        if source.exists() and SVG.encode() in (saved := source.read_bytes()):
            notebook = json.loads(saved)
            for data in (
                out.get("data", {}) for cell in notebook["cells"] for out in cell.get("outputs", ())
            ):
                if SVG in data:
                    address = f"data:{SVG}," + quote("".join(data[SVG]), safe=" /:=,.()<>")
                    data["text/html"] = tag("img", src=address, alt="".join(data["text/plain"]))
            download.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", "utf-8")
