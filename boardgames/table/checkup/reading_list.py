"""What a test sends its reader back to."""

from collections.abc import Iterable

from boardgames.core import Misreading, Rule
from boardgames.core.messages import _
from boardgames.table.following import amendments
from boardgames.table.game import AnyGame
from boardgames.table.web.html import Content, Html, link, tag


def chapter_entry(game: AnyGame, rule: Rule, misreadings: Iterable[Misreading], more: Content = None) -> Html:
    """A link to the chapter. The misreadings stand against the rule, as the reader plays it."""
    changes, rule = amendments(game), game.rule(rule.id)
    beliefs = [tag("p", tag("b", _("You seem to think:")), " ", _(one.belief)) for one in misreadings]
    truth = bool(beliefs) and tag("p", tag("b", _("The rule is:")), " ", changes.marked(_(rule.statement)))
    return tag("li", link(changes.struck(_(rule.title)), f"{game.id}/{rule.id}"), more, beliefs, truth)


def reading_list(entries: Content) -> Html:
    return tag("ul", entries, cls="bg-reading")


def match_link(game: AnyGame) -> Html:
    return link(_("Play a match now"), f"{game.id}/play", cls="bg-button is-main")
