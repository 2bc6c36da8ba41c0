"""Button Up!'s most crowded boards, each on one screen."""

import pytest

from boardgames.button_up.board.layout import layout
from tests.browser.screens import frames, match_steps, tour
from tests.tables import table

TEN = "options: each=4 whites=2"
TALLEST = "WRBRBWRBR"
# The towers that have left the ring or touch another, and the previews that have left the felt.
CLASHES = """() => {
    const boxes = (all) => [...document.querySelectorAll(all)].map((one) => one.getBoundingClientRect());
    const [ring] = boxes(".bu-ring"), [felt] = boxes(".bu-felt"), towers = boxes(".bu-place:not(.is-empty)");
    const overlap = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return towers.filter((one) => one.top < ring.top - 1 || towers.some((two) => overlap(one, two))).length
        + boxes(".is-picked + .bu-preview .bu-button").filter((one) => one.top < felt.top - 1).length;
}"""


def sandbox(position, goal="free"):
    return table("sandbox", "button-up", position=position, goal=goal, prompt="Try it.")


def two_towers(places, place):
    """The tallest tower at that place, and the last button where it leaves that tower the least room."""

    def ring(other):
        return [{place: TALLEST, other: "B"}.get(at, "") for at in range(1, places + 1)]

    rings = (ring(other) for other in range(1, places + 1) if other != place)
    towers = min(rings, key=lambda towers: layout(places).headroom(place, towers))
    return f"{' '.join(tower or '-' for tower in towers)}; {TEN}"


def test_the_tallest_tower_and_its_preview_fit_on_every_place(proofs):
    for places in (3, 4, 5, 7, 9, 10):
        for place in range(1, places + 1):
            picked = sandbox(position := two_towers(places, place)).act(f"tower {place}")
            assert proofs.faults([("", picked)], "opening has-rule") == [], position
            assert proofs.page.evaluate(CLASHES) == 0, position


@pytest.mark.parametrize(
    ("goal", "position"),
    [
        ("free everyone=yes", f"W R B W R B R B R B; to move: black; {TEN}"),
        ("free", f"sheet: 0 12 | RBRBRBRB WW; {TEN}"),
        ("tree", "W W R W B W R W B; options: each=2 whites=5"),
        ("score", f"BBBBWWRRRR; {TEN}"),
        ("stack margin=16", "RRRBBBWWW"),
        ("where-lands lift=3 height=8", f"R - WRBRBWRB - - - - B - -; {TEN}"),
        ("last-tower lift=1", f"WRBRBWRB R B; {TEN}"),
        ("next-mover lift=2", f"R WRBRBWRB B; {TEN}"),
        ("next-battle lift=1", f"sheet: 0 4 | RRWRB BRBWB; {TEN}"),
    ],
)
def test_each_kind_of_board_fits_with_the_most_buttons(proofs, goal, position):
    if goal.split()[0] in ("free", "tree"):
        board = sandbox(position, goal)
    else:
        details = {"rule": "", "story": "", "hints": [], "solution": [], "lesson": ""}
        board = table("puzzle", "button-up", position=position, goal=goal, **details)
    assert proofs.faults(list(frames(board, tour(board))), "opening") == []


def test_a_match_fits_and_says_why_the_loser_chooses_who_starts(proofs):
    steps = match_steps("button-up", 2, 5, lambda match, rng: match.legal_moves()[0], rounds=2, people=2)
    steps += [*frames(steps[-1][1], ["continue", "play start red"])][1:]
    assert proofs.faults(steps, "opening") == []
    proofs.measure([steps[-2][1].html()], "opening")
    assert "lost the last battle, and so chooses" in proofs.page.locator(".bg-prompt").inner_text()


def test_the_ring_and_its_buttons_grow_into_the_room(proofs):
    def size(position, selector):
        proofs.measure([sandbox(position).html()])
        return proofs.page.locator(selector).first.bounding_box()

    full = "W R B W R B W R B"
    assert (
        size("WR B WB", ".bu-place .bu-button")["width"] > size(full, ".bu-place .bu-button")["width"] >= 44
    )
    assert size(full, ".bu-ring")["height"] > size(full, ".bu-felt")["height"] - 56
