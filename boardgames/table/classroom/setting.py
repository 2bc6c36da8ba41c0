"""The teacher puts work together, and shares it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.core import NotationError
from boardgames.core.chance import derive
from boardgames.core.messages import _, ngettext, sentences
from boardgames.core.text import whole_number
from boardgames.table.base import Table
from boardgames.table.checkup.probes import askable
from boardgames.table.classroom.book import holding
from boardgames.table.classroom.folder import Folder
from boardgames.table.classroom.formats import LONGEST_NAME
from boardgames.table.classroom.page import Page, Place, way, way_home
from boardgames.table.classroom.puzzles import page_title
from boardgames.table.editor.people import own_words
from boardgames.table.following import amendments, as_chosen, chooser_link, options_of
from boardgames.table.game import AnyGame
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.play.work import PAGE, Deal, Work
from boardgames.table.sets.format import own_sets
from boardgames.table.sets.scanning import code_to_scan
from boardgames.table.storage.chosen_rules import changes
from boardgames.table.web.actions import index_of
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect
from boardgames.table.web.html import (
    Content,
    button,
    check_field,
    form,
    row,
    select_field,
    tag,
    text_field,
)


@dataclass(frozen=True, kw_only=True)
class Setting(Page):
    """Its place is `at` a game."""

    look = "list"

    @property
    def usual(self) -> AnyGame:
        return self.book.load(self.book.game_ids[index_of(str(self.place.at), len(self.book.game_ids))])

    @property
    def ours(self) -> AnyGame:
        return as_chosen(self.stored, self.usual)

    def arrived(self) -> Page:
        self.usual  # noqa: B018 (it refuses a game that is not there)
        return self

    def _deal(self, game: AnyGame, values: Mapping[str, str], seed: int) -> Deal | None:
        if not values.get("deal"):
            return None
        seats = (PERSON, *[values.get("bot", "steady")] * (game.players[0] - 1))
        dealt = MatchSession.deal(game, seats, derive(seed, "deal") % 10**9, game.options)
        return Deal(str(dealt.record()), values["deal"] == "round")

    def _work(self, values: Mapping[str, str]) -> Work:
        game = self.ours if values.get("rules", "ours") == "ours" else self.usual
        seed, sets = whole_number(values.get("chance", "0")), own_sets(self.stored, self.usual)
        if values.get("set") and values["set"] not in sets:
            raise NotationError(_("That is no longer on the shelf."))
        return Work(
            game.id,
            own_words(values.get("title", ""), LONGEST_NAME),
            changes(self.usual.options, game.options),
            seed,
            values.get("check") == "yes",
            tuple(page for page in self.book.pages(game.id) if values.get(f"page-{page}") == "yes"),
            str(sets[values["set"]]) if values.get("set") else "",
            self._deal(game, values, seed),
        )

    def respond(self, verb: str, argument: str) -> Table:
        if verb != "make":
            return super().respond(verb, argument)
        work = self._work(form_values(argument))
        folder, kept = Folder(self.book, self.stored, work.id), holding(self.book, work)
        lost = len(self.book.asked_for(work)) - len(kept)
        left_out = lost > 0 and ngettext(
            "{n} puzzle does not hold under these rules, and is left out.",
            "{n} puzzles do not hold under these rules, and are left out.",
            lost,
        )
        if not (kept or work.check or work.set or work.deal):
            raise NotationError(sentences(left_out, _("Choose at least one thing to do.")))
        stored = self.writing(*folder.opening(work), Effect("store", folder.key("set-here"), "yes"))
        page = stored.go(Place("sharing", work.id)).doing(Effect("scroll"))
        return page.saying(sentences(_("The work is set."), left_out), "good")

    def _rules(self) -> Content:
        if not options_of(self.usual, None):
            return None
        told = amendments(self.ours).sentences()
        choices = {"ours": _("Our rules"), "book": _("The book's rules")}
        choice = [
            select_field("rules", _("Rules"), choices, "ours"),
            tag("ul", (tag("li", one) for one in told)),
        ]
        return [
            choice if told else tag("p", _("The class plays by the book's rules.")),
            row(chooser_link(self.usual)),
        ]

    def _deal_fields(self) -> Content:
        game = self.usual
        lengths = {
            "": _("No deal"),
            "round": _("One {round}", round=_(game.round_name)),
            "match": _("A whole match"),
        }
        bots = {name: _("Bot: {name}", name=_(name)) for name in game.bots}
        fields = (
            select_field("deal", _("A deal to play"), lengths, ""),
            select_field("bot", _("Against"), bots, "steady"),
        )
        return game.match is not None and tag("div", fields, cls="bg-columns")

    def parts(self) -> dict[str, Content]:
        game, book = self.usual, self.book
        games = (
            way(book.load(id).name, Place("setting", at=at), aria_pressed=str(id == game.id).lower())
            for at, id in enumerate(book.game_ids)
        )
        sizes = Counter(spec["page"] for spec in book.puzzles.get(game.id, ()))
        chapters = (
            check_field(f"page-{page}", _("{title} ({n})", title=page_title(game, page), n=n), False)
            for page, n in sizes.items()
        )
        sets = {stamp: one.name for stamp, one in own_sets(self.stored, game).items()}
        fields = [
            text_field("title", _("The name of the class"), example=_("Such as 7b"), words=True),
            bool(askable(game)) and check_field("check", _("Quick check"), False),
            bool(sizes)
            and tag("fieldset", tag("legend", _("Chapters, with the number of their puzzles")), chapters),
            bool(sets) and select_field("set", _("One of your own sets"), {"": _("No set")} | sets, ""),
            self._deal_fields(),
            self._rules(),
        ]
        choice = tag("div", games, cls="bg-row", role="group", aria_label=_("Game"))
        board = [choice, form("make", _("Set this work"), fields)]
        return {"title": _("Set work"), "board": board, "bar": row(way_home())}


@dataclass(frozen=True, kw_only=True)
class Sharing(Page):
    def arrived(self) -> Page:
        self.folder.exercises  # noqa: B018 (it refuses work that cannot be done)
        return self

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "share":
            return self.sharing(self.folder.work.fragment, _("This link opens the work."))
        return super().respond(verb, argument)

    def parts(self) -> dict[str, Content]:
        return {
            "title": self.folder.title,
            "prompt": _("Let the class scan the code, or send the link."),
            "board": code_to_scan(PAGE, self.folder.work.fragment),
            "actions": row(
                button(_("Copy the link"), "share", main=True), way(_("Projector"), self.to("wall"))
            ),
            "bar": row(way_home(), way(_("Results"), self.to("results"))),
        }


@dataclass(frozen=True, kw_only=True)
class Wall(Sharing):
    """The code on a projector."""

    look = "projector"

    def parts(self) -> dict[str, Content]:
        headings = dict.fromkeys(one.heading for one in self.folder.exercises)
        told = [_("Scan the code with your phone's camera."), tag("small", " · ".join(headings))]
        return super().parts() | {
            "prompt": told,
            "actions": None,
            "bar": row(way(_("Close"), self.to("sharing"))),
        }
