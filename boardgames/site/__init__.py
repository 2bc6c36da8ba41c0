"""The Sphinx extension that turns saved specs into live tables, and gives the book its theme."""

import gc
import json
import os
import re
from pathlib import Path

from docutils import nodes
from sphinx.addnodes import toctree
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from boardgames import sources
from boardgames.core import languages
from boardgames.core.languages import SOURCE, spoken
from boardgames.core.words import N_, _
from boardgames.notebook.bundle import MODE
from boardgames.notebook.outputs import encrypt_kernels
from boardgames.site import (
    cells,
    covers,
    downloads,
    editions,
    goals,
    home_screen,
    navigation,
    prose,
    runtime,
    screens,
    search,
    sharing,
    twins,
)
from boardgames.site.navigation import games_of
from boardgames.site.page_words import page_words
from boardgames.table.web.forms import Json
from boardgames.table.web.host import script_words

__all__ = ["setup"]

_STAMP = "written.json"
_PERMALINK = N_("Link to this heading")  # Sphinx's own catalogues lack it.


def setup(app: Sphinx) -> Json:
    """Sphinx's entry point."""
    os.environ[MODE] = "export"
    gc.set_threshold(50_000, 20, 100)  # Stored frames are many small objects, with no cycles among them.
    encrypt_kernels()
    _use_every_core(app)
    app.add_html_theme("boardgames", str(Path(__file__).with_name("theme")))
    app.add_config_value("boardgames_translated", False, "env")
    # `editions` sets these two.
    app.add_config_value("boardgames_original", "", "env")
    app.add_config_value("boardgames_in_english", {}, "html")
    app.add_directive("goals", goals.Goals)
    app.connect("builder-inited", _start)
    app.connect("env-get-outdated", _to_run)
    app.connect("source-read", editions.tell_kernel)
    app.connect("env-get-updated", _to_write)
    app.connect("doctree-resolved", prose.define_terms)
    app.connect("doctree-resolved", search.name_terms)
    app.connect("doctree-resolved", prose.keep_names_whole)
    app.connect("doctree-resolved", cells.make_live)
    app.connect("html-page-context", _page)
    app.connect("html-collect-pages", _more_pages)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _use_every_core(app: Sphinx) -> None:
    """Jupyter Book has no flag for it. Its numbering extension reads no page, but does not say so."""
    app.parallel = os.cpu_count() or 1
    if numbering := app.extensions.get("sphinx_multitoc_numbering"):
        numbering.parallel_read_safe = True


def _start(app: Sphinx) -> None:
    book = Path(app.srcdir)
    vars(app.builder)["search"] = False  # Sphinx's own.
    app.config.html_context["live"] = runtime.install(Path(app.outdir))
    app.config.html_context.update(runtime.inline_scripts())
    app.config.html_context["address"] = sharing.book_address(app.config.html_baseurl)
    app.config.html_context["in_english"] = app.config.boardgames_in_english
    app.config.html_context["cards"] = navigation.cards(games_of(book))
    app.config.html_context["puzzles"] = {
        path.relative_to(book).with_suffix("").as_posix(): ids
        for path in sources.notebooks(book)
        if (ids := sources.puzzle_ids(path))
    }


def _to_run(
    app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
) -> set[str]:
    """A page is run again when its text or the package's Python has changed, whatever file times say."""
    changed.clear()
    python, inputs = (runtime.python_digest(), runtime.words_digest(spoken())), {}
    for name in env.found_docs:
        source = Path(env.doc2path(name)).read_bytes()
        lists_puzzles = b'"kind": "progress"' in source and app.config.html_context["puzzles"]
        said = [editions.said_by(source, code) for code in editions.others(app, name)]
        inputs[name] = python, runtime.digest([source]), lists_puzzles, said
    # Sphinx saves its environment, and with it these inputs, once every page has run.
    before, vars(env)["boardgames_inputs"] = getattr(env, "boardgames_inputs", {}), inputs
    return {name for name in inputs if inputs[name] != before.get(name)} - added


def _contents(app: Sphinx) -> dict[str, dict[str, str]]:
    """Each part's pages, with their titles. Sphinx's own list would double the time to write a page."""
    titles, parts = app.env.titles, app.env.tocs[app.config.root_doc].findall(toctree)
    return {
        part["caption"] or "": {name: titles[name].astext() for name in part["includefiles"]}
        for part in parts
    }


def _in_every_page(app: Sphinx) -> str:
    context = app.config.html_context
    names = ("live", "arrive_script", "not_found_script", "puzzles", "address", "cards", "in_english")
    shared = [context[name] for name in names]
    return json.dumps(
        [runtime.python_digest(), *map(runtime.words_digest, editions.codes(app)), *shared, _contents(app)]
    )


def _to_write(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """The stamp is put back only after the last page, so that a build that was stopped is made good."""
    stamp = Path(app.doctreedir, _STAMP)
    written = stamp.exists() and stamp.read_text("utf-8") == _in_every_page(app)
    stamp.unlink(missing_ok=True)
    return set() if written else env.found_docs


def _page(app: Sphinx, name: str, template: str, context: Json, doctree: nodes.document | None) -> str | None:
    root = "../" * name.count("/")
    context.update(navigation.around(name, _contents(app), context["puzzles"]), root=root)
    title = app.env.titles[name].astext() if name in app.env.titles else app.config.html_title
    address = context["address"] and context["address"] + languages.folder(spoken())
    context["open_graph"] = sharing.open_graph(name, title, doctree, address)
    context["alternates"] = twins.alternates(name, editions.codes(app), context["address"])
    context.update(twins=twins.twins(name, editions.codes(app)), lang=languages.html_lang(spoken()))
    context.update(_=_, words=script_words() | page_words(), pages=app.env.found_docs)
    if "body" in context:
        body = context["body"].replace(f'title="{_PERMALINK}"', f'title="{_(_PERMALINK)}"')
        if spoken() != SOURCE:
            body = twins.with_anchors_of((Path(app.outdir).parent / f"{name}.html").read_text("utf-8"), body)
            body = twins.with_terms_sorted(body) if name == "glossary" else body
        body = screens.set_out(body, name, (context.get("next") or {}).get("link", ""))
        context["body"] = re.sub(r'href="\.\./([^"]*)" data-page', rf'href="{root}\1" data-page', body)
    return "front.html" if "<!-- games -->" in context.get("body", "") else None


def _more_pages(app: Sphinx) -> list[tuple[str, Json, str]]:
    return [
        ("404", {}, "404.html"),
        ("search", {"game_names": search.game_names(Path(app.srcdir)).items()}, "search.html"),
    ]


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        home_screen.write(Path(app.outdir), app.config.html_title)
        covers.write_previews(Path(app.outdir), games_of(Path(app.srcdir)))
        book = Path(app.config.boardgames_original or app.srcdir)
        downloads.write(book, Path(app.outdir))
        parts = {app.config.root_doc: ""} | {
            page: part for part, pages in _contents(app).items() for page in pages
        }
        search.write(
            Path(app.outdir),
            parts,
            search.vocabulary_of(book),
            Path(app.doctreedir, "passages.json"),
        )
        runtime.finish(Path(app.outdir))
        Path(app.doctreedir, _STAMP).write_text(_in_every_page(app), "utf-8")
        for code in editions.others(app, app.config.root_doc):
            editions.build(app, code, {page: app.env.titles[page].astext() for page in parts})
