"""What goes into the search index, and what the build leaves on the site."""

import pytest

from boardgames import NotationError, catalogue
from boardgames.site import search
from boardgames.site.cache import Cache
from boardgames.site.passages import Passage, passages

GAMES = search.game_names(catalogue.GAME_IDS)
CHAPTER = """<main><noscript><p>JavaScript is off.</p></noscript>
<section id="top"><h1>Sow<a class="headerlink">¶</a></h1><p>Drop them <em>clockwise</em>.</p>
<section id="puzzles"><h2>Puzzles</h2><div class="bg"><p>Tap a tower.</p><button>Hint</button></div></section>
<section id="in-full"><h2>The rule in full</h2>
<div class="cell"><div class="bg-rule"><p>The rule</p></div></div></section>
<section id="experiment"><h2>Experiment</h2><ul><li><p>One</p></li><li><p>Two</p></li></ul>
<pre>import this</pre>
<p><strong>Exercise.</strong> Why?</p><details><summary>Answer</summary><p>Because.</p></details></section>
</section></main>"""
GLOSSARY = """<main><section id="top"><h1>Glossary</h1>
<section id="a"><h2>Auf &amp; Ab</h2><dl><dt id="a-pass">Pass</dt><dd><p>Drop out.</p></dd></dl></section>
<section id="b"><h2>Button Up!</h2><dl><dt id="b-sow">Sow</dt><dd><p>Drop them.</p></dd></dl></section>
</section></main>"""


def test_a_chapter_gives_its_rule_and_its_prose_without_boards_code_or_answers():
    rule = catalogue.game("button-up").rule("sow")
    assert passages("button-up/sow", CHAPTER, GAMES, rule) == [
        Passage("button-up/sow", "rule", rule.title, rule.statement, "rule", game="button-up"),
        Passage("button-up/sow", "", "Sow", "Drop them clockwise.", game="button-up"),
        Passage("button-up/sow", "experiment", "Sow", "One. Two.", section="Experiment", game="button-up"),
    ]


def test_a_definition_belongs_to_the_game_of_its_heading():
    assert passages("glossary", GLOSSARY, GAMES) == [
        Passage("glossary", "", "Glossary", ""),
        Passage("glossary", "a-pass", "Pass", "Drop out.", "entry", "Glossary", "auf-und-ab"),
        Passage("glossary", "b-sow", "Sow", "Drop them.", "entry", "Glossary", "button-up"),
    ]


def build(folder, glossary=GLOSSARY, topics='glossary = ["words"]'):
    """The index's files, by their paths in the site."""
    site = folder / "site"
    if not site.exists():
        site.mkdir(parents=True)
        (site / "search.html").write_text('<form data-index="_live/search-/">', "utf-8")
    (site / "glossary.html").write_text(glossary, "utf-8")
    (folder / "words.toml").write_text(f"[topics]\n{topics}", "utf-8")
    search.write(site, {"glossary": "Reference"}, folder / "words.toml", Cache(folder / "doctrees"))
    [index] = site.glob("_live/*")
    assert f'"_live/{index.name}/"' in (site / "search.html").read_text("utf-8")
    return {path.relative_to(site): path.read_bytes() for path in index.rglob("*") if path.is_file()}


def test_an_edit_gives_the_index_a_new_address_and_the_files_of_a_cold_build(tmp_path):
    before, edited = build(tmp_path / "warm"), GLOSSARY.replace("Drop out", "Sit out")
    after = build(tmp_path / "warm", edited)
    assert before.keys().isdisjoint(after)
    assert after == build(tmp_path / "cold", edited)
    assert [path.name for path in after if path.suffix in (".js", ".css")] == ["pagefind.js"]


def test_a_page_that_has_not_changed_is_not_read_again(tmp_path, monkeypatch):
    before = build(tmp_path)
    monkeypatch.setattr(search, "passages", pytest.fail)
    assert build(tmp_path) == before


def test_topics_for_a_page_that_is_not_in_the_book_stop_the_build(tmp_path):
    with pytest.raises(NotationError, match="glosary"):
        build(tmp_path, topics='glosary = ["words"]')
