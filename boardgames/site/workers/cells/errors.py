"""What goes wrong in a reader's code, told at the reader's own line."""

import traceback
from collections.abc import Iterator

from boardgames.core.json_text import Json
from boardgames.core.messages import _

CELL = "cell:"  # How the file name of a cell's code begins.
_LONGEST = 1500
# What a phone's keyboard or a word processor makes of the characters that Python needs.
_TYPOGRAPHY = str.maketrans("“”„‘’\u201a−–\N{NO-BREAK SPACE}", "\"\"\"'''-- ", "\u200b\ufeff")


def mended(source: str) -> str:
    """The code with plain quotes, spaces and minus signs, in the lines that cannot be read without them."""
    lines = source.replace("\r\n", "\n").split("\n")
    while True:
        try:
            compile("\n".join(lines), "", "exec", dont_inherit=True)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if (plain := lines[at].translate(_TYPOGRAPHY)) == lines[at]:
                return source
            lines[at] = plain
        except (ValueError, RecursionError):
            return source
        else:
            return "\n".join(lines)


def _places(error: BaseException | None) -> Iterator[tuple[str, int]]:
    """The lines of cells that led to it, outermost first. A bot's own error is the cause of a `BotError`."""
    while error is not None:
        for frame, line in traceback.walk_tb(error.__traceback__):
            yield frame.f_code.co_filename, line
        if isinstance(error, SyntaxError):
            yield error.filename or "", error.lineno or 1
        error = error.__cause__


def told(error: BaseException) -> Json:
    *_quoted, last = ["", *traceback.TracebackException.from_exception(error).format_exception_only()]
    kind = type(error)
    text = last.strip().removeprefix(f"{kind.__module__}.")
    if isinstance(error, ModuleNotFoundError):
        text += "\n" + _("This page has only Python's standard library, ipywidgets and boardgames.")
    own = [(file.removeprefix(CELL), line) for file, line in _places(error) if file.startswith(CELL)]
    cell, line = own[-1] if own else (None, None)
    return {"kind": "error", "text": text[:_LONGEST], "in": cell, "line": line}
