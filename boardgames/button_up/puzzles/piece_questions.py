"""What a puzzle can ask about a final tower: count it, or stack one."""

from abc import ABC
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from boardgames.button_up.board import drawing, faces
from boardgames.button_up.board.commentary import working
from boardgames.button_up.rules.pieces import COLOURS, SEAT_COLOURS, Tower, margin, points, show
from boardgames.button_up.rules.round import Battle
from boardgames.core import NotationError, setting
from boardgames.core.text import count, quote
from boardgames.table import Game, Html, Scene, Verdict, tag
from boardgames.table.board import Names, Picks
from boardgames.table.puzzles.question import Answer, Question, number_choices
from boardgames.table.web.html import caption, classes, piece

_NAMES = tuple(colour.capitalize() for colour in SEAT_COLOURS)


def _tower(battle: Battle) -> Tower:
    return "".join(battle.towers)


@dataclass(frozen=True)
class TowerQuestion(Question, ABC):
    def read(self, game: Game, position: str) -> Battle:
        battle = Battle.parse(position)
        if not battle.is_over:
            raise NotationError(f"The goal “{self.name}” needs one tower, not {battle.moves_left + 1}.")
        return battle

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        return faces.felt(faces.tall_tower(_tower(scene.state), counted=answer is not None))

    def describe(self, game: Game, scene: Scene) -> str:
        return drawing.describe(scene)


@dataclass(frozen=True)
class Points(TowerQuestion):
    """Add up one colour."""

    name = "points"
    colour: str = "red"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.colour not in SEAT_COLOURS:
            raise NotationError(f"{quote(self.colour)} is not red or black.")

    def _points(self, tower: Tower) -> int:
        return points(tower)[SEAT_COLOURS.index(self.colour)]

    def prompt(self, state: Battle) -> str:
        return f"How many points are the {self.colour} buttons worth together?"

    def choices(self, state: Battle, names: Names) -> list[str]:
        tower = _tower(state)
        return number_choices(*map(self._points, (tower, tower[::-1], tower.replace("W", ""))), low=0)

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        told = working(state, _NAMES)[SEAT_COLOURS.index(self.colour)]
        return Verdict(answer.choice == str(self._points(_tower(state))), told)


def _scoring(red_by: int) -> str:
    return f"{_NAMES[red_by < 0]} scores {abs(red_by)}" if red_by else "Nobody scores"


def _miscounts(tower: Tower) -> dict[int, str]:
    """The margins that the usual mistakes lead to, each with its correction."""
    red, black = points(tower)
    return {
        margin(tower[::-1]): "Count from the bottom, not from the top.",
        margin(tower.replace("W", "")): "White scores for nobody, but it still takes up a height.",
        red if red >= black else -black: "A player scores the difference, not their own points.",
    }


@dataclass(frozen=True)
class Score(TowerQuestion):
    """Say who scores, and how much."""

    name = "score"

    def prompt(self, state: Battle) -> str:
        return "The battle is over. Who scores, and how much?"

    def choices(self, state: Battle, names: Names) -> list[str]:
        margins = {state.margin, *_miscounts(_tower(state)), -state.margin, 0}
        return [_scoring(red_by) for red_by in sorted(margins, reverse=True)]

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        told = " ".join(working(state, _NAMES))
        if answer.choice == _scoring(state.margin):
            return Verdict(True, told)
        corrections = {_scoring(wrong): text for wrong, text in _miscounts(_tower(state)).items()}
        return Verdict(False, f"{corrections.get(answer.choice, '')} {told}".lstrip())


def _orders(pieces: Mapping[str, str]) -> Iterator[Picks]:
    """Each order of the colours once, since buttons of one colour are alike."""
    if not pieces:
        yield ()
    for first in {colour: id for id, colour in reversed(list(pieces.items()))}.values():
        for rest in _orders({id: colour for id, colour in pieces.items() if id != first}):
            yield (first, *rest)


@dataclass(frozen=True)
class Stack(TowerQuestion):
    """Stack the position's buttons afresh, so that red's points less black's come to the `margin`."""

    name = "stack"
    margin: int = setting(0, "Red's points less black's", low=-24, high=24)

    def read(self, game: Game, position: str) -> Battle:
        battle = super().read(game, position)
        return Battle(["".join(sorted(_tower(battle), key=list(COLOURS).index))], options=battle.options)

    def prompt(self, state: Battle) -> str:
        aim = (
            f"{_NAMES[self.margin < 0]} scores exactly {abs(self.margin)}" if self.margin else "nobody scores"
        )
        return f"Stack all the buttons so that {aim}. Tap them in order, the bottom one first."

    def pieces(self, state: Battle) -> dict[str, str]:
        return {str(index): COLOURS[button] for index, button in enumerate(_tower(state))}

    def pickings(self, state: Battle) -> Iterable[Picks]:
        return _orders(self.pieces(state))

    def _stacked(self, state: Battle, picks: Picks) -> Tower:
        return "".join(_tower(state)[int(pick)] for pick in picks)

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        if left := len(_tower(state)) - len(answer.picks):
            raise NotationError(f"The tower is not finished: {count(left, 'button')} still to stack.")
        tower = self._stacked(state, answer.picks)
        red, black = points(tower)
        told = f"Red has {red} and Black has {black}. {_scoring(red - black)}."
        if red - black != self.margin and self.margin in (red, -black):
            told += " A player scores the difference, not their own points."
        return Verdict(red - black == self.margin, told)

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        buttons, tray = _tower(scene.state), []
        for id, colour in self.pieces(scene.state).items():
            used, action = id in scene.picks, f"pick {id}" if scene.active else None
            face = faces.disc(buttons[int(id)], data_key=f"tray:{id}")
            tray.append(piece(face, action, f"A {colour} button", picked=used, cls=classes(used=used)))
        travels = {height: {"data_from": f"tray:{id}"} for height, id in enumerate(scene.picks, 1)}
        stacked = self._stacked(scene.state, scene.picks)
        return faces.felt(
            faces.tall_tower(stacked, counted=answer is not None, travels=travels, room=len(buttons)),
            tag("div", tray, cls="bu-tray"),
            scene.active and caption("Tap a used button again to take it back."),
        )

    def describe(self, game: Game, scene: Scene) -> str:
        stacked = show(self._stacked(scene.state, scene.picks)) or "nothing"
        return f"Buttons: {show(_tower(scene.state))}. Stacked so far, from the bottom: {stacked}."
