"""An exercise that asks for a function, and checks it by running it."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import isfunction
from typing import Generic, TypeVar

from IPython.display import display

from boardgames.core import BotError, IllegalMove, NotationError
from boardgames.core.messages import _, ngettext, sentences
from boardgames.core.state import T

F = TypeVar("F")  # What the reader writes.


class Exercise(Generic[F, T]):
    """`judge(answer, case)` runs the reader's answer on one case, and says what is wrong, or returns None.

    >>> doubling = Exercise([1, 2], lambda double, n: None if double(n) == n + n else "Add it twice.")
    >>> doubling.check(lambda n: n + 1)
    Not yet: 1 of 2 cases went wrong. Add it twice.
    >>> doubling.check(lambda n: 2 * n)
    Right, in all 2 cases.
    """

    def __init__(self, cases: Iterable[T], judge: Callable[[F, T], str | None]) -> None:
        self._cases = list(cases)
        self._judge: Callable[..., str | None] = judge

    def faults(self, answer: F) -> list[tuple[T, str]]:
        """Each case that goes wrong, with what is wrong. An error in the answer's own code is raised."""
        return [(case, fault) for case in self._cases if (fault := self._fault(answer, case))]

    def _fault(self, answer: F, case: T) -> str | None:
        """Whatever follows from a missing `return` would only confuse."""
        if not isfunction(answer):
            return self._judged(answer, case)
        returned_nothing = False

        @wraps(answer)
        def watched(*arguments: object, **keywords: object) -> object:
            nonlocal returned_nothing
            returned_nothing = False
            result = answer(*arguments, **keywords)
            returned_nothing = result is None
            return result

        try:
            if not (fault := self._judged(watched, case)) or not returned_nothing:
                return fault
        except Exception:
            if not returned_nothing:
                raise
        return _("Your function returned nothing. Does it lack a `return`?")

    def _judged(self, answer: object, case: T) -> str | None:
        try:
            return self._judge(answer, case)
        except (IllegalMove, NotationError) as error:
            return sentences(_("The engine refused that."), str(error))
        except BotError as error:
            if not isinstance(error.__cause__, IllegalMove | NotationError):
                raise
            return str(error)

    def check(self, answer: F) -> None:
        """Print whether the answer is right. If it is not, tell of the first fault, with its picture."""
        faults, n = self.faults(answer), len(self._cases)
        if not faults:
            print(ngettext("Right, in the {n} case.", "Right, in all {n} cases.", n))
            return
        case, fault = faults[0]
        told = ngettext(
            "Not yet: {wrong} of {n} case went wrong.",
            "Not yet: {wrong} of {n} cases went wrong.",
            n,
            wrong=len(faults),
        )
        print(sentences(told, fault))
        if hasattr(case, "_repr_svg_"):
            display(case)
