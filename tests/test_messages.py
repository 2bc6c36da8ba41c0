"""Every message in the source can be translated, those that no test reaches included."""

import ast
import re
from functools import cache
from string import Formatter

from boardgames.site.assets import PACKAGE
from tests.pseudo import extracted

MARKS = ("_", "N_", "ngettext")
# These speak to authors who build or translate the book, in a terminal.
TOOLS = (
    "site/assets.py",
    "site/notices.py",
    "site/progress.py",
    "cli/translations/__main__.py",
    "locales/po_files.py",
    "site/server.py",
    "site/own_files.py",
    "cli/settings.py",
    "cli/check/",
    "cli/new/template/",
)


@cache
def modules():
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
    return {name: ast.parse(path.read_bytes()) for name, path in paths.items() if not name.startswith(TOOLS)}


@cache
def nodes(tree):
    return list(ast.walk(tree))


def calls(node, *names):
    return [
        call for call in nodes(node) if isinstance(call, ast.Call) and getattr(call.func, "id", "") in names
    ]


def messages(call):
    return [
        part.value for part in call.args[:2] if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]


def holes(call):
    return {
        hole for text in messages(call) for _text, hole, *_how in Formatter().parse(text) if hole is not None
    }


def test_a_message_is_found_by_babel_and_has_named_holes_that_are_filled():
    for name, module in modules().items():
        for call in calls(module, *MARKS):
            assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), ast.unparse(call)
            assert all(hole.isidentifier() for hole in holes(call)), ast.unparse(call)
            if texts := messages(call):
                assert (tuple(texts) if call.func.id == "ngettext" else texts[0]) in extracted(), name
                assert [text for text in texts if text != text.strip()] == [], "A fragment of a sentence."
            given = {keyword.arg for keyword in call.keywords} | (
                {"n"} if call.func.id == "ngettext" else set()
            )
            if call.func.id != "N_" and None not in given:
                assert holes(call) <= given, ast.unparse(call)


def test_a_message_that_is_filled_later_has_its_holes_named_in_the_same_file():
    for name, module in modules().items():
        named = {keyword.arg for keyword in nodes(module) if isinstance(keyword, ast.keyword)}
        by_shared_code = {"word", "known", "name", "size", "items", "last", "better", "worse"}
        by_shared_code |= {"choice", "label"}
        assert {hole for call in calls(module, "N_") for hole in holes(call)} <= named | by_shared_code, name


def test_no_sentence_is_left_unmarked():
    for name, module in modules().items():
        fine = {part for call in calls(module, *MARKS) for part in call.args}
        fine |= {node.value for node in nodes(module) if isinstance(node, ast.Expr)}
        texts = [node.value for node in nodes(module) if isinstance(node, ast.Constant) and node not in fine]
        assert [
            text for text in texts if re.search(r"[A-Z][a-z]+ [a-z]{2}|[a-z]{2} [a-z]+[.?!]$", str(text))
        ] == [], name


def test_no_pattern_is_offered_to_translators():
    for name, module in modules().items():
        called = (node for node in nodes(module) if isinstance(node, ast.Call) and node.args)
        patterns = [node.args[0] for node in called if ast.unparse(node.func).startswith("re.")]
        assert [ast.unparse(pattern) for pattern in patterns if calls(pattern, *MARKS)] == [], name


def test_no_function_hides_gettext_behind_a_throwaway_name():
    for name, module in modules().items():
        for function in (node for node in nodes(module) if isinstance(node, ast.FunctionDef)):
            uses = [
                type(node.ctx) for node in ast.walk(function) if isinstance(node, ast.Name) and node.id == "_"
            ]
            assert len(set(uses)) < 2, (name, function.name)


def test_the_scripts_have_no_sentence_of_their_own():
    for path in (path for path in PACKAGE.rglob("*.js") if path.parent.name != "built"):
        code = re.sub(r"//.*", "", path.read_text("utf-8"))
        assert re.findall(r"[\"`][A-Z][a-z]+ [a-z][^\"`]*[\"`]", code) == [], path
