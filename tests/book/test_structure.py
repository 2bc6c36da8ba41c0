import json
import re

import pytest
import yaml

from boardgames import catalogue
from boardgames.notebook.sources import MIME, is_check, notebooks
from boardgames.table.storage.ladder import LEVELS, RUNGS_PER_LEVEL
from tests.tables import BOOK, FIXTURES, NOTEBOOKS, specs

OTHER_PAGES = {"index", "final-test", "strategy", "rules-card", "play", "train", "referee"}
OTHER_PAGES |= {"analyse", "puzzles", "teach", "our-rules", "quick-check"}
CHAPTERS = [(game, rule) for game in catalogue.GAME_IDS for rule in catalogue.game(game).rules]
CONTENTS = yaml.safe_load((BOOK / "_toc.yml").read_bytes())
LISTED = [CONTENTS["root"], *(page["file"] for part in CONTENTS["parts"] for page in part["chapters"])]


def cells(page):
    return json.loads((BOOK / f"{page}.ipynb").read_bytes())["cells"]


def test_the_contents_list_every_notebook():
    assert set(NOTEBOOKS) <= set(LISTED)


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_each_rule_has_a_chapter_and_each_chapter_a_rule(game):
    rules = [rule.id for rule in catalogue.game(game).rules]
    assert {path.stem for path in notebooks(BOOK / game)} == {*rules, *OTHER_PAGES}
    listed = [page.removeprefix(f"{game}/") for page in LISTED if page.startswith(f"{game}/")]
    assert [page for page in listed if page not in OTHER_PAGES] == rules


@pytest.mark.parametrize(("game", "rule"), CHAPTERS, ids=lambda value: getattr(value, "id", value))
def test_a_chapter_has_its_rule_a_demo_a_try_three_puzzles_and_an_experiment(game, rule):
    page = f"{game}/{rule.id}"
    assert cells(page)[0]["source"][0].strip() == f"# {rule.title}"
    assert [box["rule"] for box in specs(page, "rule")] == [rule.id]
    assert all(specs(page, kind) for kind in ("demo", "sandbox", "explorer"))
    assert len(specs(page, "puzzle")) >= 3


def test_the_chapters_have_at_least_110_puzzles():
    assert sum(len(specs(f"{game}/{rule.id}", "puzzle")) for game, rule in CHAPTERS) >= 110


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_final_test_mixes_the_rules_and_sends_each_failure_to_a_chapter(game):
    rules = [puzzle["rule"] for puzzle in specs(f"{game}/final-test", "puzzle")]
    assert len({catalogue.game(game).rule(rule) for rule in rules}) >= 5


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_notebook_is_saved_clean_with_its_solutions_folded_away(page):
    assert not re.search(r"widget-(view|state)|model_id| at 0x", (BOOK / f"{page}.ipynb").read_text("utf-8"))
    for cell in cells(page):
        for bundle in (output["data"] for output in cell.get("outputs", ()) if "data" in output):
            assert set(bundle) <= {"text/plain", "text/markdown", "image/svg+xml", MIME}
            if bundle.get(MIME, {}).get("kind") == "puzzle":
                assert cell["metadata"]["jupyter"]["source_hidden"]
                assert "remove-input" in cell["metadata"]["tags"]


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_notebook_reads_well_in_jupyter_before_it_is_run(page):
    prose = {cell["id"]: "".join(cell["source"]) for cell in cells(page) if cell["cell_type"] == "markdown"}
    assert not re.search(r"^(```|:::)\{|\{\w+\}`|^\(.*\)=$|^: |^% ", "\n".join(prose.values()), re.M)
    saved = (BOOK / f"{page}.ipynb").read_text("utf-8")
    assert ("Run All" in prose.get("run-all", "")) == (MIME in saved)
    assert len(saved) < 100_000

    order = [name for name in LISTED if name in NOTEBOOKS]
    around = [order[at] for at in (order.index(page) - 1, order.index(page) + 1) if 0 <= at < len(order)]
    linked = [((BOOK / page).parent / to).resolve() for to in re.findall(r"\]\((.*?)\)", prose["onward"])]
    assert linked == [(BOOK / f"{name}.ipynb").resolve() for name in around]

    for cell in (cell for cell in cells(page) if cell["cell_type"] == "code"):
        if re.search(r"^(for .*\n(    .*\n)*?    )?assert ", "".join(cell["source"]), re.M):
            assert is_check(cell)
            assert cell["metadata"]["jupyter"]["source_hidden"]
            assert cell["source"][0].startswith("# ")  # A folded cell shows its first line.
        for bundle in (output["data"] for output in cell["outputs"] if "data" in output):
            if bundle.get(MIME, {}).get("kind") in ("demo", "lesson", "sandbox", "puzzle"):
                assert "image/svg+xml" in bundle


def test_the_fourth_game_takes_under_100_lines_of_the_public_interface():
    sources = [
        "".join(cell["source"]) for cell in cells("laboratory/add-a-game") if cell["cell_type"] == "code"
    ]
    code = "\n".join(sources[: 1 + max(at for at, source in enumerate(sources) if "chapter." in source)])
    assert len([line for line in code.splitlines() if line.strip()]) < 100
    assert not re.search(r"from boardgames\.\w+\.", code)


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_notebook_is_saved_without_execution_counts(page):
    assert not re.search(r'"execution_count": \d', (BOOK / f"{page}.ipynb").read_text("utf-8"))


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_numbers_on_a_trainers_page_are_the_engines(game):
    told = "".join(line for cell in cells(f"{game}/train") for line in cell["source"])
    words = ["no", "one", "two", "three", "four", "five", "six", "seven"]
    assert f"There are {words[len(LEVELS)]} levels" in told
    assert f"{words[RUNGS_PER_LEVEL]} steps make a level" in told


def test_every_released_page_is_still_in_the_contents():
    released = json.loads((FIXTURES / "addresses-1.json").read_bytes())
    assert {page.removesuffix(".html") for page in released if page.endswith(".html")} <= {*LISTED, "search"}
