"""The list of moves under the analysis board."""

from collections.abc import Sequence

from boardgames.advice.analyst import Advice
from boardgames.core.description import Blind
from boardgames.core.messages import _, numeral, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch
from boardgames.table.drawing import narration
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import AnyGame, Game
from boardgames.table.web.html import Content, Html, button, classes, tag, unbroken


def figure(advice: Advice[M], exact: bool) -> str:
    """Such as `+3.2 ± 0.4`."""
    value = round(advice.value, 1)
    signed = numeral(value, "+g" if exact else "+.1f").replace("-", "−") if value else "0"
    return f"{signed} ± {numeral(advice.error, '.1f')}" if round(advice.error, 1) else signed


def _row(move: str, told: str, *more: Content, **attributes: str) -> Html:
    return tag("li", button([tag("span", unbroken(told)), more], f"pick {move}"), **attributes)


def advised(game: Game[S, V, M], state: RoundOrMatch[S], advice: Sequence[Advice[M]]) -> Html:
    exact = analyst_of(game).exact
    rows = (
        _row(
            str(one.move),
            narration.suggest(game, state, one.move)[1],
            " ",
            tag("b", figure(one, exact)),
            " ",
            tag(
                "small",
                one.chance is not None and [_("Chance of the match: {chance:.1%}.", chance=one.chance), " "],
                unbroken(one.reason),
            ),
            data_advice=str(one.move),
            cls=classes("bg-move", good=one.good),
        )
        for one in advice
    )
    meaning = (
        _("A value is the margin for the player to move, with best play by both.")
        if exact
        else _(
            "A value is what the player to move can expect to score in this round, less the others' average. "
            "It rests only on what that player sees. The error after ± is that of the gap to the best move."
        )
    )
    in_match = advice[0].chance is not None and _(
        "The chance of the match decides the order. It assumes that this player keeps following the advice."
    )
    others = len(advice) < len(state.legal_moves()) and _("Other moves can be tried on the board.")
    return tag(
        "div",
        tag("ol", rows, cls="bg-moves"),
        tag("p", sentences(meaning, in_match, others), cls="bg-detail"),
    )


def unvalued(game: AnyGame, state: RoundOrMatch[S], moves: Sequence[Blind]) -> Html:
    rows = (_row(one.text, narration.suggest(game, state, one.move)[1], cls="bg-move") for one in moves)
    return tag("ul", rows, cls="bg-moves")
