"""A table that scores any hand the reader types."""

from dataclasses import dataclass
from typing import Self

from boardgames.core.text import points
from boardgames.table import Game
from boardgames.table.base import Note, Table, unknown
from boardgames.table.specs import Spec
from boardgames.table.web.forms import form_values
from boardgames.table.web.html import Content, felt, form, text_field
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.pieces import Cards, parse_hand, write
from boardgames.up_and_down.rules.scoring import in_brackets, perfect_groups, score, why_not_perfect


@dataclass(frozen=True, kw_only=True)
class Checker(Table):
    options: Options
    hand: Cards = ()

    @staticmethod
    def build(game: Game, spec: Spec) -> "Checker":
        checker = Checker(id=spec["id"], title=spec["title"], options=Options.parse(spec["options"]))
        return checker.respond("check", spec["hand"])

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "check":
            raise unknown(verb)
        hand = parse_hand(form_values(argument).get("text", ""))
        scores = f"This hand scores {points(score(hand, self.options))}."
        if groups := perfect_groups(hand):
            return self.but(hand=hand, note=Note(f"{scores} It is perfect: {in_brackets(groups)}.", "good"))
        return self.but(hand=hand, note=Note(f"{scores} It is not perfect. {why_not_perfect(hand)}"))

    def parts(self) -> dict[str, Content]:
        groups = perfect_groups(self.hand)
        return {
            "prompt": "Type any hand to see what it scores, and why.",
            "board": felt(faces.grouped(groups) if groups else faces.hand(self.hand)),
            "bar": form("check", "Check", text_field("text", "Your hand", write(self.hand), "+5 -3 -2")),
        }

    def text(self) -> str:
        return f"{drawing.spaced(self.hand)}\n{self.note.text}"
