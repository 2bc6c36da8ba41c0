"""Every kind of table, used by taps in each language. It must say what the same table says in CPython."""

from itertools import islice
from random import Random

import pytest

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook import sources
from boardgames.site.outputs import without_table
from boardgames.table.storage.facts import WRONG, Fact
from boardgames.table.web.html import offered
from tests.tables import BOOK, NOTEBOOKS

TAPS, LONG_AGO = 4, 1_700_000_000_000
# These leave the page, or take a number of steps that depends on what Python has worked out before.
NOT_TAPPED = {"share", "export", "save", "print", "hint"}
SPECS = [
    (page, spec)
    for page in filter(sources.is_translated, NOTEBOOKS)
    for spec in sources.saved_specs(BOOK / f"{page}.ipynb")
    if without_table(spec) is None
    and spec["id"] not in ("button-up-teach-sheet", "due")  # Nothing to choose.
]
KINDS = {spec["kind"]: [one for one in SPECS if one[1]["kind"] == spec["kind"]] for _page, spec in SPECS}
# The games take turns.
CHOSEN = [found[at % 3 * len(found) // 3] for at, found in enumerate(KINDS.values())]
LISTEN = """() => {
    const post = (window.post ??= Worker.prototype.postMessage);
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
        asked.push(structuredClone(message));
        post.call(this, message);
    };
}"""


def twin_of(table, id):
    """A table that has been given all that the page has sent to its own, once that has come to rest."""
    for _wait in range(500):
        table.answered()
        opening, *later = table.root.page.evaluate("(id) => asked.filter((one) => one.id === id)", id)
        twin = catalogue.table(opening["spec"])
        for action in (action for message in (opening, *later) for action in message["actions"]):
            twin = twin.act(action)
        if not twin.upcoming:
            return twin
        table.root.page.wait_for_timeout(20)
    return pytest.fail("The table never came to rest.")


@pytest.mark.parametrize(("page", "spec"), CHOSEN, ids=[spec["kind"] for _page, spec in CHOSEN])
def test_a_table_answers_taps_as_it_does_in_cpython(in_each_language, page, spec):
    reader, rng, seen = in_each_language, Random(0), set()
    reader.start_afresh().evaluate(LISTEN)
    if spec["kind"] in ("practice", "result"):  # These have no buttons until a puzzle has been tried.
        puzzle, rule = spec.get("puzzles", [("made-1", "sow")])[0]
        missed = Fact(spec.get("game", "button-up"), WRONG, rule, puzzle).noted()
        reader.page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [f"{missed.key}{LONG_AGO}-a", missed.value]
        )
    reader.go_on_to(page)
    table = reader.table(spec["id"])
    with speaking(languages.catalogue(reader.language)):
        for _tap in range(TAPS):
            twin = twin_of(table, spec["id"])
            table.says(twin.note.text)
            table.has("status", twin.status)
            assert offered(table.root.evaluate("(root) => root.outerHTML")) == offered(twin.html())
            seen.add(twin.html())
            taps = [action for action in offered(twin.html()) if action.split()[0] not in NOT_TAPPED]
            shown = (action for action in rng.sample(taps, len(taps)) if table.button(action).is_visible())
            table.click(*islice(shown, 1))
    assert len(seen) > 1
