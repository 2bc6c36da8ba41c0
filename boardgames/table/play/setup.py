"""The form for a new match."""

from collections.abc import Mapping

from boardgames.core import Settings
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, V
from boardgames.core.text import NOTHING, phrase, whole_number
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.web.forms import option_fields, read_options
from boardgames.table.web.html import Content, Html, button, fold, form, row, select_field, tag, text_field

EMPTY = "nobody"


def setup_form(sitting: MatchSession[S, V, M], options: Settings) -> Html:
    game = sitting.game
    takers = {PERSON: _("A person")} | {name: _("Bot: {name}", name=_(name)) for name in game.bots}
    seats = [
        select_field(
            f"seat{seat}",
            _(game.seats[seat]),
            takers if seat < game.players[0] else {EMPTY: _("Nobody")} | takers,
            sitting.seats[seat] if seat < len(sitting.seats) else EMPTY,
        )
        for seat in range(game.players[-1])
    ]
    deal = text_field("seed", _("Deal number (leave it empty for a new deal)"))
    more = fold(_("Options"), tag("div", option_fields(options), deal, cls="bg-form"))
    return form(
        "new",
        _("Start the match"),
        tag("div", seats, cls="bg-columns"),
        more,
        more=_reading(sitting, options),
    )


def _reading(sitting: MatchSession[S, V, M], options: Settings) -> Content:
    """The button sends the form as it is filled in, with the one option turned on."""
    reading = sitting.game.reading
    if reading is None or getattr(options, reading.option):
        return None
    start = button(_(reading.label), "new", type="submit", data_sets=reading.option)
    return tag("div", tag("p", _(reading.told)), row(start), cls="bg-notice")


def read_setup(
    sitting: MatchSession[S, V, M], options: Settings, values: Mapping[str, str]
) -> MatchSession[S, V, M]:
    """The match that the form asks for. What it leaves out stays as in the sitting and the options."""
    game = sitting.game
    chosen = (values.get(f"seat{seat}", EMPTY) for seat in range(game.players[-1]))
    seats = tuple(seat for seat in chosen if seat != EMPTY) or sitting.seats
    typed = values.get("chance", "0") if phrase(values.get("seed", "")) in NOTHING else values["seed"]
    seed = whole_number(typed, N_("{word} is not a deal number."))
    return MatchSession.deal(game, seats, seed, read_options(options, values))
