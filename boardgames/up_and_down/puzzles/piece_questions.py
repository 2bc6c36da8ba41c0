"""What a puzzle can ask about a hand, with no move made."""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.core import _, ngettext
from boardgames.core.messages import sentences
from boardgames.core.settings import own_options
from boardgames.table import Answer, Html, Question, Scene, Verdict, felt, tag
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.question import A, Picking, number_choices
from boardgames.table.web.html import Content, caption
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.board.commentary import scoring
from boardgames.up_and_down.rules import STANDARD, Move, Options, Round, rulebook
from boardgames.up_and_down.rules.pieces import Cards, parse_hand, show, show_all, write
from boardgames.up_and_down.rules.scoring import perfect_groups, why_not_perfect


@dataclass(frozen=True)
class Hand:
    """A position that is one hand and nothing else."""

    cards: Cards
    options: Options = STANDARD
    rules: type[Round] = Round

    @property
    def round(self) -> Round:
        """One that has ended with this hand."""
        return self.rules([self.cards, ()], [None], options=self.options)

    def __str__(self) -> str:
        return write(self.cards)


class HandQuestion(Question[Hand, Move, A], ABC):
    def read(self, game: AnyPlayable, position: str) -> Hand:
        return Hand(parse_hand(position), own_options(Options, game.options), game.state)

    def draw(self, game: AnyPlayable, scene: Scene[Hand, Move], answer: Answer[A] | None) -> Html:
        verb = "pick" if scene.active and self.pieces(scene.state) else ""
        cards = faces.hand(scene.state.cards, verb=verb, chosen=[int(pick) for pick in scene.picks])
        return felt(
            tag("div", cards, caption(self._label(scene, answer is not None)), cls="ud-own"),
            cls="ud-felt is-alone",
        )

    def _label(self, scene: Scene[Hand, Move], answered: bool) -> Content:
        return _("Your hand")

    def describe(self, game: AnyPlayable, scene: Scene[Hand, Move]) -> str:
        return _("Your hand: {cards}.", cards=drawing.spaced(scene.state.cards))


class HandScore(HandQuestion[int]):
    """Give the score of a hand."""

    name = "hand-score"

    def prompt(self, state: Hand) -> str:
        return _("What does this hand score?")

    def _label(self, scene: Scene[Hand, Move], answered: bool) -> Content:
        worth = answered and ngettext("{n} point", "{n} points", scene.state.round.scores[0])
        return [_("Your hand"), worth and [" · ", tag("b", worth)]]

    def choices(self, state: Hand, names: Names) -> dict[int, str]:
        cards = state.cards
        tempting = 0 if sum(cards) else state.options.bonus
        return number_choices(state.round.scores[0], sum(cards), -sum(cards), sum(map(abs, cards)), tempting)

    def judge(self, state: Hand, answer: Answer[int], names: Names) -> Verdict:
        cards, score = state.cards, state.round.scores[0]
        told = scoring(names[0], tuple(sorted(cards)), score)
        if answer.value == score:
            return Verdict(True, told)
        if answer.value == state.options.bonus and not sum(cards):
            return Verdict(False, sentences(why_not_perfect(cards), _("You score 0.")), rulebook.PERFECT_HAND)
        return Verdict(False, told, rulebook.PERFECT_HAND if perfect_groups(cards) else rulebook.SUM)


@dataclass(frozen=True)
class PickSum(HandQuestion[None], Picking[Hand, Move]):
    """Pick cards that add up to a total."""

    name = "pick-sum"
    total: int = 0

    def prompt(self, state: Hand) -> str:
        return _("Tap cards that add up to {total}.", total=show(self.total))

    def _prompt_on_paper(self, state: Hand) -> str:
        return _("Which cards add up to {total}?", total=show(self.total))

    def pieces(self, state: Hand) -> Mapping[str, str]:
        return {str(index): show(card) for index, card in enumerate(state.cards)}

    def _label(self, scene: Scene[Hand, Move], answered: bool) -> Content:
        return faces.picked_total([scene.state.cards[int(pick)] for pick in scene.picks])

    def judge(self, state: Hand, answer: Answer[None], names: Names) -> Verdict:
        if not (cards := [state.cards[int(pick)] for pick in answer.picks]):
            return Verdict(False, _("You picked no cards."), rulebook.SUM)
        told = _("You picked {cards}: the sum is {total}.", cards=show_all(cards), total=show(sum(cards)))
        return Verdict(sum(cards) == self.total, told, rulebook.SUM)
