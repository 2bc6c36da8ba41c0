"""Tasks that are done by answering: give a score, pick cards, stack buttons."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from boardgames.core import NotationError, pick
from boardgames.core.messages import ENGLISH, _, listing, points, quote, sentences, speaking
from boardgames.core.state import M
from boardgames.core.text import clean, phrase
from boardgames.table.base import Note
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import P, Picks, Scene, toggled
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.explaining import misread_answer
from boardgames.table.puzzles.task import Goal, Step, Task, Verdict
from boardgames.table.web.actions import index_of, split_action, unknown
from boardgames.table.web.html import Content, Html, button, classes, row, tag
from boardgames.table.web.screen import Belief

A = TypeVar("A")  # What an answer button stands for: a number, a seat, a tower.

_CHOICE = "bg-button bg-choice"


class Answer(NamedTuple, Generic[A]):
    """A reader's answer to a `Question`.

    :ivar picks: The ids of the pieces that were picked, in order.
    :ivar value: The value of the choice that was pressed.
    """

    picks: Picks
    value: A


class Question(Goal, Generic[P, M, A]):
    """A goal that is reached by one answer. A subclass has a `name`, a `prompt`, `choices` and a `judge`.

    By default the board is drawn without buttons, above the choices. A question that has `pieces` to pick
    draws them itself, each with the action `pick <id>`. If it sets `on_the_board` to True it draws the
    choices as well, each with the action `answer <index>`. With a setting it needs `@dataclass(frozen=True)`.
    """

    on_the_board: ClassVar[bool] = False

    def read(self, game: AnyPlayable, position: str) -> P:
        """The position as a value whose `str` can be read again."""
        state: P = game.parse(position)
        return state

    def _reread(self, game: AnyPlayable, position: str) -> P:
        """A position that has been read already, as somebody sees it who goes by that game's rules."""
        return self.read(game, position)

    def reader(self, state: P) -> int:
        """The reader's seat."""
        return getattr(state, "to_move", 0)

    @abstractmethod
    def prompt(self, state: P) -> str:
        """The question."""

    def _prompt_on_paper(self, state: P) -> str:
        return self.prompt(state)

    @abstractmethod
    def choices(self, state: P, names: Names) -> Mapping[A, str]:
        """The value of each answer button, with its label."""

    def pieces(self, state: P) -> Mapping[str, str]:
        """The ids of the pieces that can be picked, each with the one word that names it."""
        return {}

    def pickings(self, state: P) -> Iterable[Picks]:
        """Every way to pick pieces. Override it if their order matters, or their number is fixed."""
        ids = list(self.pieces(state))
        return (picks for size in range(len(ids) + 1) for picks in combinations(ids, size))

    @abstractmethod
    def judge(self, state: P, answer: Answer[A], names: Names) -> Verdict:
        """Whether the answer is right, with the working."""

    def draw(self, game: AnyPlayable, scene: Scene[P, M], answer: Answer[A] | None) -> Html:
        """The picture. Once there is an answer, it should show what really happens."""
        return scenes.draw(game, replace(scene, active=False, picks=()))

    def describe(self, game: AnyPlayable, scene: Scene[P, M]) -> str:
        """The picture as plain text."""
        return scenes.describe(game, replace(scene, active=False, picks=()))

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> "Asking[P, M, A]":
        state = self.read(game, position)
        seat, players = self.reader(state), getattr(state, "players", game.players[0])
        scene: Scene[P, M] = Scene(state, seat, game.names(players, seat), untaught=untaught, previews=False)
        return Asking(game, self, scene)


class Picking(Question[P, M, None], ABC):
    """A question that is answered by the pieces alone."""

    def choices(self, state: P, names: Names) -> Mapping[None, str]:
        return {None: _("Check")}


class YesOrNo(Question[P, M, bool], ABC):
    def choices(self, state: P, names: Names) -> Mapping[bool, str]:
        return {True: _("Yes"), False: _("No")}


class WhichSeat(Question[P, M, int], ABC):
    def choices(self, state: P, names: Names) -> Mapping[int, str]:
        return dict(enumerate(names))


def number_choices(right: int, *mistakes: int, size: int = 5, low: int | None = None) -> dict[int, str]:
    """The right number among the usual mistakes and near misses, in no telling place."""
    numbers, rng = {right, *mistakes}, Random(str((right, mistakes)))
    while len(numbers) < size:
        near = pick(sorted(numbers), rng) + pick((-2, -1, 1, 2), rng)
        if low is None or near >= low:
            numbers.add(near)
    return {number: points(number) for number in sorted(numbers)}


def marked(label: str, right: bool) -> Content:
    """The label of the choice that was given, marked for the eye and for the ear."""
    return [
        tag("span", "✓\N{NO-BREAK SPACE}" if right else "✗\N{NO-BREAK SPACE}", aria_hidden="true"),
        tag("span", _("Right answer:") if right else _("Wrong answer:"), " ", cls="bg-described"),
        label,
    ]


@dataclass(frozen=True)
class Asking(Task, Generic[P, M, A]):
    game: AnyPlayable
    question: Question[P, M, A]
    scene: Scene[P, M]
    answer: Answer[A] | None = None
    note: Note = Note()
    verdict: Verdict | None = None
    offered: Mapping[A, str] | None = field(default=None, compare=False)  # If other rules gave the choices.

    @property
    def position(self) -> str:
        return str(self.scene.state)

    @property
    def choices(self) -> Mapping[A, str]:
        return self.offered or self.question.choices(self.scene.state, self.scene.names)

    @property
    def pieces(self) -> Mapping[str, str]:
        return self.question.pieces(self.scene.state)

    def prompt(self) -> str:
        return self.question.prompt(self.scene.state)

    def prompt_on_paper(self) -> str:
        return self.question._prompt_on_paper(self.scene.state)

    def act(self, action: str) -> Self:
        verb, argument = split_action(action)
        if self.answer is None and verb == "pick" and argument in self.pieces:
            return replace(self, scene=replace(self.scene, picks=toggled(self.scene.picks, argument)))
        if self.answer is None and verb == "answer":
            answer = Answer(self.scene.picks, list(self.choices)[index_of(argument, len(self.choices))])
            return replace(self, answer=answer, verdict=self._judge(answer))
        raise unknown(action)

    def _judge(self, answer: Answer[A]) -> Verdict:
        return self.question.judge(self.scene.state, answer, self.scene.names)

    def draw(self, active: bool) -> Html:
        scene = replace(self.scene, active=active and self.answer is None)
        return self.question.draw(self.game, scene, self.answer)

    def controls(self, active: bool) -> Content:
        active = active and self.answer is None
        if self.question.on_the_board or not (active or self.answer or len(self.choices) > 1):
            return None
        return row(
            button(label, f"answer {index}", cls=_CHOICE) if active else self._still(value, label)
            for index, (value, label) in enumerate(self.choices.items())
        )

    def _still(self, value: A, label: str) -> Html:
        """A choice that cannot be pressed."""
        if not (self.answer and self.verdict and self.answer.value == value):
            return tag("span", label, cls=classes(_CHOICE, still=True))
        right = self.verdict.won
        return tag(
            "span", marked(label, right), cls=classes(_CHOICE, given=True, still=True, wrong=not right)
        )

    def text(self) -> str:
        return self.question.describe(self.game, self.scene)

    def _answers(self) -> Iterable[Answer[A]]:
        pickings, choices = self.question.pickings(self.scene.state), self.choices
        return (Answer(picks, value) for picks in pickings for value in choices)

    def _step(self, answer: Answer[A]) -> Step:
        label, picked = self.choices[answer.value], [self.pieces[piece] for piece in answer.picks]
        actions = (*(f"pick {id}" for id in answer.picks), f"answer {list(self.choices).index(answer.value)}")
        if not picked and len(self.choices) == 1:
            tell = _("Pick nothing, and press “{label}”.", label=label)
            return Step(actions, str(answer), tell=tell, on_paper=_("Pick nothing."))
        if not picked:
            return Step(actions, str(answer), tell=_("The answer is “{label}”.", label=label))
        tell = _("Pick {pieces}, then press “{label}”.", pieces=listing(picked), label=label)
        said = len(self.choices) > 1 and _("The answer is “{label}”.", label=label)
        on_paper = sentences(_("Pick {pieces}.", pieces=listing(picked)), said)
        return Step(actions, str(answer), _("Start with {piece}.", piece=picked[0]), tell, on_paper)

    def steps(self) -> list[Step]:
        return [self._step(answer) for answer in self._answers()]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        for answer in (*map(self._read, prefer), *self._answers()):
            if self._judge(answer).won:
                return self._step(answer)
        return None

    def under(self, game: AnyPlayable) -> Self:
        scene = replace(self.scene, state=self.question._reread(game, self.position))
        task = replace(self, game=game, scene=scene, offered=self.choices)
        return replace(task, verdict=task._judge(self.answer)) if self.answer else task

    def misread(self, refused: str = "") -> Belief | None:
        return misread_answer(self.game, self, self.scene.state, self.scene.untaught)

    def _read(self, text: str) -> Answer[A]:
        """An author's answer: a choice, the names of pieces, or `names: choice`.

        Notebooks are written in English, so here its labels become values, whatever the reader speaks.
        """
        with speaking(ENGLISH):
            names = self.game.names(len(self.scene.names), self.scene.seat)
            choices, pieces = self.question.choices(self.scene.state, names), self.pieces
        values, known = {phrase(label): value for value, label in choices.items()}, listing(choices.values())
        if phrase(text) in values:
            return Answer((), values[phrase(text)])
        words, choice = map(phrase, clean(text).partition(":")[::2])
        picks: list[str] = []
        for word in words.split():
            free = [id for id, name in pieces.items() if phrase(name) == word and id not in picks]
            if not free:
                told = _("{word} is neither a piece here nor one of {known}.", word=quote(word), known=known)
                raise NotationError(told)
            picks.append(free[0])
        if choice and choice not in values:
            raise NotationError(_("{word} is not one of {known}.", word=quote(choice), known=known))
        return Answer(tuple(picks), values[choice] if choice else next(iter(choices)))

    def spell(self, answer: str) -> tuple[str, ...]:
        return self._step(self._read(answer)).actions
