import pytest

from boardgames import catalogue
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage.keys import PROGRESS
from tests.hosts import Browser
from tests.tables import after, effects, form, specs, table, wake


def trainer(stored=()):
    return after(table("trainer", "button-up", theme="", level=0, seed=1), wake(stored))


def won(training):
    return after(training, *winning_actions(training.puzzle.task))


def lost(training):
    return after(training, *losing_actions(training.puzzle.task))


def tries(training):
    return training.ladder.tried, training.ladder.won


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
    assert won(after(trainer(), "hint")).ladder.tried == 0
    assert tries(after(trainer(), "solution")) == (1, 0)
    assert tries(won(after(lost(trainer()), "reset"))) == (1, 0)


def test_a_mistake_counts_even_if_it_is_undone_before_it_is_played_out():
    training = trainer()
    for action in losing_actions(training.puzzle.task):
        training = training.act(action)
    assert training.status == "open"
    assert tries(training.act("undo")) == (1, 0)


def test_stored_results_set_the_level():
    stored = {f"{PROGRESS}result/button-up/{at}-a": f"win {1 + at // 2} won" for at in range(4)}
    assert trainer(stored).order.level == 3


@pytest.mark.parametrize(
    ("results", "level"),
    [
        (["1 won"] * 20, 2),
        (["1 won", "1 won", "2 won", "2 won", *["5 lost"] * 9], 3),
        (["1 won", "1 won", "2 won", "2 won", *["1 lost"] * 9], 1),
        (["5 won"] * 4, 3),
    ],
)
def test_the_level_follows_the_evidence_when_levels_are_chosen_by_hand(results, level):
    stored = {f"{PROGRESS}result/button-up/{at}-a": f"win {result}" for at, result in enumerate(results)}
    assert trainer(stored).order.level == level


TRAINER, DAILY = specs("button-up/train", "trainer")[0], specs("index", "daily")[0]


def test_a_reload_keeps_the_puzzle_and_the_wish_and_does_not_undo_a_hint():
    browser = Browser()
    page = browser.open(TRAINER).act(form("choose", theme="last-move", level="2")).settle().act("hint")
    again = browser.open(TRAINER).settle().table
    assert (again.problem, again.wish, again.counts) == (page.table.problem, page.table.wish, False)


def test_a_solved_puzzle_stays_for_as_long_as_its_journal_and_then_the_next_is_dealt():
    browser = Browser()
    page = browser.open(TRAINER).act("solution")
    assert browser.open(TRAINER).settle().table.problem == page.table.problem
    browser.journals.clear()
    assert browser.open(TRAINER).settle().table.problem != page.table.problem


def test_two_tabs_show_one_puzzle_and_count_it_once():
    browser = Browser()
    one, other = browser.open(TRAINER), browser.open(TRAINER)
    one.act("another").settle().act("solution")
    other.refresh()
    assert other.table.problem == one.table.problem
    assert other.act("solution").table.ladder.tried == 1


def test_a_shared_puzzle_survives_a_reload_until_the_reader_goes_on():
    browser, friend = Browser(), table("trainer", "button-up", theme="", level=2, seed=5)
    opened = browser.open(TRAINER, f"puzzle={friend.puzzle_id}")
    assert "forget-link" in [effect.do for effect in opened.table.effects]
    again = browser.open(TRAINER).settle()
    assert (again.table.problem, again.table.counts) == (friend.problem, False)
    onward = again.act("another").settle().table.problem
    assert browser.open(TRAINER).settle().table.problem == onward != friend.problem


def test_while_a_puzzle_is_looked_for_no_other_is_shown_and_the_search_can_be_stopped():
    stored = {f"{PROGRESS}result/button-up/{at}-a": "win 1 won" for at in range(2)}
    page = Browser(stored).open(TRAINER)
    assert page.offered() == ["stop"]
    assert "Level 1" not in page.table.html()
    assert "another" in page.act("stop").offered()


@pytest.mark.parametrize("damaged", ["", "[]", '{"order": 1}', '{"order": ["x", 9], "wish": ["", 0]}'])
def test_a_damaged_place_is_passed_over(damaged):
    assert trainer({"boardgames/place/1/trainer/button-up": damaged}).status == "open"


def test_the_puzzle_of_the_day_stays_solved_until_the_next_day():
    browser = Browser()
    assert browser.open(DAILY).settle().act("solution").table.status == "solved"
    page = browser.open(DAILY).settle()
    for action in winning_actions(page.table.puzzle.task):
        page.act(action).settle()
    again = browser.open(DAILY).settle()
    assert again.table.status == "solved"
    browser.today = "2026-01-02"
    again.refresh()
    assert (again.settle().table.status, again.table.title[:10]) == ("open", "2026-01-02")


def test_a_link_opens_its_puzzle_and_does_not_count():
    shared = after(trainer(), form("choose", theme="last-move", level="3"))
    [fragment] = effects(shared.act("share"), "share").values()
    opened = after(trainer(), wake(fragment=fragment))
    assert opened.problem == shared.problem
    assert won(opened).ladder.tried == 0


def test_the_puzzle_of_the_day_depends_on_the_date_alone():
    days = [("2026-03-01", 1), ("2026-03-01", 2), ("2026-03-02", 1)]
    first, same, other = (
        after(table("daily"), wake(today=day, chance=chance)).puzzle_id for day, chance in days
    )
    assert first == same != other


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_no_action_of_a_board_is_mistaken_for_one_of_the_trainers(game):
    for theme in catalogue.game(game).themes:
        assert won(table("trainer", game, theme=theme.id, level=2, seed=1)).status == "solved"


def test_a_typed_id_opens_its_puzzle():
    other = table("trainer", "button-up", theme="", level=2, seed=5)
    assert trainer().act(form("recall", text=other.puzzle_id)).problem == other.problem
