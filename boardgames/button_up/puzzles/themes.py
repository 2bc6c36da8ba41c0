"""The trainer's kinds of puzzle, each mined from a battle played at random."""

from collections.abc import Callable
from random import Random

from boardgames.button_up.board.commentary import looks_like_an_extra_turn
from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.puzzles.goals import LastMove, Win
from boardgames.button_up.rules import Battle, MatchMove, Options, rulebook
from boardgames.core import N_, Rule, Settings, pick
from boardgames.core.settings import own_options
from boardgames.table import Graded, MoveGoal, Proof, Theme
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.task import Goal

Proposal = tuple[Battle, MoveGoal[Battle, MatchMove]] | None

MOVES_LEFT = ((2, 3), (4, 5), (5, 6), (6, 7), (7, 8))
_OTHER_COLOUR = str.maketrans("RB", "BR")
_ODDS = (1.4, 3, 5, 9, 15)


def _mined(rng: Random, level: int, options: Options) -> tuple[Battle, int]:
    """A position some way into a battle, and its margin. The reader plays red, as in the chapters."""
    battle = Battle.deal(seed=int(rng.random() * 2**32), options=options)
    moves_left = pick(MOVES_LEFT[level - 1], rng)
    while battle.moves_left > moves_left:
        battle = battle.play(pick(battle.legal_moves(), rng))
    if battle.to_move:
        battle = Battle([tower.translate(_OTHER_COLOUR) for tower in battle.towers], options=options)
    return battle, best_margin(battle)


def _win(rng: Random, level: int, options: Options) -> Proposal:
    battle, margin = _mined(rng, level, options)
    return (battle, Win(by=margin)) if margin > 0 else None


def _last_move(rng: Random, level: int, options: Options) -> Proposal:
    battle = _mined(rng, level, options)[0]
    return (battle, LastMove()) if battle.last_mover != battle.to_move else None


def _hold(rng: Random, level: int, options: Options) -> Proposal:
    battle, margin = _mined(rng, level, options)
    return (battle, Win(by=0)) if 0 <= margin <= 3 else None


def _has_a_trap(proof: Proof[Battle, MatchMove]) -> bool:
    return any(
        looks_like_an_extra_turn(state, move)
        for state, _winning, losing in proof.decisions
        for move in losing
    )


def _hardest(options: Options) -> int:
    """The highest level for which a ring is big enough. With one white nobody has a choice."""
    return (
        0
        if options.whites == 1
        else max(1, min(len(options.buttons) - 4, 3 * options.whites - 4, 3 * options.each - 4))
    )


def _theme(
    id: str,
    title: str,
    rule: Rule,
    graded: Graded[Battle, MatchMove],
    fits: Callable[[Options], bool] = lambda options: True,
) -> Theme:
    def attempt(game: AnyPlayable, rng: Random, level: int) -> tuple[str, Goal] | None:
        return graded(game, rng, min(level, _hardest(own_options(Options, game.options))))

    def has_puzzles(options: Settings) -> bool:
        return _hardest(own := own_options(Options, options)) > 0 and fits(own)

    return Theme(id, title, rule, attempt, has_puzzles)


def _has_extra_turns(options: Options) -> bool:
    """In a small ring they decide too seldom."""
    return options.extra_turn and _hardest(options) > 2


THEMES = (
    _theme("win", N_("Win by force"), rulebook.HEIGHT, Graded(_win, _ODDS)),
    _theme(
        "last-move",
        N_("Take the last move"),
        rulebook.LAST_MOVE,
        Graded(_last_move, (1.4, 3, 4.5, 7, 11)),
        _has_extra_turns,
    ),
    _theme(
        "overflow-trap",
        N_("The overflow trap"),
        rulebook.EXTRA_TURN,
        Graded(_win, _ODDS, _has_a_trap),
        lambda options: _has_extra_turns(options) and not options.extra_turn_after_overflow,
    ),
    _theme(
        "only-move",
        N_("The only move"),
        rulebook.SOW,
        Graded(_hold, _ODDS, lambda proof: len(proof.decisions[0].winning) == 1),
    ),
)
