"""A title or a story shows as it was typed, and disturbs nothing beside it."""

import re

from boardgames.core.messages import quote
from boardgames.table.sets.format import PuzzleSet, SetPuzzle
from boardgames.table.storage import shelves
from tests.core.test_characters import SCOTLAND
from tests.workshop import SET, on_its_page


def test_words_that_read_from_the_right_are_isolated_but_not_in_their_fields():
    shared = PuzzleSet("button-up", "דנה", (SetPuzzle("last-move", SET["button-up"], "דנה", "דנה"),))
    posed = on_its_page("button-up", "maker", fragment=shared.fragment)
    for table in (posed, posed.act("overview"), posed.act("reword 0")):
        shown = re.sub(r'value="דנה"[^>]* dir="auto"', "", table.html())
        assert shown.count("דנה") == shown.count("\u2068דנה\u2069") > 0
    assert [*shelves.texts(posed).values()] == [str(shared)]


def test_a_quoted_word_is_cut_between_characters_and_isolated():
    assert (quote(SCOTLAND * 41), quote("דנה")) == (f"“{SCOTLAND * 40}…”", "“\u2068דנה\u2069”")
