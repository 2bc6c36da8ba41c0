"""Auf & Ab as the tables see it."""

from collections import ChainMap
from pathlib import Path

from boardgames.auf_und_ab.board import commentary, controls, drawing, faces, picture
from boardgames.auf_und_ab.board.referee import REFEREE
from boardgames.auf_und_ab.board.variations import VARIATIONS
from boardgames.auf_und_ab.bots import BOTS
from boardgames.auf_und_ab.bots.analysis import ANALYST
from boardgames.auf_und_ab.bots.reminders import reminders
from boardgames.auf_und_ab.bots.sampling import guess
from boardgames.auf_und_ab.puzzles.goal_menu import offers
from boardgames.auf_und_ab.puzzles.goals import GOALS
from boardgames.auf_und_ab.puzzles.id_codes import ID_CODES
from boardgames.auf_und_ab.puzzles.misreadings import MISREADINGS
from boardgames.auf_und_ab.puzzles.questions import QUESTIONS
from boardgames.auf_und_ab.puzzles.themes import THEMES
from boardgames.auf_und_ab.rules import RULES, Match, Move, Round, View
from boardgames.auf_und_ab.rules.pieces import HAND_SIZES
from boardgames.core import N_
from boardgames.table import Board, Coach, Game, GoalMenu, GoodMove, Row
from boardgames.table.names import SEATS

GAME = Game[
    Round, View, Move
](
    id="auf-und-ab",
    name="Auf & Ab",
    pitch=N_("Be first out of cards, going up or upside down."),
    stylesheet=Path(__file__).parent / "board/style.css",
    cover=Path(__file__).parent / "board/cover.svg",
    minutes=30,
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
        narrate=commentary.narrate,
        working=commentary.working,
        pace=drawing.pace,
        picture=picture.bands,
        faces=faces.Deck(),
        layout=[
            Row("others", "players"),
            Row("direction", "trick", "trick", "twice"),
            Row("to_move", "hand", "hand", "passed"),
        ],
    ),
    analyst=ANALYST,
    coach=Coach(commentary.rules_at, commentary.rules_shown, reminders=reminders),
    goals=(*GOALS, *QUESTIONS, GoodMove),
    referee=REFEREE,
    variations=VARIATIONS,
    misreadings=MISREADINGS,
    kit=GoalMenu(offers),
    in_pencil=N_("Red is a card's lower number, and blue its higher. For moves, write the first."),
    themes=THEMES,
    words=ID_CODES,
    seats=SEATS[: max(HAND_SIZES)],
)
