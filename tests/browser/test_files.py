"""A chosen file is turned into text by a library, which the page fetches only then."""

from tests.tables import FIXTURES

RECORD = (FIXTURES / "record-1-button-up.txt").read_text("utf-8")


def test_a_record_from_windows_is_loaded_and_only_that_fetches_the_decoder(visitor, site):
    reader, asked = visitor(f"{site}de/"), []
    reader.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    reader.open("button-up/play")
    table = reader.table("button-up-play-match")
    assert "engine.zip" in asked
    assert "charset_normalizer.zip" not in asked
    content = f"Grüße von Zoë\n{RECORD}".encode("cp1252")
    file = {"name": "Partie.txt", "mimeType": "text/plain", "buffer": content}
    table.root.locator("[type=file]").set_input_files(file)
    table.says("Das Protokoll ist geöffnet.")
    assert "charset_normalizer.zip" in asked
