"""Tasks that are done by answering: give a score, pick cards, stack buttons."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from boardgames.core import NotationError, pick
from boardgames.core.state import evolve
from boardgames.core.text import clean, listing, points, quote
from boardgames.table import stage
from boardgames.table.base import Note, index_of, unknown
from boardgames.table.board import Names, Picks, Scene, toggled
from boardgames.table.game import Game
from boardgames.table.puzzles.task import Goal, Step, Task, Verdict
from boardgames.table.web.html import Html, button, classes, join, row, tag


class Answer(NamedTuple):
    """The pieces picked, in order, and the choice that was pressed."""

    picks: Picks
    choice: str


@dataclass(frozen=True)
class Question(Goal):
    """A goal that is reached by one answer. The engine judges it, so every right answer is accepted.

    By default the board is drawn without buttons above the choices. A question with `pieces` draws them
    itself, each with the action `pick <id>`.
    """

    check: ClassVar[str] = "Check"

    def read(self, game: Game, position: str) -> Any:
        """The position as a value whose `str` can be read again."""
        return game.parse(position)

    def reader(self, state: Any) -> int:
        """The reader's seat."""
        return getattr(state, "to_move", 0)

    @abstractmethod
    def prompt(self, state: Any) -> str:
        """The question."""

    def choices(self, state: Any, names: Names) -> Sequence[str]:
        """The labels of the answer buttons."""
        return [self.check]

    def pieces(self, state: Any) -> Mapping[str, str]:
        """The ids of the pieces that can be picked, each with the one word that names it."""
        return {}

    def pickings(self, state: Any) -> Iterable[Picks]:
        """Every way to pick pieces. Override it if their order matters, or their number is fixed."""
        ids = list(self.pieces(state))
        return (picks for size in range(len(ids) + 1) for picks in combinations(ids, size))

    @abstractmethod
    def judge(self, state: Any, answer: Answer, names: Names) -> Verdict:
        """Whether the answer is right, with the working."""

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        """The picture. Once there is an answer, it should show what really happens."""
        return stage.draw(game, evolve(scene, active=False, picks=()))

    def describe(self, game: Game, scene: Scene) -> str:
        """The picture as plain text."""
        return stage.describe(game, evolve(scene, active=False, picks=()))

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> "Asking":
        state = self.read(game, position)
        seat, players = self.reader(state), getattr(state, "players", game.players[0])
        scene = Scene(state, seat, game.names(players, seat), untaught=untaught, previews=False)
        return Asking(game, self, scene)


def number_choices(right: int, *mistakes: int, size: int = 5, low: int | None = None) -> list[str]:
    """The right number among the usual mistakes and near misses, in no telling place."""
    numbers, rng = {right, *mistakes}, Random(str((right, mistakes)))
    while len(numbers) < size:
        near = pick(sorted(numbers), rng) + pick((-2, -1, 1, 2), rng)
        if low is None or near >= low:
            numbers.add(near)
    return [points(number) for number in sorted(numbers)]


@dataclass(frozen=True)
class Asking(Task):
    game: Game
    question: Question
    scene: Scene
    answer: Answer | None = None
    note: Note = Note()
    verdict: Verdict | None = None

    @property
    def position(self) -> str:
        return str(self.scene.state)

    @property
    def choices(self) -> Sequence[str]:
        return self.question.choices(self.scene.state, self.scene.names)

    @property
    def pieces(self) -> Mapping[str, str]:
        return self.question.pieces(self.scene.state)

    def prompt(self) -> str:
        return self.question.prompt(self.scene.state)

    def act(self, action: str) -> Self:
        verb, _, argument = action.partition(" ")
        if self.answer is None and verb == "pick" and argument in self.pieces:
            return evolve(self, scene=evolve(self.scene, picks=toggled(self.scene.picks, argument)))
        if self.answer is None and verb == "answer":
            answer = Answer(self.scene.picks, self.choices[index_of(argument, len(self.choices))])
            return evolve(self, answer=answer, verdict=self._judge(answer))
        raise unknown(action)

    def _judge(self, answer: Answer) -> Verdict:
        return self.question.judge(self.scene.state, answer, self.scene.names)

    def draw(self, active: bool) -> Html:
        active = active and self.answer is None
        given = self.answer and self.answer.choice
        choices = [
            button(choice, f"answer {index}", cls="bg-button bg-choice")
            if active
            else tag("span", choice, cls=classes("bg-button bg-choice", given=choice == given, still=True))
            for index, choice in enumerate(self.choices)
        ]
        return join(
            self.question.draw(self.game, evolve(self.scene, active=active), self.answer), row(choices)
        )

    def text(self) -> str:
        return self.question.describe(self.game, self.scene)

    def _answers(self) -> Iterable[Answer]:
        pickings, choices = self.question.pickings(self.scene.state), self.choices
        return (Answer(picks, choice) for picks in pickings for choice in choices)

    def _step(self, answer: Answer) -> Step:
        actions = (
            *(f"pick {piece}" for piece in answer.picks),
            f"answer {self.choices.index(answer.choice)}",
        )
        if not answer.picks:
            return Step(actions, tell=f"The answer is “{answer.choice}”.")
        picked = [self.pieces[piece] for piece in answer.picks]
        return Step(
            actions, f"Start with {picked[0]}.", f"Pick {listing(picked)}, then press “{answer.choice}”."
        )

    def steps(self) -> list[Step]:
        return [self._step(answer) for answer in self._answers()]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        for answer in (*map(self._read, prefer), *self._answers()):
            if self._judge(answer).won:
                return self._step(answer)
        return None

    def _read(self, text: str) -> Answer:
        """An author's answer: a choice, the names of pieces, or `names: choice`."""
        labels = {clean(choice): choice for choice in self.choices}
        if clean(text) in labels:
            return Answer((), labels[clean(text)])
        names, _, choice = (part.strip() for part in clean(text).partition(":"))
        picks: list[str] = []
        for name in names.split():
            free = [id for id, word in self.pieces.items() if clean(word) == name and id not in picks]
            if not free:
                raise NotationError(
                    f"{quote(name)} is neither a piece here nor one of {listing(self.choices)}."
                )
            picks.append(free[0])
        if choice and choice not in labels:
            raise NotationError(f"{quote(choice)} is not one of {listing(self.choices)}.")
        return Answer(tuple(picks), labels[choice] if choice else self.choices[0])

    def spell(self, answer: str) -> tuple[str, ...]:
        return self._step(self._read(answer)).actions
