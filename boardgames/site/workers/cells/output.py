"""A cell's output on its way to the page: printed text, and whatever is displayed."""

import codecs
import io
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from boardgames.core.json_text import Json
from boardgames.core.messages import _

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MOST_CHARACTERS, MOST_LINES, MOST_SHOWN = 50_000, 1000, 50
_SECONDS_A_PIECE = 0.002  # The page needs about this long to show one.


class Output(io.RawIOBase):
    """Each line is sent as it ends, so it is there even if the cell never does. Past a limit, none is.

    One `stream` serves every cell, since a logger or a progress bar keeps the one that it was made with.
    """

    name = "<stdout>"

    def __init__(self, tell: Callable[[Json], None]) -> None:
        self._tell, self._decoder = tell, codecs.getincrementaldecoder("utf-8")("replace")
        self.stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", line_buffering=True)
        self.begin()

    def begin(self) -> None:
        self._characters, self._lines, self._shown = MOST_CHARACTERS, MOST_LINES, MOST_SHOWN
        self._cut, self._sent = False, 0

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """The cells after this one still need it."""

    def write(self, content: "ReadableBuffer") -> int:
        text = self._decoder.decode(written := bytes(content))
        if not self._cut:
            kept = "".join(io.StringIO(text[: self._characters], newline="\n").readlines()[: self._lines])
            self._characters -= len(kept)
            self._lines -= kept.count("\n")
            if kept:
                self._send({"kind": "text", "text": kept})
            if len(kept) < len(text):
                self._cut_off()
        return len(written)

    def show(self, make: Callable[[], Json | None]) -> None:
        """Send what `make` gives, if there is room for it."""
        self.stream.flush()
        if not self._shown:
            self._cut_off()
        if not self._cut and (shown := make()):
            self._shown -= 1
            self._send(shown)

    def clear(self, wait: bool = False) -> None:
        """A loop that clears has no limit to its output, so it is held to the page's pace."""
        self.stream.flush()
        self._send({"kind": "clear", "wait": bool(wait)})
        time.sleep(self._sent * _SECONDS_A_PIECE)
        self.begin()

    def _send(self, piece: Json) -> None:
        self._sent += 1
        self._tell(piece)

    def _cut_off(self) -> None:
        if not self._cut:
            self._send({"kind": "note", "text": _("That is all the output that fits. The rest is left out.")})
        self._cut = True
