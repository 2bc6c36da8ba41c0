"""Reading the file that a reader has chosen."""

import base64
import math
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.messages import _, sentences
from boardgames.core.text import whole_number
from boardgames.table.web.forms import form_values

# Without ASCII among them, the library does not give UTF-8 the benefit of the doubt.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Limit(NamedTuple):
    """The most bytes that one kind of file may have, and the sentence that says so."""

    size: int
    sentence: str

    def check(self, size: int) -> None:
        if size > self.size:
            most = f"{self.size // 10**6} MB" if self.size >= 10**6 else f"{self.size // 1000} kB"
            told = _("That is {size:,} bytes long.", size=size)
            raise NotationError(sentences(told, _(self.sentence, size=most)))


def decode(content: bytes) -> str:
    """A file's text, in whichever encoding an editor saved it."""
    from charset_normalizer import from_bytes  # The site fetches it only when a file is chosen.

    # No threshold: notation and names look like noise to it, and whatever reads the text will judge that.
    best = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    if best is None:
        raise NotationError(_("That file is not text. Save it as UTF-8, and choose it again."))
    return str(best)


def loaded_text(argument: str, limit: Limit) -> str:
    """The text of a chosen file or of a text field."""
    values = form_values(argument)
    if "size" not in values:
        limit.check(len(values.get("text", "")))
        return values.get("text", "")
    limit.check(whole_number(values["size"]))
    try:
        content = base64.b64decode(values["file"])
    except (KeyError, ValueError):
        raise NotationError(_("That file did not arrive whole. Choose it again.")) from None
    return decode(content)
