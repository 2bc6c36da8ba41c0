"""Records and links. The fixtures were saved by a release, so they must open for ever and never be edited."""

import json
import zlib

import pytest

from boardgames import catalogue
from boardgames.table.web import links
from tests.tables import FIXTURES, after, effects, form, table, upload, wake

RELEASED = json.loads((FIXTURES / "matches-1.json").read_text("utf-8"))
RECORD = (FIXTURES / "record-1-button-up.txt").read_text("utf-8")
KEY = "boardgames/table/t/match"


def fresh(game="button-up"):
    seats = ["person"] * catalogue.game(game).players[0]
    return table("match", game, seats=seats, seed=9, options="", resumes=True)


@pytest.fixture
def playing():
    start = after(fresh(), wake())
    return start.act(f"play {start.sitting.match.legal_moves()[0]}")


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_released_records_and_links_open_the_same_match(game):
    record, saved = (FIXTURES / f"record-1-{game}.txt").read_bytes(), RELEASED[game]
    for action in (
        upload("load", record),
        wake({KEY: record.decode()}),
        wake(fragment=saved["match link"]),
        wake(fragment=saved["position link"]),
    ):
        assert str(fresh(game).act(action).sitting.match) == saved["position"]


def test_a_released_score_sheet_opens():
    scorer = table("scorer", "auf-und-ab", options="").act(
        wake({"boardgames/table/t/sheet": RELEASED["sheet"]})
    )
    assert scorer.sheet.lines == ((7, 0, 0),)


@pytest.mark.parametrize(
    "content",
    [
        RECORD.replace("\n", "\r\n").encode(),
        RECORD.replace("\n", "\r").encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-be"),
        RECORD.replace("\n", " \n\n").encode(),
        RECORD.upper().encode(),
        f"Friday at Zoë's\n{RECORD}".encode("cp1252"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(content):
    assert str(fresh().act(upload("load", content)).sitting.match) == RELEASED["button-up"]["position"]


def without_line(number):
    lines = RECORD.splitlines()
    return "\n".join(lines[:number] + lines[number + 1 :])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (RECORD.replace("moves:\n", "moves:\n12\n"), "Line 7: “12” breaks the rule “white”"),
        (RECORD.replace("moves:\n", "moves:\n<script>\n"), "Line 7: “<script>” is not"),
        (RECORD[:-25], "cut off"),
        (without_line(-2 % len(RECORD.splitlines())), "altered"),
        (RECORD.replace("record 1", "record 2"), "newer version"),
        (RECORD.replace("button-up", "os.system"), "a record of “os.system”"),
        (RECORD.replace("moves:\n", "moves:\n" + "1\n" * 10_001), "10,000 moves"),
        (RECORD + " " * 200_000, "200 kB"),
        (RECORD.replace("person, person", "Ann Lee, Bo"), "not “ann”"),
        ("", "not a record"),
    ],
    ids=range(10),
)
def test_a_bad_record_is_explained_and_the_match_is_kept(playing, text, told):
    refused = playing.act(upload("load", text.encode()))
    assert told in refused.note.text
    assert (refused.sitting, refused.effects) == (playing.sitting, ())
    assert "<script" not in refused.html()


LINK = RELEASED["button-up"]["match link"]


@pytest.mark.parametrize(
    ("fragment", "told"),
    [
        (LINK[:-9], "cut off or altered"),
        (LINK[:30] + LINK[30:].swapcase(), "cut off or altered"),
        (LINK.replace("match=1", "match=2"), "newer version"),
        ("match=", "cut off or altered"),
        ("match=1." + links.to_address(zlib.compress(b"1\n" * 10**6)), "200 kB"),
    ],
    ids=range(5),
)
def test_a_bad_link_is_explained_and_the_match_is_kept(playing, fragment, told):
    refused = playing.act(wake(playing.stored.entries, fragment))
    assert told in refused.note.text
    assert refused.sitting == playing.sitting


def test_what_is_stored_saved_or_shared_opens_the_same_match(playing):
    [record], [fragment] = (
        effects(playing.act("save"), "download").values(),
        effects(playing.act("share"), "share").values(),
    )
    for action in (wake(playing.stored.entries), form("load", text=record), wake(fragment=fragment)):
        assert fresh().act(action).sitting == playing.sitting


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_link_to_a_position_opens_what_is_on_the_screen(game):
    shown = fresh(game).act(upload("load", (FIXTURES / f"record-1-{game}.txt").read_bytes()))
    whole, ends = shown.sitting, 0
    for turn in range(len(whole.turns) + 1):
        there = shown.switch(whole.up_to(turn))
        ends += there.inner.paused
        for seen in {there, there.act("continue")} if there.inner.paused or turn % 20 == 0 else ():
            [link] = effects(seen.act("share position"), "share").values()
            opened = fresh(game).act(wake(fragment=link))
            assert (opened.text(), opened.inner.paused) == (seen.text(), seen.inner.paused)
    assert ends
