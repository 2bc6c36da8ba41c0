"""A reader of the book on one of the imitated hosts, and the fixtures that set the two up."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import PLAIN, hosting, next_release, small_book
from tests.browser.reader import Reader


class Visit(Reader):
    def __init__(self, browser, host):
        super().__init__(browser, host.address, viewport={"width": 360, "height": 640})
        self.host, self.raised = host, []
        self.page.on("pageerror", lambda error: self.raised.append(str(error)))
        self.html, self.said = self.page.locator("html"), self.page.locator("#keep-offline + span")

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def keep(self, state="kept"):
        self.press("Keep offline")
        expect(self.html).to_have_attribute("data-offline", state)

    def told(self, text):
        expect(self.said).to_contain_text(text)

    def caches(self):
        return self.page.evaluate("caches.keys()")

    def go_offline(self):
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.host.online = False

    def until(self, condition):
        for _ in range(1500):
            if condition():
                return
            self.page.wait_for_timeout(20)
        pytest.fail("It never happened.")


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("releases")
    first = small_book(folder / "first")
    return first, next_release(first, folder / "second")


@contextmanager
def visiting(browser, folder, habits):
    with hosting(folder, habits) as host, (reader := Visit(browser, host)).context:
        yield reader


@pytest.fixture
def visit(browser, releases):
    with ExitStack() as stack:
        yield lambda habits=PLAIN, folder=releases[0]: stack.enter_context(visiting(browser, folder, habits))
