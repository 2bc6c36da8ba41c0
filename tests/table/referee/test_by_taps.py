import json
from random import Random

import pytest

from boardgames.table.storage import keys, shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.merging import merge
from boardgames.table.web.html import offered
from tests.tables import FIXTURES, after, form
from tests.workshop import any_edit, on_its_page, taps_to

UP, AUF, BUTTON = "up-and-down", "auf-und-ab", "button-up"
RED_BY_9, BLACK_BY_9, DRAWN = "WWWBBBRRR", "WWWRRRBBB", "RBWRBWBWR"


def scored(scorer, **values):
    scorer = scorer.act("go-on")
    return after(scorer, *taps_to(scorer, **values), "tally")


def named(scorer, *names):
    return scorer.act(form("names", **{f"name{seat}": name for seat, name in enumerate(names)}))


def reloaded(table, game, kind="scorer"):
    return on_its_page(game, kind, stored=table.stored.entries)


def ruling(game, *move, **values):
    umpire = on_its_page(game, "umpire")
    return after(umpire, *taps_to(umpire, **values), "try", *move).note


@pytest.mark.parametrize(
    ("game", "values", "taps", "line"),
    [
        (UP, {"hand0": "+5 -3 -2 +1 -1", "hand1": "+4 -1"}, 7 + 1, (50, 3)),
        (AUF, {"hand0": "12", "hand1": "0", "hand2": "3"}, 3, (0, 15, 0)),
        (BUTTON, {"tower": RED_BY_9}, 9, (9, 0)),
    ],
)
def test_a_round_takes_a_tap_for_each_piece_or_number_and_one_for_each_further_hand(game, values, taps, line):
    scorer = on_its_page(game, "scorer")
    assert len(taps_to(scorer, **values)) == taps
    assert scored(scorer, **values).sheet == scorer.act(form("score", **values)).sheet
    assert scored(scorer, **values).sheet.lines == (line,)


def test_a_perfect_hand_is_laid_out_in_its_groups():
    assert scored(on_its_page(UP, "scorer"), hand0="+5 -3 -2 +1 -1", hand1="+4").html().count("ud-tray") == 2


def test_any_earlier_round_is_corrected_from_what_was_entered_even_after_a_reload():
    scorer = scored(scored(on_its_page(UP, "scorer"), hand0="+5 -3", hand1="+4"), hand0="+1", hand1="+2")
    correcting = reloaded(scorer, UP).act("correct 0")
    assert correcting.editor.text() == "Player 1: −3 +5\nPlayer 2: +4"
    assert after(correcting, "put -2", "go-on").sheet == scorer.sheet
    assert reloaded(after(correcting, "put -2", "tally"), UP).sheet.lines == ((50, 4), (1, 2))


def test_a_released_sheet_opens_and_its_rounds_can_be_entered_again():
    entries = json.loads((FIXTURES / "progress-2.json").read_bytes())["entries"]
    [(key, text)] = [entry for entry in entries.items() if "referee-score/1" in entry[0]]
    game = key.split("/")[2].removesuffix("-referee-score")
    scorer = on_its_page(game, "scorer", stored={keys.EVERYTHING + key: text})
    assert [list(line) for line in scorer.sheet.lines] == json.loads(text)["sheet"]
    assert scorer.act("correct 0").editor.draft.held == ()


def test_a_correction_that_ends_the_match_sooner_says_so_and_drops_no_line():
    scorer = on_its_page(BUTTON, "scorer")
    for tower in (RED_BY_9, BLACK_BY_9, BLACK_BY_9):
        scorer = scored(scorer, tower=tower)
    assert "Black wins the match with 18" in scorer.note.text
    scorer = after(scorer, "correct 1", form("score", tower=RED_BY_9))
    assert scorer.note.text.endswith(
        "Red wins the match with 18 points. It was won at line 2, so the later lines do not count."
    )
    assert len(scorer.sheet.lines) == 3


@pytest.mark.parametrize(
    ("towers", "told"),
    [
        ([RED_BY_9], "Bo (Black) starts battle 2."),
        ([DRAWN], "Bo (Black) starts battle 2."),
        ([RED_BY_9, BLACK_BY_9], "The scores are level, so Ann (Red) chooses who starts."),
        ([DRAWN, DRAWN], "Ann (Red) starts battle 3."),
        ([RED_BY_9, BLACK_BY_9, DRAWN], "Whoever did not start the last battle starts the next."),
    ],
)
def test_the_sheet_says_who_starts_a_battle(towers, told):
    scorer = named(on_its_page(BUTTON, "scorer"), "Ann", "Bo")
    for tower in towers:
        scorer = scored(scorer, tower=tower)
    assert scorer.note.text.endswith(told)


def test_in_up_and_down_the_start_goes_round_and_a_shared_win_is_called_a_house_rule():
    scorer, told = named(on_its_page(UP, "scorer").act("seats 3"), "Ann", "Bo", "Cy"), []
    for _round in range(4):
        scorer = scored(scorer, hand0="+1", hand1="+1", hand2="-1")
        told.append(scorer.standing())
    assert [one.partition("so ")[2] for one in told[:3]] == [
        "Bo starts round 2.",
        "Cy starts round 3.",
        "Ann starts round 4.",
    ]
    assert told[3] == "Ann and Bo share the match with 4 points each. Sharing a win is a house rule."


def test_names_are_remembered_for_every_game_and_an_old_sheet_keeps_its_own():
    first = scored(named(on_its_page(UP, "scorer").act("seats 3"), "Ann", "", "Cy"), hand0="+1")
    assert reloaded(first, AUF).names == ("Ann", "Player 2", "Cy")
    assert "Tap the cards that Ann holds." in reloaded(first, AUF, "analysis").html()
    renamed = named(reloaded(first, BUTTON), "Di", "Ed")
    stored = first.stored.entries | renamed.stored.entries
    assert on_its_page(UP, "scorer", stored=stored).names == ("Ann", "Player 2", "Cy")
    assert on_its_page(AUF, "scorer", stored=stored).names == ("Di", "Ed", "Cy")


def test_naming_the_players_keeps_the_cards_already_tapped():
    scorer = named(after(on_its_page(UP, "scorer"), "put +5", "players"), "Ann")
    assert scorer.editor.text() == "Ann: +5\nPlayer 2: empty"


@pytest.mark.parametrize(
    "name", ["<img src=x>", "{n} {name}", "You", '"; --', "Zoë 👩‍👧", "a / b; c: d", "%s \\1"]
)
def test_a_name_stays_text_wherever_it_goes(name):
    scorer = scored(named(on_its_page(UP, "scorer"), name, "Bo"), hand0="+2", hand1="+1")
    assert scorer.note.text.startswith(f"{name} scores 2")
    assert "<img" not in scorer.html()
    assert reloaded(scorer, UP).names == (name, "Bo")
    assert json.loads(shelves.texts(scorer)[scorer.shelf.open])["names"] == [name, "Bo"]


@pytest.mark.parametrize("typed", [" Zoë ", "Zoe\u0308", "\u200bZoë\u00a0", "\ufeffZoë\r\n", "\u202eZoë"])
def test_a_name_is_the_same_however_it_was_typed(typed):
    assert named(on_its_page(UP, "scorer"), typed).names[0] == "Zoë"


@pytest.mark.parametrize(("names", "told"), [(("Bo", "bo"), "Two players"), (("x" * 21,), "The limit is 20")])
def test_a_bad_name_is_refused_with_its_cause(names, told):
    scorer = named(on_its_page(UP, "scorer"), *names)
    assert (told in scorer.note.text, scorer.names) == (True, ("Player 1", "Player 2"))


def test_an_imported_sheet_that_goes_on_from_another_takes_its_place():
    one = scored(named(on_its_page(UP, "scorer"), "Ann"), hand0="+1", hand1="+2")
    two, own = scored(one, hand0="+3", hand1="+4"), StoredEntries(asleep=False)
    for scorer in (one, two, one):
        own = own.after(merge(own, scorer.stored.entries, {}))
    assert [*shelves.texts(on_its_page(UP, "scorer", stored=own.entries)).values()] == [str(two.sheet)]
    assert on_its_page(AUF, "scorer", stored=own.entries).names[0] == "Ann"


@pytest.mark.parametrize(
    ("game", "values", "move", "legal", "rule", "house"),
    [
        (UP, {"hand": "-4 +1", "row": "+3"}, ["card 0", "card 1", "close"], False, "no-mixing", ""),
        (UP, {"hand": "-3", "row": "+3 x"}, ["card 0", "open -3"], True, "open-or-close", ""),
        (UP, {"hand": "-3", "row": "+3"}, ["pass"], False, "round-end", "you pass"),
        (UP, {"hand": "-3", "row": "-2"}, ["card 0", "follow"], True, "discard", "too few"),
        (UP, {"hand": "+1", "row": "+3", "stock": "0"}, ["follow"], False, "draw", "never nothing"),
        (UP, {"hand": "+1", "row": "+3"}, ["follow"], True, "draw", "stays face up"),
        (UP, {"hand": "+1", "row": "+3 +1", "to_lay": "1"}, ["card 0", "lay"], True, "row", ""),
        (AUF, {"hand": "5-5", "trick": "4-6 4-9"}, ["card 5-5", "lay"], True, "beat", ""),
        (AUF, {"hand": "5-7", "trick": "2-6", "direction": "down"}, ["card 5-7", "lay"], False, "down", ""),
        (AUF, {"hand": "5-7", "trick": "2-6", "passed": "yes"}, ["card 5-7", "lay"], False, "pass", ""),
        (AUF, {"hand": "5-7"}, ["pass"], False, "lead", ""),
        (AUF, {"hand": "3-7", "first": "yes"}, ["card 3-7", "lay"], True, "opener", ""),
        (BUTTON, {"towers": "WR B R W"}, ["tower 1", "tower 1"], True, "extra-turn", ""),
        (BUTTON, {"towers": "WR B R W", "mover": "black"}, ["tower 2"], False, "white", ""),
        (BUTTON, {"towers": "WR B"}, ["play pass"], False, "extra-turn", ""),
    ],
)
def test_a_move_tried_on_the_board_gets_its_rule_and_any_house_rule(game, values, move, legal, rule, house):
    note = ruling(game, *move, **values)
    assert (note.text.startswith("Legal."), note.rule.id) == (legal, rule)
    assert (house in note.detail, note.detail.startswith("House rule")) == (True, bool(house))


def test_a_ruling_says_nothing_of_hands_that_it_did_not_ask_for():
    assert ruling(AUF, "card 5-7", "lay", hand="5-7").text == "Legal. You lead 5-7, worth 5."


def test_a_ruling_in_button_up_says_who_is_next():
    told = ruling(BUTTON, "tower 1", "tower 1", towers="WRBR BW WBR", mover="black").text
    assert told.endswith("There is no extra turn, so Red is next. An overflow never earns one.")
    told = ruling(BUTTON, "tower 1", "tower 1", towers="WR R B", mover="red").text
    assert told.endswith(
        "The last button is red, and lands on black. There is no extra turn, so Black is next."
    )


@pytest.mark.parametrize("game", [UP, AUF, BUTTON])
def test_a_table_is_called_ready_exactly_if_a_move_can_be_tried_on_it(game):
    start, rng, met = on_its_page(game, "umpire"), Random(0), set()
    for umpire in [start] * 5:
        for _tap in range(30):
            umpire = umpire.act(any_edit(umpire, rng))
            met.add(ready := "try" in offered(umpire.html()))
            assert ready or umpire.note.text != umpire.editor.ready
            assert not ready or umpire.act("try").scene, umpire.editor.text()
    assert met == {True, False}


@pytest.mark.parametrize(
    ("game", "values", "told"),
    [
        (AUF, {"hand": "3-7", "first": "yes", "direction": "down"}, "the direction is Up."),
        (UP, {"hand": "+1", "row": "+1 +1 +1 +2 +2 +2 +3 +3", "to_lay": "1"}, "no room to lay"),
        (UP, {"hand": "none", "row": "+1 +1", "to_lay": "1"}, "has an empty hand"),
    ],
)
def test_what_the_referee_would_refuse_is_told_while_the_table_is_set_up(game, values, told):
    umpire = on_its_page(game, "umpire")
    umpire = after(umpire, *taps_to(umpire, **values))
    assert told in umpire.note.text and "try" not in offered(umpire.html())


def test_a_pass_is_asked_for_only_while_there_is_a_play_to_beat():
    umpire = on_its_page(AUF, "umpire")
    assert "slot passed" not in offered(umpire.html())
    umpire = after(umpire, *taps_to(umpire, hand="3-7", trick="1-2", passed="yes"), "slot trick", "empty")
    assert "Give the last play too." in umpire.note.text and "try" not in offered(umpire.html())


@pytest.mark.parametrize(
    ("game", "values", "last", "told"),
    [
        (UP, {"hand": "-3 -3 +1", "row": "+5"}, "close", "Not legal. +1 has the same sign"),
        (UP, {"hand": "-3 -2", "row": "+5"}, "open -3", "Legal. You neutralise the +5"),
        (UP, {"hand": "-3 +1", "row": "-2"}, "follow", "Legal. You follow the −2"),
        (UP, {"hand": "-3 +1", "row": "+2"}, "follow", "Legal. You follow the +2"),
        (AUF, {"hand": "1-3 2-3", "trick": "5-7 6-7", "direction": "down"}, "lay", "Legal. You beat it"),
        (BUTTON, {"towers": "WRB R B"}, "tower 1", "An overflow never earns one."),
    ],
)
def test_a_dispute_takes_one_tap_on_the_board_and_few_in_all(game, values, last, told):
    umpire = on_its_page(game, "umpire")
    taps = [*taps_to(umpire, **values), "try", last]
    assert told in after(umpire, *taps).note.text
    assert len([tap for tap in taps if not tap.startswith("stack")]) <= 10


def test_a_round_that_nobody_went_out_of_is_not_called_ready():
    scorer = after(on_its_page(AUF, "scorer"), "set 1", "set 2", "set 3")
    assert "Everybody still has cards" in scorer.note.text and "tally" not in offered(scorer.html())


@pytest.mark.parametrize("move", ["5-7", "1-9", "pass"])
def test_the_other_hands_make_no_difference_to_a_ruling(move):
    asked = {"hand": "5-7 1-9", "trick": "2-6", "move": move}
    rulings = (form("rule", others=others, **asked) for others in ("1 1", "17 18", "1 12 3"))
    assert len({on_its_page(AUF, "umpire").act(one).note for one in rulings}) == 1


def test_a_ring_may_be_built_from_any_tower_and_without_its_empty_places():
    rings = {"WR B - R W": "1", "R W WR B": "3", "B R W WR": "4"}
    notes = [on_its_page(BUTTON, "umpire").act(form("rule", towers=r, move=m)).note for r, m in rings.items()]
    assert all(note.text.endswith("Red lands on red, so Red moves again.") for note in notes)
