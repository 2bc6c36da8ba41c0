"""Every number in a caption, a prompt, a story, a hint or a lesson is the engine's."""

import pytest

from boardgames import catalogue
from tests.book.numbers.claims import CARDINALS, ORDINALS, WORDS, check, claims, numbers, read, texts
from tests.tables import NOTEBOOKS, specs

TABLES = {spec["id"]: spec for page in NOTEBOOKS for spec in specs(page, "demo", "sandbox", "puzzle")}
each_table = pytest.mark.parametrize("id", TABLES)


def phrases(id):
    return claims(TABLES[id]["game"]).get(id, [])


@each_table
def test_every_number_is_claimed_and_is_the_engines(id):
    checked = [check(text, moment, phrases(id)) for text, moment in texts(TABLES[id])]
    assert [fault for faults, _used in checked for fault in faults] == []
    assert set(phrases(id)).difference(*(used for _faults, used in checked)) == set(), "Claims about nothing."


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_every_claim_is_about_a_table(game):
    assert set(claims(game)) <= set(TABLES)


def others(word):
    """The nearest wrong numbers, written as that one is."""
    n = read(word)
    if isinstance(n, tuple):
        return [f"{(n[0] + 1) % 10}-{n[1]}", f"{n[0]}-{(n[1] + 1) % 10}"]
    if word.isalpha():
        return [
            other for other in (ORDINALS if word in ORDINALS else CARDINALS) if abs(WORDS[other] - n) == 1
        ]
    return [
        format(other, "+" if word[0] in "+−" else "").replace("-", "−") for other in {n - 1, n + 1, -n} - {n}
    ]


def mutants(id):
    """The table's texts, each time with one number wrong."""
    for text, moment in texts(TABLES[id]):
        for number in numbers(text):
            for other in others(number[0]):
                yield text[: number.start()] + other + text[number.end() :], moment


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_any_one_wrong_number_would_be_noticed(game):
    wrong = [(id, *mutant) for id in TABLES if TABLES[id]["game"] == game for mutant in mutants(id)]
    assert len(wrong) > 100
    assert [text for id, text, moment in wrong if not check(text, moment, phrases(id))[0]] == []


def test_a_claim_may_not_just_repeat_the_number():
    _text, moment = texts(TABLES["auf-und-ab-index-round"])[-1]
    with pytest.raises(AssertionError, match="asks the engine nothing"):
        check("You score 4.", moment, ["score {4}"])
