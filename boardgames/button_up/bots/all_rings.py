"""Every starting ring solved under many valuations of the margins at once.

The race needs every ring solved afresh at every score, so the game trees are walked once and kept as a
circuit of gates, each taking the better or the worse of two inputs. With a rank written as that many 1 bits,
the better is `|` and the worse is `&`. One long int then carries many valuations through side by side.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from boardgames.button_up.bots import packed
from boardgames.button_up.bots.margins import rings
from boardgames.button_up.rules import Options

MARGINS = range(-24, 25)  # Ten buttons make the most with four reds on top and four blacks at the bottom.

Worth: TypeAlias = Mapping[int, int]  # What each margin is worth to the starter.


class Circuit:
    """The game trees of all rings, red starting. There is a wire for each margin, then one for each gate."""

    def __init__(self) -> None:
        self.copies: list[int] = []
        self._outputs: list[int] = []
        self._gates: dict[tuple[bool, int, int], int] = {}

    def build(self, options: Options) -> Iterator[float]:
        """Add the rings one by one, giving the share of them that is done."""
        gates, sown = self._gates, packed.sower(options)
        known: dict[tuple[int, ...], int] = {}

        def wire(ring: packed.Ring, red_moves: bool) -> int:
            if len(ring) == 1:
                return packed.margin(ring[0]) - MARGINS.start
            turn = ring.index(max(ring))  # Most rotations of a position then share one entry.
            if (position := (red_moves, *ring[turn:], *ring[:turn])) not in known:
                afters = [sown(ring, index) for index in packed.liftable(ring)]
                inputs = {wire(after, red_moves == again) for after, again in afters}
                first, *others = sorted(inputs)
                for other in others:
                    first = gates.setdefault((red_moves, first, other), len(MARGINS) + len(gates))
                known[position] = first
            return known[position]

        kinds = rings(options)
        for ring, turns in kinds.items():
            self.copies.append(len(turns))
            self._outputs.append(wire(packed.pack(ring), True))
            yield len(self.copies) / len(kinds)

    def solve(self, worths: Sequence[Worth]) -> list[list[int]]:
        """For each valuation, what each ring is worth with best play by both."""
        width = len(MARGINS)
        ladders = [sorted(set(worth.values())) for worth in worths]
        wires = [0] * width
        for lane, (worth, ladder) in enumerate(zip(worths, ladders, strict=True)):
            for wire, margin in enumerate(MARGINS):
                wires[wire] |= (1 << ladder.index(worth[margin])) - 1 << lane * width
        for better, one, other in self._gates:
            wires.append(wires[one] | wires[other] if better else wires[one] & wires[other])
        mask = (1 << width) - 1
        return [
            [ladder[(wires[output] >> lane * width & mask).bit_count()] for output in self._outputs]
            for lane, ladder in enumerate(ladders)
        ]
