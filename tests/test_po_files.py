"""The catalogues survive translators' own tools, and what is compiled from them is up to date."""

import os
import shutil
import subprocess
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.numbers import format_decimal, format_percent

from boardgames import NotationError
from boardgames.cli.translations import checks
from boardgames.cli.translations.__main__ import update
from boardgames.core import languages
from boardgames.core.messages import ngettext, numeral, say, speaking
from boardgames.locales import compiling, po_files

COMMITTED = [path for code in languages.LANGUAGES for path in languages.catalogue_files(code, ".po")]
LONG = "Lift the tower that stands next to the tallest one, and sow it round the ring, a button at a time."
PLURALS = '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
SAMPLE = f"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
{PLURALS}
msgid "Your turn."
msgstr "Los geht's, wähle."

msgid "{{n}} card"
msgid_plural "{{n}} cards"
msgstr[0] "{{n}} Karte"
msgstr[1] "{{n}} Karten"
"""
SAVED = {
    "wrapped": SAMPLE.replace('"Los ', '""\n"Los "\n"'),
    "wrapped and indented": SAMPLE.replace("Los ", 'Los "\n    "'),
    "spaces on blank lines": SAMPLE.replace("\n\n", "\n \n"),
    "no blank lines": SAMPLE.replace("\n\n", "\n"),
    "a context": SAMPLE + '\nmsgctxt "road"\nmsgid "Your turn."\nmsgstr "Deine Kurve."\n',
    "an obsolete entry": SAMPLE + '\n#~ msgid "Your turn."\n#~ msgstr "Du."\n',
    "tabs": SAMPLE.replace(' "', '\t"'),
    "an escaped apostrophe": SAMPLE.replace("'", "\\'"),
    "a fuzzy header": "#, fuzzy\n" + SAMPLE,
    "no Plural-Forms": SAMPLE.replace(PLURALS, ""),
    "no header": SAMPLE.partition("\n\n")[2],
    "a byte order mark": "\ufeff" + SAMPLE,
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "Latin-1": SAMPLE.replace("utf-8", "ISO-8859-1"),
}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Gives the function that saves a language's `book.po`, in an empty `locales/`."""

    def save(text, code="de"):
        (path := tmp_path / code / "book.po").parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode("latin-1" if "ISO-8859-1" in text else "utf-8"))
        return path

    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    yield save
    languages.catalogue.cache_clear()


def english(*messages):
    made = Catalog()
    for message in messages:
        made.add(message, locations=[("book/index.ipynb", 0)])
    return made


def spoken_from(path):
    return speaking(GNUTranslations(BytesIO(compiling.compiled(path))))


def gnu(*command):
    if not shutil.which(command[0]):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("GNU gettext is not installed.")
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


@pytest.mark.parametrize("path", COMMITTED, ids=lambda path: path.stem)
def test_the_compiled_catalogue_is_up_to_date(path):
    assert path.with_suffix(".mo").read_bytes() == compiling.compiled(path), "Run `make translations`."


@pytest.mark.parametrize("way", SAVED)
def test_a_catalogue_says_the_same_however_it_was_saved_and_after_an_update(saved, way):
    def said():
        with spoken_from(path):
            return say("Your turn."), *(ngettext("{n} card", "{n} cards", n) for n in (1, 2))

    path, book = saved(SAVED[way]), english("Your turn.", ("{n} card", "{n} cards"))
    assert said() == ("Los geht's, wähle.", "1 Karte", "2 Karten")
    update(book, "de")
    assert said() == ("Los geht's, wähle.", "1 Karte", "2 Karten")
    assert list(checks.faults(book, "de")) == []


def test_a_tab_and_a_backslash_in_a_translation_are_kept(saved):
    with spoken_from(saved('msgid "a"\nmsgstr "b\tc\\t\\\\\'"')):
        assert say("a") == "b\tc\t\\'"


def test_what_is_fuzzy_or_half_translated_stays_english(saved):
    text = SAMPLE.replace('msgid "Your', '#, fuzzy\nmsgid "Your').replace('"{n} Karten"', '""')
    with spoken_from(saved(text)):
        assert (say("Your turn."), ngettext("{n} card", "{n} cards", 1)) == ("Your turn.", "1 card")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('msgstr "Los', 'msgtsr "Los', r"book\.po:7: Unknown or misformatted keyword$"),
        ('msgid "Your', '<<<<<<< ours\nmsgid "Your', r"book\.po:6: Unknown"),
        ("msgstr[1]", "msgstr[2]", r"book\.po:9: msg has more translations"),
        ("utf-8", "ascii", r"book\.po: 'ascii' codec"),
        ("utf-8", "runes", r"book\.po: unknown encoding"),
    ],
)
def test_an_error_names_its_file(saved, old, new, told):
    with pytest.raises(NotationError, match=told):
        po_files.read(saved(SAMPLE.replace(old, new)))


def test_a_new_language_starts_empty_and_a_changed_message_is_outdated_until_it_is_confirmed(saved):
    def left(text):
        update(english(text), "pl")
        return list(checks.faults(english(text), "pl"))

    assert left("Lift a tower.") == ["book.po: missing or outdated: Lift a tower."]
    file = languages.LOCALES / "pl" / "book.po"
    saved(file.read_text("utf-8").replace('tower."\nmsgstr ""', 'tower."\nmsgstr "Podnieś."'), "pl")
    assert left("Lift a tower.") == []
    assert left("Lift any tower.") == ["book.po: missing or outdated: Lift any tower."]
    assert "Podnieś" in file.read_text("utf-8")
    assert "The English was: Lift a tower." in file.read_text("utf-8")
    forms = 'msgid "one"\nmsgid_plural "many"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "c"\n'
    with spoken_from(saved(file.read_text("utf-8") + forms, "pl")):
        assert [ngettext("one", "many", n) for n in (1, 2, 5)] == ["a", "b", "c"]


def test_an_update_keeps_a_translators_name_and_notes_and_then_changes_nothing(saved):
    text = SAMPLE.replace(PLURALS, PLURALS + '"Last-Translator: Zoë <zoe@example.org>\\n"\n')
    path = saved("# By Zoë.\n" + text.replace('msgid "Your', '# Keep it short.\n#| msgid "Go."\nmsgid "Your'))
    update(english("Your turn."), "de")
    first = path.read_text("utf-8")
    assert all(kept in first for kept in ("# By Zoë.", "Zoë <zoe@example.org>", "# Keep it short."))
    assert "Go." not in first
    update(english("Your turn."), "de")
    assert path.read_text("utf-8") == first


def test_gnu_accepts_a_new_catalogue_with_an_outdated_entry(saved):
    update(english(LONG, ("{n} card", "{n} cards")), "de")
    path = languages.LOCALES / "de" / "book.po"
    saved(path.read_text("utf-8").replace('time."\nmsgstr ""', 'time."\nmsgstr "Säe."'))
    update(english(LONG.replace("tallest", "lowest"), ("{n} card", "{n} cards")), "de")
    assert b"fuzzy" in gnu("msgcat", path)
    gnu("msgfmt", "--check", "-o", "-", path)


@pytest.mark.parametrize("path", COMMITTED, ids=lambda path: path.stem)
def test_gnu_accepts_a_catalogue_and_its_copy_says_the_same(saved, path):
    def texts(path):
        return {message.id: message.string for message in po_files.finished(po_files.read(path))}

    gnu("msgfmt", "--check", "-o", "-", path)
    assert texts(saved(gnu("msgcat", "--indent", "--width=40", path).decode(), path.parent.name)) == texts(
        path
    )


def test_only_a_changed_catalogue_is_compiled_again(saved, monkeypatch):
    path = saved(SAMPLE)
    path.with_name("gone.mo").touch()
    compiling.renew()
    assert languages.catalogue("de").gettext("Your turn.") == "Los geht's, wähle."
    saved(SAMPLE.replace("wähle", "spiele"))
    compiling.renew()
    assert languages.catalogue("de").gettext("Your turn.") == "Los geht's, spiele."
    saved(SAMPLE.replace("wähle", "spiele").replace("\n", "\r\n"))
    monkeypatch.setattr(compiling, "compiled", lambda source: pytest.fail(f"{source} was compiled."))
    compiling.renew()


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("de", "12.345 1234,5\xa0% 1.234,5\xa0% -50\xa0%"),
        ("fr", "12\u202f345 1234,5\xa0% 1\u202f234,5\xa0% -50\xa0%"),
        ("sv", "12\xa0345 1234,5\xa0% 1\xa0234,5\xa0% -50\xa0%"),
        ("tr", "12.345 %1234,5 %1.234,5 -%50"),
        ("ja", "12,345 1234.5% 1,234.5% -50%"),
    ],
)
def test_numbers_are_written_as_their_language_writes_them(saved, code, written):
    with spoken_from(saved("", code)):
        assert say("{a:,} {b:.1%} {b:,.1%} {c:.0%}", a=12345, b=12.345, c=-0.5) == written
        assert numeral(1234567.5, ",.1f") == format_decimal(1234567.5, locale=code)
        assert numeral(0.25, ".0%") == format_percent(0.25, locale=code)
