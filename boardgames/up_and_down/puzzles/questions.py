"""What a puzzle can ask about a whole table, with no move made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from boardgames.core import N_, IllegalMove, _, ngettext, setting
from boardgames.core.messages import sentences
from boardgames.table import Answer, Html, Question, Scene, Verdict, tag
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.last_round import MatchWinner
from boardgames.table.puzzles.question import YesOrNo, marked, number_choices
from boardgames.table.web.html import classes, join, piece
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.commentary import ending, narrate
from boardgames.up_and_down.board.controls import needs, suggest
from boardgames.up_and_down.puzzles.piece_questions import HandScore, PickSum
from boardgames.up_and_down.rules import Round, rulebook
from boardgames.up_and_down.rules.moves import check_neutralises
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.pieces import Card, Cards, show, show_all

MIXTURES = (2, 3, 4)


@dataclass(frozen=True)
class CardsAfter(Question[Round, Move, int]):
    """Count the hand after following a pile."""

    name = "cards-after"
    pile: int = setting(1, N_("The pile to follow"), low=1, high=rulebook.MOST_PILES)

    def prompt(self, state: Round) -> str:
        top = show(state.top(self.pile - 1))
        return _(
            "You follow the {top} on pile {pile}. How many cards do you hold then?", top=top, pile=self.pile
        )

    def _follow(self, state: Round) -> Move:
        discards = state.hands[state.to_move][: max(0, -state.top(self.pile - 1))]
        return Move(FOLLOW, self.pile - 1, discards)

    def _held(self, state: Round) -> int:
        return len(state.play(self._follow(state)).hands[state.to_move])

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        held, top = len(state.hands[state.to_move]), state.top(self.pile - 1)
        return number_choices(self._held(state), held, max(0, held + top), low=0)

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        held = self._held(state)
        left = ngettext("That leaves you with {n} card.", "That leaves you with {n} cards.", held)
        told = sentences(narrate(state, follow := self._follow(state), names), left)
        return Verdict(answer.value == held, told, *needs(state, follow))


class WhichPile(Question[Round, Move, int | None]):
    """Name a pile that can be neutralised, or say that there is none."""

    name = "which-pile"
    on_the_board = True

    def prompt(self, state: Round) -> str:
        return _("Tap a pile that you can neutralise, if any.")

    def choices(self, state: Round, names: Names) -> Mapping[int | None, str]:
        piles = (pile for pile, top in enumerate(state.row) if top is not None)
        return {
            pile: _("None") if pile is None else _("Pile {pile}", pile=pile + 1) for pile in (*piles, None)
        }

    def draw(self, game: AnyPlayable, scene: Scene[Round, Move], answer: Answer[int | None] | None) -> Html:
        state, still = scene.state, replace(scene, active=False)
        choices, marks = self.choices(state, scene.names), dict[int | None, Html]()
        actions = {pile: f"answer {index}" for index, pile in enumerate(choices) if scene.active}
        if answer:
            right = self.judge(state, answer, scene.names).won
            cls = classes("bg-caption", given=True, wrong=not right)
            marks[answer.value] = tag("span", marked(choices[answer.value], right), cls=cls)
        piles = [drawing.pile(still, at, actions.get(at), marks.get(at)) for at in range(len(state.row))]
        none = piece(choices[None], actions.get(None), choices[None], cls="ud-card ud-gap ud-wanted")
        board = drawing.around(still, [*piles, tag("div", none, marks.get(None), cls="ud-pile")])
        return join(tag("p", self.describe(game, scene), cls="bg-described"), board)

    def judge(self, state: Round, answer: Answer[int | None], names: Names) -> Verdict:
        ways = {move.pile: move.cards for move in state.legal_moves() if move.kind == NEUTRALISE}
        if answer.value is None and not ways:
            return Verdict(True, _("Your cards of the opposite sign bring no pile to exactly 0."))
        pile = min(ways) if answer.value is None else answer.value
        if pile not in ways:
            return _why_not(state.top(pile), state.hands[state.to_move])
        top, cards = show(state.top(pile)), show_all(sorted(ways[pile]))
        told = _("You can neutralise the {top} with {cards}.", top=top, cards=cards)
        return Verdict(answer.value is not None, told, rulebook.NEUTRALISE)


def _why_not(top: Card, hand: Cards) -> Verdict:
    """If mixed signs would bring the card to 0, that is probably what the reader had in mind."""
    total = show(-top)
    for cards in (cards for size in MIXTURES for cards in combinations(hand, size)):
        if sum(cards) == -top:
            try:
                check_neutralises(top, cards)
            except IllegalMove as error:
                told = _("{cards} make {total}, but that is not allowed.", cards=show_all(cards), total=total)
                return Verdict(False, sentences(told, str(error)), error.clause)
    told = _("The {top} needs exactly {total}, and your cards cannot make that.", top=show(top), total=total)
    return Verdict(False, told, rulebook.NEUTRALISE)


class MayPass(YesOrNo[Round, Move]):
    """Say whether a pass is allowed."""

    name = "may-pass"

    def prompt(self, state: Round) -> str:
        return _("May you pass?")

    def judge(self, state: Round, answer: Answer[bool], names: Names) -> Verdict:
        try:
            state.play(PASS)
        except IllegalMove as error:
            return Verdict(not answer.value, str(error), error.clause)
        told = _("You can neither follow nor neutralise, so you must pass.")
        return Verdict(answer.value, told, rulebook.PASSING)


class CanEnd(YesOrNo[Round, Move]):
    """Say whether some move ends the round at once."""

    name = "can-end"

    def prompt(self, state: Round) -> str:
        return _("Can you end the round on this turn?")

    def judge(self, state: Round, answer: Answer[bool], names: Names) -> Verdict:
        for move in state.legal_moves():
            if (after := state.play(move)).is_over:
                told = sentences(_("There is a way."), suggest(state, move)[1], ending(after))
                return Verdict(answer.value, told, rulebook.ROUND_END)
        told = _("Whatever you do, a pile stays face up, not everyone has passed, and a quiet turn is left.")
        return Verdict(not answer.value, told, rulebook.ROUND_END)


class RowSize(Question[Round, Move, int]):
    """Say how many piles the row will have once everyone has laid a card."""

    name = "row-size"

    def prompt(self, state: Round) -> str:
        return _("How many piles will the complete row have?")

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        return number_choices(len(state.row) + state.to_lay, state.players, state.options.hand_size, low=1)

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        size = len(state.row) + state.to_lay
        told = sentences(
            ngettext("The row has {n} pile.", "The row has {n} piles.", len(state.row)),
            ngettext("{n} card is to come.", "{n} cards are to come.", state.to_lay),
            _("That makes {n} in all.", n=size),
        )
        return Verdict(answer.value == size, told, rulebook.ROW)


QUESTIONS = (HandScore, PickSum, CardsAfter, WhichPile, MayPass, CanEnd, RowSize, MatchWinner)
