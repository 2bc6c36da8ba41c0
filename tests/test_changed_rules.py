"""Under each added option and each kind of subclass, the laws hold and the advice is right."""

from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random

import pytest

from boardgames import auf_und_ab, pictures, up_and_down
from boardgames.cli.check.rule_laws import check_laws
from boardgames.cli.check.suite import disguised
from boardgames.cli.check.table_laws import use_at_random
from boardgames.core import pick, shuffled
from boardgames.core.tournament import turns
from boardgames.table.train.making import generate
from tests.changed_rules import AUF_UND_AB, BUTTON_UP, BY_OPTIONS, CHANGED, IN_CODE, UP_AND_DOWN, spec_for

EACH = pytest.mark.parametrize("game", CHANGED.values(), ids=CHANGED)


def start(game, seed=0):
    return game.match.start(game.players[0], seed, game.options)


@EACH
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.thorough)])
def test_random_games_keep_the_laws_of_rules(game, seed):
    if seed:
        check_laws(start(game, seed), seed)
    else:
        check_laws(start(game).round, seed, disguise=partial(disguised, game))


@pytest.mark.parametrize("game", IN_CODE.values(), ids=IN_CODE)
def test_every_position_and_view_has_a_picture(game):
    first = start(game).round
    for move, state in [*turns(first, [game.bots["random"]] * first.players, 0)][-3:]:
        assert all("<svg" in pictures.draw(one) for one in (state, state.view(0))), move


def details(game, kind):
    return {
        "match": {"seats": ["person", *["steady"] * (game.players[0] - 1)], "seed": 1, "resumes": True},
        "sandbox": {"position": str(start(game).round), "goal": "free"},
        "analysis": {"position": str(next(endings(game)))},
        "maker": {"set": ""},
        "trainer": {"theme": "", "level": 0, "seed": 1},
    }.get(kind, {})


@pytest.mark.thorough
@EACH
@pytest.mark.parametrize("kind", ["match", "sandbox", "scorer", "umpire", "analysis", "maker", "trainer"])
def test_random_use_keeps_the_laws_of_tables(game, kind):
    def disguise(round, scene, rng):
        return round if scene.open_hands else disguised(game, round, scene.seat or 0, rng)

    use_at_random(
        spec_for(game, kind, **details(game, kind)),
        Random(kind),
        10 if kind == "match" else 4,
        disguise,
        game,
    )


def endings(game):
    """Small ones, in which every card but the rivals' is in sight."""
    rng, options = Random(0), game.options
    while True:
        if game.book is UP_AND_DOWN:
            deck = shuffled(up_and_down.DECK[:-1], rng)
            deck.remove(-1)
            # The fast playouts go by rules of thumb, so they are exact only on the last turn.
            quiet, closing = (
                2 * options.quiet_turns - (3 if game.changed_in_code else 1),
                replace(options, single_closes=True),
            )
            yield game.state([deck[:4], deck[4:7]], [-1], quiet=quiet, buried=[5, *deck[7:]], options=closing)
        elif game.book is AUF_UND_AB:
            deck, way = shuffled(auf_und_ab.DECK, rng), pick(["up", "down"], rng)
            state = game.state([deck[:3], deck[3:4], deck[4:5]], 0, way, played=deck[5:], options=options)
            yield replace(state, played=deck[5:13]) if state.is_over else state
        else:
            state = start(game, int(rng.random() * 1000)).round
            yield state.play(pick(state.legal_moves(), rng))


def lead(scores, seat):
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def best_play(state):
    if state.is_over:
        return state.scores
    return max(
        (best_play(state.play(move)) for move in state.legal_moves()),
        key=lambda end: lead(end, state.to_move),
    )


def deals(state):
    if not isinstance(state, auf_und_ab.Round):
        return [state]
    pairs = permutations(state.view(0).unseen, 2)
    return [replace(state, hands=[state.hands[0], [one], [other]]) for one, other in pairs]


SOLVABLE = [
    pytest.param(game, id=name, marks=[pytest.mark.thorough] * (name in IN_CODE and game.hidden_hands))
    for name, game in CHANGED.items()
    if name != "ThreeTricksOrSo"  # Its rounds end with too many cards out of sight.
]


@pytest.mark.parametrize("game", SOLVABLE)
def test_the_advice_agrees_with_an_exhaustive_search(game):
    found, compared = endings(game), 0
    while compared < 6:
        state = next(found)
        exact, *others = (
            {move: lead(best_play(deal.play(move)), state.to_move) for move in state.legal_moves()}
            for deal in deals(state)
        )
        if all(other == exact for other in others) and len({*exact.values()}) > 1:
            advice, compared = game.analyse(state), compared + 1
            assert advice[0].value == max(exact.values()), state
            assert all(one.value == pytest.approx(exact[one.move]) for one in advice), state


@pytest.mark.parametrize("game", BY_OPTIONS.values(), ids=BY_OPTIONS)
def test_the_trainer_makes_its_puzzles_under_the_options(game):
    for theme in game.themes:
        if (problem := generate(game, theme, 1, 0)).goal.split()[0] != "neutralise-hand":
            assert game.book.parse(problem.position).options == game.options


def test_a_theme_is_left_out_if_the_options_leave_it_no_puzzle():
    def themes(game, options):
        return [theme.id for theme in game.with_rules(options).themes]

    assert themes(AUF_UND_AB, "switches=no") == ["go-out", "one-or-two"]
    assert themes(BUTTON_UP, "extra_turn_after_overflow=yes") == ["win", "last-move", "only-move"]
