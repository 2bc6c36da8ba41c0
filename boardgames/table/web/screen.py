"""Where a table's parts stand, and how its message is set out. screen.css places them."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.core import Misreading, Rule
from boardgames.core.messages import N_, _, ngettext
from boardgames.table.web.html import Content, Html, button, classes, join, link, switched_off, tag, unbroken

MOST_STARS = 3
SUPPOSE = "suppose-misread"  # With `yes` or `no`, the action that turns to a believer's board and back.


class Belief(NamedTuple):
    """The one misreading that predicts a mistake, and the `board` and `actions` that its believer expected.

    There is no board if it would give a secret away. While it is `shown`, it stands in for the real one.
    """

    misreading: Misreading
    board: Content = None
    actions: Content = None
    shown: bool = False


class Note(NamedTuple):
    """A table's message. `tone` is info, good, bad or hint.

    In smaller type, the move that was its `cause` comes before the text, and `detail` after it. A `ruling`
    names its rule even where there is little room.
    """

    text: str = ""
    tone: str = "info"
    rule: Rule | None = None
    detail: str = ""
    cause: str = ""
    stars: int = 0
    tip: tuple[str, str] | None = None  # The id and the title of one in the strategy chapter.
    ruling: bool = False
    belief: Belief | None = None

    @property
    def supposed(self) -> Belief | None:
        return self.belief if self.belief and self.belief.shown else None

    def explained_by(self, belief: Belief | None) -> "Note":
        """The belief takes the room of the cause, and the link leads to the rule that was misread."""
        if belief is None:
            return self
        rule = belief.misreading.rule
        is_clause = getattr(self.rule, "whole", None) == rule
        return self._replace(cause="", rule=self.rule if is_clause else rule, belief=belief)


def stars(earned: int) -> Html:
    label = ngettext("{n} star of {most}", "{n} stars of {most}", earned, most=MOST_STARS)
    shown = (tag("i", cls="is-earned" if at < earned else None) for at in range(MOST_STARS))
    return tag("span", shown, cls="bg-stars", role="img", aria_label=label)


def _further_reading(note: Note, game_id: str) -> Content:
    if note.tip:
        short, full = _("Tip"), _("Tip: {title}", title=_(note.tip[1]))
        page, anchor = "strategy", f"{game_id}-strategy-{note.tip[0]}"
    elif note.rule:
        short, full = _("Rule"), _("Rule: {title}", title=_(note.rule.title))
        page, anchor = note.rule.id, "rule"
    else:
        return None
    label: Content = full if note.ruling else [tag("b", short, aria_hidden="true"), tag("span", full)]
    return link(label, f"{game_id}/{page}", anchor, cls=classes("bg-rule-link", named=note.ruling))


def _suspicion(belief: Belief) -> Html:
    if belief.shown:
        return button(tag("b", _("Show the real board")), f"{SUPPOSE} no", cls="bg-belief")
    told = N_("You seem to think: “{belief}”")
    if belief.misreading.options:  # It may be the reader's own rule, which a stored frame cannot know.
        told = N_("Some tables play so, but not this one: “{belief}”")
    told = _(told, belief=_(belief.misreading.belief))
    if not belief.board:
        return tag("p", told, cls="bg-belief")
    return button([told, " ", tag("b", _("Show that"))], f"{SUPPOSE} yes", cls="bg-belief")


def supposing(belief: Belief, parts: Mapping[str, Content]) -> dict[str, Content]:
    """The parts with the believer's board, on which nothing can be played."""
    actions = belief.actions or switched_off(parts.get("actions"))
    return {**parts, "prompt": _("This is not the real board."), "board": belief.board, "actions": actions}


def message(note: Note, game_id: str) -> Html:
    """The live region."""
    if belief := note.supposed:
        told = _("You would get this if the rule were: “{belief}”", belief=_(belief.misreading.belief))
        note = Note(told, "hint", note.rule, belief=belief)
    words = [
        note.cause and tag("p", unbroken(note.cause), cls="bg-detail"),
        tag("p", unbroken(note.text), bool(note.stars) and [" ", stars(note.stars)]),
        note.detail and tag("p", unbroken(note.detail), cls="bg-detail"),
        note.belief and _suspicion(note.belief),
    ]
    onward = _further_reading(note, game_id)
    return tag("div", words, onward, data_part="status", role="status", data_tone=note.tone)


def head(title: Content, prompt: Content, tally: Content) -> Html:
    told = unbroken(prompt) if isinstance(prompt, str) else prompt
    return join(tag("p", title, cls="bg-title"), tally, tag("p", told, cls="bg-prompt"))


def _part(name: str, content: Content) -> Html:
    return tag("div", content or None, data_part=name)


def as_screen(parts: Mapping[str, Content], status: Html) -> Html:
    """All that play needs, in places that never change. The other parts follow below the screen."""
    above, below = ("head", "board"), ("actions", "bar", "onward")
    top, foot = ([_part(name, parts.get(name)) for name in names] for names in (above, below))
    rest = (_part(name, part) for name, part in parts.items() if part and name not in above + below)
    return join(tag("div", top, status, foot, cls="bg-screen"), rest)


def as_form(parts: Mapping[str, Content], status: Html) -> Html:
    """One part under another, with the message under the board."""
    shown = {name: _part(name, part) for name, part in parts.items() if part}
    return join(shown.pop("head"), shown.pop("board", None), status, shown.values())
