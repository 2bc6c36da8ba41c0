"""The built site in Chromium, beside a blank page that starts bare Pyodide."""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks import chromium
from benchmarks.report import print_table, verdict
from boardgames import catalogue, up_and_down
from boardgames.core.record import Record
from boardgames.site.server import Files
from boardgames.table.drawing import scenes
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.web.links import record_fragment
from boardgames.up_and_down.rules.pieces import DECK

RUNS = 5
HINTS = 80
FRAME_MS = 1000 / 60
BYTES_A_SECOND = 10_000_000 / 8
PYODIDE = Path(__file__).parent.parent / "node_modules" / "pyodide"
PROBES = Path(__file__).with_name("probes.js")
CHAPTERS = [f"{game}/{rule.id}" for game in catalogue.GAME_IDS for rule in catalogue.game(game).rules]

# Bare Pyodide runs in a worker too, where it starts a little sooner than in the page.
BARE = {
    "bare.html": """<!DOCTYPE html><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.times = { ready: performance.now() });
</script>""",
    "bare.js": """import { loadPyodide } from "./pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));""",
}


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Throttled(Files):
    """Sends gzip, as a static host would, through one line that all requests share, a worker's included."""

    line = Lock()

    def send_head(self) -> Any:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_zipped(path))))
        self.end_headers()
        return BytesIO(_zipped(path))

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(16_384):
            with self.line:
                time.sleep(len(chunk) / BYTES_A_SECOND)
            outputfile.write(chunk)


LINES = {"10 Mbit/s": Throttled, "loopback": Files}


def open_page(browser: Browser, address: str) -> Page:
    """A phone-sized page with a cold cache, once its Python is ready."""
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_default_timeout(120_000)
    page.add_init_script(path=PROBES)
    page.goto(address)
    page.wait_for_function("window.times?.ready", polling=200)
    return page


def _start_times(browser: Browser, host: str, chapter: str) -> tuple[float, float, float]:
    """The median milliseconds to bare Pyodide's answer, to the chapter's first answer and to its Python."""
    runs = []
    for _ in range(1 + RUNS):
        with open_page(browser, f"{host}bare.html") as page:
            bare = page.evaluate("times.ready")
        with open_page(browser, f"{host}book/{chapter}.html?click") as page:
            runs.append((bare, *page.evaluate("[times.answered, times.ready]")))
    bare, answered, ready = map(median, zip(*runs[1:], strict=True))  # The first run warms up the server.
    return bare, answered, ready


def ratio_row(what: str, ours: float, beside: float, target: float) -> list[str]:
    ratio = ours / beside
    return [
        what,
        f"{ours:,.0f} ms",
        f"{beside:,.0f} ms",
        f"{ratio:.2f}",
        f"{target}",
        verdict(ratio <= target),
    ]


def _slowest(times: list[float]) -> float:
    """The time that 95% stay within."""
    return quantiles(times, n=20)[-1]


def _link(host: str, record: Record) -> str:
    return f"{host}book/{record.game}/play.html#{record_fragment(str(record))}"


def _big_hand() -> Record:
    """38 cards facing a −5, which gives over 2,000 legal moves."""
    spread = [*DECK[::6], *DECK[1::6], *DECK[2::6], *DECK[3::6]]
    match = up_and_down.Match(up_and_down.Round([spread[:38], spread[38:]], [-5, -4, 5, 3]))
    return Record("up-and-down", ("person", "steady"), (), start=str(match))


def _strong_times(browser: Browser, host: str, game_id: str) -> list[float]:
    game = catalogue.game(game_id)
    record = Record(
        game_id, ("strong",) * max(game.players[0], 3 * game.hidden_hands), (), str(game.options), 1
    )
    with open_page(browser, _link(host, record)) as page:
        times: list[float] = page.evaluate("botTimes(150)")
    return times


def _hint_times(browser: Browser, host: str, game_id: str) -> list[float]:
    """A reader asks at every turn, and plays the move, in new deals until there have been enough."""
    game, times = catalogue.game(game_id), list[float]()
    seats = (PERSON, *["steady"] * (max(game.players[0], 3 * game.hidden_hands) - 1))
    with open_page(browser, f"{host}book/{game_id}/play.html") as page:
        while len(times) < HINTS:
            table = Playing(sitting=MatchSession.deal(game, seats, len(times), game.options))
            page.evaluate("(link) => { location.hash = link; }", record_fragment(str(table.sitting.record())))
            page.wait_for_function("!location.hash")
            page.evaluate("tapAll([])")
            while not table.paused and len(times) < HINTS:
                if not table.active:
                    table = table.respond("bot", "")
                    continue
                times.append(page.evaluate("hintTime()"))
                move = game.analyse(table.sitting.match)[0].move
                page.evaluate("tapAll", scenes.clicks(game, table.scene(), move)[-1:])
                table = table.moved(table.sitting.play(move))
    return times


def footprint(page: Page) -> dict[str, float]:
    """What the page and its Python hold, after garbage collection."""
    page.wait_for_timeout(1000)  # A card that is still moving keeps its old board alive.
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    [worker], counters = page.workers, session.send("Memory.getDOMCounters")
    return {
        "DOM nodes": counters["nodes"],
        "event listeners": counters["jsEventListeners"],
        "the page's heap, MB": session.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "Python's objects": worker.evaluate("pythonObjects()"),
        "Python's memory, MB": worker.evaluate("pythonMemory()") / 1e6,
    }


def print_footprints(title: str, before: dict[str, float], after: dict[str, float]) -> None:
    rows = [
        [name, f"{first:,.6g}", f"{after[name]:,.6g}", verdict(after[name] <= 1.1 * first)]
        for name, first in before.items()
    ]
    print_table(title, ["measure", "before", "after", "within 10%"], rows)


def weight(chapter: str, edition: str = "") -> int:
    """The gzipped bytes of all that a chapter loads, apart from Pyodide."""
    site, files = chromium.SITE / edition, [chromium.SITE / edition / f"{chapter}.html"]
    files += [
        next(site.glob(f"_live/page-*/{name}")) for name in ("site.js", "site.css", "*.woff2", "worker.js")
    ]
    for name in ("engine", chapter.partition("/")[0]):
        files += [next(chromium.SITE.glob(f"_live/*/{name}.zip")), *site.glob(f"_live/messages-*/{name}.bin")]
    return sum(len(_zipped(path)) for path in files)


@contextmanager
def beside_bare() -> Iterator[tuple[Browser, Path]]:
    """Chromium, and a folder to serve that has `book/` and `bare.html`."""
    if not chromium.find():
        raise SystemExit(chromium.MISSING)
    with TemporaryDirectory() as folder, chromium.launch() as browser:
        root = Path(folder)
        (root / "book").symlink_to(chromium.SITE)
        (root / "pyodide").symlink_to(PYODIDE)
        for name, source in BARE.items():
            (root / name).write_text(source, "utf-8")
        yield browser, root


def main() -> None:
    chapter, rows = max(CHAPTERS, key=weight), []
    with beside_bare() as (browser, root):
        for line, handler in LINES.items():
            with chromium.serving(root, handler) as host:
                bare, answered, ready = _start_times(browser, host, chapter)
            rows.append(ratio_row(f"first answered click, {line}", answered, bare, 0.25))
            rows.append(ratio_row(f"Python ready, {line}", ready, bare, 1.15))
        with chromium.serving(root) as host:
            for game in catalogue.GAME_IDS:
                what = f"95% of `strong`'s moves, {catalogue.game(game).name}"
                rows.append(ratio_row(what, _slowest(_strong_times(browser, host, game)), bare, 0.5))
                what = f"95% of hints, {catalogue.game(game).name}"
                rows.append(ratio_row(what, _slowest(_hint_times(browser, host, game)), bare, 0.25))
            with open_page(browser, _link(host, _big_hand())) as page:
                clicks = median(_slowest(page.evaluate("clickTimes(100, true)")) for _ in range(RUNS))
                before = footprint(page)
                page.evaluate("clickTimes(2000, false)")
                after = footprint(page)
    rows.append(ratio_row("95% of clicks on 38 cards, beside one frame", clicks, FRAME_MS, 3))
    print_table("In the browser", ["measure", "ours", "beside", "ratio", "at most", "verdict"], rows)
    kb = weight(chapter) / 1000
    print(f"The heaviest chapter, {chapter}, is {kb:.0f} kB gzipped; at most 600: {verdict(kb <= 600)}.")
    print(f"In German the heaviest is {max(weight(name, 'de') for name in CHAPTERS) / 1000:.0f} kB.\n")
    print_footprints("2,000 actions on one table", before, after)


if __name__ == "__main__":
    main()
