"""Keeping the book offline, and saying so only while it is true."""

import gzip
import json
import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from boardgames import catalogue
from boardgames.core import languages
from boardgames.site.offline import integrity
from tests.browser.audit import audit
from tests.browser.cells import Cell
from tests.browser.hosts import ANOTHER_SITE, HOSTS, HTML, PLAIN
from tests.tables import FIXTURES, specs

pytest_plugins = ["tests.browser.visits"]

IN_ENGLISH = "The book is kept on this device in English, but not in German."
SCRIPT = {"Content-Type": "text/javascript"}
REGISTRATIONS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
LINK = r'<(?:a|link|img|script) [^>]*?(?:href|src)="([^"]*)"'
ROOT_IS_ACTIVE = """async (site) => {
    const found = () => navigator.serviceWorker.getRegistration(site);
    while (!(await found())?.active) await new Promise(requestAnimationFrame);
}"""
TAKE_OVER = """async (address) => {
    const taken = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await navigator.serviceWorker.register(address);
    await taken;
}"""


@pytest.fixture
def keeper(visit):
    reader = visit()
    reader.open("glossary")
    reader.keep()
    return reader


def is_not_said_to_be_kept(reader):
    expect(reader.html).not_to_have_attribute("data-offline", "kept")
    expect(reader.said).not_to_contain_text("book is kept")


@pytest.mark.thorough
def test_after_keep_offline_the_whole_book_works_with_its_server_gone(visitor):
    with chromium.serving(chromium.SITE) as address:
        reader = visitor(address)
        reader.open("glossary").get_by_role("button", name="Keep offline").click()
        reader.page.wait_for_selector("html[data-offline=kept]")
    reader.open("auf-und-ab/switch")
    spec = specs("auf-und-ab/switch", "puzzle")[-1]
    reader.table(spec["id"]).solve(catalogue.table(spec).task)
    cell = Cell(reader.page, reader.page.locator("[data-cell]").get_attribute("data-cell"))
    cell.write("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nauf_und_ab.Round.deal()").run()
    expect(cell.output.locator(".picture > svg")).to_be_visible()
    expect(cell.output.locator(".plot [data-mark=line] path")).to_be_visible()
    reader.page.goto(f"{address}search.html?q=sow")
    reader.page.wait_for_selector("#search-results a")
    reader.page.goto(address)
    reader.python()


def test_a_chapters_notebook_downloads_offline(keeper, releases):
    keeper.go_offline()
    keeper.page.reload()
    with keeper.page.expect_download() as saved:
        keeper.page.get_by_role("link", name="Download this notebook").click()
    assert saved.value.suggested_filename == "glossary.ipynb"
    assert saved.value.path().read_bytes() == (releases[0] / "_sources/glossary.ipynb").read_bytes()


def test_saving_shows_its_progress_goes_on_from_page_to_page_and_can_be_stopped(visit):
    reader = visit()
    page, host = reader.open("glossary"), reader.host
    host.hold_pieces(4)
    reader.keep("saving")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Stop keeping")).to_be_in_viewport()
    reader.until(lambda: 0 < page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 1)
    assert audit(page) == []

    page.reload()
    expect(reader.html).to_have_attribute("data-offline", "saving")
    reader.press("Stop keeping")
    reader.told("is not kept")
    assert (reader.caches(), page.evaluate(REGISTRATIONS)) == ([], 0)
    host.tamper = lambda path: None
    reader.keep()
    expect(reader.said).to_be_in_viewport(ratio=1)


@pytest.mark.thorough
def test_stopping_removes_the_copy_in_every_tab_and_nothing_else(keeper):
    page = keeper.page
    page.evaluate("localStorage.setItem('boardgames/theme', 'dark'), caches.open('another site')")
    tab = keeper.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
    keeper.press("Stop keeping")
    keeper.told("is not kept")
    expect(tab.locator("html")).not_to_have_attribute("data-offline", "kept")
    assert (keeper.caches(), page.evaluate(REGISTRATIONS)) == (["another site"], 0)
    assert page.evaluate("localStorage.getItem('boardgames/theme')") == "dark"
    keeper.keep()
    keeper.go_offline()
    page.reload()
    keeper.told(IN_ENGLISH)


@pytest.mark.thorough
def test_a_copy_that_the_browser_has_evicted_is_not_called_kept_and_can_be_mended(keeper):
    keeper.page.evaluate("(name) => caches.delete(name)", *keeper.caches())
    keeper.page.reload()
    keeper.told("not kept in full")
    is_not_said_to_be_kept(keeper)
    keeper.keep()
    keeper.go_offline()
    keeper.page.reload()
    keeper.told(IN_ENGLISH)


@pytest.mark.thorough
def test_a_copy_that_has_lost_a_file_is_not_called_kept_until_the_connection_is_back(keeper):
    lose = "cache.keys().then((all) => cache.delete(all.find(({ url }) => url.endsWith('.wasm'))))"
    keeper.page.evaluate(f"(name) => caches.open(name).then((cache) => {lose})", *keeper.caches())
    keeper.go_offline()
    keeper.page.reload()
    keeper.told("could not be saved")
    is_not_said_to_be_kept(keeper)
    keeper.host.online = True
    keeper.page.evaluate("dispatchEvent(new Event('online'))")
    keeper.told(IN_ENGLISH)


@pytest.mark.thorough
def test_a_release_that_has_only_half_arrived_is_not_called_kept_and_the_old_one_stays_meanwhile(
    keeper, releases
):
    host, page = keeper.host, keeper.page
    host.folder, host.tamper = releases[1], lambda path: path.endswith(".bin") and (503, {}, b"")
    with page.expect_navigation():
        keeper.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect(page).to_have_title(re.compile("^Revised"))
    keeper.until(lambda: keeper.said.inner_text())
    is_not_said_to_be_kept(keeper)

    keeper.go_offline()
    keeper.open("glossary")
    expect(page).not_to_have_title(re.compile("^Revised"))
    keeper.told(IN_ENGLISH)

    host.online, host.tamper = True, lambda path: None
    keeper.open("glossary")
    keeper.told("in another edition")
    expect(keeper.open("glossary")).to_have_title(re.compile("^Revised"))


@pytest.mark.thorough
@pytest.mark.parametrize("address", ["/offline.js", "/book/offline.js", "/book/theirs.js"])
def test_another_sites_service_worker_is_not_taken_for_a_kept_book(visit, address):
    reader = visit()
    theirs = 200, SCRIPT, b"onactivate = () => clients.claim()"
    reader.host.tamper = lambda path: path == address and theirs
    reader.open("glossary").evaluate(TAKE_OVER, address)
    reader.page.reload(wait_until="networkidle")
    is_not_said_to_be_kept(reader)
    reader.host.tamper = lambda path: None
    reader.keep()


@pytest.mark.thorough
@pytest.mark.parametrize(
    "habits", [PLAIN, HOSTS["Cloudflare Pages"], HOSTS["S3 or nginx"]], ids=[404, 200, 403]
)
def test_a_host_that_has_dropped_the_book_is_obeyed(visit, habits, tmp_path):
    reader = visit(habits)
    reader.open("glossary")
    reader.keep()
    (tmp_path / "index.html").write_bytes(ANOTHER_SITE)
    reader.host.folder = tmp_path
    reader.page.goto(reader.address, wait_until="commit")
    expect(reader.page.locator("h1")).to_have_text("Another site")
    assert (reader.caches(), reader.page.evaluate(REGISTRATIONS)) == ([], 0)


@pytest.mark.thorough
def test_a_sign_in_page_or_a_fault_is_not_taken_for_a_dropped_book(keeper):
    sign_in = 200, HTML, b"<h1>Sign in</h1>"
    troubles = [
        lambda path: sign_in,
        lambda path: (404, HTML, b"") if path == "/portal" else (302, {"Location": "/portal"}, b""),
        lambda path: "offline.js" in path and (404, HTML, b""),
        *(lambda path, status=status: (status, HTML, b"") for status in (403, 429, 500, 503, 511)),
    ]
    listening = "self.news = new BroadcastChannel(`boardgames ${new URL('.', location)} `)"
    keeper.context.add_init_script(f"({listening}).onmessage = () => (self.asked = 1)")
    for keeper.host.tamper in troubles:
        keeper.page.reload()
        keeper.page.wait_for_function("self.asked")
        keeper.told(IN_ENGLISH)
        assert keeper.page.evaluate(REGISTRATIONS) == 1


def test_a_failure_to_save_names_its_cause_and_stopping_leaves_nothing_behind(visit):
    reader = visit()
    reader.open("glossary")
    for file, answer, cause in [
        ("offline.js", (404, HTML, b""), "offline.js is missing from the site"),
        ("offline.js", (200, {"Content-Type": "text/plain"}, b""), "the wrong type, “text/plain”"),
        ("offline.json", (200, {}, b"{"), "offline.json arrived damaged"),
        ("offline-0.bin", (200, HTML, b"<h1>Sign in</h1>"), "wants you to sign in"),
        ("offline-0.bin", (200, {}, b"not gzip"), "offline-0.bin arrived damaged"),
        ("offline-1.bin", (200, {}, gzip.compress(b"another release")), "arrived damaged"),
        ("offline-0.bin", (200, {"Content-Length": 999}, b"cut off"), "Check your connection"),
    ]:
        reader.host.replace(file, answer)
        reader.keep("failed")
        reader.told(cause)
        expect(reader.said).to_be_in_viewport(ratio=0.99)
    reader.press("Stop keeping")
    reader.told("is not kept")
    assert (reader.caches(), reader.page.evaluate(REGISTRATIONS)) == ([], 0)


def test_opened_as_a_file_the_book_says_that_keeping_needs_an_address(visitor):
    page = visitor(f"{chromium.SITE.as_uri()}/").open("glossary")
    page.get_by_role("button", name="Keep offline").click()
    expect(page.locator("#keep-offline + span")).to_contain_text("https or localhost")


@pytest.mark.thorough
def test_a_device_without_room_is_told_so(visit):
    reader = visit()
    quota = {"origin": reader.address.removesuffix("/book/"), "quotaSize": 1_000_000}
    reader.context.new_cdp_session(reader.open("glossary")).send("Storage.overrideQuotaForOrigin", quota)
    reader.keep("failed")
    reader.told("too little free space")
    assert reader.caches() == []


@pytest.mark.thorough
def test_a_reader_who_kept_the_first_release_gets_the_update(visit, releases, tmp_path):
    page = b"<title>Old</title>"
    files = {"glossary.html": integrity(page)}
    worker = f'const RELEASE = "1";\nconst FILES = {json.dumps(files)};\n'.encode()
    (tmp_path / "offline.js").write_bytes(worker + (FIXTURES / "offline-1.txt").read_bytes())
    (tmp_path / "glossary.html").write_bytes(page)
    reader = visit(HOSTS["Cloudflare Pages"], tmp_path)
    reader.open("glossary").evaluate(TAKE_OVER, "offline.js")
    [old] = reader.caches()

    reader.host.folder = releases[0]
    expect(reader.open("glossary")).to_have_title("Old")
    reader.until(lambda: old not in reader.caches())
    reader.go_offline()
    reader.open("glossary")
    reader.told(IN_ENGLISH)


@pytest.mark.thorough
@pytest.mark.parametrize("edition", ["", "de/"], ids=["English", "German"])
def test_a_book_that_the_second_release_kept_is_renewed(visit, releases, tmp_path, edition):
    """Its pages only ask the browser to look for a new service worker."""
    page = b"<title>Old</title><script>navigator.serviceWorker.ready.then((own) => own.update())</script>"
    pack = {"path": "offline.bin", "size": 1, "hash": integrity(packed := gzip.compress(page))}
    files = {"downloads": [pack | {"holds": [["glossary.html", len(page)]]}]}
    worker = f'const RELEASE = "2", FILES = {json.dumps(files)};'.encode()
    (old := tmp_path / edition).mkdir(exist_ok=True)
    (old / "offline.js").write_bytes(worker + (FIXTURES / "offline-2.txt").read_bytes())
    (old / "offline.bin").write_bytes(packed)
    (old / "glossary.html").write_bytes(page)
    reader = visit(folder=tmp_path)
    reader.open(f"{edition}glossary").evaluate(TAKE_OVER, "offline.js")
    [kept] = reader.caches()

    reader.host.folder = releases[0]
    reader.host.after_pieces(2, lambda: (503, {}, b""))
    reader.open(f"{edition}glossary")
    reader.until(lambda: len(reader.host.pieces()) > 3)
    expect(reader.open(f"{edition}glossary")).to_have_title("Old")
    reader.host.tamper = lambda path: None
    reader.page.evaluate("navigator.serviceWorker.controller.postMessage('ask the host')")
    reader.until(lambda: kept not in reader.caches())

    reader.open(f"{edition}glossary").evaluate(ROOT_IS_ACTIVE, reader.address)
    reader.go_offline()
    reader.page.goto(reader.address)
    expect(reader.html).to_have_attribute("data-offline", "kept")
    reader.page.locator("#stop-offline").click()
    reader.until(lambda: (reader.caches(), reader.page.evaluate(REGISTRATIONS)) == ([], 0))


@pytest.mark.thorough
def test_saving_goes_on_from_where_it_was_when_the_browser_ends_the_service_worker(visit):
    reader = visit()
    page, host = reader.open("glossary"), reader.host
    host.hold_pieces(5)
    reader.keep("saving")
    reader.until(lambda: len(host.pieces()) > 5)
    host.tamper = lambda path: None
    browser = reader.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    reader.told(IN_ENGLISH)
    assert len(host.pieces()) == len(set(host.pieces())) + 1


@pytest.mark.thorough
def test_the_page_says_which_languages_are_kept_and_either_can_go(keeper):
    page, english = keeper.page, set(keeper.host.pieces())
    keeper.told(IN_ENGLISH)
    keeper.open("de/glossary")
    keeper.told("auf Englisch gespeichert, aber nicht auf Deutsch")
    expect(keeper.html).not_to_have_attribute("data-offline", "kept")
    keeper.host.asked.clear()
    page.locator("#keep-offline").click()
    keeper.told("Das ganze Buch")
    assert english.isdisjoint(keeper.host.pieces())

    keeper.go_offline()
    keeper.open("glossary")
    keeper.told("The whole book is kept")
    keeper.press("Stop keeping")
    keeper.told("The book is kept on this device in German, but not in English.")
    expect(keeper.html).not_to_have_attribute("data-offline", "kept")
    keeper.open("de/up-and-down/sum")
    keeper.told("auf Deutsch gespeichert, aber nicht auf Englisch")
    page.locator("#stop-offline").click()
    keeper.told("nicht auf diesem Gerät gespeichert")
    assert (keeper.caches(), page.evaluate(REGISTRATIONS)) == ([], 0)


@pytest.mark.thorough
def test_offline_the_other_language_a_missing_page_and_another_site_are_explained(keeper):
    page = keeper.page
    keeper.go_offline()
    page.locator("footer a[hreflang=de]").click()
    expect(page.locator("h1")).to_have_text("Not kept on this device")
    page.get_by_role("link", name="in the language that is kept").click()
    expect(page).to_have_url(re.compile("/book/glossary.html"))

    page.goto(f"{keeper.address}no/such/page")
    expect(page.locator("h1")).to_have_text("No such page")
    page.get_by_role("link", name="front page").click()
    expect(page).to_have_url(f"{keeper.address}index.html")

    keeper.open("credits")
    keeper.context.set_offline(True)
    page.locator("main a[href^=http]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("there seems to be no connection")
    assert page.url == f"{keeper.address}credits.html"


@pytest.mark.thorough
def test_offline_the_sites_address_opens_the_language_that_is_kept(visit):
    reader = visit()
    reader.open("de/glossary").locator("#keep-offline").click()
    expect(reader.html).to_have_attribute("data-offline", "kept")
    reader.go_offline()
    reader.page.goto(reader.address)
    expect(reader.page).to_have_url(f"{reader.address}de/")
    reader.page.goto(f"{reader.address}api.html")
    reader.page.get_by_role("link").click()
    expect(reader.page).to_have_url(f"{reader.address}de/index.html")


@pytest.mark.parametrize("code", languages.LANGUAGES)
def test_all_that_an_edition_links_to_is_kept_with_it_but_other_editions_pages_and_other_sites(code):
    book = f"/{languages.folder(code)}"
    listed = json.loads((chromium.SITE / languages.folder(code) / "offline.json").read_bytes())["downloads"]
    kept = {urljoin(book, path) for download in listed for path, _size in download["holds"]}
    pieces = {urljoin(book, piece) for download in listed for piece in download["pieces"]}
    assert [piece for piece in pieces if not (chromium.SITE / piece[1:]).is_file()] == []
    linked = {
        urlsplit(urljoin(page, unescape(href)))
        for page in kept
        if page.endswith(".html")
        for href in set(re.findall(LINK, (chromium.SITE / page[1:]).read_text("utf-8")))
    }
    left_out = {link.path for link in linked if not link.scheme} - kept
    assert left_out
    assert [path for path in left_out if not path.endswith(".html")] == []
    assert {path.startswith("/de/") for path in left_out} == {code != "de"}
