"""A table whose state is the reader's own. docs/architecture.md gives the laws that it keeps."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Self

from boardgames.core.messages import _
from boardgames.table.base import Table
from boardgames.table.web import storage
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Attribute, Content, button, row
from boardgames.table.web.keeper import Keeper


@dataclass(frozen=True, kw_only=True)
class Personal(Table):
    """Its host wakes it before any action, and again whenever what its `keeper` was told has gone stale."""

    keeper: Keeper = field(default_factory=Keeper)

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "export":
            return self.doing(Effect("export"))
        if verb != "wake":
            return self.answer(verb, argument)
        wake = Wake.read(argument)
        keeper = self.keeper.woken(wake)
        table = replace(self, keeper=keeper).keeping(*storage.onto_shelves(keeper.entries))
        return table.woken(wake, self.keeper)

    @abstractmethod
    def answer(self, verb: str, argument: str) -> Table:
        """Carry out one of the reader's actions."""

    @abstractmethod
    def woken(self, wake: Wake, before: Keeper) -> Table:
        """Follow what the keeper has just been told. `before` is what it knew until then."""

    def keeping(self, *writes: Effect) -> Self:
        """With those writes made. Nothing reaches the store before it has been read."""
        table = replace(self, keeper=self.keeper.after(writes))
        return table if self.keeper.asleep else table.doing(*writes)

    def at_checkpoint(self) -> Self:
        """What is stored and the `essentials` now give this very table, so its journal can start over.

        No table has to say so. It spares one that is used for long a slow way back.
        """
        return self if self.keeper.asleep else self.doing(Effect("checkpoint"))

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_wake": " ".join(self.keeper.prefixes) or None}

    def meanwhile(self) -> dict[str, Content]:
        return super().meanwhile() | {"bar": row(button(_("Export"), "export"))}
