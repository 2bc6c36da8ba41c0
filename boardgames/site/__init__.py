"""The Sphinx extension. A browser imports `workers/` through this file, so it loads nothing itself."""

from typing import TYPE_CHECKING

from boardgames.core.json_text import Json

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> Json:
    """Sphinx's entry point."""
    app.setup_extension("boardgames.site.extension")
    return {"parallel_read_safe": True, "parallel_write_safe": True}
