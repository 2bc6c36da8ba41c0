"""A reader with a phone, as the browser tests play one."""

from copy import copy
from pathlib import Path

from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.train.ids import initials, read_id, split_id

expect.set_options(timeout=30_000)

# The pauses that let a person follow a move would only make the tests slow.
_NO_PAUSES = "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms < 4000 ? 0 : ms); }"
_FOLLOW = """(href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""
TAP = Path(__file__).with_name("tap.js").read_text("utf-8")
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} addEventListener() {} }"


class Reader:
    def __init__(self, browser, address, hurried=True, **settings):
        phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
        self.address, self.errors = address, []
        self.context = browser.new_context(**(phone | settings))
        self.context.set_default_timeout(60_000)
        self.context.on("request", self._watch)  # No other host's name resolves, so none is reached.
        self.context.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.context.on("weberror", lambda raised: self.errors.append(str(raised.error)))
        if hurried:
            self.context.add_init_script(_NO_PAUSES)
        self.page = self.context.new_page()

    @property
    def language(self):
        return self.page.locator("html").get_attribute("lang")[:2]

    def _watch(self, request):
        origin = "/".join(self.address.split("/")[:3])
        if request.url.startswith("http") and not request.url.startswith(f"{origin}/"):
            self.errors.append(f"A request left the site: {request.url}")

    def without_python(self):
        """Python stays on its way for ever, and costs nothing."""
        self.context.add_init_script(NO_PYTHON)
        return self

    def open(self, name, wait=True):
        self.page.goto(f"{self.address}{name}.html")
        if wait and self.page.locator("[data-table]").count():
            self.python()
        return self.page

    def follow(self, address):
        """Tap a link to that address in the book, wherever on the page it might stand."""
        self.page.evaluate(_FOLLOW, self.address + address)

    def turn_to(self, name):
        """Come to a page with nothing stored, by a link from one with no table, so that Python lives on."""
        self.start_afresh("glossary" if name == "credits" else "credits")
        return self.go_on_to(name)

    def start_afresh(self, without_tables="credits"):
        if self.page.url == "about:blank":
            self.open(without_tables)
        elif f"/{without_tables}.html" not in self.page.url:
            self.go_on_to(without_tables)
        self.page.evaluate("localStorage.clear()")
        return self.page

    def go_on_to(self, name):
        self.follow(f"{name}.html")
        self.page.wait_for_url(f"**/{name}.html*", wait_until="commit")
        self.page.wait_for_selector("html:not([data-turning], [data-python=loading])")
        assert self.page.locator("html").get_attribute("data-python") != "failed"
        return self.page

    def python(self, state="ready"):
        self.page.wait_for_selector(f"html[data-python={state}]")

    def reload(self):
        self.page.reload()
        self.python()

    def hold_python(self):
        """Keep Python from loading, until the function that this returns is called."""
        held = []
        self.context.route("**/engine.zip", lambda route: held.append(route))

        def release():
            while not held:
                self.page.wait_for_timeout(20)
            held.pop().continue_()
            self.context.unroute("**/engine.zip")
            self.python()

        return release

    def tab(self):
        """Another tab of the same browser."""
        other = copy(self)
        other.page = self.context.new_page()
        return other

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def table(self, id):
        """One that waits its turn in a chapter's frame is called up by its address."""
        hidden = (
            "(id) => document.getElementById(id)?.closest('.slide:not([data-shown])') && (location.hash = id)"
        )
        if self.page.evaluate(hidden, id):
            self.page.wait_for_selector(f'[id="{id}"]')
        return Table(self.page.locator(f'[id="{id}"]'))


class Table:
    def __init__(self, root):
        self.root, self.message = root, root.get_by_role("status")

    def button(self, action):
        return self.root.locator(f'button[data-action="{action}"]:enabled').first

    def click(self, *actions):
        for action in actions:
            self.button(action).click()
            self.answered()

    def tap(self, *actions):
        """For long runs of moves. It needs a page with a script, and gives it no user activation."""
        self.root.evaluate(TAP, list(actions))

    def answered(self):
        self.root.evaluate(
            """async (root) => {
                while (root.ariaBusy) await new Promise((done) => setTimeout(done, 2));
            }"""
        )

    def unfold(self, summary):
        self.root.get_by_text(summary, exact=True).evaluate("(summary) => summary.parentNode.open = true")

    def submit(self, action, **values):
        self.fill(action, **values)
        self.click(action)

    def fill(self, action, **values):
        form = self.root.locator(f'form:has([data-action="{action}"])')
        form.evaluate(
            "(form) => [form.closest('details'), ...form.querySelectorAll('details')]"
            ".forEach((fold) => fold && (fold.open = true))"
        )
        for name, value in values.items():
            field = form.locator(f'[name="{name}"]')
            field.select_option(value) if field.evaluate("(field) => field.options") else field.fill(value)

    def has(self, name, value):
        expect(self.root).to_have_attribute(f"data-{name}", value)

    def says(self, text):
        expect(self.message).to_contain_text(text)

    def solve(self, task):
        self.tap(*winning_actions(task))
        self.has("status", "solved")

    def solve_generated(self):
        id = self.root.get_attribute("data-puzzle")
        [game] = [catalogue.game(game) for game in catalogue.GAME_IDS if initials(game) == split_id(id)[0]]
        self.solve(read_id(game, id).start(game))
