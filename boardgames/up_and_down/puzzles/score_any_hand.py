"""A table that scores any hand that the reader taps together or types."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import _
from boardgames.core.messages import points, sentences
from boardgames.table import Html, Table, button, felt, tag
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.game import Spec
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.forms import form_values
from boardgames.table.web.html import Content, caption, fold, form, row, text_field
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.rules import Options
from boardgames.up_and_down.rules.pieces import VALUES, Cards, check_cards, parse_hand, show, write
from boardgames.up_and_down.rules.scoring import in_brackets, perfect_groups, score, why_not_perfect


@dataclass(frozen=True, kw_only=True)
class HandScorer(Table):
    options: Options
    hand: Cards = ()

    @staticmethod
    def build(game: AnyPlayable, spec: Spec) -> "HandScorer":
        return HandScorer(options=Options.parse(spec["options"])).respond("check", spec["hand"])

    def respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "check":
                return self._scored(parse_hand(form_values(argument).get("text", "")))
            case "add":
                return self._scored(check_cards((*self.hand, VALUES[index_of(argument, len(VALUES))])))
            case "card":
                place = index_of(argument, len(self.hand))
                return self._scored(self.hand[:place] + self.hand[place + 1 :])
            case "clear":
                return self._scored(())
        raise unknown(verb)

    def _scored(self, hand: Cards) -> Self:
        table, scores = (
            replace(self, hand=hand),
            _("This hand scores {n}.", n=points(score(hand, self.options))),
        )
        if groups := perfect_groups(hand):
            perfect = _("It is perfect: {groups}.", groups=in_brackets(groups))
            return table.saying(sentences(scores, perfect), "good")
        return table.saying(sentences(scores, _("It is not perfect."), bool(hand) and why_not_perfect(hand)))

    def _board(self) -> Html:
        box = [
            faces.card(value, f"add {index}", _("Add a {card}", card=show(value)), data_key=f"box:{value}")
            for index, value in enumerate(VALUES)
        ]
        keys = faces.card_keys(self.hand, "hand")
        held = [
            faces.card(
                value := self.hand[stack[0]],
                f"card {stack[0]}",
                copies=len(stack),
                data_key=keys[stack[-1]],
                data_from=f"box:{value}",
                data_same=f"hand:{value}",
            )
            for stack in faces.stacks(self.hand)
        ]
        groups = perfect_groups(self.hand) if len(self.hand) <= faces.FANNED else None
        hand = tag(
            "div",
            caption(_("Your hand · sum {total}", total=show(sum(self.hand)))),
            faces.side_by_side(held or [faces.gap()], "ud-hand"),
            groups and faces.grouped(groups, "group", small=True),
            cls="ud-own",
        )
        return felt(faces.side_by_side(box, "ud-hand"), hand, cls="ud-felt ud-checker")

    def parts(self) -> dict[str, Content]:
        field = text_field("text", _("Your hand"), write(self.hand), "+5 -3 -2")
        return {
            "prompt": _("Tap a card at the top to add it, or one in your hand to take it out."),
            "board": self._board(),
            "bar": row(button(_("Clear"), "clear", disabled=not self.hand)),
            "typed": fold(_("Type a hand"), form("check", _("Check"), field)),
        }

    def text(self) -> str:
        return f"{drawing.spaced(self.hand)}\n{self.note.text}"
