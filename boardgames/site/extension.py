"""The steps of a build, which turn saved specs into live tables and give the book its theme."""

import gc
import os
import re
from collections.abc import Container
from functools import partial
from pathlib import Path
from subprocess import Popen

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError

from boardgames.core import languages
from boardgames.core.json_text import Json
from boardgames.core.languages import SOURCE, spoken
from boardgames.core.messages import N_, _
from boardgames.locales import compiling
from boardgames.notebook.bundle import MODE
from boardgames.notebook.kernels import use_quick_kernels
from boardgames.site import (
    assets,
    cells,
    covers,
    downloads,
    editions,
    formulas,
    goals,
    home_screen,
    navigation,
    own_files,
    progress,
    prose,
    rebuilding,
    runtime,
    screens,
    search,
    sharing,
    twins,
)
from boardgames.site.cache import Cache
from boardgames.site.script_messages import page_messages
from boardgames.table.web.host import script_messages

_PERMALINK = N_("Link to this heading")  # Sphinx's own catalogues lack it.
_OPENING = re.compile(r"</h1>(\s*<p>.*?</p>)?", re.DOTALL)
_TO_A_PAGE = re.compile(r'href="\.\./(?P<page>[^"#]*)(?P<rest>\.html[^"]*)" (?=data-page)')


def setup(app: Sphinx) -> Json:
    os.environ[MODE] = "export"
    gc.set_threshold(50_000, 20, 100)  # Stored frames are many small objects, with no cycles among them.
    gc.freeze()
    use_quick_kernels()
    compiling.renew()
    app.add_html_theme("boardgames", str(Path(__file__).with_name("theme")))
    app.add_config_value("boardgames_translated", False, "env")
    # `editions` sets these two.
    app.add_config_value("boardgames_original", "", "env")
    app.add_config_value("boardgames_in_english", {}, "html")
    app.add_html_math_renderer("mathml", (formulas.write, None), (formulas.write, None))
    app.add_directive("goals", goals.Goals)
    app.connect("builder-inited", _start)
    app.connect("env-get-outdated", rebuilding.to_read)
    app.connect("env-before-read-docs", rebuilding.before_reading)
    app.connect("source-read", editions.tell_kernel)
    app.connect("doctree-read", prose.define_terms)
    app.connect("doctree-read", search.name_terms)
    app.connect("doctree-read", twins.note_anchors, priority=600)  # After Sphinx has read the metadata.
    app.connect("env-get-updated", rebuilding.to_write)
    app.connect("env-get-updated", _start_editions)
    app.connect("doctree-resolved", prose.keep_names_whole)
    app.connect("doctree-resolved", cells.make_live)
    app.connect("html-page-context", _page)
    app.connect("html-collect-pages", _more_pages)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _use_every_core(app: Sphinx) -> None:
    """Jupyter Book has no flag for it. Its numbering extension reads no page, but does not say so."""
    if numbering := app.extensions.get("sphinx_multitoc_numbering"):
        numbering.parallel_read_safe = True
    if all(one.parallel_read_safe and one.parallel_write_safe for one in app.extensions.values()):
        app.parallel = (os.cpu_count() or 1) + 2  # Some are waiting for a kernel, and some end early.


def _start(app: Sphinx) -> None:
    _use_every_core(app)
    vars(app.builder)["search"] = False  # Sphinx's own.
    running = {"execution_mode": "off"} if rebuilding.is_preview() else {}
    env = vars(app.env)
    env["mystnb_config"] = env["mystnb_config"].copy(output_folder=str(editions.executed(app.env)), **running)
    (cache := Cache(app.doctreedir)).drop_outdated()
    app.env.find_files(app.config, app.builder)
    games = app.config.html_context["games"] = navigation.games_used(app.env)
    # Meanwhile the notebooks run. Another edition has the English one's engine.
    compiler = runtime.start_compiling(Path(app.outdir), cache, games) if spoken() == SOURCE else None
    app.connect("env-updated", partial(_install, compiler))
    app.config.html_context["address"] = sharing.book_address(app.config.html_baseurl)
    app.config.html_context["in_english"] = app.config.boardgames_in_english


def _install(compiler: "Popen[bytes] | None", app: Sphinx, env: BuildEnvironment) -> None:
    if compiler:
        assets.ended(compiler)
    context, sheets = app.config.html_context, own_files.stylesheets(app)
    site, cache = Path(app.outdir), Cache(app.doctreedir)
    context.update(runtime.install(site, cache, context["games"], env.found_docs, sheets))
    context["tables"] = navigation.tables(env)
    context["cards"] = navigation.cards(navigation.contents(env), context["tables"])


def _start_editions(app: Sphinx, env: BuildEnvironment) -> list[str]:
    codes = [] if rebuilding.is_finished(app) else editions.others(app, app.config.root_doc)
    app.connect("build-finished", partial(_finish, {code: editions.start(app, code) for code in codes}))
    return []


def _page(app: Sphinx, name: str, template: str, context: Json, doctree: nodes.document | None) -> None:
    root = "../" * name.count("/")
    context.update(navigation.around(name, navigation.contents(app.env), context["tables"]), root=root)
    title = app.env.titles[name].astext() if name in app.env.titles else app.config.html_title
    address = context["address"] and context["address"] + languages.folder(spoken())
    context["open_graph"] = sharing.open_graph(name, title, doctree, address)
    context["alternates"] = twins.alternates(name, editions.codes(app), context["address"])
    context.update(twins=twins.twins(name, editions.codes(app)), lang=languages.html_lang(spoken()))
    context["folders"] = {code: languages.folder(code) for code in editions.codes(app)}
    context.update(_=_, messages=script_messages() | page_messages(), pages=app.env.found_docs)
    if "body" in context:
        body = context["body"].replace(f'title="{_PERMALINK}"', f'title="{_(_PERMALINK)}"')
        if spoken() != SOURCE:
            body = twins.with_anchors_of(app.env.metadata[name]["anchors"], body)
            body = twins.with_terms_sorted(body) if name == "glossary" else body
        if name == app.config.root_doc and context["cards"] and not context["here"]:
            cards = app.builder.templates.render("cards.html", context)
            body = _OPENING.sub(lambda opening: opening[0] + cards, body, count=1)
        body = screens.set_out(body, name, (context.get("next") or {}).get("link", ""))
        context["body"] = _TO_A_PAGE.sub(partial(_link, root, app.env.found_docs), body)


def _link(root: str, pages: Container[str], link: re.Match[str]) -> str:
    """A table's link, as its script would complete it. It has no address if the book lacks the page."""
    return f'href="{root}{link["page"]}{link["rest"]}" ' if link["page"] in pages else ""


def _more_pages(app: Sphinx) -> list[tuple[str, Json, str]]:
    rebuilding.mark_unfinished(app)  # Sphinx asks for these whenever it has written any page.
    return [
        ("404", {}, "404.html"),
        (
            "search",
            {"game_names": search.game_names(app.config.html_context["games"]).items()},
            "search.html",
        ),
    ]


def _finish(others: dict[str, "Popen[bytes]"], app: Sphinx, error: Exception | None) -> None:
    unfinished = error is None and not rebuilding.is_finished(app)
    try:
        if unfinished:
            _write_the_rest(app)
    finally:
        failed = [code for code, build in others.items() if build.wait()]
    if failed and error is None:
        raise ExtensionError(_("The edition {code} could not be built.", code=failed[0]))
    if unfinished:
        rebuilding.mark_finished(app)


def _write_the_rest(app: Sphinx) -> None:
    site, cache = Path(app.outdir), Cache(app.doctreedir)
    book = Path(app.config.boardgames_original or app.srcdir)
    if spoken() == SOURCE:
        progress.tell(progress.FINISHING)
    home_screen.write(site, app.config.html_title)
    covers.write_previews(site, games := app.config.html_context["games"], cache)
    downloads.write(book, site, cache)
    parts = navigation.pages(navigation.contents(app.env))
    search.write(site, {app.config.root_doc: ""} | parts, search.vocabulary_of(book), cache, games)
    runtime.finish(site, [path.name for path in own_files.static(app)])
