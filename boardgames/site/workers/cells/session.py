"""One page's cells, and the names and widgets that running them has made."""

import ast
import io
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from itertools import count
from types import ModuleType

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.notebook.explorer import Explorer
from boardgames.notebook.simulation import Bar
from boardgames.notebook.widget import Panel, TableWidget
from boardgames.site.workers.cells import errors
from boardgames.site.workers.cells.needs import names_in, needed
from boardgames.site.workers.cells.output import Output
from boardgames.site.workers.cells.stand_ins import PLOT, Unplotted


class Session:
    """`tell` sends the page one piece of a cell's output, at once."""

    def __init__(self, tell: Callable[[Json], None]) -> None:
        self._tell, self._numbers = tell, count()
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._ran: dict[str, str] = {}  # The cells whose names still stand, each with the code that it had.
        self._live: dict[int, tuple[str, TableWidget | Explorer]] = {}
        self._cell, self._output = "", Output(tell)
        self._acting: int | None = None
        self.clear()

    def run(self, cells: Mapping[str, str]) -> bool:
        """Run the last cell, after those that it needs and that have not run as they now stand."""
        ids, target = list(cells), list(cells)[-1]
        self._live = {number: live for number, live in self._live.items() if live[0] != target}
        sources = {id: errors.mended(source) for id, source in cells.items()}
        for id in (ids[at] for at in needed(list(sources.values()))):
            if sources[id] != cells[id]:
                self._tell({"kind": "mended", "cell": id, "text": sources[id]})
            if id == target or self._ran.get(id) != sources[id]:
                self._tell({"kind": "running", "cell": target, "earlier": id != target})
                self._outdate(id, sources[id], ids)
                if not self._execute(id, sources[id], target):
                    return False
        return True

    def _outdate(self, id: str, source: str, upto: list[str]) -> None:
        """A later cell that used what this one sets has to run again, and so has any that set the same."""
        sets, earlier = names_in(source).sets, upto[: upto.index(id)]
        for other, code in list(self._ran.items()):
            names = names_in(code)
            if other == id or names.sets & sets or (other not in earlier and names.reads & sets):
                del self._ran[other]

    def _execute(self, id: str, source: str, target: str) -> bool:
        file, names = errors.CELL + id, vars(self._main)
        try:
            with self._printing(target if id == target else None):
                tree = ast.parse(source, file)
                last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
                exec(compile(tree, file, "exec", dont_inherit=True), names)
                if isinstance(last, ast.Expr):
                    value = eval(compile(ast.Expression(last.value), file, "eval", dont_inherit=True), names)
                    if value is not None and not source.rstrip().endswith(";"):
                        self.display(value)
        except BaseException as error:  # Even `exit()` must leave the worker running.
            self._tell(errors.told(error) | {"cell": target})
            return False
        self._ran[id] = source
        return True

    @contextmanager
    def _printing(self, cell: str | None) -> Iterator[None]:
        """What an earlier cell puts out is dropped, so that nothing moves above the one that was run."""
        self._cell = cell or ""
        self._output = Output(lambda piece: self._tell(piece | {"cell": cell}) if cell else None)
        sys.stdin = io.StringIO()
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                yield
        finally:
            self._output.flush()

    def display(self, *values: object, **keywords: object) -> None:
        for value in values if self._cell else ():
            self._output.show(partial(self._shown, value))

    def _shown(self, value: object) -> Json | None:
        number, drawn = next(self._numbers), getattr(value, "_repr_svg_", None)
        if isinstance(value, Bar):
            share = {"kind": "progress", "number": number, "cell": self._cell, "text": repr(value)}
            value.observe(lambda change: self._tell(share | {"done": change.new / value.max}), "value")
            return share | {"done": 0}
        if isinstance(value, TableWidget):
            self._live[number] = self._cell, value
            value.observe(lambda change: self._changed(number, value), "frame")
            return {
                "kind": "table",
                "number": number,
                "frame": value.frame,
                "text": repr(value),
                "waking": value._waking,
            }
        if isinstance(value, Explorer):
            self._live[number] = self._cell, value
            return {"kind": "explorer", "number": number, "html": value.markup(), "text": repr(value)}
        if isinstance(value, Panel | Unplotted):
            return {"kind": "markup", "html": PLOT if isinstance(value, Unplotted) else value.frame["html"]}
        if not isinstance(value, type) and drawn and (picture := drawn()):
            return {"kind": "markup", "html": picture, "text": repr(value)}
        print(repr(value), flush=True)
        if hasattr(value, "model_id"):
            return {
                "kind": "note",
                "text": _("On this page a control works only if it is given to `explore`."),
            }
        return None

    def _changed(self, number: int, widget: TableWidget) -> None:
        if number in self._live and self._acting != number:
            self._tell(
                {"kind": "frame", "number": number, "cell": self._live[number][0], "frame": widget.frame}
            )

    def use(self, number: int, request: Json) -> Json:
        """A tap on a table, or a new setting of an explorer."""
        cell, widget = self._live[number]
        self._acting = number
        try:
            with self._printing(cell):
                if isinstance(widget, Explorer):
                    widget._error = None
                    html = widget.choose(request["choice"])
                    return {"error": errors.told(widget._error)} if widget._error else {"html": html}
                widget.act(request["action"])
                return {"frame": widget.frame}
        except BaseException as error:
            return {"error": errors.told(error)}
        finally:
            self._acting = None

    def clear(self) -> None:
        """Forget the page."""
        Panel.close_all()
        for made in (self._ran, self._live, vars(self._main)):
            made.clear()
        vars(self._main).update(__name__="__main__", display=self.display)
