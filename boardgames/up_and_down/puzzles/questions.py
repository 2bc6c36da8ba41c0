"""What a puzzle can ask about a whole table, with no move made."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from boardgames.core import N_, IllegalMove, Turn, _, ngettext, setting
from boardgames.core.messages import sentences
from boardgames.core.turns import take_turn
from boardgames.table import Answer, Html, Question, Scene, Verdict, felt, tag
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.last_round import MatchWinner
from boardgames.table.puzzles.question import A, Picking, YesOrNo, marked, number_choices
from boardgames.table.web.html import caption, classes, join, piece
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.board.commentary import ending, narrate
from boardgames.up_and_down.board.controls import suggest
from boardgames.up_and_down.puzzles.misreadings import NoReshuffle, OnlyMinusDiscards
from boardgames.up_and_down.puzzles.piece_questions import HandScore, PickSum
from boardgames.up_and_down.rules import Round, rulebook
from boardgames.up_and_down.rules.moves import check_neutralises, mixed_signs
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, show, show_all
from boardgames.up_and_down.rules.scoring import in_brackets

MIXTURES = (2, 3, 4)


class Foretelling(Question[Round, Move, A], ABC):
    """A question about turns to come, which the board plays once it is answered."""

    @abstractmethod
    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        """Those that settle the question. There may be none."""

    def outcome(self, state: Round) -> Round:
        turns = self.turns(state)
        return turns[-1].after if turns else state

    def draw(self, game: AnyPlayable, scene: Scene[Round, Move], answer: Answer[A] | None) -> Html:
        if answer and (turns := self.turns(scene.state)):
            scene = replace(scene, state=turns[-1].after, last=turns[-1])
        return super().draw(game, scene, answer)


def _follows(state: Round, pile: int) -> list[Turn[Round, Move]]:
    """The first way to follow the pile, if there is any."""
    moves = [move for move in state.legal_moves() if (move.kind, move.pile) == (FOLLOW, pile)]
    return [take_turn(state, move) for move in moves[:1]]


def _drawn(turn: Turn[Round, Move]) -> int:
    return turn.after.history[-1].drew


@dataclass(frozen=True)
class Following(Foretelling[int], ABC):
    pile: int = setting(1, N_("The pile to follow"), low=1, high=rulebook.MOST_PILES)

    def read(self, game: AnyPlayable, position: str) -> Round:
        """A pile that cannot be followed is refused, with the reason."""
        if not self.turns(state := self._reread(game, position)):
            state.play(Move(FOLLOW, self.pile - 1))
        return state

    def _reread(self, game: AnyPlayable, position: str) -> Round:
        return super().read(game, position)

    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        return _follows(state, self.pile - 1)


class CardsAfter(Following):
    """Count the hand after following a pile."""

    name = "cards-after"

    def prompt(self, state: Round) -> str:
        top = show(state.top(self.pile - 1))
        return _(
            "You follow the {top} on pile {pile}. How many cards do you hold then?", top=top, pile=self.pile
        )

    def _held(self, state: Round) -> int:
        return len(self.outcome(state).hands[state.to_move])

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        held, top = len(state.hands[state.to_move]), state.top(self.pile - 1)
        numbers = self._held(state), held, max(0, held + top)
        misread = self._held((NoReshuffle if top > 0 else OnlyMinusDiscards).parse(str(state)))
        return number_choices(*numbers, *{misread}.difference(numbers), low=0)

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        held = self._held(state)
        left = ngettext("That leaves you with {n} card.", "That leaves you with {n} cards.", held)
        told = sentences(*(narrate(state, turn.move, names) for turn in self.turns(state)), left)
        rule = rulebook.DRAW if state.top(self.pile - 1) > 0 else rulebook.DISCARD
        return Verdict(answer.value == held, told, rule)


class NextDraw(Following):
    """Say how many cards the next player can draw at most, once a pile has been followed."""

    name = "next-draw"

    def prompt(self, state: Round) -> str:
        told = N_("You follow the {top}. What is the most that the next player can draw?")
        return _(told, top=show(state.top(self.pile - 1)))

    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        own = super().turns(state)
        replies = (
            reply for turn in own for at in range(len(state.row)) for reply in _follows(turn.after, at)
        )
        return [*own, *sorted(filter(_drawn, replies), key=_drawn)[-1:]]

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        return number_choices(*range(max(VALUES) + 1))

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        if not (replies := self.turns(state)[1:]):
            return Verdict(answer.value == 0, _("The next player can draw nothing."), rulebook.DRAW)
        [reply] = replies
        stays = reply.move.pile == self.pile - 1 and _("The followed card stays face up.")
        told = sentences(stays, narrate(reply.before, reply.move, names))
        return Verdict(answer.value == _drawn(reply), told, rulebook.DRAW)


@dataclass(frozen=True)
class WhichCards(Picking[Round, Move]):
    """Pick every card that can help to neutralise a pile, or with `on_top` every one that can stay on it."""

    name = "which-cards"
    pile: int = setting(1, N_("The pile to neutralise"), low=1, high=rulebook.MOST_PILES)
    on_top: bool = False

    def prompt(self, state: Round) -> str:
        if self.on_top:
            told = N_("Tap every card that you could leave on top of the {top}, if any.")
        else:
            told = N_("Tap every card that can help to neutralise the {top}, if any.")
        return _(told, top=show(state.top(self.pile - 1)))

    def _prompt_on_paper(self, state: Round) -> str:
        told = N_("Which cards can help to neutralise the {top}, if any?")
        if self.on_top:
            told = N_("Which cards could you leave on top of the {top}, if any?")
        return _(told, top=show(state.top(self.pile - 1)))

    def pieces(self, state: Round) -> Mapping[str, str]:
        return {str(place): show(card) for place, card in enumerate(state.hands[state.to_move])}

    def _ways(self, state: Round) -> list[Move]:
        return [move for move in state.legal_moves() if (move.kind, move.pile) == (NEUTRALISE, self.pile - 1)]

    def _fitting(self, state: Round) -> list[Card]:
        used = {card for move in self._ways(state) if move.open or not self.on_top for card in move.cards}
        return [card for card in state.hands[state.to_move] if card in used]

    def draw(self, game: AnyPlayable, scene: Scene[Round, Move], answer: Answer[None] | None) -> Html:
        state, still = scene.state, replace(scene, active=False, picks=())
        hand, chosen, label = state.hands[state.to_move], list(map(int, scene.picks)), _("Your hand")
        if answer:
            fitting = self._fitting(state)
            chosen = [place for place, card in enumerate(hand) if card in fitting]
            label = _("Cards that will do: {cards}", cards=drawing.spaced(fitting))
        row = faces.side_by_side([drawing.pile(still, at, None) for at in range(len(state.row))], "ud-row")
        held = faces.hand(hand, verb="pick" if scene.active else "", chosen=chosen)
        board = felt(row, tag("div", held, caption(label), cls="ud-own"), cls="ud-felt")
        return join(tag("p", self.describe(game, scene), cls="bg-described"), board)

    def judge(self, state: Round, answer: Answer[None], names: Names) -> Verdict:
        top, hand, fitting = state.top(self.pile - 1), state.hands[state.to_move], self._fitting(state)
        picked = sorted(hand[int(pick)] for pick in answer.picks)
        if mixed := [card for card in picked if card * top > 0 and card not in fitting]:
            return Verdict(False, mixed_signs(top, mixed), rulebook.NO_MIXING)
        ways = in_brackets(move.cards for move in self._ways(state) if not move.open)
        told = (
            _("What neutralises the {top}: {ways}.", top=show(top), ways=ways) if ways else _out_of_reach(top)
        )
        if self.on_top and fitting and set(picked) <= set(fitting):
            told = sentences(told, _("The pile may then stay open."))
            return Verdict(picked == fitting, told, rulebook.OPEN_OR_CLOSE)
        return Verdict(picked == fitting, told, rulebook.NEUTRALISE)


class WhichPile(Question[Round, Move, int | None]):
    """Name a pile that can be neutralised, or say that there is none."""

    name = "which-pile"
    on_the_board = True

    def prompt(self, state: Round) -> str:
        return _("Tap a pile that you can neutralise, if any.")

    def _prompt_on_paper(self, state: Round) -> str:
        return _("Which pile can you neutralise, if any?")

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
    return Verdict(False, _out_of_reach(top), rulebook.NEUTRALISE)


def _out_of_reach(top: Card) -> str:
    return _(
        "The {top} needs exactly {total}, and your cards cannot make that.", top=show(top), total=show(-top)
    )


class MayPass(Foretelling[bool], YesOrNo[Round, Move]):
    """Say whether a pass is allowed."""

    name = "may-pass"

    def prompt(self, state: Round) -> str:
        return _("May you pass?")

    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        return [take_turn(state, move) for move in state.legal_moves() if move.kind == PASS]

    def judge(self, state: Round, answer: Answer[bool], names: Names) -> Verdict:
        try:
            state.play(PASS)
        except IllegalMove as error:
            return Verdict(not answer.value, str(error), error.clause)
        told = _("You can neither follow nor neutralise, so you must pass.")
        return Verdict(answer.value, told, rulebook.PASSING)


class CanEnd(Foretelling[bool], YesOrNo[Round, Move]):
    """Say whether some move ends the round at once."""

    name = "can-end"

    def prompt(self, state: Round) -> str:
        return _("Can you end the round on this turn?")

    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        turns = (take_turn(state, move) for move in state.legal_moves())
        return list(islice((turn for turn in turns if turn.after.is_over), 1))

    def judge(self, state: Round, answer: Answer[bool], names: Names) -> Verdict:
        for _before, move, after in self.turns(state):
            told = sentences(_("There is a way."), suggest(state, move)[1], ending(after))
            return Verdict(answer.value, told, rulebook.ROUND_END)
        told = _("Whatever you do, a pile stays face up, not everyone has passed, and a quiet turn is left.")
        return Verdict(not answer.value, told, rulebook.ROUND_END)


class RowSize(Foretelling[int]):
    """Say how many piles the row will have once everyone has laid a card."""

    name = "row-size"

    def prompt(self, state: Round) -> str:
        return _("How many piles will the complete row have?")

    def turns(self, state: Round) -> Sequence[Turn[Round, Move]]:
        if not state.to_lay:
            return []
        turn = take_turn(state, state.legal_moves()[0])
        return [turn, *self.turns(turn.after)]

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        mistakes = state.players, state.options.hand_size, len(state.row) + 1
        return number_choices(len(self.outcome(state).row), *mistakes, low=1)

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        size = len(self.outcome(state).row)
        told = sentences(
            ngettext("The row has {n} pile.", "The row has {n} piles.", len(state.row)),
            ngettext("{n} card is to come.", "{n} cards are to come.", size - len(state.row)),
            _("That makes {n} in all.", n=size),
        )
        return Verdict(answer.value == size, told, rulebook.ROW)


QUESTIONS = (
    HandScore,
    PickSum,
    CardsAfter,
    NextDraw,
    WhichPile,
    WhichCards,
    MayPass,
    CanEnd,
    RowSize,
    MatchWinner,
)
