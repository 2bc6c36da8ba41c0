import pytest

from boardgames import catalogue
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.web.storage import PROGRESS
from tests.tables import FIXTURES, after, effects, form, table, upload, wake

EXPORTED = (FIXTURES / "progress-1.json").read_text("utf-8")
PAGES = [["button-up", "height", ["a", "b"]], ["button-up", "white", ["c"]], ["button-up", "sow", ["d"]]]


def trainer(stored=()):
    return after(table("trainer", "button-up", theme="", level=0, seed=1), wake(stored))


def won(training):
    return after(training, *winning_actions(training.inner.task))


def lost(training):
    return after(training, *losing_actions(training.inner.task))


def test_two_wins_go_up_a_level_and_a_loss_comes_down_again():
    climbed = after(won(after(won(trainer()), "another")), "another")
    assert climbed.order.level == 2
    assert after(lost(climbed), "another").order.level == 1


@pytest.mark.parametrize("attempt", [won, lost])
def test_the_next_puzzle_is_ready_whatever_the_result(attempt):
    ready = trainer()
    done = attempt(ready)
    assert done.act("another").problem in dict(ready.ready).values()


def test_a_missed_theme_comes_back_after_one_other():
    first = trainer()
    second = after(lost(first), "another")
    assert second.order.theme != first.order.theme == after(won(second), "another").order.theme


def test_only_a_first_try_without_help_is_a_win():
    assert won(after(trainer(), "hint")).results == ()
    assert [result.won for result in after(trainer(), "solution").results] == [False]
    assert [result.won for result in won(after(lost(trainer()), "reset")).results] == [False]


def test_a_mistake_counts_even_if_it_is_undone_before_it_is_played_out():
    training = trainer()
    for action in losing_actions(training.inner.task):
        training = training.act(action)
    assert training.status == "open"
    assert [result.won for result in training.act("undo").results] == [False]


def test_stored_results_set_the_level():
    stored = {f"{PROGRESS}result/button-up/{at}-a": "win 1 won" for at in range(4)}
    assert trainer(stored).order.level == 3


def test_a_link_opens_its_puzzle_and_does_not_count():
    shared = after(trainer(), form("choose", theme="last-move", level="3"))
    [fragment] = effects(shared.act("share"), "share").values()
    opened = after(trainer(), wake(fragment=fragment))
    assert opened.problem == shared.problem
    assert won(opened).results == ()


def test_the_puzzle_of_the_day_depends_on_the_date_alone():
    days = [("2026-03-01", 1), ("2026-03-01", 2), ("2026-03-02", 1)]
    first, same, other = (
        after(table("daily"), wake(today=day, chance=chance)).puzzle_id for day, chance in days
    )
    assert first == same != other


def report(stored=()):
    return table("progress", pages=PAGES).act(
        wake({PROGRESS + key: value for key, value in dict(stored).items()})
    )


def standings(report):
    return [report.standing(page) for page in report.pages]


def test_a_rule_is_not_started_begun_or_mastered_and_continue_goes_to_the_next_puzzle():
    shown = report({"solved/a": "yes", "solved/c": "yes", "latest": "a"})
    assert standings(shown) == ["begun", "mastered", "not started"]
    assert 'href="../button-up/height.html#b"' in shown.html()


def test_a_refused_move_unmasters_its_rule_and_suggests_its_chapter():
    shown = report({"solved/c": "yes", "refused/button-up/white/1-a": "yes"})
    assert standings(shown)[1] == "begun"
    assert f"Read again: {catalogue.game('button-up').rule('white').title}" in shown.html()


@pytest.mark.parametrize(
    "content",
    [EXPORTED.encode(), EXPORTED.encode("utf-16"), EXPORTED.replace("\n", "\r\n").encode("utf-8-sig")],
    ids=range(3),
)
def test_a_released_export_merges_with_what_is_there(content):
    merged = report({"solved/b": "yes"}).act(upload("import", content))
    assert standings(merged) == ["mastered", "begun", "not started"]
    assert "level 2, after 2 puzzles" in merged.html()


def test_an_export_gives_back_what_was_imported():
    exported = report().act(upload("import", EXPORTED.encode())).act("export")
    assert list(effects(exported, "download").values()) == [EXPORTED]


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (upload("import", EXPORTED[:-30].encode()), "cut off"),
        (upload("import", EXPORTED.replace('"version": 1', '"version": 2').encode()), "newer version"),
        (upload("import", EXPORTED.replace("solved/a", "../theme").encode()), "damaged at “../theme”"),
        (upload("import", b"{}"), "not a progress file"),
        (form("import", size=1_000_001, file=""), "1 MB"),
    ],
    ids=range(5),
)
def test_a_bad_import_is_explained_and_stores_nothing(action, told):
    refused = report().act(action)
    assert told in refused.note.text
    assert refused.effects == ()


def test_damaged_progress_is_set_aside_and_the_rest_is_read():
    shown = report({"solved/c": "yes", "result/button-up/1-a": "???"})
    assert list(effects(shown, "move")) == [f"{PROGRESS}result/button-up/1-a"]
    assert standings(shown)[1] == "mastered"


def test_erasing_asks_first():
    assert report().act("erase-now").effects == report().act("erase").effects == ()
    assert list(effects(after(report(), "erase", "erase-now"), "clear")) == [PROGRESS]


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_no_action_of_a_board_is_mistaken_for_one_of_the_trainers(game):
    for theme in catalogue.game(game).themes:
        assert won(table("trainer", game, theme=theme.id, level=2, seed=1)).status == "solved"


def test_a_typed_id_opens_its_puzzle():
    other = table("trainer", "button-up", theme="", level=2, seed=5)
    assert trainer().act(form("recall", text=other.puzzle_id)).problem == other.problem
