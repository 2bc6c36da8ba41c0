"""A class of the usual size and one of ten times that: taking in the hand-ins, and the taps afterwards."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmarks import chromium
from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.core import pick
from boardgames.notebook import sources
from boardgames.table.base import Table
from boardgames.table.classroom.book import Book, exercises
from boardgames.table.classroom.exercise import Exercise
from boardgames.table.classroom.formats import HandIn, Moves
from boardgames.table.play.work import Work
from boardgames.table.puzzles.puzzle import Puzzle

BOOK = Book(catalogue.game, catalogue.GAME_IDS, sources.chapters(Path(__file__).parents[1] / "book"))
WORK = Work("up-and-down", "7b", seed=1, chapters=("sum", "draw", "discard", "neutralise", "perfect-hand"))
USUAL = 40


def attempt(exercise: Exercise, rng: Random, slips: float = 0.25, hints: float = 0.1) -> Moves:
    """The taps of a pupil who now and then asks for a hint or decides at random, until it is solved."""
    table: Table = exercise.table(())
    moves: Moves = ()
    while isinstance(table, Puzzle) and not table.paid:
        if table.upcoming:
            actions: Moves = (table.upcoming.action,)
        elif table.task.verdict or not (best := table.task.best()):
            actions = ("reset",)
        else:
            step = pick(table.task.steps(), rng) if rng.random() < slips else best
            actions = ("hint",) * (rng.random() < hints) + step.actions
        for action in actions:
            before, table = table, table.act(action)
            moves = exercise.noted(moves, before, action, table)
    return moves


def hand_ins(pupils: int, work: Work = WORK) -> Iterator[HandIn]:
    posed = exercises(BOOK, work, BOOK.posed(work))
    for number in range(pupils):
        rng = Random(number)
        moves = {one.code: attempt(one, rng) for one in posed}
        yield HandIn(f"Pupil {number}", f"{rng.getrandbits(32):08x}", work.id, moves)


def _timed(page: Page, tap: str, until: str) -> float:
    script = """async ([tap, until]) => {
        const start = performance.now();
        document.querySelector(tap).click();
        while (!document.querySelector(until)) await new Promise((done) => setTimeout(done, 2));
        return performance.now() - start;
    }"""
    return float(page.evaluate(script, [tap, until]))


def _measure(page: Page, address: str, links: list[str]) -> list[float]:
    page.goto(f"{address}class.html#{WORK.fragment}")
    page.locator('[data-action="goto home"]').click()
    page.locator("textarea").fill("\n".join(f"Here it is: {address}class.html#{link}" for link in links))
    taking = _timed(page, '[data-action="load"]', ".bg-marks")
    taps = []
    for _tap in range(9):
        taps.append(_timed(page, ".bg-marks button", '[data-screen="replay"]'))
        _timed(page, '[data-action^="goto results"]', '[data-screen="results"]')
    start = perf_counter()
    page.reload()
    page.wait_for_selector(".bg-marks")
    return [
        taking / 1000,
        median(taps),
        perf_counter() - start,
        page.evaluate("JSON.stringify(localStorage).length"),
    ]


def main() -> None:
    links, rows = [one.fragment for one in hand_ins(10 * USUAL)], []
    with chromium.launch() as browser, chromium.serving(chromium.SITE) as address:
        for pupils in (USUAL, 10 * USUAL):
            with browser.new_context(viewport={"width": 360, "height": 640}) as context:
                context.set_default_timeout(600_000)
                rows.append(_measure(context.new_page(), address, links[:pupils]))
    names = (
        "taking in and replaying, s",
        "a tap on the grid, ms",
        "loading the page, s",
        "characters stored",
    )
    lines = (
        [name, f"{usual:,.1f}", f"{large:,.1f}", f"{large / usual:.1f}", most, verdict(large <= most * usual)]
        for name, usual, large, most in zip(names, *rows, (11, 2, 2, 11), strict=True)
    )
    title = f"Hand-ins of 30 puzzles. The longest link has {max(map(len, links)):,} characters after the #"
    print_table(
        title, ["measure", f"{USUAL} pupils", f"{10 * USUAL} pupils", "ratio", "at most", "target"], lines
    )


if __name__ == "__main__":
    main()
