"""Run the tests and notebooks that the changes since a commit touch: `python -m tests.touched [COMMIT]`.

It goes by paths, and picks what is likeliest to fail. `make test` is what shows that nothing else does.
"""

import re
import subprocess
import sys
from pathlib import Path

from boardgames import catalogue
from boardgames.site import launcher

PROJECT = Path(__file__).parents[1]
GAMES = "|".join(game.replace("-", "_") for game in catalogue.BUILT_IN)
WORDS = "tests/test_translations.py::test_every_message_is_translated_with_its_holes_and_numbers"
BROWSER = "tests/browser/"
# For a script, a stylesheet or a template, the browser's tests that are about it. The first match counts.
ON_THE_PAGE = {
    r"/(home-screen|share)\.js$": "test_ios.py",
    r"/scripts/offline/": "test_offline.py",
    r"/scripts/loading/|/paths\.js$": "test_hosts.py",
    r"/search[/.]": "test_search.py",
    r"/cells[/.]": "test_cells.py",
    r"/scripts/python/|/(fetching|explain)\.js$": "test_python.py",
    r"/(visit|page-swap|back-and-forward)\.\w+$": "test_turning.py",
    r"/scripts/progress/|/(header|map|front|contents)\.\w+$": "test_finding_the_way.py",
    r"/(storage|keys|export|surroundings)\.js$": "test_keeping.py",
    r"/explorer[\w-]*\.js$": "test_explorers.py",
    r"/language\.js$": "test_german.py",
    r"/notebook/widget\.js$": "test_jupyterlab.py",
    rf"^boardgames/({GAMES})/": r"test_screens_\1.py",
    r"/((first-)?screens?\.\w+|double-tap\.js)$": "test_screens.py",
    r"\.(css|html)$": "test_settings.py",
    r"": "test_hosting.py",
}
# Every match counts. A path that is not there is passed over.
ELSEWHERE = {
    r"^boardgames/table/storage/": ["tests/table/train/test_progress_page.py"],
    r"^book/.*\.ipynb$": [r"\g<0>", "tests/book", "tests/test_imports.py", WORDS],
    r"^book/[^/]*\.(yml|md|toml)$": [
        "tests/book/test_structure.py",
        "tests/site/test_search.py",
        "tests/test_api_page.py",
    ],
    r"^boardgames/(?!cli/new/template/).*\.py$": [
        r"\g<0>",
        "tests/test_messages.py",
        "tests/test_released.py",
        WORDS,
    ],
    rf"^boardgames/({GAMES})/.*\.py$": [r"tests/\1", "tests/test_refusals.py", "tests/book"],
    r"^boardgames/(table/\w+|advice|core|notebook|cli|site)/.*\.py$": [r"tests/\1"],
    r"^boardgames/table/\w+\.py$": ["tests/table"],
    r"^boardgames/(\w+)\.py$": [r"tests/test_\1.py", "tests/cli"],
    r"^boardgames/(locales|cli/translations)/": ["tests/test_translations.py", "tests/test_po_files.py"],
    r"^examples/|^docs/own-book\.md$": ["tests/test_examples.py"],
    r"^boardgames/cli/new/": ["tests/cli/test_new.py"],
    r"^tests/(?!release/)(.*/)?test_\w+\.py$": [r"\g<0>"],
    r"^tests/(book/numbers)/": [r"tests/\1"],
    r"^(README\.md)$": [r"\1"],
    r"^\.(github|ci)/|^package": ["tests/test_repository.py"],
}


def touched_by(path):
    found = [
        match.expand(test)
        for pattern, tests in ELSEWHERE.items()
        if (match := re.search(pattern, path))
        for test in tests
    ]
    if game := re.match(rf"boardgames/({GAMES})/.*\.py$", path):
        notebooks = sorted(PROJECT.glob(f"book/{game[1].replace('_', '-')}/*.ipynb"))
        # A strategy chapter's trials take as long as all the others.
        found += [
            one.relative_to(PROJECT).as_posix()
            for one in notebooks
            if one.stem != "strategy" or "/bots/" in path
        ]
    if re.match(r"boardgames/(?!notebook/built/).*\.(m?js|css|html)$", path):
        matches = ((re.search(pattern, path), test) for pattern, test in ON_THE_PAGE.items())
        found.append(next(BROWSER + match.expand(test) for match, test in matches if match))
    return [test for test in found if (PROJECT / test.partition("::")[0]).exists()]


def changed(since):
    asked = (["diff", "--name-only", "-z", since], ["ls-files", "--others", "--exclude-standard", "-z"])
    listed = (subprocess.check_output(["git", *words], cwd=PROJECT, encoding="utf-8") for words in asked)
    return list(filter(None, "".join(listed).split("\0")))


def main(since="HEAD"):
    tests = sorted({test for path in changed(since) for test in touched_by(path)})
    print("Touched:", *tests or ["nothing. To look further back: make check SINCE=main"], flush=True)
    if any(test.startswith(BROWSER) for test in tests):
        subprocess.run(["make", "book"], cwd=PROJECT, check=True)
    notebooks = [test for test in tests if test.endswith(".ipynb")]
    others = [test for test in tests if test not in notebooks]
    pytest = [*launcher.command("pytest"), "-q", "-n", "auto", "-p", "no:nbval", "-m", "not thorough"]
    runs = (
        ([sys.executable, "-m", "boardgames", "check"], notebooks),
        ([*pytest, "--doctest-modules", "--doctest-glob", "README.md"], others),
    )
    sys.exit(max(subprocess.call([*command, *some], cwd=PROJECT) if some else 0 for command, some in runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
