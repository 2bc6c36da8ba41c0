"""Building the book's other editions from the notebooks as the English build has run them."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from boardgames.core import languages
from boardgames.core.languages import LANGUAGES, SOURCE, spoken
from boardgames.core.words import _, speaking
from boardgames.notebook.bundle import EDITIONS
from boardgames.notebook.translation import in_code, with_prose
from boardgames.site import runtime
from boardgames.sources import MIME, TRANSLATED, is_translated
from boardgames.table.web.forms import Json
from boardgames.table.wording import worded


def codes(app: Sphinx) -> list[str]:
    return list(LANGUAGES) if app.config.boardgames_translated else [SOURCE]


def others(app: Sphinx, page: str) -> list[str]:
    """The editions that are made from this one's run of a page."""
    return codes(app)[1:] if spoken() == SOURCE and is_translated(page) else []


def tell_kernel(app: Sphinx, page: str, source: list[str]) -> None:
    """It is about to run the page, and makes its outputs for those editions too."""
    os.environ[EDITIONS] = ",".join(others(app, page))


def build(app: Sphinx, code: str, titles: Mapping[str, str]) -> None:
    """Sphinx runs again, in a process that speaks that language. `titles` has the English of every page."""
    book, work = Path(app.srcdir), Path(app.doctreedir).parent / code
    with speaking(languages.catalogue(code)):
        files = {
            f"{page}.ipynb": json.dumps(_notebook(Path(app.outdir).with_name("jupyter_execute"), page))
            for page in filter(is_translated, titles)
        }
        files |= {"_toc.yml": _contents(book), "conf.py": _settings(app, code, titles)}
    for name, content in files.items():
        _write_if_changed(work / "source" / name, content.encode())

    # Sphinx takes seconds to find that it has nothing to do.
    site, stamp = Path(app.outdir, code), work / "built"
    english = [Path(app.outdir, "offline.js"), *sorted(book.glob("_search*"))]  # The first lists all else.
    inputs = runtime.digest([*map(str.encode, files.values()), *map(Path.read_bytes, english)])
    inputs += runtime.words_digest(code)
    if (site / "offline.js").exists() and stamp.exists() and stamp.read_text("utf-8") == inputs:
        return
    stamp.unlink(missing_ok=True)
    options = ["-q", "-W", "--keep-going", "-d", str(work / "doctrees"), str(work / "source"), str(site)]
    if subprocess.run([sys.executable, "-m", "sphinx", *options], check=False).returncode:
        raise ExtensionError(_("The edition {code} could not be built.", code=code))
    stamp.write_text(inputs, "utf-8")


def said_by(notebook: bytes, code: str) -> list[str]:
    """The translations on which the text of a notebook's explorers and prose depends."""
    cells = (cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code")
    messages = [message for cell in cells for message in in_code("".join(cell["source"]))]
    return messages and [runtime.words_digest(code), *map(languages.catalogue(code).gettext, messages)]


def _write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _notebook(executed: Path, page: str) -> Json:
    def to_english(link: re.Match[str]) -> str:
        return f'<a href="../{link[2]}.html{link[3] or ""}" hreflang="en">{link[1]}</a>'

    notebook = with_prose(json.loads((executed / f"{page}.ipynb").read_bytes()), page, to_english)
    notebook["metadata"].pop("widgets", None)
    for output in (output for cell in notebook["cells"] for output in cell.get("outputs", ())):
        if TRANSLATED in output.get("metadata", ()):
            output["data"] = output["metadata"].pop(TRANSLATED)[spoken()]
        elif MIME in output.get("data", ()):
            output["data"] = {MIME: worded(output["data"][MIME])}
    return notebook


def _contents(book: Path) -> str:
    contents = yaml.safe_load((book / "_toc.yml").read_bytes())
    for part in contents["parts"]:
        part["caption"] = _(part["caption"])
        part["chapters"] = [page for page in part["chapters"] if is_translated(page["file"])]
    return str(yaml.safe_dump(contents | {"parts": [part for part in contents["parts"] if part["chapters"]]}))


def _settings(app: Sphinx, code: str, titles: Mapping[str, str]) -> str:
    """Jupyter Book gives Sphinx all its settings as overrides."""
    own = {
        "extensions": app.config.extensions,
        "language": code,
        "html_title": _(app.config.html_title),
        "nb_execution_mode": "off",
        "external_toc_path": "_toc.yml",
        "exclude_patterns": [],
        "boardgames_original": str(app.srcdir),
        "boardgames_in_english": {page: title for page, title in titles.items() if not is_translated(page)},
    }
    lines = (f"{name} = {value!r}" for name, value in (dict(app.config.overrides) | own).items())
    return "\n".join(["import boardgames", f"boardgames.use_language({code!r})", *lines])
