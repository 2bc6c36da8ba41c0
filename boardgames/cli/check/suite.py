"""The tests that `boardgames check` runs on the games and the tables of the notebooks that it is given."""

from collections import Counter
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

from boardgames import catalogue
from boardgames.cli.check.broken import require
from boardgames.cli.check.misreadings import check_misreading
from boardgames.cli.check.puzzles import check_puzzle
from boardgames.cli.check.rule_laws import check_laws
from boardgames.cli.check.table_laws import one_of_each_kind, use_at_random
from boardgames.core import Misreading
from boardgames.core.json_text import Json
from boardgames.core.state import S
from boardgames.notebook import sources
from boardgames.notebook.styles import game_file
from boardgames.site import archives
from boardgames.table.drawing.board import Scene
from boardgames.table.game import AnyGame, Spec

# A small book has few kinds of table, so each is used for longer.
_STEPS_IN_ALL, _FEWEST_STEPS, _MOST_STEPS = 240, 12, 40
_ROUNDS = 10  # For a game that has no tests of its own in this project.


@cache
def _specs(config: pytest.Config) -> list[Spec]:
    notebooks = (Path(name) for name in config.args if name.endswith(".ipynb"))
    return [spec for path in notebooks for spec in sources.saved_specs(path)]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    specs = _specs(metafunc.config)
    games = sorted({*catalogue.LOCAL, *(spec["game"] for spec in specs if "game" in spec)})
    cases: Json = {
        "game_id": {game_id: game_id for game_id in games},
        "misread": {
            f"{game_id}-{one.id}": (game_id, one)
            for game_id in games
            for one in catalogue.game(game_id).misreadings
        },
        "table": one_of_each_kind(specs),
        "puzzle": {spec["id"]: spec for spec in specs if spec["kind"] == "puzzle"},
    }
    for name in cases.keys() & metafunc.fixturenames:
        metafunc.parametrize(name, cases[name].values(), ids=list(cases[name]))


def disguised(game: AnyGame, round: S, seat: int, rng: Random) -> S:
    """The round with a guess at whatever that seat cannot see."""
    if not game.hidden_hands:
        return round
    if not game.sample:
        pytest.skip(f"{game.name} hides pieces. Give it a `sample`, to check that nothing gives them away.")
    other: S = game.sample(round.view(seat), rng)
    return other


def disguised_for(spec: Spec, round: S, scene: Scene[S, str], rng: Random) -> S:
    if scene.open_hands or "game" not in spec:
        return round
    return disguised(catalogue.game(spec["game"]), round, scene.seat or 0, rng)


def test_a_game_can_be_shipped(game_id: str) -> None:
    game = catalogue.game(game_id)
    game_file(game, "stylesheet")
    game_file(game, "cover")
    foreign = ", ".join(
        sorted({module for module, _file in archives.foreign_imports(archives.of_game(game_id))})
    )
    require(
        not foreign, f"{game.name} imports {foreign}. A browser has only the standard library and boardgames."
    )


def test_the_rules_keep_their_laws(game_id: str) -> None:
    if (game := catalogue.game(game_id)).match is None:
        pytest.skip(f"Give the state of {game.name} a `deal`, so that its rules can be tried at random.")
    for seed in range(1 if game_id in catalogue.BUILT_IN else _ROUNDS):
        deal = partial(game.match.start, game.players[seed % len(game.players)], seed, game.options)
        match = deal()
        require(match == deal(), "The same seed must give the same deal. Draw all chance from the seed.")
        check_laws(match.round, seed, disguise=partial(disguised, game))
    check_laws(game.match.start(game.players[0], 0, game.options), 0)


def test_a_table_keeps_its_laws(table: Spec, pytestconfig: pytest.Config) -> None:
    steps = _STEPS_IN_ALL // len(one_of_each_kind(_specs(pytestconfig)))
    steps = min(max(steps, _FEWEST_STEPS), _MOST_STEPS)
    use_at_random(table, Random(table["id"]), steps, partial(disguised_for, table))


def test_a_puzzle_can_be_solved_and_can_be_failed(puzzle: Spec) -> None:
    check_puzzle(puzzle)


def test_the_puzzles_catch_a_misreading(misread: tuple[str, Misreading], pytestconfig: pytest.Config) -> None:
    check_misreading(catalogue.game(misread[0]), misread[1], _specs(pytestconfig))


def test_no_two_tables_have_the_same_id(pytestconfig: pytest.Config) -> None:
    ids = (spec["id"] for spec in _specs(pytestconfig) if spec["kind"] in ("puzzle", "demo", "sandbox"))
    for id, times in Counter(ids).items():
        require(times == 1, f"{times} tables have the id {id}, and would share their progress. Rename one.")
