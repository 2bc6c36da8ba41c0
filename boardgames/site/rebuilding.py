"""Which pages a build runs and writes again. It goes by content, whatever file times say."""

import json
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from boardgames.core.json_text import Json
from boardgames.core.languages import SOURCE, spoken
from boardgames.notebook import kernels, sources
from boardgames.site import editions, navigation, own_files, progress
from boardgames.site.cache import digest, files_digest, messages_digest, python_digest
from boardgames.site.editions import code_cells

# If set, changed pages are made from their saved outputs, with no stored frames. The next build runs them.
PREVIEW = "BOARDGAMES_PREVIEW"
_WRITTEN, _FINISHED = "written", "finished"


def is_preview() -> bool:
    return bool(os.environ.get(PREVIEW))


def _saved_puzzles(env: BuildEnvironment) -> list[list[str]]:
    paths = (Path(env.doc2path(page)) for page in sorted(env.found_docs))
    return [sources.puzzle_ids(path) for path in paths if path.suffix == ".ipynb"]


def chapters_of(env: BuildEnvironment) -> Json:
    """What the class page has to set. Every edition takes that from the English notebooks."""
    return sources.chapters(Path(env.config.boardgames_original or env.srcdir))


def _includes_files(env: BuildEnvironment, page: str) -> bool:
    """Such as pictures or a bibliography. Only for these does a page go by file times, as Sphinx does."""
    needed = (Path(env.srcdir, path).resolve() for path in env.dependencies.get(page, ()))
    return any(path.is_relative_to(env.srcdir) for path in needed)


def _besides_the_text(app: Sphinx, page: str, source: bytes) -> object:
    """What else a page's outputs depend on."""
    lists_puzzles = b'"kind": "progress"' in source and _saved_puzzles(app.env)
    sets_them = b'"kind": "class"' in source and digest([json.dumps(chapters_of(app.env)).encode()])
    said = [editions.said_by(app.env, source, code) for code in editions.others(app, page)]
    return python_digest(), messages_digest(spoken()), lists_puzzles, sets_them, said


def _remove_pages(app: Sphinx, removed: set[str]) -> None:
    """Sphinx would leave them on the site, and also the `index.html` that leads to an earlier root."""
    for page in removed | ({"index"} - app.env.found_docs):
        Path(app.outdir, f"{page}.html").unlink(missing_ok=True)
        for suffix in app.config.source_suffix:
            Path(app.outdir, "_sources", f"{page}{suffix}").unlink(missing_ok=True)


def to_read(
    app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
) -> set[str]:
    """A build that was stopped may have left any page half made, so after one they are all read again."""
    _remove_pages(app, removed)
    changed &= {page for page in changed if _includes_files(env, page)}
    inputs, besides = {}, {}
    for page in env.found_docs:
        source = Path(env.doc2path(page)).read_bytes()
        besides[page] = _besides_the_text(app, page, source)
        inputs[page] = digest([source]), besides[page]
    before = getattr(env, "boardgames_inputs", {}) if is_finished(app) else {}
    outdated = {page for page in inputs if inputs[page] != before.get(page)} | added
    vars(env)["boardgames_inputs"] = inputs | dict.fromkeys(outdated if is_preview() else ())
    app.connect("source-read", partial(_reuse_outputs, added, besides))
    return outdated - added


def _reuse_outputs(
    afresh: set[str], besides: Mapping[str, object], app: Sphinx, page: str, source: list[str]
) -> None:
    """A notebook is not run again if only its prose has changed. Its last run says what it was made from."""
    if app.config.nb_execution_mode != "force" or not Path(app.env.doc2path(page)).match("*.ipynb"):
        return
    notebook, last = json.loads(source[0]), editions.executed(app.env) / f"{page}.ipynb"
    code = [(cell["source"], cell["metadata"]) for cell in code_cells(notebook)]
    inputs = digest([repr((code, notebook["metadata"], besides[page])).encode()])
    ran = json.loads(last.read_bytes()) if last.exists() and page not in afresh else {"metadata": {}}
    if reused := ran["metadata"].get("made_from") == inputs:
        for cell, as_run in zip(code_cells(notebook), code_cells(ran), strict=True):
            cell["outputs"] = as_run["outputs"]
        notebook["metadata"].setdefault("mystnb", {})["execution_mode"] = "off"
    if reused or not is_preview():
        notebook["metadata"]["made_from"] = inputs
    source[0] = json.dumps(notebook)


def before_reading(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    if len(pages) > 5 and spoken() == SOURCE and not is_preview():  # With so many, Sphinx uses every core.
        os.environ.setdefault("LOKY_MAX_CPU_COUNT", "1")  # So `simulate` is to take only one.
        kernels.share_parent()
    if pages:
        mark_unfinished(app)
    if pages and spoken() == SOURCE:
        doing = progress.READING if is_preview() else progress.RUNNING
        app.connect("doctree-read", progress.Counter(doing, len(pages)).show().count)


def _in_every_page(app: Sphinx) -> str:
    names = ("live", "head_script", "not_found_script", "tables", "address", "cards", "in_english")
    shared = [app.config.html_context[name] for name in names]
    messages = list(map(messages_digest, editions.codes(app)))
    static = [file for path in own_files.static(app) for file in (path, *sorted(path.rglob("*")))]
    files = files_digest({str(path): path for path in static if path.is_file()})
    return json.dumps([python_digest(), messages, shared, navigation.contents(app.env), files])


def _beside_the_pages(app: Sphinx) -> str:
    """All else that the search, the offline pack and the other editions are made from."""
    book = Path(app.config.boardgames_original or app.srcdir)
    files = [*sorted(book.glob("_*.*")), *sorted(Path(__file__).with_name("theme").glob("*.html"))]
    messages = [messages_digest(code, with_book=True) for code in editions.codes(app)]
    return json.dumps([messages, digest(path.read_bytes() for path in files if path.is_file())])


def _holds(app: Sphinx, stamp: str, inputs: str) -> bool:
    path = Path(app.doctreedir, stamp)
    return path.exists() and path.read_text("utf-8") == inputs


def to_write(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """A stamp is put back only when the build has ended, so that one that was stopped is made good."""
    written = _holds(app, _WRITTEN, _in_every_page(app))
    sites = [Path(app.outdir, code) for code in ("", *editions.others(app, app.config.root_doc))]
    whole = all((site / "offline.js").exists() for site in sites)
    if not (written and whole and _holds(app, _FINISHED, _beside_the_pages(app))):
        for stamp in (_WRITTEN, _FINISHED):
            Path(app.doctreedir, stamp).unlink(missing_ok=True)
    return set() if written else env.found_docs


def is_finished(app: Sphinx) -> bool:
    """Whether the last build's site stands. `to_write` takes the stamp away if it is out of date."""
    return Path(app.doctreedir, _FINISHED).exists()


def mark_unfinished(app: Sphinx) -> None:
    Path(app.doctreedir, _FINISHED).unlink(missing_ok=True)


def mark_finished(app: Sphinx) -> None:
    Path(app.doctreedir, _WRITTEN).write_text(_in_every_page(app), "utf-8")
    Path(app.doctreedir, _FINISHED).write_text(_beside_the_pages(app), "utf-8")
