"""What a puzzle can ask about a round or a match, with no move made."""

from abc import ABC
from dataclasses import dataclass
from typing import Any

from boardgames.auf_und_ab.board import drawing
from boardgames.auf_und_ab.board.commentary import narrate, working
from boardgames.auf_und_ab.puzzles.goals import switch_account
from boardgames.auf_und_ab.puzzles.piece_questions import CardValue, PickValue
from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import PASS
from boardgames.auf_und_ab.rules.pieces import DECK, DOWN, UP, lowest_double
from boardgames.auf_und_ab.rules.round import Round
from boardgames.core import IllegalMove, NotationError, setting
from boardgames.core.state import check_seat, evolve
from boardgames.core.text import says
from boardgames.table import Game, Html, Scene, Verdict, stage
from boardgames.table.board import Names
from boardgames.table.puzzles.last_round import MatchWinner
from boardgames.table.puzzles.question import Answer, Asking, Question, number_choices


@dataclass(frozen=True)
class TableQuestion(Question, ABC):
    """The reader has seat 0, whoever is to move. The board gives the answer away only afterwards."""

    def fault(self, state: Any) -> str:
        """What the question needs and this position lacks, if anything."""
        return "" if isinstance(state, Round) and state.trick and not state.is_over else "a trick in play"

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Asking:
        task = super().start(game, position, untaught)
        if fault := self.fault(task.scene.state):
            raise NotationError(f"The question {self.name} needs {fault}.")
        return task

    def reader(self, state: Any) -> int:
        return 0

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        return stage.draw(game, evolve(scene, active=False, previews=answer is not None))


@dataclass(frozen=True)
class RoundScore(TableQuestion):
    """Give one seat's score for a finished round."""

    name = "round-score"
    seat: int = setting(0, "Whose score", low=0)

    def fault(self, state: Any) -> str:
        check_seat(self.seat, state.players)
        return "" if isinstance(state, Round) and state.is_over else "a finished round"

    def prompt(self, state: Round) -> str:
        return f"How many points for {drawing.SEATS[self.seat] if self.seat else 'you'}?"

    def choices(self, state: Round, names: Names) -> list[str]:
        return number_choices(max(state.scores), 0, len(state.hands[self.seat]), *_pips(state), low=0)

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        told = working(state, names)[-1]
        if (given := int(answer.choice)) == state.scores[self.seat]:
            return Verdict(True, told)
        if state.hands[self.seat]:
            return Verdict(False, f"Only the player who goes out scores. {told}")
        return Verdict(False, "You added up the numbers on the cards. " * (given in _pips(state)) + told)


def _pips(state: Round) -> tuple[int, int, int]:
    """What the cards left would score by their red numbers, their blue numbers, and both."""
    red, blue = (sum(card[end] for hand in state.hands for card in hand) for end in (0, 1))
    return red, blue, red + blue


@dataclass(frozen=True)
class MayBeat(TableQuestion):
    """Say whether the reader is allowed to beat the last play now."""

    name = "may-beat"

    def prompt(self, state: Round) -> str:
        return f"May you beat {state.to_beat} now?"

    def choices(self, state: Round, names: Names) -> list[str]:
        return ["Yes", "No"]

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        try:
            state.check_turn(0)
        except IllegalMove as refusal:
            return Verdict(answer.choice == "No", str(refusal), refusal.rule)
        first = state.legal_moves()[0]
        answer_held = "Nothing in your hand" if first == PASS else f"Your {first}"
        told = f"{answer_held} beats {state.to_beat}"
        told = f"It is your turn, and this trick goes {state.direction.title()}. {told}."
        if state.next_direction != state.direction:
            told += " A switch card does not change the direction at once, only for the next trick."
        return Verdict((answer.choice == "No") == (first == PASS), told)


@dataclass(frozen=True)
class NextTurn(TableQuestion):
    """Say whose turn follows the reader's `move`: a pass or one card."""

    name = "next-turn"
    move: str = "pass"

    def fault(self, state: Any) -> str:
        return super().fault(state) or "the reader to move" * (state.to_move != 0)

    def prompt(self, state: Round) -> str:
        return f"You {'pass' if self.move == 'pass' else f'play {self.move}'}. Whose turn is it then?"

    def choices(self, state: Round, names: Names) -> Names:
        return names

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        after = state.play(self.move)
        told = f"{narrate(state, self.move, names)} {says(names[after.to_move], 'be')} next."
        if names.index(answer.choice) in after.passed:
            told += " Nobody comes back into a trick after a pass."
        return Verdict(answer.choice == names[after.to_move], told)


@dataclass(frozen=True)
class NextDirection(TableQuestion):
    """Say which way the next trick goes."""

    name = "next-direction"

    def prompt(self, state: Round) -> str:
        return "Nobody adds to this trick. Which way does the next one go?"

    def choices(self, state: Round, names: Names) -> list[str]:
        return [UP.title(), DOWN.title()]

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        return Verdict(answer.choice.lower() == state.next_direction, switch_account(state), rulebook.SWITCH)


@dataclass(frozen=True)
class FirstLead(TableQuestion):
    """Say who leads the first trick."""

    name = "first-lead"

    def fault(self, state: Any) -> str:
        return "" if isinstance(state, Round) and state.opening else "a round at its opening"

    def prompt(self, state: Round) -> str:
        return "Who leads the first trick?"

    def choices(self, state: Round, names: Names) -> Names:
        return names

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        first, double = names[state.to_move], lowest_double(state.cards)
        told = f"{says(first, 'hold')} {double}, the lowest double that was dealt."
        if double != DECK[0]:
            told = f"Nobody holds {DECK[0]}. {told}"
        return Verdict(answer.choice == first, told)


QUESTIONS = (RoundScore, CardValue, PickValue, MayBeat, NextTurn, NextDirection, FirstLead, MatchWinner)
