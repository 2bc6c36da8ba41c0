"""A small book whose game is a plain module beside its notebooks, over Jupyter Book's template."""

import shutil
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import nbformat

from boardgames.cli.new import TEMPLATE

EXAMPLES = sorted(path.parent for path in Path(__file__).parents[1].glob("examples/*/_toc.yml"))
_STARTER = import_module("boardgames.cli.new.template.my-game.my_game")
GAME, Sticks = _STARTER.GAME, _STARTER.Sticks  # What `boardgames new` writes.
MODULE = (TEMPLATE / "my-game/my_game.py").read_text("utf-8").replace("my-game", "matchsticks")
DRESSED = """
import dataclasses
import pathlib

from sticks_pitch import PITCH

HERE = pathlib.Path(__file__).parent
GAME = dataclasses.replace(GAME, pitch=PITCH, stylesheet=HERE / "sticks.css", cover=HERE / "cover.svg")
"""
CONTENTS = """format: jb-book
root: intro
parts:
  - caption: Learn the game
    chapters:
      - file: matchsticks/take.ipynb
        sections: [{file: matchsticks/rules-card, title: All on one card}]
  - caption: More
    numbered: true
    chapters:
      - glob: markdown*
      - {url: "https://example.org/", title: Elsewhere}
"""
SET_UP = """import matchsticks
from boardgames.notebook import Chapter, play

chapter = Chapter(matchsticks, "take")
"""
FILES = {
    "_toc.yml": CONTENTS,
    "_static/own.css": "footer { border-top: 7px solid teal; }",
    "_static/own.js": "document.title = 'A script';",
    "markdown-sums.md": "# Sums\n\n$3n$ is lost.\n\n$$n^2 \\ge n$$\n\n```{dropdown} Why\nSo.\n```\n",
    "matchsticks/matchsticks.py": MODULE + DRESSED,
    "matchsticks/sticks_pitch.py": 'PITCH = "Take the last one."\n',
    "matchsticks/sticks.css": ".bg .bg-felt p { letter-spacing: 3px; }",
    "matchsticks/cover.svg": '<svg viewBox="0 0 9 9"><path d="M3 1h1v7H3zM5 1h1v7H5z" fill="peru"/></svg>',
}


def notebook(path, title, **tables):
    cells = [nbformat.v4.new_markdown_cell(f"# {title}\n\nTake one stick or two.", id="title")]
    for id, source in {"set-up": SET_UP, **tables}.items():
        tags = {"set-up": ["remove-cell"], "match": []}.get(id, ["remove-input"])
        cells.append(nbformat.v4.new_code_cell(source, id=id, metadata={"tags": tags}))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def write(book):
    shutil.copytree(files("jupyter_book") / "book_template", book)
    for name, text in FILES.items():
        (book / name).parent.mkdir(exist_ok=True)
        (book / name).write_text(text, "utf-8")
    puzzle = 'chapter.puzzle("three", "heaps: 2 1", "win", solution=["right", "left"])'
    match = 'play(matchsticks, position="heaps: 3 2")'
    notebook(book / "matchsticks/take.ipynb", "Take", puzzle=puzzle, match=match)
    notebook(book / "matchsticks/rules-card.ipynb", "The rules", card="chapter.rules_card()")
    return book
