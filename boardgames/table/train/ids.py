"""A puzzle's id: its goal and position, packed short. docs/formats.md gives the format."""

import binascii
import re
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.record import check_version
from boardgames.core.text import clean
from boardgames.core.words import N_, _, quote
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.web import links

VERSION = 1
MAX_LENGTH = 1_000

_FIRST_WORD = 128
_NEWER = N_("This puzzle comes from a newer version of the book.")


class Problem(NamedTuple):
    """All that makes a puzzle. The position's text includes its options."""

    goal: str
    position: str

    def start(self, game: AnyGame) -> Task:
        return read_goal(game.goals, self.goal).start(game, self.position)


def initials(game_id: str) -> str:
    return "".join(word[0] for word in game_id.split("-"))


def _checked(game: AnyGame, packed: bytes) -> bytes:
    return packed + binascii.crc32(game.id.encode() + packed).to_bytes(4)[:3]


def write_id(game: AnyGame, problem: Problem) -> str:
    """Each of the game's `words` takes one byte, and so does any other character."""
    longest_first = sorted(game.words, key=len, reverse=True)
    pieces = re.findall("|".join([*map(re.escape, longest_first), "."]), f"{problem.goal}|{problem.position}")
    codes = {word: _FIRST_WORD + index for index, word in enumerate(game.words)}
    packed = b"".join(bytes([codes[piece]]) if piece in codes else piece.encode("ascii") for piece in pieces)
    return f"{initials(game.id)}{VERSION}-{links.to_address(_checked(game, packed))}"


def split_id(text: str) -> tuple[str, str]:
    """The game's initials and the packed part, from an id or a link to it."""
    if len(text) > MAX_LENGTH:
        told = N_("That is {length:,} characters long. No puzzle id is over {limit:,}.")
        raise NotationError(_(told, length=len(text), limit=MAX_LENGTH))
    id = links.after("puzzle", text) or "".join(text.split())
    if not (found := re.fullmatch(r"([A-Za-z]+)([0-9]+)-(.*)", id)):
        raise NotationError(
            _("{word} is not a puzzle id.", word=quote(id)) if id else _("Type or paste a puzzle id.")
        )
    check_version(found[2], VERSION, _(_NEWER), _("This puzzle is damaged."))
    return clean(found[1]), found[3]


def read_id(game: AnyGame, text: str) -> Problem:
    prefix, address = split_id(text)
    if prefix != initials(game.id):
        raise NotationError(
            _("That puzzle is not one of {name}. Open it in its own game's trainer.", name=game.name)
        )
    content = links.from_address(address)
    if content is None or content != _checked(game, content[:-3]):
        raise NotationError(_("This puzzle id is cut off or altered. Ask for it again, and copy all of it."))
    if any(code - _FIRST_WORD >= len(game.words) for code in content[:-3]):
        raise NotationError(_(_NEWER))
    words = (chr(code) if code < _FIRST_WORD else game.words[code - _FIRST_WORD] for code in content[:-3])
    goal, _bar, position = "".join(words).partition("|")
    return Problem(goal, position)
