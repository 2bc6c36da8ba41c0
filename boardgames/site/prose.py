"""What the site makes of prose that is written in Markdown plain enough for Jupyter and GitHub."""

from docutils import nodes
from sphinx.application import Sphinx

from boardgames.table.web.html import CARD_NAME


def keep_names_whole(app: Sphinx, doctree: nodes.document, name: str) -> None:
    """A card's name stays on one line, as in the tables."""
    for text in list(doctree.findall(nodes.Text)):
        is_prose = isinstance(text.parent, nodes.paragraph | nodes.strong | nodes.emphasis)
        if is_prose and len(pieces := CARD_NAME.split(text.astext())) > 1:
            made = (
                nodes.inline(piece, piece, classes=["bg-name"]) if at % 2 else nodes.Text(piece)
                for at, piece in enumerate(pieces)
            )
            text.parent.replace(text, list(made))


def define_terms(app: Sphinx, doctree: nodes.document) -> None:
    """The glossary's items, each `**Term** (*Begriff*): Its meaning.`, become definitions."""
    for listed in list(doctree.findall(nodes.bullet_list)) if app.env.docname == "glossary" else ():
        if all(map(_is_definition, listed.children)):
            items = (_definition(item.children[0]) for item in listed.children)
            listed.replace_self(nodes.definition_list("", *items))


def _is_definition(item: nodes.Node) -> bool:
    parts = [part for part in item.children[0].children if part.astext()] if len(item.children) == 1 else []
    return any(map(_has_colon, parts)) and isinstance(parts[0], nodes.strong)


def _has_colon(part: nodes.Node) -> bool:
    return isinstance(part, nodes.Text) and ": " in part + " "


def _definition(item: nodes.Node) -> nodes.definition_list_item:
    parts = item.children
    at = next(at for at, part in enumerate(parts) if _has_colon(part))
    end, _colon, start = parts[at].astext().partition(":")
    term = nodes.term("", "", *parts[:at], nodes.Text(end))
    meaning = nodes.paragraph("", "", nodes.Text(start.lstrip()), *parts[at + 1 :])
    return nodes.definition_list_item("", term, nodes.definition("", meaning))
