"""Two other descriptions: the few parts that a referee needs, and none at all."""

from collections.abc import Callable, Mapping, Sequence

from boardgames.core.description import Description, Entry
from boardgames.core.drafts import ChoiceSlot, Draft, PieceSlot, Slot
from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.core.parts import Box
from boardgames.core.rules import NotationError
from boardgames.core.state import S
from boardgames.core.text import clean, phrase, within


class Form(Description[S]):
    """A description of only those parts that a score or a ruling depends on, so that the reader enters less.

    :param box: The game's `Box`.
    :param make: Builds a state. It is called with a keyword for each part, and with `options`. It makes up
        whatever the form leaves out, and may raise `NotationError`.
    :param entries: An `Entry` for each part, for readers who would rather type than tap.
    :param parts: Each `Part` by its name.
    :param missing: `missing(draft)` gives a sentence that says what the reader has yet to tap, or False.
    """

    checks_itself = True

    def __init__(
        self,
        box: Box,
        make: Callable[..., S],
        entries: Sequence[Entry],
        parts: Json,
        missing: Callable[[Draft], str | bool],
    ) -> None:
        super().__init__(box, **parts)
        self.make, self.entries, self.missing = make, entries, missing

    def seated(self, draft: Draft) -> int:
        return len(draft.names) or super().seated(draft)

    def first(self, blank: Draft) -> Draft:
        return blank

    def lacking(self, draft: Draft) -> str:
        return str(self.missing(draft) or super().lacking(draft))

    def state(self, draft: Draft, seed: int = 0) -> S:
        return self.make(**self.values(draft), options=draft.options)

    def write(self, draft: Draft) -> Mapping[str, str]:
        values = self.values(draft)
        return {
            name: self.parts[name].write(values[name]) or "none" * bool(blank) if draft.held else ""
            for name, _label, _example, _place, blank in self.entries
        }

    def typed_values(self, typed: Mapping[str, str], sent: bool) -> Json:
        """A field may be blank while the form is filled in, although it may not once the form is `sent`."""
        values = {}
        for name, label, example, place, blank in self.entries:
            with within(_(place or label)):
                text, part = clean(typed.get(name, "")), self.parts[name]
                if sent and blank and not phrase(text):
                    raise NotationError(_(blank, example=_(example)))
                values[name] = part.read(text, False) if phrase(text) else part.blank
        return values

    def read(self, typed: Mapping[str, str], blank: Draft) -> Draft:
        draft = self.checked(self.typed_values(typed, sent=False), blank)
        return self.settled(draft.cleared().put({slot.name: draft[slot.name] for slot in self.slots(draft)}))

    def typed_state(self, typed: Mapping[str, str], blank: Draft) -> S:
        return self.make(**self.typed_values(typed, sent=True), options=blank.options)


class Undescribed(Description[S]):
    """Of a game that has only its rules. A draft is the position's text, which is typed or played towards."""

    def __init__(self, state: type[S], players: range) -> None:
        super().__init__()
        self.make, self.parse, self.players = state, state.parse, players

    def draft(self, state: S, blank: Draft) -> Draft:
        return blank.put({"text": str(state)})

    def state(self, draft: Draft, seed: int = 0) -> S:
        if not draft["text"]:
            raise NotationError(_("Type the position below."))
        return self.parse(draft.value("text"))

    def seated(self, draft: Draft) -> int:
        return self.state(draft).players if draft["text"] else self.players[0]

    def write(self, draft: Draft) -> Mapping[str, str]:
        return {"text": draft.value("text")}

    def read(self, typed: Mapping[str, str], blank: Draft) -> Draft:
        text = typed.get("text", "")
        return self.draft(self.parse(text), blank) if clean(text) else blank

    def slots(self, draft: Draft) -> list[Slot]:
        state = self.state(draft) if draft["text"] else None
        onward = {str(state.play(move)): str(move) for move in state.legal_moves()} if state else {}
        asks = _("Play on to your position, or type it below.")
        return [ChoiceSlot("text", asks, onward, draft.value("text", "…"))]

    def settled(self, draft: Draft) -> Draft:
        return draft

    def zones(self, draft: Draft) -> list[PieceSlot]:
        return []
