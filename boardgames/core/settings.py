"""Small frozen values that are written as `name=value` words: a game's options, a puzzle's goal."""

import re
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar

from boardgames.core.rules import NotationError
from boardgames.core.text import clean, listing, quote, whole_number

T = TypeVar("T")


def setting(default: T, label: str, *, low: int | None = None, high: int | None = None) -> T:
    """A field of `Settings` that has a label for forms, and bounds if it is a number."""
    return field(default=default, metadata={"label": label, "low": low, "high": high})


@dataclass(frozen=True)
class Settings:
    """Base of such values. Each field has a default: a bool, an int, one word or a tuple of ints."""

    def __post_init__(self) -> None:
        for spec in fields(self):
            value, kind = getattr(self, spec.name), type(spec.default)
            if kind is tuple and isinstance(value, list | range):
                object.__setattr__(self, spec.name, value := tuple(value))
            if type(value) is not kind:
                raise NotationError(f"{spec.name} takes a value like {spec.default!r}, not {value!r}.")
            low, high = spec.metadata.get("low"), spec.metadata.get("high")
            if low is not None and value < low:
                raise NotationError(f"{spec.name} must be at least {low}, not {value}.")
            if high is not None and value > high:
                raise NotationError(f"{spec.name} must be at most {high}, not {value}.")

    def __str__(self) -> str:
        return " ".join(f"{spec.name}={_write(getattr(self, spec.name))}" for spec in fields(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote. A setting that is left out keeps its default."""
        defaults = {spec.name: spec.default for spec in fields(cls)}
        values = {}
        for word in re.sub(
            r" ?= ?(?!\w+ ?=)| ?, ?(?=[-+\d])", lambda gap: gap[0].strip(), clean(text)
        ).split():
            name, equals, value = word.rstrip(",").partition("=")
            if not equals or name not in defaults:
                known = listing(defaults, "or") or "nothing"
                raise NotationError(f"{quote(word)} is not a setting here. Expected {known}.")
            if name in values:
                raise NotationError(f"{name} is given twice.")
            values[name] = _read(name, value, defaults[name])
        return cls(**values)


def _write(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _read(name: str, word: str, like: object) -> Any:
    if isinstance(like, bool):
        if word not in ("yes", "no"):
            raise NotationError(f"{name} is yes or no, not {quote(word)}.")
        return word == "yes"
    if isinstance(like, int):
        return whole_number(word, f"a whole number, which {name} needs")
    if isinstance(like, tuple):
        return tuple(_read(name, part, 0) for part in word.split(",") if part)
    return word
