"""Up & Down's worst positions fit one screen."""

from itertools import pairwise

import pytest

from boardgames.table.play.session import MatchSession
from boardgames.up_and_down import Match, Round
from boardgames.up_and_down.game import GAME
from boardgames.up_and_down.rules.pieces import DECK, VALUES, without, write
from tests.browser.screens import frames
from tests.browser.test_settings import SPILLS
from tests.tables import table
from tests.workshop import on_its_page

EIGHT_PILES = (5, -5, 4, -4, 3, -3, 2, -2)
REST = without(DECK, EIGHT_PILES)
BIGGEST = without(VALUES * 4, (5, -5))
TEN_PAIRS = write(sorted(VALUES * 2))
ONE_PERSON, PEOPLE, BOTS = ("person", *["steady"] * 5), ("person",) * 6, ("steady",) * 6


def match(seats, round, *actions):
    start = table("match", seats=list(seats), seed=1, options="", resumes=False)
    sheet = [[-12, 50, 14, 50, -10, 22][: len(seats)]] * 2
    steps = [("", start.switch(MatchSession(GAME, seats, Match(round, sheet))))]
    for action in actions:
        steps.append((action, steps[-1][1].act(action)))
    return steps


def crowded():
    """38 cards in one hand, eight piles, and both of the round's clocks running."""
    rest = without(REST, BIGGEST)
    hands = [BIGGEST, *(rest[seat:10:5] for seat in range(5))]
    return Round(hands, EIGHT_PILES, rest[10:12], rest[12:], quiet=5, passes=4)


def thrown_away(n):
    """So many discards, and a hand that can add five more."""
    rest = sorted(without(DECK, [-5, 2, *VALUES]), key=lambda card: card % 3)
    return Round([VALUES[:7], VALUES[7:]], [-5, 2], rest[n:], rest[:n])


def last_quiet_turn(*hands):
    """The mover draws a +1, and the round ends."""
    return Round([without(hands[0], [1]), *hands[1:]], [1], [1], quiet=10 * len(hands) - 1)


def trained(goal, position, *actions):
    return list(frames(table("puzzle", goal=goal, position=position), actions))


def cards(*places):
    return [f"card {place}" for place in places]


PICKS = ["pile 0", *cards(0, 1, 19, 23, 27, 31, 35, 1), "close", "follow"]
PAIRED = [place for low in range(10) for place in (low, 19 - low)]
SPARE = without(DECK, [1])
PERFECT = [(5, -5, 4, -4, 3, -3, 2, -2, 1, -1)] * 5
SIX_IN_A_MATCH = (
    f"sheet: -12 50 14 50 -10 22 / 0 50 0 50 0 0 | hands: {' / '.join(['4 unseen'] * 6)}; "
    f"row: {write(EIGHT_PILES[1:])}; stock: the rest unseen; discard: {write(VALUES * 2)} 3 unseen"
)

WORST = {
    "38 cards and eight piles": lambda: match(ONE_PERSON, crowded(), *PICKS),
    "six people with one device": lambda: match(PEOPLE, crowded(), "reveal", *PICKS),
    "six open hands": lambda: match(
        BOTS,
        Round([REST[:44:4], REST[1:44:4], REST[2:44:4], REST[3:20:4], (), ()], EIGHT_PILES, REST[44:]),
        "bot",
    ),
    "ten cards fanned": lambda: match(
        ONE_PERSON[:2], Round([VALUES, [1]], [5, -5, 2, 1]), "pile 0", *cards(*range(10)), "close"
    ),
    "45 discards and five more": lambda: match(
        ONE_PERSON[:2], thrown_away(45), "pile 0", *cards(*range(5)), "follow"
    ),
    "a match of six on the analysis board": lambda: list(
        frames(on_its_page("up-and-down", "analysis", SIX_IN_A_MATCH), ["pick follow 2"])
    ),
    "a showdown of six big hands": lambda: match(
        ONE_PERSON, last_quiet_turn(*(SPARE[seat::5][:11] for seat in range(5)), SPARE[55:]), "follow"
    ),
    "a showdown of six perfect hands": lambda: match(
        ONE_PERSON, last_quiet_turn(*PERFECT, PERFECT[0][:8]), "follow"
    ),
    "a perfect hand of 38 cards": lambda: match(
        ONE_PERSON[:3], last_quiet_turn(BIGGEST, PERFECT[0], PERFECT[0][:8]), "follow"
    ),
    "stacks under an open stock": lambda: trained(
        "end-ahead moves=2",
        str(Round([VALUES * 2, [1, 2, 3]], [5, None, None, None], VALUES)),
        *cards(0, 1, 18),
        "close",
    ),
    "twenty cards in ten groups": lambda: trained("neutralise-hand", TEN_PAIRS, *cards(*PAIRED)),
    "twenty cards in one heap": lambda: trained(
        "neutralise-hand", TEN_PAIRS, *cards(*range(10), *range(19, 9, -1)), "check"
    ),
    "nine groups opened again": lambda: trained(
        "neutralise-hand", TEN_PAIRS, *cards(*PAIRED[:18], *range(9)), "group 0"
    ),
    "a pile to tap among eight": lambda: trained(
        "which-pile", str(Round([[-3, -3, 1], [2]], EIGHT_PILES)), "answer 0"
    ),
    "the checker": lambda: list(
        frames(
            table("checker", hand="+5 -3 -2", options=""),
            [*(f"add {at}" for at in range(10)), "card 0", "clear"],
        )
    ),
}


@pytest.mark.parametrize("position", WORST)
def test_the_worst_positions_fit_and_hold_still(proofs, position):
    steps = WORST[position]()
    assert all(before != now for (_, before), (_, now) in pairwise(steps))
    assert proofs.faults(steps, "opening") == []


@pytest.mark.parametrize("position", ["45 discards and five more", "a match of six on the analysis board"])
def test_a_tap_shows_every_discard_and_moves_nothing(proofs, position):
    [closed] = proofs.measure([WORST[position]()[0][1].html()])
    heap, spread = proofs.page.locator(".ud-discards > summary"), proofs.page.locator(".ud-spread .ud-card")
    assert not spread.first.is_visible()
    assert heap.bounding_box()["height"] >= 44
    heap.click()
    assert [card.is_visible() for card in spread.all()] == [True] * len(VALUES)
    assert proofs.page.evaluate("measure(document.querySelector('.bg'))") == closed
    heap.click()
    proofs.page.emulate_media(media="print")
    on_paper = heap.is_visible(), spread.first.is_visible()
    proofs.page.emulate_media(media="screen")
    assert on_paper == (True, True)


def test_at_twice_the_text_size_nothing_spills(proofs):
    style = proofs.page.add_style_tag(content="html { font-size: 32px !important; }")
    spilt = {}
    for position, steps in WORST.items():
        proofs.measure([steps()[-2][1].html()])
        spilt[position] = proofs.page.evaluate(SPILLS)
    style.evaluate("(style) => style.remove()")
    assert {position: faults for position, faults in spilt.items() if faults} == {}
