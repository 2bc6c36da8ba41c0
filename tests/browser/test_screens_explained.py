"""A mistake with its misreading, and the believer's board, each on one screen."""

import pytest

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook.wording import worded
from boardgames.table.puzzles.believing import believed
from tests.believers import MISREADINGS, mistakes, on_fresh_puzzles
from tests.browser.screens import PHONE, SMALL, Proofs
from tests.tables import settle, specs, table

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module", params=[PHONE, SMALL], ids=["360 by 640", "320 by 553"])
def proofs(browser, request):
    with (proofs := Proofs(browser, request.param)).context:
        yield proofs


def longest(tables, most=2):
    explained = (one for one in tables if one.note.belief)
    return sorted(explained, key=lambda one: len(getattr(one, "prompt", "") + one.note.text))[-most:]


def faults(proofs, tables):
    both = [side.html() for one in tables for side in (one, one.supposing(True))]
    return [fault for measure in proofs.measure(both) for fault in measure["faults"]]


@pytest.fixture(autouse=True)
def german():
    with speaking(languages.catalogue("de")):
        yield


def test_each_misreadings_longest_message_fits(proofs):
    found = {}
    for game, misreading in MISREADINGS:
        chapter = map(worded, specs(f"{game.id}/{misreading.rule.id}", "puzzle"))
        tables = [one for spec in chapter for one in mistakes(catalogue.table(spec), misreading)]
        tables += on_fresh_puzzles(game, misreading, range(4), level=5)
        found[game.id, misreading.id] = faults(proofs, longest(tables))
    assert {key: some for key, some in found.items() if some} == {}


@pytest.mark.parametrize(("game_id", "players"), [("auf-und-ab", 3), ("auf-und-ab", 4), ("up-and-down", 6)])
def test_so_it_does_over_the_full_hands_of_a_match(proofs, game_id, players):
    game, seats, refused = catalogue.game(game_id), ["person", *["steady"] * (players - 1)], []
    for seed in range(8):
        match = settle(table("match", game_id, seats=seats, seed=seed, options="", resumes=False))
        if game_id == "up-and-down":
            match = settle(match.act(f"play {match.sitting.match.legal_moves()[0]}"))
        round = match.sitting.match.round
        for one in game.misreadings:
            more = set(believed(game, one).seen(round).legal_moves()).difference(round.legal_moves())
            refused += [match.act(f"play {move}") for move in sorted(more, key=str)[:1]]
    assert longest(refused) and faults(proofs, longest(refused, 8)) == []
