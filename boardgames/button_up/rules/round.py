"""One battle of Button Up!."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.description import BattleDescription, check_places
from boardgames.button_up.rules.notation import Move, Start, read_move
from boardgames.button_up.rules.options import MOST_BUTTONS, STANDARD, Options
from boardgames.button_up.rules.pieces import (
    BLACK,
    COLOURS,
    RED,
    WHITE,
    Sowing,
    Tower,
    Towers,
    colour,
    landings,
    parse_towers,
    read_tower,
    scores_for,
    show,
    sow,
)
from boardgames.core import N_, IllegalMove, NotationError, _, shuffled
from boardgames.core.messages import quote, sentences
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, check_seat, evolve
from boardgames.core.variants import Changeable, check_changed, keeps

_MOVES = tuple(Move(place) for place in range(1, MOST_BUTTONS + 1))


@dataclass(frozen=True, init=False, repr=False)
class Battle(Changeable):
    """A position, and since nothing is hidden also each seat's view of it.

    To change a rule, override `deal`, `legal_moves`, `after`, `sown`, `last_mover`, `is_over`, `scores`,
    `margin` or `worths`.

    :ivar towers: The places of the ring, clockwise. Each is a string of `R`, `B` and `W` from the bottom up,
        and is empty once its tower has been lifted.
    :ivar to_move: The seat whose turn it is. Seat 0 is red and seat 1 black.
    :ivar options: The `Options` in force.

    >>> battle = Battle(towers=["WR", "B", "", "R", "W"])
    >>> battle.legal_moves()
    [<1>, <5>]
    >>> after = battle.play("1")
    >>> after.towers, after.to_move
    (('', 'BW', '', 'RR', 'W'), 0)
    """

    towers: Towers
    to_move: int
    options: Options

    description = BattleDescription()
    _hooks: ClassVar[dict[str, str]] = {
        "sown": "after",
        "last_mover": "after",
        "margin": "scores",
        "worths": "scores",
    }

    def __init__(self, towers: Iterable[Tower], to_move: int = 0, *, options: Options = STANDARD) -> None:
        ring = parse_towers(towers) if isinstance(towers, str) else tuple(map(read_tower, towers))
        vars(self).update(towers=ring, to_move=check_seat(to_move, 2), options=own_options(Options, options))
        self._check_possible()

    def _check_possible(self) -> None:
        buttons, box = "".join(self.towers), self.options.buttons
        if not buttons:
            raise NotationError(_("A battle needs at least one tower."))
        for button in COLOURS:
            if (n := buttons.count(button)) > box.count(button):
                told = N_("That is {n} {colour} buttons. The game has only {most}.")
                raise NotationError(_(told, n=n, colour=colour(button), most=box.count(button)))
        check_places(self.towers, len(box))
        if WHITE not in buttons and not self.is_over and keeps(self, "legal_moves"):
            raise NotationError(_("No tower has a white button in it, so nobody could move."))

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0, options: Options = STANDARD, starter: int = 0) -> Self:
        """Set out single buttons in a random ring."""
        if players != 2:
            raise NotationError(_("Button Up! is for 2 players, not {value}.", value=quote(repr(players))))
        return cls(shuffled(options.buttons, Random(seed)), starter, options=options)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return 2

    @property
    def moves_left(self) -> int:
        """How many moves the battle has still to run, since each takes one tower away."""
        return len(self.towers) - self.towers.count("") - 1

    @property
    def is_over(self) -> bool:
        """Whether all the buttons stand in one tower."""
        return self.towers.count("") + 1 == len(self.towers)

    @property
    def last_mover(self) -> int | None:
        """The seat that makes the last move if nobody earns another extra turn; None once it is over."""
        return None if self.is_over else (self.to_move + self.moves_left - 1) % 2

    def worths(self, tower: Tower) -> Sequence[int]:
        """What each button of a tower counts for its colour, from the bottom up. That is its height."""
        return range(1, len(tower) + 1)

    @property
    def points(self) -> Scores:
        """Red's and black's points, with every button counted at the height where it stands now."""
        counted = dict.fromkeys(COLOURS, 0)
        for tower in filter(None, self.towers):
            for button, worth in zip(tower, self.worths(tower), strict=True):
                counted[button] += worth
        return counted[RED], counted[BLACK]

    @property
    def margin(self) -> int:
        """Red's `points` less black's."""
        red, black = self.points
        return red - black

    @property
    def scores(self) -> Scores:
        """The difference for the colour with more points and 0 for the other. Both are 0 until it is over."""
        return scores_for(self.margin if self.is_over else 0)

    def legal_moves(self) -> list[Move]:
        """One move for each tower with white in it. In a subclass, `play` accepts just what this lists."""
        if self.is_over:
            return []
        return [_MOVES[index] for index, tower in enumerate(self.towers) if WHITE in tower]

    def play(self, move: Move | Start | int | str) -> Self:
        """The position after a move, its text or the number of its place."""
        if type(move) is not Move:
            move = _lifting(move)
        if type(self) is Battle:
            self._check(move)
        else:
            check_changed(self, move, self._check)
        return self.after(move)

    def after(self, move: Move) -> Self:
        """What a legal move does. `play` calls it once the move has been read and allowed."""
        index, options = move.place - 1, self.options
        sown = self.sown(self.towers[index])
        towers, like_on_like = sow(self.towers, index, sown, options.extra_turn_after_overflow)
        again = like_on_like and options.extra_turn
        return evolve(self, towers=towers, to_move=self.to_move if again else 1 - self.to_move)

    def sown(self, tower: Tower) -> Tower:
        """A lifted tower's buttons in the order in which they are dropped, which is from the bottom up."""
        return tower

    def sowing(self, move: Move | Start | int | str) -> Sowing:
        """What a legal move would do. The last move earns no extra turn, as there is none left to take.

        >>> Battle(["WRB", "B", "R"]).sowing(1).landings[-1]
        Landing(button='B', place=3, height=3, on='R')
        """
        after, index = self.play(move), _lifting(move).place - 1
        return Sowing(
            landings(self.towers, index, after.towers),
            overflows=len(self.towers[index]) > self.moves_left,
            extra_turn=after.to_move == self.to_move and not after.is_over,
        )

    def _check(self, move: Move) -> None:
        if self.is_over:
            raise IllegalMove(
                rulebook.ONE_TOWER, _("The battle is over: all the buttons stand in one tower.")
            )
        place, places = move.place, len(self.towers)
        if not 1 <= place <= places:
            told = N_("There is no place {place}. The places run from 1 to {places}.")
            raise IllegalMove(rulebook.WHITE, _(told, place=place, places=places))
        if not (tower := self.towers[place - 1]):
            told = _("Place {place} is empty. Lift a tower with a white button in it.", place=place)
            raise IllegalMove(rulebook.WHITE, told)
        if WHITE not in tower:
            told = _("Tower {place} is {buttons}, with no white.", place=place, buttons=show(tower))
            why = _(
                "Whichever colour you play, you may lift a tower only if it has a white button in it, at any "
                "height."
            )
            raise IllegalMove(rulebook.WHITE, sentences(told, why))

    def view(self, seat: int) -> Self:
        """What that seat may know, which is everything: the battle itself."""
        check_seat(seat, 2)
        return self

    def __str__(self) -> str:
        return self.description.text_of(vars(self))

    def __repr__(self) -> str:
        return f"Battle.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position. A dash is an empty place, red moves unless it says so, and `towers:` is optional.

        >>> Battle.parse("w rb - ww; to move: black").towers
        ('W', 'RB', '', 'WW')
        """
        return cls(**cls.description.values_in(text))


def _lifting(move: Move | Start | int | str) -> Move:
    if isinstance(read := read_move(move), Start):
        told = _("The starter is chosen only in a match, after a battle that levels the scores.")
        raise IllegalMove(rulebook.LOSER_CHOOSES, told)
    return read
