"""The example books are what a newcomer could have written, and the tutorial quotes them truly."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from boardgames.cli.new import TEMPLATE
from boardgames.notebook.sources import notebooks, read_notebook
from tests.own_book import EXAMPLES

PUBLIC = {"boardgames", *(f"boardgames.{name}" for name in ("core", "table", "notebook", "pictures"))}
PROJECT = Path(__file__).parents[1]
each_book = pytest.mark.parametrize("book", [*EXAMPLES, TEMPLATE], ids=lambda path: path.name)


def code_of(book):
    cells = (cell for path in notebooks(book) for cell in read_notebook(path)["cells"])
    in_cells = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [*(path.read_text("utf-8") for path in book.glob("[!_]*/*.py")), *in_cells]


@each_book
def test_a_book_uses_public_names_alone(book):
    nodes = [node for source in code_of(book) for node in ast.walk(ast.parse(source))]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and "boardgames" in node.module]
    assert imports and {node.module for node in imports} <= PUBLIC
    for node in imports:
        assert {alias.name for alias in node.names} <= set(import_module(node.module).__all__)
    assert not any(isinstance(node, ast.Import) and "boardgames" in ast.unparse(node) for node in nodes)
    members = (node.attr if isinstance(node, ast.Attribute) else getattr(node, "name", "") for node in nodes)
    assert [name for name in members if re.match("_[a-z]", name or "")] == []


@each_book
def test_a_game_is_one_file_of_at_most_250_lines(book):
    [game] = (path for path in book.glob("[!_]*/*.py") if not path.name.startswith("test_"))
    assert len(game.read_text("utf-8").splitlines()) <= 250


@pytest.mark.parametrize("book", EXAMPLES, ids=lambda path: path.name)
def test_make_test_checks_each_example(book):
    assert f"boardgames check examples/{book.name}\n" in (PROJECT / "Makefile").read_text("utf-8")


def test_the_tutorials_code_is_that_of_the_examples():
    def lines(source):
        return "\n".join(["", *map(str.strip, source.strip().splitlines()), ""])

    tutorial = (PROJECT / "docs/own-book.md").read_text("utf-8")
    written = "".join(lines(source) for book in EXAMPLES for source in code_of(book))
    blocks = re.findall(r"(?s)```python\n(.*?)```", tutorial)
    assert blocks and [block for block in blocks if lines(block) not in written] == []
