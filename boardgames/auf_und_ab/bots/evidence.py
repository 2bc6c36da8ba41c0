"""What a view says about the hidden cards: who may hold the low doubles, and what each move betrays."""

from collections.abc import Sequence
from random import Random

from boardgames.advice.inference import Evidence, numbered
from boardgames.auf_und_ab.bots.packed import DIRECTIONS, pack, stronger_than
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.pieces import DECK, HAND_SIZES, is_double, strength
from boardgames.core import shuffled

STEADY, KEEN = range(2)  # A rival plays by the rules of thumb, or thinks.
_COMMON = (0.3, 0.7)  # How common each style is taken to be, before a rival has moved.
_DOUBLES = pack(filter(is_double, DECK))
# A player goes through its values from the weakest, and plays one or goes on. For each style, how often it:
_LEADS_WHOLE, _LEADS_PART, _LEADS_LATER = (1, 0.42), (0.002, 0.05), (0.002, 0.53)
_ANSWERS_WHOLE, _SKIPS_WHOLE, _PASSES_WHOLE = (1, 0.65), (0.002, 0.4), (0.002, 0.15)
_BREAKS_UP, _KEEPS_TOGETHER = (1, 0.44), (0.002, 0.6)


class Value(dict[int, tuple[float, float]]):
    """For the cards of one value that a rival may hold now, the chance that each style made its moves.

    For each turn on which it came to that value, `turns` has the cards of it that were played then or later,
    the size of the set to beat or 0, how many of them it played then, and whether it passed.
    """

    def __init__(self) -> None:
        self.turns: list[tuple[int, int, int, bool]] = []

    def __missing__(self, now: int) -> tuple[float, float]:
        steady = keen = 1.0
        for later, size, played, passed in self.turns:
            held = (group := now | later).bit_count()
            if played:
                whole, part = (_ANSWERS_WHOLE, _BREAKS_UP) if size else (_LEADS_WHOLE, _LEADS_PART)
                chances = whole if played == held else part
            elif held > size:
                chances = _KEEPS_TOGETHER if size else _LEADS_LATER
            elif size and held + bool(group & _DOUBLES) >= size:
                chances = _PASSES_WHOLE if passed else _SKIPS_WHOLE
            else:
                continue
            steady, keen = steady * chances[STEADY], keen * chances[KEEN]
        self[now] = steady, keen
        return steady, keen


class Tracks(Evidence):
    """Each card that a rival holds has a place, and so has each that was put aside. A card is its bit."""

    def __init__(self, view: View, heed_opening: bool) -> None:
        self._seats, self._own, self._unseen = (
            range(view.players),
            pack(view.hand),
            [pack([card]) for card in view.unseen],
        )
        rivals = [seat for seat in self._seats if seat != view.seat]
        self.places = numbered({seat: view.hand_sizes[seat] for seat in rivals})
        self.shuffled_with = [range(len(self._unseen))] * len(self._unseen)
        self._values = {seat: _values(view, seat) for seat in rivals}
        self.telling = any(self._values.values())
        plays = _since_the_deal(view) if heed_opening else ()
        self._opener = plays[0][0] if plays else None
        self._played = [
            pack(card for by, move in plays for card in move.cards if by == seat) for seat in self._seats
        ]
        self._led = pack(plays[0][1].cards) if plays and view.options.double_opens else 0

    def start(self, rng: Random) -> list[int]:
        return shuffled(self._unseen, rng)

    def hands(self, cards: Sequence[int]) -> tuple[int, ...]:
        places = map(self.places.get, self._seats)
        return tuple([self._own if held is None else sum(cards[held.start : held.stop]) for held in places])

    def faults(self, cards: Sequence[int]) -> int:
        """The doubles that would have made another seat the opener, or bound the opener to another lead."""
        if self._opener is None:
            return 0
        hands = self.hands(cards)
        own = (hands[self._opener] | self._played[self._opener]) & _DOUBLES
        own &= self._led or own
        return ((sum(hands) | sum(self._played)) & _DOUBLES & ((own & -own) - 1)).bit_count() + (not own)

    def fit(self, seat: int, cards: Sequence[int]) -> Sequence[float]:
        places, (steady, keen) = self.places[seat], _COMMON
        hand = sum(cards[places.start : places.stop])
        for group, value in self._values[seat]:
            one, other = value[hand & group]
            steady, keen = steady * one, keen * other
        return steady, keen


def _values(view: View, seat: int) -> list[tuple[int, Value]]:
    """Each value of either direction that the rival's moves say something about, with all its cards."""
    values: dict[int, Value] = {}
    later = 0
    for by, move, direction, last, _opening in reversed(view.history):
        if by == seat:
            later |= (cards := pack(move.cards))
            weakest = strength(last.cards[0], direction) + 1 if last else 0
            for _rank, group in stronger_than(DIRECTIONS.index(direction))[weakest]:
                played = (cards & group).bit_count()
                turn = later & group, last.size if last else 0, played, not move.cards
                values.setdefault(group, Value()).turns.append(turn)
                if played:
                    break
    return list(values.items())


def _since_the_deal(view: View) -> Sequence[tuple[int, Move]]:
    """Each seat's moves, the opener's first, if they are all known."""
    if view.opening:
        return [(view.to_move, Move())]
    if view.history and view.history[0].opening:
        return [(event.seat, event.move) for event in view.history]
    dealt = list(view.hand_sizes)
    for seat, move in view.trick:
        dealt[seat] += len(move.cards)
    return view.trick if not view.played and set(dealt) == {HAND_SIZES[view.players]} else ()
