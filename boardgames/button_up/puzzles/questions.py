"""What a puzzle can ask about a ring, with no move made by the reader."""

from abc import ABC
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from boardgames.button_up.board import drawing
from boardgames.button_up.board.commentary import working
from boardgames.button_up.board.faces import disc, felt, small_tower
from boardgames.button_up.board.ring import every_tower, ring
from boardgames.button_up.puzzles.answers import Tapped
from boardgames.button_up.puzzles.goals import FOR_A_MATCH, ending, standing
from boardgames.button_up.puzzles.piece_questions import Points, Score, Stack
from boardgames.button_up.rules import Battle, Match, MatchMove, Move, rulebook
from boardgames.button_up.rules.options import MOST_BUTTONS
from boardgames.button_up.rules.pieces import (
    SEAT_BUTTONS,
    SEAT_NAMES,
    WHITE,
    Tower,
    colour,
    others_clockwise,
    show,
    sow,
)
from boardgames.core import N_, IllegalMove, NotationError, Rule, Turn, _, ngettext, setting
from boardgames.core.messages import listing, sentences
from boardgames.core.state import evolve
from boardgames.core.turns import take_turn
from boardgames.table import Answer, Html, Scene, Verdict, about
from boardgames.table.drawing import scenes, score_sheets
from boardgames.table.drawing.board import P
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names, is_you
from boardgames.table.puzzles.question import A, Picking, WhichSeat
from boardgames.table.web.html import Content, join


class Liftable(Picking[Battle, MatchMove]):
    """Pick every tower that may be lifted."""

    name = "liftable"

    def read(self, game: AnyPlayable, position: str) -> Battle:
        battle: Battle = game.parse_round(position)
        return battle

    def prompt(self, state: Battle) -> str:
        return _("Tap every tower that you may lift, then press Check.")

    def _prompt_on_paper(self, state: Battle) -> str:
        return _("Which towers may you lift?")

    def pieces(self, state: Battle) -> dict[str, str]:
        return {str(place): str(place) for place, tower in enumerate(state.towers, 1) if tower}

    def judge(self, state: Battle, answer: Answer[None], names: Names) -> Verdict:
        try:
            for place in answer.picks:
                state.play(place)
        except IllegalMove as refusal:
            return Verdict(False, str(refusal), refusal.clause)
        allowed = [*dict.fromkeys(map(str, state.legal_moves()))]
        if missed := [place for place in allowed if place not in answer.picks]:
            on_top = state.towers[int(missed[0]) - 1].endswith(WHITE)
            why = _("It has white on top.") if on_top else _("White need not be on top: any height will do.")
            told = sentences(_("You may also lift tower {place}.", place=missed[0]), why)
            return Verdict(False, told, rulebook.WHITE)
        told = ngettext(
            "There is white in tower {places}.",
            "There is white in towers {places}.",
            len(allowed),
            places=listing(allowed),
        )
        return Verdict(True, told)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[None] | None) -> Html:
        return felt(drawing.seats(scene), ring(scene, every_tower(scene, "pick"), [*map(int, scene.picks)]))


@dataclass(frozen=True)
class Lifting(Tapped[P, A], ABC):
    """A question about lifting the tower at `lift`."""

    lift: int = setting(1, N_("Place of the lifted tower"), low=1, high=MOST_BUTTONS)

    def played(self, scene: Scene[Battle, MatchMove]) -> Scene[Battle, MatchMove]:
        turn: Turn[Battle, MatchMove] = take_turn(scene.state, str(self.lift))
        return replace(scene, state=turn.after, last=turn)

    def towers(self, scene: Scene[Battle, MatchMove], answered: bool) -> Html:
        """The ring. Once the question is answered, the board plays the move."""
        return ring(self.played(scene), {}) if answered else ring(scene, {}, [self.lift])


def _player(seat: int, label: str) -> Content:
    return [disc(SEAT_BUTTONS[seat]), label]


class MoveQuestion(Lifting[Battle, A], ABC):
    def read(self, game: AnyPlayable, position: str) -> Battle:
        battle: Battle = game.parse_round(position)
        battle.play(self.lift)
        return battle

    def asking(self, question: str) -> str:
        return sentences(_("You lift tower {place}.", place=self.lift), question)

    def drawn(
        self, scene: Scene[Battle, MatchMove], answer: Answer[A] | None, face: Callable[[A, str], Content]
    ) -> Html:
        return felt(self.towers(scene, answer is not None), self.tiles(scene, answer, face))


@dataclass(frozen=True)
class WhereLands(MoveQuestion[int]):
    """Say where the lifted tower's button at one height comes to rest."""

    name = "where-lands"
    height: int = setting(1, N_("Height of the button"), low=1, high=MOST_BUTTONS)

    def read(self, game: AnyPlayable, position: str) -> Battle:
        battle = super().read(game, position)
        if self.height > len(battle.towers[self.lift - 1]):
            raise NotationError(
                _("Tower {place} has no button at height {n}.", place=self.lift, n=self.height)
            )
        return battle

    def prompt(self, state: Battle) -> str:
        tower = state.towers[self.lift - 1]
        if self.height == len(tower):
            question = N_("Tap the tower that gets its top button, the {colour}.")
        elif self.height == 1:
            question = N_("Tap the tower that gets its bottom button, the {colour}.")
        else:
            question = N_("Tap the tower that gets its {colour} button at height {n}.")
        return self.asking(_(question, colour=colour(tower[self.height - 1]), n=self.height))

    def _prompt_on_paper(self, state: Battle) -> str:
        button = colour(state.towers[self.lift - 1][self.height - 1])
        return self.asking(
            _("Which tower gets its {colour} button at height {n}?", colour=button, n=self.height)
        )

    def choices(self, state: Battle, names: Names) -> dict[int, str]:
        places = sorted(index + 1 for index in others_clockwise(state.towers, self.lift - 1))
        return {place: _("Tower {place}", place=place) for place in places}

    def _place(self, state: Battle) -> int:
        """Buttons of one colour are alike, so this one is marked before it is sown."""
        ring, tower = list(state.towers), state.towers[self.lift - 1]
        ring[self.lift - 1] = tower[: self.height - 1] + "*" + tower[self.height :]
        after = evolve(state, towers=tuple(ring)).after(Move(self.lift))
        return next(place for place, tower in enumerate(after.towers, 1) if "*" in tower)

    def judge(self, state: Battle, answer: Answer[int], names: Names) -> Verdict:
        button, place = state.towers[self.lift - 1][self.height - 1], self._place(state)
        told = _("That {colour} button lands on tower {place}.", colour=colour(button), place=place)
        rule = rulebook.OVERFLOW if self.height > state.moves_left else rulebook.SOW
        return Verdict(answer.value == place, told, rule)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[int] | None) -> Html:
        if answer:
            return felt(ring(self.played(scene), {}, notes={answer.value: self.mark(scene, answer)}))
        places = enumerate(self.choices(scene.state, scene.names))
        return felt(ring(scene, {place: f"answer {index}" for index, place in places}, [self.lift]))


class LastTower(MoveQuestion[Tower]):
    """Say what the tower that gets the last button looks like afterwards."""

    name = "last-tower"

    def _place(self, state: Battle) -> int:
        return state.sowing(self.lift).landings[-1].place

    def _by_the_book(self, state: Battle) -> Tower:
        """The choices come from this, so that a believer is offered the same."""
        ring, _again = sow(state.towers, self.lift - 1, state.towers[self.lift - 1], after_overflow=False)
        return ring[self._place(state) - 1]

    def _mistakes(self, state: Battle) -> dict[Tower, tuple[str, Rule]]:
        """What the usual mistakes would build, each with its rule. A misreading needs no correction."""
        lifted, before = state.towers[self.lift - 1], state.towers[self._place(state) - 1]
        gained = self._by_the_book(state)[len(before) :]
        return {
            before + gained[:: state.moves_left]: ("", rulebook.OVERFLOW),
            gained + before: (_("Sown buttons go on top of a tower, never under it."), rulebook.SOW),
            before + gained[0]: (
                _("The last tower takes all that is left, not one button."),
                rulebook.OVERFLOW,
            ),
            before + lifted[: len(gained)][::-1]: ("", rulebook.SOW),
            before + gained[::-1]: ("", rulebook.OVERFLOW),
        }

    def prompt(self, state: Battle) -> str:
        return self.asking(_("Tap what tower {place} becomes.", place=self._place(state)))

    def _prompt_on_paper(self, state: Battle) -> str:
        return self.asking(_("Which of these does tower {place} become?", place=self._place(state)))

    def choices(self, state: Battle, names: Names) -> dict[Tower, str]:
        towers = sorted({*self._mistakes(state), self._by_the_book(state)})
        return {tower: ", ".join(map(colour, tower)) for tower in towers}

    def judge(self, state: Battle, answer: Answer[Tower], names: Names) -> Verdict:
        built = state.play(self.lift).towers[self._place(state) - 1]
        told = _("Tower {place} becomes {buttons}.", place=self._place(state), buttons=show(built))
        if answer.value == built:
            return Verdict(True, told)
        correction, rule = self._mistakes(state).get(answer.value, ("", rulebook.SOW))
        return Verdict(False, sentences(correction, told), rule)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[Tower] | None) -> Html:
        return self.drawn(scene, answer, lambda tower, label: small_tower(tower))


class NextMover(MoveQuestion[bool | None]):
    """Say whether the mover goes again. The answer None is that they may choose."""

    name = "next-mover"

    def prompt(self, state: Battle) -> str:
        return self.asking(_("What happens next?"))

    def choices(self, state: Battle, names: Names) -> dict[bool | None, str]:
        passes = _("{name} moves", name=names[1 - state.to_move])
        return {True: _("You must move again"), None: _("You may move again or pass"), False: passes}

    def judge(self, state: Battle, answer: Answer[bool | None], names: Names) -> Verdict:
        sowing, name = state.sowing(self.lift), names[1 - state.to_move]
        told = sentences(
            ending(state, self.lift),
            _("You must move again.") if sowing.extra_turn else _("{name} moves.", name=name),
        )
        ways = {state.sowing(move).extra_turn for move in state.legal_moves() if move == Move(self.lift)}
        right = answer.value == (None if len(ways) > 1 else sowing.extra_turn)
        return Verdict(right, told, rulebook.EXTRA_TURN)

    def draw(
        self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[bool | None] | None
    ) -> Html:
        mover = scene.state.to_move
        return self.drawn(
            scene, answer, lambda again, label: _player(1 - mover if again is False else mover, label)
        )


class LastMover(MoveQuestion[int], WhichSeat[Battle, MatchMove]):
    """Say who is due to move last after a move."""

    name = "last-mover"

    def prompt(self, state: Battle) -> str:
        return self.asking(_("If no later move earns an extra turn, who moves last?"))

    def judge(self, state: Battle, answer: Answer[int], names: Names) -> Verdict:
        after = state.play(self.lift)
        if after.is_over:
            return Verdict(answer.value == state.to_move, _("That move is the last."), rulebook.LAST_MOVE)
        called = [_("you") if is_you(name) else name for name in names]
        told = ngettext(
            "{towers} towers remain, so there is {n} move to come: {movers}.",
            "{towers} towers remain, so there are {n} moves to come: {movers}.",
            after.moves_left,
            towers=after.moves_left + 1,
            movers=", ".join(called[(after.to_move + ahead) % 2] for ahead in range(after.moves_left)),
        )
        told = sentences(ending(state, self.lift), told)
        return Verdict(answer.value == after.last_mover, told, rulebook.LAST_MOVE)

    def draw(self, game: AnyPlayable, scene: Scene[Battle, MatchMove], answer: Answer[int] | None) -> Html:
        return self.drawn(scene, answer, _player)


class Next(NamedTuple):
    """The seat that is to move after a battle, and whether its move is to choose the starter."""

    seat: int
    chooses: bool


class NextBattle(Lifting[Match, Next | None]):
    """Say how a match goes on after the last move of a battle. The answer None is that it does not."""

    name = "next-battle"

    def read(self, game: AnyPlayable, position: str) -> Match:
        if not isinstance(match := game.parse(position), Match):
            raise NotationError(_(FOR_A_MATCH, goal=self.name))
        if not match.round.play(self.lift).is_over:
            raise NotationError(_("Lifting tower {place} does not end the battle.", place=self.lift))
        return match

    def prompt(self, state: Match) -> str:
        told = N_("{name} started this battle. You end it with tower {place}. What next?")
        if state.starter == state.to_move:
            told = N_("You started this battle. You end it with tower {place}. What next?")
        return _(told, name=_(SEAT_NAMES[state.starter]), place=self.lift)

    def choices(self, state: Match, names: Names) -> dict[Next | None, str]:
        starts = N_("You start"), N_("{name} starts")
        chooses = N_("You choose who starts"), N_("{name} chooses who starts")
        ways = [Next(seat, choice) for choice in (False, True) for seat in (0, 1)]
        labels = {way: about(names[way.seat], *(chooses if way.chooses else starts)) for way in ways}
        return labels | {None: _("The match is over")}

    def judge(self, state: Match, answer: Answer[Next | None], names: Names) -> Verdict:
        after, battle = state.play(self.lift), state.round.play(self.lift)
        right = answer.value == (None if after.is_over else Next(after.to_move, bool(after.choices)))
        told = sentences(working(battle, names)[-1], standing(after, state.to_move, names))
        miscounted = max(map(sum, zip(state.totals, battle.points, strict=True)))
        if not right and answer.value is None and miscounted >= state.options.target:
            return Verdict(False, told, rulebook.HEIGHT)
        return Verdict(
            right, told, rulebook.MATCH if answer.value is None or after.is_over else rulebook.STARTER
        )

    def draw(
        self, game: AnyPlayable, scene: Scene[Match, MatchMove], answer: Answer[Next | None] | None
    ) -> Html:
        match = scene.state.play(self.lift) if answer else scene.state
        battle: Scene[Battle, MatchMove] = scenes.round_scene(scene)
        towers = drawing.final_tower(self.played(battle)) if answer else self.towers(battle, answered=False)
        tiles = self.tiles(scene, answer, lambda way, label: _player(way.seat, label) if way else label)
        return join(score_sheets.standings(game, match.sheet, scene.names), felt(towers, tiles))


QUESTIONS = (Points, Score, Stack, Liftable, WhereLands, LastTower, NextMover, LastMover, NextBattle)
