"""What goes wrong in a reader's code, told at the reader's own line."""

import re
import sys
import traceback
from collections.abc import Callable, Iterator
from typing import NoReturn

from boardgames.core.json_text import Json
from boardgames.core.messages import _

CELL = "cell:"  # How the file name of a cell's code begins.
_LONGEST = 1500
_COMMAND = re.compile(r"\s*(?:\w+\s*=\s*)?(%%?\w+|!\s*[\w./]+|(?:pip|conda) install)")


class NotOnThePage(Exception):
    """Its message is all that the reader is told."""


def needs_jupyter(name: str) -> NotOnThePage:
    return NotOnThePage(
        _("{name} does not work on this page. Do without it, or run the notebook in Jupyter.", name=name)
    )


def refusing(name: str) -> Callable[..., NoReturn]:
    """A function to put in the place of one that needs Jupyter."""

    def refuse(*arguments: object, **keywords: object) -> NoReturn:
        raise needs_jupyter(name)

    return refuse


def _places(error: BaseException | None) -> Iterator[tuple[str, int]]:
    """The lines of cells that led to it, outermost first. A bot's own error is the cause of a `BotError`."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        for frame, line in traceback.walk_tb(error.__traceback__):
            yield frame.f_code.co_filename, line
        if isinstance(error, SyntaxError):
            yield error.filename or "", error.lineno or 1
        error = error.__cause__


def _of_a_command(command: str) -> str:
    if "pip" in command or "conda" in command:
        return _("Packages cannot be installed on this page. Download the notebook and run it in Jupyter.")
    if command.lstrip("%") in ("time", "timeit"):
        return _(
            "{name} needs Jupyter. On this page, use the module timeit or time.perf_counter().", name=command
        )
    return str(needs_jupyter(command))


def _in_words(error: BaseException) -> str:
    if isinstance(error, NotOnThePage):
        return str(error)
    if isinstance(error, SyntaxError) and (command := _COMMAND.match(error.text or "")):
        return _of_a_command(command[1])
    if isinstance(error, SyntaxError) and error.msg == "'await' outside function":
        return str(needs_jupyter("await"))
    lines = traceback.TracebackException.from_exception(error).format_exception_only()
    told = next(line for line in lines if line[0] != " ").strip().removeprefix(f"{type(error).__module__}.")
    if isinstance(error, RecursionError):
        return f"{told}\n" + _("A function went on calling itself. Give it a case in which it stops.")
    if isinstance(error, ModuleNotFoundError) and error.name in (*sys.stdlib_module_names, "js"):
        return str(needs_jupyter(_wanted(error)))
    if isinstance(error, ModuleNotFoundError):
        return f"{told}\n" + _(
            "Besides the standard library, this page has only boardgames, ipywidgets and the common "
            "calls of matplotlib. For other packages, download the notebook and run it in Jupyter."
        )
    return told


def _wanted(error: ModuleNotFoundError) -> str:
    """The module of the standard library that was asked for. It may be another that it lacks."""
    frames = traceback.walk_tb(error.__traceback__)
    modules = (frame.f_globals.get("__name__", "").partition(".")[0] for frame, _line in frames)
    public = (
        name for name in modules if name in sys.stdlib_module_names and not name.startswith(("_", "import"))
    )
    return next(public, error.name or "")


def told(error: BaseException) -> Json:
    own = [(file.removeprefix(CELL), line) for file, line in _places(error) if file.startswith(CELL)]
    cell, line = own[-1] if own else (None, None)
    return {"kind": "error", "text": _in_words(error)[:_LONGEST], "in": cell, "line": line}
