import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.auf_und_ab import Options, Round
from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.game import GAME
from boardgames.core import pick
from boardgames.core.turns import take_turn
from boardgames.table import Scene
from boardgames.table.drawing import scenes
from boardgames.table.drawing.rule_box import rules_card
from boardgames.table.specs import VERSION, build
from tests.tables import settle


def sandbox(position, taught="", goal="free"):
    spec = {"version": VERSION, "kind": "sandbox", "id": "try", "title": "Try"}
    return build(GAME, spec | {"position": position, "goal": goal, "taught": taught})


def after(table, *actions):
    for action in actions:
        table = table.act(action)
    return table


def actions(table):
    return re.findall(r'data-action="([^"]*)"', table.html())


def hand(table):
    return [action.removeprefix("card ") for action in actions(table) if action.startswith("card ")]


def dealt_scenes(players, seed, **details):
    round, rng, last = Round.deal(players, seed, Options(double_opens=seed % 2 == 1)), Random(seed), None
    while not round.is_over:
        yield Scene(round, round.to_move, GAME.names(players, round.to_move), True, last=last, **details)
        last = take_turn(round, pick(round.legal_moves(), rng))
        round = last.after


deals = given(st.sampled_from([3, 4]), st.integers(0, 10**6))


@settings(max_examples=4)
@deals
def test_clicks_make_every_legal_move(players, seed):
    for start in dealt_scenes(players, seed):
        for move in start.state.legal_moves():
            scene, (*taps, last) = start, scenes.clicks(GAME, start, move)
            for tap in taps:
                scene = Scene(**vars(scene) | {"picks": scenes.click(GAME, scene, tap)})
            assert scenes.click(GAME, scene, last) == str(move)
        assert f'data-action="{last}"' in scenes.controls(GAME, scene)


@settings(max_examples=4)
@deals
def test_a_hidden_hand_is_not_in_the_markup(players, seed):
    for scene in dealt_scenes(players, seed, open_hands=False):
        # The outline of the direction sign has numbers that look like cards.
        markup = re.sub("<svg.*?</svg>", "", scenes.draw(GAME, scene))
        for seat, cards in enumerate(scene.state.hands):
            for card in cards:
                assert (str(card) in markup) == (seat == scene.seat)
                assert (f'aria-label="{card.red} {card.blue},' in markup) == (seat == scene.seat)


def test_a_hand_turns_and_sorts_itself_when_the_direction_changes():
    table = sandbox("hands: 0-2 1-9 4-5 5-7 / 0-7 1-3 / 0-5 1-6")
    assert hand(table) == ["0-2", "1-9", "4-5", "5-7"]
    played = after(table, "card 4-5", "lay")
    assert "is-down" not in played.html()
    turned = settle(played)
    assert hand(turned) == ["1-9", "5-7", "0-2"]
    assert "aa-hand is-turning" in turned.html()
    assert "aa-card is-down" in turned.html()
    assert f'data-delay="{faces.TURN_MS}"' in turned.html()


def test_a_hand_does_not_turn_again_when_a_card_is_tapped_and_put_back():
    turned = settle(after(sandbox("hands: 0-2 1-9 4-5 / 0-7 1-3 / 0-5 1-6"), "card 4-5", "lay"))
    assert "is-turning" not in after(turned, "card 0-2").html()
    assert "is-turning" not in after(turned, "card 0-2", "card 0-2").html()


@pytest.mark.parametrize(
    ("trick", "taught", "offered"),
    [
        ("", "", ["lay one", "lay two"]),
        ("", "pass", ["lay"]),
        ("; trick: 1-2", "", ["lay"]),
        ("; trick: 1-2 1-3", "", ["lay"]),
    ],
)
def test_a_double_asks_one_or_two_only_when_both_are_possible(trick, taught, offered):
    table = after(sandbox(f"hands: 0-1 5-5 / 0-2 / 0-3{trick}", taught), "card 5-5")
    assert [action for action in actions(table) if action.startswith("lay")] == offered


def test_the_table_shows_who_has_passed_and_counts_the_switch_cards():
    table = sandbox("hands: 0-1 5-6 / 0-2 / 0-3; trick: 0: 1-8 / 2: 2-7; passed: 1")
    assert "Owl (passed)" in table.text()
    assert table.html().count("is-passed") == 1
    assert "2 switch cards next: Up" in re.sub("<[^>]*>", "", table.html())


def test_a_long_trick_is_heaped_but_for_its_switch_cards_and_its_last_play():
    trick = "0-1 0-2 0-9 / 1-2 1-3 1-4 / 2-3 2-4 2-7 / 3-4 3-5 3-7"
    markup = sandbox(f"hands: 8-8 / 8-9 / 9-9; trick: {trick}").html()
    assert re.findall(r'data-key="([0-3]-.)"', markup) == ["0-9", "2-7", "3-4", "3-5", "3-7"]
    assert 'aria-label="7 earlier cards"' in markup


@pytest.mark.parametrize(
    ("goal", "position", "labels"),
    [
        ("first-lead", "hands: 4-4 / 9-9 / 2-2; opening: yes", ["You", "Owl", "Hare"]),
        ("next-turn", "hands: 4-4 / 9-9 / 2-2; trick: 1-3", ["You", "Owl", "Hare"]),
        ("next-direction", "hands: 4-4 / 9-9 / 2-2; trick: 1-8", ["Up", "Down"]),
    ],
)
def test_a_player_or_a_direction_is_tapped_on_the_board(goal, position, labels):
    task = sandbox(position, goal=goal).task
    taps = re.findall(r'data-action="answer (.)" aria-label="(\w+)"', task.draw(active=True))
    assert sorted(taps) == [(str(index), label) for index, label in enumerate(labels)]
    assert task.controls(active=True) is None
    assert "data-action" not in task.draw(active=False)


def test_marks_of_untaught_rules_are_left_off():
    markup = sandbox("hands: 4-5 5-5 / 0-2 / 0-3", "lead").html()
    assert "switch" not in markup
    assert "double" not in markup


@pytest.mark.parametrize(
    ("position", "cards", "rule", "words"),
    [
        ("", "", None, "Tap the cards"),
        ("", "3-8 5-8", "two-numbers", "wrong colour"),
        ("", "3-8 5-6 5-7 5-8 7-8", "lead", "so 3-8 and 5-6 are worth 3 and 5."),
        ("; trick: 4-6", "3-8", "two-numbers", "wrong colour"),
        ("; trick: 3-4 3-5", "5-6 5-7 5-8", "beat", "More cards do not beat fewer"),
        ("; trick: 5-5 5-9", "5-6 5-7", "beat", "An equal value is not enough"),
        ("; trick: 4-6; direction: down", "3-8", "down", "must be lower"),
    ],
)
def test_a_refusal_names_the_mistake_and_moves_nothing(position, cards, rule, words):
    start = sandbox(f"hands: 3-8 5-6 5-7 5-8 7-8 / 0-2 / 0-3{position}")
    table = after(start, *(f"card {card}" for card in cards.split()), "lay")
    assert words in table.note.text
    assert getattr(table.note.rule, "id", None) == rule
    assert table.text() == start.text()


@pytest.mark.parametrize("action", ["card 0-2", "card", "lay two", "lay three", "shuffle"])
def test_a_click_that_the_board_does_not_offer_is_refused(action):
    table = after(sandbox("hands: 3-8 5-6 / 0-2 / 0-3"), "card 3-8", action)
    assert "does nothing" in table.note.text


@pytest.mark.parametrize(
    "markup",
    [
        rules_card(GAME),
        sandbox("hands: 1-1 1-6 / 2-2 / 3-3; opening: yes; options: double_opens=yes").html(),
        after(sandbox("hands: 1-1 1-6 / 2-2 / 3-3"), "card 1-1").html(),
        after(sandbox("hands: 5-5 5-6 / 2-2 / 3-3; trick: 1-2 1-3"), "card 5-5").html(),
    ],
    ids=["rules card", "caption", "as one or two", "play"],
)
def test_no_line_can_end_at_the_hyphen_of_a_card(markup):
    texts = re.findall(r"<([^>]*)>[^<]*\d-\d", markup)
    assert set(texts) - {'p class="bg-described"'} == {'span class="bg-name"'}
