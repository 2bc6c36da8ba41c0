"""A table that scores any hand the reader types."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core.words import _, points, sentences
from boardgames.table.base import Table, unknown
from boardgames.table.game import Spec
from boardgames.table.stage import AnyStage
from boardgames.table.web.forms import form_values
from boardgames.table.web.html import Content, felt, form, text_field
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.rules import Options
from boardgames.up_and_down.rules.pieces import Cards, parse_hand, write
from boardgames.up_and_down.rules.scoring import in_brackets, perfect_groups, score, why_not_perfect


@dataclass(frozen=True, kw_only=True)
class HandScorer(Table):
    options: Options
    hand: Cards = ()

    one_screen: ClassVar[bool] = False

    @staticmethod
    def build(game: AnyStage, spec: Spec) -> "HandScorer":
        return HandScorer(options=Options.parse(spec["options"])).respond("check", spec["hand"])

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "check":
            raise unknown(verb)
        hand = parse_hand(form_values(argument).get("text", ""))
        table, scores = (
            replace(self, hand=hand),
            _("This hand scores {n}.", n=points(score(hand, self.options))),
        )
        if groups := perfect_groups(hand):
            perfect = _("It is perfect: {groups}.", groups=in_brackets(groups))
            return table.saying(sentences(scores, perfect), "good")
        return table.saying(sentences(scores, _("It is not perfect."), why_not_perfect(hand)))

    def parts(self) -> dict[str, Content]:
        groups = perfect_groups(self.hand)
        return {
            "prompt": _("Type any hand to see what it scores, and why."),
            "board": felt(faces.grouped(groups) if groups else faces.hand(self.hand)),
            "bar": form(
                "check", _("Check"), text_field("text", _("Your hand"), write(self.hand), "+5 -3 -2")
            ),
        }

    def text(self) -> str:
        return f"{drawing.spaced(self.hand)}\n{self.note.text}"
