"""The names of the people at a real table, which are remembered from game to game."""

import json
import re
import unicodedata
from collections.abc import Sequence

from boardgames.core import NotationError
from boardgames.core.characters import characters, isolated
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _, quote
from boardgames.core.state import M, S, V
from boardgames.core.text import MAX_TYPED, clean
from boardgames.table.game import Game
from boardgames.table.names import SEATS, Name, Names
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, button, tag

LONGEST_NAME = 20
ON_A_BOARD = 8
WITH_A_COLOUR = 6

# The invisible characters that words and emoji are spelt with: joiners, signs that span Arabic numbers,
# those of Syriac, Mongolian and hieroglyphs, and the tags that make a black flag Scotland's.
_SPELLING = re.compile(
    r"(?<=[^ ])[\u200c\u200d]+|[\u0600-\u0605\u06dd\u070f\u180e\U00013430-\U0001343f]"
    r"|\U0001f3f4[\U000e0020-\U000e007f]+"
)
# Normalising would swap the old form of a Chinese character, which a family name may have, for the usual one.
_COMPOSED = re.compile(r"[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")


def own_words(text: str, most: int) -> str:
    """A reader's own text on one line, with nothing invisible that it is not spelt with."""
    clean(text, MAX_TYPED)
    spelt = {at for found in _SPELLING.finditer(text) for at in range(*found.span())}
    kept = "".join(
        one
        for at, one in enumerate(text)
        if one.isspace() or at in spelt or unicodedata.category(one) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join(_COMPOSED.sub(lambda run: unicodedata.normalize("NFC", run[0]), kept).split())
    line = re.sub(r"^[\u200c\u200d ]+|(?<=[ -~])[\u200c\u200d]+$", "", line).rstrip()
    if (length := len(characters(line))) > most:
        told = N_("{word} is {length} characters long. The limit is {most}.")
        raise NotationError(_(told, word=quote(line), length=length, most=most))
    return line


class Person(Name):
    """A name that was `typed`, as it is shown. In a game of colours it says which `side` they play."""

    typed: str
    side: str


def _person(typed: str, side: str) -> Person:
    shown = isolated(typed)
    person = Person(_("{name} ({colour})", name=shown, colour=side) if side else shown)
    person.typed, person.side = typed, side
    return person


def _typed(name: str) -> str:
    return name.typed if isinstance(name, Person) else name


def seated(game: Game[S, V, M], own: Sequence[str], players: int) -> Names:
    """What each seat is called. One with no name of its own goes by its number, or by its colour."""

    def name(seat: int) -> Name:
        plain = _("Player {number}", number=seat + 1) if game.hidden_hands else _(game.seats[seat])
        if not (typed := "".join(own[seat : seat + 1])):
            return Name(plain)
        coloured = not game.hidden_hands and game.seats[seat] not in SEATS
        return _person(typed, plain if coloured and typed.casefold() != plain.casefold() else "")

    return tuple(map(name, range(players)))


def read_names(game: Game[S, V, M], typed: Sequence[str]) -> tuple[str, ...]:
    own = [own_words(name, LONGEST_NAME) for name in typed]
    names = [_typed(name).casefold() for name in seated(game, own, len(own))]
    if twice := [name for name in own if names.count(name.casefold()) > 1]:
        raise NotationError(
            _("Two players are called {word}. Give one of them another name.", word=quote(twice[0]))
        )
    while own and not own[-1]:
        own.pop()
    return tuple(own)


def short(names: Names) -> Names:
    """For a board, which has little room. Names that begin alike keep their ends, and all their colours."""

    def cut(name: Person) -> Person:
        whole, room = characters(name.typed), WITH_A_COLOUR if name.side else ON_A_BOARD
        starts = [characters(_typed(other))[: room - 1] for other in names]
        end = whole[-2:] if starts.count(whole[: room - 1]) > 1 else []
        return (
            _person("".join([*whole[: room - 1 - len(end)], "…", *end]), name.side) if whole[room:] else name
        )

    return tuple(cut(name) if isinstance(name, Person) else name for name in names)


def how_many(game: Game[S, V, M], verb: str, chosen: int) -> Content:
    """A button for each number of players, if there is a choice."""
    counts = (button(n, f"{verb} {n}", aria_pressed=str(n == chosen).lower()) for n in game.players)
    return len(game.players) > 1 and tag("div", counts, cls="bg-row", role="group", aria_label=_("Players"))


def remember(own: Sequence[str]) -> Effect:
    return Effect("store", keys.NAMES, json.dumps({"version": 1, "names": list(own)}))


def remembered(stored: StoredEntries) -> tuple[str, ...]:
    try:
        saved = read_json(stored.entries.get(keys.NAMES, ""), "")
        return (
            tuple(own_words(name, LONGEST_NAME) for name in saved["names"]) if saved["version"] == 1 else ()
        )
    except (NotationError, KeyError, TypeError):
        return ()
