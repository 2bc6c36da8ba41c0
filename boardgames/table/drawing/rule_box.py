"""A rule in a box, and all of a game's rules on one card."""

from boardgames.core import Rule
from boardgames.core.messages import _
from boardgames.core.rules import SCORING, SET_UP, YOUR_TURN
from boardgames.table.drawing.playable import AnyPlayable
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


def _entry(game: AnyPlayable, rule: Rule, text: Content) -> Html:
    return tag("p", tag("b", link(_(rule.title), f"{game.id}/{rule.id}"), ". "), text)


def rules_card(game: AnyPlayable) -> Html:
    """Every rule in the order of play, each linked to its chapter."""
    lines = [tag("button", _("Print"), type="button", data_action="print")]
    rules = [piece for rule in game.rules for piece in rule.on_card or [rule]]
    for part in sorted({rule.part for rule in rules}, key=lambda part: (*PARTS, part).index(part)):
        lines.append(tag("p", _(part), cls="bg-heading"))
        for rule in (rule for rule in rules if rule.part == part):
            house = rule.house and tag("i", " ", _("House rule:"), " ", _(rule.house))
            lines.append(_entry(game, rule, [unbroken(_(rule.statement)), house]))
    return tag("div", lines, cls="bg-rule bg-rules-card")


def house_rules(game: AnyPlayable) -> Html:
    """What the book decided where its sources are silent."""
    return tag("div", (_entry(game, rule, _(rule.house)) for rule in game.rules if rule.house), cls="bg-rule")
