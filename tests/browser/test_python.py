"""Every failure of Python names its cause, and nothing waits for a Python that has gone."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from boardgames.site import assets
from tests.browser.hosts import HTML, PLAIN
from tests.browser.visits import visiting
from tests.tables import specs

pytest_plugins = ["tests.browser.visits"]

PUZZLE = specs("up-and-down/sum", "puzzle")[0]
SCRIPT = {"Content-Type": "text/javascript"}
# As a browser answers that lacks a feature which Pyodide uses.
OLD_COMPILER = (
    "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError('opcode'); };"
)
NO_ROOM = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory'); };"


@pytest.fixture(scope="module")
def reader(browser, releases):
    """One for all the tests that leave nothing behind, since a new profile is slow to start."""
    with visiting(browser, releases[0], PLAIN) as reader:
        yield reader


def fails_with(reader, cause):
    reader.open("up-and-down/sum", wait=False)
    reader.python("failed")
    reader.table(PUZZLE["id"]).says(cause)


def before_the_worker(reader, code):
    worker = next(reader.host.folder.glob("_live/*/worker.js")).read_bytes()
    reader.host.replace("worker.js", (200, SCRIPT, code.encode() + worker))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("file", "answer", "cause"),
    [
        ("worker.js", (404, HTML, b""), "worker.js is missing from the site"),
        (
            "worker.js",
            (200, {"Content-Type": "text/plain"}, b""),
            "worker.js with the wrong type, “text/plain”",
        ),
        ("worker.js", (200, SCRIPT, b"newer ?!= syntax"), "This browser is too old"),
        ("pyodide.asm.js", (404, HTML, b""), "pyodide.asm.js is missing from the site"),
        ("pyodide.asm.wasm", (503, HTML, b""), "error 503 for pyodide.asm.wasm"),
        ("pyodide.asm.wasm", (200, {}, b"\0asm?"), "pyodide.asm.wasm arrived damaged"),
        ("pyodide.asm.wasm", (200, {"Content-Length": 999}, b"\0asm"), "Check your connection"),
        (
            "python_stdlib.zip",
            (200, HTML, b"<h1>Sign in</h1>"),
            "A web page came in place of python_stdlib.zip",
        ),
        ("engine.zip", (200, {}, b"PK"), "engine.zip arrived damaged"),
    ],
)
def test_a_file_that_cannot_be_had_is_named_with_the_reason(reader, file, answer, cause):
    reader.host.replace(file, answer)
    fails_with(reader, cause)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("delete self.WebAssembly;", "WebAssembly is turned off"),
        (OLD_COMPILER, "This browser is too old"),
        (NO_ROOM, "ran out of memory"),
    ],
    ids=["off", "old", "memory"],
)
def test_what_the_browser_lacks_is_named(reader, code, cause):
    before_the_worker(reader, code)
    fails_with(reader, cause)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("script-src 'self'", "under script-src 'wasm-unsafe-eval'"),
        ("worker-src 'none'", "under worker-src"),
        ("connect-src 'none'", "under connect-src"),
    ],
)
def test_a_content_security_policy_is_named(visit, policy, cause):
    fails_with(visit(replace(PLAIN, headers={"Content-Security-Policy": policy})), cause)


@pytest.mark.thorough
def test_python_and_keeping_work_under_the_documented_policy_with_both_types_as_plain_text(visit):
    [policy] = [
        line.removeprefix("Content-Security-Policy: ")
        for line in (chromium.SITE.parents[2] / "docs/hosting.md").read_text("utf-8").splitlines()
        if line.startswith("Content-Security-Policy: ")
    ]
    plain_text = dict.fromkeys((".mjs", ".wasm"), "text/plain")
    reader = visit(replace(PLAIN, headers={"Content-Security-Policy": policy}, unknown_types=plain_text))
    reader.open("up-and-down/sum")
    reader.keep()
    assert reader.errors == []


def test_a_script_that_the_browser_cannot_read_is_explained(reader):
    reader.host.replace("site.js", (200, SCRIPT, b"newer ?!= syntax"))
    expect(reader.open("glossary").get_by_role("alert")).to_contain_text("This browser is too old")


@pytest.fixture
def asker(reader, tmp_path):
    """A page that has `startPython` alone, and `outcome`, which tells how a promise ended."""
    entry = tmp_path / "entry.js"
    entry.write_text(
        f"""import {{ startPython }} from "{(assets.SCRIPTS / "python" / "start.js").as_posix()}";
        window.startPython = startPython;
        window.outcome = (asked) => asked.then(() => "answered", (error) => [error.lost, error.message]);""",
        "utf-8",
    )
    script = assets.bundle(assets.script(entry))
    reader.host.replace("site.js", (200, SCRIPT, script))
    reader.open("glossary").evaluate("(spec) => (window.question = { id: 'a', spec, actions: [] })", PUZZLE)
    return reader


def test_after_stop_every_question_is_lost_and_python_can_start_again(asker):
    outcomes = asker.page.evaluate(
        """async () => {
            const early = startPython(["up-and-down"]);
            const asked = [early.started, early.ask(question)].map(outcome);
            early.stop();
            const python = startPython(["up-and-down"]);
            asked.push(await outcome(python.ask(question)), outcome(python.ask(question)));
            await python.started;
            python.stop();
            return Promise.all([...asked, outcome(python.ask(question))]);
        }"""
    )
    lost = [True, "The work has been stopped. Nothing that was saved has changed."]
    assert outcomes == [lost, lost, "answered", lost, lost]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("death", "cause"),
    [
        ("[0] * 2**30", "ran out of memory"),
        ("os.abort()", "has stopped working"),
    ],
    ids=["memory", "fatal"],
)
def test_when_python_dies_every_question_is_lost(asker, death, cause):
    worker = next(asker.host.folder.glob("_live/*/worker.js")).read_bytes()
    dying = worker.replace(
        b"from boardgames.site.workers.tables import receive",
        f"import os; receive = lambda _: ({death})".encode(),
    )
    before = asker.host.tamper
    asker.host.tamper = lambda path: (200, SCRIPT, dying) if path.endswith("worker.js") else before(path)
    outcomes = asker.page.evaluate(
        """async () => {
            const { ask } = startPython(["up-and-down"]);
            const pending = await Promise.all([ask(question), ask(question)].map(outcome));
            return [...pending, await outcome(ask(question))];
        }"""
    )
    assert [(lost, cause in message) for lost, message in outcomes] == [(True, True)] * 3
