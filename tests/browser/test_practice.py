from datetime import datetime

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage import keys
from tests.browser.screens import MEASURE
from tests.hosts import Browser
from tests.table.practice.test_practice import PRACTICE, noted, played, shelved
from tests.tables import after, specs

SOW = specs("button-up/sow", "puzzle")[0]


@pytest.mark.thorough
def test_a_missed_rule_comes_back_after_a_reload_offline_and_in_german(visitor):
    with chromium.serving(chromium.SITE) as address:
        reader, asked = visitor(f"{address}de/", timezone_id="Pacific/Auckland"), set()
        reader.context.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
        reader.context.clock.set_system_time(datetime.fromisoformat("2031-03-04T23:00+13:00"))
        reader.open("index")
        reader.table("due").has("due", "0")
        assert "practice.zip" not in asked

        release = reader.hold_python()
        reader.open("button-up/sow", wait=False)
        reader.table(SOW["id"]).click("solution")
        release()
        assert sum(key.startswith(keys.FACTS) for key in reader.stored()) == 1

        asked.clear()
        reader.open("practice")
        (table := reader.table(PRACTICE["id"])).has("due", "1")
        assert asked & {f"{game}.zip" for game in catalogue.BUILT_IN} == {"button-up.zip"}
        reader.page.locator("#keep-offline").click()
        reader.page.wait_for_selector("html[data-offline=kept]")

    reader.context.clock.set_system_time(datetime.fromisoformat("2031-03-05T01:00+13:00"))
    reader.open("index").get_by_role("link", name="Wiederholen").click()
    table.click("hint", "reset")
    shown = table.root.get_attribute("data-puzzle")
    reader.reload()
    table.has("puzzle", shown)
    table.solve_generated()
    table.click("another")
    expect(table.root).to_contain_text("Fertig für heute, nach 1 Aufgabe.")

    reader.context.clock.set_system_time(datetime.fromisoformat("2031-03-06T01:00+13:00"))
    reader.go_on_to("glossary")
    reader.go_on_to("practice").wait_for_selector("[data-puzzle]")
    assert table.root.evaluate(MEASURE)["faults"] == []
    table.solve_generated()
    expect(reader.go_on_to("progress").locator("[data-rule=sow]")).to_have_attribute(
        "data-standing", "mastered"
    )
    reader.table("due").has("due", "0")


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_every_rule_and_a_mistake_fit_one_screen_in_german(proofs, game):
    rules = [rule.id for rule in catalogue.game(game).rules]
    with speaking(languages.catalogue("de")):
        for stored in (noted(*rules, game=game), shelved(played(game))):
            table = Browser(stored).open(PRACTICE).settle().table
            while table.item:
                steps = [("", table)]
                for action in ("hint", *winning_actions(table.puzzle.task)):
                    steps.append((action, after(steps[-1][1], action)))
                assert proofs.faults(steps) == [], table.item.subject
                table = after(steps[-1][1], "another")
            assert proofs.faults([("", table)]) == []
