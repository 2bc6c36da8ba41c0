"""How any table follows the rules that its reader has chosen, and says when they are not the book's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from boardgames.core import NotationError, Settings
from boardgames.core.messages import _, listing, sentences
from boardgames.core.state import M, S, V
from boardgames.table.base import NOT_KEPT, Table
from boardgames.table.drawing.variations import Amendments, for_every_option
from boardgames.table.game import AnyGame, Game
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import stored_rules
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Wake
from boardgames.table.web.html import Content, link, row, tag


def amendments(game: AnyGame, options: Settings | None = None) -> Amendments:
    return Amendments.of(game.variations, game.book.options, options or game.options)


def as_chosen(stored: StoredEntries, book: Game[S, V, M]) -> Game[S, V, M]:
    """Under the reader's own rules, if they have any that can be read."""
    return book.with_rules(stored_rules(stored.entries, book.id, book.options)[0])


def with_usual_options(game: Game[S, V, M]) -> Game[S, V, M]:
    """For a text that does not depend on who reads it. A rule that is changed in code stays."""
    return game.with_rules(game.book.options)


def options_of(game: AnyGame, rule_id: str | None) -> list[str]:
    """The names of the options that change that rule, or with None any."""
    every = for_every_option(game.variations, game.options)
    return [one.option for one in every if rule_id in (None, one.rule and one.rule.id)]


def _changed_in_code(names: Sequence[str]) -> str:
    return sentences(
        _("The rules are changed in code, by {names}.", names=listing(names)),
        _("The book's tips, reasons, goals and reminders were made for its own rules, so they are left out."),
        _(NOT_KEPT),
    )


def chooser_link(game: AnyGame) -> Content:
    return link(_("Choose our rules"), f"{game.id}/our-rules", cls="bg-button")


@dataclass(frozen=True)
class Ruleset:
    """The `game` that a table was built for. One that follows its reader has `build(options)`.

    It was then built from the `stored` text, or else the `trouble` says why that could not be played. The
    game's options are `chosen` if the reader or a notebook has asked for them.
    """

    game: AnyGame
    build: Callable[[Settings], Table] | None = None
    chosen: bool = False
    stored: str = ""
    trouble: str = ""

    def given_to(self, table: Table) -> Table:
        watched = (*table.stored.prefixes, *[keys.rules(self.game.id)] * bool(self.build))
        return replace(table, ruleset=self, stored=replace(table.stored, prefixes=watched))

    def wanted(self, last: Settings) -> Settings:
        return self.game.options if self.chosen else last

    def followed(self, table: Table, wake: Wake) -> Table:
        if not self.build or (text := wake.stored.get(keys.rules(self.game.id), "")) == self.stored:
            return table
        book = self.game.book
        options, trouble = stored_rules(wake.stored, book.id, book.options)
        try:
            fresh = self.build(options)
        except NotationError as error:
            fresh, trouble = self.build(options := book.options), str(error)
        fresh = Ruleset(
            book.with_rules(options), self.build, bool(text and not trouble), text, trouble
        ).given_to(fresh)
        if table.stored.asleep:
            fresh = replace(fresh, stored=table.stored)  # With any moves that a program has made.
        else:
            fresh = fresh.told_of(wake._replace(fragment=""))
        shelf = getattr(table, "shelf", None)
        resuming = [f"resume {shelf.open}"] if shelf and shelf.open else []
        return replace(reduce(Table.act, [*resuming, *table.essentials], fresh), effects=())

    def marks(self, table: Table) -> tuple[Content, Content]:
        game, book = self.game, self.game.book.options
        played = table.options_in_play or game.options
        apart = self.wanted(played) != played
        in_code, analyst = game.changed_in_code, game.analyst
        if not (self.trouble or in_code or (table.one_screen and (apart or played != book))):
            return None, None
        if in_code:
            flag = _("Not the book's rules")
        elif played == book:
            flag = _("The book's rules, not ours")
        else:
            flag = _("Our rules, not the book's") if self.chosen and not apart else _("Not the book's rules")
        changes = [tag("li", told) for told in amendments(game, played).sentences()]
        why = sentences(
            bool(self.trouble) and _("Our rules cannot be played here."),
            self.trouble,
            apart and _("This keeps the rules that it began with. What you begin next follows ours."),
            bool(in_code) and _changed_in_code(in_code),
            bool(table.kind != "demo" and analyst and analyst.tips and not analyst.tips_hold(played))
            and _("The strategy tips and drills were measured under the book's rules, so they are left out."),
            bool(changes) and _("These rules differ from the book's:"),
        )
        told = [
            tag("p", why),
            bool(changes) and tag("ul", changes),
            bool(self.build) and row(chooser_link(game)),
        ]
        return table.one_screen and tag("p", flag, cls="bg-flag"), tag("div", told, cls="bg-notice")
