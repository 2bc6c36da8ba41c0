"""A game's options in words, and the book's texts with a reader's changes marked in them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import partial
from typing import NamedTuple

from boardgames.core import Rule, Settings
from boardgames.core.messages import N_, _
from boardgames.table.web.html import Content, tag, unbroken

AS_DESCRIBED = N_("The book plays it so, after the published descriptions.")
HOUSE_RULE = N_("This is the book's house rule. The published descriptions are silent.")
BY_AGREEMENT = N_("None of the book's sources plays it so. Choose it if your box does, or for a change.")


class Variation(NamedTuple):
    """What a reader is told about one of a game's options when they choose their own rules.

    :ivar option: The option's name.
    :ivar says: `says(options)` tells in a sentence how the game is played with them.
    :ivar rule: The `Rule` that it changes. That rule's chapter shows the difference.
    :ivar usual: Who plays it as the book does.
    :ivar other: Who plays it in another way.
    :ivar outdates: The phrases of the rules card and the teaching sheet that a change makes untrue. They are
        struck out. Put `|` between them, and `…` for any words.
    :ivar example: `example(options)` gives the text of a position, and a move that turns out differently
        with them. Without it, the chapter shows two deals.
    :ivar step: How much one tap changes a number.
    :ivar needs: A yes-or-no option without which this one makes no difference.
    """

    option: str
    says: Callable[..., str]
    rule: Rule | None = None
    usual: str = ""
    other: str = ""
    outdates: str = ""
    example: Callable[..., tuple[str, str]] | None = None
    step: int = 1
    needs: str = ""

    def applies(self, options: Settings) -> bool:
        return not self.needs or bool(getattr(options, self.needs))

    def phrases(self) -> list[str]:
        """As patterns, in the language in use."""
        found = filter(None, map(str.strip, _(self.outdates).split("|")))
        return [rf"(?<!\w){'.*?'.join(map(re.escape, one.split('…')))}(?!\w)" for one in found]


def label_of(options: Settings, name: str) -> str:
    return next(_(spec.metadata.get("label", name)) for spec in fields(options) if spec.name == name)


def value_of(options: Settings, name: str) -> str:
    value = getattr(options, name)
    return (_("Yes") if value else _("No")) if isinstance(value, bool) else str(value)


def _labelled(name: str, options: Settings) -> str:
    return _("{label}: {value}.", label=label_of(options, name), value=value_of(options, name))


def for_every_option(worded: Sequence[Variation], options: Settings) -> list[Variation]:
    """An option that a game has not put into words goes by its label."""
    lacking = (spec.name for spec in fields(options) if all(one.option != spec.name for one in worded))
    return [*worded, *(Variation(name, partial(_labelled, name)) for name in lacking)]


class Amendments(NamedTuple):
    """The variations in which these `options` differ from the book's."""

    options: Settings
    changed: Sequence[Variation]

    @classmethod
    def of(cls, worded: Sequence[Variation], book: Settings, options: Settings) -> "Amendments":
        every = (one for one in for_every_option(worded, book) if one.applies(options))
        return cls(
            options, [one for one in every if getattr(options, one.option) != getattr(book, one.option)]
        )

    def where(self, holds: Callable[[Variation], object]) -> "Amendments":
        return self._replace(changed=list(filter(holds, self.changed)))

    def outdating(self, *texts: str) -> "Amendments":
        return self.where(
            lambda one: any(re.search(phrase, text) for phrase in one.phrases() for text in texts)
        )

    def sentences(self) -> list[str]:
        """Two options may share one."""
        return list(dict.fromkeys(one.says(self.options) for one in self.changed))

    def struck(self, text: str) -> Content:
        """The text with all struck out that no longer holds."""
        phrases = "|".join(phrase for one in self.changed for phrase in one.phrases())
        pieces = enumerate(re.split(f"({phrases})", text) if phrases else [text])
        return [tag("del", piece) if at % 2 else unbroken(piece) for at, piece in pieces]

    def inserted(self) -> Content:
        return [[" ", tag("ins", _("Our rule:"), " ", told)] for told in self.sentences()]

    def marked(self, text: str) -> Content:
        """The text as a pen would amend it."""
        return [self.struck(text), self.outdating(text).inserted()]


NO_AMENDMENTS = Amendments(Settings(), ())
