"""Tapping at the editor, and at the tables that are built on it."""

from boardgames import catalogue
from boardgames.core import pick
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.web.html import offered
from tests.tables import after, specs, wake

PAGES = {
    "scorer": "referee",
    "umpire": "referee",
    "analysis": "analyse",
    "maker": "puzzles",
    "teaching": "teach",
}
EDITS = ("slot", "stack", "put", "take", "unseen", "set", "empty", "revert")

# For each game: a position with unseen cards where it has any, and one in which a puzzle can be set.
ASKED = {
    "up-and-down": "hands: -3 -2 +1 +4 / 6 unseen; row: +5 -2 x; stock: the rest unseen",
    "auf-und-ab": "hands: 3-3 3-7 5-8 9-9 / 4 unseen / 2 unseen; trick: 2-5",
    "button-up": "WRB R - BW W RB; to move: black",
}
SET = {
    "up-and-down": "hands: -3 -2 +1 +5 / +4; row: -1 +2; stock: +3 +3",
    "auf-und-ab": "hands: 0-1 9-9 / 5-6 / 6-7",
    "button-up": "WRB R BW W RB",
}


def spec_of(game, kind):
    return specs(f"{game}/{PAGES[kind]}", kind)[0]


def on_its_page(game, kind, position="", stored=(), fragment=""):
    """The table as a reader meets it."""
    table = catalogue.table(spec_of(game, kind))
    fragment = fragment or (position and position_fragment(position))
    return after(table, wake(stored, fragment)) if table.stored.prefixes else table


def any_edit(table, rng):
    """Most taps put a piece in, as a reader's do."""
    taps = [action for action in offered(table.html()) if action.split()[0] in EDITS]
    putting = [action for action in taps if action.split()[0] in ("put", "unseen")]
    return pick(putting if putting and rng.random() < 0.55 else taps, rng)


def taps_for(editor, draft):
    """The taps that make a draft in an editor, slot by slot."""
    taps = []

    def tap(action):
        nonlocal editor
        assert action in offered(editor.html()), action
        taps.append(action)
        editor = editor.act(action)

    for _pass in range(2):  # A choice may need the pieces, or they may need it.
        for name in list(editor.slots):
            if (slot := editor.slots[name]) and editor.draft[name] == draft[name]:
                continue
            if editor.slot.name != name or not slot.asks:
                tap(f"slot {name}")
            if not hasattr(slot, "most"):
                slot.asks and tap(f"set {slot.of(draft)}".rstrip())
                continue
            if editor.draft[name]:
                tap("empty")
            for piece in draft.known(name):
                if f"put {piece}" not in offered(editor.html()):
                    tap(f"stack {piece[0]}")
                tap(f"put {piece}")
            for step in (5, 1):
                while draft.unseen(name) - editor.draft.unseen(name) >= step:
                    tap(f"unseen {step}")
    assert editor.draft == draft
    return taps


def taps_to(table, **values):
    """The taps that enter what could also be typed as those values."""
    editor = table.editor
    return taps_for(editor, editor.description.read(values, editor.draft.cleared()))
