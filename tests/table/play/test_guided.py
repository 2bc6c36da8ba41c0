from random import Random
from statistics import median, quantiles

import pytest

from boardgames import NotationError, auf_und_ab, button_up, catalogue, up_and_down
from boardgames.core import pick
from boardgames.notebook import guided
from boardgames.table.play.guided import coaching
from boardgames.table.play.session import MatchSession
from boardgames.table.storage import keys
from boardgames.table.web.html import unbroken
from tests.tables import after, specs, wake

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)

# The guided games of the first release.
RELEASED = {
    "up-and-down": (["person", "steady"], 74, up_and_down.Options(rounds=1)),
    "auf-und-ab": (["person", "steady", "steady", "steady"], 44, auf_und_ab.Options(rounds=1)),
    "button-up": (["person", "steady"], 13, button_up.Options(target=3)),
}


def first_game(game):
    [spec] = specs(f"{game}/play", "guided")
    return after(catalogue.table(spec), wake())


def steady(sitting, rng):
    return sitting.game.bots["steady"](sitting.match.view(sitting.match.to_move), rng)


def hinted(sitting, rng):
    return sitting.game.analyse(sitting.match)[0].move


def careless(sitting, rng):
    return pick(sitting.match.legal_moves(), rng)


def nearly_steady(sitting, rng):
    return (steady if rng.random() < 0.7 else careless)(sitting, rng)


def played(guide, policy, seed=0):
    """The table at each of the reader's turns, and at the end."""
    rng = Random(seed)
    while guide.status == "open":
        yield guide
        guide = after(guide, "continue" if guide.inner.paused else f"play {policy(guide.sitting, rng)}")
    yield guide


def finished(sitting, policy, seed=0):
    rng = Random(seed)
    while not sitting.match.is_over:
        sitting = sitting.play(policy(sitting, rng)) if sitting.person_to_move else sitting.play_bot()
    return sitting


def own_turns(sitting):
    return sum(map(sitting.by_person, sitting.turns))


@each_game
@pytest.mark.parametrize("policy", [hinted, steady])
def test_a_reader_who_takes_advice_wins_in_a_few_turns(game, policy):
    sitting = finished(first_game(game).sitting, policy)
    assert sitting.match.winners == (0,)
    assert 4 <= own_turns(sitting) <= 8


@each_game
@pytest.mark.parametrize("policy", [nearly_steady, careless])
def test_the_round_is_short_and_teaches_however_it_is_played(game, policy):
    start = first_game(game).sitting
    sittings = [finished(start, policy, seed) for seed in range(200)]
    turns = list(map(own_turns, sittings))
    assert median(turns) <= 9 and quantiles(turns, n=20)[-1] <= 12 and quantiles(turns, n=100)[-1] <= 20
    assert {len(sitting.match.sheet) for sitting in sittings} == {1}
    assert median(len(coaching(sitting)) for sitting in sittings) >= 4


def test_in_up_and_down_a_card_is_neutralised_whatever_the_reader_does():
    waiting = [first_game("up-and-down").sitting]
    for sitting in waiting:
        assert not sitting.match.is_over and len(sitting.turns) < 8
        moves = sitting.match.legal_moves() if sitting.person_to_move else [steady(sitting, None)]
        waiting += [sitting.play(move) for move in moves if move.kind != "neutralise"]


@each_game
def test_each_rule_is_told_once_in_the_prompt_and_nothing_waits_for_it(game):
    tables = list(played(first_game(game), careless))
    tips = [guide.tip for guide in tables if guide.tip]
    rules = [rule for rule, _text in coaching(tables[-1].sitting).values()]
    assert tables[0].tip and len(tips) == len(rules) == len(set(rules))
    for guide in tables:
        assert unbroken(guide.tip) in guide.html().partition('data-part="board"')[0]


@each_game
def test_over_many_games_every_rule_of_a_turn_is_told_and_briefly(game):
    known = catalogue.game(game)
    seats = ("person",) * known.players[0]
    told = []
    for seed in range(20):
        sitting = MatchSession.deal(known, seats, seed, RELEASED[game][2])
        told += coaching(finished(sitting, careless, seed)).values()
    untold = {rule.id for rule in known.rules} - {rule.id for rule, _text in told}
    assert untold <= {"match", "sum", "opener"}
    assert max(len(text) for _rule, text in told) <= 96


@pytest.mark.parametrize(
    ("game", "position", "tip"),
    [
        (
            "up-and-down",
            "hands: -2 -1 / +1; row: +3 -1",
            "neutralise the +3 with −2 and −1. That raises your sum by 3",
        ),
        ("up-and-down", "hands: -4 -4 +2 +2 / +1; row: -5 -2 -1", "follow the −2 to discard any 2 cards"),
        ("up-and-down", "hands: -4 +1 +2 +2 / +1; row: -3 -2", "follow the −2 to discard any 2 cards"),
        ("up-and-down", "hands: +1 / +1; row: +3 +2; stock: +1 +2 +3", "follow the +3 to draw 3 cards"),
        ("up-and-down", "hands: -4 +4 / +1; row: +3 +2; stock: +1", "you score 50"),
        ("up-and-down", "hands: +1 +2 / +1; row: -3 x", "Your hand scores 3"),
        (
            "up-and-down",
            "hands: -2 +2 +3 / +1; row: -3 x",
            "over with +3, and you keep a perfect hand worth 50",
        ),
        ("auf-und-ab", "hands: 0-1 / 1-2 / 1-3; trick: 4-5", "in this trick, the next goes Down"),
        ("up-and-down", "hands: +1 / +1; row: +3 +2", "you must pass"),
        (
            "auf-und-ab",
            "hands: 0-1 5-6 5-7 / 1-2 / 1-3; trick: 3-4 3-5",
            "2 cards with the same red number, above 3",
        ),
        ("auf-und-ab", "hands: 0-1 5-6 / 1-2 / 1-3; trick: 3-4; direction: down", "blue number below 4"),
        ("auf-und-ab", "hands: 0-1 / 1-2 / 1-3; trick: 3-4", "You cannot beat that"),
        ("auf-und-ab", "hands: 5-6 / 1-2 / 1-3; trick: 3-4", "You can go out"),
    ],
)
def test_the_most_pressing_rule_comes_first_and_speaks_of_these_cards(game, position, tip):
    known = catalogue.game(game)
    seats = ["person", *["steady"] * (known.parse(position).players - 1)]
    assert tip in guided(game, seats, 1, position=position).table.tip


@each_game
def test_the_end_offers_the_whole_match_and_another_try(game):
    *_turns, end = played(start := first_game(game), steady)
    assert f'href="../{game}/play.html#{game}-play-match"' in end.html()
    assert end.act("again").tip == start.tip


@each_game
def test_the_end_never_calls_one_round_a_match(game):
    ends = [[*played(first_game(game), careless, seed)][-1] for seed in range(8)]
    ends += [[*played(first_game(game), steady)][-1]]
    assert not any("the match" in end.html() for end in ends)
    assert {"You win your first game" in end.html() for end in ends} == {True, False}


@each_game
def test_a_released_call_works_and_what_it_stored_opens_on_todays_page(game):
    released = after(guided(game, *RELEASED[game]).table, wake())
    *_turns, end = tables = list(played(released, steady))
    [spec] = specs(f"{game}/play", "guided")
    stored = {f"{keys.SHELVES}{spec['id']}/1-a": str(tables[2].sitting.record())}
    resumed = after(catalogue.table(spec), wake(stored))
    assert (resumed.text(), resumed.tip) == (tables[2].text(), tables[2].tip)
    assert end.status == "over"


@each_game
def test_todays_game_is_stored_and_opens_again(game):
    _first, second, *_others = played(first_game(game), steady)
    [spec] = specs(f"{game}/play", "guided")
    assert after(catalogue.table(spec), wake(second.stored.entries)).sitting == second.sitting


def test_a_position_must_fit_the_seats_and_brings_its_own_options():
    with pytest.raises(NotationError, match="2 players, but 3 are seated"):
        guided(up_and_down, ["person"] * 3, 1, position="hands: +1 / +2; row: +3")
    with pytest.raises(NotationError, match="own options"):
        guided(button_up, ["person"] * 2, 1, button_up.Options(), position="W R B")
