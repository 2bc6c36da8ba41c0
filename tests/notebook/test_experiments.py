"""The calls with which a reader experiments."""

import pytest
from ipywidgets import IntSlider
from ipywidgets.widgets.widget import _instances

from boardgames import NotationError, auf_und_ab, button_up, catalogue, notebook
from boardgames.notebook import Exercise, explore, play, play_match, replay, simulate, tournament
from boardgames.notebook.widget import click

GAMES = pytest.mark.parametrize("game", [*map(catalogue.game, catalogue.GAME_IDS)], ids=repr)


@GAMES
def test_play_starts_at_a_round_a_match_or_their_text_and_the_site_can_rebuild_it(game):
    match = game.match.start(players=game.players[-1], seed=4)
    match = match.play(match.legal_moves()[0])
    for position in (match, str(match), match.round, str(match.round)):
        widget = play(game, position=position)
        assert widget.table.sitting.match.round == match.round
        assert widget.table.sitting.person_to_move
        assert catalogue.table(widget.spec).sitting.match == widget.table.sitting.match
        click(widget, f"play {match.legal_moves()[0]}")
        assert replay(str(widget.table.sitting.record())).table.sitting.match == widget.table.sitting.match


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"position": auf_und_ab.Round.deal().view(0)}, "`sample` makes one from a view"),
        ({"position": button_up.Battle.deal()}, "not a whole position of Auf & Ab"),
        ({"position": auf_und_ab.Round.deal(), "options": auf_und_ab.Options()}, "has its own options"),
        ({"position": auf_und_ab.Round.deal(), "seats": ["person"] * 4}, "has 3 players"),
        ({"position": "hands: / 1-2 / 4-5"}, "is over"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_with_its_cause(given, told):
    with pytest.raises(NotationError, match=told):
        play(auf_und_ab, **given)


@GAMES
def test_a_tournaments_rows_add_up_to_it_and_each_has_its_record(game):
    standing = tournament(game, lambda view, rng: view.legal_moves()[-1], "random", 3)
    assert sum(row["share"] for row in standing.rows) / 3 == standing.value
    for row in standing.rows:
        end = replay(row["record"]).table.sitting.match
        assert (end.totals, end.winners, end.totals[row["seat"]]) == (
            row["scores"],
            row["winners"],
            row["score"],
        )


def test_rows_make_a_data_frame():
    pandas = pytest.importorskip("pandas", reason="`make test-release` installs pandas.")
    frame = pandas.DataFrame((standing := tournament(button_up, "steady", "random", 6)).rows)
    assert frame["share"].mean() == standing.value
    rows = simulate(lambda seed: play_match(button_up, ["random"] * 2, seed), 4)
    assert list(pandas.DataFrame(rows)["seed"]) == [0, 1, 2, 3]


def test_an_exercise_tells_of_an_illegal_move_and_lets_the_readers_own_error_through(capsys):
    exercise = Exercise([button_up.Battle("WR B")], lambda bot, battle: battle.play(bot(battle)) and None)
    exercise.check(lambda battle: 2)
    assert "The engine refused that. Tower 2 is black" in capsys.readouterr().out
    assert exercise.faults(lambda battle: 1) == []
    with pytest.raises(AttributeError):
        exercise.check(lambda battle: battle.towerz)


def test_what_is_closed_or_has_ended_leaves_no_widget_behind():
    slider, calls = IntSlider(1), []
    before = set(_instances)
    for widget in (play(button_up), notebook.editor(button_up), explore(lambda n: calls.append(n), n=slider)):
        widget.close()
    simulate(str, 3)
    with pytest.raises(ZeroDivisionError):
        simulate(lambda seed: 1 / seed, 3)
    slider.value = 2
    assert (set(_instances), calls) == (before, [1])


def test_a_table_takes_the_keywords_of_any_widget():
    table = play(button_up).table
    assert notebook.TableWidget(table, layout={"width": "300px"}).layout.width == "300px"


@pytest.mark.parametrize(
    "judge",
    [
        lambda bot, battle: battle.play(bot(battle)) and None,
        lambda bot, battle: bot(battle).cards,
        lambda bot, battle: None if bot(battle) == 1 else "Lift tower 1.",
    ],
)
def test_an_answer_that_lacks_its_return_is_told_so(judge):
    [(_case, fault)] = Exercise([button_up.Battle("WR B")], judge).faults(lambda battle: None)
    assert fault.startswith("Your function returned nothing.")


def test_nothing_can_be_the_right_answer():
    assert Exercise([1], lambda find, n: "No." if find(n) else None).faults(lambda n: None) == []
