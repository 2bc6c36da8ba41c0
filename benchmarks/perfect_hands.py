"""The cost of the perfect-hand search on the hardest hand of each size, beside solving Button Up! from cold.

`--hunt` finds the hardest hands again, by searching every hand whose sum is 0. That takes about a minute.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from time import process_time
from timeit import Timer

from benchmarks.report import print_table, verdict
from boardgames.up_and_down import perfect_groups
from boardgames.up_and_down.rules.packed import Tally, copies, tally
from boardgames.up_and_down.rules.perfect_search import split_tally
from boardgames.up_and_down.rules.pieces import COPIES, VALUES, Cards

FIGURE = Path(__file__).parents[1] / "docs" / "images" / "perfect-hand-growth.svg"
TARGET = 20
SMALLEST = 6

# For each size, the hand with the most dead ends, written as its copies of −5, −4, … +5.
HARDEST = """
0020102100 0103000210 1012010201 0203000220 2012010202 0303000230 0123110040 2211100303 1114020311
1132120041 1132113040 1232120051 1215101421 1242112051 1234120061 1243113051 1244112061 1415111531
1514112531 1416112531 2244124061 1516112541 2524112632 2426112632 1526212632 2526112642 2526114632
2626112652 2626212643 2626214633 3626114643 3626214634 5264226164 4626214635 6264226165 6265136165
6266126265 6626116636 6636106646 6626136654 6626146663 3666611666 3666630666 3666551665 3666651656
4666551666 2666666662 3666656654 3666666663 4666656655 4666666664 5666656656 5666666665 6666666666
"""


def zero_sum_hands() -> Iterator[tuple[int, Tally]]:
    """The size and tally of every hand whose sum is 0."""
    sides: dict[int, list[tuple[int, Tally]]] = defaultdict(list)
    for sign, held in product((-1, 1), product(range(COPIES + 1), repeat=5)):
        cards = [sign * value for value, number in enumerate(held, 1) for _ in range(number)]
        sides[sum(cards)].append((len(cards), tally(cards)))
    for total in range(1, max(sides) + 1):
        for (pluses, plus), (minuses, minus) in product(sides[total], sides[-total]):
            yield pluses + minuses, plus + minus


def hunt() -> list[str]:
    """What `HARDEST` should hold."""
    worst: dict[int, tuple[int, Tally]] = {}
    for size, hand in zero_sum_hands():
        dead_ends: set[Tally] = set()
        split_tally(hand, dead_ends)
        if size not in worst or len(dead_ends) > worst[size][0]:
            worst[size] = len(dead_ends), hand
    hands = (worst[size][1] for size in sorted(worst) if size >= SMALLEST)
    return ["".join(str(copies(hand, card)) for card in VALUES) for hand in hands]


def hardest_hands() -> list[Cards]:
    """The hands of `HARDEST`."""
    return [
        tuple(card for card, number in zip(VALUES, word, strict=True) for _ in range(int(number)))
        for word in HARDEST.split()
    ]


def seconds(hand: Cards) -> float:
    """CPU time for one search. The search remembers nothing about a hand between calls."""
    return min(Timer(lambda: perfect_groups(hand), timer=process_time).repeat(5, 20)) / 20


def plot(costs: dict[Cards, float], allowed: float) -> None:
    """Draw the growth, with the target as a line."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    for perfect, marker, label in ((False, "x", "cannot be split"), (True, "o", "perfect")):
        shown = {
            len(hand): 1000 * cost for hand, cost in costs.items() if bool(perfect_groups(hand)) == perfect
        }
        axes.plot(list(shown), list(shown.values()), marker, label=label)
    axes.axhline(1000 * allowed, color="grey", linestyle="--", label=f"1/{TARGET} of solving Button Up!")
    axes.set(xlabel="Cards in the hand", ylabel="Milliseconds", yscale="log")
    axes.set_title("The perfect-hand search on the hardest hand of each size")
    axes.legend()
    FIGURE.parent.mkdir(parents=True, exist_ok=True)
    with rc_context({"svg.hashsalt": "perfect-hands", "svg.fonttype": "none"}):
        figure.savefig(FIGURE, metadata={"Date": None})


def main() -> None:
    """Print the worst cost for each band of sizes, and draw the figure."""
    from benchmarks.button_up import cold_solve_seconds

    solve = cold_solve_seconds()
    costs = {hand: seconds(hand) for hand in hardest_hands()}
    rows = []
    for low in range(SMALLEST, 60, 11):
        worst = max(cost for hand, cost in costs.items() if low <= len(hand) < low + 11)
        share, met = f"1/{solve / worst:,.0f}", verdict(worst < solve / TARGET)
        rows.append([f"{low} to {low + 10}", f"{1000 * worst:.3f} ms", share, met])
    heads = ["cards", "worst hand", f"share of the cold solve, {1000 * solve:.0f} ms", f"under 1/{TARGET}"]
    print_table("The perfect-hand search", heads, rows)
    plot(costs, solve / TARGET)


if __name__ == "__main__":
    if "--hunt" in sys.argv:
        print(*hunt())
    else:
        main()
