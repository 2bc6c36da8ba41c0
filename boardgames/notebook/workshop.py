"""One call for each thing that a reader can do with a position of their own."""

from collections.abc import Sequence

from boardgames.core import Settings
from boardgames.core.messages import _
from boardgames.core.text import within
from boardgames.notebook.chapter import Chapter
from boardgames.notebook.positions import GameLike, game_of
from boardgames.notebook.widget import TableWidget, of_all_games
from boardgames.table.puzzles.task import Goal, read_goal
from boardgames.table.sets.format import PuzzleSet, SetPuzzle, set_in
from boardgames.table.sets.proving import prove


def editor(game: GameLike, position: object = "", options: Settings | None = None) -> TableWidget:
    """Set up a position by taps, and read it from the widget's `position`.

    >>> from boardgames import button_up
    >>> widget = editor(button_up, "WR B")
    >>> widget.act("put W")
    >>> widget.position.towers
    ('WRW', 'B')
    """
    return Chapter(game_of(game, position), "analyse", options).table(
        "editor", "editor", title=_("The position"), position=str(position)
    )


def analysis(game: GameLike, position: object = "", options: Settings | None = None) -> TableWidget:
    """The analysis board, at a position, its text or a link to it. With none, it opens on the editor.

    In the text, a hand may be a number of cards, as in `hands: 3-7 9-9 / 4 unseen / 2 unseen`.

    >>> from boardgames import button_up
    >>> analysis(button_up, "WR B W").message
    'Best, with a value of +2: Lift tower 3.'
    """
    return Chapter(game_of(game, position), "analyse", options).table(
        "analysis", "board", title=_("The analysis board"), position=str(position)
    )


def puzzle_set(
    game: GameLike,
    puzzles: Sequence[Sequence[object]] | str = (),
    title: str = "",
    options: Settings | None = None,
) -> TableWidget:
    """A set of your own puzzles, each a position and a goal, and then perhaps a title and a line of story.

    The engine proves each, or raises `NotationError` with the reason. In place of the list you may give a
    link to a set, or a saved one's text. With neither, the table has the editor and this browser's own sets.

    >>> from boardgames import up_and_down
    >>> puzzle_set(up_and_down, [("+5 -3 -2 +1 -1", "neutralise-hand", "Five cards")], "For Sam")
    For Sam
    1. Five cards
    0 of 1 puzzle solved.
    """
    game, own = game_of(game).with_rules(options), []
    if isinstance(puzzles, str):
        made = set_in(game, puzzles)
    else:
        for position, *_rest in puzzles:
            game = game_of(game, position)
        for number, (position, given, *words) in enumerate(puzzles, 1):
            with within(_("Puzzle {number}", number=number)):
                goal = given if isinstance(given, Goal) else read_goal(game.goals, str(given))
                task = goal.start(game, str(position))
                own.append(SetPuzzle(goal.written(), task.position, *map(str, words)))
        made = PuzzleSet(game.id, title, tuple(own)).checked()
    for number, puzzle in enumerate(made.puzzles, 1):
        with within(_("Puzzle {number}", number=number)):
            prove(game, puzzle.problem)
    name, text = ("given", str(made)) if made.puzzles else ("own", "")
    return Chapter(game, "puzzles", options).table("maker", name, title=_("Your own puzzles"), set=text)


def worksheets() -> TableWidget:
    """Choose a worksheet by taps: from any game's themes, or from one of this browser's sets."""
    return of_all_games("worksheets", "worksheets", _("Choose a worksheet"))
