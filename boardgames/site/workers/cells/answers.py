"""`input` in a worker, which cannot wait for the page.

A question with no answer ends the cell. The page asks it, and runs the cell again with the answers so far.
"""

import ast
import io
from collections.abc import Iterable, Iterator

from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import NotOnThePage


class Unanswered(BaseException):
    pass


class Answers(io.TextIOBase):
    """The standard input."""

    encoding = "utf-8"
    _left: Iterator[str] | None = None

    def expect(self, answers: Iterable[str] | None) -> None:
        """With None, nothing may be asked."""
        self._left = None if answers is None else iter(answers)

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """`exit()` would close it."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        if self._left is None:
            raise NotOnThePage(
                _("input() can ask only while its cell runs, and not from a table or a control.")
            )
        if (answer := next(self._left, None)) is None:
            raise Unanswered
        print(answer)
        return f"{answer}\n"

    def read(self, size: int | None = -1, /) -> str:
        return self.readline()


def letting_questions_through(tree: ast.Module) -> ast.Module:
    """A bare `except` round `input` would ask for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            passing = ast.ExceptHandler(ast.Name("__unanswered__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(passing, node.handlers[0]))
    return ast.fix_missing_locations(tree)
