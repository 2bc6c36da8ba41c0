from types import SimpleNamespace

import pytest
from docutils import nodes
from docutils.core import publish_doctree
from myst_parser.docutils_ import Parser

from boardgames.site.prose import define_terms


@pytest.mark.parametrize(
    ("markdown", "terms"),
    [
        ("- **Hand**: Your cards.\n- **Sow** (*säen*): Drop them.", ["Hand", "Sow (säen)"]),
        ("- A pit is a hollow.\n- Store: a large pit.", []),
    ],
)
def test_a_glossarys_list_becomes_definitions_only_if_it_is_written_as_such(markdown, terms):
    doctree = publish_doctree(markdown, parser=Parser())
    define_terms(SimpleNamespace(env=SimpleNamespace(docname="glossary")), doctree)
    assert [term.astext() for term in doctree.findall(nodes.term)] == terms
