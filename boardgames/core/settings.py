"""Small frozen values that are written as `name=value` words: a game's options, a puzzle's goal."""

import re
from dataclasses import Field, dataclass, field, fields
from functools import lru_cache
from inspect import get_annotations
from typing import Self, TypeAlias, TypeVar

from boardgames.core.messages import N_, OR, _, listing, quote, sentences
from boardgames.core.rules import NotationError
from boardgames.core.state import T
from boardgames.core.text import NOTHING, YES_OR_NO, bare, clean, look_up, phrase, split_list, whole_number

Value: TypeAlias = bool | int | str | tuple[int, ...]


def setting(
    default: T, label: str, *, low: int | None = None, high: int | None = None, added: bool = False
) -> T:
    """A field of `Settings` that has a label for forms, and bounds if it is a number.

    One that is `added` after a release is written only if it differs from its default, so that the texts of
    positions and records stay as they were.
    """
    return field(default=default, metadata={"label": label, "low": low, "high": high, "added": added})


def check_setting(spec: Field[object], name: str, value: object) -> None:
    """Refuse a value that the setting cannot have. `name` is what the reader knows it by."""
    low, high = spec.metadata.get("low"), spec.metadata.get("high")
    if type(value) is not type(spec.default):
        told = N_("{name} takes a value like {like!r}, not {value!r}.")
    elif low is not None and value < low:
        told = N_("{name} must be at least {low}, not {value}.")
    elif high is not None and value > high:
        told = N_("{name} must be at most {high}, not {value}.")
    else:
        return
    raise NotationError(_(told, name=name, value=value, like=spec.default, low=low, high=high))


@dataclass(frozen=True)
class Settings:
    """The base class of a game's options and of a puzzle's goal.

    A subclass with fields needs `@dataclass(frozen=True)`. Each field has a default, which is a bool, an int,
    one word or a tuple of ints. `str` writes the fields as `name=value` words.
    """

    def __post_init__(self) -> None:
        check_decorated(type(self))
        for spec in fields(self):
            if type(spec.default) is tuple and isinstance(value := getattr(self, spec.name), list | range):
                object.__setattr__(self, spec.name, tuple(value))
            check_setting(spec, spec.name, getattr(self, spec.name))

    def __str__(self) -> str:
        return " ".join(
            f"{spec.name}={write_setting(value)}"
            for spec in fields(self)
            if (value := getattr(self, spec.name)) != spec.default or not spec.metadata.get("added")
        )

    @classmethod
    @lru_cache(maxsize=64)
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote. A setting that is left out keeps its default."""
        check_decorated(cls)
        defaults = {spec.name: spec.default for spec in fields(cls)}
        text = clean(text)
        for name in defaults:
            text = re.sub(rf"\b{name.replace('_', '[ _-]')}['\"]? ?[=:]", f"{name}=", text)
        values = {}
        for part in filter(bare, re.split(r"\b(?=\w+ ?=)", text)):
            name, equals, value = part.partition("=")
            if not equals or name not in defaults:
                known, word = listing(defaults, OR), quote(bare(part))
                expected = _("Expected {known}.", known=known) if known else _("Expected nothing.")
                raise NotationError(sentences(_("{word} is not a setting here.", word=word), expected))
            if name in values:
                raise NotationError(_("{name} is given twice.", name=name))
            values[name] = read_setting(name, value.strip(), defaults[name])
        return cls(**values)


def check_decorated(kind: type) -> None:
    """Without the decorator a field is a mere constant, which would be neither written nor read."""
    for base in kind.__mro__:
        undecorated = issubclass(base, Settings) and "__dataclass_fields__" not in vars(base)
        for name in get_annotations(base) if undecorated else ():
            if not any("ClassVar" in str(get_annotations(one).get(name)) for one in base.__mro__):
                told = N_(
                    "`{kind}` has the setting `{name}`, so write `@dataclass(frozen=True)` above the class."
                )
                raise TypeError(_(told, kind=base.__name__, name=name))


Opt = TypeVar("Opt", bound=Settings)


def own_options(kind: type[Opt], options: Settings) -> Opt:
    """The options, if they are of a game's own kind."""
    if not isinstance(options, kind):
        raise NotationError(_("{value} are not the options of this game.", value=quote(repr(options))))
    return options


def write_setting(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def read_setting(name: str, text: str, like: object) -> Value:
    """The value in cleaned text, for a setting whose default is `like` that."""
    if isinstance(like, tuple):
        return () if phrase(text) in NOTHING else tuple(_number(name, word) for word in split_list(text))
    if isinstance(like, str):
        if " " in (word := bare(text) or text):
            raise NotationError(_("{name} is one word, not {word}.", name=name, word=quote(word)))
        return word
    if not split_list(text):
        raise NotationError(_("{name} needs a value, such as {like}.", name=name, like=write_setting(like)))
    if isinstance(like, bool):
        return yes_or_no(name, text)
    return 0 if phrase(text) in NOTHING else _number(name, text)


def _number(name: str, word: str) -> int:
    return whole_number(word, N_("{word} is not a whole number, which {name} needs."), name=name)


def yes_or_no(name: str, word: str) -> bool:
    """Read the word that `name` is set to."""
    return look_up(YES_OR_NO, phrase(word), N_("{name} is yes or no, not {word}."), name=name)
