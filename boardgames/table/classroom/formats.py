"""Reading work, and writing and reading a hand-in. docs/formats.md gives both formats and their limits."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from boardgames.core import NotationError
from boardgames.core.json_text import Json, read_json
from boardgames.core.messages import N_, _
from boardgames.core.record import check_format
from boardgames.table.editor.people import own_words
from boardgames.table.play import work
from boardgames.table.play.work import Deal, Work, compact
from boardgames.table.web import links

VERSION = 1
FORMAT = "boardgames hand-in"
LONGEST_NAME = 40  # Of a pupil, and of a class.
LONGEST_MOVE = 300
MOST_BYTES = 500_000

Moves: TypeAlias = tuple[str, ...]  # All that a pupil did at one exercise.

_CODE = re.compile("[0-9a-f]{8}")
BAD_WORK, _BAD_HAND_IN = N_("This work is damaged."), N_("This hand-in is damaged.")


class HandIn(NamedTuple):
    """The `pupil` is a code that tells namesakes apart. The `moves` go by each exercise's code.

    `work` is an id. The answer to a challenge has the work itself, so that it opens in any browser.
    """

    name: str
    pupil: str
    work: str | Work
    moves: Mapping[str, Moves]

    def __str__(self) -> str:
        named = self.work if isinstance(self.work, str) else self.work.as_json()
        return compact({"format": FORMAT, "version": VERSION, **self._asdict(), "work": named})

    @property
    def work_id(self) -> str:
        return self.work if isinstance(self.work, str) else self.work.id

    @property
    def size(self) -> int:
        """A pupil's moves only grow, so of two hand-ins the larger is the later."""
        return sum(map(len, self.moves.values()))

    @property
    def fragment(self) -> str:
        return f"handin={links.packed(str(self))}"


def unpacked(link: str) -> str:
    too_long = _("This link holds more than {kb} kB, the limit for work and hand-ins.", kb=MOST_BYTES // 1000)
    return links.unpacked(link, MOST_BYTES, too_long)


def short_code(pupil: str) -> str:
    return f"#{pupil[:4]}"


def pupils_name(typed: str) -> str:
    if not (name := own_words(typed, LONGEST_NAME)):
        raise NotationError(_("The name is missing."))
    return name


def _are_texts(values: object) -> bool:
    return isinstance(values, list) and all(isinstance(one, str) for one in values)


def _work(saved: Json) -> Work:
    newer = N_("This work comes from a newer version of the book.")
    check_format(saved, work.FORMAT, work.VERSION, newer, BAD_WORK)
    plain: Json = {name: saved.get(name, usual) for name, usual in Work("")._asdict().items()}
    chapters, deal = plain.pop("chapters") or [], plain.pop("deal")
    sound_deal = deal is None or (isinstance(deal, list) and list(map(type, deal)) == [str, bool, int])
    sound = all(type(one) is type(getattr(Work(""), name)) for name, one in plain.items())
    if not (sound and sound_deal and _are_texts(chapters) and len(set(chapters)) == len(chapters)):
        raise NotationError(_(BAD_WORK))
    plain["title"] = own_words(plain["title"], LONGEST_NAME)
    return Work(**plain, chapters=tuple(chapters), deal=deal and Deal(*deal))


def read_work(text: str) -> Work:
    """Only its form is checked. Whether it can be done is for the book to say."""
    return _work(read_json(text, BAD_WORK))


def read_hand_in(text: str) -> HandIn:
    """Only its form is checked. What its moves achieve is found by playing them."""
    if len(text) > MOST_BYTES:
        raise NotationError(_("This hand-in is longer than {kb} kB, the limit.", kb=MOST_BYTES // 1000))
    saved = read_json(text, _BAD_HAND_IN, pasted=True)
    check_format(
        saved, FORMAT, VERSION, N_("This hand-in comes from a newer version of the book."), _BAD_HAND_IN
    )
    name, pupil, named, moves = map(saved.get, HandIn._fields)
    if not (isinstance(name, str) and isinstance(pupil, str) and isinstance(moves, dict)):
        raise NotationError(_(_BAD_HAND_IN))
    found = HandIn(pupils_name(name), pupil, _work(named) if isinstance(named, dict) else str(named), moves)
    sound = all(_are_texts(own) and all(len(one) <= LONGEST_MOVE for one in own) for own in moves.values())
    if not (sound and all(map(_CODE.fullmatch, (pupil, found.work_id, *moves)))):
        raise NotationError(_(_BAD_HAND_IN))
    return found._replace(moves={code: tuple(own) for code, own in moves.items()})
