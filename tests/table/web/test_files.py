"""A chosen file gives its text, in whichever encoding it was saved."""

import json

import pytest

from boardgames import NotationError
from boardgames.table.web.files import decode
from tests.tables import FIXTURES

SET = json.loads((FIXTURES / "sets-1.json").read_bytes())["up-and-down"]["stored"]
RECORD = (FIXTURES / "record-1-button-up.txt").read_text("utf-8")
LINK = json.loads((FIXTURES / "matches-1.json").read_bytes())["button-up"]["match link"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def files(title):
    export = {"format": "boardgames progress", "entries": {"names": json.dumps([title], ensure_ascii=False)}}
    yield from (SET.replace("A sample set", title), f"{title}\n{RECORD}", f"{title}\n{LINK}")
    yield json.dumps(export, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_western_text_is_read_as_it_was_written(encoding):
    titles = ["Zoë", "Grüße an Jörg – „Spaß“ für 5 €", "ÀÉÎÕÜ ÆØÅ", "¿Qué? ½ ×2", "coding: cp1252 ü"]
    for text in ("", "3-7", "+5 -3", LINK, *(text for title in titles for text in files(title))):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_any_script_is_read_as_it_was_written(encoding):
    for title in ("−3", "★★★ 🙂", "小明", "Привет Ελένη", "محمد", "Łódź"):
        for text in files(title):
            assert decode(text.encode(encoding)) == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(NotationError, match="That file is not text"):
        decode(b"\x89PNG\x81\x00\x8d")
