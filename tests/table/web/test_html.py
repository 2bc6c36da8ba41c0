from boardgames.table.web.html import Html, button, form, join, tag, verbs_in


def test_markup_is_escaped_unless_it_is_html():
    assert tag("p", "<b>", Html("<i>"), title='"') == '<p title="&quot;">&lt;b&gt;<i></p>'


def test_the_verbs_of_buttons_and_forms_are_found_and_a_readers_text_adds_none():
    markup = join(button('data-action="undo"', "card 3"), form("check", "Check"))
    assert verbs_in(markup) == {"card", "check"}


def test_an_attribute_is_not_mistaken_for_an_equal_one_of_another_type():
    drawn = [tag("i", n=value) for value in (1, True, 0, False)]
    assert drawn == ['<i n="1"></i>', "<i n></i>", '<i n="0"></i>', "<i></i>"]
