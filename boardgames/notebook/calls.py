"""One call for each thing that a reader can do with a whole game."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from IPython.display import display

from boardgames import catalogue
from boardgames.core import NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.json_text import Json
from boardgames.core.languages import html_lang, spoken
from boardgames.core.messages import _
from boardgames.notebook import sources
from boardgames.notebook.chapter import Chapter
from boardgames.notebook.positions import GameLike, game_of, match_at
from boardgames.notebook.widget import STYLE, Panel, TableWidget, of_all_games
from boardgames.table.game import AnyBot
from boardgames.table.play.session import PERSON, RECORD_LIMIT, read_record
from boardgames.table.train import ids, making
from boardgames.table.train import worksheet as printed
from boardgames.table.web.files import decode
from boardgames.table.web.html import Html, tag


def play(
    game: GameLike,
    seats: Sequence[str | AnyBot] = (),
    seed: int | None = None,
    options: Settings | None = None,
    *,
    position: object = None,
) -> TableWidget:
    """A whole match. Each seat is `"person"`, a bot's name or a bot of your own.

    Given the game alone, it resumes the match that this browser last played. It starts from any `position`:
    a round, a match or the text of either. With no seats you then have the one that is to move.

    >>> from boardgames import button_up
    >>> play(button_up, ["person", "strong"], seed=7).status
    'open'
    >>> play(button_up, position="WR B WB; to move: black").table.sitting.seats
    ('steady', 'person')
    """
    game = game_of(game, position)
    game = game if game is game.book else game.with_rules(options)
    resumes = not seats and seed is None and options is None and position is None and game is game.book
    start = None if position is None else match_at(game, position, seed or 0, options)
    players, you = (game.players[0], 0) if start is None else (start.players, start.to_move)
    rival = next((name for name in ("steady", "random", *game.bots) if name in game.bots), PERSON)
    names = [
        seat if isinstance(seat, str) else getattr(seat, "__name__", "own").strip("<>").lower()
        for seat in seats
    ]
    own: dict[str, AnyBot] = {}
    for at, seat in enumerate(seats):
        if not isinstance(seat, str) and game.bots.get(names[at]) is not seat:
            names[at] += (
                f"-{at + 1}"
                if names[at] in (PERSON, *game.bots) or own.get(names[at], seat) is not seat
                else ""
            )
            own[names[at]] = seat
    in_the_book = game.id in catalogue.GAME_IDS
    theirs = catalogue.game(game.id).bots if in_the_book else game.bots
    own_bots = [
        name for name in dict.fromkeys(names) if name in own or game.bots.get(name) is not theirs.get(name)
    ]
    unusual: Json = {"own_bots": own_bots, "stand_in": rival, "in_the_book": in_the_book}
    return Chapter(replace(game, bots={**game.bots, **own}) if own else game, "play").table(
        "match",
        "match",
        title=game.name,
        seats=names or [PERSON if seat == you else rival for seat in range(players)],
        seed=seed,
        options=str(options or game.options),
        resumes=resumes,
        **(unusual if own_bots or not in_the_book else {}),
        **({} if start is None else {"start": str(start)}),
    )


def guided(
    game: GameLike,
    seats: Sequence[str],
    seed: int,
    options: Settings | None = None,
    *,
    position: object = None,
) -> TableWidget:
    """A match on a fixed deal, in which a coach tells each rule when it decides something.

    A `position`, which is a round or its text, takes the place of the first deal and brings its own options.
    """
    if position is not None and options is not None:
        raise NotationError(_("A position has its own options, so give one or the other."))
    chosen = str(options or game_of(game).options)
    return Chapter(game_of(game, position), "play").table(
        "guided",
        "guided",
        title=_("Your first game"),
        seats=list(seats),
        seed=seed,
        options=chosen,
        resumes=True,
        **({} if position is None else {"position": str(position)}),
    )


def replay(
    record: str | os.PathLike[str], game: GameLike | None = None, options: Settings | None = None
) -> TableWidget:
    """Step through a match, given as a file's path, a record's text or a link.

    The record names its game, so `game` is needed only for one that is not in the catalogue. It also has
    its own rules, so `options` are for the next match that is begun at this table.
    """
    if isinstance(record, os.PathLike) or not ("\n" in record or "match=" in record):
        RECORD_LIMIT.check(Path(record).stat().st_size)
        record = decode(Path(record).read_bytes())
    game = game_of(game or read_record(record).game)
    return Chapter(game, "play", options).table("replay", "record", title=game.name, record=record)


def referee(game: GameLike, options: Settings | None = None) -> None:
    """Show two tables for people with the box: one keeps the score, and one rules on a move."""
    chapter, chosen = Chapter(game, "referee", options), str(options or game_of(game).options)
    scorer = chapter.table("scorer", "score", title=_("Keep the score"), options=chosen)
    umpire = chapter.table("umpire", "move", title=_("Is this allowed?"), options=chosen)
    display(scorer, umpire)


def our_rules(game: GameLike, options: Settings | None = None) -> TableWidget:
    """Choose the rules that this browser's tables play by. Given `options`, it asks whether to take those.

    A table follows that choice unless its call has `options`, or a position or puzzles of its own.

    >>> from boardgames import button_up
    >>> table = our_rules(button_up)
    >>> table.act("no extra_turn")
    >>> table.message
    'There are no extra turns.'
    """
    game = game_of(game).with_rules(options)
    offer = {} if game is game.book else {"offered": str(game.options)}
    return Chapter(game.book, "our-rules").table("chooser", "choice", title=_("Our rules"), **offer)


def train(
    game: GameLike, theme: str = "", level: int = 0, seed: int = 1, options: Settings | None = None
) -> TableWidget:
    """Puzzles without end. The trainer chooses the theme and the level unless they are given.

    >>> from boardgames import up_and_down
    >>> train(up_and_down, level=2).status
    'open'
    """
    return Chapter(game, "train", options).table("trainer", "trainer", theme=theme, level=level, seed=seed)


def quick_check(game: GameLike, options: Settings | None = None) -> TableWidget:
    """About ten questions that find which of the game's `misreadings` the reader holds.

    >>> from boardgames import button_up
    >>> quick_check(button_up).status
    'open'
    """
    return Chapter(game, "quick-check", options).table(
        "quick-check", "questions", title=_("Quick check"), seed=1
    )


def puzzle(id: str, options: Settings | None = None) -> TableWidget:
    """The puzzle with this id, or behind this link. It keeps its rules, and those after it have `options`."""
    games = {ids.initials(game_id): game_id for game_id in reversed(catalogue.GAME_IDS)}
    if (initials := ids.split_id(id)[0]) not in games:
        raise NotationError(_("No game's puzzle ids start with “{initials}”.", initials=initials))
    return Chapter(games[initials], "train", options).table(
        "trainer", "shared", theme="", level=0, seed=1, puzzle=id
    )


class Worksheet(Panel):
    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as a page to open in a browser and print."""
        head = [
            tag("meta", charset="utf-8"),
            tag("title", _("Worksheet")),
            tag("style", Html(STYLE + self._game_css)),
        ]
        page = tag("html", tag("head", head), tag("body", Html(self.frame["html"])), lang=html_lang(spoken()))
        Path(path).write_text(f"<!DOCTYPE html>{page}", "utf-8")


def worksheet(
    game: GameLike,
    puzzles: int = 6,
    level: int = 2,
    seed: int = 1,
    theme: str = "",
    options: Settings | None = None,
) -> Worksheet:
    """Puzzles to print, with the answers on a separate page. Its `save(path)` writes an HTML file."""
    game = game_of(game).with_rules(options)
    if not 1 <= puzzles <= 100:
        raise NotationError(_("A worksheet has 1 to 100 puzzles, not {puzzles}.", puzzles=puzzles))
    if not game.themes:
        raise NotationError(_("{game} has no `themes`, so no puzzles can be made for it.", game=game.name))
    themes = [making.theme_of(game, theme)] if theme else game.themes
    problems = [
        making.generate(game, themes[at % len(themes)], level, derive(seed, at)) for at in range(puzzles)
    ]
    text = "\n".join(ids.write_id(game, problem) for problem in problems)
    return Worksheet(printed.worksheet(game, problems), text, None, [game])


def daily() -> TableWidget:
    """The puzzle of the day."""
    return of_all_games("daily", "daily-puzzle", _("Puzzle of the day"))


def practice(*, brief: bool = False) -> TableWidget:
    """Today's puzzles on the rules and mistakes that are due. If `brief`, it only says how many there are.

    >>> practice(brief=True)
    What you get wrong will come back.
    """
    kind, id = ("due", "due") if brief else ("practice", "todays-share")  # A heading has the id `practice`.
    return of_all_games(kind, id, _("Practice"))


def classroom(book: str | os.PathLike[str] = ".") -> TableWidget:
    """Set work from the notebooks in the folder `book`, do it, and collect it. It also opens challenges.

    Links to it lead to the page `class`, so that is the name for its notebook.

    >>> classroom().status
    'open'
    """
    return of_all_games(
        "class", "classroom", _("Work for a class"), {"chapters": sources.chapters(Path(book))}
    )


def progress(book: str | os.PathLike[str] = ".") -> TableWidget:
    """The progress that this browser has stored, for the notebooks in the folder `book`."""
    pages = [[game, name, sources.puzzle_ids(path)] for game, name, path in sources.puzzle_pages(Path(book))]
    return of_all_games("progress", "progress", _("Your progress"), pages=pages)
