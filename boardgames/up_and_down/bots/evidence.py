"""What a view says about the hidden cards: where each may be, and how well a hand explains the moves."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from boardgames.advice.inference import Evidence, numbered
from boardgames.core import pick, shuffled
from boardgames.up_and_down.bots.clues import COMMON, Clue
from boardgames.up_and_down.bots.foresight import out_of_sight
from boardgames.up_and_down.rules import Event, View
from boardgames.up_and_down.rules.moves import neutralisations
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS, Move
from boardgames.up_and_down.rules.packed import GUARDS, tally, unpacked
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards

_REMEMBERED = 10  # So many of a rival's last moves are weighed. All of them must have been legal.
_OUSTINGS = 100  # For each card that was played, before the moves count as impossible.
_PACKED = {card: tally([card]) for card in VALUES}
CARD = {packed: card for card, packed in _PACKED.items()}


class Tracks(Evidence):
    """Every card that came to a rival has a place, even if it was played since. So has each in the stock.

    A card can only have come from the shuffle that its place came from: the deal, or one of the reshuffles.
    """

    def __init__(self, view: View) -> None:
        events, players = (*_earlier_passes(view), *view.history), len(view.hand_sizes)
        stock = [0] * (view.stock_size + sum([event.drew - len(event.under) for event in events]))
        to_draw = (
            view.stock_size + view.discard_size + sum([_drawn_less_discarded(event) for event in events])
        )
        came: dict[int, list[int]] = {}  # For each rival, the shuffle that each of its cards came from.
        for seat in (seat for seat in range(players) if seat != view.seat):
            own = [event for event in events if event.seat == seat]
            came[seat] = [0] * (view.hand_sizes[seat] + sum([len(one.move.cards) - one.drew for one in own]))
        self.clues: dict[int, list[Clue]] = {seat: [] for seat in came}
        self.gone = dict.fromkeys(range(players), 0)
        unseen = out_of_sight(view)
        self._shuffles, own_draws = [unseen], iter(view.drawn)
        for event in events:
            if event.under:
                stock += [len(self._shuffles)] * len(event.under)
                self._shuffles.append(Counter(event.under))
            taken, stock = stock[: event.drew], stock[event.drew :]
            if (seat := event.seat) in came:
                self.clues[seat].append(Clue(event, len(came[seat]), self.gone[seat], to_draw > 0, view))
                self.gone[seat] += tally(event.move.cards)
                unseen.update(event.move.cards)
                came[seat] += taken
            else:
                for shuffle, card in zip(taken, own_draws, strict=False):
                    self._shuffles[shuffle][card] -= shuffle > 0
            to_draw -= _drawn_less_discarded(event)
        for later in self._shuffles[1:]:
            unseen.subtract(later)
        self._lay_out(came, stock)
        self.telling = any(self.clues.values())
        self._plays = [
            (
                places,
                [
                    (clue.received, GUARDS - clue.gone - tally(clue.event.move.cards))
                    for clue in self.clues[seat]
                    if clue.event.move.cards
                ],
            )
            for seat, places in self.places.items()
        ]
        self._passes = [
            (self.places[seat], clue)
            for seat in came
            for clue in self.clues[seat]
            if clue.event.move.kind == PASS
        ]

    def _lay_out(self, came: dict[int, list[int]], stock: list[int]) -> None:
        """Number the places: each rival's, the stock's, and then any that are out of sight elsewhere."""
        self._from = [shuffle for shuffles in (*came.values(), stock) for shuffle in shuffles]
        self.places = numbered({seat: len(shuffles) for seat, shuffles in came.items()})
        self.stock = range(len(self._from) - len(stock), len(self._from))
        self._from += [0] * (self._shuffles[0].total() - self._from.count(0))
        alike = [
            [at for at, one in enumerate(self._from) if one == shuffle]
            for shuffle in range(len(self._shuffles))
        ]
        self.shuffled_with = [alike[shuffle] for shuffle in self._from]
        self.adds_up = all(
            len(places) == len([*cards.elements()])
            for places, cards in zip(alike, self._shuffles, strict=True)
        )

    def _played(self, rng: Random) -> dict[int, Card]:
        """A place for each card that a rival has played: the latest that is free, in a shuffle with one left.

        Where there is none, the card ousts another, which looks for a place again. Each time that one card
        ousts another from a shuffle, it gets more reluctant to do so, which leads out of dead ends.
        """
        plays = [
            (
                card,
                [at for at in reversed(places[: clue.received]) if self._shuffles[self._from[at]][card] > 0],
            )
            for seat, places in self.places.items()
            for clue in self.clues[seat]
            for card in clue.event.move.cards
        ]
        waiting = deque(play for play, (_card, places) in enumerate(plays) if places)
        taken: dict[int, int] = {}
        used: defaultdict[tuple[int, Card], list[int]] = defaultdict(list)
        clashes: Counter[tuple[int, int, int]] = Counter()
        for _step in range(_OUSTINGS * len(plays)):
            if not waiting:
                break
            card, places = plays[play := waiting.popleft()]
            ways = []
            for at in places:
                users, ousted = used[shuffle := self._from[at], card], {at} & taken.keys()
                if len(users) == self._shuffles[shuffle][card] and at not in users:
                    ousted.add(pick(users, rng))
                cost = sum([1 + clashes[play, taken[other], shuffle] for other in ousted])
                ways.append((cost and cost + rng.random(), -at, ousted))
                if not ousted:
                    break
            _cost, at, ousted = min(ways)
            for other in sorted(ousted):
                waiting.append(loser := taken.pop(other))
                used[self._from[other], plays[loser][0]].remove(other)
                clashes[play, loser, self._from[other]] += 1
            taken[-at] = play
            used[self._from[-at], card].append(-at)
        return {at: plays[play][0] for at, play in taken.items()}

    def start(self, rng: Random) -> list[int]:
        """The cards that were kept are no lower than any that their holder laid or discarded later."""
        left = [shuffled(sorted(cards.elements()), rng) for cards in self._shuffles]
        cards, floors = self._played(rng), dict[int, Card]()
        for at, card in cards.items():
            left[self._from[at]].remove(card)
        for seat, places in self.places.items():
            for clue in self.clues[seat]:
                if (move := clue.event.move).cards and move.kind in (FOLLOW, LAY):
                    floors |= {at: max(floors.get(at, -5), *move.cards) for at in places[: clue.received]}
        for at, shuffle in enumerate(self._from):
            if at not in cards:
                high = [card for card in left[shuffle] if card >= floors[at]] if at in floors else ()
                cards[at] = pick(high or left[shuffle], rng)
                left[shuffle].remove(cards[at])
        return [_PACKED[cards[at]] for at in range(len(cards))]

    def faults(self, cards: Sequence[int]) -> int:
        found = 0
        for places, plays in self._plays:
            received = [0, *accumulate(cards[places.start : places.stop])]
            for count, spent in plays:
                if lacking := ~(received[count] + spent) & GUARDS:
                    found += lacking.bit_count()
        for places, clue in self._passes:
            held = sum(cards[places.start : places.start + clue.received]) - clue.gone
            found += any(neutralisations(held, 0, top, False) for top in clue.event.row if top)
        return found

    def fit(self, seat: int, cards: Sequence[int]) -> Sequence[float]:
        places, (steady, keen, sly, careless) = self.places[seat], COMMON
        received = [0, *accumulate(cards[places.start : places.stop])]
        for clue in self.clues[seat][-_REMEMBERED:]:
            one, two, three, four = clue[received[clue.received] - clue.gone]
            steady, keen, sly, careless = steady * one, keen * two, sly * three, careless * four
        return steady, keen, sly, careless

    def hand(self, seat: int, cards: Sequence[int]) -> Cards:
        """What a rival holds now."""
        places = self.places[seat]
        return unpacked(sum(cards[places.start : places.stop]) - self.gone[seat])

    def shuffled_stock(self, cards: Sequence[int], rng: Random) -> list[Card]:
        """The stock in a fresh order, in which the cards of a later reshuffle still lie underneath."""
        marked = sorted([(self._from[at] + rng.random(), cards[at]) for at in self.stock])
        return [CARD[card] for _mark, card in marked]


def _drawn_less_discarded(event: Event) -> int:
    return event.drew - len(event.move.cards) * (event.move.kind == FOLLOW)


def _earlier_passes(view: View) -> list[Event]:
    """Those that a typed position counts, and its history does not reach."""
    seats = (
        (view.to_move - back) % len(view.hand_sizes) for back in range(view.passes, len(view.history), -1)
    )
    return [Event(seat, Move(PASS), view.row, 0) for seat in seats]
