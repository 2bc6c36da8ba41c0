"""Goals for the end of a match that is played over a fixed number of rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import TypeAlias

from boardgames.core import Match, Misreading, NotationError
from boardgames.core.match import add_up, leaders
from boardgames.core.messages import N_, _, listing, points, sentences
from boardgames.core.misreading import Proposer
from boardgames.core.state import M, S, Scores, V, evolve
from boardgames.table.drawing import narration, score_sheets
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.question import Answer, Question
from boardgames.table.puzzles.task import Verdict
from boardgames.table.web.html import Html, join, tag

Seats: TypeAlias = tuple[int, ...]


def last_round_fault(match: S) -> str:
    """Why the position is not a match in its last round, if it is not."""
    if isinstance(match, Match) and match.finishes((*match.sheet, match.round.scores), match.options):
        return ""
    return _("This goal needs a match in its last round.")


def _by_name(scores: Iterable[int], names: Names) -> str:
    return listing(f"{name} {points(score)}" for name, score in zip(names, scores, strict=True))


def _rounds_won(sheet: Sequence[Scores], players: int) -> Scores:
    return tuple(sum(seat in leaders(line) for line in sheet) for seat in range(players))


def most_rounds_won(match: type[Match[S, V, M]], propose: Proposer) -> Misreading:
    """The misreading of any such match in which a round is worth one point to its winner."""
    totals = property(lambda state: _rounds_won(state.sheet, state.players))
    return Misreading(
        "most-rounds-won",
        match.rule,
        N_("Whoever wins the most rounds wins the match."),
        type("MostRoundsWon", (match,), {"totals": totals}),
        propose,
        lambda options: getattr(options, "rounds", 1) > 1,
    )


class MatchWinner(Question[Match[S, V, M], M, Seats]):
    """Score the last round, which the sheet leaves out until then, and say who has won the match."""

    name = "match-winner"

    def read(self, game: AnyPlayable, position: str) -> Match[S, V, M]:
        match = game.parse(position)
        if not (isinstance(match, Match) and match.is_over and match.sheet[-1] == match.round.scores):
            raise NotationError(
                _("This goal needs a finished match, with these hands scored on its last line.")
            )
        return match

    def _reread(self, game: AnyPlayable, position: str) -> Match[S, V, M]:
        """Other rules may score the last round differently."""
        match: Match[S, V, M] = game.parse(position)
        return evolve(match, sheet=(*match.sheet[:-1], tuple(match.round.scores)))

    def reader(self, state: Match[S, V, M]) -> int:
        return 0

    def prompt(self, state: Match[S, V, M]) -> str:
        return _("Add this last round to the totals. Who wins the match?")

    def choices(self, state: Match[S, V, M], names: Names) -> dict[Seats, str]:
        sides = [side for size in (1, 2) for side in combinations(range(state.players), size)]
        return {side: listing(names[seat] for seat in side) for side in [*sides, state.winners]}

    def judge(self, state: Match[S, V, M], answer: Answer[Seats], names: Names) -> Verdict:
        scored = _("The last round: {scores}.", scores=_by_name(state.sheet[-1], names))
        told = sentences(scored, narration.result(state.winners, state.totals, names))
        return Verdict(answer.value == state.winners, told, state.rule)

    def draw(self, game: AnyPlayable, scene: Scene[Match[S, V, M], M], answer: Answer[Seats] | None) -> Html:
        match, names = scene.state, scene.names
        sheet = match.sheet if answer else match.sheet[:-1]
        totals = score_sheets.standings(game, sheet, names, match.totals if answer else ())
        rounds = _rounds_won(sheet, match.players)
        label = _("Won or tied:") if sum(rounds) > len(sheet) else _("Rounds won:")
        won = score_sheets.tally([rounds], names, label)
        board = super().draw(game, replace(scene, previews=answer is not None), answer)
        return join(tag("div", totals, won), board)

    def describe(self, game: AnyPlayable, scene: Scene[Match[S, V, M], M]) -> str:
        sheet, names = scene.state.sheet[:-1], scene.names
        totals = _("Totals before this round: {totals}.", totals=_by_name(add_up(sheet, len(names)), names))
        won = _("Rounds won so far: {rounds}.", rounds=_by_name(_rounds_won(sheet, len(names)), names))
        return "\n".join([super().describe(game, scene), totals, won])
