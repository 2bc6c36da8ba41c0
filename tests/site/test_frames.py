import json
import re

import pytest

from boardgames import catalogue
from boardgames.site.frames import first_frame, offered, stored_frames
from boardgames.site.workers import tables
from boardgames.table.puzzles.moves import Moves
from tests.tables import NOTEBOOKS, specs, wake

OWN = ("match", "guided", "trainer", "scorer", "daily", "progress", "analysis", "maker", "worksheets")
OWN += ("umpire", "teaching", "chooser", "practice", "class")
PERSONAL = [spec for page in NOTEBOOKS for spec in specs(page, *OWN) if spec.get("resumes", True)]
each_personal = pytest.mark.parametrize("spec", PERSONAL, ids=lambda spec: spec["id"])


def others_on(page):
    return [spec for spec in specs(page, "demo", "sandbox", "puzzle", *OWN) if spec not in PERSONAL]


ONE_OF_A_KIND = {
    (spec["game"], spec["kind"]): spec for page in NOTEBOOKS for spec in others_on(page)
}.values()


def check_frames(spec, greeting=None, stored=None):
    stored = stored or json.loads(json.dumps(stored_frames(catalogue.table(spec))))
    pieces, frames = stored["pieces"], stored["frames"]
    tables.receive(json.dumps({"id": "start", "spec": spec, "actions": []}))
    reached, waiting = {0: tables._tables["start"]}, [0]
    for at in waiting:
        for action, to in frames[at]["edges"].items():
            tables._tables["live"] = reached[at]
            sent = greeting if action == "wake" else action
            live = json.loads(tables.receive(json.dumps({"id": "live", "actions": [sent]})))
            html = "".join(pieces[piece] for piece in frames[to]["html"])
            assert live | {"edges": frames[to]["edges"]} == frames[to] | {"html": html}
            if to not in reached:
                reached[to] = tables._tables["live"]
                waiting.append(to)
    assert len(reached) == len(frames)
    return set(frames[0]["edges"])


def check_first_taps(spec, stored=None):
    unsure = {"hint"} if spec["kind"] == "match" else set()
    assert check_frames(spec, stored=stored) == set(offered(catalogue.table(spec).html())) - unsure


@pytest.mark.parametrize("spec", ONE_OF_A_KIND, ids=lambda spec: spec["id"])
def test_stored_frames_equal_the_live_ones(spec):
    """`tests/browser/test_pages.py` holds every built page to this."""
    check_first_taps(spec)


def test_a_graph_draws_each_attempt_once(monkeypatch):
    drawn, draw = [], Moves.draw
    monkeypatch.setattr(
        Moves, "draw", lambda task, active: drawn.append((task, active)) or draw(task, active)
    )
    tables = map(catalogue.table, specs("up-and-down/neutralise", "puzzle"))
    frames = stored_frames(next(table for table in tables if isinstance(table.task, Moves)))["frames"]
    assert 0 < len(set(drawn)) == len(drawn) < len(frames)


@each_personal
def test_a_personal_tables_frames_begin_with_waking_and_hold_for_any_newcomer_on_any_day(spec):
    assert check_frames(spec, wake(today="2029-07-04", chance=987_654)) == {"wake"}


@each_personal
def test_a_table_that_is_waking_claims_nothing(spec):
    waking = first_frame(catalogue.table(spec))["waking"]
    assert "<progress" in waking
    assert not re.search(r"(?i)not started|level|to move|total|(round|battle) 1|data-puzzle", waking)
    assert set(offered(waking)) <= {"export"}


def test_the_tables_of_a_page_that_was_left_are_dropped():
    tables.receive(json.dumps({"id": "left", "spec": PERSONAL[0], "actions": []}))
    tables.receive(json.dumps({"close": True}))
    assert tables._tables == {}
