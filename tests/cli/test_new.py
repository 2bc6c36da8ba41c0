"""`boardgames new` writes a book that works as it is, and overwrites nothing."""

import os
import subprocess
import sys

import pytest
import yaml

from boardgames.__main__ import main
from boardgames.cli.new import TEMPLATE
from tests.test_repository import WORKFLOW

JOB = yaml.safe_load((TEMPLATE / ".github/workflows/pages.yml").read_bytes())["jobs"]["publish"]

UMLAUT = os.fsdecode("Mühle".encode())  # As a command line gives it, in any locale.


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", ["high-card", "High Card", "high_card"])
def test_all_is_named_after_the_folder(name, tmp_path, monkeypatch, capsys):
    (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / name)
    main(["new", "."])
    written = files(tmp_path / name)
    assert {"high-card/test_high_card.py", ".github/workflows/pages.yml", ".gitignore"} < written.keys()
    assert b'"high-card", "High Card"' in written["high-card/high_card.py"]
    assert [path for path, content in written.items() if b"my-game" in content or b"My Game" in content] == []
    assert "high_card.py" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "told"),
    [
        *((name, "Start with a letter") for name in ("9 men", UMLAUT, "a.b", "go-")),
        *((name, "boardgames uses that name") for name in ("Button Up", "engine", "play", "test-match")),
        *((name, "Python already has") for name in ("random", "pass", "yaml", "boardgames")),
    ],
)
def test_a_name_that_cannot_be_an_id_is_refused_with_the_cause(name, told, tmp_path):
    with pytest.raises(SystemExit, match=told):
        main(["new", str(tmp_path / name)])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("mine", "told"), [("nim/index.md", "is not empty"), ("nim", "could not be written")]
)
def test_what_is_there_is_left_as_it_is(mine, told, tmp_path):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_bytes(b"mine")
    with pytest.raises(SystemExit, match=told):
        main(["new", str(tmp_path / "nim")])
    assert files(tmp_path) == {mine: b"mine"}


def test_the_workflow_has_the_runner_and_the_actions_of_this_projects():
    def actions(*jobs):
        return {step["uses"] for job in jobs for step in job["steps"] if "uses" in step}

    assert actions(JOB) == actions(*WORKFLOW["jobs"].values())
    assert JOB["runs-on"] == WORKFLOW["jobs"]["test"]["runs-on"]


@pytest.mark.parametrize("wheels", [0, 1, 2])
def test_the_workflow_installs_the_one_committed_wheel_or_says_that_it_needs_one(wheels, tmp_path):
    (tmp_path / "wheels").mkdir()
    for version in range(wheels):
        (tmp_path / f"wheels/boardgames_book-{version}.whl").touch()
    script = 'pip() { echo "$@"; }\n' + next(step["run"] for step in JOB["steps"] if "run" in step)
    run = subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    told = "install wheels/boardgames_book-0.whl[check]" if wheels == 1 else "::error::Commit exactly one"
    assert (run.returncode, run.stdout[: len(told)]) == (wheels != 1, told)


@pytest.mark.thorough
def test_a_new_book_passes_its_check_with_no_edit(tmp_path):
    main(["new", str(tmp_path / "Two Heaps")])
    command = [sys.executable, "-m", "boardgames", "check", tmp_path / "Two Heaps"]
    run = subprocess.run(command, env=os.environ | {"PYTHONUTF8": "1"}, capture_output=True, encoding="utf-8")
    assert (run.returncode, "skipped" in run.stdout) == (0, False), run.stdout
