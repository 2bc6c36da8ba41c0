"""Every message in the source can be translated, those that no test reaches included."""

import ast
import re
from string import Formatter

import pytest

from boardgames.site.assets import PACKAGE
from tests.pseudo import extracted

MARKS = ("_", "N_", "ngettext")
# These speak to authors who build the book, in a terminal.
TOOLS = ("site/assets.py", "site/server.py", "notebook/outputs.py")
SOURCES = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
each_file = pytest.mark.parametrize("name", [name for name in SOURCES if name not in TOOLS])


def tree(name):
    return ast.parse(SOURCES[name].read_bytes())


def calls(node, *names):
    return [
        call
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in names
    ]


def messages(call):
    return [
        part.value for part in call.args[:2] if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]


def holes(call):
    return {
        hole for text in messages(call) for _text, hole, *_how in Formatter().parse(text) if hole is not None
    }


@each_file
def test_a_message_is_found_by_babel_and_has_named_holes_that_are_filled(name):
    for call in calls(tree(name), *MARKS):
        assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), ast.unparse(call)
        assert all(hole.isidentifier() for hole in holes(call)), ast.unparse(call)
        if texts := messages(call):
            assert (tuple(texts) if call.func.id == "ngettext" else texts[0]) in extracted()
            assert [text for text in texts if text != text.strip()] == [], "A fragment of a sentence."
        given = {keyword.arg for keyword in call.keywords} | ({"n"} if call.func.id == "ngettext" else set())
        if call.func.id != "N_" and None not in given:
            assert holes(call) <= given, ast.unparse(call)


@each_file
def test_a_message_that_is_filled_later_has_its_holes_named_in_the_same_file(name):
    named = {keyword.arg for keyword in ast.walk(tree(name)) if isinstance(keyword, ast.keyword)}
    by_shared_code = {"word", "known", "name", "size", "items", "last"}
    assert {hole for call in calls(tree(name), "N_") for hole in holes(call)} <= named | by_shared_code


@each_file
def test_no_sentence_is_left_unmarked(name):
    module = tree(name)
    fine = {part for call in calls(module, *MARKS) for part in call.args}
    fine |= {node.value for node in ast.walk(module) if isinstance(node, ast.Expr)}
    texts = [node.value for node in ast.walk(module) if isinstance(node, ast.Constant) and node not in fine]
    assert [
        text for text in texts if re.search(r"[A-Z][a-z]+ [a-z]{2}|[a-z]{2} [a-z]+[.?!]$", str(text))
    ] == []


@each_file
def test_no_pattern_is_offered_to_translators(name):
    nodes = (node for node in ast.walk(tree(name)) if isinstance(node, ast.Call) and node.args)
    patterns = [node.args[0] for node in nodes if ast.unparse(node.func).startswith("re.")]
    assert [ast.unparse(pattern) for pattern in patterns if calls(pattern, *MARKS)] == []


@each_file
def test_no_function_hides_gettext_behind_a_throwaway_name(name):
    for function in (node for node in ast.walk(tree(name)) if isinstance(node, ast.FunctionDef)):
        uses = [
            type(node.ctx) for node in ast.walk(function) if isinstance(node, ast.Name) and node.id == "_"
        ]
        assert len(set(uses)) < 2, function.name


def test_the_scripts_have_no_sentence_of_their_own():
    for path in (path for path in PACKAGE.rglob("*.js") if path.parent.name != "built"):
        code = re.sub(r"//.*", "", path.read_text("utf-8"))
        assert re.findall(r"[\"`][A-Z][a-z]+ [a-z][^\"`]*[\"`]", code) == [], path
