"""The worst positions of Auf & Ab, each on one screen."""

import pytest

from boardgames import catalogue
from boardgames.auf_und_ab import DECK, Round
from boardgames.auf_und_ab.rules.pieces import write
from tests.browser.sampling import sampled
from tests.browser.screens import ON_ITS_SIDE, PHONE, Proofs, frames, match_steps

WIDE = {"width": 1280, "height": 800}
PROMPT = "A prompt can be so long that it needs a second line on a phone."
LONGEST = "0-0 0-1 0-2 / 1-1 1-2 1-8 / 2-2 2-3 2-7 / 3-3 3-4 3-6 / 4-4 4-5 4-6 / 5-5 5-6 5-7 / 6-6 6-7 6-8"
ZEROS, ONES = write(DECK[:10]), write(DECK[10:19])
TIED = "sheet: 0 2 0 / 0 0 1 / 0 0 1 / 2 0 0 | hands: / 0-1 / 0-2"


def hands(*sizes, without=""):
    cards = iter(card for card in DECK if str(card) not in without)
    return "hands: " + " / ".join(write(next(cards) for _ in range(size)) for size in sizes)


def picking(cards):
    return [f"card {card}" for card in cards.split()]


FULL = write(DECK[:18])
WORST = {
    "every card picked and refused": (hands(18, 18, 18), "free", [*picking(FULL), "lay"]),
    "four full hands": (hands(13, 13, 13, 13), "free", ["card 0-0", "card 0-9", "lay two"]),
    "the longest trick": (f"{hands(11, 7, 7, 7, without=LONGEST)}; trick: {LONGEST}", "free", ["pass"]),
    "the biggest sets": (
        f"{hands(18, 8, 8, without=ZEROS)}; trick: {ZEROS}",
        "free",
        [*picking(ONES), "lay"],
    ),
    "the biggest set refused": (
        f"{hands(18, 8, 8, without=ONES)}; trick: {ONES}",
        "free",
        [*picking(write(DECK[1:10])), "lay", "card 0-0", "lay"],
    ),
    "going out against two full hands": (hands(10, 18, 18), "free", [*picking(ZEROS), "lay one"]),
    "going out against three full hands": (hands(10, 13, 13, 13), "free", [*picking(ZEROS), "lay one"]),
    "a tap on one of four full hands": (Round.deal(4, seed=15), "first-lead", ["answer 3"]),
    "a tap on one of three full hands": (Round.deal(3, seed=1), "first-lead", ["answer 1"]),
    "a tap on a seat beside the longest trick": (
        f"{hands(7, 7, 7, 7, without=LONGEST)}; trick: {LONGEST}",
        "next-turn",
        ["answer 2"],
    ),
    "a tap on a direction": (
        f"{hands(7, 7, 7, 7, without=LONGEST)}; trick: {LONGEST}",
        "next-direction",
        ["answer 1"],
    ),
    "all share the match": (TIED, "match-winner", ["answer 6"]),
}


def sandbox(position, goal="free"):
    spec = {"version": 1, "kind": "sandbox", "game": "auf-und-ab", "id": "t", "title": "Try", "goal": goal}
    return catalogue.table(spec | {"position": str(position), "prompt": PROMPT})


@pytest.fixture(
    scope="module", params=sampled([PHONE, ON_ITS_SIDE, WIDE], PHONE), ids=["phone", "on its side", "wide"]
)
def proofs(browser, request):
    with (proofs := Proofs(browser, request.param)).context:
        yield proofs


@pytest.mark.parametrize("name", WORST)
def test_the_worst_positions_fit(proofs, name):
    position, goal, actions = WORST[name]
    steps = list(frames(sandbox(position, goal), actions))[: len(actions) + 4]
    assert not any("does nothing" in table.note.text for _action, table in steps)
    del steps[2 : max(2, len(actions) - 3)]  # One picked card is much like another.
    assert proofs.faults(steps) == []


@pytest.mark.parametrize(("players", "people"), [(3, 1), (4, 4)])
def test_the_start_of_a_match_fits_with_full_hands(proofs, players, people):
    steps = match_steps(
        "auf-und-ab", players, 1, lambda match, rng: match.legal_moves()[0], limit=6, people=people
    )
    assert proofs.faults(steps, "opening") == []


def test_as_one_and_as_two_share_the_place_of_play(proofs):
    table = sandbox("hands: 3-3 3-7 / 0-1 / 0-2")
    plain, double = (one["controls"] for one in proofs.measure([table.html(), table.act("card 3-3").html()]))
    (left, top, width, height), one, two = plain["lay"], double["lay one"], double["lay two"]
    assert double["pass"] == plain["pass"]
    assert (one[0], one[1], two[0] + two[2], two[3]) == pytest.approx(
        (left, top, left + width, height), abs=1
    )


# For each number and mark: whether it is uncovered from edge to edge, whether it is turned, and its line.
FACES = """(cards) => cards.flatMap((card) => [...card.children].map((end) => {
    const range = new Range();
    range.selectNodeContents(end);
    const { left, right, top, bottom } = (end.matches("b") ? range : end).getBoundingClientRect();
    const edges = end.matches("b") ? [left + 1, right - 1] : [left + 1, (left + right) / 2];
    const seen = edges.every((x) => card.contains(document.elementFromPoint(x, (top + bottom) / 2)));
    let turned = false;
    for (let box = end; box; box = box.parentElement) {
        const { rotate, transform } = getComputedStyle(box);
        turned ||= !["none", "0deg"].includes(rotate) || transform !== "none";
    }
    return [end.textContent, seen, turned, getComputedStyle(end).textDecorationLine];
}))"""


@pytest.mark.parametrize("direction", ["up", "down"])
def test_every_number_is_in_sight_and_upright_and_6_and_9_stand_on_a_line(proofs, direction):
    proofs.measure(
        [sandbox(f"{hands(18, 18, 17, without='6-9')}; direction: {direction}; trick: 6-9").html()]
    )
    faces = proofs.page.locator(".aa-card").evaluate_all(FACES)
    assert len(faces) == 54 * 3
    assert {(seen, turned) for _text, seen, turned, _line in faces} == {(True, False)}
    assert {text for text, *_rest, line in faces if line == "underline"} == {"6", "9"}
