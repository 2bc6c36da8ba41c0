"""Finding all the work and hand-ins in a link, a pasted chat or many files."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _, quote
from boardgames.table.classroom.formats import FORMAT, HandIn, read_hand_in, read_work, unpacked
from boardgames.table.play.work import Work
from boardgames.table.web import links
from boardgames.table.web.files import Limit, loaded_text

LIMIT = Limit(2_000_000, N_("The limit for one text or file is {size}."))
MOST_AT_ONCE = 1_000

_READERS: dict[str, Callable[[str], Work | HandIn]] = {"work": read_work, "handin": read_hand_in}


class Arrival(NamedTuple):
    """What was `found`, or why nothing was. The `source` names it in a refusal."""

    source: str
    found: Work | HandIn | NotationError


def _check_count(count: int) -> None:
    if count > MOST_AT_ONCE:
        told = N_("That is {n:,} links or files. The limit is {most:,} at a time.")
        raise NotationError(_(told, n=count, most=MOST_AT_ONCE))


def _sender(link: str) -> str:
    """The name in what is left of a link. It stands near the start."""
    with suppress(zlib.error):
        start = zlib.decompressobj().decompress(links.from_address(link.partition(".")[2]), 200)
        for name in re.findall(r'"name": ?"([^"]+)"', start.decode(errors="ignore")):
            return str(name)
    return ""


def _in_links(text: str, file: str) -> Iterator[Arrival]:
    found = dict.fromkeys(
        (link, name) for name in _READERS for link in links.all_after(name, text, LIMIT.size)
    )
    _check_count(len(found))
    whole, broken = list[str](), list[tuple[str, Arrival]]()
    for number, (link, name) in enumerate(found, 1):
        sender = _sender(link)
        source = _("The link of {name}", name=quote(sender)) if sender else _("Link {number}", number=number)
        source = _("{place}: {error}", place=file, error=source) if file else source
        try:
            yield Arrival(source, _READERS[name](unpacked(link)))
            whole.append(link)
        except NotationError as error:
            broken.append((link, Arrival(source, error)))
    for link, arrival in broken:  # A message may show a shortened copy of its link.
        if not any(other.startswith(link.partition("...")[0]) for other in whole):
            yield arrival


def in_text(text: str, file: str = "") -> list[Arrival]:
    """A hand-in's file, or any text with links."""
    if found := list(_in_links(text, file)):
        return found
    if FORMAT in text:
        return [Arrival(file, read_hand_in(text))]
    raise NotationError(_("There is no hand-in and no work in it."))


def in_form(argument: str) -> list[Arrival]:
    """What was pasted, or each of the chosen files."""
    sent = read_json(argument, N_("That is not a form, or it is cut off or damaged."))
    if "files" not in sent:
        return in_text(loaded_text(argument, LIMIT))
    _check_count(len(sent["files"]))
    found: list[Arrival] = []
    for file in sent["files"]:
        try:
            found += in_text(loaded_text(json.dumps(file), LIMIT), quote(file["name"]))
        except NotationError as error:
            found.append(Arrival(quote(file["name"]), error))
        _check_count(len(found))
    return found
