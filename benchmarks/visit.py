"""One visit in Chromium: how soon each later page has its Python, and what 100 pages leave behind."""

from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import chromium
from benchmarks.browser import (
    CHAPTERS,
    LINES,
    RUNS,
    footprint,
    open_page,
    print_footprints,
    ratio_row,
    weight,
)
from benchmarks.report import print_table

TARGET = 0.2


def _pages() -> list[str]:
    """Every page with a table. The front page's tables may be of any game, so it comes after the games."""
    paths = sorted(chromium.SITE.rglob("*.html"), key=lambda path: (path.parent == chromium.SITE, path))
    live = (path for path in paths if b" data-table=" in path.read_bytes())
    return [path.relative_to(chromium.SITE).with_suffix("").as_posix() for path in live]


def _turn(page: Page, host: str, name: str) -> float:
    taken: float = page.evaluate("(address) => turnTime(address)", f"{host}{name}.html")
    return taken


def _times(browser: Browser, host: str, first: str, later: list[str]) -> tuple[float, dict[str, float]]:
    """The median milliseconds until Python is ready: on the first page, and on each later one."""
    runs = []
    for _ in range(1 + RUNS):
        with open_page(browser, f"{host}{first}.html") as page:
            runs.append([page.evaluate("times.ready"), *(_turn(page, host, name) for name in later)])
    start, *rest = map(median, zip(*runs[1:], strict=True))  # The first run warms up the server.
    return start, dict(zip(later, rest, strict=True))


def _rows(line: str, first: str, start: float, times: dict[str, float]) -> list[list[str]]:
    openers = {name.partition("/")[0]: name for name in reversed(times) if "/" in name}
    del openers[first.partition("/")[0]]
    other, slowest = max(openers.values(), key=times.__getitem__), max(times, key=times.__getitem__)
    measures = {
        "the median later page": median(times.values()),
        "the first page of another game": times[other],
        f"the slowest later page, `{slowest}`": times[slowest],
    }
    return [ratio_row(f"{what}, {line}", ours, start, TARGET) for what, ours in measures.items()]


def _footprint_after(page: Page, host: str, names: list[str]) -> dict[str, float]:
    for name in names:
        _turn(page, host, name)
    return footprint(page)


def main() -> None:
    if not chromium.find():
        raise SystemExit(chromium.MISSING)
    first, pages, rows = min(CHAPTERS, key=weight), _pages(), []
    with chromium.launch() as browser:
        for line, handler in LINES.items():
            with chromium.serving(chromium.SITE, handler) as host:
                later = [name for name in pages if name != first]
                rows += _rows(line, first, *_times(browser, host, first, later))
        with chromium.serving(chromium.SITE) as host, open_page(browser, f"{host}{first}.html") as page:
            # Both counts are taken after the same few pages, which are remembered for Back.
            last = CHAPTERS[-6:]
            before = _footprint_after(page, host, pages + last)
            after = _footprint_after(page, host, [*islice(cycle(pages), 100 - len(last)), *last])
    heads = ["Python ready on", "ours", "the first page", "ratio", "at most", "verdict"]
    print_table("Later pages of a visit", heads, rows)
    print_footprints("100 more pages, after every page once", before, after)


if __name__ == "__main__":
    main()
