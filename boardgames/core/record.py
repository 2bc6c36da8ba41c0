"""A match as a short text that people can read, save and send. docs/formats.md gives the format."""

import binascii
import re
from dataclasses import dataclass, field

from boardgames.core.json_text import Json
from boardgames.core.match import NOT_A_SEED
from boardgames.core.messages import _, quote, sentences
from boardgames.core.rules import NotationError
from boardgames.core.text import bare, clean, whole_number, within

VERSION = 1
MAX_BYTES = 200_000
MAX_MOVES = 10_000

_HEADING = re.compile(r"(?:^|: ?)\W{0,3}boardgames record (\S+)( game ?:.*)?$")
_END = re.compile(r"end(?:[ :,]*check:? (\w+)\b.*)?")
_FIELDS = ("game", "seats", "options", "seed", "from")


@dataclass(frozen=True)
class Record:
    """A match starts from a `seed` and its `options`, or from the position `start`.

    A record that was read remembers each move's line and the `check` code that it came with.
    """

    game: str
    seats: tuple[str, ...]
    moves: tuple[str, ...]
    options: str = ""
    seed: int = 0
    start: str = ""
    lines: tuple[int, ...] = field(default=(), compare=False)
    check: str = field(default="", compare=False)

    def _body(self) -> str:
        origin = [f"from: {self.start}"] if self.start else [f"options: {self.options}", f"seed: {self.seed}"]
        head = [f"boardgames record {VERSION}", f"game: {self.game}", f"seats: {', '.join(self.seats)}"]
        return "\n".join([*head, *origin, "moves:", *self.moves])

    @property
    def code(self) -> str:
        """The check code that its contents give."""
        return f"{binascii.crc32(self._body().lower().encode()):08x}"

    def __str__(self) -> str:
        return f"{self._body()}\nend: check {self.code}\n"

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Read a record's form. Whether its moves are legal is for its game to say."""
        if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
            raise NotationError(
                _("That is longer than {kb} kB, the limit for a record.", kb=MAX_BYTES // 1000)
            )
        numbered = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
        if len(numbered) > MAX_MOVES + 100:
            raise _too_many_moves()
        # A mail program puts > before the lines that it quotes, and a spreadsheet adds quotes and commas.
        cleaned = ((number, clean(line, MAX_BYTES).lstrip("> ").strip(" .,'\"")) for number, line in numbered)
        lines = [(number, line) for number, line in cleaned if line]
        lines = lines[_heading(lines) + 1 :]
        marks = [bare(line) for _number, line in lines]
        if not (ends := [at for at, mark in enumerate(marks) if _END.fullmatch(mark)]):
            raise NotationError(_("This record is cut off: its last line, “end”, is missing."))
        if len({marks[at] for at in ends}) > 1 and any(map(_HEADING.search, marks)):
            raise NotationError(_("That is more than one record. Open them one at a time."))
        last = ends[0]
        first = next((at for at, mark in enumerate(marks[:last]) if bare(mark.rstrip(":")) == "moves"), None)
        if first is None:
            raise NotationError(_("This record has no line “moves:” above its moves."))
        head, moves = _head(lines[:first]), lines[first + 1 : last]
        if len(moves) > MAX_MOVES:
            raise _too_many_moves()
        return cls(
            game=bare(head["game"]),
            seats=tuple(filter(None, map(bare, re.split(r" and |[ ,;&/]", head["seats"])))),
            moves=tuple(line for _number, line in moves),
            options=head.get("options", ""),
            seed=whole_number(head.get("seed", "0"), NOT_A_SEED),
            start=head.get("from", ""),
            lines=tuple(number for number, _line in moves),
            check=_END.sub(r"\1", marks[last]),
        )


def goes_on(longer: str, shorter: str) -> bool:
    """Whether one record, as `str` writes it, has all of another and perhaps more."""
    return longer.startswith(shorter.rpartition("end: check ")[0] or shorter)


def _too_many_moves() -> NotationError:
    return NotationError(_("That has more than {most:,} moves, the limit for a record.", most=MAX_MOVES))


def _heading(lines: list[tuple[int, str]]) -> int:
    for at, (_number, line) in enumerate(lines):
        if found := _HEADING.search(bare(line)):
            if found[2]:
                raise NotationError(_("This record has lost its line breaks. Ask for its file or its link."))
            newer = _("This record comes from a newer version of the book.")
            check_version(found[1], VERSION, newer, _("This record is damaged."))
            return at
    raise NotationError(
        _("That is not a record: no line says “boardgames record {version}”.", version=VERSION)
    )


def check_version(version: object, known: int, newer: str, damaged: str) -> None:
    """Refuse a format that this release does not know, starting with the sentence that names the cause."""
    if (word := str(version)) != str(known):
        cause = newer if word.isascii() and word.isdigit() and word.strip("0") else damaged
        told = _("Its format is {found}, and this book reads {known}.", found=quote(word), known=known)
        raise NotationError(sentences(cause, told))


def check_format(saved: Json, name: str, known: int, newer: str, damaged: str) -> None:
    """The same for JSON that names its format. The two sentences are not yet translated."""
    if saved.get("format") != name:
        raise NotationError(_(damaged))
    check_version(saved.get("version"), known, _(newer), _(damaged))


def _head(lines: list[tuple[int, str]]) -> dict[str, str]:
    head: dict[str, str] = {}
    for number, line in lines:
        label, _colon, value = (part.strip() for part in line.partition(":"))
        name, above = bare(label), next(reversed(head), "")
        if above == "from" and (name not in _FIELDS or head[above].endswith(";")):
            head[above] += f" {line}"  # A position is long enough for a mail program to wrap it.
            continue
        with within(_("Line {number}", number=number)):
            if name in head:
                raise NotationError(_("{word} is given twice.", word=quote(name)))
            if name not in _FIELDS:
                raise NotationError(_("{word} does not belong above the moves.", word=quote(name)))
        head[name] = value
    for name in ("game", "seats", "from" if "from" in head else "seed"):
        if name not in head:
            raise NotationError(_("This record has no line “{name}:”.", name=name))
    return head
