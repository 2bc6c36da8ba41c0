"""The book's own prose keeps a card's name on one line, as the tables do."""

from docutils import nodes
from sphinx.application import Sphinx

from boardgames.table.web.html import CARD_NAME


def keep_names_whole(app: Sphinx, doctree: nodes.document, name: str) -> None:
    for text in list(doctree.findall(nodes.Text)):
        pieces = CARD_NAME.split(text.astext())
        if len(pieces) > 1 and isinstance(text.parent, nodes.paragraph | nodes.strong | nodes.emphasis):
            made = (
                nodes.inline(piece, piece, classes=["bg-name"]) if at % 2 else nodes.Text(piece)
                for at, piece in enumerate(pieces)
            )
            text.parent.replace(text, list(made))
