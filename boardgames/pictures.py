"""Positions as SVG pictures. A notebook shows any round, battle, match or view this way by itself."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random

from boardgames import catalogue
from boardgames.advice.guessing import agreeing
from boardgames.core import Match, MatchView, NotationError, State
from boardgames.core.json_text import Json
from boardgames.core.match import add_up
from boardgames.core.messages import _, points, quote
from boardgames.core.pictured import Pictured
from boardgames.core.state import M, S
from boardgames.core.turns import RoundOrMatch, choices_of, take_turn
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.picture import Band, Svg, line, on_felt
from boardgames.table.game import BY_STATE, AnyGame, match_type
from boardgames.table.names import Name

__all__ = ["Svg", "draw"]


def draw(position: object, *, marks: Iterable[object] = (), move: Hashable = None) -> Svg:
    """A round, a battle, a match or a view as a picture. A view shows only what its seat may know.

    `marks` are pieces to ring: in Up & Down cards such as `-3` and piles such as `"pile 2"`, in Auf & Ab
    cards such as `"3-7"`, and in Button Up! the places of towers. `move` is a legal move, or its text, and
    is shown about to be made.

    >>> from boardgames import auf_und_ab
    >>> round = auf_und_ab.Round.parse("hands: 3-7 3-8 6-9 / 1-2 / 4-5")
    >>> "Next: 3-7 3-8" in draw(round.view(0), marks=["6-9"], move="3-8 3-7")
    True
    """
    if (game := _game_of(position)) is None:
        told = _("{value} is not a position of any game.", value=quote(repr(position)))
        raise NotationError(told)
    seat = getattr(seen := getattr(position, "round", position), "seat", None)
    is_view = seat is not None or isinstance(position, MatchView)
    whole = position
    if is_view:
        # A board draws whole rounds, so a view's is guessed. The guessed cards lie face down.
        guess = game.sample if game.sample and seat is not None else lambda view, rng: view
        view: Json = {"view": position, "kind": type(seen)}
        whole = agreeing(**view, rng=Random(0), guess=guess, match=match_type(game))
    assert isinstance(whole, (Match, game.state))
    if move is not None and seat not in (None, whole.to_move):
        raise NotationError(_("It is not seat {seat}'s turn, so its view cannot show a move.", seat=seat))
    move = None if move is None else take_turn(whole, move).move
    numbered = [Name(_("Seat {seat}", seat=number)) for number in range(whole.players)]
    names = numbered if game.hidden_hands else game.names(whole.players, None)
    scene: Scene[State[object, Hashable], Hashable] = Scene(
        whole, seat, names, open_hands=seat is None, known=seen if is_view else None
    )
    listed = [marks] if isinstance(marks, str | int) else list(marks)
    coming = line(move is not None and _("Next: {move}", move=move), lit=True)
    shown = bands(game, scene, listed, None if choices_of(whole) else move)
    return on_felt([*shown, coming], scenes.describe(game, scene))


def of(position: object) -> str | None:
    """What a notebook shows. A match whose round draws itself has that picture."""
    if own := draws_itself(round := getattr(position, "round", None)) and getattr(round, "_repr_svg_", None):
        return str(own())
    return str(draw(position)) if _game_of(position) else None


def draws_itself(round: object) -> bool:
    return getattr(type(round), "_repr_svg_", Pictured._repr_svg_) is not Pictured._repr_svg_


def bands(
    game: AnyGame, scene: Scene[RoundOrMatch[S], M], marks: Sequence[object] = (), move: M | None = None
) -> Iterator[Band]:
    if isinstance(match := scene.state, Match):
        asked = match.is_over and not scene.previews  # The reader is to add the last round.
        totals = zip(scene.names, add_up(match.sheet[: -1 if asked else None], match.players), strict=True)
        each = ", ".join(
            f"{name} ({points(total)})".replace(" ", "\N{NO-BREAK SPACE}") for name, total in totals
        )
        yield line(_("Points so far: {totals}", totals=each))
    yield from game.board.picture(scenes.round_scene(scene), marks, move)


def _game_of(position: object) -> AnyGame | None:
    return game_with(type(getattr(position, "round", position))) if hasattr(position, "legal_moves") else None


def game_with(state: type) -> AnyGame | None:
    """The game whose rounds or views are of this class, or of one that it derives from."""
    homes = [kind.__module__ for kind in state.__mro__]
    for game_id in catalogue.BUILT_IN:
        if any(home.startswith(f"{catalogue.package(game_id)}.rules") for home in homes):
            return catalogue.game(game_id)
    return next((BY_STATE[kind] for kind in state.__mro__ if kind in BY_STATE), None)
