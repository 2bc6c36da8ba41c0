"""Guessing at the cards that a seat cannot see."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from boardgames.advice.guessing import agreeing
from boardgames.advice.inference import guesses
from boardgames.auf_und_ab import rules
from boardgames.auf_und_ab.bots.evidence import STEADY, Tracks
from boardgames.auf_und_ab.bots.packed import unpack
from boardgames.auf_und_ab.rules import Move, Round, View
from boardgames.core import Match, MatchView
from boardgames.core.state import evolve
from boardgames.core.variants import keeps, like

_SETTLE, _BETWEEN = 80, 10  # Swaps before the first guess, and between two.


def hidden_hands(view: View, rng: Random) -> Iterator[tuple[tuple[int, ...], int]]:
    """Guesses without end: every hand packed, and a bit for each rival who plays as `steady` does.

    A position that was typed in may have a first lead that no deal explains, which is then ignored. So is
    every move under changed rules, as what a move betrays depends on them.
    """
    for heed_opening in keeps(view, "deal", "legal_moves", "after"), False:
        tracks = Tracks(replace(view, history=()) if view.variant else view, heed_opening)
        for cards, styles in guesses(tracks, rng, _SETTLE, _BETWEEN):
            yield tracks.hands(cards), sum([1 << seat for seat, style in styles.items() if style == STEADY])


def sample(view: View | MatchView[View, Move], rng: Random) -> Round | Match[Round, View, Move]:
    """A whole round that would give this view, with a guess at the other hands.

    The guess explains who led first, and a hand that explains its holder's plays and passes is the likelier.
    The view of a match gives a match. A bot can try its moves on many such guesses.

    >>> view = Round.deal(seed=1).view(0)
    >>> sample(view, Random(2)).view(0) == view
    True
    """
    return agreeing(view, rng, View, guess, rules.Match)


def guess(view: View, rng: Random) -> Round:
    return as_round(view, next(hidden_hands(view, rng))[0])


def as_round(view: View, hands: tuple[int, ...]) -> Round:
    in_sight = {name: getattr(view, name) for name in ("trick", "passed", "played", "opening", "options")}
    return evolve(
        like(view, Round, map(unpack, hands), view.to_move, view.direction, **in_sight), history=view.history
    )
