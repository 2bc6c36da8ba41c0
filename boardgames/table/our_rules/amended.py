"""The rules card with a reader's changes, or one rule with a position under the book's rule and theirs."""

from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import IllegalMove, Match, Rule, Settings
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, Turn, take_turn
from boardgames.table.base import Table
from boardgames.table.drawing import narration, rule_box, scenes, score_sheets
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.variations import Amendments, Variation
from boardgames.table.following import amendments, chooser_link
from boardgames.table.game import Game, Spec, match_type
from boardgames.table.names import about
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, Html, button, progress, row, tag, unbroken


def _figure(game: Game[S, V, M], heading: str, told: str, scene: Scene[RoundOrMatch[S], M]) -> Html:
    words = tag("p", tag("b", heading), " ", unbroken(told))
    tally = isinstance(scene.state, Match) and score_sheets.standings(game, scene.state.sheet, scene.names)
    return tag("div", words, tally, scenes.draw(game, scenes.showing(replace(scene, previews=False))))


def _dealt(game: Game[S, V, M], heading: str) -> Html:
    state = match_type(game).start(game.players[0], 0, game.options).round
    return _figure(game, heading, "", Scene(state, 0, game.names(state.players, 0), open_hands=False))


def _before(game: Game[S, V, M], position: str) -> Scene[RoundOrMatch[S], M]:
    state = game.parse(f"{position}; options: {game.options}")
    return Scene(state, state.to_move, game.names(state.players, state.to_move))


def _played(game: Game[S, V, M], heading: str, position: str, move: str) -> Html:
    scene = _before(game, position)
    try:
        turn: Turn[RoundOrMatch[S], M] = take_turn(scene.state, move)
    except IllegalMove as refusal:
        return _figure(game, heading, sentences(_("The same move is refused."), str(refusal)), scene)
    after, names = turn.after, scene.names
    if isinstance(after, Match):
        ending = (
            narration.result(after.winners, after.totals, names) if after.is_over else _("The match goes on.")
        )
    else:
        mover = about(names[after.to_move], N_("You are to move."), N_("{name} is to move."))
        ending = narration.outcome(game, turn, names) or mover
    told = sentences(narration.narrate(game, turn, names), ending)
    return _figure(game, heading, told, replace(scene, state=after, last=turn))


def under_both(game: Game[S, V, M], variation: Variation) -> list[Html]:
    """An example is played with that option alone, since it may be impossible with the reader's others."""
    book, theirs, ours = game.book, _("By the book's rule:"), _("By our rule:")
    if variation.example is None:
        return [_dealt(book, theirs), _dealt(game, ours)]
    options: Settings = replace(book.options, **{variation.option: getattr(game.options, variation.option)})
    position, move = variation.example(options)
    return [
        _figure(book, _("One position:"), "", _before(book, position)),
        _played(book, theirs, position, move),
        _played(book.with_rules(options), ours, position, move),
    ]


@dataclass(frozen=True, kw_only=True)
class AmendedRules(Table, Generic[S, V, M]):
    """Of one `rule` or of all. A rule is `boxed` unless the page has its box already."""

    game: Game[S, V, M]
    rule: Rule | None
    boxed: bool

    one_screen: ClassVar[bool] = False

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "print":  # The page does that by itself.
            raise unknown(verb)
        return self

    @property
    def changes(self) -> Amendments:
        return amendments(self.game).where(lambda one: self.rule in (None, one.rule))

    def waking_parts(self) -> dict[str, Content]:
        return {"board": progress(_("Waking up…"))}

    def parts(self) -> dict[str, Content]:
        game, changes = self.game, self.changes
        if self.rule is None:
            return {
                "title": "",
                "board": row(button(_("Print"), "print"), chooser_link(game)),
                "paper": rule_box.rules_card(game, changes, printing=False),
            }
        shown = {one.says(game.options): one for one in changes.changed}
        contrasts = [
            [
                tag("p", tag("ins", _("Our rule:"), " ", told)),
                tag("div", under_both(game, one), cls="bg-both"),
            ]
            for told, one in shown.items()
        ]
        return {
            "title": "",
            "prompt": _("This chapter teaches the book's rule, and ours differs.") if contrasts else None,
            "board": [
                self.boxed and rule_box.rule_box(self.rule),
                contrasts,
                bool(contrasts) and row(chooser_link(game)),
            ],
        }

    def text(self) -> str:
        ours = (sentences(_("Our rule:"), told) for told in self.changes.sentences())
        return "\n".join([*map(rule_box.rule_text, [self.rule] if self.rule else self.game.rules), *ours])


def build(game: Game[S, V, M], spec: Spec) -> AmendedRules[S, V, M]:
    rule = game.rule(spec["rule"]) if "rule" in spec else None
    return AmendedRules(game=game, rule=rule, boxed=spec.get("boxed", False))
