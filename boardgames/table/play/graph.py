"""The review's graph: the expected result at each decision. Turning points get room for a thumb."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boardgames.core.messages import _, points
from boardgames.core.state import M
from boardgames.table.play.moments import Moment
from boardgames.table.web.html import Content, Html, button, classes, tag

_TOP, _HEIGHT = 22, 56  # Percentages of the graph's height that the line stays within.


class Mark(NamedTuple):
    kind: str
    sign: str
    label: str
    action: str


def signed(value: float) -> str:
    return f"+{round(value)}" if round(value) > 0 else points(round(value))


def graph(moments: Sequence[Moment[M]], result: float | None, marks: Mapping[int, Mark], shown: int) -> Html:
    """Each decision has a cell with its own piece of the line. A mistake is a drop in the middle of it."""
    ends = [] if result is None else [result]
    values = [0, *ends, *(value for moment in moments for value in (moment.expected, moment.left))]
    high, span = max(values), max(values) - min(values) or 1

    def y(value: float) -> int:
        return round(_TOP + _HEIGHT * (high - value) / span)

    onward = [*(moment.expected for moment in moments[1:]), *ends]
    edges = [
        moments[0].expected,
        *((one.left + then) / 2 for one, then in zip(moments, onward, strict=False)),
    ]
    edges[len(moments) :] = ends or [moments[-1].left]
    cells: list[Content] = []
    for at, moment in enumerate(moments):
        before, after = y(moment.expected), y(moment.left)
        line = f"M0 {y(edges[at])}L50 {before}V{after}L100 {y(edges[at + 1])}"
        paths = [
            tag("path", d=f"{line}V{y(0)}H0z", cls="is-area"),
            tag("path", d=line),
            moment.mistake and tag("path", d=f"M50 {before}V{after}", cls="is-drop"),
        ]
        piece = tag("svg", paths, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")
        if mark := marks.get(at):
            dot = tag("b", mark.sign, style=f"top:{before}%", aria_hidden="true")
            cls, pressed = classes("bg-moment", **{mark.kind: True}), str(at == shown).lower()
            cells.append(
                button([piece, dot], mark.action, cls=cls, aria_label=mark.label, aria_pressed=pressed)
            )
        else:
            small = moment.mistake and tag("b", "?", style=f"top:{before}%", aria_hidden="true")
            cls = classes("bg-moment", shown=at == shown, mistake=bool(small))
            cells.append(tag("span", piece, small, cls=cls))
    told = _(
        "The expected lead in points, move by move, from {first} to {last}.",
        first=signed(edges[0]),
        last=signed(edges[-1]),
    )
    end = tag("small", signed(edges[-1]), style=f"top:{y(edges[-1])}%", aria_hidden="true")
    return tag("span", cells, end, cls="bg-graph", role="group", aria_label=told, style=f"--bg-zero:{y(0)}%")
