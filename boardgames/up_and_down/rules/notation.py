"""Moves and their text."""

import re
from typing import NamedTuple

from boardgames.core import N_, NotationError, _
from boardgames.core.messages import quote, sentences
from boardgames.core.text import bare, clean, split_list, tidy
from boardgames.up_and_down.rules.pieces import Card, Cards, check_card, read_cards, write

LAY, FOLLOW, NEUTRALISE, PASS = "lay", "follow", "neutralise", "pass"

_FILLER = re.compile(
    r"\b(?:i|the|it|with|pile|discard(?:ing)?|leave|ich|den|die|ihn|mit|stapel|lassen?|abwerfen)(?![a-zäöüß])|#"
)
_ALSO = {
    LAY: "leg lege legen auslegen",
    FOLLOW: "befolge befolgen folge folgen",
    NEUTRALISE: "neutralize neutralisiere neutralisieren",
    PASS: "passe passen",
}
_KINDS = {word: kind for kind, others in _ALSO.items() for word in others.split()}
_AS_TYPED = {FOLLOW: N_("follow"), NEUTRALISE: N_("neutralise")}
_KIND = re.compile(r"[ ,]*([a-zäöüß]*)[ ,:]*(.*)")
_PILE = re.compile(r"([0-9]{1,3})(?![0-9]|\.[0-9])[ ,]*:?(.*)")
_ENDING = re.compile(r"(?<![a-zäöüß])(?:(open|offen)|closed?|zu|umdrehen|umgedreht|schlie(?:ß|ss)en?)[ ,]*$")


class Move(NamedTuple):
    """One turn. Its text is `lay -3`, `follow 2: -4 -1`, `neutralise 1: -3 -2 close` or `pass`.

    :ivar kind: `"lay"`, `"follow"`, `"neutralise"` or `"pass"`.
    :ivar pile: The pile's index in the row, from 0. The text counts from 1.
    :ivar cards: The cards that leave the hand: those laid, discarded or put on the pile.
    :ivar open: Whether a neutralised pile stays in play, with the last of the cards as its new top.
    """

    kind: str
    pile: int = 0
    cards: Cards = ()
    open: bool = False

    def __str__(self) -> str:
        if self.kind in (LAY, PASS):
            return f"{self.kind} {write(self.cards)}".rstrip()
        text = f"{self.kind} {self.pile + 1}" + (f": {write(self.cards)}" if self.cards else "")
        return f"{text} {'open' if self.open else 'close'}" if self.kind == NEUTRALISE else text

    def __repr__(self) -> str:
        return f"<{self}>"


def neutralising(pile: int, cards: Cards, top: Card | None) -> Move:
    """The move that leaves `top` showing, or turns the pile over, with its cards in the listed order."""
    ordered = sorted(cards)
    if top is not None:
        ordered.remove(top)
        ordered.append(top)
    return Move(NEUTRALISE, pile, tuple(ordered), top is not None)


def check_move(move: Move) -> None:
    """Refuse a hand-made move that no text could stand for."""
    kind, pile, cards, left_open = move
    if type(pile) is not int or type(cards) is not tuple or type(left_open) is not bool:
        given = quote(repr(move[1:]))
        raise NotationError(
            _("A move has a pile number, a tuple of cards and True or False, not {given}.", given=given)
        )
    for card in cards:
        check_card(card)
    if kind == NEUTRALISE:
        return
    if kind not in (FOLLOW, LAY, PASS):
        raise NotationError(
            _("{word} is not a move. Expected lay, follow, neutralise or pass.", word=quote(str(kind)))
        )
    if left_open:
        raise NotationError(
            _("Only a neutralising move leaves a pile open. This one is “{kind}”.", kind=kind)
        )
    if kind == LAY and (pile or len(cards) != 1):
        raise NotationError(_("A move that lays a card names one card and no pile."))
    if kind == PASS and (pile or cards):
        raise NotationError(_("A pass names no pile and no cards."))


def parse_move(text: str) -> Move:
    """Read a move as people type it."""
    kind, rest = _KIND.findall(_FILLER.sub(",", tidy(clean(text))))[0]
    kind = _KINDS.get(kind, kind)
    if kind == PASS:
        if extra := bare(rest):
            raise NotationError(_("A pass takes nothing after it, but {word} follows.", word=quote(extra)))
        return Move(PASS)
    if kind == LAY:
        if len(cards := read_cards(rest)) != 1:
            raise NotationError(_("Name one card to lay, as in “lay +3”, not {n}.", n=len(cards)))
        return Move(LAY, cards=cards)
    if kind not in (FOLLOW, NEUTRALISE):
        told = (
            _("{word} is not a move.", word=quote(kind or rest)) if kind or rest else _("The move is empty.")
        )
        raise NotationError(sentences(told, _("Start with lay, follow, neutralise or pass.")))
    if not (found := _PILE.fullmatch(rest)):
        kind = _(_AS_TYPED[kind])
        if not split_list(rest):
            raise NotationError(_("After “{kind}” comes the number of a pile.", kind=kind))
        word = quote(split_list(rest)[0])
        raise NotationError(_("After “{kind}” comes the number of a pile, not {word}.", kind=kind, word=word))
    pile, rest = int(found[1]) - 1, found[2]
    if kind == FOLLOW:
        return Move(FOLLOW, pile, tuple(sorted(read_cards(rest))))
    ending = _ENDING.search(rest)
    cards = read_cards(rest[: ending.start()] if ending else rest)
    if not ending:
        raise NotationError(_("End a neutralising move with “open” or “close”."))
    return neutralising(pile, cards, cards[-1] if cards and ending[1] else None)


def as_move(move: Move | str) -> Move:
    return parse_move(move) if isinstance(move, str) else move
