"""The API page lists every public name, and its examples run."""

import ast
import doctest
import json
import re
import sys
from dataclasses import dataclass, fields
from importlib import import_module
from inspect import cleandoc, isclass, isfunction
from types import ModuleType
from typing import ClassVar

import pytest

from boardgames import button_up
from boardgames.core import Settings
from boardgames.table import Board, Game, Graded, Referee, Scene, Win
from tests.surface import PUBLIC
from tests.tables import BOOK, FIXTURES

PAGE = (BOOK / "api.md").read_text("utf-8")
BLOCKS = re.findall(r"(?ms)^```(python|pycon)\n(.*?)^```", PAGE)
EXPORTED = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in map(import_module, PUBLIC)
    for name in module.__all__
}


def test_the_examples_run_one_after_another(monkeypatch):
    monkeypatch.setitem(sys.modules, "api_page", page := ModuleType("api_page"))
    runner = doctest.DocTestRunner()
    for language, code in BLOCKS:
        if language == "python":
            exec(code, vars(page))
        else:
            session = doctest.DocTestParser().get_doctest(code, {}, "api.md", None, 0)
            session.globs = vars(page)
            runner.run(session, clear_globs=False)
    assert runner.tries and not runner.failures


def test_the_page_lists_every_exported_name_and_no_other():
    listed = re.findall(r"\.\. (?:auto(?:class|function|exception)|function|data):: ([\w.]+)", PAGE)
    for module, members in re.findall(r"automodule:: (\S+)\n +:members:(.*)", PAGE):
        names = re.findall(r"\w+", members) or import_module(module).__all__
        listed += [f"{module}.{name}" for name in names]
    again = {f"boardgames.core.{name}" for name in ("IllegalMove", "NotationError", "Rule")}
    assert set(listed) == set(EXPORTED) - again


def names_used(text):
    """The public names that code uses, each with the module that it takes it from. An import is no use."""
    nodes = list(ast.walk(ast.parse(text)))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
    homes = {alias.name: f"{node.module}.{alias.name}" for node in imports for alias in node.names}
    written = (ast.unparse(node) for node in nodes if isinstance(node, ast.Name | ast.Attribute))
    return {
        homes.get(first, first) + dot + rest for first, dot, rest in (one.partition(".") for one in written)
    }


def code_in(session):
    return "".join(example.source for example in doctest.DocTestParser().get_examples(session))


def test_every_class_and_function_since_the_first_release_is_in_an_example():
    released = json.loads((FIXTURES / "surface-1.json").read_bytes())
    new = {
        path: thing
        for path, thing in EXPORTED.items()
        if path not in released and (isclass(thing) or isfunction(thing))
    }
    used = names_used("".join(code if kind == "python" else code_in(code) for kind, code in BLOCKS))
    for path, thing in new.items():
        # A docstring's example may use its own name without importing it.
        module, _dot, name = path.rpartition(".")
        used |= names_used(f"from {module} import {name}\n{code_in(cleandoc(thing.__doc__))}")
    assert set(new) - used == set()


@pytest.mark.parametrize("kind", [Game, Board, Referee, Scene, Graded])
def test_every_field_that_an_author_fills_or_reads_is_explained(kind):
    names = getattr(kind, "_fields", None) or [field.name for field in fields(kind)]
    assert sorted(re.findall(r":ivar (\w+):", kind.__doc__)) == sorted(names)


class Forgetful(Win):
    name = "win-by"
    by: int = 2


class ForgetfulOptions(Settings):
    by: int = 2


@pytest.mark.parametrize(
    "use",
    [
        Forgetful,
        ForgetfulOptions,
        lambda: Forgetful.parse("by=3"),
        lambda: Game("own", "Own", button_up.Battle, button_up.RULES, goals=[Forgetful]),
    ],
)
def test_a_setting_without_the_decorator_is_refused_by_name(use):
    with pytest.raises(TypeError, match=r"`Forgetful\w*` has the setting `by`.*@dataclass\(frozen=True\)"):
        use()


def test_a_goal_with_only_constants_needs_no_decorator():
    class Plain(Win):
        name: str = "plain"
        previews: bool = False
        most: ClassVar[int] = 3

    @dataclass(frozen=True)
    class WithSetting(Plain):
        by: int = 2

    assert (Plain().written(), WithSetting(3).written()) == ("plain", "plain by=3")
