"""Small frozen values that are written as `name=value` words: a game's options, a puzzle's goal."""

import re
from dataclasses import dataclass, field, fields
from typing import Self, TypeAlias, TypeVar

from boardgames.core.rules import NotationError
from boardgames.core.state import T
from boardgames.core.text import clean, whole_number
from boardgames.core.words import N_, OR, _, listing, quote, sentences

Value: TypeAlias = bool | int | str | tuple[int, ...]


def setting(default: T, label: str, *, low: int | None = None, high: int | None = None) -> T:
    """A field of `Settings` that has a label for forms, and bounds if it is a number."""
    return field(default=default, metadata={"label": label, "low": low, "high": high})


@dataclass(frozen=True)
class Settings:
    """Base of such values. Each field has a default: a bool, an int, one word or a tuple of ints."""

    def __post_init__(self) -> None:
        for spec in fields(self):
            name, value, kind = spec.name, getattr(self, spec.name), type(spec.default)
            if kind is tuple and isinstance(value, list | range):
                object.__setattr__(self, name, value := tuple(value))
            low, high = spec.metadata.get("low"), spec.metadata.get("high")
            if type(value) is not kind:
                told = N_("{name} takes a value like {like!r}, not {value!r}.")
            elif low is not None and value < low:
                told = N_("{name} must be at least {low}, not {value}.")
            elif high is not None and value > high:
                told = N_("{name} must be at most {high}, not {value}.")
            else:
                continue
            raise NotationError(_(told, name=name, value=value, like=spec.default, low=low, high=high))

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
                known = listing(defaults, OR)
                expected = _("Expected {known}.", known=known) if known else _("Expected nothing.")
                raise NotationError(sentences(_("{word} is not a setting here.", word=quote(word)), expected))
            if name in values:
                raise NotationError(_("{name} is given twice.", name=name))
            values[name] = _read(name, value, defaults[name])
        return cls(**values)


Opt = TypeVar("Opt", bound=Settings)


def own_options(kind: type[Opt], options: Settings) -> Opt:
    """The options, if they are of a game's own kind."""
    if not isinstance(options, kind):
        raise NotationError(_("{value} are not the options of this game.", value=quote(repr(options))))
    return options


def _write(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _read(name: str, word: str, like: object) -> Value:
    if isinstance(like, bool):
        return yes_or_no(name, word)
    if isinstance(like, int):
        return _number(name, word)
    return tuple(_number(name, part) for part in word.split(",") if part) if isinstance(like, tuple) else word


def _number(name: str, word: str) -> int:
    return whole_number(word, N_("{word} is not a whole number, which {name} needs."), name=name)


def yes_or_no(name: str, word: str) -> bool:
    """Read the word that `name` is set to."""
    if word not in ("yes", "no"):
        raise NotationError(_("{name} is yes or no, not {word}.", name=name, word=quote(word)))
    return word == "yes"
