"""One sheet for whoever has to explain a game. Its words are the notebook's, checked by the engine."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.drafts import Draft
from boardgames.core.messages import _, points, quote
from boardgames.core.state import M, S, V
from boardgames.table.base import Note, Table
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.variations import Amendments
from boardgames.table.editor import people
from boardgames.table.editor.drawing import DraftOnBoard
from boardgames.table.following import amendments
from boardgames.table.game import Game, Spec, match_type
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.html import Content, Html, button, link, qr_code, row, tag


class Example(NamedTuple):
    """What is said, and the pieces that are laid out for it."""

    said: str
    picture: Content = None


def example(game: Game[S, V, M], said: str, values: Mapping[str, str]) -> Example:
    """`values` are the referee's: of a position with a `move`, or of a round whose scores fill `{score}` and
    `{lowest}`. The move has to be legal, unless it is marked `!`, and then it has to be refused.
    """
    if not values:
        return Example(said)
    referee, blank = game.referee, Draft(game.options, people.seated(game, (), game.players[0]))
    form = referee.ruling if "move" in values else referee.scoring(blank.names)
    state = form.typed_state(values, blank)
    if "move" in values:
        marked = values["move"].startswith("!")
        with suppress(IllegalMove) if marked else nullcontext():
            referee.check_turn(state)
            state.play(values["move"].removeprefix("!"))
            if marked:
                raise NotationError(_("The move for {word} is legal, so it is no mistake.", word=quote(said)))
    else:
        said = said.format(score=points(max(state.scores)), lowest=points(min(state.scores)))
    laid_out = DraftOnBoard(form, game.board.layout, game.board.faces, form.read(values, blank))
    return Example(said, bool(form.zones(blank)) and laid_out.picture())


@dataclass(frozen=True, kw_only=True)
class TeachingSheet(Table, Generic[S, V, M]):
    """`set_up` has what to do first, for each number of `players`."""

    game: Game[S, V, M]
    players: int
    set_up: tuple[str, ...]
    script: tuple[Example, ...]
    mistakes: tuple[Example, ...]
    reminder: tuple[str, ...]
    stand_ins: str
    publisher: str

    one_screen: ClassVar[bool] = False

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "print":  # The page does that by itself.
            return self
        if verb != "players" or index_of(argument, self.game.players.stop) not in self.game.players:
            raise unknown(f"{verb} {argument}")
        table = replace(self, players=int(argument), note=Note())
        table._dealt()  # The box may be too small for so many.
        return table

    @property
    def game_id(self) -> str:
        return self.game.id

    def _dealt(self) -> Html:
        state = match_type(self.game).start(self.players, 0, self.game.options).round
        names = people.seated(self.game, (), self.players)
        scene: Scene[S, M] = Scene(state, state.to_move, names, open_hands=False, previews=False)
        return scenes.draw(self.game, scene)

    def _said(self, examples: Sequence[Example], changes: Amendments) -> Html:
        """A picture shows the book's rules, so it goes when its words are struck out."""
        lines = (
            tag("li", tag("p", changes.marked(said)), not changes.outdating(said).changed and picture)
            for said, picture in examples
        )
        return tag("ol", lines, cls="bg-script")

    def parts(self) -> dict[str, Content]:
        choice, changes = people.how_many(self.game, "players", self.players), amendments(self.game)
        reminders = (tag("li", changes.struck(line)) for line in self.reminder)
        slip = tag("div", tag("b", _("On your turn")), tag("ul", reminders))
        lesson = f"{self.game_id}/index"
        sections: dict[str, Content] = {
            _("Our rules"): [tag("p", tag("ins", told)) for told in changes.sentences()],
            _("Set it up for {n} players", n=self.players): [
                tag("p", changes.marked(self.set_up[self.players - self.game.players[0]])),
                tag("div", self._dealt(), cls="bg-dealt"),
            ],
            _("Say this, and lay out the pieces"): self._said(self.script, changes),
            _("Three mistakes to watch for"): self._said(self.mistakes, changes),
            _("This book's house rules"): [
                tag("p", tag("b", _(rule.title), ". "), changes.marked(_(rule.house)), cls="bg-house")
                for rule in self.game.rules
                if rule.house
            ],
            _("To practise"): [
                qr_code(lesson, "", _("A QR code of the first lesson's address")),
                tag("p", link(_("The first lesson, to play on a phone"), lesson)),
                tag("p", changes.struck(self.stand_ins)),
                tag("p", self.publisher),
            ],
        }
        return {
            "prompt": _("How many are playing?") if choice else None,
            "board": row(choice, button(_("Print"), "print", main=True)),
            "teaching": [
                tag(
                    "div",
                    (tag("section", tag("h2", title), body) for title, body in sections.items() if body),
                    cls="bg-teaching",
                ),
                tag(
                    "section",
                    tag("h2", _("A reminder for each player")),
                    tag("div", [slip] * self.players, cls="bg-slips"),
                ),
            ],
        }

    def text(self) -> str:
        return "\n".join(one.said for one in self.script)


def build(game: Game[S, V, M], spec: Spec) -> TeachingSheet[S, V, M]:
    """The examples are those of the book's rules, like their words."""
    script, mistakes = (
        tuple(example(game.book, *line) for line in spec[name]) for name in ("script", "mistakes")
    )
    return TeachingSheet(
        game=game,
        players=game.players[0],
        set_up=tuple(spec["set_up"]),
        script=script,
        mistakes=mistakes,
        reminder=tuple(spec["reminder"]),
        stand_ins=spec["stand_ins"],
        publisher=spec["publisher"],
    )
