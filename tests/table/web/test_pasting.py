"""Links, ids, records and files, as chat and mail programs pass them on."""

import json
import textwrap
from urllib.parse import quote, unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames import NotationError, auf_und_ab, button_up, catalogue
from boardgames.core.json_text import read_json
from boardgames.core.record import MAX_BYTES, Record
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.play.session import RECORD_LIMIT, read_record, replay_record
from boardgames.table.puzzles.moves import Solver
from boardgames.table.train.ids import Problem, read_id, split_id, write_id
from boardgames.table.web import links
from boardgames.table.web.files import loaded_text
from tests.tables import FIXTURES

MATCHES = json.loads((FIXTURES / "matches-1.json").read_bytes())
PUZZLES = json.loads((FIXTURES / "puzzles-1.json").read_bytes())
IDS = [(game, id, tuple(problem)) for game in PUZZLES for id, problem in PUZZLES[game]["ids"].items()]
RECORDS = {game: (FIXTURES / f"record-1-{game}.txt").read_text("utf-8") for game in catalogue.GAME_IDS}
PAGE = "https://example.org/book/page.html"


def wrapped(between):
    return lambda text: between.join(text[at : at + 17] for at in range(0, len(text), 17))


AROUND = [
    "{}.",
    "{}?",
    "{}”",
    "{}%20",
    "{}%E2%80%9D",
    "{}!!",
    "{}…",
    "“{}”",
    "<{}>",
    "({}).",
    "`{}`",
    "*{}*",
    "_{}_",
]
AROUND += [
    "{}/",
    "{}&utm_source=chat",
    "{}?fbclid=Ab1-x",
    "{}\u200b",
    "\u202a{}\u202c",
    "{}🙂",
    '<a href="{}">this</a>',
]
AROUND += ["Try {} and tell me", "Round2-3, look:\n\n{}\nSent from my phone", "[this]({})", "[{0}]({0})"]
PASSED_ON = {around: around.format for around in AROUND} | {
    "%3D": lambda text: text.replace("=", "%3D"),
    "encoded": lambda text: quote(text, safe=""),
    "encoded twice": lambda text: quote(quote(text, safe=""), safe=""),
    "every sign encoded": lambda text: "".join(f"%{byte:02x}" for byte in text.encode()),
    "redirected": lambda text: f"https://example.com/out?url={quote(text, safe='')}&data=05%7C02",
    "wrapped": wrapped("\r\n"),
    "wrapped into one line": wrapped(" "),
    "wrapped and quoted": wrapped("\n> "),
    "with break points": wrapped("\u200b"),
    "raw mail": lambda text: text.replace("=", "=3D"),
    "escaped for Markdown": lambda text: text.replace("_", "\\_"),
    "smart dashes": lambda text: text.replace("--", "—").replace("-", "\u2011"),
}


@pytest.mark.parametrize("way", PASSED_ON)
@pytest.mark.parametrize("start", ["", f"{PAGE}#", f"{PAGE}?match=5&utm_medium=mail#"])
def test_a_link_opens_the_same_match_however_it_was_passed_on(start, way):
    for game in catalogue.GAME_IDS:
        text = PASSED_ON[way](start + MATCHES[game]["match link"])
        assert read_record(text) == Record.parse(RECORDS[game])
        assert links.linked_record(links.after("match", text)) == RECORDS[game]


@pytest.mark.parametrize("way", PASSED_ON)
@pytest.mark.parametrize("start", ["", "puzzle=", f"{PAGE}#puzzle="])
def test_an_id_opens_the_same_puzzle_however_it_was_passed_on(start, way):
    for game, id, problem in IDS:
        text = PASSED_ON[way](start + id)
        assert read_id(catalogue.game(game), text) == problem
        assert split_id(text)[0] == id.partition("1")[0]
        if start:
            assert read_id(catalogue.game(game), links.after("puzzle", text)) == problem


@given(st.binary(min_size=1), st.sampled_from(list(PASSED_ON)))
def test_any_bytes_survive_a_message(content, way):
    text = PASSED_ON[way](f"{PAGE}#x=1.{links.to_address(content)}")
    assert links.from_address(links.after("x", text)[2:]).startswith(content)


@pytest.mark.parametrize("text", ["", "match", "rematch=1.a", f"{PAGE}#a-table", "puzzle=bu1-a"])
def test_an_address_without_the_name_has_nothing_after_it(text):
    assert links.after("match", text) is None


def test_an_id_that_is_cut_or_changed_never_opens_another_puzzle():
    game, id, _problem = IDS[0]
    for at in range(len("uad1-"), len(id) - 1):
        for text in (id[:at], id[:at] + id[at + 1 :], id[:at] + "AB"[id[at] == "A"] + id[at + 1 :]):
            with pytest.raises(NotationError, match="cut off or altered"):
                read_id(catalogue.game(game), text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{IDS[0][1]} or {IDS[1][1]}", "more than one puzzle id"),
        (IDS[0][1].lower(), "capital and small letters"),
        (f"{PAGE}#{MATCHES['button-up']['match link']}", "a link to a match"),
    ],
    ids=range(3),
)
def test_a_paste_that_is_not_one_id_is_explained(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_id(catalogue.game(IDS[0][0]), text)


@pytest.mark.parametrize(
    ("game", "goal", "position"),
    [
        ("auf-und-ab", "go-out", auf_und_ab.Round.deal(3, 1)),
        ("up-and-down", "pick-sum total=-99", "+1 +2 +3 +4 +5 " * 6),
        ("button-up", "best-chance", button_up.Match.start(2, 3, button_up.Options(whites=4, target=30))),
    ],
    ids=["moves", "pickings", "match"],
)
def test_a_short_id_that_asks_for_a_long_search_is_refused_without_it(game, goal, position, monkeypatch):
    searched, wins, game = [], Solver.wins, catalogue.game(game)
    monkeypatch.setattr(Solver, "wins", lambda solver, line: searched.append(line) or wins(solver, line))
    with pytest.raises(NotationError, match="too big to solve"):
        read_id(game, write_id(game, Problem(goal, str(position))))
    assert len(searched) < 2_500


def test_an_id_is_refused_at_the_first_hand_with_thousands_of_moves(monkeypatch):
    game, hand = catalogue.game("up-and-down"), "-4 -3 -2 -1 +1 +2 +3 +4 +5 " * 5
    problem = Problem("end-ahead moves=6", f"hands: +1 +2 / {hand}; row: -5 -5 -5 -5")
    searched, wins = [], Solver.wins
    monkeypatch.setattr(Solver, "wins", lambda solver, line: searched.append(line) or wins(solver, line))
    with pytest.raises(NotationError, match="too big to solve"):
        read_id(game, write_id(game, problem))
    assert searched == []


def each_line(shape):
    return lambda text: "\n".join(map(shape.format, text.splitlines()))


MAILED = {
    "quoted": each_line("> {}"),
    "quoted twice": each_line(">> {}"),
    "with full stops": each_line("{}."),
    "as a spreadsheet's cells": each_line('"{}",,'),
    "in quotes": "“{}”".format,
    "in a fence": "```\n{}```".format,
    "in prose": "My boardgames record today\nHere it is: {}\nThe end\nBye".format,
    "beside another's link": f"{PAGE}#{MATCHES['button-up']['position link']}\n{{}}".format,
    "with its quoted copy": lambda text: text + each_line("> {}")(text),
}


@pytest.mark.parametrize("way", MAILED)
@pytest.mark.parametrize("game", RECORDS)
def test_a_record_gives_the_same_match_however_it_was_mailed(game, way):
    sitting = replay_record(catalogue.game(game), read_record(MAILED[way](RECORDS[game])))
    assert str(sitting.match) == MATCHES[game]["position"]


@pytest.mark.parametrize("width", range(40, 80, 3))
@pytest.mark.parametrize("game", RECORDS)
def test_a_position_in_a_record_may_be_wrapped(game, width):
    record = links.linked_record(links.after("match", MATCHES[game]["position link"]))
    lines = [textwrap.fill(line, width, break_on_hyphens=False) for line in record.splitlines()]
    assert read_record("\n".join(lines)) == read_record(record)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("".join(RECORDS.values()), "more than one record"),
        (" ".join(f"{PAGE}#{MATCHES[game]['match link']}" for game in RECORDS), "more than one link"),
        (RECORDS["button-up"].replace("\n", " "), "lost its line breaks"),
        ("match=1." + "%41" * MAX_BYTES, "200 kB"),
    ],
    ids=range(4),
)
def test_a_paste_that_is_not_one_record_is_explained(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_record(text)


@pytest.mark.parametrize(
    "text",
    [
        "[" * 10**6,
        '{"a":' * 10**5,
        '{"a":' + "[" * 32 + "]" * 32 + "}",
        '{"a\\\\":' + "[" * 99,
        '{"]]]":' * 99,
    ],
    ids=range(5),
)
def test_deep_brackets_are_refused_before_they_are_parsed(text, monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(NotationError, match=r"Unreadable\. Its brackets are nested more than 32 deep"):
        read_json(text, "Unreadable.")


@pytest.mark.parametrize(
    "value", ["[" * 99, '"' + "{" * 99, [[]] * 99, json.loads("[" * 31 + "]" * 31)], ids=range(4)
)
def test_brackets_in_text_or_side_by_side_are_not_deep(value):
    assert read_json(json.dumps({"a": value}), "") == {"a": value}


@pytest.mark.parametrize("sent", [{"size": 3}, {"size": 3, "file": "a"}, {"size": 3, "file": "é"}])
def test_a_file_that_arrives_damaged_is_explained(sent):
    with pytest.raises(NotationError, match="did not arrive whole"):
        loaded_text(json.dumps(sent), RECORD_LIMIT)


@given(st.text("+-/:;,.=|()[]%& \n×−äz09"))
def test_a_position_of_any_signs_survives_its_link(text):
    assert unquote(position_fragment(text)) == f"position={text}"


def test_links_are_written_as_they_always_were():
    assert links.to_address(b"\xfb\xff\xfe\x00") == "-__-AA"
    assert position_fragment("to_move: +5 / -3; a=1.") == "position=to_move%3A%20%2B5%20%2F%20-3%3B%20a%3D1."
