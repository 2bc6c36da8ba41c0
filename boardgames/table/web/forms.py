"""Reading what a form sends with its action, and the fields for a game's options."""

from collections.abc import Mapping
from dataclasses import fields, replace

from boardgames.core import Settings
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _
from boardgames.core.settings import Opt, check_setting, read_setting, write_setting
from boardgames.core.text import clean, within
from boardgames.table.web.html import Html, check_field, text_field


def form_values(argument: str) -> dict[str, str]:
    """A form's values. Bare text stands for a form with the one field `text`."""
    if not argument.startswith('{"'):
        return {"text": argument}
    values = read_json(argument, N_("That is not a form, or it is cut off or damaged."))
    return {name: str(value) for name, value in values.items()}


def option_values(options: Settings) -> dict[str, str]:
    return {spec.name: write_setting(getattr(options, spec.name)) for spec in fields(options)}


def option_fields(options: Settings) -> list[Html]:
    """A form field for each option."""
    written = option_values(options)
    return [
        check_field(spec.name, label, getattr(options, spec.name))
        if isinstance(spec.default, bool)
        else text_field(spec.name, label, written[spec.name])
        for spec in fields(options)
        for label in [_(spec.metadata.get("label", spec.name))]
    ]


def read_options(options: Opt, values: Mapping[str, str]) -> Opt:
    """The options with whatever the form changed."""
    changed = {}
    for spec in (spec for spec in fields(options) if spec.name in values):
        with within(label := _(spec.metadata.get("label", spec.name))):
            typed = clean(values[spec.name])
        called = _("“{word}”", word=label)
        changed[spec.name] = read_setting(called, typed, spec.default)
        check_setting(spec, called, changed[spec.name])
    return replace(options, **changed)
