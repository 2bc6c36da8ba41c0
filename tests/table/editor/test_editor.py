import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import catalogue
from boardgames.core import pick
from boardgames.core.drafts import UNSEEN
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.web.html import offered
from tests.tables import after, form, table
from tests.workshop import ASKED, SET, any_edit, on_its_page, taps_to

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)


def editor(game, position=""):
    return table("editor", game, position=position)


def check(shown):
    """Gives whether the draft is a whole position."""
    whole, draft = shown.description, shown.draft
    placed, box = whole.placed(draft), Counter(whole.box.contents(draft.options))
    assert placed.total() <= box.total()
    assert placed - box == Counter({UNSEEN: placed[UNSEEN]}) + Counter()
    assert editor(shown.game.id).opened("x.html#" + position_fragment(whole.text(draft))).draft == draft
    assert dict(shown.typed) == {"text": whole.text(draft)}
    if shown.lacking:
        assert shown.position is None
        return False
    state = whole.state(draft)
    assert shown.game.state.parse(str(state)) == state
    if not whole.hides(draft):
        assert shown.position == state
        assert whole.state(whole.draft(state, draft.cleared())) == state
        assert "rest" in whole.text(draft) or whole.text(draft) == str(state)
    return True


@each_game
def test_whatever_the_editor_builds_the_engine_accepts_and_the_link_restores(game):
    whole_positions = []

    @settings(max_examples=12)
    @given(seed=st.integers(0, 10**6), start=st.sampled_from(["", ASKED[game], SET[game]]))
    def tapping(seed, start):
        shown, rng = editor(game, start), Random(seed)
        for _tap in range(45):
            shown = shown.act(any_edit(shown, rng))
            whole_positions.append(check(shown))

    tapping()
    assert whole_positions.count(True) > 50 < whole_positions.count(False)


@each_game
def test_every_position_of_a_real_round_opens_in_the_editor_as_its_mover_sees_it(game):
    game, rng = catalogue.game(game), Random(1)
    for players in game.players[:2]:
        state = game.state.deal(players, seed=players)
        while not state.is_over:
            opened = editor(game.id, str(state))
            assert opened.position.legal_moves() == state.legal_moves()
            seen = editor(
                game.id, opened.description.text(opened.description.seen_by(opened.draft, state.to_move))
            )
            assert seen.position == opened.position.view(state.to_move)
            state = state.play(pick(state.legal_moves(), rng))


@each_game
@pytest.mark.parametrize("kind", ["scorer", "umpire"])
def test_the_referees_typed_form_follows_every_tap_and_reads_back_the_same(game, kind):
    shown, rng = on_its_page(game, kind), Random(2)
    for _tap in range(80):
        shown = shown.act(any_edit(shown, rng))
        fields = dict(
            re.findall(
                r'type="text" name="(\w+)" value="([^"]+)"',
                shown.html().split('"typed"')[1].split("</form>")[0],
            )
        )
        assert (
            on_its_page(game, kind).act(form("typing", chance=1, **fields)).editor.draft == shown.editor.draft
        )


def test_typing_changes_the_board_but_leaves_the_form_alone():
    before = on_its_page("up-and-down", "umpire")
    typed = before.act(form("typing", hand="−3, −2", row="5 x"))
    assert typed.editor.text().startswith("Hand: −3 −2\nRow: +5 turned over")
    assert typed.parts()["typed"] == before.parts()["typed"]
    assert typed.act(form("typing", hand="−3, −", row="5 x")).editor.draft == typed.editor.draft


def test_the_box_offers_only_what_it_still_holds():
    full = after(editor("up-and-down"), *["put +5"] * 6)
    assert "put +5" not in offered(full.html())
    assert "put +4" in offered(full.html())
    assert full.act("put +5").note.text == "The box has no such piece left."
    dealt = after(editor("auf-und-ab"), "stack 3", "put 3-7", "slot trick", "stack 7")
    assert [action for action in offered(dealt.html()) if action.startswith("put")][2:4] == [
        "put 2-7",
        "put 4-7",
    ]


@each_game
def test_undo_takes_back_each_tap_and_even_a_fresh_start(game):
    start = on_its_page(game, "analysis")
    taps = taps_to(start, text=ASKED[game])
    built = after(start, *taps)
    assert after(built, "start-over", "revert").editor.draft == built.editor.draft
    assert after(built, *["revert"] * len(taps)).editor.draft == start.editor.draft


@pytest.mark.parametrize(
    ("game", "position", "told"),
    [
        ("up-and-down", "hands: +1 / +2; row:", "The row is missing"),
        ("up-and-down", "hands: / +2; row: +1; to lay: 1", "has an empty hand"),
        ("auf-und-ab", "hands: 1-2 / / 3 unseen", "missing for Player 2"),
        ("auf-und-ab", "hands: 3-3 / 1-1 / 3 unseen; opening: yes", "whoever holds the lowest double"),
        ("auf-und-ab", "hands: 3-3 / 1-1 / 3 unseen; passed: 1", "before the trick is led"),
        ("button-up", "R B", "No tower has a white button"),
        ("button-up", "WR", "two towers or more"),
    ],
)
def test_it_says_at_once_what_is_missing_or_impossible(game, position, told):
    assert told in editor(game, position).note.text


@pytest.mark.parametrize(
    ("game", "position", "told"),
    [
        ("up-and-down", "hands: 5 5 5 5 / 5 5 5; row: 1", "7 of +5"),
        ("up-and-down", "hands: 50 unseen / 20 unseen; row: 1", "71 pieces"),
        ("up-and-down", "hands: 1 / 2; row: 1; quiet: 99", "0 to 20"),
        ("up-and-down", "hands: 1 / 2; row: 1; buried: 2 unseen", "“unseen”"),
        ("auf-und-ab", "hands: 3-7 / 7-3 / 2 unseen", "2 of 3-7"),
        ("auf-und-ab", "hands: 3-7 / 1 unseen / 2 unseen; trick: 5-6 / 1-2", "cannot have been played"),
        ("auf-und-ab", "hands: 3-7 / 1 unseen", "3 or 4 players"),
        ("button-up", "WWWW R", "4 of white"),
        ("button-up", "W " * 1500, "characters"),
    ],
)
def test_a_position_that_cannot_be_read_names_its_cause_and_loses_nothing(game, position, told):
    before = editor(game, SET[game])
    refused = before.act(form("position", text=position))
    assert (told in refused.note.text, refused.draft) == (True, before.draft), refused.note.text


@pytest.mark.parametrize("typed", ["4 unseen", "4 Unseen cards", " 4  hidden ", "four unseen", "4 unseen."])
def test_a_number_of_unseen_cards_reads_as_people_type_it(typed):
    assert editor("auf-und-ab", f"hands: 3-7 / {typed} / 1-2").draft["hand1"] == (UNSEEN,) * 4
    assert editor("up-and-down", f"hands: +3 / −1, {typed}; row: 2").draft["hand1"] == ("-1", *UNSEEN * 4)


def test_the_cards_of_a_trick_sort_themselves_into_plays():
    start = editor("auf-und-ab", "hands: 0-1 / 0-2 / 0-3")
    trick = after(start, "slot trick", "put 6-6", "put 2-5", "put 2-8")
    assert [str(play.move) for play in trick.position.trick] == ["2-5 2-8", "6-6x2"]
    assert str(after(start, "slot trick", "put 6-6", "slot twice").position.to_beat) == "6-6x2"


def test_fewer_players_put_the_last_hand_back_in_the_box():
    three = editor("up-and-down", "hands: +1 / +2 / +5; row: +1; to move: 2")
    two = after(three, "slot players", "set 2")
    assert (two.position.hands, two.position.to_move, two.description.left(two.draft)["+5"]) == (
        ((1,), (2,)),
        0,
        6,
    )


def test_options_that_the_pieces_do_not_fit_are_refused():
    before = editor("button-up", "WRR RB")
    assert before.act(form("options", each="2")).draft == before.draft
    assert before.act(form("options", each="4", whites="2")).position.options.buttons == "RRRRBBBBWW"


def on_the_screen(table):
    return [tap for tap in offered(table.html().partition('data-part="bar"')[0]) if tap.startswith("slot")]


def test_a_counter_is_asked_for_only_when_it_matters_and_in_a_sentence():
    start = editor("auf-und-ab", "hands: 0-1 / 0-2 / 0-3")
    led, double = (after(start, "slot trick", f"put {card}") for card in ("2-5", "6-6"))
    assert set(on_the_screen(led)) - set(on_the_screen(start)) == {"slot passed"}
    assert set(on_the_screen(double)) - set(on_the_screen(led)) == {"slot twice"}
    assert ">6-6 counts as one.<" in double.html()
    assert ">6-6 counts as two.<" in double.act("slot twice").html()


def test_what_has_no_place_on_the_board_is_below_it_and_opens_on_it():
    start = editor("up-and-down")
    assert "slot quiet" in set(offered(start.html())) - set(on_the_screen(start))
    assert [effect.do for effect in start.act("slot quiet").effects] == ["scroll"]
    assert "The quiet turns run out in 1." in after(start, "slot quiet", "set 19").text()


def test_a_player_who_joins_starts_like_the_other_rivals():
    assert after(editor("up-and-down"), "slot players", "set 3").draft["hand2"] == (UNSEEN,) * 6


def test_the_box_keeps_its_places_when_a_zone_with_a_face_down_card_is_opened():
    def places(shown):
        return shown.html().partition('class="bg-box"')[2].count("ud-card")

    hand = on_its_page("up-and-down", "umpire")
    row = hand.act("slot row")
    assert len(offered(row.html())) > len(offered(hand.html()))
    assert places(row) == places(hand) > 0
