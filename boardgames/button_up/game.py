"""Button Up! as the tables see it."""

from boardgames.button_up import coach, commentary, controls, drawing
from boardgames.button_up.battle import Battle
from boardgames.button_up.bots import BOTS
from boardgames.button_up.goals import GOALS
from boardgames.button_up.match import Match
from boardgames.button_up.options import STANDARD
from boardgames.button_up.questions import QUESTIONS
from boardgames.button_up.referee import REFEREE
from boardgames.button_up.rules import RULES
from boardgames.button_up.themes import THEMES
from boardgames.button_up.tree import Tree
from boardgames.button_up.words import WORDS
from boardgames.table import Board, Game
from boardgames.table.game import Coach

GAME = Game(
    id="button-up",
    name="Button Up!",
    state=Battle,
    match=Match,
    rules=RULES,
    options=STANDARD,
    seats=("Red", "Black"),
    round_name="battle",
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
    ),
    coach=Coach(coach.appraise, coach.reason, commentary.rules_at, commentary.rules_shown, exact=True),
    goals=(*GOALS, *QUESTIONS, Tree),
    referee=REFEREE,
    themes=THEMES,
    words=WORDS,
)
