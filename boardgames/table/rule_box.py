"""A rule in a box, and all of a game's rules on one card."""

from boardgames.core import Rule
from boardgames.table.game import Game
from boardgames.table.web.html import Content, Html, link, tag

PARTS = ("Set-up", "Your turn", "Scoring")


def _asides(rule: Rule) -> dict[str, str]:
    return {label: text for label, text in (("House rule", rule.house), ("Option", rule.option)) if text}


def rule_box(rule: Rule) -> Html:
    asides = (tag("p", tag("b", f"{label}: "), text, cls="bg-aside") for label, text in _asides(rule).items())
    return tag("div", tag("p", "The rule", cls="bg-heading"), tag("p", rule.statement), asides, cls="bg-rule")


def rule_text(rule: Rule) -> str:
    return "\n".join([rule.statement, *(f"{label}: {text}" for label, text in _asides(rule).items())])


def _entry(game: Game, rule: Rule, text: Content) -> Html:
    return tag("p", tag("b", link(rule.title, f"{game.id}/{rule.id}"), ". "), text)


def rules_card(game: Game) -> Html:
    """Every rule in the order of play, each linked to its chapter."""
    lines: list[Html] = []
    for part in sorted({rule.part for rule in game.rules}, key=lambda part: (*PARTS, part).index(part)):
        lines.append(tag("p", part, cls="bg-heading"))
        for rule in (rule for rule in game.rules if rule.part == part):
            house = rule.house and tag("i", " House rule: ", rule.house)
            lines.append(_entry(game, rule, [rule.statement, house]))
    return tag("div", lines, cls="bg-rule bg-rules-card")


def house_rules(game: Game) -> Html:
    """What the book decided where its sources are silent."""
    return tag("div", (_entry(game, rule, rule.house) for rule in game.rules if rule.house), cls="bg-rule")
