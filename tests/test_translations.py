"""The German catalogues are whole and true, and the engine speaks them."""

import re
from functools import cache
from io import BytesIO
from random import Random
from zipfile import ZipFile

import nbformat
import pytest
from nbclient import NotebookClient

from boardgames import IllegalMove, NotationError, catalogue, say, up_and_down, use_language
from boardgames.cli.translations import checks
from boardgames.cli.translations.english import template
from boardgames.core import Estimate, languages, pick
from boardgames.core.languages import LANGUAGES, SOURCE
from boardgames.core.messages import iso_date, quote, speaking
from boardgames.locales import po_files
from boardgames.notebook.translation import each_line, for_jupyter
from boardgames.notebook.wording import worded
from boardgames.site import archives
from boardgames.site.catalogues import for_archives
from boardgames.table.specs import CHECKUP, WORKSHOP
from boardgames.table.web.html import offered
from tests.pseudo import Shown, shown_at
from tests.table.referee.test_referee import as_filled_in
from tests.tables import BOOK, NOTEBOOKS, after, effects, form, specs, table, wake

GERMAN = languages.catalogue("de")
ENGLISH_WORDS = re.compile(
    r"(?i)\b(the|and(?!-down)|you|your|is|of|to|with|cards?|towers?|piles?|round|move|pass)\b"
)
KINDS = ("demo", "lesson", "sandbox", "puzzle", "match", "guided", "trainer", "checker", *WORKSHOP)
KINDS += ("daily", "progress", "worksheets", "practice", "due", "class", *CHECKUP)
ONE_OF_EACH = {
    (spec.get("game"), spec["kind"]): spec
    for page in NOTEBOOKS
    for spec in specs(page, *KINDS)
    if "laboratory" not in page
}


@cache
def german_forms():
    """Each German text, with its English."""
    messages = (one for part in po_files.read_all("de").values() for one in po_files.finished(part))
    return [(po_files.forms(one.id)[0], form) for one in messages for form in po_files.forms(one.string)]


@cache
def fetched(name):
    with speaking(GERMAN):
        return ZipFile(BytesIO(for_archives([name])[f"{name}.bin"]))


@pytest.fixture
def as_in_a_browser(tmp_path, monkeypatch):
    """Gives the function that fetches the words of some archives, and speaks them."""

    def fetch(*names):
        for archive in [*map(fetched, names)]:
            archive.extractall(tmp_path)
        languages.use_fetched("de", str(tmp_path))

    monkeypatch.setattr(languages, "LOCALES", languages.LOCALES)
    with speaking(languages.catalogue(SOURCE)):
        yield fetch
    languages.catalogue.cache_clear()


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {SOURCE}))
def test_every_message_is_translated_with_its_holes_and_numbers(code):
    """`make translations` brings the catalogues up to date."""
    assert list(checks.faults(template(), code)) == []


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        ("Deal six cards.", "Teile sechs Karten aus.", []),
        ("Deal six cards.", "Teile fünf Karten aus.", ["other numbers"]),
        ("It scores 50.", "Sie bringt 15.", ["other numbers"]),
        ("Play a −3.", "Lege eine 3.", ["other numbers"]),
        ("Play 3-7.", "Lege 3-8.", ["other numbers"]),
        ("{chance:.1%} for {name}", "{chance} für {name}", ["other holes"]),
        ("[Play](play.ipynb)", "[Spielen](spielen.ipynb)", ["other links"]),
    ],
)
def test_a_translation_that_strays_is_noticed(ours, theirs, found):
    assert list(checks.differences([ours], [theirs], "de")) == found


def test_a_readers_code_is_sent_every_catalogue(as_in_a_browser):
    as_in_a_browser("code")
    assert (say("Hint"), say("The laboratory"), languages.spoken()) == ("Tipp", "Das Labor", "de")


@pytest.mark.parametrize(
    "spec",
    [
        pytest.param(spec, marks=[pytest.mark.thorough] * (kind == "quick-check"))
        for (_game, kind), spec in ONE_OF_EACH.items()
    ],
    ids=lambda spec: spec["id"],
)
def test_random_play_shows_no_english_with_only_the_catalogues_that_its_page_loads(spec, as_in_a_browser):
    parts = ["engine", *([spec["game"]] if "game" in spec else catalogue.GAME_IDS)]
    with speaking(GERMAN):
        spec, rng = worded(spec), Random(0)
    as_in_a_browser(*parts, *archives.needed_by(spec["kind"]))
    shown = catalogue.table(spec)
    shown = after(shown, wake()) if "data-wake" in shown.html() else shown
    for _step in range(20):
        texts = [*shown_at(shown), shown.text()]
        assert [text for text in texts if ENGLISH_WORDS.search(text)] == []
        shown = after(shown, pick(offered(shown.html()) or ["undo"], rng))


def test_one_call_switches_the_messages_and_leaves_the_notation():
    round = up_and_down.Round(hands=[[-3, -3], [1]], row=[5])
    written = str(round), str(round.legal_moves())
    with speaking(languages.catalogue(SOURCE)):
        use_language("de-AT")
        with pytest.raises(IllegalMove, match="genau −5"):
            round.play("neutralisiere 1: -3 -3 umdrehen")
        assert (str(round), str(round.legal_moves())) == written
        with pytest.raises(NotationError, match="en oder de"):
            use_language("fr")
    assert say("Hint") == "Hint"


def test_numbers_dates_and_quotation_marks_are_german():
    with speaking(GERMAN):
        assert say("{a:,} {b:.1%} {c}", a=12345, b=0.5, c=2024) == "12.345 50,0\N{NO-BREAK SPACE}% 2024"
        assert f"{Estimate(1.5, 1, 2):.1f}" == "1,5 (1,0 bis 2,0)"
        assert (iso_date("2026-02-03"), quote("x")) == ("03.02.2026", "„x“")
    prose = (re.sub(r"<[^>]*>|`[^`]*`", "", form) for _english, form in german_forms())
    assert [text for text in prose if "”" in text or text.count("„") != text.count("“")] == []


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_what_is_stored_and_shared_is_the_same_in_both_languages(game):
    def stored():
        seats = ["person"] + ["steady"] * (catalogue.game(game).players[0] - 1)
        match = after(table("match", game, seats=seats, seed=1, options="", resumes=True), wake())
        played = match.act(f"play {match.sitting.match.legal_moves()[0]}")
        trainer = after(table("trainer", game, theme="", level=0, seed=1), wake())
        return effects(played, "swap"), effects(played.act("share match"), "share"), trainer.puzzle_id

    with speaking(GERMAN):
        german = stored()
    assert german == stored()
    assert all(german)


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_german_examples_in_the_referees_fields_are_understood(game):
    with speaking(GERMAN):
        scorer, umpire = (table(kind, game, options="") for kind in ("scorer", "umpire"))
        assert scorer.act(as_filled_in(scorer, "score")).sheet.lines
        assert umpire.act(as_filled_in(umpire, "rule")).note.rule


def test_a_readers_own_name_needs_no_ending():
    with speaking(GERMAN):
        scorer = after(table("scorer", "auf-und-ab", options=""), wake())
        named = scorer.act(form("names", name0="Hans", name1="Oma", name2="Max"))
        shown = " ".join(Shown(named.act(form("score", hand0="0", hand1="1", hand2="2")).html()).texts)
    assert "Hans" in shown
    assert not re.search(r"(Hans|Oma|Max)(s|'|’)", shown)
    forms = (form for message, form in german_forms() if "{name}" in message)
    assert [
        form for form in forms if re.search(r"\{name}[\w'’]|\b(er|sie|seine?[mnrs]?|ihre?[mnrs]?) Hand", form)
    ] == []


def test_code_and_marks_are_left_out_of_the_prose():
    markdown = "## One\n\n1. Two\n- [a.org](http://a.org)\n```python\nthree\n```\n</details>"
    assert each_line(markdown, str.upper) == markdown.replace("One", "ONE").replace("Two", "TWO")


def test_a_german_notebook_has_the_same_code_and_runs_with_german_tables(tmp_path):
    def code(notebook):
        return [cell.source for cell in notebook.cells if cell.cell_type == "code"]

    def said(notebook):
        texts = [out.data["text/plain"] for cell in notebook.cells for out in cell.get("outputs", ())]
        texts += [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
        return re.sub(r"\]\(.*?\)", "", " ".join(texts))

    source, copy = BOOK / "auf-und-ab/pass.ipynb", tmp_path / "pass.ipynb"
    with speaking(GERMAN):
        copy.write_bytes(for_jupyter(BOOK, source))
        assert (
            for_jupyter(BOOK, BOOK / "laboratory/add-a-game.ipynb")
            == (BOOK / "laboratory/add-a-game.ipynb").read_bytes()
        )
    nbformat.validate(german := nbformat.read(copy, 4))
    assert code(german)[1:] == code(nbformat.read(source, 4))
    assert re.search(r"Eule.*Run All", said(german), re.DOTALL)
    assert not ENGLISH_WORDS.search(said(german))
    NotebookClient(german).execute()
    assert "Eule" in said(german).partition("Run All")[0]
    assert not ENGLISH_WORDS.search(said(german))
