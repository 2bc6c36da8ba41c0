"""What a game gives the position editor, and the tables that are built on it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple
from urllib.parse import quote

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.state import M, S, Scores, V
from boardgames.core.turns import Turn
from boardgames.table.board import Scene
from boardgames.table.drafts import UNSEEN, Draft, Plan, hand
from boardgames.table.names import Names
from boardgames.table.web.html import Content, Html, link


class Dial(NamedTuple):
    """A setting of a goal, the `values` that it may take, and the labels of a step `down` and `up`."""

    setting: str
    values: Sequence[int | str]
    down: str
    up: str


class Offer(NamedTuple):
    """A goal for a reader's own puzzle. It starts from the position, unless it names another `text`."""

    goal: Settings
    dials: tuple[Dial, ...] = ()
    text: str = ""


class Blind(NamedTuple, Generic[M]):
    """A move as the others see it. Its `text` and what is `told` of it name no stand-in.

    One of which nothing is told is accepted, but not listed.
    """

    move: M
    text: str
    told: str


class Whole(Plan, Generic[S, M]):
    """A whole position. Its typed form has the one field `text`, which is also what a link holds."""

    scores_cards = False  # Whether the score depends on which cards are held, and not only on how many.

    @abstractmethod
    def build(self, draft: Draft) -> S:
        """The position of a draft with nothing unseen, or raise `NotationError`."""

    @abstractmethod
    def draft(self, state: S, blank: Draft) -> Draft:
        """The reverse."""

    @abstractmethod
    def offers(self, state: S) -> Sequence[Offer]:
        """The goals that may fit the position."""

    def state(self, draft: Draft, seed: int = 0) -> S:
        """The position, with stand-ins for what is unseen."""
        return self.build(self.filled(draft, seed))

    def lacking(self, draft: Draft) -> str:
        try:
            self.state(draft)
        except NotationError as error:
            return str(error)
        return ""

    def hides(self, draft: Draft) -> bool:
        return UNSEEN in self.placed(draft)

    def seen_by(self, draft: Draft, seat: int | None) -> Draft:
        """With all face down that this seat cannot see."""
        secret = [
            zone.name
            for zone in self.zones(draft)
            if zone.unseen and zone.name != hand(-1 if seat is None else seat)
        ]
        return draft.put({name: (UNSEEN,) * len(draft[name]) for name in secret})

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        """A view of the draft's position, less all that it has from a stand-in."""
        return view

    def after(self, draft: Draft, turn: Turn[S, M]) -> Draft:
        """The draft after a move, in which all stays unseen that the move has not shown."""
        return self.draft(turn.after, draft.cleared())

    def blind_moves(self, draft: Draft, state: S) -> Sequence[Blind[M]]:
        """For a mover with unseen cards: the moves that are legal whatever those are."""
        return ()

    def foreseeable(self, start: S, turn: Turn[S, M]) -> bool:
        """Whether a puzzle's first board shows all that the reader's move would bring."""
        return True

    def text(self, draft: Draft) -> str:
        return " | ".join(filter(None, [draft.sheet, self.write(draft)["text"]]))


class Kit(NamedTuple, Generic[S, M]):
    """The editor's plans: for a `whole` position, for `scoring` a round, and for a `ruling`.

    The last two are typed as the referee's entries. `close_up` draws only what a ruling depends on, and
    `house(state, move, refusal)` is the house rule on which it rests, if any. `starts(sheet, names)` says who
    starts the next round. `spoken` are moves that players try although the board has no button for them.
    `narrate` tells an allowed move, where the board's own words would say too much or too little.
    """

    whole: Whole[S, M]
    scoring: Plan
    ruling: Plan
    close_up: Callable[[Scene[S, M]], Html]
    starts: Callable[[Sequence[Scores], Names], str]
    house: Callable[[S, str, IllegalMove | None], str] = lambda state, move, refusal: ""
    spoken: Mapping[str, str] = {}
    narrate: Callable[[S, M, Names], str] | None = None


def position_fragment(text: str) -> str:
    return "position=" + quote(text, safe="")


def position_link(label: Content, page: str, text: str) -> Html:
    return link(label, page, position_fragment(text), cls="bg-button")
