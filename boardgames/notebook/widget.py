"""A table as one ipywidget."""

import pkgutil
from collections.abc import Iterable

import anywidget
import traitlets

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.core.languages import html_lang, spoken
from boardgames.core.messages import N_, _
from boardgames.notebook.bundle import SVG, bundle, mode, plain
from boardgames.notebook.link_targets import book_on_server, own_pages, published_book
from boardgames.notebook.stills import still
from boardgames.notebook.styles import stylesheets
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.puzzle import HAD_COST
from boardgames.table.specs import VERSION
from boardgames.table.web.host import Frame, script_messages


def _built(name: str) -> str:
    """A file that `boardgames.site.assets` has made.

    Each widget's state holds a copy, which is a megabyte a chapter. The site's build shows no widget.
    """
    return "/**/" if mode() == "export" else (pkgutil.get_data(__package__, f"built/{name}") or b"").decode()


STYLE = _built("style.css")


def _messages() -> dict[str, str]:
    return script_messages() | {
        "language": html_lang(spoken()),
        "waiting": _(
            "Waiting for the kernel. Interrupt it to stop the work. If it was restarted, run this cell again."
        ),
        "noKernel": _("This was made by a kernel that has gone. Choose Run All Cells to play on."),
        "localLink": _(
            "This link opens your own notebook. To send a match to someone else, save its record."
        ),
    }


class Panel(anywidget.AnyWidget):
    """Markup in the book's style. `spec` is None if the site could not rebuild it, and shows a picture."""

    _esm = _built("widget.js")
    _css = STYLE

    frame = traitlets.Dict().tag(sync=True)
    book = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    messages = traitlets.Dict().tag(sync=True)
    _site = traitlets.Unicode().tag(sync=True)
    _pages = traitlets.List(traitlets.Unicode()).tag(sync=True)
    # anywidget keeps one `_css` for each class, so the games' own styles travel apart.
    _game_css = traitlets.Unicode().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, html: str, text: str, spec: Spec | None, games: Iterable[AnyGame] = (), **traits: object
    ) -> None:
        self.text, self.spec = text, spec
        known: Json = {"book": book_on_server(), "messages": _messages(), "_site": published_book()}
        # The site's pages have the styles already.
        known |= {
            "_pages": own_pages(),
            "_game_css": "" if mode() in ("export", "online") else stylesheets(games),
        }
        super().__init__(frame={"html": plain(html)}, **known, **traits)
        self._own_id = self.model_id
        self._own_layout = None if "layout" in traits else self.layout

    def close(self) -> None:
        """Take it out of every cell that shows it, and free it."""
        super().close()
        if layout := vars(self).get("_own_layout"):  # One that the reader gave may be another widget's too.
            layout.close()

    def _picture(self) -> str | None:
        return None

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **kwargs: Json) -> tuple[Json, Json]:
        picture = self._picture()
        exported = {"html": self.frame["html"], "picture": picture} if mode() == "export" else {}
        shown = bundle(self, self.text, self.spec or {"kind": "still", **exported})
        _data, metadata = super()._repr_mimebundle_(**kwargs) or (
            {},
            {},
        )  # Colab's widget manager is named there.
        return shown | ({SVG: picture} if picture else {}), metadata


def _games_at(table: Table, spec: Spec | None) -> Iterable[AnyGame]:
    """A table that is no one game's, such as the puzzle of the day, may show any built-in game's board."""
    if spec and "game" not in spec:
        of_any = spec["kind"] in ("practice", "class")
        return map(catalogue.game, catalogue.GAME_IDS if of_any else catalogue.BUILT_IN)
    return [game] if (game := getattr(table, "game", None)) else []


class TableWidget(Panel):
    """A live table. Its traits `status`, `message` and `table` can be observed and linked to other widgets.

    An editor or an analysis board also has its `position`: a round or a match, the mover's view of one if
    cards are unseen, or None while something is missing. Other keywords, such as `layout`, are ipywidgets'.

    >>> from boardgames import up_and_down
    >>> from boardgames.notebook import Chapter
    >>> widget = Chapter(up_and_down, "sum").puzzle("two", "+4 -1", "hand-score", solution="3")
    >>> widget.act("solution")
    >>> widget.status
    'solved'
    """

    status = traitlets.Unicode()
    message = traitlets.Unicode()
    table = traitlets.Instance[Table](f"{Table.__module__}.Table")
    position = traitlets.Instance(object, allow_none=True)
    _waking = traitlets.Unicode().tag(sync=True)

    def __init__(self, table: Table, spec: Spec | None = None, **traits: object) -> None:
        frame = table.frame()  # A board that cannot be drawn leaves no widget behind.
        super().__init__(frame["html"], "", spec, _games_at(table, spec), **traits)
        self._error: Exception | None = None
        self._waking = plain(table.waking()) if table.stored.prefixes else ""
        self._show(table, frame)
        self.on_msg(self._receive)
        self.observe(self._follow, "table")

    def act(self, action: str) -> None:
        """Do from Python what a click does, such as `"undo"` or `"play follow 1"`."""
        self._show(self.table.act(action))

    def _follow(self, change: object) -> None:
        if self.table is not self._shown:
            self._show(self.table)

    def _show(self, table: Table, frame: Frame | None = None, asker: str | None = None) -> None:
        """Each frame is numbered, and names the view whose action it answers."""
        drawn, number = frame or table.frame(), self.frame.get("number", 0) + 1
        upcoming = drawn["next"] and list(drawn["next"])
        effects = [[part and plain(part) for part in effect] for effect in drawn["effects"]]
        self._shown, self.text = table, table.text()
        self.frame = {
            "html": plain(drawn["html"]),
            "effects": effects,
            "next": upcoming,
            # A cell that is run again starts where its code says, but does not win back a lost star.
            "essentials": [action for action in drawn.get("essentials", ()) if action.startswith(HAD_COST)],
            "number": number,
            "asker": asker,
        }
        with self.hold_trait_notifications():
            self.table, self.status, self.message = table, table.status, table.note.text
            self.position = getattr(table, "position", None)

    def _picture(self) -> str | None:
        return still(self.table)

    def _receive(self, widget: object, message: Json, buffers: object) -> None:
        # Every view sends what the table does by itself. The first to do so counts.
        if message.get("after", self.frame["number"]) != self.frame["number"]:
            self.send({"id": message["id"], "frame": self.frame | {"effects": []}})
            return
        try:
            table = self.table.act(message["action"])
            self._show(table, asker=message.get("view", ""))
        except KeyboardInterrupt:
            self.send({"id": message["id"], "error": _("It has stopped.")})
            return
        except Exception as error:
            self._error = error
            told = N_("Python raised {kind}: {error}. Mend the cause and run the cell again.")
            self.send({"id": message["id"], "error": _(told, kind=type(error).__name__, error=error)})
            raise
        self.send({"id": message["id"], "frame": self.frame})


def of_all_games(
    kind: str, id: str, title: str, unsaved: Json | None = None, **details: object
) -> TableWidget:
    """A table that is no one game's. What is `unsaved` stays out of the spec in the notebook."""
    spec = {"version": VERSION, "kind": kind, "id": id, "title": title, **details}
    return TableWidget(catalogue.table(spec | (unsaved or {})), spec)


def click(widget: TableWidget, action: str) -> None:
    """Send an action the way the browser does, then whatever the table does by itself.

    ipywidgets swallows what a callback raises, so it is raised again here.
    """
    widget._handle_custom_msg({"id": "", "action": action}, [])
    if widget._error is not None:
        raise widget._error
    if upcoming := widget.table.upcoming:
        click(widget, upcoming.action)
