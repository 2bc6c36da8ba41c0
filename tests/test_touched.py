"""What `make check` runs after an edit."""

import pytest

from tests.touched import BROWSER, ON_THE_PAGE, PROJECT, WORDS, touched_by


@pytest.mark.parametrize(
    ("path", "some"),
    [
        ("book/button-up/sow.ipynb", {"book/button-up/sow.ipynb", "tests/book", WORDS}),
        (
            "boardgames/button_up/rules/round.py",
            {"tests/button_up", "tests/book", "book/button-up/sow.ipynb"},
        ),
        ("boardgames/table/train/daily.py", {"tests/table/train", "boardgames/table/train/daily.py"}),
        ("boardgames/table/web/storage.js", {"tests/browser/test_keeping.py"}),
        ("boardgames/button_up/board/style.css", {"tests/browser/test_screens_button_up.py"}),
    ],
)
def test_an_edit_touches_its_own_tests_and_no_other_games(path, some):
    assert some <= set(touched := touched_by(path))
    assert [test for test in touched if "auf" in test] == []


def test_every_script_and_style_has_a_test_in_the_browser_and_no_such_test_has_gone():
    paths = [path for kind in ("js", "css", "html") for path in PROJECT.glob(f"boardgames/**/*.{kind}")]
    picked = [
        touched_by(path.relative_to(PROJECT).as_posix()) for path in paths if path.parent.name != "built"
    ]
    assert all(picked)
    assert {BROWSER + test for test in ON_THE_PAGE.values() if "\\" not in test} <= {one for [one] in picked}
