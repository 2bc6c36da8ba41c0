"""A notebook in the language in use. Its prose is translated line by line, and its code stays as it is."""

import ast
import json
import posixpath
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.core.languages import SOURCE, spoken
from boardgames.core.messages import _
from boardgames.notebook.bundle import SVG
from boardgames.notebook.explorer import label_of
from boardgames.notebook.sources import MIME, is_translated, read_notebook
from boardgames.notebook.stills import still
from boardgames.notebook.wording import worded

_LINE = re.compile(r"(\s*(?:#+ |- |\d+\. )?)(.*)")
_NO_WORDS = re.compile(r"<[^>]*>|\[\S*\]\(\S*\)|[\W\d]")
_LINK = re.compile(r"\[([^]]*)\]\((?!\w+:)([^)#]*)\.(?:ipynb|md)(#[^)]*)?\)")
NO_TABLE = ("explorer", "still", "rule", "rules", "house")


def each_line(markdown: str, translate: Callable[[str], str]) -> str:
    """A paragraph, a heading or an item is one line. Fenced code is left alone."""
    lines, fenced = [], False
    for line in markdown.split("\n"):
        fenced ^= line.startswith("```")
        mark, text = _LINE.findall(line)[0]
        lines.append(line if fenced or not _NO_WORDS.sub("", text) else mark + translate(text))
    return "\n".join(lines)


def in_code(source: str) -> Iterator[str]:
    """What is given to `say`, and the labels that `explore` makes of its controls' names."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=str(text))]):
                yield text
            case ast.Call(func=ast.Name(id="prose")):
                yield ""  # It may say any of the package's messages.
            case ast.Call(func=ast.Name(id="explore"), keywords=controls):
                unlabelled = (one.arg for one in controls if "description=" not in ast.unparse(one))
                yield from (label_of(name) for name in unlabelled if name and name != "alt")


def with_prose(notebook: Json, page: str, to_english: Callable[[re.Match[str]], str]) -> Json:
    """The notebook with its prose translated. `to_english` writes a link to a page that is not."""

    def link(found: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), found[2]))
        return found[0] if is_translated(target) else _("{link} (in English)", link=to_english(found))

    def prose(cell: Json) -> str:
        source = "".join(cell["source"])
        if cell.get("id") == "onward":
            return re.sub(r"(\w+): \[(.*?)\]", lambda found: f"{_(found[1])}: [{_(found[2])}]", source)
        return each_line(source, _)

    cells = [
        cell | {"source": _LINK.sub(link, prose(cell))} if cell["cell_type"] == "markdown" else cell
        for cell in notebook["cells"]
    ]
    return notebook | {"cells": cells}


def for_jupyter(book: Path, path: Path) -> bytes:
    """A reader's copy. Its tables speak the language, and until it is run it shows their pictures."""
    if spoken() == SOURCE or not is_translated(page := path.relative_to(book).as_posix()):
        return path.read_bytes()
    notebook = read_notebook(path)
    cells = with_prose(notebook, page, lambda found: found[0])["cells"]
    cells = [cell | {"outputs": list(_pictures(cell))} if "outputs" in cell else cell for cell in cells]
    choice: Json = {
        "cell_type": "code",
        "id": "language",
        "execution_count": None,
        "metadata": {"tags": ["remove-cell"], "jupyter": {"source_hidden": True}},
        "outputs": [],
        "source": f'from boardgames import use_language\n\nuse_language("{spoken()}")',
    }
    if with_code := [at for at, cell in enumerate(cells) if cell["cell_type"] == "code"]:
        cells.insert(with_code[0], choice)
    return json.dumps(notebook | {"cells": cells}, indent=1, ensure_ascii=False).encode()


def _pictures(cell: Json) -> Iterator[Json]:
    """The other outputs are in English, and only a run can make them anew."""
    for output in cell["outputs"]:
        spec = output.get("data", {}).get(MIME)
        if spec and spec["kind"] not in NO_TABLE:
            table = catalogue.table(spec := worded(spec))
            picture = still(table)
            yield output | {
                "data": {"text/plain": table.text(), MIME: spec} | ({SVG: picture} if picture else {})
            }
