"""Every number in a first lesson is the engine's. A line's texts speak of the moment after its move."""

import pytest

from boardgames import catalogue
from tests.book.numbers.claims import check, claims, numbers
from tests.book.numbers.moments import MOMENTS
from tests.book.numbers.test_numbers import others
from tests.tables import specs

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)


def texts(game_id):
    game, [spec] = catalogue.game(game_id), specs(f"{game_id}/index", "lesson")
    moment = MOMENTS[game_id](game, spec, game.parse(spec["position"]))
    yield spec["opening"], moment
    for prompt, move, told in spec["script"]:
        after = moment.then(move.lstrip("!"))
        yield from ((prompt, after), (told, after))
        moment = moment if move.startswith("!") else after


def phrases(game):
    return claims("lessons")[f"lessons-{game}"]


@each_game
def test_every_number_is_claimed_and_is_the_engines(game):
    checked = [check(text, moment, phrases(game)) for text, moment in texts(game)]
    assert [fault for faults, _used in checked for fault in faults] == []
    assert set(phrases(game)).difference(*(used for _faults, used in checked)) == set()


@each_game
def test_any_one_wrong_number_would_be_noticed(game):
    for text, moment in texts(game):
        for number in numbers(text):
            for other in others(number[0]):
                wrong = text[: number.start()] + other + text[number.end() :]
                assert check(wrong, moment, phrases(game))[0], wrong
