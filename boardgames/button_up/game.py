"""Button Up! as the tables see it."""

from pathlib import Path

from boardgames.button_up.board import commentary, controls, drawing, picture, ring
from boardgames.button_up.board.referee import REFEREE
from boardgames.button_up.board.variations import VARIATIONS
from boardgames.button_up.bots import BOTS
from boardgames.button_up.bots.analysis import ANALYST
from boardgames.button_up.bots.match_chances import study
from boardgames.button_up.bots.reminders import reminders
from boardgames.button_up.puzzles.game_tree import Tree
from boardgames.button_up.puzzles.goal_menu import offers
from boardgames.button_up.puzzles.goals import GOALS
from boardgames.button_up.puzzles.id_codes import ID_CODES
from boardgames.button_up.puzzles.misreadings import MISREADINGS
from boardgames.button_up.puzzles.questions import QUESTIONS
from boardgames.button_up.puzzles.themes import THEMES
from boardgames.button_up.rules import RULES, Battle, Match, MatchMove
from boardgames.button_up.rules.pieces import SEAT_NAMES
from boardgames.core import N_
from boardgames.table import Board, Coach, Game, GoalMenu, GoodMove

GAME = Game[Battle, Battle, MatchMove](
    id="button-up",
    name="Button Up!",
    pitch=N_("Nine buttons, one tower. Stack yours highest."),
    stylesheet=Path(__file__).parent / "board/style.css",
    cover=Path(__file__).parent / "board/cover.svg",
    minutes=10,
    state=Battle,
    match=Match,
    rules=RULES,
    seats=SEAT_NAMES,
    round_name=N_("battle"),
    bots=BOTS,
    board=Board(
        draw=drawing.table,
        describe=drawing.describe,
        click=controls.click,
        clicks=controls.clicks,
        suggest=controls.suggest,
        narrate=commentary.narrate,
        working=commentary.working,
        pace=drawing.pace,
        why_chooses=commentary.why_chooses,
        picture=picture.bands,
        faces=ring.Buttons(),
    ),
    analyst=ANALYST,
    coach=Coach(commentary.rules_at, commentary.rules_shown, study, reminders),
    goals=(*GOALS, *QUESTIONS, GoodMove, Tree),
    referee=REFEREE,
    variations=VARIATIONS,
    kit=GoalMenu(offers),
    in_pencil=N_("R is red, B is black and W is white. For moves, write the first tower that you lift."),
    themes=THEMES,
    misreadings=MISREADINGS,
    words=ID_CODES,
)
