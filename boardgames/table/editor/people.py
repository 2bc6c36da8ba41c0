"""The names of the people at a real table, which are remembered from game to game."""

import json
import unicodedata
from collections.abc import Sequence

from boardgames.core import NotationError
from boardgames.core.state import M, S, V
from boardgames.core.text import MAX_TYPED, clean
from boardgames.core.words import _, quote
from boardgames.table.game import Game
from boardgames.table.names import Name, Names
from boardgames.table.web import storage
from boardgames.table.web.forms import read_json
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, button, tag
from boardgames.table.web.keeper import Keeper

LONGEST_NAME = 20
ON_A_BOARD = 8
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Emoji and some scripts are spelt with them.


def own_words(text: str, most: int) -> str:
    """A reader's own text on one line, with nothing invisible. It keeps its case and its accents."""
    clean(text, MAX_TYPED)
    kept = (
        one
        for one in text
        if one.isspace() or one in _JOINERS or unicodedata.category(one) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(_JOINERS + " ")
    if len(line) > most:
        told = _(
            "{word} is {length} characters long. The limit is {most}.",
            word=quote(line),
            length=len(line),
            most=most,
        )
        raise NotationError(told)
    return line


def _numbered(players: int) -> list[str]:
    return [_("Player {number}", number=seat + 1) for seat in range(players)]


def seated(game: Game[S, V, M], own: Sequence[str], players: int) -> Names:
    """What each seat is called. One with no name of its own goes by its number, or by its colour."""
    plain = _numbered(players) if game.hidden_hands else game.names(players, None)
    return tuple(Name("".join(own[seat : seat + 1]) or name) for seat, name in enumerate(plain))


def read_names(game: Game[S, V, M], typed: Sequence[str]) -> tuple[str, ...]:
    own = [own_words(name, LONGEST_NAME) for name in typed]
    names = [name.casefold() for name in seated(game, own, len(own))]
    if twice := [name for name in own if names.count(name.casefold()) > 1]:
        raise NotationError(
            _("Two players are called {word}. Give one of them another name.", word=quote(twice[0]))
        )
    while own and not own[-1]:
        own.pop()
    return tuple(own)


def short(names: Names) -> Names:
    """For a board, which has little room. Names that begin alike keep their ends. `Player 1` stays whole."""
    numbered = _numbered(len(names))

    def cut(name: str) -> str:
        kept = 2 * ([other[: ON_A_BOARD - 1] for other in names].count(name[: ON_A_BOARD - 1]) > 1)
        return f"{name[: ON_A_BOARD - 1 - kept]}…{name[len(name) - kept :]}" if name[ON_A_BOARD:] else name

    return tuple(Name(name if name in numbered else cut(name)) for name in names)


def how_many(game: Game[S, V, M], verb: str, chosen: int) -> Content:
    """A button for each number of players, if there is a choice."""
    counts = (button(n, f"{verb} {n}", aria_pressed=str(n == chosen).lower()) for n in game.players)
    return len(game.players) > 1 and tag("div", counts, cls="bg-row", role="group", aria_label=_("Players"))


def remember(own: Sequence[str]) -> Effect:
    return Effect("store", storage.NAMES, json.dumps({"version": 1, "names": list(own)}))


def remembered(keeper: Keeper) -> tuple[str, ...]:
    try:
        saved = read_json(keeper.entries.get(storage.NAMES, ""), "")
        return (
            tuple(own_words(name, LONGEST_NAME) for name in saved["names"]) if saved["version"] == 1 else ()
        )
    except (NotationError, KeyError, TypeError):
        return ()
