"""Up & Down as the tables see it."""

from boardgames.table import Board, Game
from boardgames.table.game import Coach
from boardgames.up_and_down import coach, commentary, controls, drawing, goals, questions
from boardgames.up_and_down.bots import BOTS
from boardgames.up_and_down.checker import Checker
from boardgames.up_and_down.grouping import NeutraliseHand
from boardgames.up_and_down.match import Match
from boardgames.up_and_down.options import STANDARD
from boardgames.up_and_down.referee import REFEREE
from boardgames.up_and_down.round import Round
from boardgames.up_and_down.rules import PLAYERS, RULES
from boardgames.up_and_down.rulings import RULINGS
from boardgames.up_and_down.themes import THEMES
from boardgames.up_and_down.words import WORDS

GAME = Game(
    id="up-and-down",
    name="Up & Down",
    state=Round,
    match=Match,
    rules=RULES,
    options=STANDARD,
    players=PLAYERS,
    hidden_hands=True,
    bots=BOTS,
    board=Board(
        draw=drawing.table,
        describe=drawing.describe,
        click=controls.click,
        clicks=controls.clicks,
        suggest=controls.suggest,
        needs=controls.needs,
        narrate=commentary.narrate,
        working=commentary.working,
        pace=lambda turn: 1300,
    ),
    coach=Coach(coach.appraise, coach.reason, commentary.rules_at, commentary.rules_shown),
    referee=REFEREE,
    themes=THEMES,
    words=WORDS,
    goals=(*goals.GOALS, questions.HandScore, questions.PickSum, *RULINGS, NeutraliseHand),
    tables={"checker": Checker.build},
)
