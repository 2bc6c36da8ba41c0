import json
import re
from html import unescape
from itertools import pairwise, permutations
from random import Random

import pytest

from boardgames import IllegalMove, NotationError, catalogue, up_and_down
from boardgames.notebook import Chapter
from boardgames.notebook.widget import click
from boardgames.site.frames import stored_frames
from boardgames.table.storage import keys
from boardgames.table.web.html import offered
from tests.lessons import BAR, lesson_of, right_taps, spec_of, steps, way, wrong_taps
from tests.site.test_frames import check_frames
from tests.tables import after, effects

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)
SMALL = "hands: -3 -2 +4 / +1; row: +3 +2; stock: +1"


def pointer(lesson):
    """The button that is pointed at, and the pointer's words."""
    found = r'data-action="([^"]*)" data-pointed title="([^"]*)"'
    return [(unescape(action), label) for action, label in re.findall(found, lesson.html())]


def frames(lesson, taps):
    yield lesson
    for tap in taps:
        yield (lesson := lesson.act(tap))
        while lesson.upcoming:
            yield (lesson := lesson.act(lesson.upcoming.action))


@each_game
def test_a_lesson_takes_at_most_40_taps_and_400_words(game):
    lesson, words, before = lesson_of(game), 0, ("", "", "")
    for shown in frames(lesson, taps := right_taps(lesson)):
        texts = (shown.prompt, shown.note.text, shown.note.detail)
        words += sum(len(text.split()) for text, was in zip(texts, before, strict=True) if text != was)
        before = texts
    assert shown.won
    assert len(taps) <= 40 and words <= 400


@each_game
def test_a_step_is_one_sentence(game):
    for step in steps(lesson_of(game)):
        assert re.fullmatch(r"[^.!?]+\.", step.prompt)


@each_game
def test_every_rule_of_a_round_comes_up(game):
    known, beats = catalogue.game(game), lesson_of(game).script.beats
    shown = {rule for beat in beats for rule in known.coach.rules_shown(beat.turn.before, beat.turn.move)}
    assert {rule.id for rule in known.rules if rule not in shown} == {"match"}
    assert "match" in beats[-1].told


def test_in_up_and_down_the_reader_makes_every_kind_of_move_and_ends_with_a_perfect_hand():
    turns = [step.beat.turn for step in steps(lesson_of("up-and-down"))]
    made = {(move.kind, min(len(move.cards), 2), move.open) for _before, move, _after in turns}
    assert made == {
        ("lay", 1, False),
        ("follow", 0, False),
        ("follow", 2, False),
        ("neutralise", 1, False),
        ("neutralise", 2, False),
        ("neutralise", 1, True),
    }
    assert sorted(turns[0].before.cards) == list(up_and_down.DECK)
    assert up_and_down.perfect_groups(turns[-1].after.hands[0])


@each_game
def test_only_finishing_stores_anything_and_then_a_game_and_a_chapter_are_offered(game):
    lesson = lesson_of(game)
    *before, end = frames(lesson, right_taps(lesson))
    assert not any(shown.effects or shown.won for shown in before)
    assert effects(end, "store") == {keys.solved(f"{game}-index-lesson").key: "yes"}
    first = catalogue.game(game).rules[0].id
    assert re.findall(r'data-page="([^"]*)"', end.html()) == [f"{game}/{first}", f"{game}/play"]


@each_game
def test_the_pointer_leads_at_first_and_later_comes_back_for_a_hint_or_a_wrong_try(game):
    all_steps, led = steps(lesson_of(game)), spec_of(game)["led"]
    assert [bool(pointer(step)) for step in all_steps] == [at < led for at in range(len(all_steps))]
    assert not pointer(all_steps[-1])
    for step in all_steps[led:]:
        assert pointer(step.act("hint")) == [(way(step)[0], "Tap")]
        tries = [after(step, tap, tap) for tap in wrong_taps(step)]
        tries = [tried for tried in tries if tried.note != step.note]
        assert tries and all(pointer(tried) for tried in tries)


@each_game
def test_after_any_taps_at_all_the_pointer_leads_to_the_move(game):
    rng = Random(0)
    for step in steps(lesson_of(game)) * 4:
        lost = step.act("hint")
        for _tap in range(rng.randrange(1, 9)):
            tried = lost.act(rng.choice([tap for tap in offered(lost.html()) if tap not in BAR]))
            lost = tried if tried.at == step.at else lost
        for _tap in range(12):
            if lost.at == step.at:
                [(tap, _label)] = pointer(lost)
                lost = lost.act(tap)
        assert lost.at == step.at + 1


def test_pieces_can_be_tapped_in_any_order():
    step = steps(lesson_of("up-and-down"))[2]
    *picks, last = way(step)
    assert len(picks) == 3
    assert {after(step, *order, last) for order in permutations(picks)} == {after(step, *picks, last)}


def test_a_wrong_try_gets_the_engines_refusal_and_the_pointer_shows_what_to_put_back():
    step = steps(lesson_of("up-and-down"))[4]
    tried = after(step, "pile 0", "card 0", "card 2", "close")
    with pytest.raises(IllegalMove) as refusal:
        step.beat.turn.before.play("neutralise 1: -3 +1 close")
    assert (tried.note.text, tried.note.rule.id) == (str(refusal.value), "no-mixing")
    assert pointer(tried) == [("card 2", "Put back")]
    assert way(tried) == ["card 2", "card 1", "close"]


def test_a_legal_move_off_the_script_is_called_allowed_and_leaves_the_board():
    first, *_others, last = steps(lesson_of("up-and-down"))
    for step, taps, told in (
        (first, ["card 1", "lay"], "That is allowed, but this step"),
        (last, ["card 4", "close"], "breaks up your group"),
    ):
        tried = after(step, *taps)
        assert told in tried.note.text and tried.note.tone == "hint"
        assert tried.text() == step.text()


@each_game
def test_what_is_told_of_a_move_stays_through_the_replies_and_the_next_picks(game):
    for step, following in pairwise(steps(lesson_of(game))):
        shown = [*frames(step, way(step) + way(following)[:-1])]
        assert {one.note.text for one in shown if one.at > step.at} == {step.beat.told}
        replies = step.script.beats[step.at + 1 : following.at]
        assert shown[-1].note.detail == " ".join(beat.told for beat in replies)


@each_game
def test_back_goes_one_step_and_restart_all_the_way(game):
    first, second, third, *_others = steps(lesson_of(game))
    assert (third.act("back"), third.act("reset")) == (second, first)
    waiting = next(shown for shown in frames(second, way(second)) if shown.upcoming)
    assert waiting.act("back") == second
    assert waiting.act(way(third)[0]) == waiting


def test_a_screen_reader_hears_each_new_prompt():
    step = steps(lesson_of("button-up"))[1]
    assert step.prompt in step.html().partition('role="status"')[2]


@each_game
def test_the_way_through_and_the_way_back_from_any_wrong_tap_are_stored(game):
    lesson = lesson_of(game)
    stored = stored_frames(lesson)
    assert len(json.dumps(stored, separators=(",", ":"))) < 350_000

    def reached(at, taps):
        for tap in taps:
            at = stored["frames"][at]["edges"][tap]
            while stored["frames"][at]["next"]:
                at = stored["frames"][at]["edges"]["reply"]
        return at

    at = 0
    for step in steps(lesson):
        taps, goal = way(step), reached(at, way(step))
        for made in range(len(taps)):
            now = after(step, *taps[:made])
            for other in (*wrong_taps(now), "hint"):
                if (astray := now.act(other)).at == step.at:
                    assert reached(at, [*taps[:made], other, *way(astray)]) == goal
        for wrong in wrong_taps(step):
            assert reached(at, [wrong, wrong, *way(after(step, wrong, wrong))]) == goal
        assert {reached(at, [*order, taps[-1]]) for order in permutations(taps[:-1])} == {goal}
        assert (reached(goal, ["back"]), reached(goal, ["reset"])) == (at, 0)
        at = goal
    assert stored["frames"][at]["effects"]


def test_stored_frames_equal_the_live_ones():
    assert check_frames(spec_of("button-up")) == set(offered(lesson_of("button-up").html()))


def test_in_a_notebook_the_engine_tells_what_the_author_does_not():
    script = [
        ("Start.", "neutralise 1: -3 close", ""),
        ("", "follow 2", ""),
        ("Finish.", "neutralise 2: -2 close", "Done."),
    ]
    widget = Chapter(up_and_down, "index").lesson("small", SMALL, script)
    for tap in way(widget.table):
        click(widget, tap)
    assert widget.message.startswith("You neutralise the +3")
    for tap in way(widget.table):
        click(widget, tap)
    assert (widget.status, widget.message) == ("solved", "Done.")


@pytest.mark.parametrize(
    ("script", "error", "told"),
    [
        ([("Go.", "neutralise 1: -2 close", "")], IllegalMove, "falls short"),
        ([("", "follow 1", "")], NotationError, "needs a prompt"),
        ([("Go.", "follow 1", ""), ("Go.", "pass", "")], NotationError, "takes no prompt"),
        ([("", "!follow 1", "No."), ("Go.", "follow 1", "")], NotationError, "marked with !"),
        ([("Go.", "follow 1", "")], NotationError, "until the round is over"),
        ([], NotationError, "until the round is over"),
    ],
)
def test_a_faulty_script_fails_its_cell(script, error, told):
    with pytest.raises(error, match=told):
        Chapter(up_and_down, "index").lesson("small", SMALL, script)


def test_a_script_that_the_reader_loses_fails_its_cell():
    with pytest.raises(NotationError, match="has won"):
        Chapter(up_and_down, "index").lesson(
            "lost", "hands: -3 +1 / +2; row: +3", [("Go.", "neutralise 1: -3 close", "")]
        )


def test_a_tower_tapped_twice_against_the_script_leaves_one_order():
    tried = after(steps(lesson_of("button-up"))[4], "tower 7", "tower 7")
    assert (tried.note.detail, "again to lift" in tried.html()) == ("Lift tower 6.", False)


@each_game
def test_after_a_stray_tap_nothing_asks_for_another_tap_than_the_pointer(game):
    for step in steps(lesson_of(game)):
        strays = wrong_taps(step)
        ways = [taps for tap in strays for taps in ((tap,), (tap, tap), (tap, "hint"), ("hint", tap))]
        for tried in {after(step, *taps) for taps in [*ways, *pairwise(strays)]}:
            if tried.helped and tried.at == step.at:
                assert not tried.note.text.startswith("Tap ")
                assert re.findall(r"Tap (tower \d) again", tried.html()) in ([], [tried.tap.action])
