"""Two tabs and one store. Whatever was acknowledged can be reached, unless the reader deleted it."""

from functools import cache
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from boardgames.table.puzzles.task import winning_actions
from tests.hosts import Browser
from tests.tables import form, specs, upload

GAME = "button-up"
PUZZLES = specs(f"{GAME}/height", "puzzle")[:2]
SPECS = {
    "match": specs(f"{GAME}/play", "match")[0] | {"options": "each=2 whites=2 target=4"},
    "guided": specs(f"{GAME}/play", "guided")[0],
    "scorer": specs(f"{GAME}/referee", "scorer")[0] | {"options": "target=30"},
    "trainer": specs(f"{GAME}/train", "trainer")[0],
    "progress": specs("progress", "progress")[0] | {"pages": [[GAME, "height", [p["id"] for p in PUZZLES]]]},
}
SHELVES = ("match", "guided", "scorer")
TOWERS = ["WWWRBRBRB", "WWWBRBRBR", "WWWRBBRBR"]
tabs, choices = st.integers(0, 1), st.integers(0, 10**6)


def line(table):
    """How a match or a sheet began, and then each of its moves or rounds."""
    if hasattr(table, "sheet"):
        return ("sheet", *table.sheet.lines)
    return ((table.id, table.sitting.seats, str(table.sitting.start)), *(t.move for t in table.sitting.turns))


def starts(longer, shorter):
    return longer[: len(shorter)] == shorter


@cache
def reachable(kind, stored):
    """All that a reader can bring onto a table after a reload, by pressing its buttons."""
    page = Browser(stored).open(SPECS[kind])
    while page.offered("older"):
        page.act("older")
    return [line(page.table), *(line(page.table.act(way)) for way in page.offered("resume", "earlier"))]


@cache
def shared(kind, seed, action):
    """What a friend sends."""
    page = Browser(seed=seed).open(SPECS[kind])
    page.act(form("new", seed=str(seed)) if kind == "match" else "another").settle()
    return page.act(action).table.effects[-1].value


@cache
def friends_file(seed):
    friend = Browser(seed=seed + 1)
    friend.open(SPECS["scorer"]).act(form("score", tower=TOWERS[seed]))
    friend.open(SPECS["match"]).act(form("new", seed=str(seed)))
    friend.open(SPECS["trainer"]).act("solution")
    return friend.export()


class TwoTabs(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from([*SHELVES, "match", "trainer"]))
    def begin(self, kind):
        self.browser, self.kind, self.files = Browser(), kind, [friends_file(0), friends_file(1)]
        self.tabs = [[self.browser.open(SPECS[kind])] for _ in range(2)]
        self.lines, self.solved, self.results = set(), set(), 0

    def _go(self, tab, page):
        self.tabs[tab].append(page)

    def _actions(self, page, choice):
        """Mostly play, and otherwise press anything or fill in a form."""
        rng, table = Random(choice), page.table
        if table.upcoming and not getattr(table.upcoming, "quiet", False):
            return [table.upcoming.action]
        if rng.random() < 0.25:
            return [rng.choice([action for action in page.offered() if action not in ("hint", "review")])]
        if self.kind == "scorer":
            return [form("score", tower=rng.choice(TOWERS))]
        if self.kind == "trainer":
            done = table.status != "open" or table.asked or table.puzzle.task.lost
            return ["another", *["prepare"] * 5] if done else ["reset", *winning_actions(table.puzzle.start)]
        if rng.random() < 0.15:
            return rng.choice([[form("new", seed=str(choice % 5))], ["replay", "next", "retry"]])
        return page.offered("continue", "again", "close")[:1] or [
            f"play {rng.choice(table.sitting.match.legal_moves())}"
        ]

    @rule(tab=tabs, choices=st.lists(choices, min_size=1, max_size=4))
    def act(self, tab, choices):
        for choice in choices:
            self.tabs[tab][-1].act(*self._actions(self.tabs[tab][-1], choice))
            self.listen()

    @rule(tab=tabs, one=choices, other=choices)
    def act_in_both_at_once(self, tab, one, other):
        page = self.tabs[tab][-1]
        page.act(self._actions(page, one)[0], meanwhile=lambda: self.act(1 - tab, [other]))

    @rule(tab=tabs, choice=choices)
    def reload_and_act_before_waking(self, tab, choice):
        self.tabs[tab][-1] = self.browser.open(SPECS[self.kind], python=False)
        self.act(tab, [choice])
        self.tabs[tab][-1].start_python()

    @rule(tab=tabs)
    def come_again(self, tab):
        self._go(tab, self.browser.open(SPECS[self.kind]))

    @rule(tab=tabs)
    def go_back(self, tab):
        self.tabs[tab] = self.tabs[tab][:-1] or self.tabs[tab]

    @rule(tab=tabs, seed=st.integers(0, 2))
    def open_a_link(self, tab, seed):
        if self.kind in ("match", "trainer"):
            self._go(tab, self.browser.open(SPECS[self.kind], link=shared(self.kind, seed, "share")))

    @rule(choice=choices)
    def export_and_import(self, choice):
        self.files.append(self.browser.export())
        self.browser.open(SPECS["progress"]).act(upload("import", self.files[choice % len(self.files)]))

    @rule(full=st.booleans())
    def run_out_of_room_or_find_some(self, full):
        self.browser.full = full

    @rule(tab=tabs, choice=choices)
    def lose_python(self, tab, choice):
        self.tabs[tab][-1].lose_python()
        self.act(tab, [choice])
        self.tabs[tab][-1].start_python()

    @rule(spec=st.sampled_from(PUZZLES), python=st.booleans())
    def solve_a_puzzle(self, spec, python):
        self.browser.journals.pop(f"puzzle/{spec['id']}", None)
        page = self.browser.open(spec, python=python)
        page.act(*winning_actions(page.table.task))
        if page.table.status == "solved" and not page.unsaved:
            self.solved.add(spec["id"])

    @rule(tab=tabs, choice=choices)
    def delete(self, tab, choice):
        page = self.tabs[tab][-1]
        if ways := page.offered("delete"):
            page.act(ways[choice % len(ways)])
            page.act(*page.offered("delete-now"))

    def listen(self):
        for page in (page for tab in self.tabs for page in tab):
            while page.heard:
                self._note(*page.heard.pop(0))

    def _note(self, action, before, after, saved):
        if self.kind == "trainer":
            self.results += saved and not action.startswith("wake") and tried(after) > tried(before)
            return
        if action == "undo" or action.startswith("delete-now"):
            gone = line(before if action == "undo" else before.act(action.replace("delete-now", "resume")))
            left = line(after) if action == "undo" else ()
            self.lines = {kept for kept in self.lines if not starts(gone, kept) or starts(left, kept)}
        elif getattr(before, "correcting", None) is not None and line(after) != line(before):
            self.lines = {
                kept for kept in self.lines if not starts(line(before), kept) or starts(line(after), kept)
            }
            self.lines |= {line(after)} if saved else set()
        elif saved and not action.startswith("wake") and len(line(after)) == len(line(before)) + 1:
            self.lines |= {line(after)}

    @invariant()
    def all_can_be_reached(self):
        self.listen()
        store = self.browser.store
        if self.kind == "trainer":
            assert tried(Browser(store).open(SPECS["trainer"]).settle().table) >= self.results
        else:
            found = reachable(self.kind, tuple(sorted(store.items())))
            assert [kept for kept in self.lines if not any(starts(one, kept) for one in found)] == []
        report = Browser(store).open(SPECS["progress"]).table
        assert not self.solved & set(report.pages[0].unsolved(report.stored))


def tried(trainer):
    return trainer.ladder.tried


def run(examples):
    quick = settings(max_examples=examples, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(TwoTabs, settings=settings(quick, report_multiple_bugs=False))


def test_nothing_that_was_acknowledged_is_lost():
    run(60)


@pytest.mark.parametrize(
    ("what", "broken"),
    [
        ("tests.hosts.Page.clashes", lambda page, writes: False),
        ("boardgames.table.play.stored_match._BRANCHING", ()),
    ],
    ids=["a write goes over what it has not read", "a branch replaces its match"],
)
def test_the_machine_notices_a_broken_law(monkeypatch, what, broken):
    monkeypatch.setattr(what, broken)
    with pytest.raises(AssertionError, match=r"Left contains|>="):
        run(300)
