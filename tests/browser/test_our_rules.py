"""A reader's own rules, from the first tap to a friend's phone."""

import re

import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook.wording import worded
from tests.browser.audit import audit
from tests.browser.screens import MEASURE, SMALL, Proofs, frames
from tests.table.test_our_rules import SAMPLES, SPECS
from tests.tables import after, wake

pytestmark = pytest.mark.thorough

CHOOSER, MATCH = "button-up-our-rules-choice", "button-up-play-match"
OURS = "Our rules, not the book's"


def test_a_rule_is_set_by_taps_kept_played_printed_and_sent_to_a_friend(reader, visitor):
    page = reader.open("button-up/play")
    expect(way := page.get_by_role("link", name="Our rules", exact=True)).to_be_in_viewport()
    way.click()
    (chooser := reader.table(CHOOSER)).click("no extra_turn")
    chooser.says("There are no extra turns.")
    chooser.tap(*["less target"] * 14)
    reader.reload()
    chooser.says("2 rules differ")
    assert chooser.root.evaluate(MEASURE)["faults"] == []
    assert audit(page) == []

    chooser.root.get_by_role("link", name="Play", exact=True).click()
    match = reader.table(MATCH)
    expect(match.root.get_by_text(OURS)).to_be_in_viewport()
    assert match.root.evaluate(MEASURE)["faults"] == []
    onward = match.root.locator(
        '[data-action="again"], :is([data-action="hint"], .is-main[data-action="continue"]):enabled'
    )
    while (action := onward.first.get_attribute("data-action")) != "again":
        match.click(action)
        if action == "hint":
            expect(match.message).to_contain_text("Hint:")
            match.tap("tower " + re.search(r"tower (\d)", match.message.inner_text())[1])
    [record] = (text for key, text in reader.stored().items() if re.search(rf"shelf/1/{MATCH}/\d", key))
    assert "extra_turn=no target=1\n" in record
    assert "again" not in match.root.locator('[data-part="log"]').text_content()

    reader.go_on_to("button-up/extra-turn")
    expect(page.locator(".bg-flag").first).to_be_in_viewport()
    expect(page.locator(".bg-both .bu-felt")).to_have_count(3)
    reader.go_on_to("button-up/sow")
    expect(page.locator(".bg-flag, .bg-both")).to_have_count(0)
    reader.go_on_to("button-up/rules-card")
    expect(page.locator(".bg-rules-card:visible ins").first).to_contain_text("There are no extra turns.")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1

    reader.go_on_to("button-up/our-rules")
    chooser.click("share")
    expect(chooser.root.locator(".bg-qr svg")).to_be_in_viewport(ratio=1)
    (friend := visitor()).page.goto(
        chooser.root.get_by_role("textbox", name="Link", exact=True).input_value()
    )
    (asked := friend.table(CHOOSER)).says("Nothing has changed yet.")
    key = "boardgames/rules/1/button-up"
    assert key not in friend.stored()
    asked.click("accept")
    assert friend.stored()[key] == reader.stored()[key]


@pytest.mark.parametrize("language", languages.LANGUAGES)
def test_the_choice_and_a_flagged_table_fit_the_smallest_phone(browser, language):
    tables = []
    with speaking(languages.catalogue(language)), (proofs := Proofs(browser, SMALL)).context:
        for game, sample in SAMPLES.items():
            chooser = catalogue.table(worded(SPECS[game, "chooser"]))
            stored = wake({sample["key"]: sample["stored"]})
            reading = [f"about {one.option}" for one in catalogue.game(game).variations]
            for woken in (wake(), stored, wake(fragment=sample["link"])):
                tables += [shown for _tap, shown in frames(after(chooser, woken), reading)]
            tables.append(after(chooser, stored, "share"))
            tables += [catalogue.table(worded(SPECS[game, kind])).act(stored) for kind in ("match", "scorer")]
        measures = proofs.measure([table.html() for table in tables])
    assert [fault for measure in measures for fault in measure["faults"]] == []
