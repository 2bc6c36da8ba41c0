"""The rules cards, and the credits on which they rest."""

import json
import re
from html import unescape

import pytest

from boardgames import catalogue
from boardgames.table.drawing.rule_box import rules_card
from tests.book.test_structure import cells

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)


def prose(page):
    found = (cell for cell in cells(page) if cell["cell_type"] == "markdown")
    return "\n".join("".join(cell["source"]) for cell in found)


@each_game
def test_a_card_warns_that_no_rule_sheet_was_available(game):
    assert "No publisher's rule sheet was available" in prose(f"{game}/rules-card")


@each_game
def test_a_card_says_who_wins_under_scoring(game):
    before, _heading, scoring = str(rules_card(catalogue.game(game))).partition(">Scoring<")
    assert "wins" in scoring
    assert "wins" not in before


@each_game
def test_a_rule_that_the_card_has_in_pieces_loses_no_word(game):
    for rule in (rule for rule in catalogue.game(game).rules if rule.on_card):
        assert " ".join(piece.statement for piece in rule.on_card) == rule.statement
        assert "".join(piece.house for piece in rule.on_card) == rule.house
        assert {piece.id for piece in rule.on_card} == {rule.id}


def test_every_address_in_the_credits_is_a_link_to_itself():
    sources = re.findall(r"^- (\S+\.\S+/\S*?),?(?: |$)", prose("credits"), re.MULTILINE)
    assert len(sources) >= 11
    assert [source for source in sources if not re.fullmatch(r"\[(.+)\]\(https?://\1\)", source)] == []


@each_game
def test_every_house_rule_is_marked_in_its_chapter_on_the_card_and_in_the_credits(game):
    for rule in (rule for rule in catalogue.game(game).rules if rule.house):
        for page in (f"{game}/{rule.id}", f"{game}/rules-card", "credits"):
            assert json.dumps(rule.house)[1:-1] in unescape(json.dumps(cells(page))), page
