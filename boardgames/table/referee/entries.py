"""The referee's text fields."""

from collections.abc import Mapping, Sequence

from boardgames.core.description import Entry
from boardgames.core.messages import _
from boardgames.core.text import clean, within
from boardgames.table.web.forms import form_values
from boardgames.table.web.html import Html, text_field


def entry_fields(entries: Sequence[Entry], values: Mapping[str, str]) -> list[Html]:
    return [
        text_field(entry.name, _(entry.label), values.get(entry.name, ""), _(entry.example))
        for entry in entries
    ]


def typed_entries(entries: Sequence[Entry], argument: str) -> dict[str, str]:
    values = form_values(argument)
    typed = {entry.name: values.get(entry.name, "") for entry in entries}
    for entry in entries:
        with within(_(entry.label)):
            clean(typed[entry.name])  # Refuses an overlong entry before any is read.
    return typed
