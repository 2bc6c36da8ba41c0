"""What every table has: a message, effects for its host, and one way of being laid out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from boardgames.core import IllegalMove, NotationError, Rule
from boardgames.core.state import evolve
from boardgames.core.text import quote
from boardgames.table.web.html import Content, Html, link, tag


class Note(NamedTuple):
    """A table's message. `tone` is info, good, bad or hint, and `detail` follows in smaller type."""

    text: str = ""
    tone: str = "info"
    rule: Rule | None = None
    detail: str = ""


class Effect(NamedTuple):
    """Something for the host to do. docs/architecture.md lists what `do` may be."""

    do: str
    key: str = ""
    value: str = ""


class Upcoming(NamedTuple):
    """An action that the host sends by itself after a delay in milliseconds."""

    action: str
    delay: int


@dataclass(frozen=True, kw_only=True)
class Table(ABC):
    """An immutable board to act on."""

    id: str
    title: str
    note: Note = Note()
    effects: tuple[Effect, ...] = ()

    kind: ClassVar[str] = "demo"

    def act(self, action: str) -> "Table":
        """The table after an action. A refusal changes nothing but the message."""
        verb, _, argument = action.partition(" ")
        table = evolve(self, effects=())
        try:
            return table.respond(verb, argument)
        except (IllegalMove, NotationError) as error:
            return table.refuse(error)

    @abstractmethod
    def respond(self, verb: str, argument: str) -> "Table":
        """Carry out an action, or raise `IllegalMove` or `NotationError`."""

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        return self.but(note=Note(str(error), "bad", getattr(error, "rule", None)))

    def but(self, **changes: object) -> Self:
        return evolve(self, **changes)

    def doing(self, *effects: Effect) -> Self:
        return self.but(effects=self.effects + effects)

    @property
    def status(self) -> str:
        """open, solved, failed or over."""
        return "open"

    @property
    def upcoming(self) -> Upcoming | None:
        return None

    @property
    def game_id(self) -> str:
        """The folder of the chapters that its messages link to."""
        return ""

    @abstractmethod
    def parts(self) -> dict[str, Content]:
        """The markup by part: `prompt`, `board` and `lesson` stand above the message, the rest below."""

    @abstractmethod
    def text(self) -> str:
        """The board in a few lines of plain text."""

    def attributes(self) -> dict[str, object]:
        """More attributes for the outer element, such as `data_wake`."""
        return {}

    def html(self) -> str:
        """The whole table as markup."""
        parts = self.parts()
        head = [tag("p", self.title, cls="bg-title"), tag("p", parts.pop("prompt", None), cls="bg-prompt")]
        above = {"head": head, "board": parts.pop("board", None), "lesson": parts.pop("lesson", None)}
        status = tag("div", self._message(), data_part="status", role="status", data_tone=self.note.tone)
        return tag(
            "div",
            _sections(above),
            status,
            _sections(parts),
            cls="bg",
            id=self.id,
            data_table=self.kind,
            data_status=self.status,
            role="group",
            aria_label=self.title,
            tabindex=-1,
            **self.attributes(),
        )

    def _message(self) -> Content:
        text, _, rule, detail = self.note
        chapter = rule is not None and link(
            f"Rule: {rule.title}", f"{self.game_id}/{rule.id}", cls="bg-rule-link"
        )
        return [tag("p", text), detail and tag("p", detail, cls="bg-detail"), chapter]

    def frame(self) -> dict[str, Any]:
        """All that a host needs, as plain JSON."""
        return {
            "html": self.html(),
            "effects": [list(effect) for effect in self.effects],
            "next": self.upcoming,
        }


def _sections(parts: dict[str, Content]) -> list[Html]:
    return [tag("div", content, data_part=name) for name, content in parts.items() if content]


def unknown(action: str) -> NotationError:
    """The error for an action that the table does not offer, such as a click on a board that has moved on."""
    return NotationError(f"{quote(action.strip())} does nothing on the board as it stands now.")


def index_of(word: str, size: int) -> int:
    """The index that an action names, if there is such a thing."""
    if word not in map(str, range(size)):
        raise unknown(word)
    return int(word)
