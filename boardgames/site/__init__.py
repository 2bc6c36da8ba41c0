"""The Sphinx extension that turns saved specs into live tables, and gives the book its theme."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames import sources
from boardgames.notebook.bundle import MODE
from boardgames.notebook.outputs import encrypt_kernels
from boardgames.site import runtime
from boardgames.table.web import storage

if TYPE_CHECKING:
    from sphinx.application import Sphinx

__all__ = ["setup"]


def setup(app: "Sphinx") -> dict[str, Any]:
    """Sphinx's entry point."""
    os.environ[MODE] = "export"
    encrypt_kernels()
    _use_every_core(app)
    app.add_html_theme("boardgames", str(Path(__file__).with_name("theme")))
    app.connect("builder-inited", _start)
    app.connect("env-get-outdated", _outdated)
    app.connect("html-page-context", _page)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _use_every_core(app: "Sphinx") -> None:
    """Jupyter Book has no flag for it. Its numbering extension reads no page, but does not say so."""
    app.parallel = os.cpu_count() or 1
    if numbering := app.extensions.get("sphinx_multitoc_numbering"):
        numbering.parallel_read_safe = True


def _start(app: "Sphinx") -> None:
    runtime.install(Path(app.outdir))
    book = Path(app.srcdir)
    app.config.html_context["puzzles"] = {
        path.relative_to(book).with_suffix("").as_posix(): ids
        for path in sources.notebooks(book)
        if (ids := sources.puzzle_ids(path))
    }


def _outdated(app: "Sphinx", env: Any, *changes: object) -> Iterable[str]:
    """Every page depends on the engine, and on the other pages' puzzles for its ticks."""
    inputs = (runtime.engine_folder(), app.config.html_context["puzzles"])
    stale, env.boardgames_inputs = getattr(env, "boardgames_inputs", None) != inputs, inputs
    return env.found_docs if stale else ()


def _page(app: "Sphinx", name: str, template: str, context: dict[str, Any], doctree: object) -> None:
    root = "../" * name.count("/")
    context.update(root=root, engine=runtime.engine_folder(), solved=storage.solved("").key)
    if "body" in context:
        # MyST-NB labels its fold with other words than it shows, which defeats voice control.
        body = context["body"].replace(' aria-label="Toggle hidden content"', "")
        context["body"] = re.sub(r'href="\.\./([^"]*)" data-page', rf'href="{root}\1" data-page', body)


def _finish(app: "Sphinx", error: Exception | None) -> None:
    if error is None:
        runtime.finish(Path(app.outdir))
