"""What iOS is documented to do, and no browser here does: its zoom, its share sheet, its home screen."""

import pytest
from playwright.sync_api import expect

from boardgames.site import assets

# Safari zooms in when one of these gets the focus, if its text is under 16 px.
SMALL_FIELDS = """() => {
    const untyped = "[type=hidden], [type=radio], [type=checkbox], [type=range], [type=file]";
    const fields = document.querySelectorAll(`input:not(${untyped}), select, textarea, [contenteditable]`);
    const isSmall = (field) => parseFloat(getComputedStyle(field).fontSize) < 16;
    return [...fields].filter(isSmall).map(({ outerHTML }) => outerHTML);
}"""
# As the Web Share specification has it: it takes a tap, and rejects if the reader closes the sheet.
SHARE = """(refusal) => {
    window.copies = [];
    navigator.clipboard.writeText = async (text) => copies.push(text);
    navigator.share = async ({ url }) => {
        if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
        window.shared = url;
        if (refusal) throw new DOMException("", refusal);
    };
    const status = document.querySelector("main");
    sharing.offerLink(location.href, async () => false, status, JSON.parse(window["script-messages"].text));
}"""


def on_ios(reader, in_app):
    reader.context.add_init_script(f"navigator.standalone = {str(in_app).lower()}")
    return reader.without_python()


@pytest.mark.parametrize(
    "name", ["search", "auf-und-ab/play", "up-and-down/referee", "laboratory/button-up-solved"]
)
def test_no_field_is_small_enough_to_be_zoomed_in_on(shared, name):
    assert shared.open(name, wait=False).evaluate(SMALL_FIELDS) == []


def test_nor_is_the_editor_that_a_tap_into_code_brings(shared):
    page = shared.open("laboratory/first-steps", wait=False)
    page.locator("[data-cell] pre[contenteditable]:visible").first.click()
    expect(page.locator(".cm-content")).to_be_focused()
    assert page.evaluate(SMALL_FIELDS) == []


@pytest.mark.parametrize(("refusal", "copies"), [("", 0), ("AbortError", 0), ("NotAllowedError", 1)])
def test_the_share_sheet_opens_on_a_tap_and_if_it_is_refused_the_link_is_copied(shared, refusal, copies):
    page = shared.open("glossary")
    script = assets.script(assets.PACKAGE / "table/web/share.js") | {"globalName": "sharing"}
    page.add_script_tag(content=assets.bundle(script).decode())
    page.evaluate(SHARE, refusal)
    assert page.evaluate("window.shared") is None
    page.get_by_role("button", name="Share…").click()
    expect(page.get_by_text("It is on your clipboard.")).to_have_count(copies)
    assert page.evaluate("[shared, copies]") == [page.url, [page.url] * copies]


def test_an_app_that_starts_empty_says_how_to_bring_the_progress_over(reader):
    page = on_ios(reader, in_app=True).open("index", wait=False)
    notice = page.locator("#own-storage")
    expect(notice).to_be_in_viewport(ratio=1)
    expect(notice).to_contain_text("does not share its storage with your browser")
    notice.get_by_role("link", name="Import progress").click()
    page.wait_for_url("**/progress.html")
    expect(notice).to_contain_text("import the file here")

    reader.open("index", wait=False)
    notice.get_by_role("button", name="Got it").click()
    expect(notice).to_have_count(0)
    page.evaluate("localStorage.setItem('boardgames/solved/a-puzzle', 'yes')")
    expect(reader.open("index", wait=False).locator("#own-storage")).to_have_count(0)


def test_safari_says_so_beforehand_beside_export_and_other_browsers_say_nothing(reader, shared):
    on_ios(reader, in_app=False)
    expect(reader.open("index", wait=False).locator("#own-storage")).to_have_count(0)
    expect(reader.open("progress", wait=False).locator("#own-storage")).to_contain_text("Export your")
    expect(shared.open("progress", wait=False).locator("#own-storage")).to_have_count(0)


def test_an_app_made_from_the_german_book_holds_the_english_pages_too(shared):
    read = shared.context.new_cdp_session(shared.open("de/glossary")).send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["scope"] == shared.address
    assert read["manifest"]["startUrl"] == f"{shared.address}de/index.html"
