"""How pytest and nbval treat a book."""

import os
from collections.abc import Generator

import pytest
from nbval.plugin import IPyNbCell

from boardgames.cli.check.broken import Broken
from boardgames.core import NotationError
from boardgames.notebook.bundle import MODE
from boardgames.notebook.kernels import use_quick_kernels


def pytest_configure() -> None:
    use_quick_kernels()
    os.environ[MODE] = "check"  # Explorers move their controls, so that a broken callback fails its cell.


def pytest_itemcollected(item: pytest.Item) -> None:
    """nbval compares no output of a cell that has no execution count, and clean ones are saved without."""
    if isinstance(item, IPyNbCell):
        item.cell.execution_count = item.cell_num + 1


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A book with no puzzles, say, has skipped nothing."""
    skips = {item: item.get_closest_marker("skip") for item in items}
    items[:] = [item for item, skip in skips.items() if not (skip and item.path.name == "suite.py")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """An error that says what to change needs no traceback."""
    try:
        return (yield)
    except (Broken, NotationError) as error:
        if item.path.name != "suite.py":
            raise
        told = "\n".join([str(error), *getattr(error, "__notes__", ())])
    pytest.fail(told, pytrace=False)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if any(
        "Cell outputs differ" in failure.longreprtext for failure in terminalreporter.getreports("failed")
    ):
        terminalreporter.line(
            "If the new outputs are right, save them: boardgames check --save-outputs FOLDER"
        )
