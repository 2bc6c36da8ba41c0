"""Showing and playing a position through its game's board, whether it is a round or a whole match."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic, TypeAlias

from boardgames.advice.analyst import Analyst
from boardgames.core import Match, NotationError, Settings
from boardgames.core.match import MatchBot, add_up
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import phrase
from boardgames.core.words import N_, _, listing, ngettext, points, sentences
from boardgames.table.base import split_action
from boardgames.table.board import Board, Picks, Scene, Turn, final_scores
from boardgames.table.drafts import Draft
from boardgames.table.kit import Kit, Whole, position_link
from boardgames.table.names import Name, Names, You, about, is_you
from boardgames.table.web.html import Content, Html, button, join, row, switched_off, tag

BRIEF = 130  # The characters of small print for which a message has room.

Position: TypeAlias = S | Match[S, Any, Any]  # A round, or a match of such rounds.


class Stage(Generic[S, V, M]):
    """The part of a `Game` that puts a position on show. Goals know no more of a game than this."""

    id: str
    name: str
    state: type[S]
    board: Board[S, M]
    bots: Mapping[str, MatchBot[V, M]]
    match: type[Match[S, V, M]] | None
    players: range
    seats: Names
    round_name: str
    analyst: Analyst[S, V, M] | None
    kit: Kit[S, M] | None
    options: Settings

    def parse(self, position: str) -> Any:
        """Read a round, or a match if the text has a score sheet."""
        return (self.match if self.match and "|" in position else self.state).parse(position)

    def names(self, players: int, you: int | None) -> Names:
        """What the seats are called."""
        return tuple(You(_("You")) if seat == you else Name(_(self.seats[seat])) for seat in range(players))


# A spec names its game and its goal in JSON, so the two first meet at run time.
AnyStage: TypeAlias = Stage[Any, Any, Any]


def analyst_of(game: Stage[S, V, M]) -> Analyst[S, V, M]:
    if game.analyst is None:
        raise NotationError(_("{game} has no `analyst`, so its moves cannot be weighed.", game=game.name))
    return game.analyst


def round_of(state: Position[S]) -> S:
    return state.round if isinstance(state, Match) else state


def choices_of(state: Position[S]) -> tuple[Hashable, ...]:
    return state.choices if isinstance(state, Match) and not state.is_over else ()


def ends_round(turn: Turn[S, M]) -> bool:
    if isinstance(turn.before, Match) and isinstance(turn.after, Match):
        return len(turn.after.sheet) > len(turn.before.sheet)
    return turn.after.is_over


def round_turn(turn: Turn[Position[S], M]) -> Turn[S, M] | None:
    """The turn as its round saw it, or None if it was a choice between rounds."""
    if choices_of(turn.before):
        return None
    before, dealt_anew = round_of(turn.before), isinstance(turn.after, Match) and ends_round(turn)
    return Turn(before, turn.move, before.play(turn.move) if dealt_anew else round_of(turn.after))


def showing(scene: Scene[Position[S], M]) -> Scene[Position[S], M]:
    """The scene with the finished round on the board, and not the next deal, if its last turn ended one."""
    played = round_turn(scene.last) if scene.last and ends_round(scene.last) else None
    return replace(scene, state=played.after, last=played) if played else scene


def take_turn(state: S, move: M | str) -> Turn[S, M]:
    """Play a move or its text, and keep the move as the engine lists it."""
    after = state.play(move)
    if not isinstance(move, str):
        return Turn(state, move, after)
    listed = state.legal_moves()
    # Only text in an unusual form needs the slow way of finding its move.
    if same := [other for other in listed if str(other) == move]:
        return Turn(state, same[0], after)
    # Moves on two equal piles lead to one position, so those that name the same pile are tried first.
    named = _first_number(phrase(move))
    likeliest = sorted(listed, key=lambda other: _first_number(str(other)) != named)
    return Turn(state, next(other for other in likeliest if state.play(other) == after), after)


def _first_number(text: str) -> list[str]:
    return re.findall(r"[0-9]+", text)[:1]


def round_scene(scene: Scene[Position[S], M]) -> Scene[S, M]:
    """The scene as the game's board gets it, with no match around the round."""
    state, last = round_of(scene.state), round_turn(scene.last) if scene.last else None
    shown = vars(scene).copy()
    shown.update(state=state, active=scene.active and not choices_of(scene.state))
    shown.update(last=last if last and last.after == state else None)
    return Scene(**shown)


def draw(game: Stage[S, V, M], scene: Scene[Position[S], M]) -> Html:
    """The board with its description."""
    return join(tag("p", describe(game, scene), cls="bg-described"), game.board.draw(round_scene(scene)))


def controls(game: Stage[S, V, M], scene: Scene[Position[S], M]) -> Content:
    """The game's buttons, or any choice that the match is waiting for. They stay while others move."""
    if choices := choices_of(scene.state):
        offered: Content = row(button(_label(one).capitalize(), f"play {one}", main=True) for one in choices)
    else:
        offered = None if scene.state.is_over else game.board.controls(round_scene(scene))
    return offered if scene.active else switched_off(offered)


def analysis_link(game: Stage[S, V, M], scene: Scene[Position[S], M]) -> Content:
    """A link to the analysis board, which holds no more than the scene shows."""
    if not (game.kit and game.analyst) or round_of(scene.state).is_over:
        return None
    state, blank = round_of(scene.state), Draft(game.options, game.seats)
    text = str(state) if scene.open_hands else _as_seen(game.kit.whole, state, scene.seat, blank)
    if isinstance(scene.state, Match):
        # A seed would give away the deals to come.
        text = re.sub(r"; seed: -?[0-9]+", "", f"{sheet_text(scene.state)} | {text}")
    return position_link(_("Analyse"), f"{game.id}/analyse", text)


@lru_cache(maxsize=4)
def _as_seen(whole: Whole[S, M], state: S, seat: int | None, blank: Draft) -> str:
    seen = whole.seen_by(whole.draft(state, blank), seat)
    return whole.text(seen) if whole.hides(seen) else str(state)


def sheet_text(match: Match[S, V, M]) -> str:
    """All of its text that comes before the round's. A seed of 0 need not be written."""
    return str(match).partition(" | ")[0].replace("; seed: 0", "")


def _label(choice: Hashable) -> str:
    """A choice between rounds in words. A game marks each one's text as a message."""
    return _(str(choice))


def describe(game: Stage[S, V, M], scene: Scene[Position[S], M]) -> str:
    return game.board.describe(round_scene(scene))


def click(game: Stage[S, V, M], scene: Scene[Position[S], M], action: str) -> Picks | str:
    """The new picks, or the text of the move that the action completes."""
    verb, move = split_action(action)
    return move if verb == "play" else game.board.click(round_scene(scene), action)


def clicks(game: Stage[S, V, M], scene: Scene[Position[S], M], move: M) -> tuple[str, ...]:
    if choices_of(scene.state):
        return (f"play {move}",)
    return tuple(game.board.clicks(replace(round_scene(scene), picks=()), move))


def picks_for(game: Stage[S, V, M], scene: Scene[Position[S], M], move: M) -> Picks:
    """What is picked when the move needs only its last click."""
    scene = replace(scene, active=True, picks=())
    for action in clicks(game, scene, move)[:-1]:
        if not isinstance(picks := click(game, scene, action), str):
            scene = replace(scene, picks=picks)
    return scene.picks


def suggest(game: Stage[S, V, M], state: Position[S], move: M) -> tuple[str, str]:
    if choices_of(state):
        return _("Think about what each choice leads to."), _("Choose “{choice}”.", choice=_label(move))
    return game.board.suggest(round_of(state), move)


def narrate(game: Stage[S, V, M], turn: Turn[Position[S], M], names: Names) -> str:
    if played := round_turn(turn):
        return game.board.narrate(played.before, played.move, names)
    name, choice = names[turn.before.to_move], _label(turn.move)
    told = about(name, N_("You choose “{choice}”."), N_("{name} chooses “{choice}”."), choice=choice)
    return sentences(why_chooses(game, turn.before, names), told)


def why_chooses(game: Stage[S, V, M], state: Position[S], names: Names) -> str:
    """Why the match is waiting for this player's choice, if it is waiting for one."""
    if isinstance(state, Match) and choices_of(state):
        return game.board.why_chooses(state.totals, names[state.to_move])
    return ""


def outcome(game: Stage[S, V, M], turn: Turn[Position[S], M], names: Names) -> str:
    """The scoring, if the turn ended a round, and the result if it ended a match of several."""
    played = round_turn(turn)
    if played is None or not played.after.is_over:
        return ""
    lines = list(game.board.working(played.after, names))
    if isinstance(turn.after, Match) and turn.after.is_over and turn.after.sheet[1:]:
        lines.append(result(turn.after.winners, turn.after.totals, names))
    return sentences(*lines)


def brief_outcome(game: Stage[S, V, M], turn: Turn[Position[S], M], names: Names) -> str:
    """The same, or only the scores if the working is too long for a screen's message."""
    told, played = outcome(game, turn, names), round_turn(turn)
    return sentences(*final_scores(played.after, names)) if played and len(told) > BRIEF else told


def pace(game: Stage[S, V, M], turn: Turn[Position[S], M] | None) -> int:
    played = round_turn(turn) if turn else None
    return game.board.pace(played) if played else 700


def result(winners: Sequence[int], totals: Scores, names: Names) -> str:
    n, who = totals[winners[0]], listing(names[seat] for seat in winners)
    if len(winners) > 1:
        return ngettext(
            "{who} share the match with {n} point each.",
            "{who} share the match with {n} points each.",
            n,
            who=who,
        )
    if is_you(names[winners[0]]):
        return ngettext("You win the match with {n} point.", "You win the match with {n} points.", n)
    return ngettext(
        "{who} wins the match with {n} point.", "{who} wins the match with {n} points.", n, who=who
    )


def tally(sheet: Sequence[Scores], names: Names, label: str = "") -> Html:
    """Everyone's total, on one line."""
    totals = zip(names, add_up(sheet, len(names)), strict=True)
    seats = (tag("span", name, " ", tag("b", points(total))) for name, total in totals)
    return tag("p", label and tag("span", label), seats, cls="bg-tally")


def standings(game: Stage[S, V, M], sheet: Sequence[Scores], names: Names) -> Html:
    """The same, saying how far the match has got."""
    after = _("After {round} {number}:", round=_(game.round_name), number=len(sheet))
    return tally(sheet, names, after if sheet else _("Points:"))


def score_sheet(
    game: Stage[S, V, M],
    sheet: Sequence[Scores],
    names: Names,
    numbered: Callable[[int], Content] = str,
    void: Sequence[Scores] = (),
) -> Html:
    """The scores by round, with their totals. The `void` lines follow, struck out."""

    def line(label: Content, scores: Scores, counts: bool = True) -> Html:
        cells = (tag("td", points(score) if counts else tag("s", points(score))) for score in scores)
        heard = not counts and tag("span", " ", _("This line does not count."), cls="bg-described")
        return tag("tr", tag("th", label, heard, scope="row"), cells, cls=None if counts else "is-void")

    rounds = enumerate([*sheet, *void], 1)
    heads = (tag("th", name, scope="col") for name in (_(game.round_name).capitalize(), *names))
    return tag(
        "table",
        tag("caption", _("Score sheet")),
        tag("thead", tag("tr", heads)),
        tag("tbody", (line(numbered(number), scores, number <= len(sheet)) for number, scores in rounds)),
        tag("tfoot", line(_("Total"), add_up(sheet, len(names)))),
        cls="bg-sheet",
    )
