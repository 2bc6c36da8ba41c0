"""An explorer's text follows its controls, however they came by their values."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Reader

EXPLORERS = {"select": "up-and-down/no-mixing", "input": "up-and-down/perfect-hand"}


@pytest.fixture(scope="module", params=["swapped in", "loaded again", "back-forward cache"])
def keeping(request, browser):
    """A browser, and how Back gives it the page that was left."""
    cached = request.param == "back-forward cache"
    return request.getfixturevalue("caching_browser") if cached else browser, request.param


def explorer_of(page, control):
    return page.locator(f".explorer:has({control})").first


def choose_another(explorer, control):
    explorer.locator(control).first.press("End" if control == "select" else "Home")


def values(explorer):
    return explorer.locator("input, select").evaluate_all("(all) => all.map((one) => Number(one.value))")


def agrees(explorer):
    exported = explorer.locator("> script").evaluate("(data) => JSON.parse(data.textContent)")
    at = 0
    sizes = explorer.locator("input, select").evaluate_all(
        "(all) => all.map((one) => one.length ?? +one.max + 1)"
    )
    for size, value in zip(sizes, values(explorer), strict=True):
        at = at * size + value
    text = "(root, html) => Object.assign(document.createElement('div'), { innerHTML: html }).textContent"
    expect(explorer.locator(".frame")).to_have_text(explorer.evaluate(text, exported["frames"][at]))


@pytest.mark.thorough
@pytest.mark.parametrize("control", EXPLORERS)
def test_after_back_and_after_a_reload_the_text_is_that_of_the_controls(keeping, site, control):
    browser, way = keeping
    reader = Reader(browser, site).without_python()
    with reader.context:
        page = reader.open(EXPLORERS[control], wait=False)
        explorer = explorer_of(page, control)
        first = values(explorer)
        choose_another(explorer, control)
        assert (chosen := values(explorer)) != first
        page.evaluate("window.left = true")
        page.locator("a[rel=next]").first.click() if way == "swapped in" else reader.open("glossary")
        page.wait_for_url(lambda url: EXPLORERS[control] not in url)
        page.go_back(wait_until="commit")
        page.wait_for_function("document.readyState === 'complete'")
        assert page.evaluate("'left' in window") == (way != "loaded again")
        assert values(explorer) == chosen
        agrees(explorer)
        page.reload()
        agrees(explorer)
    assert reader.errors == []


@pytest.mark.parametrize("control", EXPLORERS)
def test_a_choice_made_before_the_script_arrives_is_followed(reader, control):
    held = []
    reader.without_python()
    reader.page.route("**/site.js", lambda route: held.append(route))
    reader.page.goto(f"{reader.address}{EXPLORERS[control]}.html", wait_until="commit")
    explorer = explorer_of(reader.page, control)
    explorer.locator(".frame").wait_for()
    first = values(explorer)
    choose_another(explorer, control)
    assert values(explorer) != first
    held[0].continue_()
    reader.page.wait_for_load_state()
    agrees(explorer)
