"""A cell as people type it: with a phone's punctuation, and with the lines that only Jupyter reads."""

import re
import warnings
from collections.abc import Callable

# What a phone's keyboard or a word processor makes of the characters that Python needs.
_TYPOGRAPHY = str.maketrans("“”„‘’\u201a−–\N{NO-BREAK SPACE}", "\"\"\"'''-- ", "\u200b\ufeff")
_QUESTION = re.compile(r"^(\s*)(?:\?\??([\w.]+)|([\w.]+)\?\??)\s*$")
_PLOTS_INLINE = re.compile(r"^(\s*)%matplotlib( +inline)?\s*$")


def _as_python(line: str) -> str:
    return _PLOTS_INLINE.sub(r"\1pass", _QUESTION.sub(r"\1help(\2\3)", line))


def _changed_until_read(source: str, change: Callable[[str], str]) -> list[str] | None:
    """Only a line that Python cannot read is changed, so a string keeps whatever is in it."""
    lines = source.replace("\r\n", "\n").split("\n")
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                compile("\n".join(lines), "", "exec", dont_inherit=True)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if (changed := change(lines[at])) == lines[at]:
                return None
            lines[at] = changed
        except (ValueError, RecursionError, MemoryError):
            return None
        else:
            return lines


def understood(source: str) -> tuple[str, str]:
    """The code with plain quotes, spaces and minus signs, and the Python to run for it."""
    python = _changed_until_read(source, lambda line: _as_python(line.translate(_TYPOGRAPHY)))
    if python is None:
        return source, "\n".join(map(_as_python, source.split("\n")))
    typed = source.replace("\r\n", "\n").split("\n")
    mended = (
        old if old == new else old.translate(_TYPOGRAPHY) for old, new in zip(typed, python, strict=True)
    )
    return "\n".join(mended), "\n".join(python)
