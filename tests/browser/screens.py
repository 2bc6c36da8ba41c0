"""Holding a table to one screen: what a reader may do at it, and what must stay true meanwhile."""

import json
from collections import deque
from pathlib import Path
from random import Random

from boardgames import catalogue
from boardgames.core.languages import spoken
from boardgames.site import assets
from boardgames.site.frames import offered
from boardgames.table.drawing import scenes
from boardgames.table.puzzles.demo import Demo
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import losing_actions, winning_actions
from tests.browser.reader import TAP
from tests.tables import after

MEASURE = Path(__file__).with_name("screen.js").read_text("utf-8")
_MEASURE_EACH = f"""async (root, steps) => {{
    const measures = [];
    for (const [taps, message, status] of steps) {{
        await ({TAP})(root, taps);
        const said = () => root.querySelector("[role=status]").textContent.includes(message);
        const shown = () => !root.ariaBusy && root.dataset.status === status && said();
        for (const start = Date.now(); !shown(); await new Promise((done) => setTimeout(done, 2))) {{
            if (Date.now() - start > 60_000) throw new Error(`The table never said: ${{message}}`);
        }}
        measures.push(({MEASURE})(root));
    }}
    return JSON.stringify(measures);
}}"""
PHONE, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SMALL, LOW = {"width": 320, "height": 553}, {"width": 740, "height": 340}  # With the browser's bars.
LIFT_PX = 12  # How far a picked piece may rise.
AIDS = {"undo", "reset", "hint", "solution", "replay", "another", "share", "export"}


def moves_at(table):
    screen = table.html().partition('data-part="bar"')[0]
    return [action for action in offered(screen) if action not in AIDS]


def longest_refusal(table, tries=120):
    """The taps towards the longest refusal among the nearest that there are."""
    found, waiting, seen = [], deque([(table, ())]), {table.html()}
    while waiting and tries > 0:
        before, taps = waiting.popleft()
        for action in reversed(moves_at(before)):
            tried, tries = before.act(action), tries - 1
            if tried.status != "open" or tried.upcoming or tried.html() in seen:
                continue
            seen.add(tried.html())
            if tried.note != before.note and tried.note.rule:
                found.append((len(tried.note.text), (*taps, action)))
            elif tried.note == before.note:
                waiting.appendleft((tried, (*taps, action))) if len(taps) < 2 else None
    return list(max(found)[1]) if found else []


def tour(table):
    """A demo's steps; a puzzle's refusal, hint, wrong try and solution; or a few moves in a sandbox."""
    if isinstance(table, Demo):
        return ["next"] * (len(table.slides) - 1)
    refused = [*refusal, "reset"] if (refusal := longest_refusal(table)) else []
    puzzle = table.wrapped or table
    if isinstance(puzzle, Puzzle):
        wrong, right = losing_actions(puzzle.task), winning_actions(puzzle.task)
        return [*refused, "hint", *wrong, "reset", *right]
    taps, rng = [], Random(0)
    while (now := after(table, *taps)).status == "open" and len(taps) < 8:
        taps += rng.choice(now.task.steps()).actions
    return [*refused, *taps]


def frames(table, actions):
    """Each action with the table after it, and after each of the replies."""
    yield "", table
    for action in actions:
        yield action, (table := table.act(action))
        while table.upcoming and not table.upcoming.quiet:
            yield table.upcoming.action, (table := table.act(table.upcoming.action))


def moved(before, now, pieces_stay):
    """The controls that have left their places. Pieces may do so when a move is made."""
    limits = {"controls": 1, "pieces": LIFT_PX} if pieces_stay else {"controls": 1}
    return [
        f"{action} has moved"
        for kind, limit in limits.items()
        for action, box in now[kind].items()
        if action in before[kind]
        and max(abs(a - b) for a, b in zip(box, before[kind][action], strict=True)) > limit
    ]


def faults_of(steps, measures):
    """What went wrong over a run of frames, each with the action that led to it."""
    faults = [f"at first: {fault}" for fault in measures[0]["faults"]]
    for at in range(1, len(steps)):
        (_, before), (action, table) = steps[at - 1 : at + 1]
        still = before.text() == table.text() and table.status == "open" and action not in AIDS - {"hint"}
        shifts = [
            shift
            for shift in moved(*measures[at - 1 : at + 1], still)
            if shift != f"{action} has moved" or action not in measures[at]["pieces"]
        ]
        faults += [f"step {at}, {action}: {fault}" for fault in measures[at]["faults"] + shifts]
    return faults


def faults_on_tour(reader, spec, taps=None):
    """Open the table by its address, and make those taps or its tour on the page itself."""
    twin, table = catalogue.table(spec), reader.table(spec["id"])
    reader.page.evaluate("(id) => { location.hash = id; }", spec["id"])
    steps, at_first = [("", twin)], table.root.evaluate(MEASURE)
    for action in taps or tour(twin):
        steps.append((action, twin := after(twin, action)))
    # Until it has seen a real pointer, the browser draws the focus as for a keyboard.
    table.click(steps[1][0])
    rest = [[[action] * bool(at), now.note.text, now.status] for at, (action, now) in enumerate(steps[1:])]
    return faults_of(steps, [at_first, *json.loads(table.root.evaluate(_MEASURE_EACH, rest))])


def match_steps(game_id, players, seed, choose, rounds=1, limit=150, people=1):
    """A match's frames until a round has ended. `choose(match, rng)` gives the people's moves."""
    game, rng = catalogue.game(game_id), Random(seed)
    seats = ["person"] * people + ["steady"] * (players - people)
    spec = {"version": 1, "kind": "match", "game": game_id, "id": "t", "title": game.name, "resumes": False}
    steps = [("", catalogue.table(spec | {"seats": seats, "seed": seed, "options": ""}))]
    while len(steps) < limit * 4 and (table := steps[-1][1]).status == "open":
        playing = table.inner
        if playing.paused and len(playing.sitting.match.sheet) >= rounds:
            break
        if playing.active:
            actions = scenes.clicks(game, playing.scene(), choose(playing.sitting.match, rng))
            if len(playing.sitting.turns) % 5 == 0 and (refusal := longest_refusal(table, 40)):
                steps += [*[*frames(table, refusal)][1:], ("undo", table)]
        else:
            actions = ["continue" if playing.paused else "reveal" if playing.covered else "bot"]
        steps += [*frames(table, actions)][1:]
    return steps


class Proofs:
    """A page with the book's header and styles, and no Python, that shows whichever frames it is given."""

    def __init__(self, browser, viewport=PHONE, **settings):
        self.context = browser.new_context(viewport=viewport, reduced_motion="reduce", **settings)
        typeface = assets.npm_package("@fontsource-variable/nunito") / "files/nunito-latin-wght-normal.woff2"
        style = assets.bundle(assets.stylesheet(assets.PACKAGE / "site/theme/page.css")).decode()
        markup = (
            '<!DOCTYPE html><html data-python="ready"><meta charset="utf-8">'
            f"<style>{style}</style>"
            '<header></header><main></main><footer style="height: 100vh"></footer>'
        )
        self.context.route(
            "**/*",
            lambda route: (
                route.fulfill(path=typeface)
                if route.request.url.endswith("woff2")
                else route.fulfill(body=markup, content_type="text/html")
            ),
        )
        self.page = self.context.new_page()
        self.page.goto("http://localhost/")
        self.page.evaluate("document.fonts.load('1em Nunito')")
        self.page.evaluate(f"() => {{ window.measure = {MEASURE}; }}")

    def measure(self, markups, opening="", before=""):
        """`opening` is the class of the words above a first table, and `before` is markup above them."""
        measures = self.page.evaluate(
            """([markups, opening, before, lang]) => JSON.stringify(JSON.parse(markups).map((markup) => {
                document.documentElement.lang = lang;
                const main = document.querySelector("main");
                const cell = `<div class="cell">${markup}</div>`;
                const opened = `${before}<section><div class="opening"></div>${cell}</section>`;
                main.innerHTML = before ? opened : `<div class="${opening}"></div>${cell}`;
                before ? scrollTo(0, 0) : main.querySelector(".bg").scrollIntoView();
                return measure(main.querySelector(".bg"));
            }))""",
            [json.dumps(markups), opening, before, spoken()],
        )
        return json.loads(measures)

    def faults(self, steps, opening=""):
        return faults_of(steps, self.measure([table.html() for _, table in steps], opening))
