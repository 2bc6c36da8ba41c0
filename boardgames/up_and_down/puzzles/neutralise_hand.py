"""“Neutralise this hand”: tap the cards into groups, or say that it cannot be done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from boardgames.core import N_, NotationError, _, setting
from boardgames.core.messages import sentences
from boardgames.core.state import replaced
from boardgames.table import Html, Scene, Verdict, button, felt, tag
from boardgames.table.base import Note
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.explaining import misread_answer
from boardgames.table.puzzles.task import AnsweredWhole, Clicks, Goal, Step
from boardgames.table.web.actions import index_of, split_action, unknown
from boardgames.table.web.html import Content, caption, classes, join, piece, row
from boardgames.table.web.screen import Belief
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.puzzles.piece_questions import Hand
from boardgames.up_and_down.rules import STANDARD, Move, Options, rulebook
from boardgames.up_and_down.rules.pieces import DECK, Cards, parse_hand, show, show_all, without, write
from boardgames.up_and_down.rules.scoring import (
    Fault,
    group_fault,
    groups_in,
    in_brackets,
    perfect_groups,
    why_not_perfect,
)

Group = tuple[int, ...]  # Places in the hand, since equal cards must be told apart.

IMPOSSIBLE, CHECK = "impossible", "check"
CANNOT = N_("It cannot be done")


@dataclass(frozen=True)
class NeutraliseHand(Goal):
    """Split a hand wholly into neutralised groups. The position is the hand."""

    name = "neutralise-hand"
    bonus: int = setting(STANDARD.bonus, N_("Points for a perfect hand"), low=0)

    def _for_editor(self, position: str) -> str:
        row = write(without(DECK, parse_hand(position))[:1])
        return f"hands: {position} / 1 unseen; row: {row}; stock: the rest unseen; options: {self}"

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> "Grouping":
        return Grouping(parse_hand(position), self.bonus, game=game, untaught=untaught)


def _splits(hand: Cards) -> Iterator[tuple[Cards, ...]]:
    """The ways to split a perfect hand. With equal cards in it, one way may come more than once."""
    if not hand:
        yield ()
    for group in groups_in(hand):
        rest = without(hand, group)
        if max(hand, key=abs) in group and (not rest or perfect_groups(rest)):
            yield from ((group, *others) for others in _splits(rest))


@dataclass(frozen=True)
class Grouping(AnsweredWhole):
    """Tapped cards go to the `current` group, which is always one that is not complete.

    Other rules may have `misjudged` whether the hand is perfect. What was `said` ended the attempt.
    """

    hand: Cards
    bonus: int
    groups: tuple[Group, ...] = ((),)
    current: int = 0
    tapped: int | None = None
    note: Note = Note()
    verdict: Verdict | None = None
    misjudged: bool = False
    said: str = ""
    game: AnyPlayable = field(kw_only=True)
    untaught: tuple[str, ...] = ()

    @property
    def position(self) -> str:
        return write(self.hand)

    def scene(self) -> Scene[Hand, Move]:
        return Scene(Hand(self.hand), 0, ())

    def prompt(self) -> str:
        return _("Tap all the cards into groups, if you can.")

    def prompt_on_paper(self) -> str:
        return _("Split all the cards into neutralised groups, if you can.")

    def cards(self, places: Sequence[int]) -> Cards:
        return tuple(self.hand[place] for place in places)

    def _fault(self, group: Group) -> Fault | None:
        accepted = self.said == CHECK and self.verdict and self.verdict.won
        return None if accepted else group_fault(self.cards(group))

    def complete(self, group: Group) -> bool:
        return not self._fault(group)

    @property
    def loose(self) -> list[int]:
        """The places of the cards that are in no complete group."""
        done = {place for group in self.groups if self.complete(group) for place in group}
        return [place for place in range(len(self.hand)) if place not in done]

    @property
    def in_hand(self) -> list[int]:
        """The places of the cards that are in no group at all."""
        return [place for place in range(len(self.hand)) if not any(place in group for group in self.groups)]

    def act(self, action: str) -> Self:
        verb, argument = split_action(action)
        if verb == "card":
            return self._tap(index_of(argument, len(self.hand)))
        if verb == "group":
            return self._arranged(self.groups, index_of(argument, len(self.groups)))
        if verb not in (IMPOSSIBLE, CHECK):
            raise unknown(action)
        task = replace(self._check() if verb == CHECK else self._declare_impossible(), said=verb)
        if not self.misjudged:
            return task
        return replace(task, groups=self.groups, verdict=Verdict(verb == self._believed(), ""))

    def _believed(self) -> str:
        """What is said by somebody who has misjudged the hand."""
        return IMPOSSIBLE if perfect_groups(self.hand) else CHECK

    def under(self, game: AnyPlayable) -> Self:
        perfect = Hand(self.hand, rules=game.state).round.is_perfect(self.hand)
        task = replace(self, misjudged=perfect != bool(perfect_groups(self.hand)))
        if not (task.misjudged and self.said):
            return task
        return replace(task, groups=self.groups if self.said == CHECK else ((),), said="").act(self.said)

    def misread(self, refused: str = "") -> Belief | None:
        return misread_answer(self.game, self, Hand(self.hand, Options(bonus=self.bonus)), self.untaught)

    def winning(self) -> Iterator[Clicks]:
        return iter([self.spell(self._believed())]) if self.misjudged else super().winning()

    def _check(self) -> Self:
        """A right grouping wins at its last tap, so whoever still has to check is mistaken."""
        if self.in_hand:
            raise NotationError(_("Put {cards} into groups first.", cards=show_all(self.cards(self.in_hand))))
        told = _("Left over, in no complete group: {cards}.", cards=show_all(self.cards(self.loose)))
        if sum(self.hand) == 0:
            told = sentences(
                told, _("A sum of 0 is not enough: each group needs one card alone on its side.")
            )
        return replace(self, note=Note(), verdict=Verdict(False, told, rulebook.PERFECT_HAND))

    def _tap(self, place: int) -> Self:
        at = next((at for at, group in enumerate(self.groups) if place in group), self.current)
        group = self.groups[at]
        group = tuple(other for other in group if other != place) if place in group else (*group, place)
        after = self._arranged(replaced(self.groups, at, group), at)
        if not after.loose:
            split = in_brackets(map(self.cards, after.groups))
            told = _("{groups}: a perfect hand, worth {bonus}.", groups=split, bonus=self.bonus)
            return replace(after, verdict=Verdict(True, told))
        return replace(after, tapped=place, note=after._remark(self.cards(group)))

    def _arranged(self, groups: tuple[Group, ...], wanted: int) -> Self:
        """Keep one group open for the next tap: the one wanted if it can take a card."""
        kept = [group for at, group in enumerate(groups) if group or at == wanted]
        unfinished = [group for group in (groups[wanted], *kept) if not self.complete(group)]
        if not unfinished and sum(map(len, kept)) < len(self.hand):
            kept, unfinished = [*kept, ()], [()]
        return replace(
            self, groups=tuple(kept), current=kept.index(unfinished[0]) if unfinished else 0, note=Note()
        )

    def _remark(self, cards: Cards) -> Note:
        if not cards:
            return Note()
        if fault := group_fault(cards):
            return Note(fault.text, "bad" if fault.hopeless else "info")
        rest = self.cards(self.loose)
        if not groups_in(rest):
            told = _(
                "That is a group, but no other can be made from what is left: {rest}.", rest=show_all(rest)
            )
            paired = any(len(group) == 2 and self.complete(group) for group in self.groups)
            why = paired and _("Cancelling equal pairs first can use up a card that a bigger group needs.")
            return Note(sentences(told, why), "hint")
        return Note(_("{cards} make a group.", cards=show_all(cards)), "good")

    def _declare_impossible(self) -> Self:
        if (found := perfect_groups(self.hand)) is None:
            return replace(self, note=Note(), verdict=Verdict(True, why_not_perfect(self.hand)))
        free = list(range(len(self.hand)))
        groups = tuple(self._take(cards, free) for cards in found)
        verdict = Verdict(
            False, _("It can be done: {groups}.", groups=in_brackets(found)), rulebook.PERFECT_HAND
        )
        return replace(self, groups=groups, note=Note(), verdict=verdict)

    def _take(self, cards: Cards, free: list[int]) -> Group:
        """Find these cards among the free places, and use the places up."""
        return tuple(free.pop(self.cards(free).index(card)) for card in cards)

    def _make(self, cards: Cards) -> Step:
        back = [place for group in self.groups if not self.complete(group) for place in group]
        taps = tuple(f"card {place}" for place in (*back, *self._take(cards, self.loose)))
        nudge = _("Start with the {card}. Which cards can bring it to 0?", card=show(cards[0]))
        return Step(taps, write(cards), nudge, _("Make the group {group}.", group=in_brackets([cards])))

    def steps(self) -> list[Step]:
        made = [self._make(cards) for cards in groups_in(self.cards(self.loose))]
        heaped = tuple(f"card {place}" for place in self.in_hand)
        check = [] if self.follow(heaped).verdict else [Step((*heaped, CHECK))]
        return [Step((IMPOSSIBLE,)), *check, *made]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        if perfect_groups(self.hand) is None:
            nudge = _("Start with the biggest card, and try every group that it could head.")
            tell = _("No grouping uses every card. Press “{label}”.", label=_(CANNOT))
            return Step((IMPOSSIBLE,), IMPOSSIBLE, nudge, tell)
        found = perfect_groups(self.cards(self.loose))
        return self._make(found[0]) if found else self._take_apart()

    def right_answers(self) -> Iterator[str]:
        if perfect_groups(self.hand) is None:
            yield sentences(_("No grouping uses every card."), why_not_perfect(self.hand))
            return
        seen = set()
        for split in _splits(self.hand):
            if (same := str(sorted(map(sorted, split)))) not in seen:
                seen.add(same)
                yield in_brackets(split)

    def _take_apart(self) -> Step:
        """Undo a complete group that stands in the way: the one to blame if there is one, else the latest."""
        made = [group for group in self.groups if self.complete(group)]
        group = next((group for group in made if perfect_groups(self.cards((*self.loose, *group)))), made[-1])
        return Step(
            tuple(f"card {place}" for place in group),
            f"apart {write(self.cards(group))}",
            _("One of your groups holds a card that is needed elsewhere."),
            _("Take {group} apart by tapping its cards.", group=in_brackets([self.cards(group)])),
        )

    def spell(self, answer: str) -> tuple[str, ...]:
        if answer == CHECK:
            return (*(f"card {place}" for place in self.in_hand), CHECK)
        return (answer,) if answer == IMPOSSIBLE else self._make(parse_hand(answer)).actions

    def draw(self, active: bool) -> Html:
        active = active and self.verdict is None
        hand = faces.side_by_side(
            [self._stack(stack, active) for stack in faces.stacks(self.hand)], "ud-hand"
        )
        shown = (self._tray(at, active) for at, group in enumerate(self.groups) if group or active)
        trays = tag("div", shown, cls="ud-trays")
        cls = classes(
            "ud-felt ud-grouping", many=len(self.hand) > faces.SPREAD, tight=len(self.hand) > faces.FANNED
        )
        return join(tag("p", self.text(), cls="bg-described"), felt(self._progress(), hand, trays, cls=cls))

    def controls(self, active: bool) -> Content:
        if not active or self.verdict:
            return None
        return row(
            button(_("Check groups"), CHECK, disabled=bool(self.in_hand)), button(_(CANNOT), IMPOSSIBLE)
        )

    def _progress(self) -> Html:
        if loose := len(self.loose):
            cards = len(self.hand)
            return caption(_("Your hand · {done} of {cards} neutralised", done=cards - loose, cards=cards))
        told = _("A perfect hand: {bonus} points", bonus=self.bonus)
        return caption(tag("span", told, cls="ud-score is-perfect"))

    def _stack(self, places: Sequence[int], active: bool) -> Html:
        """Those of the places that are still in the hand. A tap takes the first."""
        if not (left := [place for place in self.in_hand if place in places]):
            return faces.gap()
        action, same = f"card {left[0]}" if active else None, f"stack:{places[0]}"
        return faces.card(self.hand[left[0]], action, copies=len(left), data_key=left[0], data_same=same)

    def _placed(self, place: int, active: bool, group: int) -> Html:
        label = _("{card}, in group {group}", card=show(self.hand[place]), group=group + 1)
        return faces.card(self.hand[place], f"card {place}" if active else None, label, data_key=place)

    def _tray(self, at: int, active: bool) -> Html:
        group = self.groups[at]
        fault, current = self._fault(group), active and at == self.current
        cards = [self._placed(place, active, at) for place in group]
        if active and fault and not fault.hopeless:
            cards.append(self._wanted(at))
        fresh = not fault and self.note.tone == "good" and self.tapped in group
        cls = classes(
            "ud-tray", current=current, complete=not fault, fresh=fresh, hopeless=fault and fault.hopeless
        )
        return tag("div", cards, cls=cls)

    def _wanted(self, at: int) -> Html:
        """The place for a group's next card. Tapping it makes that group the current one."""
        lacking, cls = show(-sum(self.cards(self.groups[at]))), "ud-card ud-gap ud-wanted"
        told = _("needs {total}", total=lacking) if self.groups[at] else _("Tap a card")
        if at == self.current:
            return tag("span", told, cls=cls)
        label = _("Group {group} needs {total}: add to it", group=at + 1, total=lacking)
        return piece(told, f"group {at}", label, cls=cls)

    def text(self) -> str:
        made = [self.cards(group) for group in self.groups if group]
        hand = _("Your hand: {cards}.", cards=drawing.spaced(self.hand))
        return "\n".join([hand, _("Groups: {groups}.", groups=in_brackets(made))]) if made else hand
