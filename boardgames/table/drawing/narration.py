"""Moves and results in words, whether they are a round's or a match's."""

from collections.abc import Hashable, Sequence

from boardgames.core import Match
from boardgames.core.messages import N_, _, listing, ngettext, sentences
from boardgames.core.state import M, S, Scores, V
from boardgames.core.turns import RoundOrMatch, Turn, choices_of, round_of, round_turn
from boardgames.table.drawing.board import final_scores
from boardgames.table.drawing.playable import Playable
from boardgames.table.names import Names, about, is_you

BRIEF = 130  # The characters of small print for which a message has room.


def choice_label(choice: Hashable) -> str:
    """A choice between rounds in words. A game marks each one's text as a message."""
    return _(str(choice))


def suggest(game: Playable[S, V, M], state: RoundOrMatch[S], move: M) -> tuple[str, str]:
    if choices_of(state):
        return _("Think about what each choice leads to."), _("Choose “{choice}”.", choice=choice_label(move))
    return game.board.suggest(round_of(state), move)


def narrate(game: Playable[S, V, M], turn: Turn[RoundOrMatch[S], M], names: Names) -> str:
    if played := round_turn(turn):
        return game.board.narrate(played.before, played.move, names)
    name, choice = names[turn.before.to_move], choice_label(turn.move)
    told = about(name, N_("You choose “{choice}”."), N_("{name} chooses “{choice}”."), choice=choice)
    return sentences(why_chooses(game, turn.before, names), told)


def why_chooses(game: Playable[S, V, M], state: RoundOrMatch[S], names: Names) -> str:
    """Why the match is waiting for this player's choice, if it is waiting for one."""
    if isinstance(state, Match) and choices_of(state):
        return game.board.why_chooses(state.totals, names[state.to_move])
    return ""


def outcome(game: Playable[S, V, M], turn: Turn[RoundOrMatch[S], M], names: Names) -> str:
    """The scoring, if the turn ended a round, and the result if it ended a match of several."""
    played = round_turn(turn)
    if played is None or not played.after.is_over:
        return ""
    lines = list(game.board.working(played.after, names))
    if isinstance(turn.after, Match) and turn.after.is_over and turn.after.sheet[1:]:
        lines.append(result(turn.after.winners, turn.after.totals, names))
    return sentences(*lines)


def brief_outcome(game: Playable[S, V, M], turn: Turn[RoundOrMatch[S], M], names: Names) -> str:
    """The same, or only the scores if the working is too long for a screen's message."""
    told, played = outcome(game, turn, names), round_turn(turn)
    return sentences(*final_scores(played.after, names)) if played and len(told) > BRIEF else told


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
