"""The three screens of a match, and the way between them."""

from typing import TypeAlias

from boardgames.core.state import M, S, V
from boardgames.table.play.playing import Playing
from boardgames.table.play.replay import Replay
from boardgames.table.play.review import Review

Screen: TypeAlias = Playing[S, V, M] | Replay[S, V, M] | Review[S, V, M]

SCREEN_VERBS = frozenset({"replay", "review"})


def playing_of(screen: Screen[S, V, M]) -> Playing[S, V, M]:
    return screen if isinstance(screen, Playing) else screen.playing


def next_screen(screen: Screen[S, V, M], verb: str, argument: str) -> Screen[S, V, M]:
    if isinstance(screen, Playing):
        if verb == "replay":
            return Replay(playing=screen).show(0)
        if verb == "review" and screen.game.analyst:
            return Review.of(screen)
    return screen.respond(verb, argument)
