"""A puzzle's id: its goal and position, packed short. docs/formats.md gives the format."""

import binascii
import re
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.record import check_version
from boardgames.core.text import clean, quote
from boardgames.table.game import Game
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.web import links

VERSION = 1
MAX_LENGTH = 1_000

_FIRST_WORD = 128


class Problem(NamedTuple):
    """All that makes a puzzle. The position's text includes its options."""

    goal: str
    position: str

    def start(self, game: Game) -> Task:
        return read_goal(game.goals, self.goal).start(game, self.position)


def initials(game_id: str) -> str:
    return "".join(word[0] for word in game_id.split("-"))


def _checked(game: Game, packed: bytes) -> bytes:
    return packed + binascii.crc32(game.id.encode() + packed).to_bytes(4)[:3]


def write_id(game: Game, problem: Problem) -> str:
    """Each of the game's `words` takes one byte, and so does any other character."""
    longest_first = sorted(game.words, key=len, reverse=True)
    pieces = re.findall("|".join([*map(re.escape, longest_first), "."]), f"{problem.goal}|{problem.position}")
    codes = {word: _FIRST_WORD + index for index, word in enumerate(game.words)}
    packed = b"".join(bytes([codes[piece]]) if piece in codes else piece.encode("ascii") for piece in pieces)
    return f"{initials(game.id)}{VERSION}-{links.to_address(_checked(game, packed))}"


def split_id(text: str) -> tuple[str, str]:
    """The game's initials and the packed part, from an id or a link to it."""
    if len(text) > MAX_LENGTH:
        raise NotationError(f"That is {len(text):,} characters long. No puzzle id is over {MAX_LENGTH:,}.")
    id = links.after("puzzle", text) or "".join(text.split())
    if not (found := re.fullmatch(r"([A-Za-z]+)([0-9]+)-(.*)", id)):
        raise NotationError(f"{quote(id)} is not a puzzle id." if id else "Type or paste a puzzle id.")
    check_version(found[2], "puzzle", VERSION)
    return clean(found[1]), found[3]


def read_id(game: Game, text: str) -> Problem:
    prefix, address = split_id(text)
    if prefix != initials(game.id):
        raise NotationError(f"That puzzle is not one of {game.name}. Open it in its own game's trainer.")
    content = links.from_address(address, "puzzle id")
    if content != _checked(game, content[:-3]):
        raise links.damaged("puzzle id")
    if any(code - _FIRST_WORD >= len(game.words) for code in content[:-3]):
        raise NotationError("This puzzle comes from a newer version of the book.")
    words = (chr(code) if code < _FIRST_WORD else game.words[code - _FIRST_WORD] for code in content[:-3])
    goal, _, position = "".join(words).partition("|")
    return Problem(goal, position)
