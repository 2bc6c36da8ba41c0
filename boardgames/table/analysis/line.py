"""A line of play from a position in which some cards may be unseen."""

from dataclasses import replace
from typing import Generic, NamedTuple

from boardgames.core import Description, Match, NotationError
from boardgames.core.drafts import UNSEEN, Draft, hand
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, Turn, ends_round, round_of, round_turn, take_turn
from boardgames.table.drawing import position_links
from boardgames.table.game import Game


class Node(NamedTuple, Generic[S, M]):
    """The `state` has stand-ins for whatever the `draft` has unseen. `last` is the turn that led here.

    It was `entered` as that turn's move or, if it was set up, as a position.
    """

    description: Description[S]
    state: RoundOrMatch[S]
    draft: Draft
    entered: str
    last: Turn[RoundOrMatch[S], M] | None = None

    @property
    def ended(self) -> bool:
        return self.state.is_over or bool(self.last and ends_round(self.last))

    @property
    def blind(self) -> str:
        """The slot of any cards that the player to move can see, and that nobody has named."""
        return "" if self.ended else self.description.to_name(self.draft, self.state.to_move)


def after(game: Game[S, V, M], node: Node[S, M], move: str) -> Node[S, M]:
    """Neither a move nor a refusal may tell anything of a stand-in."""
    description, draft, entered = game.description, node.draft, move
    if node.blind:
        blind = {one.text: str(one.move) for one in description.blind_moves(draft, round_of(node.state))}
        if move not in blind:
            raise NotationError(_("That move depends on cards that are unseen. Name them first."))
        move = blind[move]
    turn: Turn[RoundOrMatch[S], M] = take_turn(node.state, move)
    if not (played := round_turn(turn)):
        assert isinstance(turn.after, Match)
        dealt = description.draft(turn.after.round, draft.cleared())
        return Node(
            description,
            turn.after,
            replace(dealt, sheet=position_links.sheet_text(turn.after)),
            entered,
            turn,
        )
    if move == entered:
        return Node(
            description,
            turn.after,
            replace(description.after(draft, played), sheet=draft.sheet),
            entered,
            turn,
        )
    # Each of the mover's cards may have gone, and the turn cannot be told.
    mover = hand(node.state.to_move)
    draft = description.after(draft.put({mover: (UNSEEN,) * len(draft[mover])}), played)
    draft = replace(draft, sheet=node.draft.sheet)
    return Node(
        description, played.after if played.after.is_over else turn.after, draft, description.text(draft)
    )
