"""A teacher, pupils and friends at the class page."""

from random import Random

from benchmarks.big_class import BOOK, attempt
from boardgames.table.classroom.page import Place
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import write_rules
from tests.hosts import Browser
from tests.tables import effects, form, specs

[SAVED] = specs("class", "class")
CLASS = SAVED | {"chapters": BOOK.puzzles}
ADDRESS = "https://example.org/book/class.html#"


def our_rules(game_id, **changed):
    usual = BOOK.load(game_id).options
    return {keys.rules(game_id): write_rules(game_id, usual, type(usual)(**changed))}


def shared(page, action="share"):
    return effects(page.act(action).table, "share")["class"]


def go(page, screen, *more):
    return page.act(str(Place(screen, page.table.place.work, *more))).settle()


def set_work(*pages, game="button-up", browser=None, chance=7, **more):
    """The teacher's page, and the link."""
    page = (browser or Browser()).open(CLASS).act(str(Place("setting", at=BOOK.game_ids.index(game))))
    page.act(form("make", chance=chance, **{f"page-{name}": "yes" for name in pages}, **more))
    assert page.table.place.screen == "sharing", page.table.note
    return page, shared(page)


def pupil(link, name="Mia", seed=1, spec=CLASS):
    return Browser(seed=seed).open(spec, link).act(form("name", name=name)).settle()


def tap(page, actions):
    for action in actions:
        page.act(action).settle()
    return page


def solve(page, at, *first, wrong=False):
    task = tap(go(page, "doing", at), first).table.inner.start
    return tap(page, [*([*losing_actions(task), "reset"] if wrong else ()), *winning_actions(task)])


def play(page, choose=lambda moves: moves[0]):
    """To the end of a deal."""
    while (table := page.settle().table).status != "over":
        moves = table.inner.sitting.match.legal_moves()
        page.act("continue" if table.inner.paused else f"play {choose(moves)}")
    return page


def do_it_all(page, seed=0):
    rng = Random(seed)
    for at, exercise in enumerate(page.table.folder.exercises):
        go(page, "doing", at)
        if exercise.group == "deal":
            play(page, rng.choice)
        elif exercise.group == "check":
            while (table := tap(page, page.offered("begin")).table).status != "over":
                tap(page, rng.choice(table.inner.task.steps()).actions)
        else:
            page.act(*attempt(exercise, rng))
    return page


def hand_in(page):
    return shared(go(page, "handing-in"))


def paste(page, *links):
    chat = "\n".join(
        f"[12:0{at}] Somebody: Here it is {ADDRESS}{link} Thanks" for at, link in enumerate(links)
    )
    return page.act(form("load", text=chat)).settle()
