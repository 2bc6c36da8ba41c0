"""Every spelling in every typed field, through the tables that have the fields."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import auf_und_ab, button_up, catalogue, up_and_down
from boardgames.core import languages
from boardgames.core.drafts import Draft
from boardgames.core.messages import speaking
from tests.tables import form, table

UD, AA, BU = "up-and-down", "auf-und-ab", "button-up"
HANDS = {
    UD: {"hand0": "+1", "hand1": "+2"},
    AA: {"hand0": "0", "hand1": "3", "hand2": "2"},
    BU: {"tower": "RBBWRWBWR"},
}
POSITIONS = {
    UD: {"hand": "-3 -3 -2 +1", "row": "+5 -2 x", "move": "neutralise 1: -3 -2 close"},
    AA: {"hand": "3-3 3-7 5-8", "trick": "1-4 1-6 / 2-5 2-8", "others": "5 7", "move": "3-3 3-7"},
    BU: {"towers": "WR B - WB", "move": "1"},
}
fresh = cache(lambda kind, game: table(kind, game, options=""))


def scorer(game, name, **others):
    def read(text):
        scored = fresh("scorer", game).act(form("score", **HANDS[game] | others | {name: text}))
        return scored.note.text, scored.sheet.lines or None

    return read


def umpire(game, name, **others):
    def read(text):
        values = POSITIONS[game] | others | {name: text}
        note, played = fresh("umpire", game).act(form("rule", **values)).note, catalogue.game(game)
        state = note.rule and played.referee.ruling.typed_state(values, Draft(played.options))
        return note.text, (state, state.play(values["move"])) if note.tone == "good" else state

    return read


def new_match(game, name):
    seats = ["person"] * catalogue.game(game).players[0]
    start = table("match", game, seats=seats, seed=9, options="", resumes=False)

    def read(text):
        dealt = start.act(form("new", **{"seed": "1"} | {name: text}))
        return dealt.note.text, None if dealt.note.tone == "bad" else dealt.sitting.match

    return read


def any_hand(text):
    [kind] = catalogue.game(UD).tables
    scored = table(kind, options="", hand="+1").act(form("check", text=text))
    return scored.note.text, None if scored.note.tone == "bad" else scored.hand


class Field(NamedTuple):
    """`read` gives the message and what was understood, which is None after a refusal."""

    read: Callable
    clean: str
    different: str


FIELDS = {
    "ud final hand": Field(scorer(UD, "hand0"), "+5 -3 -2", "+5 +3 -2"),
    "ud any hand": Field(any_hand, "+5 -3 -2", "+5 +3 -2"),
    "ud hand": Field(umpire(UD, "hand"), "-3 -2 +1", "-3 -2 -1"),
    "ud row": Field(umpire(UD, "row"), "+5 x -2", "+5 -2"),
    "ud stock": Field(umpire(UD, "stock"), "12", "1"),
    "ud to lay": Field(umpire(UD, "to_lay"), "2", "0"),
    "ud move": Field(umpire(UD, "move"), "neutralise 1: -2 -3 open", "neutralise 1: -3 -2 open"),
    "ud follow": Field(umpire(UD, "move"), "follow 2: -3 +1", "follow 2: -3"),
    "ud bonus": Field(new_match(UD, "bonus"), "20", "2"),
    "ud yes or no option": Field(new_match(UD, "follow_closes"), "yes", "no"),
    "ud deal": Field(new_match(UD, "seed"), "17", "7"),
    "aa cards left": Field(scorer(AA, "hand1"), "3-7 4-8 9-9", "3-7 4-8"),
    "aa number left": Field(scorer(AA, "hand1"), "12", "1"),
    "aa hand": Field(umpire(AA, "hand"), "3-3 3-7 5-8", "3-3 3-7"),
    "aa direction": Field(umpire(AA, "direction", trick=""), "down", "up"),
    "aa trick": Field(umpire(AA, "trick"), "1-4 1-6", "1-4 / 2-6"),
    "aa others": Field(umpire(AA, "others"), "5 12", "5 1 2"),
    "aa first": Field(umpire(AA, "first", trick=""), "yes", "no"),
    "aa passed": Field(umpire(AA, "passed"), "no", None),
    "aa move": Field(umpire(AA, "move"), "3-3x2 3-7", "3-3 3-7"),
    "aa pass": Field(umpire(AA, "move"), "pass", "3-3 3-7"),
    "aa switch sum": Field(new_match(AA, "switch_sum"), "7", "9"),
    "bu final tower": Field(scorer(BU, "tower"), "R B B W R W B W R", "R R R W W W B B B"),
    "bu towers": Field(umpire(BU, "towers"), "WR B - WB", "WR B WB"),
    "bu mover": Field(umpire(BU, "mover"), "black", "red"),
    "bu move": Field(umpire(BU, "move"), "4", "1"),
    "bu target": Field(new_match(BU, "target"), "20", "2"),
}
NUMBERS = {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "7": "seven", "12": "twelve"}


def shifted(first, last, to):
    return lambda text: re.sub(f"[{first}-{last}]", lambda sign: chr(ord(sign[0]) - ord(first) + to), text)


def minus(sign):
    return lambda text: text.replace("-", sign)


WORDS = {
    "as written": str,
    "words for signs": lambda text: re.sub(r"(?<!\d)-(?=\d)", "minus ", text).replace("+", "plus "),
    "loose signs": lambda text: re.sub(r"([+-])(?=\d)", r" \1 ", text).strip(),
    "dictated": lambda text: re.sub(r"\b\d+\b", lambda number: NUMBERS.get(number[0], number[0]), text),
}
EACH = ["{}", "'{}'", '"{}"', "“{}”", "„{}“", "« {} »", "‘{}’", "`{}`", "({})", "[{}]", "{}."]
BETWEEN = [
    " ",
    ", ",
    ",",
    "; ",
    " and ",
    ", and ",
    " & ",
    ". ",
    "\t",
    "\r\n",
    "\u00a0",
    "、",
    " • ",
    " then ",
]
AROUND = [
    "{}",
    "{}.",
    "{}. ",
    "{}!",
    "{}?",
    "{} !",
    "{}…",
    "{}。",
    "  {}\n",
    "({})",
    "[{}].",
    "{{{}}}",
    "「{}」",
]
AROUND += [
    "{},",
    "“{}”",
    "“{}.”",
    "'{}'",
    "<{}>",
    "**{}**",
    "_{}_",
    "\ufeff{}",
    "\u2066{}\u2069",
    "\u200f{}\u200e",
]
SIGNS = {
    "as typed": str,
    "capitals": str.upper,
    "a capital first": str.capitalize,
    "full width": shifted("!", "~", 0xFF01),
    "Arabic digits": shifted("0", "9", 0x660),
    "bold digits": shifted("0", "9", 0x1D7CE),
    "keycaps": lambda text: re.sub(r"\d", "\\g<0>\ufe0f\u20e3", text),
    "zero-width spaces": "\u200b".join,
    "soft hyphens": "\u00ad".join,
    "heavy plus": lambda text: text.replace("+", "\u2795"),
    "times": lambda text: text.replace("x", "×"),
    **{f"dash {ord(sign):x}": minus(sign) for sign in "−–—\u2011\u2796\u30fc\ufe63"},
}


def spelt(text, words="as written", each="{}", between=" ", around="{}", signs="as typed"):
    items = (each.format(WORDS[words](item)) for item in text.split())
    return SIGNS[signs](around.format(between.join(items)))


KINDS = {"words": list(WORDS), "each": EACH, "between": BETWEEN, "around": AROUND, "signs": list(SIGNS)}


@pytest.mark.parametrize("name", FIELDS)
def test_a_field_is_understood_and_bears_on_the_result(name):
    read, clean, different = FIELDS[name]
    assert read(clean)[1] is not None
    if different:
        assert read(different)[1] is not None and read(different) != read(clean)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", FIELDS)
def test_every_spelling_reads_the_same_in_every_field(name, kind):
    read, clean, _different = FIELDS[name]
    typed = {spelt(clean, **{kind: way}) for way in KINDS[kind]}
    assert {text: read(text)[0] for text in typed if read(text) != read(clean)} == {}


@settings(max_examples=600)
@given(st.sampled_from(list(FIELDS)), st.fixed_dictionaries({k: st.sampled_from(KINDS[k]) for k in KINDS}))
def test_spellings_can_be_combined(name, ways):
    read, clean, _different = FIELDS[name]
    assert read(spelt(clean, **ways)) == read(clean)


@settings(max_examples=400)
@given(st.sampled_from(list(FIELDS)), st.text() | st.text("0123459+-/:,.x* ()'rbw", max_size=12))
def test_any_text_is_understood_or_refused_with_a_message(name, text):
    told, understood = FIELDS[name].read(text)
    assert told or understood is not None


GERMAN = {
    "ud final hand": ["plus fünf, minus drei und minus zwei", "plus fuenf dann −3 und −2"],
    "ud row": ["+5 leer -2"],
    "ud stock": ["zwölf", "zwo\u0308lf Karten", "noch 12 Karten übrig", "ZWOELF"],
    "ud move": [
        "neutralisiere 1: -2 -3 offen",
        "Ich neutralisiere Stapel 1 mit −2 und −3 und lasse ihn offen.",
        "neutralisieren 1: -2 -3 offen lassen",
    ],
    "ud follow": ["befolge 2: -3 +1", "Befolge Stapel zwei: minus drei und plus eins abwerfen"],
    "ud yes or no option": ["ja", "Ja!", "j", "an"],
    "ud deal": ["Nr. 17", "siebzehn"],
    "aa cards left": ["3-7, 4-8 und 9-9"],
    "aa number left": ["12 Karten", "zwölf"],
    "aa direction": ["ab", "Abwärts", "„Ab“"],
    "aa others": ["fünf und zwölf", "5 Karten und 12 Karten"],
    "aa passed": ["nein", "Nein."],
    "aa move": ["3-3 zweimal und 3-7", "ich spiele 3-3 doppelt, 3-7"],
    "aa pass": ["passe", "Ich passe.", "passen"],
    "bu final tower": [
        "rot schwarz schwarz weiß rot weiss schwarz WEISS rot",
        "Rot, Schwarz, Schwarz, Weiß, Rot, WEIẞ, Schwarz, Weiß und Rot",
        "R S S W R W S W R",
        "rsswrwbwr",
    ],
    "bu towers": ["WR S - WS", "WR schwarz Lücke WB"],
    "bu mover": ["schwarz", "S", "B"],
    "bu move": ["Turm 4", "ich nehme Turm vier"],
    "bu target": ["zwanzig Punkte"],
}


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", GERMAN)
def test_german_is_read_in_either_edition(name, language):
    read, clean, _different = FIELDS[name]
    with speaking(languages.catalogue(language)):
        assert [text for text in GERMAN[name] if read(text) != read(clean)] == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bu towers", "WR ß WB"),
        ("bu towers", "WR blau WB"),
        ("ud move", "neutralisiere 1: -2 -3 nicht offen"),
        ("ud stock", "einundzwanzig"),
        ("ud stock", "1,5"),
        ("aa move", "passe nicht"),
        ("aa direction", "auf und ab"),
    ],
)
def test_german_that_is_not_understood_is_refused(name, text):
    assert FIELDS[name].read(text)[1] is None


@pytest.mark.parametrize("name", FIELDS)
def test_every_field_refuses_text_past_the_limit(name):
    told, understood = FIELDS[name].read(FIELDS[name].clean.ljust(2001))
    assert "The limit is 2,000" in told and understood is None


@pytest.mark.parametrize(
    "nothing", ["none", "None.", "nothing", "empty", "nil", "-", "—", "n/a", "no cards", '""']
)
@pytest.mark.parametrize(
    ("name", "clean"),
    [
        ("ud final hand", "none"),
        ("ud hand", "none"),
        ("ud stock", "0"),
        ("ud to lay", "0"),
        ("ud bonus", "0"),
        ("aa trick", ""),
        ("aa direction", ""),
        ("aa passed", ""),
        ("aa first", ""),
        ("bu mover", ""),
    ],
)
def test_every_word_for_nothing_serves_in_every_field(name, clean, nothing):
    read = FIELDS[name].read
    assert read(clean)[1] is not None
    assert read(nothing) == read(clean)


@pytest.mark.parametrize("name", ["aa cards left", "aa hand", "aa trick", "aa move"])
@pytest.mark.parametrize(
    "card", ["{}{}", "{}:{}", "{}/{}", "{} / {}", "{}|{}", "{}.{}", "{},{}", "({}, {})", "{1}-{0}"]
)
@pytest.mark.parametrize("between", [" ", ", ", " + "])
def test_every_way_to_write_a_card_serves_wherever_cards_go(name, card, between):
    read, clean, _different = FIELDS[name]
    assert read(
        re.sub(r"(\d)-(\d)", lambda m: card.format(*m.groups()), clean.replace(" ", between))
    ) == read(clean)


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        ("ud final hand", "'+5', '-3'", "+5 -3"),
        ("ud final hand", "“+5” “-3”", "+5 -3"),
        ("ud final hand", "plus 5, minus 3", "+5 -3"),
        ("ud final hand", "+5. -3.", "+5 -3"),
        ("ud final hand", "Positive five / negative three", "+5 -3"),
        ("ud row", "[5, None, -2]", "+5 x -2"),
        ("ud row", "5, -, 2", "+5 x +2"),
        ("ud stock", "12 cards left", "12"),
        ("ud to lay", "Two players", "2"),
        ("ud move", "Neutralize pile #1 with -2 and -3, leave it open.", "neutralise 1: -2 -3 open"),
        ("ud follow", "I follow pile two and discard -3, +1", "follow 2: -3 +1"),
        ("ud deal", "Deal 1,234", "1234"),
        ("aa cards left", "37 48", "3-7 4-8"),
        ("aa cards left", "3-7/4-8", "3-7 4-8"),
        ("aa trick", "1:4 1:6 / 2:5 2:8", "1-4 1-6 / 2-5 2-8"),
        ("aa trick", "14 16/25 28", "1-4 1-6 / 2-5 2-8"),
        ("aa trick", "1: 1:4 1:6 / 2: 25 28", "1-4 1-6 / 2-5 2-8"),
        ("aa direction", "Up.", "up"),
        ("aa direction", "⬇️", "down"),
        ("aa first", "Y", "yes"),
        ("aa move", "3-3 twice and 3-7", "3-3x2 3-7"),
        ("aa move", "(3-3) ×2, (3-7)", "3-3x2 3-7"),
        ("aa pass", "I pass", "pass"),
        ("bu final tower", "🔴⚫⚫⚪🔴⚪⚫⚪🔴", "RBBWRWBWR"),
        ("bu final tower", "R B B, W R W, B W R", "RBBWRWBWR"),
        ("bu towers", "('WR', 'B', '', 'WB')", "WR B - WB"),
        ("bu towers", "WR, B, ., WB.", "WR B - WB"),
        ("bu towers", "WR, black, gap, WB", "WR B - WB"),
        ("bu move", "Lift the 4th tower", "4"),
    ],
)
def test_what_reads_the_same_to_a_person_reads_the_same(name, typed, clean):
    read = FIELDS[name].read
    assert read(clean)[1] is not None
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("ud final hand", "3- 2", "“3-” is not a card"),
        ("ud final hand", "-(3 2)", "“-” is not a card"),
        ("ud final hand", "5 cards", "“cards” is not a card"),
        ("ud final hand", "±3", "“±3” is not a card"),
        ("ud row", "+5 ? -2", "“?” is not a card"),
        ("ud follow", "follow 1.5", "the number of a pile, not “1.5”"),
        ("ud stock", "?", "“?” is not a whole number"),
        ("ud deal", "10²", "is not a deal number"),
        ("ud bonus", "", "“Points for a perfect hand” needs a value"),
        ("ud bonus", "1 2", "“1 2” is not a whole number"),
        ("aa cards left", "37", "Write “3-7” or “37 cards”"),
        ("aa cards left", "05", "Write “0-5” or “5 cards”"),
        ("aa cards left", "?", "“?” is not a card"),
        ("aa cards left", "3 5 7 9", "“3” is not a card"),
        ("aa trick", "1:10", "“1:10” is not a card"),
        ("aa direction", "up down", "Up or Down: The direction is up or down, not “up down”"),
        ("bu towers", "W R, B, W B", "Write WR for one, or W, R for several"),
        ("bu mover", "1", "“1” is not red or black"),
    ],
)
def test_what_could_mean_two_things_is_refused_with_its_cause(name, typed, cause):
    told, understood = FIELDS[name].read(typed)
    assert cause in told and understood is None


def test_two_digits_are_in_doubt_beside_cards_without_dashes():
    told, lines = scorer(AA, "hand1", hand2="37 48")("12")
    assert "Write “1-2” or “12 cards”" in told and lines is None


@pytest.mark.parametrize(
    "typed",
    [
        "each=2 extra_turn=no",
        "Each: two, extra turn: off.",
        "“each = 2; extra-turn = False”",
        "{'each': 2, 'extra_turn': False}",
    ],
)
def test_options_in_a_line_read_as_their_fields_do(typed):
    assert button_up.Options.parse(typed) == button_up.Options(each=2, extra_turn=False)


@pytest.mark.parametrize("around", ["{}.", "“{}”", "({})", "'{}'."])
@pytest.mark.parametrize(
    "state", [up_and_down.Round.deal(), auf_und_ab.Round.deal(), button_up.Battle.deal()], ids=[UD, AA, BU]
)
def test_a_position_may_be_quoted(state, around):
    assert state.parse(around.format(state)) == state


def test_a_loosely_typed_move_is_told_with_its_own_pile():
    assert "pile 2" in umpire(UD, "move", row="+3 +3")("Follow pile two.")[0]


@pytest.mark.parametrize("nothing", ["none", "-"])
def test_no_deal_number_is_a_new_deal(nothing):
    read = FIELDS["ud deal"].read
    assert read(nothing) == read("")


def test_an_answer_reads_as_any_other_text():
    task = table("puzzle", position="+5 -3 -2", goal="pick-sum total=2").task
    assert task.spell("“plus 5”, “minus three”.") == task.spell("+5 -3")
