import os

import pytest

from benchmarks import chromium
from tests.browser.reader import NO_PYTHON, Reader
from tests.browser.screens import ON_ITS_SIDE, PHONE, Proofs


@pytest.fixture(scope="session")
def browser():
    if not chromium.find():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            f"The browser tests were not run. {chromium.MISSING}"
        )
    with chromium.launch(chromium.FOR_TESTS) as browser:
        yield browser


@pytest.fixture(scope="module")
def caching_browser(browser):
    """One whose Back gives the very page that was left. Playwright turns that off."""
    allowed = {"args": chromium.FOR_TESTS, "ignore_default_args": ["--disable-back-forward-cache"]}
    with browser.browser_type.launch(executable_path=chromium.find(), **allowed) as caching:
        yield caching


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The book's address: under a sub-path, on a server that sends no special headers."""
    assert (chromium.SITE / "index.html").exists(), "Build the book first: make book"
    host = tmp_path_factory.mktemp("host")
    (host / "book").symlink_to(chromium.SITE)
    with chromium.serving(host) as address:
        yield f"{address}book/"


@pytest.fixture(scope="module")
def shared(browser, site):
    """One reader for all of a file's tests, for whom Python is never started."""
    reader = Reader(browser, site, viewport={"width": 360, "height": 640})
    reader.context.add_init_script(NO_PYTHON)
    with reader.context:
        yield reader


@pytest.fixture(scope="session")
def long_visit(browser, site):
    with (reader := Reader(browser, site)).context:
        yield reader


@pytest.fixture
def regular(long_visit):
    """A reader whose visit lasts from test to test, since starting Python costs more than most of them."""
    yield long_visit
    errors, long_visit.errors[:] = list(long_visit.errors), []
    assert errors == []


@pytest.fixture(scope="module", params=[PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def proofs(browser, request):
    with (proofs := Proofs(browser, request.param)).context:
        yield proofs


@pytest.fixture
def visitor(browser, site):
    """Makes readers, each with a browser profile of their own. None may meet an error."""
    readers = []

    def visitor(address=site, **settings):
        readers.append(Reader(browser, address, **settings))
        return readers[-1]

    yield visitor
    for reader in readers:
        reader.context.close()
    assert [error for reader in readers for error in reader.errors] == []


@pytest.fixture
def reader(visitor):
    return visitor()
