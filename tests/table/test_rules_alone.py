"""What a game gets from its rules alone, and what a description of its position adds."""

import pickle
import re
from dataclasses import dataclass, replace
from random import Random
from xml.etree import ElementTree

import pytest

from boardgames import IllegalMove, NotationError, Rule, catalogue, notebook, pictures
from boardgames.advice import Playouts, Search
from boardgames.core import Description, Hands, Heaps, Position, ToMove, Zone, pick, shuffled
from boardgames.core.turns import take_turn
from boardgames.notebook.widget import click
from boardgames.table import Board, Game, GoalMenu, Grid, Place, Ring, Row, Scene
from boardgames.table.drawing.layout import laid_out
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.train import ids
from boardgames.table.web.html import offered
from examples.kalah.kalah.kalah import GAME as KALAH
from examples.kalah.kalah.kalah import Kalah
from tests import guest_cards
from tests.tables import after, form

RULE = Rule("lay", "Lay a card", "The higher card takes a point. Then both draw.")
PACK = [rank + suit for suit in "♠♥" for rank in "2345JQ"]


@dataclass(frozen=True)
class Marks:
    """Its moves are capitals and numbers, its text has a bar, and its `deal` takes no options."""

    cells: str = "-----"
    to_move: int = 0
    players = 2

    @classmethod
    def deal(cls, players, seed):
        return cls("-" * (7 + seed % 2))

    @property
    def is_over(self):
        return "-" not in self.cells

    @property
    def scores(self):
        return (self.to_move, 1 - self.to_move)

    def legal_moves(self):
        return [f"X{n}" for n in (1, 2) if n <= self.cells.count("-")]

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(RULE, "Mark one or two.")
        return Marks(self.cells.replace("-", "x", int(move[1])), 1 - self.to_move)

    def view(self, seat):
        return self

    def __str__(self):
        return f"{self.cells}|{self.to_move}"

    @classmethod
    def parse(cls, text):
        if not re.fullmatch(r"[x-]+\|[01]", text):
            raise NotationError("Write the cells, a bar and the seat.")
        return cls(text[:-2], int(text[-1]))


@dataclass(frozen=True)
class High(Position):
    hands: tuple
    stock: tuple = ()
    trick: tuple = ()
    played: tuple = ()
    points: tuple = (0, 0)
    to_move: int = 0

    description = Description(
        PACK,
        hands=Hands(most=3),
        stock=Zone("Stock", hidden=True, ordered=True),
        trick=Zone("Trick", most=1),
        played=Zone("Played"),
        points=Heaps(["{0}", "{1}"], most=6),
        to_move=ToMove(),
    )

    @classmethod
    def deal(cls, players, seed):
        cards = tuple(shuffled(PACK, Random(seed)))
        return cls((cards[:3], cards[3:6]), cards[6:10])

    @property
    def is_over(self):
        return not self.hands[self.to_move]

    @property
    def scores(self):
        return self.points

    def legal_moves(self):
        return list(self.hands[self.to_move])

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(RULE, "You do not hold that card.")
        hands = tuple(tuple(card for card in hand if card != move) for hand in self.hands)
        if not self.trick:
            return replace(self, hands=hands, trick=(move,), to_move=1 - self.to_move)
        won = self.to_move if move[0] > self.trick[0][0] else 1 - self.to_move
        hands = tuple(hand + self.stock[seat : seat + 1] for seat, hand in enumerate(hands))
        points = tuple(n + (seat == won) for seat, n in enumerate(self.points))
        return High(hands, self.stock[2:], (), (*self.played, *self.trick, move), points, won)


def sample(view, rng):
    unseen = shuffled(set(guest_cards.PACK) - {*view.hand, *view.laid}, rng)
    seat = len(view.laid) % 2
    rival = tuple(unseen[: len(view.hand) - seat])
    return guest_cards.Tricks((rival, view.hand) if seat else (view.hand, rival), view.laid)


LAYOUT = [Row("others"), Row("stock", "trick"), Row(Place("hand", "{piece}"))]
GAMES = {
    "open": Game("marks", "Marks", Marks, [RULE]),
    "hidden": Game("tricks", "Tricks", guest_cards.Tricks, [RULE], sample=sample),
    "described": Game("high", "High", High, [RULE]),
    "laid out": Game("high", "High", High, [RULE], Board(layout=LAYOUT)),
}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def moves_on(table):
    return [action for action in offered(table.html()) if action.startswith("play ")]


@each_game
def test_a_match_is_played_by_taps_with_hints_and_is_reviewed_and_replayed(game):
    widget, rng = notebook.play(game, ["person", "strong"], seed=1), Random(0)
    while widget.status == "open":
        click(widget, "hint")
        assert widget.message.startswith("Hint: Play")
        assert {*moves_on(widget.table)} == {
            f"play {move}" for move in widget.table.sitting.match.legal_moves()
        }
        click(widget, pick(moves_on(widget.table), rng))
    sitting = widget.table.sitting
    assert notebook.replay(str(sitting.record()), game).table.sitting.match == sitting.match
    assert "bg-graph" in after(widget.table, "review").html()


@each_game
def test_the_derived_bots_beat_random_play(game):
    assert [*game.bots] == ["random", "steady", "strong"]
    assert notebook.tournament(game, "steady", "random", 40, cores=1).value > 0.5


@each_game
def test_the_trainer_poses_puzzles_that_can_be_won_and_lost_and_have_ids(game):
    task = notebook.train(game, level=2).table.puzzle.task
    assert winning_actions(task) and losing_actions(task)
    problem = ids.Problem("win", task.position)
    assert ids.read_id(game, ids.write_id(game, problem)) == problem
    assert "0 of 1 puzzle solved" in repr(notebook.puzzle_set(game, [(task.position, "win")]))


@each_game
def test_the_analysis_board_starts_from_a_deal_and_takes_any_position(game):
    for board in (
        notebook.analysis(game).table.act("analyse"),
        notebook.analysis(game, game.state.deal(2, 3)).table,
    ):
        assert board.note.text.startswith("Best")
        assert board.act("best").at == 1


@each_game
def test_the_referee_rules_on_a_move_and_scores_a_round(game):
    chapter, state = notebook.Chapter(game, "referee"), game.state.deal(2, 3)
    umpire, scorer = (chapter.table(kind, kind, title="", options="").table for kind in ("umpire", "scorer"))
    rulings = (umpire.act(form("rule", text=str(state), move=move)) for move in (state.legal_moves()[0], "9"))
    assert [table.note.text.split(".")[0] for table in rulings] == ["Legal", "Not legal"]
    assert "Only a finished round" in scorer.act(form("score", text=str(state))).note.text
    while not state.is_over:
        state = state.play(state.legal_moves()[0])
    assert scorer.act(form("score", text=str(state))).sheet.lines == (state.scores,)


@each_game
def test_a_position_has_a_picture(game):
    assert ElementTree.fromstring(pictures.draw(game.state.deal(2, 3))).tag.endswith("svg")


@pytest.mark.parametrize("game", [*GAMES.values()][1:], ids=[*GAMES][1:])
def test_no_frame_link_or_picture_tells_what_the_seat_cannot_see(game):
    state = game.state.deal(2, 3)
    others = {game.sample(state.view(0), Random(seed)) for seed in range(5)}
    widgets = [notebook.play(game, position=other) for other in others]
    assert len(others) > 1
    assert len({(one.table.html(), one.text, one._picture()) for one in widgets}) == 1


def test_a_described_position_is_set_up_by_a_tap_on_the_place_and_then_the_piece():
    editor = notebook.editor(GAMES["laid out"], "hands: 2♠ / 3♠").table
    for action in ("slot hand0", "put Q♥", "slot trick", "put J♠", "slot points1", "set 2"):
        assert action in offered(editor.html())
        editor = editor.act(action)
    assert str(editor.position) == "hands: 2♠ Q♥ / 3♠; trick: J♠; points: 0 2"


def test_a_position_that_comes_to_a_standstill_is_not_called_ready():
    @dataclass(frozen=True)
    class Strict(High):
        description = Description(PACK, **High.description.parts)
        is_over = property(lambda self: not any(self.hands))

        def play(self, move):
            return Strict(**vars(super().play(move)))

    board = notebook.analysis(Game("strict", "Strict", Strict, [RULE]), "hands: 2♠ 4♠ 5♠ / 1 unseen").table
    assert "left with no move" in board.note.text and "analyse" not in offered(board.html())


def test_one_part_of_its_own_takes_no_derived_one_away():
    game = Game(
        "marks", "Marks", Marks, [RULE], analyst=Search(Playouts(Marks)), kit=GoalMenu(lambda state: [])
    )
    assert ([*game.bots], [theme.id for theme in game.themes]) == (["random", "steady", "strong"], ["win"])
    with pytest.raises(NotationError, match="has no tip"):
        notebook.trial(game, "any")


def test_a_derived_match_counts_no_rounds_and_shows_no_empty_tally():
    html = notebook.play(GAMES["open"]).table.html()
    assert "to move" in html and "Round 1" not in html and "bg-tally" not in html


def test_an_estimate_from_random_play_says_so_and_calls_no_moves_equal():
    game, hints = GAMES["laid out"], ""
    for state in (High.deal(2, seed) for seed in range(4)):
        note = notebook.play(game, position=state).table.act("hint").note
        hints += note.text
        assert not note.detail
        assert not any("is equally good" in advice.reason for advice in game.analyse(state))
    assert re.search(r"In random play .*, against \S+ for .[♠♥]\.", hints)


def test_no_built_in_game_is_taken_to_play_at_random():
    assert not any(catalogue.game(game).analyst.playouts.at_random for game in catalogue.GAME_IDS)


def test_a_solved_position_names_the_move_that_the_best_is_set_against():
    best = GAMES["open"].analyse(Marks("--"))[0]
    assert best.reason == "With best play this is worth +1.0, against −1.0 for X1."


def test_a_derived_match_can_go_to_another_process():
    match = GAMES["open"].match.start()
    assert pickle.loads(pickle.dumps(match)) == match


def test_a_piece_that_was_unseen_stays_so_when_it_is_drawn():
    board = notebook.analysis(GAMES["laid out"], "hands: Q♠ 2♠ / 1 unseen; stock: 2 unseen; trick: 3♥").table
    board = board.act("play Q♠")
    assert "Player 1 has unseen cards" in board.note.text
    assert board.node.draft["hand0"] == ("2♠", "?")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "does not give its hands"),
        ("hands: 2♠", "Give 2 hands"),
        ("hands: 2♠ / 2♠", "That is 2 of 2♠"),
        ("hands: 9♠ / 2♠", "“9♠” is no piece"),
        ("hands: 3♠ / 2♠; points: 1", "points takes 2 numbers from 0 to 6"),
        ("hands: 3♠ / 2♠; to move: 2", "There is no seat 2"),
    ],
)
def test_a_described_position_that_cannot_be_read_names_its_cause(typed, told):
    with pytest.raises(NotationError, match=told):
        High.parse(typed)


def test_a_described_position_reads_as_people_type_it():
    assert High.parse(" Hands: q♠\ufe0f, 2♥ /  J♥; To move: one. ") == High(
        (("Q♠", "2♥"), ("J♥",)), to_move=1
    )


def places(grid, seat=0):
    description = Description(cups=Heaps("abcdefg", 9))
    slots = description.slots(notebook.editor(GAMES["open"]).table.draft.cleared())
    [cells] = laid_out([grid], slots, seat, 2)
    return {cell.place.name[-1]: cell[1:] for cell in cells}


def test_a_grid_spans_and_turns_round_and_a_ring_goes_clockwise():
    grid = Grid(["cups0", "cups0", None], ["cups1", "cups2", "cups3"], facing=True)
    assert (places(grid)["0"], places(grid, seat=1)["0"]) == ((0, 0, 2, 1), (1, 1, 2, 1))
    ring = places(Ring(*(f"cups{at}" for at in range(7))))
    assert [ring[str(at)][:2] for at in range(7)] == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


def test_an_open_stock_shows_its_next_cards_and_counts_the_rest():
    layout = [Row("stock", "trick", "played", "points0", "points1")]
    state = High((("2♠",), ("3♠",)), tuple(PACK[2:]))
    drawn = Game("high", "High", High, [RULE], Board(layout=layout)).board.draw(Scene(state, 0, "AB"))
    assert re.findall(r'aria-label="([^":]*)"', drawn) == [*PACK[2:5], "7 unseen"]


def test_seeds_travel_in_order_from_the_heap_that_was_tapped_and_a_full_heap_looks_full():
    before = Kalah.parse("pits: 1 1 0 0 0 9 30 1 1 1 1 1 1 0")
    scene = Scene(before.play("F"), 0, "AB", last=take_turn(before, "F"))
    drawn = KALAH.board.draw(scene)
    seeds = re.findall(r'<i data-key="pits(\d+):\d+" data-from="pits5" data-delay="(\d+)"', drawn)
    assert [int(pit) for pit, _delay in sorted(seeds, key=lambda seed: int(seed[1]))] == [*range(6, 13), 0, 1]
    assert re.search(r'data-key="pits6">(.*?)</span>', drawn)[1].count("<i") == 24
