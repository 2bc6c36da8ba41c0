import re
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from boardgames import catalogue
from boardgames.core import pick
from boardgames.core.turns import round_of
from boardgames.site.frames import offered
from boardgames.table.drawing import narration, scenes
from boardgames.table.play.playing import Playing
from boardgames.table.play.review import Review
from tests.tables import after, effects, form, table, wake

SHORT = {"up-and-down": "rounds=2", "auf-und-ab": "rounds=2", "button-up": "target=4"}
each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)


def seated(game, seats=(), kind="match", seed=1):
    seats = seats or ["person", *["steady"] * (catalogue.game(game).players[0] - 1)]
    return after(table(kind, game, seats=seats, seed=seed, options=SHORT[game], resumes=True), wake())


def a_turn(playing, rng):
    move = pick(playing.sitting.match.legal_moves(), rng)
    return after(playing, *scenes.clicks(playing.inner.game, playing.inner.scene(), move))


def a_round(playing, rng):
    while not playing.inner.paused:
        playing = a_turn(playing, rng)
    return playing


@each_game
def test_a_match_runs_to_a_clear_end_and_can_be_played_again(game):
    playing, rng = a_round(seated(game), Random(0)), Random(1)
    while playing.status == "open":
        playing = a_round(after(playing, "continue"), rng)
    assert "the match with" in playing.html()
    again = playing.act("again")
    assert (again.status, again.sitting.turns) == ("open", ())
    assert again.sitting.start != playing.sitting.start


@each_game
def test_undo_takes_back_the_bots_replies_too(game):
    start = seated(game)
    assert a_turn(start, Random(0)).act("undo").sitting == start.sitting


@each_game
def test_a_hint_gives_a_reason_and_readies_the_move(game):
    hinted = seated(game, ["person"] * catalogue.game(game).players[0]).act("reveal").act("hint")
    best = hinted.inner.game.analyse(match := hinted.sitting.match)[0]
    assert (
        hinted.note.text == f"Hint: {narration.suggest(hinted.inner.game, match, best.move)[1]} {best.reason}"
    )
    assert hinted.inner.picks


@each_game
def test_every_number_of_players_can_be_seated(game):
    for players in catalogue.game(game).players:
        seats = {f"seat{seat}": "random" for seat in range(players)}
        assert seated(game).act(form("new", seed="5", **seats)).sitting.match.players == players


def test_the_form_switches_options_on_and_leaves_the_others():
    options = seated("up-and-down").act(form("new", follow_closes="yes", bonus=" 20 ")).sitting.match.options
    assert str(options) == "follow_closes=yes single_closes=no rounds=2 bonus=20"


def test_a_bad_setting_is_named_and_keeps_the_match():
    playing = a_turn(seated("up-and-down"), Random(0))
    refused = playing.act(form("new", rounds="many"))
    assert "“many”" in refused.note.text
    assert refused.sitting == playing.sitting


def test_a_hand_stays_hidden_until_its_owner_takes_over():
    shared = seated("up-and-down", ["person", "person"])
    assert "ud-hand" not in shared.html()
    assert shared.act("card 0").inner.picks == ()
    revealed = shared.act("reveal")
    assert revealed.html().count('class="ud-hand"') == 1
    assert "ud-hand" not in a_turn(revealed, Random(0)).html()


def test_a_refused_move_counts_against_its_rule():
    refused = seated("up-and-down").act("play pass")
    assert effects(refused, "append") == {"boardgames/fact/1/up-and-down/": "wrong|row||"}


def test_stepping_through_hides_other_hands_and_returns_to_the_match():
    playing = a_turn(seated("auf-und-ab"), Random(0))
    replay = after(playing, "replay", "next")
    assert (replay.inner.at, replay.inner.scene().open_hands) == (1, False)
    assert replay.act("close").sitting == playing.sitting


def asides(table):
    aside = ("replay", "review", "undo", "continue", "reveal", "close", "skip", "back", "retry")
    return [action for action in offered(table.html()) if action in aside]


@pytest.mark.parametrize("game", ["up-and-down", "auf-und-ab"])
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
@example(seed=4)
@example(seed=30)
def test_on_a_shared_phone_no_frame_shows_a_hand_before_its_owner_has_asked(game, seed):
    rng, players = Random(seed), catalogue.game(game).players
    others = [pick(["person", "random"], rng) for _ in range(pick(players[:3], rng) - 2)]
    shared, asked = seated(game, ["person", "person", *others], seed=seed), None
    while not shared.sitting.match.is_over:
        screen, match = shared.inner, shared.sitting.match
        shown = screen.scene()
        if not (isinstance(screen, Review) or round_of(shown.state).is_over):
            assert (shown.seat, shown.open_hands) in ((None, False), (asked, False))
        if isinstance(screen, Playing) and screen.active and (rng.random() < 0.95 or not asides(shared)):
            action = f"play {pick(match.legal_moves(), rng)}"
        elif isinstance(screen, Playing) and screen.bot_to_move:
            action = "bot"
        else:
            buttons = asides(shared)
            onward = [action for action in buttons if action in ("reveal", "continue", "close")]
            action = pick(onward if onward and rng.random() < 0.8 else buttons, rng)
        shared = shared.act(action)
        after_it = shared.sitting.match
        if action == "reveal":
            asked = match.to_move
        elif after_it.to_move != asked or after_it.sheet != match.sheet or action in ("undo", "retry"):
            asked = None


def test_a_long_search_for_a_hint_shows_its_progress_and_can_be_stopped_and_taken_up_again():
    playing = seated("button-up", ["person", "person"]).act(form("new", whites="2", target="17", seed="3"))
    steps = [playing.act("hint")]
    assert "stop" in offered(steps[0].html())
    stopped = steps[0].act("stop")
    assert (stopped.upcoming, stopped.inner.active) == (None, True)
    steps.append(stopped.act("hint"))
    while steps[-1].upcoming:
        steps.append(steps[-1].act(steps[-1].upcoming.action))
    shares = [int(re.search(r'<progress max="100" value="(\d+)"', step.html())[1]) for step in steps[:-1]]
    assert (shares == sorted(shares), len(set(shares)) > 20) == (True, True)
    assert steps[-1].note.text.startswith("Hint")


def test_a_bot_that_was_stopped_waits_to_be_told_to_go_on():
    bots = form("new", seat0="strong", seat1="strong", whites="2", target="18", seed="3")
    stopped = seated("button-up").act(bots).act("bot").act("stop")
    assert (stopped.upcoming, stopped.sitting.turns) == (None, ())
    assert after(stopped, "bot").inner.paused
