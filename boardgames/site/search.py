"""The search index. Pagefind finds the passages that hold a word, and `ranking.js` orders them."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx.application import Sphinx

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.core.languages import SOURCE, spoken
from boardgames.core.messages import N_, _
from boardgames.core.text import look_up
from boardgames.site.cache import Cache, digest
from boardgames.site.passages import Passage, passages
from boardgames.table.web.html import tag

_LOADED = ("pagefind.js", "pagefind-entry.json", "*.pf_meta", "wasm.*", "index/*", "fragment/*")
# Pagefind only logs a part of the index that it cannot fetch. This lets the page fetch for it, and say why.
_OWN_FETCH = b"let fetch; export const fetchWith = (given) => { fetch = given; };\n"
_LAST = ("laboratory", "api")


def vocabulary_of(book: Path) -> Path:
    return book / ("_search.toml" if spoken() == SOURCE else f"_search.{spoken()}.toml")


def game_names(game_ids: Iterable[str]) -> dict[str, str]:
    return {game: _(catalogue.game(game).name) for game in game_ids}


def name_terms(app: Sphinx, doctree: nodes.document) -> None:
    """Give each defined term an address. Two games may define one word, so it starts with its section's."""
    for section in doctree.findall(nodes.section):
        for terms in (child for child in section.children if isinstance(child, nodes.definition_list)):
            for term in terms.findall(nodes.term):
                term["ids"] = term["ids"] or [nodes.make_id(f"{section['ids'][0]} {term.astext()}")]


def write(
    site: Path, parts: Mapping[str, str], vocabulary: Path, cache: Cache, game_ids: Iterable[str] = ()
) -> None:
    """Index the pages that `parts` lists, each with the name of its part of the book.

    The index's folder is named by its hash, and `search.html` is the only page that is told of it.
    """
    words = tomllib.loads(vocabulary.read_text("utf-8-sig")) if vocabulary.exists() else {}
    topics, games = words.pop("topics", {}), game_names(game_ids)
    for page in topics:
        look_up(parts, page, N_("The search’s topics name the page {word}. Expected {known}."))
    records, listed = [], []
    for page, found in _read(site, parts, games, cache).items():
        for passage in found:
            subjects = [Path(page).name, *topics.get(page, ())] if passage is found[0] else []
            records.append(_record(passage, subjects))
            listed.append(_listed(passage, subjects, parts[page]))
    guide = json.dumps({"games": games, "passages": listed, **words}, separators=(",", ":"))
    files = cache.get(("index", records), lambda: _index(records)) | {"guide.json": guide.encode()}

    folder = f"_live/search-{digest(files.values())}"
    for old in site.glob("_live/search-*"):
        shutil.rmtree(old)
    for name, content in files.items():
        (site / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site / folder / name).write_bytes(content)
    search = site / "search.html"
    search.write_bytes(re.sub(rb"_live/search-\w*", folder.encode(), search.read_bytes()))


def _read(
    site: Path, pages: Iterable[str], games: Mapping[str, str], cache: Cache
) -> dict[str, list[Passage]]:
    """Reading the pages takes longer than indexing them, so only those that have changed are read again."""
    rules = {f"{game}/{rule.id}": rule for game in games for rule in catalogue.game(game).rules}
    read = {}
    for page in pages:
        html = (site / f"{page}.html").read_text("utf-8")
        main = html[html.index("<main") : html.rindex("</main>")]
        inputs = "passages", page, games, digest([main.encode()])
        read[page] = cache.get(inputs, partial(passages, page, main, games, rules.get(page)))
    return read


def _record(passage: Passage, topics: list[str]) -> str:
    """A passage as a page for Pagefind. Its title and topics are searched, but are no part of an excerpt."""
    heading = passage.section if passage.kind == "prose" else ""
    fields = {"title": heading or passage.title, "topics": ", ".join(topics)}
    head = [
        tag("meta", data_pagefind_meta=f"{name}[content]", content=value) for name, value in fields.items()
    ]
    return str(tag("html", tag("head", head), tag("body", tag("p", passage.text or passage.title))))


def _listed(passage: Passage, topics: list[str], part: str) -> Json:
    """What the script knows of a passage. Pagefind has the text. A higher `tier` follows every lower one."""
    folder = passage.page.partition("/")[0]
    return asdict(passage) | {
        "text": bool(passage.text),
        "topics": [passage.title.rpartition(".")[2].partition(" (")[0]]
        if passage.kind == "entry"
        else topics,
        "part": part,
        "tier": _LAST.index(folder) + 1 if folder in _LAST else 0,
    }


def _index(records: Iterable[str]) -> dict[str, bytes]:
    """Those of Pagefind's files that the page loads. A record's address is its number."""
    with TemporaryDirectory() as folder:
        for number, record in enumerate(records):
            Path(folder, f"{number}.html").write_text(record, "utf-8")
        options = ["--site", ".", "--force-language", spoken(), "--max-fragments", "1", "--silent"]
        subprocess.run([sys.executable, "-m", "pagefind", *options], cwd=folder, check=True)
        made = Path(folder, "pagefind")
        paths = sorted(path for pattern in _LOADED for path in made.glob(pattern))
        if len(list(made.glob("wasm.*"))) > 1:
            paths = [path for path in paths if "unknown" not in path.name]
        files = {path.relative_to(made).as_posix(): path.read_bytes() for path in paths}
    return files | {"pagefind.js": _OWN_FETCH + files["pagefind.js"]}
