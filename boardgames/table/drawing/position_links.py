"""Links that open a position on the analysis board."""

import re
from functools import lru_cache
from urllib.parse import quote

from boardgames.core import Description, Match
from boardgames.core.drafts import Draft
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, round_of
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import Playable
from boardgames.table.web.html import Content, Html, link


def analysis_link(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M]) -> Content:
    """A link to the analysis board, which holds no more than the scene shows."""
    cannot_hide = game.hidden_hands and not (scene.open_hands or game.description.secret)
    if not game.analyst or game.changed_in_code or cannot_hide or round_of(scene.state).is_over:
        return None
    state, blank = round_of(scene.state), Draft(game.options, game.seats)
    text = str(state) if scene.open_hands else _as_seen(game.description, state, scene.seat, blank)
    if isinstance(scene.state, Match):
        # A seed would give away the deals to come.
        text = re.sub(r"; seed: -?[0-9]+", "", f"{sheet_text(scene.state)} | {text}")
    return position_link(_("Analyse"), f"{game.id}/analyse", text)


@lru_cache(maxsize=4)
def _as_seen(description: Description[S], state: S, seat: int | None, blank: Draft) -> str:
    seen = description.seen_by(description.draft(state, blank), seat)
    return description.text(seen) if description.hides(seen) else str(state)


def sheet_text(match: Match[S, V, M]) -> str:
    """All of its text that comes before the round's. A seed of 0 need not be written."""
    return str(match).partition(" | ")[0].replace("; seed: 0", "")


def position_fragment(text: str) -> str:
    return "position=" + quote(text, safe="")


def position_link(label: Content, page: str, text: str) -> Html:
    return link(label, page, position_fragment(text), cls="bg-button")
