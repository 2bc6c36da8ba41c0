"""The smallest phone, and one on its side, each with its browser's bars."""

from random import Random

import pytest

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook import sources
from boardgames.notebook.wording import worded
from boardgames.site.outputs import without_table
from boardgames.table.web.html import offered
from tests.browser import test_screens_auf_und_ab as auf_und_ab
from tests.browser import test_screens_up_and_down as up_and_down
from tests.browser.screens import LOW, MEASURE, SMALL, Proofs, frames, match_steps, tour
from tests.lessons import spec_of, stumbling_taps
from tests.tables import BOOK, NOTEBOOKS, after, wake
from tests.workshop import any_edit, on_its_page

pytestmark = pytest.mark.thorough

TAPS = 14
CHORES = {"share", "export", "save", "print", "another"}


@pytest.fixture(scope="module", params=[SMALL, LOW], ids=["320 by 553", "740 by 340"])
def proofs(browser, request):
    with (proofs := Proofs(browser, request.param)).context:
        yield proofs


@pytest.fixture(params=languages.LANGUAGES)
def language(request):
    with speaking(languages.catalogue(request.param)):
        yield request.param


def wandering(table):
    rng, tables = Random(0), [after(table, wake()) if table.stored.prefixes else table]
    for _tap in range(TAPS):
        screen = tables[-1].html().partition('data-part="onward"')[0]
        if taps := [tap for tap in offered(screen) if tap.split()[0] not in CHORES]:
            tables.append(after(tables[-1], rng.choice(taps)))
    return tables


def hardest(spec):
    """A chapter's table at first and with its longest message, or any other through some taps."""
    table = catalogue.table(worded(spec))
    if spec["kind"] not in ("puzzle", "demo", "sandbox"):
        return wandering(table)
    toured = (shown for _tap, shown in frames(table, tour(table)))
    return [table, max(toured, key=lambda shown: len(shown.note.text + shown.note.detail))]


def faults(proofs, tables):
    markups = [markup for markup in dict.fromkeys(table.html() for table in tables) if "bg-screen" in markup]
    return sorted({fault for measure in proofs.measure(markups) for fault in measure["faults"]})


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_every_table_of_a_game_fits_with_its_words_whole(proofs, language, game):
    pages = (BOOK / f"{page}.ipynb" for page in NOTEBOOKS if page.startswith(f"{game}/"))
    specs = (spec for page in pages for spec in sources.saved_specs(page) if without_table(spec) is None)
    assert {spec["id"]: found for spec in specs if (found := faults(proofs, hardest(spec)))} == {}


def test_the_card_games_worst_positions_fit(proofs, language):
    runs = {name: steps() for name, steps in up_and_down.WORST.items()}
    for name, (position, goal, taps) in auf_und_ab.WORST.items():
        runs[name] = list(frames(auf_und_ab.sandbox(position, goal), taps))[: len(taps) + 1]
    found = {name: faults(proofs, [table for _tap, table in run[-2:]]) for name, run in runs.items()}
    assert {name: some for name, some in found.items() if some} == {}


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_lesson_a_review_and_a_full_editor_fit(proofs, language, game):
    rng, most = Random(5), catalogue.game(game).players[-1]
    lesson = catalogue.table(worded(spec_of(game)))
    steps = match_steps(game, catalogue.game(game).players[0], 3, lambda match, rng: match.legal_moves()[0])
    review = after(steps[-1][1], "review")
    slips = [tap for at in range(len(review.inner.slips)) for tap in (f"slip {at}", "better")]
    edited = [after(on_its_page(game, "analysis"), *["slot players", f"set {most}"] * (most > 2))]
    for _tap in range(120):
        edited.append(edited[-1].act(any_edit(edited[-1], rng)))
    runs = {
        "lesson": [table for _tap, table in frames(lesson, stumbling_taps(lesson))],
        "review": [table for _tap, table in [steps[-1], *frames(review, slips)]],
        "editor": edited[::4],
    }
    assert {name: found for name, run in runs.items() if (found := faults(proofs, run))} == {}


@pytest.mark.parametrize("viewport", [SMALL, LOW], ids=["320 by 553", "740 by 340"])
def test_a_page_opens_with_all_of_its_first_table_in_sight(visitor, site, language, viewport):
    reader = visitor(site + languages.folder(language), viewport=viewport).without_python()
    found = {}
    for game in catalogue.GAME_IDS:
        for name in (
            "index",
            catalogue.game(game).rules[0].id,
            "our-rules",
            "play",
            "train",
            "quick-check",
            "referee",
            "analyse",
        ):
            page = reader.open(f"{game}/{name}", wait=False)
            page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            page.evaluate("new Promise(requestAnimationFrame)")
            found[game, name] = page.locator(".bg").first.evaluate(MEASURE)["faults"]
    assert {page: some for page, some in found.items() if some} == {}


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_header_keeps_to_one_row(visitor, game):
    page = visitor(viewport=SMALL).without_python().open(f"{game}/rules-card", wait=False)
    page.evaluate("document.fonts.ready")
    assert page.locator("body > header").bounding_box()["height"] <= 48
