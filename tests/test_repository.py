"""The project on an author's machine, and on its way to GitHub Pages."""

import json
import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml

PROJECT = Path(__file__).parents[1]
WORKFLOW = yaml.safe_load((PROJECT / ".github/workflows/pages.yml").read_bytes())
STEPS = WORKFLOW["jobs"]["test"]["steps"]
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/setup-node": 5,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}
ONE_OF_EACH_KIND = (
    ".ci/run",
    "Makefile",
    "boardgames/__main__.py",
    "book/index.ipynb",
    "docs/images/screenshot.png",
)


def git(*arguments, cwd):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    alone = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    alone |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(command, cwd=cwd, env=alone, check=True, capture_output=True, text=True).stdout


def commit(folder):
    git("init", cwd=folder)
    git("add", "--all", cwd=folder)
    git("commit", "--allow-empty", "--message", "One more", cwd=folder)
    return git("rev-parse", "HEAD", cwd=folder).strip()


def test_a_clone_that_converts_line_ends_gets_every_file_as_it_is(tmp_path):
    for path in (*PROJECT.glob(".gitattributes"), *(PROJECT / name for name in ONE_OF_EACH_KIND)):
        copy = tmp_path / "origin" / path.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    commit(tmp_path / "origin")
    git("clone", "--config", "core.autocrlf=true", "origin", "clone", cwd=tmp_path)
    for name in ONE_OF_EACH_KIND:
        assert (tmp_path / "clone" / name).read_bytes() == (PROJECT / name).read_bytes(), name


def test_the_npm_lock_names_no_registry():
    packages = json.loads((PROJECT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


@pytest.mark.parametrize("job", WORKFLOW["jobs"].values(), ids=WORKFLOW["jobs"])
def test_a_job_has_a_pinned_runner_and_no_action_on_a_retired_node(job):
    assert re.fullmatch(r"ubuntu-\d\d\.04", job["runs-on"])
    for action, version in (step["uses"].split("@v") for step in job["steps"] if "uses" in step):
        assert int(version) >= FIRST_ON_NODE_24[action], action


def test_every_check_runs_once_and_only_the_published_build_is_told_the_address():
    *_, tests, build, upload = STEPS
    assert [step for step in STEPS if re.search(r"\.ci/run|make", step.get("run", ""))] == [tests, build]
    assert (tests["run"], build["run"]) == ("bash .ci/run test-all", "make book")
    assert "base_url" in build["env"]["BOOK_URL"]
    assert json.dumps(list(WORKFLOW.values())).count("BOOK_URL") == 1
    assert upload["with"] == {"path": "book/_build/html", "include-hidden-files": True}


def test_the_workflow_has_the_python_of_the_site_and_by_default_the_oldest():
    [setup] = (step for step in STEPS if step.get("uses", "").startswith("actions/setup-python"))
    site, default = setup["with"]["python-version"].split()
    pyodide = json.loads((PROJECT / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert site.replace(".", "") == pyodide.partition(".")[0]  # Pyodide 314 is Python 3.14.
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f">={default}" in project["requires-python"]


def test_the_runs_of_one_branch_wait_for_each_other_from_their_first_job():
    assert "github.ref" in WORKFLOW["concurrency"]["group"]
    assert WORKFLOW["concurrency"]["cancel-in-progress"] == "${{ github.event_name == 'pull_request' }}"


@pytest.mark.parametrize(("push", "output"), [(0, ""), (1, "publish=yes\n")], ids=["older", "newer"])
def test_of_two_pushes_only_the_newer_is_published_whichever_finishes_last(push, output, tmp_path):
    checkout, guard, deploy = WORKFLOW["jobs"]["deploy"]["steps"]
    assert checkout["with"]["ref"] == "main"
    assert deploy["if"] == f"steps.{guard['id']}.outputs.publish == 'yes'"
    pushes, outputs = [commit(tmp_path), commit(tmp_path)], tmp_path / "outputs"
    outputs.touch()
    run = {"PATH": os.environ["PATH"], "GITHUB_SHA": pushes[push], "GITHUB_OUTPUT": str(outputs)}
    subprocess.run(["bash", "-e", "-c", guard["run"]], cwd=tmp_path, env=run, check=True)
    assert outputs.read_text("utf-8") == output
