"""What taps and the progress page cost with ten years of play stored, beside an empty store."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from time import time

from playwright.sync_api import Browser, Page

from benchmarks import chromium
from benchmarks.browser import PROBES, RUNS, ratio_row
from benchmarks.report import print_table, verdict
from boardgames import catalogue, up_and_down
from boardgames.core.record import Record
from boardgames.core.tournament import turns
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.game import match_type
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.practice.agenda import SHARE
from boardgames.table.storage import keys
from boardgames.table.storage.entries import DAY
from boardgames.table.storage.facts import RIGHT, WRONG, Fact
from boardgames.table.web.links import record_fragment
from boardgames.up_and_down.rules.pieces import DECK

MATCHES, RESULTS, MOVES = 1_000, 20_000, 20
DAYS = 3_650
LONGEST_FRAME_MS = 1_000
_BEGINNING, _HOUR = 1_450_000_000_000, 3_600_000


def ten_years(matches: int = MATCHES, results: int = RESULTS) -> tuple[dict[str, str], dict[str, str]]:
    """A reader's entries, and the verdicts that the progress page stores once it has counted them."""
    entries, verdicts = {}, {}
    games = list(map(catalogue.game, catalogue.BUILT_IN))
    for game, seed in ((game, seed) for game in games for seed in range(matches)):
        start = match_type(game).start(game.players[0], seed)
        moves, ends = zip(*turns(start, [game.bots["steady"]] * start.players, seed), strict=True)
        seats = (PERSON, *["steady"] * (start.players - 1))
        record = str(Record(game.id, seats, tuple(map(str, moves)), str(start.options), seed))
        entries[f"{keys.SHELVES}{game.id}-play-match/{_BEGINNING + seed * _HOUR}-a1b2c3"] = record
        verdicts[keys.verdict(record, 0 in ends[-1].winners).key] = "yes"
    for at in range(results):
        game = games[at % len(games)]
        result = f"{game.themes[at % len(game.themes)].id} {1 + at % 5} {'won' if at % 4 else 'lost'}"
        entries[f"{keys.results(game.id)}{_BEGINNING + at * _HOUR}-a1b2c3"] = result
    return entries, verdicts


def ten_years_of_practice(days: int = DAYS) -> dict[str, str]:
    """A whole share of reviews on every day up to yesterday."""
    rules = [(game_id, rule.id) for game_id in catalogue.BUILT_IN for rule in catalogue.game(game_id).rules]
    entries, rng, first = {}, Random(0), int(time() * 1000) - (days + 1) * DAY
    for at in range(days * SHARE):
        game_id, rule = rules[at % len(rules)]
        outcome = RIGHT if rng.random() < 0.8 else WRONG
        _do, prefix, value, _was = Fact(game_id, outcome, rule, f"practice-{rule}-{at:08x}").noted()
        entries[f"{prefix}{first + at * DAY // SHARE}-a1b2c3"] = value or ""
    return entries


@contextmanager
def _reader(browser: Browser, host: str, entries: dict[str, str]) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(path=PROBES)
        (page := context.new_page()).goto(f"{host}glossary.html")
        page.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)
        yield page


def _load(page: Page, address: str) -> float:
    """The milliseconds until its tables have their Python, and have been woken."""
    page.goto(address)
    ready: float = page.wait_for_function("window.times?.ready", polling=200).json_value()
    return ready


def _move(page: Page, host: str, game_id: str) -> float:
    """The median, in a match between people, so that no bot's thinking is counted."""
    game = catalogue.game(game_id)
    sitting = MatchSession.deal(game, (PERSON,) * game.players[0], 10**6, game.options)
    moves = [str(move) for move, _end in turns(sitting.start, [game.bots["steady"]] * len(sitting.seats), 0)]
    _load(page, f"{host}{game_id}/play.html#{record_fragment(str(sitting.record()))}")
    return float(median(page.evaluate("(moves) => moveTimes(moves)", moves[:MOVES])))


def _trainer_tap(page: Page, host: str) -> float:
    _load(page, f"{host}button-up/train.html")
    return float(median(page.evaluate("(taps) => trainerTimes(taps)", MOVES)))


def _practice_tap(browser: Browser, host: str, days: int) -> float:
    with _reader(browser, host, ten_years_of_practice(days)) as page:
        _load(page, f"{host}practice.html")
        page.wait_for_selector("[data-puzzle]")
        return float(median(page.evaluate("(taps) => trainerTimes(taps)", MOVES)))


def _costs(page: Page, host: str) -> dict[str, float]:
    visits = [_load(page, f"{host}progress.html") for _run in range(RUNS)]
    return {
        **{f"a move in {catalogue.game(id).name}": _move(page, host, id) for id in catalogue.BUILT_IN},
        "a tap in the trainer": _trainer_tap(page, host),
        "the progress page": median(visits),
    }


def _proving(page: Page, host: str) -> None:
    """The slowest puzzle that is known: a hand of 38 cards, and the goal of ending ahead."""
    cards = Random(1).sample(DECK, len(DECK))
    state = up_and_down.Round([cards[:38], cards[38:42]], row=cards[42:46], stock=cards[46:50])
    _load(page, f"{host}up-and-down/puzzles.html#{position_fragment(str(state))}")
    page.click('[data-action="set-goal"]')
    page.get_by_role("button", name="ahead").click()
    page.get_by_role("status").get_by_text("no solution").wait_for()


def _longest_frames(browser: Browser, host: str, entries: dict[str, str]) -> dict[str, float]:
    with _reader(browser, host, entries) as page:
        _load(page, f"{host}progress.html")
        page.wait_for_function("frameTimes.length > 50")
        counting = page.evaluate("Math.max(...frameTimes)")
        _proving(page, host)
        proving = page.evaluate("Math.max(...frameTimes)")
    return {
        "the progress page, while it first counts the wins": counting,
        "proving a puzzle of 38 cards": proving,
    }


def main() -> None:
    if not chromium.find():
        raise SystemExit(chromium.MISSING)
    entries, verdicts = ten_years()
    with chromium.launch() as browser, chromium.serving(chromium.SITE) as host:
        costs = []
        for stored in ({}, entries | verdicts):
            with _reader(browser, host, stored) as page:
                costs.append(_costs(page, host))
        for cost, days in zip(costs, (1, DAYS), strict=True):
            cost["a tap in practice, beside one day of it"] = _practice_tap(browser, host, days)
        frames = _longest_frames(browser, host, entries)
    empty, full = costs
    rows = [ratio_row(what, full[what], empty[what], 2 if "page" in what else 1.5) for what in full]
    size = sum(map(len, [*entries, *entries.values()]))
    heads = ["", "ten years", "nothing stored", "ratio", "at most", "verdict"]
    print_table(f"With {size:,} characters stored", heads, rows)
    longest = [[what, f"{ms:,.0f} ms", verdict(ms <= LONGEST_FRAME_MS)] for what, ms in frames.items()]
    print_table("The longest frame", ["", "time", f"within {LONGEST_FRAME_MS:,} ms"], longest)


if __name__ == "__main__":
    main()
