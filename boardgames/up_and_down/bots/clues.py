"""How likely each style of player is to make a move, with a given hand."""

from math import comb

from boardgames.up_and_down.bots.rules_of_thumb import by_thumb
from boardgames.up_and_down.bots.styles import cunning, turns_left
from boardgames.up_and_down.rules import Event, Options, View
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS
from boardgames.up_and_down.rules.packed import Tally, unpacked
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import without

# A rival plays by the rules of thumb, as `keenly` or `cunning` in `styles.py`, or at random.
STEADY, KEEN, CUNNING, CARELESS = range(4)
COMMON = (0.45, 0.4, 0.1, 0.05)  # How common each style is taken to be, before a rival has moved.


class Clue(dict[Tally, tuple[float, ...]]):
    """One move of a rival, and for any hand the chance that each style makes it.

    The rival had then `received` so many cards, and those in `gone` had left its hand again.
    """

    def __init__(self, event: Event, received: int, gone: Tally, can_draw: bool, view: View) -> None:
        self.event, self.received, self.gone, self.can_draw = event, received, gone, can_draw
        self.options: Options = view.options
        self.turns = turns_left(event.quiet, len(view.hand_sizes), view.options.quiet_turns)

    def __missing__(self, held: Tally) -> tuple[float, ...]:
        (_seat, move, row, *_rest), hand = self.event, unpacked(held)
        if move.kind == PASS:
            return 1, 1, 1, 1
        tops, given = [top for top in row if top], tuple(sorted(move.cards))
        # A big hand has many equal cards, and so fewer choices than its size suggests.
        sizes = [1] if move.kind == LAY else [min(-top, len(hand) // 2, 4) for top in tops if top < 0]
        any_move = 1 / (len(tops) + sum([comb(min(len(hand), 9), size) for size in sizes]))
        usual = by_thumb(hand, row, move.kind == LAY, self.can_draw, self.options)
        is_usual = usual == move._replace(cards=given)
        plan = usual if move.kind == LAY else cunning(hand, row, self.can_draw, self.turns, self.options)
        is_plain = move.kind == FOLLOW and given == hand[: len(given)]
        keen = 0.4 * is_usual + 0.4 * is_plain / len(tops) + 0.1 * any_move
        if given:
            # It sheds other cards than its lowest to bring its sum towards 0, above all on its last turn.
            left = sum(hand) - sum(given)
            keen += 0.4 * any_move / (1 + left * left / 16)
            if not left and split(without(hand, given)):
                keen += 0.5 if self.turns == 1 else 0.02
        steady = 0.998 * is_usual + 0.002 * any_move
        self[held] = found = steady, keen, 0.7 * (plan == move) + 0.3 * keen, any_move
        return found
