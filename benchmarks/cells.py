"""Running a cell on the page, beside the start of bare Pyodide."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks import chromium
from benchmarks.browser import LINES, RUNS, beside_bare, open_page, ratio_row
from benchmarks.report import print_table, verdict

CHAPTER, GUIDE = "auf-und-ab/beat", "laboratory/first-steps"
_RUN = """async (cell) => {
    const start = performance.now();
    cell.querySelector("[data-run]").click();
    while (cell.ariaBusy) await new Promise((done) => setTimeout(done, 1));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (cell.dataset.state !== "done") throw new Error(cell.innerText);
    return performance.now() - start;
}"""


def _first_run(browser: Browser, host: str) -> tuple[float, float]:
    runs = []
    for _ in range(1 + RUNS):
        with open_page(browser, f"{host}bare.html") as page:
            bare = page.evaluate("times.ready")
        with open_page(browser, f"{host}book/{CHAPTER}.html") as page:
            runs.append((page.locator("[data-cell]").evaluate(_RUN), bare))
    ours, bare = map(median, zip(*runs[1:], strict=True))  # The first run warms up the server.
    return ours, bare


def _later_runs(browser: Browser, host: str, what: str, page_name: str, id: str) -> list[str]:
    with open_page(browser, f"{host}book/{page_name}.html") as page:
        cell = page.locator(f'[data-cell="{id}"]')
        _first, *later = (cell.evaluate(_RUN) for _ in range(21))
    return [what, f"{median(later):.0f} ms", f"{max(later):.0f} ms", verdict(median(later) < 100)]


def main() -> None:
    with beside_bare() as (browser, root):
        first = []
        for line, handler in LINES.items():
            with chromium.serving(root, handler) as host:
                first.append(ratio_row(f"the first Run, {line}", *_first_run(browser, host), 1.5))
        with chromium.serving(root) as host:
            later = [
                _later_runs(browser, host, "text", GUIDE, "look"),
                _later_runs(browser, host, "a picture", GUIDE, "view"),
                _later_runs(browser, host, "an explorer", CHAPTER, "cell-14"),
                _later_runs(browser, host, "a table", GUIDE, "play"),
            ]
    print_table("Running a cell", ["measure", "ours", "beside", "ratio", "at most", "verdict"], first)
    print_table("Later Runs", ["a cell that gives", "median", "slowest of 20", "under 100 ms"], later)
