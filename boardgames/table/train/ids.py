"""A puzzle's id: its goal and position, packed short. docs/formats.md gives the format."""

import binascii
import re
from itertools import islice
from typing import NamedTuple

from boardgames.core import NotationError, Settings
from boardgames.core.match import is_match_text
from boardgames.core.messages import N_, _, quote, sentences
from boardgames.core.record import check_version
from boardgames.core.state import M, S
from boardgames.table.following import with_usual_options
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.grading import STEPS
from boardgames.table.puzzles.moves import Line, Moves, Solver, TooBig
from boardgames.table.puzzles.question import Asking, Question
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.web import links

VERSION = 1
MAX_LENGTH = 1_000
MAX_STEPS = 2 * STEPS  # The trainer proves each of its puzzles within `STEPS`.

_FIRST_WORD = 128
_ID = re.compile(r"(?<![A-Za-z0-9])([A-Za-z]+) ?([0-9]+) ?-(?=([\w-]*))")
_NEWER = N_("This puzzle comes from a newer version of the book.")


class Problem(NamedTuple):
    """All that makes a puzzle. It is the same for everyone: a text that names no options has the book's."""

    goal: str
    position: str

    def start(self, game: AnyGame) -> Task:
        return read_goal(game.goals, self.goal).start(with_usual_options(game), self.position)

    def options(self, game: AnyGame) -> Settings | None:
        """None if it is only a few pieces, which have none."""
        try:
            return getattr(with_usual_options(game).parse(self.position), "options", None)
        except NotationError:
            return None


def initials(game_id: str) -> str:
    return "".join(word[0] for word in game_id.split("-"))


def _checked(game: AnyGame, packed: bytes) -> bytes:
    return packed + binascii.crc32(game.id.encode() + packed).to_bytes(4)[:3]


def write_id(game: AnyGame, problem: Problem) -> str:
    """Each of the game's `words` takes one byte, and so does any other character of ASCII."""
    written = f"{problem.goal}|{problem.position}".encode("unicode_escape").decode()
    longest_first = sorted(game.words, key=len, reverse=True)
    pieces = re.findall("|".join([*map(re.escape, longest_first), "."]), written)
    codes = {word: _FIRST_WORD + index for index, word in enumerate(game.words)}
    packed = b"".join(bytes([codes[piece]]) if piece in codes else piece.encode("ascii") for piece in pieces)
    return f"{initials(game.id)}{VERSION}-{links.to_address(_checked(game, packed))}"


def _restored(text: str) -> str:
    if len(text) > MAX_LENGTH:
        told = N_("That is {length:,} characters long. No puzzle id is over {limit:,}.")
        raise NotationError(_(told, length=len(text), limit=MAX_LENGTH))
    return links.restored(text)


def split_id(text: str) -> tuple[str, str]:
    """The game's initials and the packed part, from an id, a link to it or a message with either."""
    plain = _restored(text).strip()
    if (id := links.after("puzzle", text)) is None and links.after("match", text) is not None:
        raise NotationError(_("That is a link to a match, not to a puzzle. Open it as an address."))
    if not (found := _ID.findall(id or plain)):
        raise NotationError(
            _("{word} is not a puzzle id.", word=quote(plain)) if plain else _("Type or paste a puzzle id.")
        )
    prefix, version, packed = min(found, key=lambda parts: (parts[1] != str(VERSION), len(parts[0]) > 3))
    check_version(version, VERSION, _(_NEWER), _("This puzzle is damaged."))
    return prefix.lower(), packed


def read_id(game: AnyGame, text: str) -> Problem:
    """The puzzle whose id is somewhere in the text. The check bytes tell where an id ends."""
    starts = re.findall(rf"(?i){initials(game.id)}{VERSION}-+(?=(.*))", links.unwrapped(_restored(text)))
    found = {packed for start in starts if (packed := _unchecked(game, links.from_address(start)))}
    if len(found) > 1:
        raise NotationError(_("That is more than one puzzle id. Open them one at a time."))
    if not found:
        raise NotationError(_fault(game, *split_id(text)))
    [packed] = found
    if any(code - _FIRST_WORD >= len(game.words) for code in packed):
        raise NotationError(_(_NEWER))
    words = (chr(code) if code < _FIRST_WORD else game.words[code - _FIRST_WORD] for code in packed)
    goal, _bar, position = "".join(words).encode().decode("unicode_escape", "replace").partition("|")
    if not quick_to_solve(game, problem := Problem(goal, position)):
        raise NotationError(_("That puzzle is too big to solve, so it did not come from this book."))
    return problem


def _unchecked(game: AnyGame, content: bytes) -> bytes | None:
    """The start of the content, up to the check bytes that fit it."""
    starts = (content[:size] for size in range(len(content) - 3, 0, -1))
    return next((packed for packed in starts if content.startswith(_checked(game, packed))), None)


def _fault(game: AnyGame, prefix: str, packed: str) -> str:
    if prefix != initials(game.id):
        return _("That puzzle is not one of {name}. Open it in its own game's trainer.", name=game.name)
    one_case = len(packed) > 8 and (packed.islower() or packed.isupper())
    return sentences(
        _("This puzzle id is cut off or altered. Ask for it again, and copy all of it."),
        one_case and _("Its capital and small letters must stay as they were."),
    )


class CautiousSolver(Solver[S, M]):
    """Gives up at a position with thousands of moves, since merely listing them is slow."""

    def wins(self, line: Line[S, M]) -> bool:
        if len(line.state.legal_moves()) > self.limit:
            raise TooBig
        return super().wins(line)


def quick_to_solve(game: AnyGame, problem: Problem) -> bool:
    """A short id can ask for a long search. In a whole match, judging a single move can take one."""
    if is_match_text(problem.position) and not isinstance(read_goal(game.goals, problem.goal), Question):
        return False
    task = problem.start(game)
    if isinstance(task, Asking):
        return next(islice(task.question.pickings(task.scene.state), MAX_STEPS, None), None) is None
    if isinstance(task, Moves):
        solver = CautiousSolver(game, task.goal, limit=MAX_STEPS)
        try:
            for move in task.line.state.legal_moves():
                solver.wins(task.line.then(move))
        except TooBig:
            return False
    return True
