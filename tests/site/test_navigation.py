"""The frame around a book that has only some of the pages of ours."""

import re
from urllib.parse import urljoin

import pytest
from jinja2 import Environment, FileSystemLoader

from boardgames.core.messages import _
from boardgames.site import navigation
from boardgames.site.assets import PACKAGE
from boardgames.site.navigation import Entry, Shown

THEME = Environment(loader=FileSystemLoader(PACKAGE / "site" / "theme"))
PUZZLE = [Shown("puzzle", "button-up", "one")]


def links(page, pages):
    contents = [("", [Entry(one, one) for one in pages])]
    around = navigation.around(page, contents, {pages[-1]: PUZZLE})
    around |= {"root": "../" * page.count("/"), "root_doc": "intro", "open_graph": {}, "folders": {}}
    html = THEME.get_template("layout.html").render(around, _=_, messages={}, pages=pages, pagename=page)
    return re.findall(r'<a [^>]*href="([^"#]*)\.html', html)


@pytest.mark.parametrize(
    "leaves", [["referee"], ["index", "analyse", "rules-card"], ["rules/sow", "play", "teach"]], ids=" ".join
)
def test_the_header_and_the_rows_of_links_lead_only_to_pages_that_exist(leaves):
    pages = [f"button-up/{leaf}" for leaf in leaves]
    for page in pages:
        reached = {urljoin(page, link) for link in links(page, pages)}
        assert reached == {"intro", *pages}


def test_a_chapter_leads_to_its_rule_in_the_trainer_if_the_book_has_one():
    def theme(*leaves):
        contents = [("", [Entry(f"button-up/{leaf}", leaf) for leaf in leaves])]
        return navigation.around(f"button-up/{leaves[0]}", contents, {})["rule_theme"]

    assert (theme("sow", "train"), theme("sow"), theme("play", "train")) == ("rule-sow", "", "")


def test_a_games_pages_make_its_part_wherever_the_contents_put_them():
    entries = [Entry(page, page) for page in ("about", "button-up/start", "button-up/sow", "https://a.org")]
    around = navigation.around("button-up/sow", [("", entries)], {"button-up/sow": PUZZLE})
    assert [(part.caption, part.entries) for part in around["contents"]] == [
        ("", entries[:1]),
        ("Button Up!", entries[1:2]),
        ("", entries[3:]),
    ]
    assert around["here"].stops == [("button-up/sow", "button-up/sow", ["one"])]


def test_a_game_with_no_folder_has_a_card_that_leads_to_its_first_table():
    [card] = navigation.cards([("", [Entry("about", ""), Entry("sow", "")])], {"sow": PUZZLE})
    assert (card.id, card.page) == ("button-up", "sow")
