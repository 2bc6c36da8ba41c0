"""A cell's output on its way to the page: printed text, and whatever is displayed."""

import io
from collections.abc import Callable

from boardgames.core.json_text import Json
from boardgames.core.messages import _

MOST_CHARACTERS, MOST_LINES, MOST_SHOWN = 20_000, 500, 50


class Output(io.TextIOBase):
    """Each line is sent as it ends, so it is there even if the cell never does. Past a limit, none is."""

    def __init__(self, tell: Callable[[Json], None]) -> None:
        self._tell, self._line = tell, ""
        self._characters, self._lines, self._shown = MOST_CHARACTERS, MOST_LINES, MOST_SHOWN
        self._cut = False

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not self._cut:
            kept = "".join(text[: self._characters].splitlines(keepends=True)[: self._lines])
            self._characters -= len(kept)
            self._lines -= kept.count("\n")
            self._line += kept
            if "\n" in kept:
                self.flush()
            if len(kept) < len(text):
                self._cut_off()
        return len(text)

    def flush(self) -> None:
        if self._line:
            line, self._line = self._line, ""
            self._tell({"kind": "text", "text": line})

    def show(self, make: Callable[[], Json | None]) -> None:
        """Send what `make` gives, if there is room for it."""
        self.flush()
        if not self._shown:
            self._cut_off()
        if not self._cut and (shown := make()):
            self._shown -= 1
            self._tell(shown)

    def _cut_off(self) -> None:
        self.flush()
        if not self._cut:
            self._tell({"kind": "note", "text": _("That is all the output that fits. The rest is left out.")})
        self._cut = True
