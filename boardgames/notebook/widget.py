"""A table as one ipywidget."""

from pathlib import Path

import anywidget
import traitlets

from boardgames import catalogue
from boardgames.core.words import N_, _
from boardgames.notebook.bundle import bundle, mode
from boardgames.table.base import Table
from boardgames.table.game import Spec
from boardgames.table.personal import Personal
from boardgames.table.web.forms import Json
from boardgames.table.web.host import script_words

_BUILT = Path(__file__).with_name("built")  # By `boardgames.site.assets`.
STYLE = (_BUILT / "style.css").read_text("utf-8")


class Panel(anywidget.AnyWidget):
    """Markup in the book's style. `spec` is None if the site could not rebuild it, and shows a picture."""

    _esm = (_BUILT / "widget.js").read_text("utf-8")
    _css = STYLE

    frame = traitlets.Dict().tag(sync=True)
    book = traitlets.Unicode().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)

    def __init__(self, html: str, text: str, spec: Spec | None) -> None:
        # Links lead to chapters, from a notebook that lies either in the book's folder or one below it.
        at_top = any(Path(game_id).is_dir() for game_id in catalogue.GAME_IDS)
        waiting = _(
            "Waiting for the kernel. Interrupt it to stop the work. If it was restarted, run this cell again."
        )
        words = script_words() | {"waiting": waiting}
        super().__init__(frame={"html": html}, book="." if at_top else "..", words=words)
        self.text, self.spec = text, spec

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **kwargs: Json) -> tuple[Json, Json]:
        still = {"kind": "still"} | ({"html": self.frame["html"]} if mode() == "export" else {})
        return bundle(self, self.text, self.spec or still), {}


class TableWidget(Panel):
    """A live table. Its traits `status`, `message` and `table` can be observed and linked to other widgets.

    An editor or an analysis board also has its `position`: a round, the mover's view of one if cards are
    unseen, or None while something is missing.

    >>> from boardgames import up_and_down
    >>> from boardgames.notebook import Chapter
    >>> widget = Chapter(up_and_down, "sum").puzzle("two", "+4 -1", "hand-score", solution="3")
    >>> widget.act("solution")
    >>> widget.status
    'solved'
    """

    status = traitlets.Unicode()
    message = traitlets.Unicode()
    table = traitlets.Any()
    position = traitlets.Instance(object, allow_none=True)
    _waking = traitlets.Unicode().tag(sync=True)

    def __init__(self, table: Table, spec: Spec | None = None) -> None:
        super().__init__("", "", spec)
        self._error: Exception | None = None
        self._waking = table.waking() if isinstance(table, Personal) else ""
        self._show(table)
        self.on_msg(self._receive)

    def act(self, action: str) -> None:
        """Do from Python what a click does, such as `"undo"` or `"play follow 1"`."""
        self._show(self.table.act(action))

    def _show(self, table: Table, clicked: bool = False) -> None:
        self.frame, self.text = {**table.frame(), "clicked": clicked}, table.text()
        with self.hold_trait_notifications():
            self.table, self.status, self.message = table, table.status, table.note.text
            self.position = getattr(table, "position", None)

    def _receive(self, widget: object, message: dict[str, str], buffers: object) -> None:
        try:
            self._show(self.table.act(message["action"]), clicked=True)
        except KeyboardInterrupt:
            self.send({"id": message["id"], "error": _("It has stopped.")})
            return
        except Exception as error:
            self._error = error
            told = N_("Python raised {kind}: {error}. Mend the cause and run the cell again.")
            self.send({"id": message["id"], "error": _(told, kind=type(error).__name__, error=error)})
            raise
        self.send({"id": message["id"], "frame": self.frame})


def click(widget: TableWidget, action: str) -> None:
    """Send an action the way the browser does, then whatever the table does by itself.

    ipywidgets swallows what a callback raises, so it is raised again here.
    """
    widget._handle_custom_msg({"id": "", "action": action}, [])
    if widget._error is not None:
        raise widget._error
    if upcoming := widget.table.upcoming:
        click(widget, upcoming.action)
