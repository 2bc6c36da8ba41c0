import pytest

from boardgames import NotationError
from boardgames.core.messages import quote
from boardgames.core.text import clean, read_fields, whole_number, write_fields


def test_cleaning_removes_what_a_keyboard_or_a_paste_adds():
    assert clean("\ufeff Lay\u00a0−3\u200b\r\n–2 \uff14×2 ") == "lay -3 -2 4x2"


def test_text_is_read_up_to_the_limit_and_no_further():
    assert clean("a" * 2000) == "a" * 2000
    with pytest.raises(NotationError, match="2,001 characters"):
        clean("a" * 2001)


@pytest.mark.parametrize("value", [None, 3, b"pass"])
def test_only_text_is_cleaned(value):
    with pytest.raises(NotationError, match="Expected text"):
        clean(value)


def test_a_long_word_is_quoted_in_part():
    assert (quote("x" * 40), quote("x" * 41)) == (f"“{'x' * 40}”", f"“{'x' * 40}…”")


def test_a_whole_number_may_have_a_sign():
    assert [whole_number(word) for word in ("7", "+7", "-07")] == [7, 7, -7]


@pytest.mark.parametrize(
    "word", ["1,234", "1 234", "1\u202f234", "1’234", "#1234", "Deal no. 1234", "№ 1234"]
)
def test_a_whole_number_may_be_grouped_or_labelled(word):
    assert whole_number(word) == 1234


@pytest.mark.parametrize(
    "word", ["", "-", "--1", "1.0", "1_000", "10²", "1,5", "1.234", "1 2", "many", "9" * 41]
)
def test_anything_else_is_not_a_whole_number(word):
    with pytest.raises(NotationError, match="is not a score"):
        whole_number(word, "{word} is not a score.")


def test_fields_read_back_and_those_that_are_none_are_left_out():
    text = write_fields(row="1 2", to_move=0, stock=None, sheet="")
    assert text == "row: 1 2; to move: 0; sheet:"
    assert read_fields(text, ["row"], ["to_move", "stock", "sheet"]) == {
        "row": "1 2",
        "to_move": "0",
        "sheet": "",
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("row: 1; rows: 2", "“rows” is not part"),
        ("row", "a colon"),
        ("row: 1; row: 2", "twice"),
        ("", "its row"),
    ],
)
def test_a_field_that_is_unknown_repeated_or_missing_is_named(text, words):
    with pytest.raises(NotationError, match=words):
        read_fields(text, ["row"], [])
