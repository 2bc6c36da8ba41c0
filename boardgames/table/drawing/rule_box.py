"""A rule in a box, and all of a game's rules on one card."""

from boardgames.core import Rule
from boardgames.core.messages import _
from boardgames.core.rules import SCORING, SET_UP, YOUR_TURN
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.drawing.variations import NO_AMENDMENTS, Amendments
from boardgames.table.web.html import Content, Html, link, tag, unbroken

PARTS = (SET_UP, YOUR_TURN, SCORING)


def _asides(rule: Rule) -> dict[str, str]:
    labelled = ((_("House rule:"), rule.house), (_("Option:"), rule.option))
    return {label: _(text) for label, text in labelled if text}


def rule_box(rule: Rule) -> Html:
    asides = (tag("p", tag("b", f"{label} "), text, cls="bg-aside") for label, text in _asides(rule).items())
    heading, statement = tag("p", _("The rule"), cls="bg-heading"), tag("p", unbroken(_(rule.statement)))
    return tag("div", heading, statement, asides, cls="bg-rule", id="rule")


def rule_text(rule: Rule) -> str:
    return "\n".join([_(rule.statement), *(f"{label} {text}" for label, text in _asides(rule).items())])


def _entry(game: AnyPlayable, rule: Rule, text: Content, changes: Amendments = NO_AMENDMENTS) -> Html:
    return tag("p", tag("b", link(changes.struck(_(rule.title)), f"{game.id}/{rule.id}"), ". "), text)


def _amended(game: AnyPlayable, rule: Rule, changes: Amendments) -> Html:
    house = rule.house and tag("i", " ", _("House rule:"), " ", changes.struck(_(rule.house)))
    struck = changes.outdating(_(rule.title), _(rule.statement), _(rule.house)).changed
    ours = changes.where(lambda one: one in struck or one.rule == rule)
    return _entry(game, rule, [changes.struck(_(rule.statement)), house, ours.inserted()], changes)


def rules_card(game: AnyPlayable, changes: Amendments = NO_AMENDMENTS, printing: bool = True) -> Html:
    """Every rule in the order of play, each linked to its chapter. A change of no one rule comes first."""
    lines = [tag("button", _("Print"), type="button", data_action="print")] if printing else []
    if changes.changed:
        lines.append(tag("p", _("Our rules for {game}", game=game.name), cls="bg-heading"))
        lines.append(tag("p", changes.where(lambda one: one.rule is None).inserted()))
    rules = [piece for rule in game.rules for piece in rule.on_card or [rule]]
    for part in sorted({rule.part for rule in rules}, key=lambda part: (*PARTS, part).index(part)):
        lines.append(tag("p", _(part), cls="bg-heading"))
        lines += (_amended(game, rule, changes) for rule in rules if rule.part == part)
    return tag("div", lines, cls="bg-rule bg-rules-card")


def house_rules(game: AnyPlayable) -> Html:
    """What the book decided where its sources are silent."""
    return tag("div", (_entry(game, rule, _(rule.house)) for rule in game.rules if rule.house), cls="bg-rule")
