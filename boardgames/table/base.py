"""What every table has: a message, effects for its host, stored entries, and one way of being laid out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Protocol, Self, get_args

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.messages import N_, _, quote, sentences
from boardgames.table.storage import migrations
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web import screen
from boardgames.table.web.actions import split_action
from boardgames.table.web.host import Effect, Frame, Upcoming, Wake, Write
from boardgames.table.web.html import (
    Attribute,
    Content,
    button,
    empty_board,
    join,
    row,
    tag,
    unbroken,
    verbs_in,
)
from boardgames.table.web.screen import Note as Note

_HOST_VERBS = frozenset({"wake", "export"})
NOT_KEPT = N_("A record cannot name a subclass, so nothing at this table is stored or shared.")
_FOR_KEEPING = frozenset({"keep", "shelf", "load", "opening", "id", "more"})  # Parts of a table.


class Rules(Protocol):
    """Whose rules a table plays. `specs.build` gives it a `following.Ruleset`."""

    def followed(self, table: "Table", wake: Wake) -> "Table":
        """The table, built anew if its reader's rules have changed."""

    def wanted(self, last: Settings) -> Settings:
        """The options for what is begun next: the reader's if they have chosen any, or else the `last`."""

    def marks(self, table: "Table") -> tuple[Content, Content]:
        """A flag for the screen and a notice for below it, unless the table plays the book's rules."""


@dataclass(frozen=True, kw_only=True)
class Table(ABC):
    """The base class of every interactive board. A subclass is a frozen dataclass with `kw_only=True`.

    A table never changes. A tap sends an action, and the table answers with the next table.
    """

    id: str = ""  # A table that another one wraps needs no id and no title.
    title: str = ""
    note: Note = Note()
    effects: tuple[Effect, ...] = ()
    # If it has prefixes, the host wakes the table before any action, and again when those entries change.
    stored: StoredEntries = StoredEntries()
    ruleset: Rules | None = field(default=None, compare=False, repr=False)

    kind: ClassVar[str] = "demo"
    one_screen: ClassVar[bool] = True  # Otherwise it is a form, as long as it needs to be.
    verbs: ClassVar[frozenset[str]] = frozenset()  # Its own, if it passes all others on to a game's board.

    def act(self, action: str) -> "Table":
        """The table after an action. A refusal changes nothing but the message."""
        verb, argument = split_action(action)
        table = replace(self, effects=())
        if verb == screen.SUPPOSE:
            return table.supposing(argument == "yes")
        try:
            if not (self.stored.prefixes and verb in _HOST_VERBS):
                return table.respond(verb, argument)
            if verb == "export":
                return table.doing(Effect("export"))
            wake = Wake.read(argument)
            return (self.ruleset.followed(table, wake) if self.ruleset else table).told_of(wake)
        except (IllegalMove, NotationError) as error:
            return table.refuse(error)

    @abstractmethod
    def respond(self, verb: str, argument: str) -> "Table":
        """The table after an action, whose first word is the `verb`.

        Raise `IllegalMove` or `NotationError` to refuse it. The reader is then shown the error's message.
        """

    def told_of(self, wake: Wake) -> "Table":
        stored = self.stored.woken(wake)
        table = replace(self, stored=stored).writing(*migrations.onto_shelves(stored.entries))
        return table.woken(wake, self.stored)

    def woken(self, wake: Wake, before: StoredEntries) -> "Table":
        """Follow what its host has just told it. `before` is what it knew until then."""
        return self

    def saying(self, text: str, tone: str = "info") -> Self:
        """A copy with this message under the board. The tone is "info", "hint", "good" or "bad"."""
        return replace(self, note=Note(text, tone))

    def supposing(self, shown: bool) -> Self:
        """Turned to the board of the belief in its message, or back to the real one."""
        belief = self.note.belief
        if not (belief and belief.board):
            return self
        return replace(self, note=self.note._replace(belief=belief._replace(shown=shown)))

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        return replace(self, note=Note(str(error), "bad", getattr(error, "clause", None)))

    @property
    def changed_in_code(self) -> Sequence[str]:
        """What a subclass overrides of its game's rules."""
        return getattr(getattr(self, "game", None), "changed_in_code", ())

    def doing(self, *effects: Effect) -> Self:
        if self.changed_in_code:
            if any(effect.do in ("share", "download") for effect in effects):
                raise NotationError(_(NOT_KEPT))
            effects = tuple(effect for effect in effects if effect.do not in get_args(Write))
        return replace(self, effects=self.effects + effects)

    def writing(self, *writes: Effect) -> Self:
        """With those writes made. Nothing reaches the store before it has been read."""
        table = replace(self, stored=self.stored.after(writes))
        return table if self.stored.asleep else table.doing(*writes)

    def at_checkpoint(self) -> Self:
        """What is stored and the `essentials` now give this very table, so its journal can start over.

        No table has to say so. It spares one that is used for long a slow way back.
        """
        if self.stored.asleep:
            return self
        return replace(self, note=self.note._replace(belief=None)).doing(Effect("checkpoint"))

    def wrapping(self, **changed: "Table") -> Self:
        """With another table in one of its fields: `wrapping(editor=editor)`.

        That table's message and effects become this one's.
        """
        [(name, inner)] = changed.items()
        values = vars(self).copy()
        values.update({name: replace(inner, effects=()), "note": inner.note})
        return replace(self, **values).doing(*inner.effects)

    @property
    def wrapped(self) -> "Table | None":
        """The table inside this one that is on show. It gives `status`, `won` and `upcoming`."""
        return None

    @property
    def status(self) -> str:
        """open, solved, failed or over."""
        return self.wrapped.status if self.wrapped else "open"

    @property
    def won(self) -> bool:
        """Whether the reader has something to celebrate."""
        return self.wrapped.won if self.wrapped else False

    @property
    def upcoming(self) -> Upcoming | None:
        return self.wrapped.upcoming if self.wrapped else None

    @property
    def options_in_play(self) -> Settings | None:
        """Those of the match, sheet or position on the table, if that has its own."""
        return None

    def wanted(self, last: Settings) -> Settings:
        return self.ruleset.wanted(last) if self.ruleset else last

    @property
    def essentials(self) -> Sequence[str]:
        """Actions that give a fresh table what outlasts its journal: costs, and what was entered."""
        return ()

    @property
    def game_id(self) -> str:
        """The folder of the chapters that its messages link to, if it has a `game`."""
        game = getattr(self, "game", None)
        return game.id if game else ""

    @abstractmethod
    def parts(self) -> dict[str, Content]:
        """The table's markup, by the name of each part.

        The `prompt` stands above the `board`. Under the message come the `actions` that carry play on, and
        then the `bar` of aids, with one button `onward` at its end. A `title` replaces the table's own, and
        a `tally` stands beside it. A part with any other name comes below the screen.
        """

    @abstractmethod
    def text(self) -> str:
        """The board in a few lines of plain text."""

    def attributes(self) -> dict[str, Attribute]:
        """More attributes for the outer element."""
        return {"data_wake": " ".join(self.stored.prefixes) or None}

    def reserved_verbs(self) -> frozenset[str]:
        """The verbs that do not reach the board."""
        own = self.verbs | _HOST_VERBS if self.stored.prefixes else self.verbs
        return own | self.wrapped.reserved_verbs() if self.wrapped else own

    def html(self) -> str:
        """The whole table as markup."""
        return self.laid_out(self.parts(), self.attributes())

    def announcing(self, prompt: str) -> str:
        """The same, with a new prompt repeated for screen readers, which hear only the message change."""
        heard = prompt and tag("span", " ", prompt, cls="bg-described")
        return Table.html(
            replace(self, note=self.note._replace(detail=join(unbroken(self.note.detail), heard)))
        )

    def waking_parts(self) -> dict[str, Content]:
        """The parts that are true, and of use, whatever is stored."""
        return {"board": empty_board(_("Waking up…")), "bar": row(button(_("Export"), "export"))}

    def waking(self) -> str:
        """The markup for a reader who has things stored, until the table has caught up with them."""
        told = Note(_("The table is waking up, and will pick up where you or your link left off."))
        lasting = {name: self.attributes().get(name) for name in ("data_wake", "data_tick")}
        return replace(self, note=told).laid_out(self.waking_parts(), lasting | {"data_waking": True})

    def laid_out(self, parts: dict[str, Content], attributes: dict[str, Attribute]) -> str:
        if hidden := self.reserved_verbs() & verbs_in(join(parts.get("board"))):
            told = _("The board sends {verb}, which this table keeps for itself.", verb=quote(min(hidden)))
            raise ValueError(sentences(told, _("Give the board's action another name.")))
        if belief := self.note.supposed:
            parts, attributes = screen.supposing(belief, parts), attributes | {"data_supposed": True}
        flag, notice = self.ruleset.marks(self) if self.ruleset else (None, None)
        head = screen.head(
            parts.pop("title", self.title), parts.pop("prompt", None), parts.pop("tally", None)
        )
        parts = {"head": join(head, flag), "rules": notice, **parts}
        note = self.note
        if self.changed_in_code:  # A link to a rule would lead to the book's.
            parts = {name: part for name, part in parts.items() if name not in _FOR_KEEPING}
            note = note._replace(rule=None)
        set_out = screen.as_screen if self.one_screen else screen.as_form
        return tag(
            "div",
            set_out(parts, screen.message(note, self.game_id)),
            cls="bg",
            id=self.id,
            data_table=self.kind,
            data_status=self.status,
            data_won=self.won,
            role="group",
            aria_label=self.title,
            tabindex=-1,
            data_game=self.game_id or None,
            **attributes,
        )

    def frame(self) -> Frame:
        frame = Frame(html=self.html(), effects=[list(effect) for effect in self.effects], next=self.upcoming)
        if essentials := self.essentials:
            frame["essentials"] = list(essentials)
        return frame
