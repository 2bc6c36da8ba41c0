"""What a puzzle can ask about a round or a match, with no move made."""

from abc import ABC
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from boardgames.auf_und_ab.board import drawing, faces
from boardgames.auf_und_ab.board.commentary import narrate, working
from boardgames.auf_und_ab.puzzles.goals import switch_account
from boardgames.auf_und_ab.puzzles.piece_questions import CardValue, PickValue
from boardgames.auf_und_ab.rules import Round, rulebook
from boardgames.auf_und_ab.rules.notation import PASS, Move, as_move
from boardgames.auf_und_ab.rules.pieces import DECK, DOWN, UP, is_double, lowest_double, title, value
from boardgames.core import N_, IllegalMove, NotationError, Rule, _, setting
from boardgames.core.messages import sentences
from boardgames.core.state import check_seat, evolve
from boardgames.table import Answer, Html, Question, Scene, Verdict, about, tag
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import SEATS, Names
from boardgames.table.puzzles.last_round import MatchWinner
from boardgames.table.puzzles.question import A, WhichSeat, YesOrNo, marked, number_choices
from boardgames.table.web.html import caption, classes, join, piece


class TableQuestion(Question[Round, Move, A], ABC):
    """The reader has seat 0, whoever is to move. The board gives the answer away only afterwards."""

    def read(self, game: AnyPlayable, position: str) -> Round:
        state: Round = game.parse_round(position)
        if fault := self.fault(state):
            raise NotationError(_(fault, question=self.name))
        return state

    def fault(self, state: Round) -> str:
        """What the question needs and this position lacks, if anything."""
        if state.trick and not state.is_over:
            return ""
        return N_("The question {question} needs a trick in play.")

    def reader(self, state: Round) -> int:
        return 0

    def draw(self, game: AnyPlayable, scene: Scene[Round, Move], answer: Answer[A] | None) -> Html:
        lifted = tuple(map(str, self._play(scene.state).cards)) if answer else ()
        shown = replace(scene, active=False, previews=answer is not None, picks=lifted)
        described = tag("p", drawing.describe(shown), cls="bg-described")
        return join(described, self._table(shown, self._choices(scene, answer)))

    def _play(self, state: Round) -> Move:
        """The reader's play that proves the answer. Its cards are lifted afterwards."""
        return PASS

    def _table(self, scene: Scene[Round, Move], choices: Sequence[Html]) -> Html:
        return drawing.table(scene)

    def _choices(self, scene: Scene[Round, Move], answer: Answer[A] | None) -> list[Html]:
        """Each choice's label. The place in which it is put becomes its button."""
        drawn = []
        for index, (choice, label) in enumerate(self.choices(scene.state, scene.names).items()):
            if answer and answer.value == choice:
                right = self.judge(scene.state, answer, scene.names).won
                drawn.append(
                    tag("span", marked(label, right), cls=classes("aa-tag", given=True, wrong=not right))
                )
            else:
                tap = scene.active and piece(None, f"answer {index}", label, cls="aa-tap")
                drawn.append(join(tag("span", label, cls="aa-tag"), tap))
        return drawn


class SeatQuestion(TableQuestion[int], WhichSeat[Round, Move], ABC):
    """A question that is answered by a tap on a player."""

    on_the_board = True

    def _table(self, scene: Scene[Round, Move], choices: Sequence[Html]) -> Html:
        return drawing.table(scene, tags=choices)


@dataclass(frozen=True)
class RoundScore(TableQuestion[int]):
    """Give one seat's score for a finished round."""

    name = "round-score"
    seat: int = setting(0, N_("Whose score"), low=0)

    def fault(self, state: Round) -> str:
        check_seat(self.seat, state.players)
        return "" if state.is_over else N_("The question {question} needs a finished round.")

    def prompt(self, state: Round) -> str:
        if self.seat:
            return _("How many points for {name}?", name=_(SEATS[self.seat]))
        return _("How many points for you?")

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        return number_choices(max(state.scores), 0, len(state.hands[self.seat]), *_pips(state), low=0)

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        told = working(state, names)[-1]
        right = answer.value == state.scores[self.seat]
        why = not right and bool(state.hands[self.seat]) and _("Only the player who goes out scores.")
        return Verdict(right, sentences(why, told), rulebook.GOING_OUT)


def _pips(state: Round) -> tuple[int, int, int]:
    """What the cards left would score by their red numbers, their blue numbers, and both."""
    red, blue = (sum(card[end] for hand in state.hands for card in hand) for end in (0, 1))
    return red, blue, red + blue


def _beating(state: Round, move: Move) -> str:
    if move == PASS:
        return _("Nothing in your hand beats {last}.", last=state.to_beat)
    return _("Your {move} beats {last}.", move=move, last=state.to_beat)


def _rule_of_beating(state: Round) -> Rule:
    if state.next_direction != state.direction:
        return rulebook.SWITCH
    return rulebook.BEAT if state.direction == UP else rulebook.DOWN


def _readers_turn_fault(state: Round) -> str:
    return N_("The question {question} needs the reader to move.") if state.to_move or state.is_over else ""


class MostCards(TableQuestion[int]):
    """Say how many cards the reader can get rid of with one play."""

    name = "most-cards"

    def fault(self, state: Round) -> str:
        return _readers_turn_fault(state)

    def prompt(self, state: Round) -> str:
        return _("How many cards can leave your hand this turn, at most?")

    def _play(self, state: Round) -> Move:
        return max(state.legal_moves(), key=lambda move: len(move.cards))

    def choices(self, state: Round, names: Names) -> dict[int, str]:
        top = min(len(state.hands[0]), max(5, len(self._play(state).cards) + 1))
        return {number: str(number) for number in range(top + 1)[-6:]}

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        move, way = self._play(state), state.direction
        won = answer.value == len(move.cards)
        if not (last := state.to_beat):
            return Verdict(
                won,
                _("A set has only one value, so {move} is the most that can go.", move=move),
                rulebook.LEAD,
            )
        needed = N_("You need a set of size {n}, with a red number above {value}.")
        if way == DOWN:
            needed = N_("You need a set of size {n}, with a blue number below {value}.")
        why = _(needed, n=last.size, value=value(last.cards[0], way))
        for card in move.twice:
            why = _("{card} counts as two in the trick, but is only one card out of your hand.", card=card)
        rule = rulebook.DOUBLES if any(map(is_double, move.cards)) else _rule_of_beating(state)
        return Verdict(
            won,
            sentences(_beating(state, move), why),
            rulebook.SAME_SIZE if answer.value > last.size else rule,
        )


class MayBeat(TableQuestion[bool], YesOrNo[Round, Move]):
    """Say whether the reader is allowed to beat the last play now."""

    name = "may-beat"

    def prompt(self, state: Round) -> str:
        return _("May you beat {last} now?", last=state.to_beat)

    def _play(self, state: Round) -> Move:
        with suppress(IllegalMove):
            state.check_turn(0)
            return evolve(state, to_move=0).legal_moves()[0]
        return PASS

    def judge(self, state: Round, answer: Answer[bool], names: Names) -> Verdict:
        try:
            state.check_turn(0)
        except IllegalMove as refusal:
            return Verdict(not answer.value, str(refusal), refusal.clause)
        move, going = (
            self._play(state),
            _("It is your turn, and this trick goes {way}.", way=title(state.direction)),
        )
        rule = _rule_of_beating(state)
        right = answer.value == (move != PASS)
        later = (right and rule == rulebook.SWITCH) and _(
            "A switch card does not change the direction at once, only for the next trick."
        )
        return Verdict(right, sentences(going, _beating(state, move), later), rule)


@dataclass(frozen=True)
class NextTurn(SeatQuestion):
    """Say whose turn follows the reader's `move`: a pass or one card."""

    name = "next-turn"
    move: str = "pass"

    def fault(self, state: Round) -> str:
        return super().fault(state) or _readers_turn_fault(state)

    def _asking(self, question: str) -> str:
        told = _("You pass.") if as_move(self.move) == PASS else _("You play {move}.", move=self.move)
        return sentences(told, question)

    def prompt(self, state: Round) -> str:
        return self._asking(_("Tap the player who moves next."))

    def _prompt_on_paper(self, state: Round) -> str:
        return self._asking(_("Who moves next?"))

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        after = state.play(self.move)
        told = sentences(
            narrate(state, self.move, names),
            about(names[after.to_move], N_("You are next."), N_("{name} is next.")),
            answer.value in after.passed and _("Nobody comes back into a trick after a pass."),
        )
        passing = after.passed or not after.trick
        return Verdict(answer.value == after.to_move, told, rulebook.PASS if passing else rulebook.CLOCKWISE)


class NextDirection(TableQuestion[str]):
    """Say which way the next trick goes."""

    name = "next-direction"
    on_the_board = True

    def prompt(self, state: Round) -> str:
        return _("Nobody adds to this trick. Which way does the next one go?")

    def choices(self, state: Round, names: Names) -> dict[str, str]:
        return {UP: title(UP), DOWN: title(DOWN)}

    def _table(self, scene: Scene[Round, Move], choices: Sequence[Html]) -> Html:
        ways = zip(self.choices(scene.state, scene.names), choices, strict=True)
        signs = (tag("div", faces.plate(way), choice) for way, choice in ways)
        return drawing.table(scene, choices=tag("div", caption(_("Next trick:")), signs, cls="aa-ways"))

    def judge(self, state: Round, answer: Answer[str], names: Names) -> Verdict:
        return Verdict(answer.value == state.next_direction, switch_account(state), rulebook.SWITCH)


class FirstLead(SeatQuestion):
    """Say who leads the first trick."""

    name = "first-lead"

    def read(self, game: AnyPlayable, position: str) -> Round:
        state = super().read(game, position)
        return evolve(state, to_move=state.opener(state.hands))

    def fault(self, state: Round) -> str:
        return "" if state.opening else N_("The question {question} needs a round at its opening.")

    def prompt(self, state: Round) -> str:
        return _("Tap the player who leads the first trick.")

    def _prompt_on_paper(self, state: Round) -> str:
        return _("Who leads the first trick?")

    def judge(self, state: Round, answer: Answer[int], names: Names) -> Verdict:
        you = N_("You hold {card}, the lowest double that was dealt.")
        other = N_("{name} holds {card}, the lowest double that was dealt.")
        told = about(names[state.to_move], you, other, card=lowest_double(state.cards))
        undealt = DECK[0] not in state.cards and _("Nobody holds {card}.", card=DECK[0])
        return Verdict(answer.value == state.to_move, sentences(undealt, told), rulebook.OPENER)


QUESTIONS = (
    RoundScore,
    CardValue,
    PickValue,
    MostCards,
    MayBeat,
    NextTurn,
    NextDirection,
    FirstLead,
    MatchWinner,
)
