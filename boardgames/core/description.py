"""One description of a position. Its text, the editor's slots and what each seat sees all follow from it."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Generic, NamedTuple

from boardgames.core.chance import pick, shuffled
from boardgames.core.drafts import UNSEEN, YES, ChoiceSlot, Draft, PieceSlot, Slot
from boardgames.core.json_text import Json
from boardgames.core.match import Dealer, deal_round
from boardgames.core.messages import N_, _
from boardgames.core.parts import REST, Box, Hands, Part, Zone
from boardgames.core.rules import NotationError
from boardgames.core.settings import Settings
from boardgames.core.state import M, S, T, V
from boardgames.core.text import clean, read_fields, write_fields
from boardgames.core.turns import Turn

_TRIED = 200  # Turns.


class Entry(NamedTuple):
    """One text field of a referee's form.

    :ivar name: The name of the part that is typed in it.
    :ivar label: The words above the field.
    :ivar example: What the field shows while it is empty.
    :ivar place: A shorter name for the field in an error, if the label is too long for that.
    :ivar blank: The error for an empty field. Without it, the field may be left empty.
    """

    name: str
    label: str
    example: str = ""
    place: str = ""
    blank: str = ""


class Blind(NamedTuple):
    """A move that is legal whatever the mover's unseen cards are. Its `text` names none of them."""

    move: Hashable
    text: str
    listed: bool = True


class Description(Generic[S]):
    """Says what a position is made of. Put it in the state's class, under the name `description`.

    `box` has all the game's pieces, as a list or as a `Box`. If the state has the attribute `options`, give
    their class. Each other keyword names an attribute of the state, and says what kind of `Part` it is.
    """

    entries: Sequence[Entry] = (Entry("text", N_("The position, or a link to one")),)
    scores_cards = True  # Whether the score depends on which cards are held, and not only on how many.
    checks_itself = False  # Whether the state refuses every position that cannot be played to its end.
    may_be_over = False  # Whether the editor is to take a finished round, as the referee's must.
    make: Callable[..., S]
    usual: Settings | None = None  # The options of a text that names none, unless those are the defaults.

    def __init__(
        self, box: Box | Iterable[Hashable] = (), options: type[Settings] | None = None, **parts: object
    ) -> None:
        self.box, self.options = box if isinstance(box, Box) else Box(box), options
        self.parts = {
            name: replace(one, name=name, box=self.box)
            for name, one in parts.items()
            if isinstance(one, Part)
        }
        for name in parts.keys() - self.parts.keys():
            raise TypeError(
                _("Describe `{name}` as a Zone, Hands, Heaps, Squares, Choice or ToMove.", name=name)
            )
        hands = [part for part in self.parts.values() if isinstance(part, Hands)]
        self.players = hands[0].players if hands else range(2, 3)
        self.secret = bool(hands) or any(isinstance(part, Zone) and part.hidden for part in parts.values())

    def __set_name__(self, owner: type[S], name: str) -> None:
        self.make = owner

    def under(self, options: Settings, make: Callable[..., S] | None = None) -> "Description[S]":
        """The description for other options, and perhaps of a subclass."""
        other = copy(self)
        other.usual, other.make = options if self.options else None, make or self.make
        return other

    # Between the text and the values of the state's attributes.

    def in_full(self, text: str) -> str:
        """A position's text, with the usual options if it names none."""
        named = re.search(r"(?i)\boptions\b", text)
        return text if named or not (self.usual and text.strip()) else f"{text}; options: {self.usual}"

    @property
    def _required(self) -> list[str]:
        return [name for name, part in self.parts.items() if part.required]

    def values_in(self, text: str, unseen: bool = False) -> Json:
        required = self._required
        optional = [name for name in (*self.parts, *["options"] * bool(self.options)) if name not in required]
        fields = read_fields(clean(self.in_full(text)), required, optional)
        given = {name: part.read(fields[name], unseen) for name, part in self.parts.items() if name in fields}
        options = {"options": self.options.parse(fields.get("options", ""))} if self.options else {}
        return self.completed(given) | options

    def completed(self, given: Json) -> Json:
        """With the values that a text may leave out."""
        return {name: part.blank for name, part in self.parts.items()} | given

    def text_of(self, values: Json) -> str:
        written = self._required or [*self.parts][:1]  # So that no position's text is empty.
        fields = {
            name: part.write(values[name])
            for name, part in self.parts.items()
            if name in written or part.always or values[name] != part.blank
        }
        return write_fields(**fields, options=values["options"] if self.options else None)

    # Between those values and a draft.

    def seated(self, draft: Draft) -> int:
        return int(draft.value("players", self.players[0]))

    def values(self, draft: Draft) -> Json:
        given = {name: part.from_slots(draft, self.seated(draft)) for name, part in self.parts.items()}
        return self.completed(given) | ({"options": draft.options} if self.options else {})

    def drafted(self, values: Json, blank: Draft) -> Draft:
        slots = (slot for name, part in self.parts.items() for slot in part.to_slots(values[name]).items())
        return replace(blank, options=values.get("options", blank.options)).put(dict(slots))

    def draft(self, state: S, blank: Draft) -> Draft:
        return self.settled(self.drafted(vars(state), blank))

    def state(self, draft: Draft, seed: int = 0) -> S:
        """The position, with stand-ins for what is unseen, or raise `NotationError`."""
        return self.make(**self.values(self.filled(draft, seed)))

    # Between a draft and its typed form.

    def write(self, draft: Draft) -> Mapping[str, str]:
        return {"text": self.text_of(self.values(draft))}

    def text(self, draft: Draft) -> str:
        return " | ".join(filter(None, [draft.sheet, self.write(draft)["text"]]))

    def read(self, typed: Mapping[str, str], blank: Draft) -> Draft:
        """It refuses what cannot be read, or cannot come from one box, but not what is missing."""
        return self.settled(self.checked(self.values_in(typed.get("text", ""), unseen=True), blank))

    def typed_state(self, typed: Mapping[str, str], blank: Draft) -> S:
        """With stand-ins only for what the player to move cannot see."""
        state = self.state(draft := self.read(typed, blank))
        if self.to_name(draft, state.to_move):
            raise NotationError(_("Name the pieces that the player to move can see."))
        return state

    def checked(self, values: Json, blank: Draft) -> Draft:
        draft = self.drafted(values, blank)
        for name, part in self.parts.items():
            part.check(values[name], draft, self.seated(draft))
        box = Counter(self.box.contents(draft.options))
        for piece, n in self.placed(draft).items():
            if piece != UNSEEN and n > box[piece]:
                told = N_("That is {n} of {piece}, and the box has only {most}.")
                raise NotationError(_(told, n=n, piece=self.box.name(piece), most=box[piece]))
        if (free := self.free(draft)) < 0:
            told = N_("That is {n} pieces, and the box has only {most}.")
            raise NotationError(_(told, n=box.total() - free, most=box.total()))
        return draft

    # What the editor asks.

    def slots(self, draft: Draft) -> list[Slot]:
        return [slot for part in self.parts.values() for slot in part.slots(draft, self.seated(draft))]

    def zones(self, draft: Draft) -> list[PieceSlot]:
        return [slot for slot in self.slots(draft) if isinstance(slot, PieceSlot)]

    def first(self, blank: Draft) -> Draft:
        """The draft that the editor opens on. By default it is a deal, as its first player sees it."""
        if not isinstance(self.make, Dealer):
            return blank
        state: S = deal_round(self.make, self.players[0], 0, blank.options)
        return self.seen_by(self.draft(state, blank), state.to_move)

    def lacking(self, draft: Draft) -> str:
        """A sentence that says what is missing or impossible in the draft, or "" if it can be played."""
        try:
            state = self.state(draft)
        except NotationError as error:
            return str(error)
        return "" if self.checks_itself else _standstill(state)

    def settled(self, draft: Draft) -> Draft:
        """In its one form: pieces in order, and no choice that is the first or is no longer on offer."""
        order = [*self.box.contents(draft.options), UNSEEN]
        changes: dict[str, Iterable[str]] = {}
        for slot in self.slots(draft):
            if isinstance(slot, ChoiceSlot):
                changes[slot.name] = slot.of(draft) if slot.of(draft) in [*slot.labels][1:] else ""
            else:
                changes[slot.name] = sorted(
                    draft[slot.name], key=UNSEEN.__eq__ if slot.ordered else order.index
                )
        # What is on offer may depend on a choice that has just been dropped.
        return draft if (changed := draft.put(changes)) == draft else self.settled(changed)

    def placed(self, draft: Draft) -> Counter[str]:
        return Counter(one for zone in self.zones(draft) for one in draft[zone.name] if one != zone.marker)

    def left(self, draft: Draft) -> Counter[str]:
        """The pieces that lie nowhere face up. The unseen ones are among them."""
        return Counter(self.box.contents(draft.options)) - self.placed(draft)

    def free(self, draft: Draft) -> int:
        """How many pieces are still in the box."""
        return len(self.box.contents(draft.options)) - self.placed(draft).total()

    # Unseen pieces.

    def hides(self, draft: Draft) -> bool:
        return UNSEEN in self.placed(self.with_the_rest(draft))

    def with_the_rest(self, draft: Draft) -> Draft:
        if draft.value(REST) != YES:
            return draft
        [name] = (name for name, part in self.parts.items() if isinstance(part, Zone) and part.takes_the_rest)
        return draft.put({name: draft[name] + (UNSEEN,) * self.free(draft), REST: ""})

    def spare(self, draft: Draft, seed: int) -> list[str]:
        """What may stand in for the unseen pieces, in a random order."""
        return shuffled(self.left(draft).elements(), Random(seed))

    def filled(self, draft: Draft, seed: int) -> Draft:
        spare, draft = iter(self.spare(draft, seed)), self.with_the_rest(draft)
        hidden = (zone.name for zone in self.zones(draft) if draft.unseen(zone.name))
        return draft.put(
            {name: [next(spare) if one == UNSEEN else one for one in draft[name]] for name in hidden}
        )

    def seen_by(self, draft: Draft, seat: int | None) -> Draft:
        """With all face down that this seat cannot see."""
        secret = (
            zone.name for zone in self.zones(draft) if zone.hidden and (seat is None or zone.owner != seat)
        )
        return draft.put({name: (UNSEEN,) * len(draft[name]) for name in secret})

    def to_name(self, draft: Draft, seat: int) -> str:
        """A slot with unseen pieces that this seat would see, and that its move may depend on."""
        in_sight = (zone.name for zone in self.zones(draft) if zone.owner == seat or not zone.unseen)
        return next((name for name in in_sight if draft.unseen(name)), "")

    def blind_moves(self, draft: Draft, state: S) -> Sequence[Blind]:
        return ()

    def after(self, draft: Draft, turn: Turn[S, M]) -> Draft:
        """The draft after a move. A piece that was unseen stays so, wherever it has gone."""
        shown = self.draft(turn.after, draft.cleared())
        if not self.hides(draft):
            return shown
        known, zones = self.placed(draft), self.zones(shown)

        def told(piece: str) -> str:
            known[piece] -= 1
            return piece if known[piece] >= 0 else UNSEEN

        # Of equal pieces, the known ones are taken to be those that lie face up.
        zones.sort(key=lambda zone: zone.hidden)
        return self.settled(shown.put({zone.name: [*map(told, shown[zone.name])] for zone in zones}))

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        """A view of the draft's position, less all that it has from a stand-in."""
        face_up = {zone.name: draft[zone.name] for zone in self.zones(draft) if not zone.hidden}
        return self.changed(view, lambda seen: seen.put(face_up))

    def changed(self, state: T, change: Callable[[Draft], Draft]) -> T:
        """A copy of a state or of its view, with the pieces as they lie in the changed draft."""
        changed = copy(state)
        vars(changed).update(self.values(change(self.drafted(vars(state), Draft(Settings())))))
        return changed

    def sample(self, view: V, rng: Random) -> V:
        return self.changed(view, lambda seen: self.filled(seen, int(rng.random() * 2**32)))


def _standstill(state: S) -> str:
    """The editor allows every mix of pieces, so the position is played on, to see if the rules can cope."""
    rng = Random(0)
    for _turn in range(_TRIED):
        if state.is_over:
            break
        if not (moves := state.legal_moves()):
            return _("This position cannot be played to its end, as a player is left with no move.")
        state = state.play(pick(moves, rng))
    return ""
