"""What the referee asks of a real table: the final tower, or a ring in which to try a move."""

from collections.abc import Sequence
from dataclasses import replace

from boardgames.button_up.board import commentary, drawing, faces
from boardgames.button_up.board.commentary import looks_like_an_extra_turn
from boardgames.button_up.rules import Battle, MatchMove, Options
from boardgames.button_up.rules.description import BOX, TO_MOVE, Ring, too_few_towers
from boardgames.button_up.rules.match import next_starter
from boardgames.button_up.rules.notation import SEATS
from boardgames.button_up.rules.pieces import COLOURS, Towers, colour, read_tower
from boardgames.core import N_, Draft, Entry, Form, NotationError, Zone, _, ngettext
from boardgames.core.drafts import Pieces
from boardgames.core.match import add_up
from boardgames.core.messages import sentences
from boardgames.core.state import Scores
from boardgames.core.text import NOTHING, look_up, phrase, within
from boardgames.table import Referee
from boardgames.table.names import Names

_NO_BUTTONS = N_("Type the buttons as R, B and W, such as {example}.")
_TOWER = Entry(
    "tower",
    N_("Final tower, from the bottom up"),
    example=N_("R W B B R W B W R"),
    place=N_("Final tower"),
    blank=_NO_BUTTONS,
)
_TOWERS = Entry(
    "towers",
    N_("Towers clockwise, each from the bottom up, with - for a gap"),
    example=N_("WRB R - BW - - R BW"),
    place=N_("Towers clockwise"),
    blank=_NO_BUTTONS,
)


def _one_tower(text: str) -> Pieces:
    """A single tower has no empty places, so a dash in it only separates the buttons."""
    return tuple("".join(map(read_tower, phrase(text).replace("-", " ").split())))


def _finished(tower: Pieces, options: Options) -> Battle:
    """The tower must hold every button: one left out would change all the heights."""
    for button in COLOURS:
        if (n := tower.count(button)) != (wanted := options.buttons.count(button)):
            with within(_(_TOWER.place)):
                raise NotationError(
                    ngettext(
                        "That is {n} {colour} button, not {wanted}.",
                        "That is {n} {colour} buttons, not {wanted}.",
                        n,
                        colour=colour(button),
                        wanted=wanted,
                    )
                )
    return Battle(["".join(tower)], options=options)


def _to_go(draft: Draft) -> str:
    n = len(BOX.contents(draft.options)) - len(draft["tower"])
    return ngettext("{n} button to go.", "{n} buttons to go.", n) if n else ""


def _disputed(towers: Towers, mover: int, options: Options) -> Battle:
    with within(_(_TOWERS.place)):
        return Battle(towers, mover, options=options)


def _mover(text: str) -> int:
    return 0 if phrase(text) in NOTHING else look_up(SEATS, phrase(text), N_("{word} is not red or black."))


def starts(sheet: Sequence[Scores], names: Names) -> str:
    """After a loser's choice, the sheet does not know who started."""
    starter: int | None = 0
    for played, last in enumerate(sheet, 1):
        by_totals = {
            next_starter(add_up(sheet[:played], 2), last, seat) for seat in (0, 1) if starter in (seat, None)
        }
        starter = by_totals.pop() if len(by_totals) == 1 else None
    if starter is not None:
        return _("{name} starts battle {number}.", name=names[starter], number=len(sheet) + 1)
    if any(sheet[-1]):
        return _("The scores are level, so {name} chooses who starts.", name=names[sheet[-1].index(0)])
    return _("Whoever did not start the last battle starts the next.")


def ruled(battle: Battle, move: MatchMove, names: Names) -> str:
    """Most arguments are about who moves next."""
    after, told = battle.play(move), commentary.narrate(battle, move, names)
    if after.is_over or battle.sowing(move).extra_turn:
        return told
    passes = _("There is no extra turn, so {name} is next.", name=names[after.to_move])
    if looks_like_an_extra_turn(battle, move):
        return sentences(told, passes, _("An overflow never earns one."))
    last = battle.sowing(move).landings[-1]
    lands = _(
        "The last button is {sown}, and lands on {under}.", sown=colour(last.button), under=colour(last.on)
    )
    return sentences(told, last.button != last.on and lands, passes)


_STACKING = Zone(
    _TOWER.place, asks=N_("Tap the final tower from the bottom up."), ordered=True, reader=_one_tower
)
_FINAL_TOWER = Form(BOX, _finished, [_TOWER], {"tower": _STACKING}, _to_go)
_DISPUTE = Form(
    BOX,
    _disputed,
    [_TOWERS, Entry("mover", N_("Who is to move, red or black"), N_("red"), N_("Who is to move"))],
    {"towers": Ring(), "mover": replace(TO_MOVE, reader=_mover, slot="to_move")},
    too_few_towers,
)

REFEREE = Referee[Battle, MatchMove](
    lambda names: _FINAL_TOWER,
    _DISPUTE,
    move=Entry("move", N_("The place of the tower to lift"), "1"),
    showdown=lambda battle, names: faces.felt(faces.tall_tower("".join(battle.towers), counted=battle)),
    starts=starts,
    close_up=drawing.close_up,
    narrate=ruled,
    allowed_by=lambda battle, move: commentary.rules_shown(battle, move)[-1],
    spoken={"pass": N_("Try to pass")},
)
