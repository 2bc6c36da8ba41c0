import ast
import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from inspect import getsource, isclass, isfunction
from pathlib import Path

import pytest

from boardgames import catalogue
from boardgames.site import archives, launcher
from boardgames.site.assets import PACKAGE, game_folder
from boardgames.table.specs import CHECKUP, PLAY, WORKSHOP
from tests.surface import PUBLIC
from tests.tables import BOOK, NOTEBOOKS


def test_what_the_browser_loads_imports_only_the_standard_library_but_in_three_files():
    tables = archives.for_tables()
    del tables[archives.DECODER]
    files = {name: path for archive in tables.values() for name, path in archive.items()}
    own = {name: path for name, path in files.items() if not name.startswith(archives.SCHEDULER)}
    foreign = {(archives.DECODER, "files.py"), ("fsrs", "schedule.py"), ("sphinx", "__init__.py")}
    assert archives.foreign_imports(own) == foreign
    for name in ("table/web/files.py", "site/__init__.py"):
        at_once = ast.parse((PACKAGE / name).read_bytes()).body
        imports = [ast.unparse(node) for node in at_once if isinstance(node, ast.Import | ast.ImportFrom)]
        assert [line for line in imports if archives.DECODER in line or "sphinx" in line] == []


def test_the_reference_has_every_game():
    assert set(map(catalogue.package, catalogue.GAME_IDS)) <= set(PUBLIC)


def written_doc(thing):
    """The docstring in the source. A dataclass or a named tuple without one is given its signature."""
    return ast.get_docstring(ast.parse(getsource(thing)).body[0])


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_function_and_class_is_documented(name):
    module = import_module(name)
    public = [getattr(module, name) for name in module.__all__]
    assert [
        thing for thing in public if (isclass(thing) or isfunction(thing)) and not written_doc(thing)
    ] == []


def private_names(code):
    """What the code takes from the package that the API page does not list, by import or as an attribute."""
    public = {*PUBLIC, *(f"{name}.{member}" for name in PUBLIC for member in import_module(name).__all__)}
    nodes, bound = list(ast.walk(ast.parse(code))), {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            bound |= {alias.asname or alias.name: start + alias.name for alias in node.names}
    attributes = [
        node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
    ]
    reached = [
        f"{bound[node.value.id]}.{node.attr}" for node in attributes if bound.get(node.value.id) in PUBLIC
    ]
    return {name for name in (*bound.values(), *reached) if name.startswith("boardgames")} - public


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_the_book_uses_public_names_only(page):
    cells = json.loads((BOOK / f"{page}.ipynb").read_bytes())["cells"]
    assert private_names("\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code")) == set()


def test_a_private_name_is_noticed_however_it_is_reached():
    code = "from boardgames.core.match import add_up; from boardgames import button_up; button_up.towers"
    assert private_names(code) == {"boardgames.core.match.add_up", "boardgames.button_up.towers"}


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_game_has_four_rooms_and_few_loose_files(game):
    inside = [path for path in game_folder(game).iterdir() if not path.name.startswith((".", "__pycache__"))]
    assert {path.name for path in inside if path.is_dir()} == {"rules", "bots", "board", "puzzles"}
    assert len([path for path in inside if path.is_file()]) <= 10


def test_the_arrows_hold_for_a_fourth_game_once_it_is_named_beside_the_others(tmp_path):
    def lint(*imports):
        for number, (room, imported) in enumerate(imports):
            (package / room / f"more{number}.py").write_text(f"import boardgames.{imported}", "utf-8")
        command = [*launcher.command("lint-imports"), "--no-cache"]
        wide = os.environ | {"COLUMNS": "300"}
        return subprocess.run(command, cwd=tmp_path, env=wide, capture_output=True, check=False).stdout

    package = shutil.copytree(PACKAGE, tmp_path / "boardgames")
    contracts = (PACKAGE.parent / "pyproject.toml").read_text("utf-8")
    (tmp_path / "pyproject.toml").write_text(
        contracts.replace("| button_up", "| button_up | sticks"), "utf-8"
    )
    for folder in ("", "rules", "bots", "board", "puzzles"):
        (package / "sticks" / folder).mkdir()
        (package / "sticks" / folder / "__init__.py").touch()
    allowed = ("sticks.bots", "sticks.board", "table.drawing", "core")
    assert b" 0 broken" in lint(*(("sticks/puzzles", imported) for imported in allowed))

    forbidden = [("sticks/rules", "sticks.bots"), ("sticks/board", "sticks.bots"), ("sticks/bots", "table")]
    forbidden += [
        ("sticks/board", "button_up.rules"),
        ("sticks/board", "catalogue"),
        ("table/play", "sticks.rules"),
    ]
    report = lint(*forbidden)
    for number, (room, imported) in enumerate(forbidden):
        assert f"{room.replace('/', '.')}.more{number} -> boardgames.{imported}".encode() in report


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
@pytest.mark.parametrize("kind", ["puzzle", "match", "trainer", "scorer", "class", *CHECKUP])
def test_a_table_imports_only_from_the_archives_that_its_page_loads(game, kind):
    shipped, module = (
        archives.for_tables(),
        (PLAY | WORKSHOP | CHECKUP | catalogue._OF_ALL_GAMES).get(kind, "specs"),
    )
    at_hand = {name for one in ("engine", game, *archives.needed_by(kind)) for name in shipped[one]}
    program = f"""import sys, boardgames.table.{module}, boardgames.site.workers.tables as worker
worker.catalogue.game({game!r})
print(*(one.__file__ for name, one in sys.modules.items() if name.startswith("boardgames")), sep="\\n")"""
    loaded = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8").splitlines()
    assert {Path(path).relative_to(PACKAGE.parent).as_posix() for path in loaded} - at_hand == set()
