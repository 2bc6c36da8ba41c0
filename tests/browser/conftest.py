import os

import pytest

from benchmarks import chromium
from boardgames.core import languages
from tests.browser.reader import Reader
from tests.browser.sampling import sampled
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
    with (reader := Reader(browser, site).without_python()).context:
        yield reader


@pytest.fixture(scope="session")
def long_visits(browser, site):
    """A reader for each language, whose visit lasts from test to test, since Python is slow to start."""
    readers = {code: Reader(browser, site + languages.folder(code)) for code in languages.LANGUAGES}
    yield readers
    for reader in readers.values():
        reader.context.close()


def going_on(reader):
    yield reader
    errors, reader.errors[:] = list(reader.errors), []
    assert errors == []


@pytest.fixture
def regular(long_visits):
    yield from going_on(long_visits["en"])


@pytest.fixture
def german(long_visits):
    yield from going_on(long_visits["de"])


@pytest.fixture(params=languages.LANGUAGES)
def in_each_language(long_visits, request):
    yield from going_on(long_visits[request.param])


@pytest.fixture(scope="module", params=sampled([PHONE, ON_ITS_SIDE], PHONE), ids=["upright", "on its side"])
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
