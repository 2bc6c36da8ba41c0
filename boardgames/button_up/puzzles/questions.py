"""What a puzzle can ask about a ring, with no move made by the reader."""

from abc import ABC
from dataclasses import dataclass
from typing import Any

from boardgames.button_up.board import drawing
from boardgames.button_up.board.commentary import narrate, working
from boardgames.button_up.puzzles.goals import ending, standing
from boardgames.button_up.puzzles.piece_questions import Points, Score, Stack
from boardgames.button_up.rules.match import Match
from boardgames.button_up.rules.options import MOST_BUTTONS
from boardgames.button_up.rules.pieces import COLOURS, SEAT_COLOURS, Tower, others_clockwise, points, show
from boardgames.button_up.rules.round import Battle
from boardgames.core import IllegalMove, NotationError, setting
from boardgames.core.state import evolve
from boardgames.core.text import count, listing, says
from boardgames.table import Game, Html, Scene, Verdict, stage
from boardgames.table.board import Names
from boardgames.table.puzzles.question import Answer, Question
from boardgames.table.web.html import join

_FROM_THE_TOP = "That is sowing from the top. The bottom button goes first."


@dataclass(frozen=True)
class Liftable(Question):
    """Pick every tower that may be lifted."""

    name = "liftable"

    def read(self, game: Game, position: str) -> Battle:
        return Battle.parse(position)

    def prompt(self, state: Battle) -> str:
        return "Tap every tower that you may lift, then press Check."

    def pieces(self, state: Battle) -> dict[str, str]:
        return {str(place): str(place) for place, tower in enumerate(state.towers, 1) if tower}

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        try:
            for place in answer.picks:
                state.play(place)
        except IllegalMove as refusal:
            return Verdict(False, str(refusal), refusal.rule)
        allowed = [str(move) for move in state.legal_moves()]
        if missed := [place for place in allowed if place not in answer.picks]:
            tower = state.towers[int(missed[0]) - 1]
            why = (
                "It has white on top."
                if tower.endswith("W")
                else "White need not be on top: any height will do."
            )
            return Verdict(False, f"You may also lift tower {missed[0]}. {why}")
        return Verdict(True, f"There is white in tower{'s' * (len(allowed) > 1)} {listing(allowed)}.")

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        return drawing.table(scene, "pick", [int(place) for place in scene.picks])


@dataclass(frozen=True)
class MoveQuestion(Question, ABC):
    """A question about lifting the tower at `lift`. Once it is answered, the board plays that move."""

    lift: int = setting(1, "Place of the lifted tower", low=1, high=MOST_BUTTONS)

    def read(self, game: Game, position: str) -> Any:
        battle = Battle.parse(position)
        battle.play(self.lift)
        return battle

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        scene = evolve(scene, state=stage.round_of(scene.state), active=False)
        if answer is None:
            return drawing.table(scene, marked=[self.lift])
        turn = stage.take_turn(scene.state, str(self.lift))
        return drawing.table(evolve(scene, state=turn.after, last=turn))


@dataclass(frozen=True)
class WhereLands(MoveQuestion):
    """Say where the lifted tower's button at one height comes to rest."""

    name = "where-lands"
    height: int = setting(1, "Height of the button", low=1, high=MOST_BUTTONS)

    def read(self, game: Game, position: str) -> Battle:
        battle: Battle = super().read(game, position)
        if self.height > len(battle.towers[self.lift - 1]):
            raise NotationError(f"Tower {self.lift} has no button at height {self.height}.")
        return battle

    def prompt(self, state: Battle) -> str:
        tower = state.towers[self.lift - 1]
        where = {1: "at the bottom", len(tower): "on top"}.get(self.height, f"at height {self.height}")
        button = f"{COLOURS[tower[self.height - 1]]} button {where}"
        return f"You lift tower {self.lift}. Where does the {button} land?"

    def choices(self, state: Battle, names: Names) -> list[str]:
        return [f"Tower {index + 1}" for index in sorted(others_clockwise(state.towers, self.lift - 1))]

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        sowing, told = state.sowing(self.lift), narrate(state, str(self.lift), names)
        places = [f"Tower {landing.place}" for landing in sowing.landings]
        if answer.choice == places[self.height - 1]:
            return Verdict(True, told)
        others = others_clockwise(state.towers, self.lift - 1)
        if answer.choice == f"Tower {others[(self.height - 1) % len(others)] + 1}":
            return Verdict(False, f"Sowing never goes round a second time. {told}")
        return Verdict(False, f"{_FROM_THE_TOP} {told}" if answer.choice == places[-self.height] else told)


def _label(tower: Tower) -> str:
    return ", ".join(COLOURS[button] for button in tower)


@dataclass(frozen=True)
class LastTower(MoveQuestion):
    """Say what the tower that gets the last button looks like afterwards."""

    name = "last-tower"

    def _place(self, state: Battle) -> int:
        return state.sowing(self.lift).landings[-1].place

    def _outcomes(self, state: Battle) -> dict[str, str]:
        """What the usual mistakes would build, each with its correction, and last of all the real tower."""
        lifted, place = state.towers[self.lift - 1], self._place(state)
        before, after = state.towers[place - 1], state.play(self.lift).towers[place - 1]
        gained = after[len(before) :]
        towers = {
            gained + before: "Sown buttons go on top of a tower, never under it.",
            before + gained[0]: "The last tower takes all that is left, not one button.",
            before + lifted[: len(gained)][::-1]: _FROM_THE_TOP,
            before + gained[::-1]: "What is left over keeps its order.",
            after: "",
        }
        return {_label(tower): correction for tower, correction in towers.items()}

    def prompt(self, state: Battle) -> str:
        return f"You lift tower {self.lift}. What does tower {self._place(state)} become, from the bottom up?"

    def choices(self, state: Battle, names: Names) -> list[str]:
        return sorted(self._outcomes(state))

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        correction, place = self._outcomes(state)[answer.choice], self._place(state)
        built = f"Tower {place} becomes {show(state.play(self.lift).towers[place - 1])}."
        return Verdict(not correction, f"{correction} {built}".lstrip())


@dataclass(frozen=True)
class NextMover(MoveQuestion):
    """Say whose turn it is after a move."""

    name = "next-mover"

    def prompt(self, state: Battle) -> str:
        return f"You lift tower {self.lift}. What happens next?"

    def choices(self, state: Battle, names: Names) -> list[str]:
        return ["You must move again", "You may move again or pass", f"{names[1 - state.to_move]} moves"]

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        again, optional, passes = self.choices(state, names)
        sowing = state.sowing(self.lift)
        right = again if sowing.extra_turn else passes
        declined = " An extra turn can never be declined." * (answer.choice == optional)
        return Verdict(answer.choice == right, f"{ending(sowing)} {right}.{declined}")


@dataclass(frozen=True)
class LastMover(MoveQuestion):
    """Say who is due to move last after a move."""

    name = "last-mover"

    def prompt(self, state: Battle) -> str:
        return f"You lift tower {self.lift}. If no later move earns an extra turn, who moves last?"

    def choices(self, state: Battle, names: Names) -> Names:
        return names

    def judge(self, state: Battle, answer: Answer, names: Names) -> Verdict:
        after = state.play(self.lift)
        if after.is_over:
            return Verdict(answer.choice == names[state.to_move], "That move is the last.")
        order = [names[(after.to_move + ahead) % 2] for ahead in range(after.moves_left)]
        left = f"{count(after.moves_left + 1, 'tower')} remain, so there {'is' if len(order) == 1 else 'are'}"
        told = f"{left} {count(len(order), 'move')} to come: {', '.join(order).replace('You', 'you')}."
        return Verdict(
            answer.choice == names[after.last_mover or 0], f"{ending(state.sowing(self.lift))} {told}"
        )


@dataclass(frozen=True)
class NextBattle(MoveQuestion):
    """Say how a match goes on after the last move of a battle."""

    name = "next-battle"

    def read(self, game: Game, position: str) -> Match:
        match = Match.parse(position)
        if not match.round.play(self.lift).is_over:
            raise NotationError(f"Lifting tower {self.lift} does not end the battle.")
        return match

    def prompt(self, state: Match) -> str:
        starter = "You" if state.starter == state.to_move else SEAT_COLOURS[state.starter].capitalize()
        return f"{starter} started this battle, and you end it by lifting tower {self.lift}. What comes next?"

    def choices(self, state: Match, names: Names) -> list[str]:
        starts = [says(name, "start") for name in names]
        return [*starts, *(f"{says(name, 'choose')} who starts" for name in names), "The match is over"]

    def judge(self, state: Match, answer: Answer, names: Names) -> Verdict:
        after = state.play(self.lift)
        right = -1 if after.is_over else after.to_move + 2 * bool(after.choices)
        choices, battle = self.choices(state, names), state.round.play(self.lift)
        told = f"{working(battle, names)[-1]} {standing(after, state.to_move, names)}"
        miscounted = map(sum, zip(state.totals, points("".join(battle.towers)), strict=True))
        if answer.choice == choices[-1] != choices[right] and max(miscounted) >= state.options.target:
            told = f"A player scores the difference, not their own points. {told}"
        return Verdict(answer.choice == choices[right], told)

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        match = scene.state if answer is None else scene.state.play(self.lift)
        return join(super().draw(game, scene, answer), stage.score_sheet(game, match.sheet, scene.names))


QUESTIONS = (Points, Score, Stack, Liftable, WhereLands, LastTower, NextMover, LastMover, NextBattle)
