"""Every kind of table against the laws, for longer than `boardgames check book` tries those of the book."""

from functools import partial
from random import Random

import pytest

from boardgames import catalogue
from boardgames.cli.check import suite
from boardgames.cli.check.table_laws import one_of_each_kind, use_at_random
from boardgames.notebook import sources
from boardgames.table import specs as building
from tests import guest_cards
from tests.tables import BOOK, form

# Small matches, so that random play comes to their ends.
SHORT = {"up-and-down": "rounds=1", "auf-und-ab": "rounds=1", "button-up": "each=2 whites=2 target=3"}
TYPED = {"button-up scorer": [form("score", tower=tower) for tower in ("WWBRBR", "WWRRBB")]}
IN_THE_BOOK = [spec for path in sources.notebooks(BOOK) for spec in sources.saved_specs(path)]


def _of_the_book():
    found = one_of_each_kind(IN_THE_BOOK)
    for game in catalogue.BUILT_IN:
        base = {"version": 1, "game": game, "title": "T"}
        found[f"{game} editor"] = base | {"kind": "editor", "id": "editor", "position": ""}
        found[f"{game} amended"] = base | {"kind": "amended", "id": "amended"}
        for kind in ("match", "scorer"):
            found[f"{game} {kind}"] = found[f"{game} {kind}"] | {"options": SHORT[game]}
    return {name: (spec, None) for name, spec in found.items()}


def _of_a_guest():
    base = {"version": 1, "game": "tricks", "id": "tricks", "title": "Tricks"}
    task = {"position": "11 15 18 / 12 14 19 /", "goal": "most"}
    played = {"seed": 1, "options": "", "resumes": True}
    kinds = {
        "demo": task | {"kind": "demo", "steps": [["", "Look."], ["11", ""], ["12", ""]]},
        "sandbox": task | {"kind": "sandbox"},
        "puzzle": task | {"kind": "puzzle", "position": "13 15 18 / 12 14 17 / 19 11"},
        "match": played | {"kind": "match", "seats": ["person", "random"]},
        "match of two": played | {"kind": "match", "seats": ["person", "person"]},
        "match with no shelf": played | {"kind": "match", "seats": ["person", "random"], "resumes": False},
        "guided": played | {"kind": "guided", "seats": ["person", "random"]},
    }
    return {f"outside {name}": (base | spec, guest_cards.GAME) for name, spec in kinds.items()}


TABLES = _of_the_book() | _of_a_guest()


def test_every_kind_that_can_be_built_is_tried():
    own = {kind for game in catalogue.BUILT_IN for kind in catalogue.game(game).tables}
    tried = {spec["kind"] for spec, _game in TABLES.values()}
    assert tried == {*building._KINDS, *own, "daily", "worksheets", "progress", "practice", "due", "class"}


def disguised_guest(round, scene, rng):
    """Its board shows no other hand even when it may."""
    other = guest_cards.sample(round, scene.seat or 0, rng)
    return guest_cards.sample(other, 1, rng) if scene.seat is None else other


QUICK = [(name, 0, 12) for name, (spec, _game) in TABLES.items() if spec not in IN_THE_BOOK]
LONG = [pytest.param(name, seed, 30, marks=pytest.mark.thorough) for name in TABLES for seed in (1, 2, 3)]


@pytest.mark.parametrize(("name", "seed", "steps"), QUICK + LONG)
def test_the_laws_hold_after_every_action(name, seed, steps):
    spec, game = TABLES[name]
    disguise = disguised_guest if game else partial(suite.disguised_for, spec)
    use_at_random(spec, Random(f"{name} {seed}"), steps, disguise, game, TYPED.get(name, ()))
