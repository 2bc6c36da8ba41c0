"""The pupil's way through the work: a name, what is left, a chapter's rule, and each exercise."""

from dataclasses import dataclass, replace
from itertools import groupby

from boardgames.core import NotationError, Settings
from boardgames.core.characters import isolated
from boardgames.core.messages import _, ngettext, points
from boardgames.table.base import Table
from boardgames.table.classroom.deals import DealExercise
from boardgames.table.classroom.exercise import Exercise, mark
from boardgames.table.classroom.folder import folders
from boardgames.table.classroom.formats import pupils_name
from boardgames.table.classroom.page import VERBS, Page, Place, way, way_home
from boardgames.table.following import Ruleset, amendments
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.storage import keys
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Upcoming
from boardgames.table.web.html import Content, classes, empty_board, felt, form, link, row, tag, text_field
from boardgames.table.web.screen import stars


@dataclass(frozen=True, kw_only=True)
class AtWork(Page):
    """Nobody gets to the exercises without a name."""

    def arrived(self) -> Page:
        self.exercise  # noqa: B018 (it refuses work that cannot be done)
        return self if self.folder.name else self.go(self.to("naming"))

    def is_done(self, exercise: Exercise) -> bool:
        return exercise.is_done(self.folder.moves(exercise))

    def group(self, exercise: Exercise) -> dict[int, Exercise]:
        return {at: one for at, one in enumerate(self.folder.exercises) if one.group == exercise.group}

    def onward(self, after: int = -1) -> Place | None:
        """The next exercise that is left. A chapter that has not been begun starts with its rule."""
        for at, one in list(enumerate(self.folder.exercises))[after + 1 :]:
            if not self.is_done(one):
                is_chapter = any(rule.id == one.group for rule in one.game.rules)
                is_new = one.number == 1 and not any(map(self.folder.moves, self.group(one).values()))
                return self.to("group" if is_chapter and is_new else "doing", at)
        return None

    def overview(self) -> Content:
        return way_home() if self.folder.is_challenge else way(_("Overview"), self.to("to-do"))


@dataclass(frozen=True, kw_only=True)
class Naming(Page):
    look = "list"

    def arrived(self) -> Page:
        self.exercise  # noqa: B018 (it refuses work that cannot be done)
        return self

    def respond(self, verb: str, argument: str) -> Table:
        if verb != "name":
            return super().respond(verb, argument)
        named = self.writing(self.folder.naming(pupils_name(form_values(argument).get("name", ""))))
        return named.go(self.to("to-do")).doing(Effect("scroll"))

    def _invitation(self) -> Content:
        if not (self.folder.is_challenge and isinstance(deal := self.folder.exercises[-1], DealExercise)):
            told = _("Your work on {game} is ready.", game=self.folder.game.name)
            return tag("p", tag("b", told)), tag("p", _("You can stop, and come back in this browser."))
        (own, bot), bots = deal.score(deal.rivals_moves), len(deal.played.seats) - 1
        told = ngettext("The bot scored {points}.", "The best bot scored {points}.", bots, points=points(bot))
        return (
            tag("p", tag("b", _("The score to beat is {points}.", points=points(own)))),
            tag("p", told),
            tag("p", deal.heading),
            tag("p", _("You get the same deal, seat and bots. You play once, with no hints and no undo.")),
        )

    def parts(self) -> dict[str, Content]:
        names = (one.name for one in (self.folder, *folders(self.book, self.stored)))
        field = text_field(
            "name", _("Your name"), next(filter(None, names), ""), _("Such as Mia K."), words=True
        )
        other = _("Somebody else at this device? Hand in, delete this work, and open its link again.")
        more = bool(self.folder.name) and tag("p", other, cls="bg-detail")
        naming = form("name", _("Keep this name") if self.folder.name else _("Start"), field, more=more)
        board = [felt(self._invitation(), cls="bg-word"), naming]
        return {"title": self.folder.title, "board": board, "bar": row(way_home())}


@dataclass(frozen=True, kw_only=True)
class ToDo(AtWork):
    def arrived(self) -> Page:
        if (page := super().arrived()) is not self:
            return page
        if self.folder.is_challenge:
            return self.go(self.onward() or self.to("duel"))
        told = _("You have done it all. Now hand it in.")
        return self if self.onward() else self.saying(told, "good")

    def _line(self, own: list[tuple[int, Exercise]]) -> Content:
        (at, first), done = own[0], sum(self.is_done(one) for _at, one in own)
        count = _("{number} of {total}", number=done, total=len(own)) + " ✓" * (done == len(own))
        place = self.to("group" if first.number else "doing", at)
        face = tag("span", first.heading), tag("b", count)
        return tag("li", way(face, place), cls=classes("bg-move", good=done == len(own)))

    def parts(self) -> dict[str, Content]:
        folder, onward = self.folder, self.onward()
        groups = (list(own) for _group, own in groupby(enumerate(folder.exercises), lambda one: one[1].group))
        left = sum(not self.is_done(one) for one in folder.exercises)
        return {
            "title": folder.title,
            "prompt": _(
                "Still to do, {name}: {n} of {total}.",
                name=isolated(folder.name),
                n=left,
                total=len(folder.exercises),
            ),
            "board": tag("ul", map(self._line, groups), cls="bg-moves"),
            "actions": row(
                way(_("Hand in"), self.to("handing-in"), main=not onward),
                onward and way(_("Go on"), onward, main=True),
            ),
            "bar": row(way_home(), way(_("Change my name"), self.to("naming"))),
        }


@dataclass(frozen=True, kw_only=True)
class Group(AtWork):
    """The puzzles of a chapter, under its rule, or those of a test or a set."""

    def _tile(self, at: int, one: Exercise) -> Content:
        earned = mark(one, self.folder.moves(one)).figures[2:3]
        face: Content = [one.number, " ", (stars(n) for n in earned if n)]
        return way(face, self.to("doing", at), cls=classes("bg-button bg-tile", given=self.is_done(one)))

    def parts(self) -> dict[str, Content]:
        game, group = self.exercise.game, self.group(self.exercise)
        rule = next((one for one in game.rules if one.id == self.exercise.group), None)
        reading = link(_("Read the chapter"), f"{game.id}/{rule.id}", cls="bg-button") if rule else None
        stated = tag("p", amendments(game).marked(_(rule.statement)), cls="bg-rule") if rule else None
        tiles = tag("div", (self._tile(at, one) for at, one in group.items()), cls="bg-tiles")
        first = next((at for at, one in group.items() if not self.is_done(one)), min(group))
        return {
            "title": self.folder.title,
            "prompt": self.exercise.heading,
            "board": [
                stated,
                felt(tiles),
                bool(rule) and tag("p", _("Only what you solve here is handed in."), cls="bg-picked"),
            ],
            "actions": row(reading, way(_("Solve"), self.to("doing", first), main=True)),
            "bar": row(self.overview()),
        }


@dataclass(frozen=True, kw_only=True)
class Doing(AtWork):
    """There is no `inner` table until the exercise is ready."""

    inner: Table | None = None

    verbs = VERBS

    def arrived(self) -> Page:
        if (page := super().arrived()) is not self:
            return page
        game, moves = self.folder.game, self.folder.moves(self.exercise)
        if not (moves or self.exercise.is_ready()):
            return self
        ruled = replace(self, ruleset=Ruleset(game, chosen=game is not game.book))
        return ruled.wrapping(inner=replace(self.exercise.table(moves), effects=()))

    @property
    def _is_solved(self) -> bool:
        return isinstance(self.inner, Puzzle) and self.inner.paid

    def respond(self, verb: str, argument: str) -> Table:
        if verb in self.verbs:
            return super().respond(verb, argument)
        if not self.inner:
            try:
                return self.arrived()
            except NotationError as error:
                return self.go(self.to("to-do")).refuse(error)
        if self._is_solved:
            raise unknown(verb)
        before, action, moves = (
            replace(self.inner, note=self.note),
            join_action(verb, argument),
            self.folder.moves(self.exercise),
        )
        after = before.act(action)
        more = self.exercise.noted(moves, before, action, after)
        # Ticks, stars and facts are the pupil's own, but their place in the book stays where it is.
        effects = (
            one for one in after.effects if one.do != "checkpoint" and not one.key.startswith(keys.PLACES)
        )
        page = self.wrapping(inner=replace(after, effects=tuple(effects)))
        if more == moves:
            return page
        page = page.writing(*self.folder.moving(self.exercise, more))
        return page if getattr(after, "picks", ()) else page.settled()

    @property
    def wrapped(self) -> Table | None:
        return self.inner

    @property
    def upcoming(self) -> Upcoming | None:
        return super().upcoming if self.inner else Upcoming("prove", 0, quiet=True)

    @property
    def game_id(self) -> str:
        return self.exercise.game.id

    @property
    def options_in_play(self) -> Settings | None:
        return self.exercise.options

    def parts(self) -> dict[str, Content]:
        leaving = row(self.overview())
        if not self.inner:
            return {"board": empty_board(_("Proving the puzzle…")), "bar": leaving}
        exercise, parts = self.exercise, self.inner.parts()
        done, place = self.is_done(exercise), self.onward(self.place.at) or self.to("to-do")
        if self.folder.is_challenge and done:
            parts["actions"] = row(way(_("Compare"), place, main=True, data_guarded=True))
        elif not self.folder.is_challenge and (done or exercise.number):
            parts["onward"] = way(_("Next") if done else _("Skip"), place, main=done, data_guarded=True)
        elif exercise.group == "check" and parts.get("bar"):
            parts["onward"] = self.overview()
        if exercise.number:
            count = _("{number} of {total}", number=exercise.number, total=len(self.group(exercise)))
            parts["tally"] = tag("p", count, cls="bg-tally")
        has_aids = parts.get("bar") and not self._is_solved
        return {"title": exercise.title, **parts, "leaving" if has_aids else "bar": leaving}
