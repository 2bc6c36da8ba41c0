"""The cells that a reader can edit and run on the page: every one whose code the page shows."""

from pathlib import Path

from docutils import nodes
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from sphinx.application import Sphinx

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.notebook.sources import is_check, read_notebook
from boardgames.site import editions
from boardgames.site.outputs import data_script
from boardgames.site.script_messages import cell_messages
from boardgames.table.web.html import Html, join, tag

_OUTPUT = "\0"


def make_live(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Set those cells out, and give the page their code with that of the unseen cells that they may need."""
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
        if at in drawn or (cell["cell_type"] == "code" and "remove-cell" in tags and not is_check(cell)):
            listed.append((id, source))
    data = data_script({"page": page, "cells": listed, "messages": cell_messages()}, id="cells")
    doctree.append(nodes.raw("", str(data), format="html"))


def _cells(app: Sphinx, page: str) -> list[Json]:
    """A notebook that is written as Markdown gets new ids in every run, so its cells go by their places."""
    if (source := Path(app.env.doc2path(page))).suffix == ".ipynb":
        return list(read_notebook(source)["cells"])
    cells = read_notebook(editions.executed(app.env) / f"{page}.ipynb")["cells"]
    return [cell | {"id": str(at)} for at, cell in enumerate(cells)]


def _set_out(cell: nodes.container, id: str, source: str, folded: bool) -> None:
    outputs = [node for node in cell.findall(nodes.container) if node.get("nb_element") == "cell_code_output"]
    has_plot = any(
        'role="img"' in raw.astext() and "<svg" in raw.astext() and "bg-figure" in raw.astext()
        for output in outputs
        for raw in output.findall(nodes.raw)
    )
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
    plot = _("The plot stays as published, because matplotlib cannot run in a browser. The text does run.")
    code = join(tag("div", editor, cls="highlight"), has_plot and tag("p", plot, cls="aside"))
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
