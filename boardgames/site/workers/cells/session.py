"""Running one cell, in Python as the cells above have left it. `scripts/cells/runner.js` sees to that."""

import ast
import builtins
import linecache
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from types import ModuleType

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.notebook.explorer import Explorer
from boardgames.notebook.simulation import Bar
from boardgames.notebook.widget import Panel, TableWidget
from boardgames.site.workers.cells import errors
from boardgames.site.workers.cells.answers import Answers, Unanswered, letting_questions_through
from boardgames.site.workers.cells.output import Output
from boardgames.site.workers.cells.typing_aids import understood
from boardgames.site.workers.plots.importing import show_open_figures


class Session:
    """`tell` sends the page one piece of a cell's output, at once."""

    def __init__(self, tell: Callable[[Json], None]) -> None:
        self._tell, self._cell = tell, ""
        self._numbers: Iterator[str] = iter(())
        self._live: dict[str, tuple[str, TableWidget | Explorer]] = {}  # By number, each with its cell.
        self._frames: dict[str, Json] = {}  # What the page has of each table.
        self.output, self._answers = Output(lambda piece: tell({"cell": self._cell} | piece)), Answers()
        self._names = vars(main := ModuleType("__main__"))
        sys.modules["__main__"] = main
        vars(builtins).update(display=self.display, __unanswered__=Unanswered)
        streams = dict.fromkeys(["stdout", "stderr", "__stdout__", "__stderr__"], self.output.stream)
        vars(sys).update(streams, stdin=self._answers)

    def run(self, cell: str, typed: str, answers: Sequence[str] = (), turn: int = 0) -> Json:
        """Gives how it has ended, and its code as that was understood. No two runs have the same `turn`."""
        source, python = understood(typed)
        self._tell({"kind": "running", "cell": cell, "source": source})
        self._numbers = (f"{turn}.{number}" for number in count())
        try:
            with self._working_for(cell, answers):
                self._execute(errors.CELL + cell, python)
        except Unanswered:
            self._tell({"kind": "question", "cell": cell})
            return {"state": "asking", "source": source}
        except BaseException as error:  # Even `exit()` must leave the worker running.
            self._tell(errors.told(error) | {"cell": cell})
            return {"state": "failed", "source": source}
        return {"state": "done", "source": source}

    def _execute(self, file: str, python: str) -> None:
        linecache.cache[file] = len(python), None, python.splitlines(keepends=True), file
        tree = letting_questions_through(ast.parse(python, file))
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        first = compile(tree, file, "exec", dont_inherit=True)
        shown = isinstance(last, ast.Expr) and compile(
            ast.Expression(last.value), file, "eval", dont_inherit=True
        )
        exec(first, self._names)
        if shown and (value := eval(shown, self._names)) is not None and not python.rstrip().endswith(";"):
            self.display(value)

    @contextmanager
    def _working_for(self, cell: str, answers: Sequence[str] | None) -> Iterator[None]:
        self._cell = cell
        self.output.begin()
        self._answers.expect(answers)
        try:
            yield
            show_open_figures()
        finally:
            self.output.stream.flush()
            self._tell_of_changed_tables()

    def _tell_of_changed_tables(self) -> None:
        for number, (cell, widget) in self._live.items():
            if isinstance(widget, TableWidget) and widget.frame != self._frames[number]:
                self._frames[number] = widget.frame
                self._tell({"kind": "frame", "number": number, "cell": cell, "frame": widget.frame})

    def display(self, *values: object, **keywords: object) -> None:
        for keyword in keywords:
            raise errors.needs_jupyter(f"display({keyword}=…)")
        for value in values:
            self.output.show(partial(self._shown, value))

    def _shown(self, value: object) -> Json | None:
        number = next(self._numbers)
        if isinstance(value, Bar):
            share = {"kind": "progress", "number": number, "cell": self._cell, "text": repr(value)}
            value.observe(lambda change: self._tell(share | {"done": change.new / value.max}), "value")
            return share | {"done": 0}
        if isinstance(value, TableWidget):
            self._live[number], self._frames[number] = (self._cell, value), value.frame
            shown = {"frame": value.frame, "text": repr(value), "waking": value._waking}
            return {"kind": "table", "number": number, **shown}
        if isinstance(value, Explorer):
            self._live[number] = self._cell, value
            return {"kind": "explorer", "number": number, "html": value.markup(), "text": repr(value)}
        if isinstance(value, Panel):
            return {"kind": "markup", "html": value.frame["html"]}
        for kind, method in (("markup", "_repr_svg_"), ("foreign", "_repr_html_")):
            if hasattr(type(value), method) and (markup := getattr(value, method)()):
                return {"kind": kind, "html": markup, "text": repr(value)}
        print(repr(value), file=self.output.stream, flush=True)
        if hasattr(type(value), "model_id"):
            return {
                "kind": "note",
                "text": _("On this page a control works only if it is given to `explore`."),
            }
        return None

    def use(self, number: str, request: Json) -> Json:
        """A tap on a table, or a new setting of an explorer."""
        cell, widget = self._live[number]
        try:
            with self._working_for(cell, None):
                if isinstance(widget, Explorer):
                    widget._error = None
                    html = widget.choose(request["choice"])
                    return {"error": errors.told(widget._error)} if widget._error else {"html": html}
                widget.act(request["action"])
                self._frames[number] = widget.frame
                return {"frame": widget.frame}
        except BaseException as error:
            return {"error": errors.told(error)}
