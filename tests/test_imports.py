import ast
import sys
from importlib import import_module
from inspect import isclass, isfunction
from itertools import chain

import pytest

from boardgames import catalogue
from boardgames.site.runtime import browser_sources
from tests.tables import BOOK

PUBLIC = [
    line.split()[-1] for line in (BOOK / "api.md").read_text("utf-8").splitlines() if "automodule" in line
]


def test_what_the_browser_loads_imports_only_the_standard_library():
    imported = set()
    for path in chain(*browser_sources().values()):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [name.name for name in node.names]
                )
                imported |= {name.split(".")[0] for name in names}
    assert imported - sys.stdlib_module_names == {"boardgames"}


def test_the_reference_has_every_game():
    assert set(map(catalogue.package, catalogue.GAME_IDS)) <= set(PUBLIC)


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_function_and_class_is_documented(name):
    module = import_module(name)
    public = {name: getattr(module, name) for name in module.__all__}
    assert [
        name for name, thing in public.items() if (isclass(thing) or isfunction(thing)) and not thing.__doc__
    ] == []
