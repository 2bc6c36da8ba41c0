"""Up & Down as the tables see it."""

from boardgames.core.words import N_
from boardgames.table import Board, Game
from boardgames.table.game import Coach
from boardgames.up_and_down.board import commentary, controls, drawing
from boardgames.up_and_down.bots import BOTS, coach, tips
from boardgames.up_and_down.puzzles.goals import GOALS
from boardgames.up_and_down.puzzles.id_codes import WORDS
from boardgames.up_and_down.puzzles.neutralise_hand import NeutraliseHand
from boardgames.up_and_down.puzzles.questions import QUESTIONS
from boardgames.up_and_down.puzzles.score_any_hand import HandScorer
from boardgames.up_and_down.puzzles.themes import THEMES
from boardgames.up_and_down.referee import REFEREE
from boardgames.up_and_down.rules import STANDARD, Match, Move, Round, View
from boardgames.up_and_down.rules.rulebook import PLAYERS, RULES

GAME = Game[Round, View, Move](
    id="up-and-down",
    name="Up & Down",
    pitch=N_("Draw, discard and cancel your way to a perfect hand."),
    minutes=25,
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
        controls=controls.actions,
        click=controls.click,
        clicks=controls.clicks,
        suggest=controls.suggest,
        needs=controls.needs,
        asks=controls.asks,
        narrate=commentary.narrate,
        working=commentary.working,
        pace=lambda turn: 1300,
    ),
    coach=Coach(coach.appraise, coach.reason, commentary.rules_at, commentary.rules_shown, tips=tips.tips),
    referee=REFEREE,
    themes=THEMES,
    words=WORDS,
    goals=(*GOALS, *QUESTIONS, NeutraliseHand),
    tables={"checker": HandScorer.build},
)
