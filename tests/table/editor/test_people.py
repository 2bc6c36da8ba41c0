"""Names show as they were typed, and say who plays which colour."""

import json

import pytest

from boardgames.table.editor import people
from boardgames.table.storage import keys, shelves
from boardgames.table.storage.shelf_list import shelf_list
from tests.core.test_characters import FAMILY, SCOTLAND, WRITTEN
from tests.pseudo import Shown
from tests.table.referee.test_by_taps import BUTTON, RED_BY_9, UP, named, reloaded, scored
from tests.workshop import ASKED, on_its_page


def with_names(game, *names):
    return named(on_its_page(game, "scorer"), *names)


def words(markup):
    return " ".join(Shown(markup).texts)


def test_names_from_another_game_say_who_is_red_and_are_stored_as_they_were():
    stored = with_names(UP, "Ann", "Wilhelmina").stored.entries
    scorer = on_its_page(BUTTON, "scorer", stored=stored)
    assert people.short(scorer.names) == ("Ann (Red)", "Wilhe… (Black)")
    assert "Wilhe… (Black)" in scorer.parts()["tally"]
    assert "Ann (Red)" in on_its_page(BUTTON, "analysis", ASKED[BUTTON], stored).html()
    scorer = scored(scorer, tower=RED_BY_9)
    assert "Ann (Red) scores 9 points." in scorer.note.text
    assert "Ann (Red): 9, Wilhelmina (Black): 0" in words(shelf_list(scorer))
    for text in (shelves.texts(scorer)[scorer.shelf.open], scorer.stored.entries[keys.NAMES]):
        assert json.loads(text)["names"] == ["Ann", "Wilhelmina"]


def test_a_colour_is_not_said_twice_and_not_taken_by_the_other_player():
    assert with_names(BUTTON, "red", "").names == ("red", "Black")
    assert "Two players" in with_names(BUTTON, "Black", "").note.text
    assert "Two players" in with_names(BUTTON, "Bo", "bo").note.text


@pytest.mark.parametrize("name", WRITTEN)
def test_a_name_in_any_script_is_stored_shown_and_offered_again_as_typed(name):
    scorer = reloaded(scored(with_names(UP, name, "Bo"), hand0="+2", hand1="+1"), UP)
    assert scorer.sheet.names == (name, "Bo")
    assert name in scorer.parts()["sheet"]
    assert f'value="{name}"' in scorer.act("players").html()


@pytest.mark.parametrize("typed", ["Bo\U000e0067\U000e007f", "\u2068Bo\u2069", "\u200d Bo\u200d"])
def test_invisible_characters_that_spell_nothing_are_dropped(typed):
    assert people.own_words(typed, 20) == "Bo"


@pytest.mark.parametrize("one", [SCOTLAND, FAMILY, "🇩🇪", "क्षि"])
def test_limits_and_shortening_count_what_a_reader_sees(one):
    assert people.short(with_names(UP, one * 8).names)[0] == one * 8
    assert people.short(with_names(UP, one * 20).names)[0] == f"{one * 7}…"
    assert people.short(with_names(UP, one * 9, one * 10).names)[0] == f"{one * 5}…{one * 2}"
    assert "is 21 characters long" in with_names(UP, one * 21).note.text


def test_a_name_that_reads_from_the_right_is_isolated_wherever_it_is_shown_and_nowhere_else():
    scorer = scored(with_names(UP, "דנה", "ليلى عبد الرحمن"), hand0="+2", hand1="+1")
    assert people.short(scorer.names) == ("\u2068דנה\u2069", "\u2068ليلى عب…\u2069")
    assert scorer.html().count("דנה") == scorer.html().count("\u2068דנה\u2069") > 3
    assert "\\u2068" not in "".join(scorer.stored.entries.values())
