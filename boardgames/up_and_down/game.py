"""Up & Down as the tables see it."""

from collections import ChainMap
from pathlib import Path

from boardgames.core import N_
from boardgames.table import Board, Coach, Game, GoodMove, Reading, Row
from boardgames.up_and_down.board import commentary, controls, drawing, faces, picture
from boardgames.up_and_down.board.referee import REFEREE
from boardgames.up_and_down.board.variations import VARIATIONS
from boardgames.up_and_down.bots import BOTS
from boardgames.up_and_down.bots.analysis import ANALYST
from boardgames.up_and_down.bots.reminders import reminders
from boardgames.up_and_down.bots.sampling import guess
from boardgames.up_and_down.puzzles.goal_menu import MENU
from boardgames.up_and_down.puzzles.goals import GOALS
from boardgames.up_and_down.puzzles.id_codes import ID_CODES
from boardgames.up_and_down.puzzles.misreadings import MISREADINGS
from boardgames.up_and_down.puzzles.neutralise_hand import NeutraliseHand
from boardgames.up_and_down.puzzles.questions import QUESTIONS
from boardgames.up_and_down.puzzles.score_any_hand import HandScorer
from boardgames.up_and_down.puzzles.themes import THEMES
from boardgames.up_and_down.rules import Match, Move, Round, View
from boardgames.up_and_down.rules.rulebook import RULES

GAME = Game[Round, View, Move](
    id="up-and-down",
    name="Up & Down",
    pitch=N_("Draw, discard and cancel your way to a perfect hand."),
    stylesheet=Path(__file__).parent / "board/style.css",
    cover=Path(__file__).parent / "board/cover.svg",
    minutes=25,
    state=Round,
    match=Match,
    rules=RULES,
    sample=guess,
    bots=ChainMap({N_("expert"): ANALYST.expert}, BOTS),  # A bot that a reader adds to `BOTS` is seen too.
    board=Board(
        draw=drawing.table,
        describe=drawing.describe,
        controls=controls.actions,
        click=controls.click,
        clicks=controls.clicks,
        suggest=controls.suggest,
        needs=controls.needs,
        asks=controls.asks,
        narrate=commentary.narrate,
        working=commentary.working,
        pace=lambda turn: 1300,
        picture=picture.bands,
        faces=faces.Deck(),
        layout=[Row("others"), Row("players", "stock", "discard", "to_move"), Row("row"), Row("hand")],
    ),
    analyst=ANALYST,
    coach=Coach(commentary.rules_at, commentary.rules_shown, reminders=reminders),
    referee=REFEREE,
    variations=VARIATIONS,
    misreadings=MISREADINGS,
    kit=MENU,
    in_pencil=N_(
        "For moves, write the first: the pile, what you do and with which cards. For groups, ring each."
    ),
    themes=THEMES,
    words=ID_CODES,
    goals=(*GOALS, *QUESTIONS, GoodMove, NeutraliseHand),
    reading=Reading(
        "follow_closes",
        N_(
            "Under this book's reading, a followed card stays face up. Between two steady bots, 81% of "
            "rounds then end by a house rule, and 41% see no neutralisation."
        ),
        N_("Start, with followed piles turned over"),
    ),
    tables={"checker": HandScorer.build},
)
