"""What a puzzle can ask about a final tower: count it, or stack one."""

from abc import ABC
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from boardgames.button_up.board import drawing, faces
from boardgames.button_up.board.commentary import working
from boardgames.button_up.puzzles.answers import Tapped
from boardgames.button_up.rules import Battle, MatchMove, rulebook
from boardgames.button_up.rules.pieces import (
    COLOURS,
    SEAT_BUTTONS,
    SEAT_COLOURS,
    SEAT_NAMES,
    Button,
    Tower,
    button_of,
    colour,
    margin,
    points,
    show,
)
from boardgames.core import N_, NotationError, _, ngettext, setting
from boardgames.core.messages import sentences
from boardgames.core.state import evolve
from boardgames.table import Answer, Html, Question, Scene, Verdict, tag
from boardgames.table.drawing.board import Picks
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Name, Names
from boardgames.table.puzzles.question import A, Picking, number_choices
from boardgames.table.web.html import Content, caption, classes, piece


def _names() -> Names:
    return [Name(_(name)) for name in SEAT_NAMES]


def _tower(battle: Battle) -> Tower:
    return "".join(battle.towers)


class TowerQuestion(Question[Battle, MatchMove, A], ABC):
    def read(self, game: AnyPlayable, position: str) -> Battle:
        battle: Battle = game.parse_round(position)
        if not battle.is_over:
            told = _("The goal “{goal}” needs one tower, not {n}.", goal=self.name, n=battle.moves_left + 1)
            raise NotationError(told)
        return battle

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[A] | None) -> Html:
        return faces.felt(faces.tall_tower(_tower(scene.state), counted=answer and scene.state))

    def describe(self, game: AnyPlayable, scene: Scene[Battle, MatchMove]) -> str:
        return drawing.describe(scene)


@dataclass(frozen=True)
class Points(TowerQuestion[int]):
    """Add up one colour."""

    name = "points"
    colour: str = "red"

    def __post_init__(self) -> None:
        super().__post_init__()
        button_of(self.colour, SEAT_BUTTONS)

    def _points(self, tower: Tower) -> int:
        return points(tower)[SEAT_COLOURS.index(self.colour)]

    def prompt(self, state: Battle) -> str:
        return _("What are the {colour} buttons worth together?", colour=_(self.colour))

    def choices(self, state: Battle, names: Names) -> dict[int, str]:
        tower = _tower(state)
        return number_choices(*map(self._points, (tower, tower[::-1], tower.replace("W", ""))), low=0)

    def judge(self, state: Battle, answer: Answer[int], names: Names) -> Verdict:
        seat = SEAT_COLOURS.index(self.colour)
        return Verdict(answer.value == state.points[seat], working(state, _names())[seat], rulebook.HEIGHT)


class Score(TowerQuestion[int], Tapped[Battle, int]):
    """Say who scores, and how much."""

    name = "score"

    def prompt(self, state: Battle) -> str:
        return _("Who scores, and how much?")

    def choices(self, state: Battle, names: Names) -> dict[int, str]:
        red, black = points(tower := _tower(state))  # The book's, so that a believer is offered the same.
        miscounts = margin(tower[::-1]), margin(tower.replace("W", "")), red if red >= black else -black
        margins = {red - black, *miscounts, black - red, 0}
        return {one: faces.who_scores(one) for one in sorted(margins, reverse=True)}

    def judge(self, state: Battle, answer: Answer[int], names: Names) -> Verdict:
        return Verdict(answer.value == state.margin, working(state, _names())[-1], rulebook.HEIGHT)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[int] | None) -> Html:
        def face(margin: int, label: str) -> Content:
            return [faces.disc(SEAT_BUTTONS[margin < 0]), tag("b", abs(margin))] if margin else label

        tower = faces.tall_tower(_tower(scene.state), counted=answer and scene.state)
        return faces.felt(tower, self.tiles(scene, answer, face))


def _orders(buttons: Mapping[str, Button]) -> Iterator[Picks]:
    """Each order of the colours once, since buttons of one colour are alike."""
    if not buttons:
        yield ()
    for first in {button: id for id, button in reversed(list(buttons.items()))}.values():
        for rest in _orders({id: button for id, button in buttons.items() if id != first}):
            yield (first, *rest)


@dataclass(frozen=True)
class Stack(TowerQuestion[None], Picking[Battle, MatchMove]):
    """Stack the position's buttons afresh, so that red's points less black's come to the `margin`."""

    name = "stack"
    margin: int = setting(0, N_("Red's points less black's"), low=-24, high=24)

    def read(self, game: AnyPlayable, position: str) -> Battle:
        battle = super().read(game, position)
        return evolve(battle, towers=("".join(sorted(_tower(battle), key=list(COLOURS).index)),), to_move=0)

    def _prompt_on_paper(self, state: Battle) -> str:
        task = N_("Stack all the buttons so that nobody scores.")
        if self.margin:
            task = N_("Stack all the buttons so that {name} scores exactly {n}.")
        return _(task, name=_names()[self.margin < 0], n=abs(self.margin))

    def prompt(self, state: Battle) -> str:
        return sentences(self._prompt_on_paper(state), _("Tap the bottom one first."))

    def pieces(self, state: Battle) -> dict[str, str]:
        return {str(index): colour(button) for index, button in enumerate(_tower(state))}

    def pickings(self, state: Battle) -> Iterable[Picks]:
        return _orders({str(index): button for index, button in enumerate(_tower(state))})

    def _stacked(self, state: Battle, picks: Picks) -> Battle:
        return evolve(state, towers=("".join(_tower(state)[int(pick)] for pick in picks),))

    def judge(self, state: Battle, answer: Answer[None], names: Names) -> Verdict:
        if left := len(_tower(state)) - len(answer.picks):
            raise NotationError(
                ngettext(
                    "The tower is not finished: {n} button still to stack.",
                    "The tower is not finished: {n} buttons still to stack.",
                    left,
                )
            )
        red, black = (stacked := self._stacked(state, answer.picks)).points
        told = N_("Red has {red} and Black has {black}. {name} scores {n}.")
        if red == black:
            told = N_("Red has {red} and Black has {black}. Nobody scores.")
        told = _(told, red=red, black=black, name=_names()[black > red], n=abs(red - black))
        return Verdict(stacked.margin == self.margin, told, rulebook.HEIGHT)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[None] | None) -> Html:
        buttons, tray = _tower(scene.state), []
        for id, name in self.pieces(scene.state).items():
            used, action = id in scene.picks, f"pick {id}" if scene.active else None
            face = faces.disc(buttons[int(id)], data_key=f"tray:{id}")
            label = _("A {colour} button", colour=name)
            tray.append(piece(face, action, label, picked=used, cls=classes(used=used)))
        travels = {height: {"data_from": f"tray:{id}"} for height, id in enumerate(scene.picks, 1)}
        stacked = self._stacked(scene.state, scene.picks)
        tower = faces.tall_tower(
            _tower(stacked), counted=answer and stacked, travels=travels, room=len(buttons)
        )
        if answer:
            return faces.felt(tower)
        return faces.felt(
            tag("div", tower, tag("div", tray, cls="bu-tray"), cls="bu-workshop"),
            scene.active and caption(_("Tap a used button again to take it back.")),
        )

    def describe(self, game: AnyPlayable, scene: Scene[Battle, MatchMove]) -> str:
        stacked = show(_tower(self._stacked(scene.state, scene.picks))) or _("nothing")
        told = N_("Buttons: {buttons}. Stacked so far, from the bottom: {stacked}.")
        return _(told, buttons=show(_tower(scene.state)), stacked=stacked)
