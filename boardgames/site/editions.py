"""Building the book's other editions from the notebooks as the English build has run them."""

import json
import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from boardgames.core import languages
from boardgames.core.json_text import Json
from boardgames.core.languages import LANGUAGES, SOURCE, spoken
from boardgames.core.messages import _, speaking
from boardgames.notebook.bundle import EDITIONS
from boardgames.notebook.sources import MIME, TRANSLATED, is_translated
from boardgames.notebook.translation import in_code, with_prose
from boardgames.notebook.wording import worded
from boardgames.site import launcher, navigation
from boardgames.site.cache import Cache, digest, messages_digest, write_if_changed


def codes(app: Sphinx) -> list[str]:
    return list(LANGUAGES) if app.config.boardgames_translated else [SOURCE]


def others(app: Sphinx, page: str) -> list[str]:
    """The editions that are made from this one's run of a page."""
    return codes(app)[1:] if spoken() == SOURCE and is_translated(page) else []


def tell_kernel(app: Sphinx, page: str, source: list[str]) -> None:
    """It is about to run the page, and makes its outputs for those editions too."""
    os.environ[EDITIONS] = ",".join(others(app, page))


def start(app: Sphinx, code: str) -> "subprocess.Popen[bytes]":
    """Sphinx runs again, beside this one, in a process that speaks that language."""
    book, work = Path(app.srcdir), Path(app.doctreedir).parent
    pages = [app.config.root_doc, *navigation.pages(navigation.contents(app.env))]
    titles = {page: app.env.titles[page].astext() for page in pages}
    with speaking(languages.catalogue(code)):
        files = {
            f"{page}.ipynb": json.dumps(_notebook(app.env, page)) for page in filter(is_translated, titles)
        }
        files |= {"_toc.yml": _contents(book), "conf.py": _settings(app, code, titles)}
    source = work / f".source-{code}"
    for name, content in files.items():
        write_if_changed(source / name, content.encode())
    folders = "-d", work / f".doctrees-{code}", source, Path(app.outdir, code)
    return subprocess.Popen([*launcher.command("sphinx-build"), "-qW", "--keep-going", *map(str, folders)])


def executed(env: BuildEnvironment) -> Path:
    """The notebooks as they were run. MyST-NB would put an edition's within the published site."""
    return Path(env.doctreedir, "executed")


def code_cells(notebook: Json) -> list[Json]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def said_by(env: BuildEnvironment, notebook: bytes, code: str) -> list[str]:
    """The translations on which the text of a notebook's explorers and prose depends."""

    def said() -> list[str]:
        cells = code_cells(json.loads(notebook))
        return [message for cell in cells for message in in_code("".join(cell["source"]))]

    messages = Cache(env.doctreedir).for_every_edition(("said", digest([notebook])), said)
    return messages and [
        messages_digest(code),
        *map(languages.catalogue(code).gettext, filter(None, messages)),
    ]


def _notebook(env: BuildEnvironment, page: str) -> Json:
    def to_english(link: re.Match[str]) -> str:
        return f'<a href="../{link[2]}.html{link[3] or ""}" hreflang="en">{link[1]}</a>'

    notebook = with_prose(json.loads((executed(env) / f"{page}.ipynb").read_bytes()), page, to_english)
    notebook["metadata"].pop("widgets", None)
    notebook["metadata"]["anchors"] = env.metadata[page]["anchors"]
    for output in (output for cell in code_cells(notebook) for output in cell["outputs"]):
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
