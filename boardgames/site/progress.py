"""Telling an author what the build is doing. Sphinx's own account is by batches, and is long."""

import sys
from multiprocessing import Value
from typing import Self

COMPILING = "Compiling the engine for the browser."
READING, RUNNING = "Reading the saved pages", "Running the notebooks"
FINISHING = "Writing the search index and the copy to keep offline."


def tell(doing: str) -> None:
    print(doing, file=sys.stderr, flush=True)


def leave_out(what: str, why: str) -> None:
    tell(f"Left out: {what}. {why}")


class Counter:
    """Pages done, over all the processes that Sphinx forks."""

    def __init__(self, doing: str, pages: int) -> None:
        self._doing, self._pages, self._done = doing, pages, Value("i")

    def show(self) -> Self:
        done, line = self._done.value, f"{self._doing}: {self._done.value} of {self._pages}"
        if sys.stderr.isatty():
            print(f"\r{line}", end="\n" * (done == self._pages), file=sys.stderr, flush=True)
        elif done % 10 == 0 or done == self._pages:
            tell(line)
        return self

    def count(self, *event: object) -> None:
        with self._done.get_lock():
            self._done.value += 1
            self.show()
