"""What each move is worth, and what it achieves."""

from random import Random

from boardgames.button_up.bots.race import win_chance
from boardgames.button_up.bots.search import best_margin, move_margins
from boardgames.button_up.rules.match import MatchView, chooser
from boardgames.button_up.rules.notation import Move, Start, read_move
from boardgames.button_up.rules.pieces import COLOURS, SEAT_COLOURS, for_seat
from boardgames.button_up.rules.round import Battle
from boardgames.core.match import round_view
from boardgames.core.text import count


def appraise(view: Battle, rng: Random, also: Move | None = None) -> dict[Move, float]:
    """The mover's exact margin after every legal move, `also` among them, with best play by both."""
    if also is not None:
        view.play(also)  # An illegal move is refused rather than left out.
    return {move: float(for_seat(view.to_move, margin)) for move, margin in move_margins(view).items()}


def reason(view: Battle | MatchView, move: Move | Start | str) -> str:
    """One sentence, to the mover, on what the move achieves."""
    move = read_move(move)
    if isinstance(view, MatchView) and move in view.choices and isinstance(move, Start):
        return _choice(view, move)
    battle: Battle = round_view(view)
    after = battle.play(move)
    margin = for_seat(battle.to_move, best_margin(after))
    if after.is_over:
        return f"This builds the final tower, and you {_result(margin)}."
    return f"{_effect(battle, move, after)}; if you both play for the best score, you {_result(margin)}."


def _effect(battle: Battle, move: Move | Start, after: Battle) -> str:
    sowing, due_last = battle.sowing(move), after.last_mover == battle.to_move
    last = sowing.landings[-1]
    lands = f"This lands {COLOURS[last.button]} on {COLOURS[last.on]}"
    if sowing.extra_turn:
        outcome = "are due to move last" if due_last else "hand over the last move for now"
        return f"{lands}, so you move again and {outcome}"
    seat = "you" if due_last else SEAT_COLOURS[1 - battle.to_move].capitalize()
    opening = f"This overflows onto tower {last.place}" if sowing.overflows else lands
    return f"{opening} and leaves {seat} due to move last"


def _result(margin: int) -> str:
    if margin == 0:
        return "draw the battle"
    return f"{'win' if margin > 0 else 'lose'} the battle by {count(abs(margin), 'point')}"


def _choice(view: MatchView, choice: Start) -> str:
    seat, red = chooser(view), win_chance(view.totals, choice.seat, view.round.options)
    who = "you start" if choice.seat == seat else f"{SEAT_COLOURS[choice.seat].capitalize()} starts"
    return f"If {who}, best play gives you the match {1 - red if seat else red:.0%} of the time."
