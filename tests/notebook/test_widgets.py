import gc
import sys
from dataclasses import replace
from types import SimpleNamespace

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

from boardgames import IllegalMove, button_up, catalogue, notebook, up_and_down
from boardgames.core import BotError, pick
from boardgames.notebook import Chapter, chart, editor, explore, tournament
from boardgames.notebook.bundle import MODE
from boardgames.notebook.sources import MIME, WIDGET_VIEW
from boardgames.notebook.widget import click
from tests.tables import FIXTURES


def puzzle(game=up_and_down, solution="neutralise 1: -3 -2 close"):
    position = "hands: -3 -2 +4 / +1; row: +5 -1; stock: +1"
    return Chapter(game, "neutralise").puzzle("p", position, "neutralise", solution=solution)


def test_a_checked_puzzle_is_handed_over_unsolved():
    assert puzzle().status == "open"


def test_a_frame_tells_the_page_what_a_puzzle_has_cost_so_that_a_second_run_keeps_it():
    first, again = puzzle(), puzzle()
    first.act("hint")
    for action in first.frame["essentials"]:
        again.act(action)
    assert again.table.stars == 2


def test_a_wrong_solution_fails_the_cell():
    with pytest.raises(AssertionError, match="The solution leaves the puzzle failed"):
        puzzle(solution="follow 1")
    with pytest.raises(IllegalMove, match="falls short"):
        puzzle(solution="neutralise 1: -3 close")


def test_a_solution_that_the_coach_refuses_is_a_warning_and_the_puzzle_is_the_coachs():
    def judged(solution):
        return Chapter(button_up, "strategy").puzzle(
            "p", "WR WB", "good-move", solution=solution, hints=["Mine."], lesson="Mine."
        )

    with pytest.warns(UserWarning, match="refuses the solution “2” of button-up-strategy-p, and shows “1”"):
        overruled = judged("2").table
    hinted = overruled.act("hint")
    told = [one.note.text for one in (hinted, hinted.act("hint"), overruled.act("solution"))]
    assert "Lift tower 1." in told[1] and not any("Mine." in text for text in told)
    assert overruled.task.perform("2").verdict.won is False
    assert "Mine." in judged("1").table.act("hint").note.text
    with pytest.raises(IllegalMove, match="no place 3"):
        judged("3")


def test_an_exception_in_the_widgets_callback_fails_the_cell():
    game = catalogue.game("up-and-down")
    with pytest.raises(ZeroDivisionError):
        puzzle(replace(game, board=replace(game.board, click=lambda scene, action: 1 / 0)))


def test_an_exception_in_an_explorers_callback_fails_the_cell(monkeypatch):
    monkeypatch.setenv(MODE, "check")
    with pytest.raises(ZeroDivisionError):
        explore(lambda n: 1 / (3 - n), n=ipywidgets.IntSlider(1, min=1, max=3))


def test_a_tables_traits_link_to_stock_widgets():
    widget, label = puzzle(), ipywidgets.Label()
    ipywidgets.dlink((widget, "status"), (label, "value"))
    widget.act("play neutralise 1: -3 -2 close")
    assert label.value == "solved"


def test_two_thousand_actions_add_no_widgets_and_no_memory():
    widget, counts = puzzle(), []
    for _ in range(2):
        for _ in range(1000):
            click(widget, "card 0")
        gc.collect()
        counts.append((len(_instances), len(gc.get_objects())))
    assert counts[1][0] == counts[0][0]
    assert counts[1][1] - counts[0][1] < 100


def test_an_explorer_exports_a_frame_for_each_setting(monkeypatch):
    monkeypatch.setenv(MODE, "export")
    explorer = explore(lambda n: chart(f"Size {n}"), alt="Axes.", n=ipywidgets.IntSlider(2, min=1, max=3))
    frames = explorer._repr_mimebundle_()[0][MIME]["frames"]
    assert [f"Size {n}" in frame and "var(--bg-ink)" in frame for n, frame in enumerate(frames, 1)] == [
        True
    ] * 3


def test_a_readers_own_bot_plays_at_the_table_and_is_a_picture_online():
    widget = notebook.play(button_up, [lambda view, rng: view.legal_moves()[-1], "person"], seed=1)
    last = widget.table.sitting.match.legal_moves()[-1]
    click(widget, "bot")
    assert widget.table.sitting.turns[0].move == last
    assert widget._repr_mimebundle_()[0][MIME] == {"kind": "still"}


def test_a_saved_record_and_a_puzzle_id_open_in_a_notebook():
    assert notebook.replay(FIXTURES / "record-1-auf-und-ab.txt").table.sitting.turns
    trainer = notebook.train(button_up, level=3).table
    assert notebook.puzzle(trainer.puzzle_id).table.problem == trainer.problem


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_tournament_gives_the_same_result_on_any_number_of_cores(game):
    def first_two(view, rng):
        return pick(view.legal_moves()[:2], rng)

    one, two = (tournament(game, first_two, "random", 24, cores=cores) for cores in (1, 2))
    assert (one, one.rows) == (two, two.rows)
    assert len({row["scores"] for row in one.rows}) > 10


def test_a_bots_fault_comes_back_from_another_core_with_its_position():
    with pytest.raises(BotError, match="ZeroDivisionError") as caught:
        tournament(button_up, lambda view, rng: 1 / 0, "random", 2, cores=2)
    assert isinstance(caught.value.position, button_up.Match)


def test_an_editors_position_is_a_trait_that_can_be_observed():
    widget, seen = editor("auf-und-ab", "hands: 3-7 / 1-2 / 4-5"), []
    widget.observe(lambda change: seen.append(change.new), "position")
    for action in ("put 0-0", "slot hand1", "unseen 1", "empty"):
        click(widget, action)
    known, hidden, lacking = seen
    assert str(known).startswith("hands: 0-0 3-7 / 1-2 / 4-5")
    assert (hidden.hand_sizes, hasattr(hidden, "hands"), lacking) == ((2, 2, 1), False, None)


def test_in_colab_an_output_names_the_manager_that_can_show_it(monkeypatch):
    """Colab shows a third party's widget only with this metadata, which anywidget takes from its module."""
    manager = SimpleNamespace(_installed_url="manager.js")
    colab = SimpleNamespace(enable_custom_widget_manager=lambda: None, _widgets=manager)
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    for widget in (puzzle(), Chapter(up_and_down, "rules-card").rules_card()):
        data, metadata = widget._repr_mimebundle_()
        assert MIME in data
        assert metadata == {WIDGET_VIEW: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
