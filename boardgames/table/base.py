"""What every table has: a message, effects for its host, and one way of being laid out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, TypeVar

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _, quote, sentences
from boardgames.table.web import screen
from boardgames.table.web.actions import split_action
from boardgames.table.web.host import Effect, Frame, Upcoming
from boardgames.table.web.html import Attribute, Content, empty_board, join, tag, unbroken, verbs_in
from boardgames.table.web.screen import Note as Note


@dataclass(frozen=True, kw_only=True)
class Table(ABC):
    """An immutable board to act on."""

    id: str = ""  # A table that another one holds needs no id and no title.
    title: str = ""
    note: Note = Note()  # noqa: RUF009 (a NamedTuple is immutable)
    effects: tuple[Effect, ...] = ()

    kind: ClassVar[str] = "demo"
    one_screen: ClassVar[bool] = True  # Otherwise it is a form, as long as it needs to be.
    verbs: ClassVar[frozenset[str]] = frozenset()  # Its own, if it passes all others on to a game's board.

    def act(self, action: str) -> "Table":
        """The table after an action. A refusal changes nothing but the message."""
        verb, argument = split_action(action)
        table = replace(self, effects=())
        try:
            return table.respond(verb, argument)
        except (IllegalMove, NotationError) as error:
            return table.refuse(error)

    @abstractmethod
    def respond(self, verb: str, argument: str) -> "Table":
        """Carry out an action, or raise `IllegalMove` or `NotationError`."""

    def saying(self, text: str, tone: str = "info") -> Self:
        return replace(self, note=Note(text, tone))

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        return replace(self, note=Note(str(error), "bad", getattr(error, "clause", None)))

    def doing(self, *effects: Effect) -> Self:
        return replace(self, effects=self.effects + effects)

    @property
    def status(self) -> str:
        """open, solved, failed or over."""
        return "open"

    @property
    def won(self) -> bool:
        """Whether the reader has something to celebrate."""
        return False

    @property
    def upcoming(self) -> Upcoming | None:
        return None

    @property
    def essentials(self) -> Sequence[str]:
        """Actions that give a fresh table what outlasts its journal: costs, and what was entered."""
        return ()

    @property
    def game_id(self) -> str:
        """The folder of the chapters that its messages link to."""
        return ""

    @abstractmethod
    def parts(self) -> dict[str, Content]:
        """The markup by part. Any but the following come below the screen.

        Beside the table's title, or the `title` given here, stands the `tally`. Under them come the `prompt`,
        the `board` and the message, the `actions` that carry play on, and the `bar` of aids, with one button
        `onward` at its end.
        """

    @abstractmethod
    def text(self) -> str:
        """The board in a few lines of plain text."""

    def attributes(self) -> dict[str, Attribute]:
        """More attributes for the outer element, such as `data_wake`."""
        return {}

    def kept_verbs(self) -> frozenset[str]:
        """The verbs that do not reach the board."""
        return self.verbs

    def html(self) -> str:
        """The whole table as markup."""
        return self.laid_out(self.parts(), self.attributes())

    def announcing(self, prompt: str) -> str:
        """The same, with a new prompt repeated for screen readers, which hear only the message change."""
        heard = prompt and tag("span", " ", prompt, cls="bg-described")
        return Table.html(
            replace(self, note=self.note._replace(detail=join(unbroken(self.note.detail), heard)))
        )

    def meanwhile(self) -> dict[str, Content]:
        """The parts that are true, and of use, whatever is stored."""
        return {"board": empty_board(_("Waking up…"))}

    def waking(self) -> str:
        """The markup for a reader who has things stored, until the table has caught up with them."""
        told = Note(_("The table is waking up, and will pick up where you or your link left off."))
        lasting = {name: self.attributes().get(name) for name in ("data_wake", "data_tick")}
        return replace(self, note=told).laid_out(self.meanwhile(), lasting | {"data_waking": True})

    def laid_out(self, parts: dict[str, Content], attributes: dict[str, Attribute]) -> str:
        if hidden := self.kept_verbs() & verbs_in(join(parts.get("board"))):
            told = _("The board sends {verb}, which this table keeps for itself.", verb=quote(min(hidden)))
            raise ValueError(sentences(told, _("Give the board's action another name.")))
        parts["head"] = screen.head(
            parts.pop("title", self.title), parts.pop("prompt", None), parts.pop("tally", None)
        )
        set_out = screen.as_screen if self.one_screen else screen.as_form
        return tag(
            "div",
            set_out(parts, screen.message(self.note, self.game_id)),
            cls="bg",
            id=self.id,
            data_table=self.kind,
            data_status=self.status,
            data_won=self.won,
            role="group",
            aria_label=self.title,
            tabindex=-1,
            **attributes,
        )

    def frame(self) -> Frame:
        frame = Frame(html=self.html(), effects=[list(effect) for effect in self.effects], next=self.upcoming)
        if essentials := self.essentials:
            frame["essentials"] = list(essentials)
        return frame


Inner = TypeVar("Inner", bound=Table)


@dataclass(frozen=True, kw_only=True)
class Holder(Table, Generic[Inner]):
    """A table that adds its own verbs and parts to those of an `inner` one."""

    inner: Inner

    @property
    def held(self) -> Inner:
        """The inner table, with the message that is on show."""
        return replace(self.inner, note=self.note)

    def holding(self, inner: Inner) -> Self:
        """With the inner table changed. Its message and its effects become this table's."""
        bare = replace(inner, note=Note(), effects=())
        return replace(self, inner=bare, note=inner.note).doing(*inner.effects)

    def kept_verbs(self) -> frozenset[str]:
        return self.verbs | self.inner.kept_verbs()

    @property
    def status(self) -> str:
        return self.inner.status

    @property
    def won(self) -> bool:
        return self.inner.won

    @property
    def upcoming(self) -> Upcoming | None:
        return self.inner.upcoming

    @property
    def game_id(self) -> str:
        return self.inner.game_id

    def attributes(self) -> dict[str, Attribute]:
        return self.inner.attributes()

    def parts(self) -> dict[str, Content]:
        return self.inner.parts()

    def text(self) -> str:
        return self.inner.text()
