"""Tables and explorers in Jupyter."""

from boardgames.notebook.chapter import Chapter
from boardgames.notebook.explorer import explore
from boardgames.notebook.figures import chart
from boardgames.notebook.widget import TableWidget

__all__ = ["Chapter", "TableWidget", "chart", "explore"]
