from gettext import NullTranslations

from boardgames.core.messages import OR, _, listing, ngettext, numeral, sentences, speaking


class Shouting(NullTranslations):
    def gettext(self, message):
        return {"": "A catalogue's header", "{name} passes.": "PASS, SAYS {name}!"}.get(message, message)


def test_a_list_reads_as_it_is_spoken():
    assert [listing("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listing([1, 2], OR) == "1 or 2"


def test_only_one_of_a_thing_is_singular():
    told = [ngettext("{n} point", "{n} points", number) for number in (0, 1, -1, 2)]
    assert told == ["0 points", "1 point", "−1 point", "2 points"]


def test_a_language_is_spoken_only_for_a_while():
    with speaking(Shouting()):
        assert (_("{name} passes.", name="Fox"), _("")) == ("PASS, SAYS Fox!", "")
    assert _("{name} passes.", name="Fox") == "Fox passes."


def test_braces_in_an_authors_text_or_in_a_hole_stay_as_they_are():
    assert (_("Take {1, 2}."), _("{name} passes.", name="{n}")) == ("Take {1, 2}.", "{n} passes.")


def test_a_sentence_that_does_not_apply_leaves_no_gap():
    assert sentences("", "One.", False, "Two.") == "One. Two."


def test_what_rounds_to_zero_has_no_minus():
    written = [numeral(-0.001, spec) for spec in ("+.1f", ".2f", ".0%", ".3f")]
    assert (written, numeral(float("-inf"), ".1f")) == (["+0.0", "0.00", "0%", "-0.001"], "-inf")
