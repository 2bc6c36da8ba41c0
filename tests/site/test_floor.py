"""The lint that holds scripts, styles and markup to the oldest supported browsers."""

import ast
import json
import re
import subprocess

from boardgames.site.assets import PACKAGE
from boardgames.table.web.html import tag

LINT = """
const { ESLint } = require("eslint");
const eslint = new ESLint();
const lint = async ([kind, text]) => (await eslint.lintText(text, { filePath: `boardgames/x.${kind}` }))[0];
Promise.all(JSON.parse(require("fs").readFileSync(0)).map(lint)).then((all) => {
  console.log(JSON.stringify(all.map(({ messages }) => messages.map((one) => one.message))));
});
"""
# A browser that does not know one of these ignores it. The rule for markup has no list of exceptions.
HINTS = ("Attribute 'autocorrect'", "Attribute 'translate'")
TOO_NEW = {
    "groupBy": ("js", "Object.groupBy([], String);"),
    "requestIdleCallback": ("js", "window.requestIdleCallback(close);"),
    "light-dark": ("css", "a { color: light-dark(red, blue); }"),
    "popover": ("html", tag("nav", popover=True)),
}


def lint(sources):
    """The faults of each source, which is a file's ending and its text."""
    sent = json.dumps(sources).encode()
    found = json.loads(subprocess.check_output(["node", "-e", LINT], input=sent, cwd=PACKAGE.parent))
    return [[fault for fault in faults if not fault.startswith(HINTS)] for faults in found]


def drawn_tags(source):
    """Each element that this Python writes, with whichever of its values are plain text."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        element = getattr(call.args[0], "value", None) if name == "tag" and call.args else name
        if name in ("tag", "button") and isinstance(element, str):
            given = {word.arg: word.value for word in call.keywords if word.arg}
            yield tag(
                element, **{k: v.value if isinstance(v, ast.Constant) else "" for k, v in given.items()}
            )


def test_the_lint_refuses_a_newer_script_style_or_tag_and_none_of_the_tags_that_python_writes():
    tags = {found for path in PACKAGE.rglob("*.py") for found in drawn_tags(path.read_text("utf-8"))}
    ours, *refused = lint([("html", "\n".join(sorted(tags))), *TOO_NEW.values()])
    assert [name for name, faults in zip(TOO_NEW, refused, strict=True) if name not in "".join(faults)] == []
    assert len(tags) > 50
    assert ours == []


def test_the_manual_states_the_floor_that_is_held():
    manual = (PACKAGE.parent / "docs" / "browsers.md").read_text("utf-8")
    rows = re.findall(r"^\| (\w+)[^|]*\| ([\d.]+) \|", manual, re.MULTILINE)
    stated = {f"{name.lower().replace('ios', 'ios_saf')} >= {version}" for name, version in rows}
    _comment, *held = (PACKAGE / ".browserslistrc").read_text("utf-8").splitlines()
    assert stated == set(held)
