"""The cells that a reader can edit and run on the page: every one whose code the page shows."""

import ast
from pathlib import Path

from docutils import nodes
from IPython.core.inputtransformer2 import TransformerManager
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from sphinx.application import Sphinx

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.notebook.sources import MIME, is_check, read_notebook
from boardgames.site import editions
from boardgames.site.outputs import data_script
from boardgames.site.script_messages import cell_messages
from boardgames.table.web.html import Html, tag

_OUTPUT = "\0"


def make_live(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Set those cells out, and give the page their code with that of the unseen cells among them."""
    drawn = {
        node["cell_index"]: node
        for node in doctree.findall(nodes.container)
        if node.get("nb_element") == "cell_code"
        and "remove-input" not in node["cell_metadata"].get("tags", ())
    }
    if not drawn:
        return
    listed = []
    for at, cell in enumerate(_cells(app, page)):
        id, source, tags = cell.get("id", str(at)), "".join(cell["source"]), cell["metadata"].get("tags", ())
        if at in drawn:
            _set_out(drawn[at], id, source, folded="hide-input" in tags)
        if at in drawn or (
            cell["cell_type"] == "code" and not is_check(cell) and not _only_shows_a_table(cell)
        ):
            listed.append((id, source))
    data = data_script({"page": page, "cells": listed, "messages": cell_messages()}, id="cells")
    doctree.append(nodes.raw("", str(data), format="html"))


def _only_shows_a_table(cell: Json) -> bool:
    """Then it changes nothing for the cells below, and Run need not wait for its puzzle to be solved."""
    kinds = [output.get("data", {}).get(MIME, {}).get("kind") for output in cell["outputs"]]
    if len(kinds) != 1 or kinds[0] in (None, "explorer", "still"):
        return False
    statements = ast.parse(TransformerManager().transform_cell("".join(cell["source"]))).body
    return [type(statement) for statement in statements] == [ast.Expr]


def _cells(app: Sphinx, page: str) -> list[Json]:
    """A notebook that is written as Markdown gets new ids in every run, so its cells go by their places."""
    if (source := Path(app.env.doc2path(page))).suffix == ".ipynb":
        return list(read_notebook(source)["cells"])
    cells = read_notebook(editions.executed(app.env) / f"{page}.ipynb")["cells"]
    return [cell | {"id": str(at)} for at, cell in enumerate(cells)]


def _set_out(cell: nodes.container, id: str, source: str, folded: bool) -> None:
    outputs = [node for node in cell.findall(nodes.container) if node.get("nb_element") == "cell_code_output"]
    coloured = Html(
        highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)).removesuffix("\n")
    )
    plain = {"spellcheck": "false", "autocapitalize": "off", "autocorrect": "off", "translate": "no"}
    editor = tag(
        "pre",
        coloured,
        contenteditable="true",
        role="textbox",
        aria_multiline="true",
        aria_label=_("Python code"),
        **plain,
    )
    code = tag("div", editor, cls="highlight")
    bar = tag(
        "div",
        tag("button", _("Run"), type="button", data_run=True),
        tag("button", _("Stop"), type="button", data_stop=True, hidden=True),
        tag("button", _("Start over"), type="button", data_reset=True, hidden=True),
        tag("p", aria_live="polite"),
        cls="run",
    )
    shown = tag("details", tag("summary", _("Change the code")), code, cls="code") if folded else code
    whole = tag("div", shown, bar, tag("div", _OUTPUT, data_output=True), data_cell=id, id=f"cell-{id}")
    before, after = (nodes.raw("", markup, format="html") for markup in whole.split(_OUTPUT))
    cell[:] = [before, *outputs, after]
