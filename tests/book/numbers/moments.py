"""What the engine knows at one moment of a table, under the short names that claims use."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations

from boardgames import auf_und_ab, button_up, up_and_down
from boardgames.auf_und_ab.rules import notation as auf_und_ab_notation
from boardgames.auf_und_ab.rules import pieces as cards
from boardgames.button_up.rules import pieces as towers
from boardgames.core.turns import round_of
from boardgames.table import Scene
from boardgames.table.puzzles.moves import MoveTask
from boardgames.table.puzzles.task import REPLY, read_goal
from boardgames.table.specs import task_of
from boardgames.up_and_down.rules import notation, rulebook, scoring


@dataclass(frozen=True)
class Moment:
    """A `state` of a table, with the `step` that led to it from the moment that `was`."""

    game: object
    spec: dict
    state: object
    step: str = ""
    was: "Moment | None" = None

    def __getattr__(self, name):
        """What is not named here is asked of the match, and then of its round."""
        return getattr(self.state if hasattr(self.state, name) else self.round, name)

    @classmethod
    def start(cls, game, spec):
        task = task_of(game, spec)
        if isinstance(task, MoveTask):
            return cls(game, spec, game.parse(task.position))
        return cls(game, spec, task.scene.state if isinstance(getattr(task, "scene", None), Scene) else task)

    @property
    def round(self):
        return round_of(self.state)

    @property
    def goal(self):
        return read_goal(self.game.goals, self.spec["goal"])

    def then(self, step):
        """After a move. An answer, or a step that is marked as a mistake, changes nothing on the board."""
        step = str(step)
        moves = hasattr(self.state, "play") and not self.state.is_over and step and step[0] != "!"
        return replace(
            self, state=self.state.play(step) if moves else self.state, step=step.lstrip("!"), was=self
        )

    @property
    def tries(self):
        """The moments after each legal move."""
        return [self.then(move) for move in self.state.legal_moves()]

    @property
    def line(self):
        """The moments after each move of the solution, the opponents' best replies included."""
        task = task_of(self.game, self.spec)
        for move in self.spec["solution"]:
            task = task.perform(move)
            while task.waiting:
                task = task.act(REPLY)
        moments = [self]
        for turn in task.line.turns:
            moments.append(moments[-1].then(turn.move))
        return moments[1:]

    @property
    def own(self):
        return [moment for moment in self.line if moment.was.to_move == self.to_move]

    first = property(lambda self: self.own[0])
    second = property(lambda self: self.own[1])
    end = property(lambda self: self.line[-1])

    @property
    def winning(self):
        """The tries that keep the win."""
        task = task_of(self.game, self.spec)
        return [tried for tried in self.tries if task.solver.wins(task.line.then(tried.step))]

    @property
    def losing(self):
        return [tried for tried in self.tries if tried not in self.winning]

    @property
    def ahead(self):
        """The reader's total, less the best of the others."""
        return self.totals[0] - max(self.totals[1:])

    @property
    def round_number(self):
        return len(self.sheet) + 1

    @staticmethod
    def only(things):
        """The one value that all the things have."""
        [thing] = set(things)
        return thing

    @staticmethod
    def commonest(things):
        """All the copies of the value that comes most often, the lowest such."""
        thing, times = Counter(sorted(things)).most_common(1)[0]
        return [thing] * times


class CardMoment(Moment):
    @property
    def you(self):
        if hasattr(self.round, "hands"):
            return self.round.hands[0]
        return self.state.hand if hasattr(self.state, "hand") else self.state.cards

    owl = property(lambda self: self.round.hands[1])
    hare = property(lambda self: self.round.hands[2])
    played = property(lambda self: self.move.cards)


class UpAndDown(CardMoment):
    move = property(lambda self: notation.parse_move(self.step))
    pile = property(lambda self: self.move.pile + 1)
    top = property(lambda self: self.was.row[self.move.pile])
    group = property(lambda self: up_and_down.parse_hand(self.step))
    groups = property(lambda self: up_and_down.perfect_groups(self.you))
    plus = property(lambda self: [card for card in self.you if card > 0])
    minus = property(lambda self: [card for card in self.you if card < 0])
    neutralising = property(lambda self: [t for t in self.tries if t.move.kind == notation.NEUTRALISE])
    score = staticmethod(scoring.score)
    BONUS = up_and_down.Options().bonus
    QUIET_TURNS_EACH = rulebook.QUIET_TURNS_EACH

    @property
    def drawn(self):
        seat = self.was.to_move
        return [*(Counter(self.hands[seat]) - Counter(self.was.hands[seat])).elements()]

    @property
    def ZERO(self):
        """What a neutralised card adds up to, with the cards on it."""
        return self.only(sum(group) for group in scoring.groups_in(up_and_down.DECK))

    def groups_for(self, card):
        """The other cards of each group in the hand that has this one."""
        found = (list(group) for group in scoring.groups_in(self.you) if card in group)
        return [tuple(group[: (at := group.index(card))] + group[at + 1 :]) for group in found]

    def making(self, total):
        """The sets of the reader's cards with that sum, whatever their signs, fewest cards first."""
        return [chosen for chosen in self.subsets(self.you) if sum(chosen) == total]

    @staticmethod
    def subsets(hand):
        return [*dict.fromkeys(some for size in range(len(hand)) for some in combinations(hand, size + 1))]

    def sums(self, hand):
        return {sum(chosen) for chosen in self.subsets(hand)}


class AufUndAb(CardMoment):
    move = property(lambda self: auf_und_ab_notation.parse_move(self.step))
    value = property(lambda self: self.only(self.was.values(self.played)))
    last = property(lambda self: self.to_beat.cards)
    led = property(lambda self: self.only(self.values(self.last)))
    DECK = auf_und_ab.DECK
    AS_ONE, AS_TWO = sorted(move.size for move in auf_und_ab.Round([["0-0"], ["0-1"], ["0-2"]]).legal_moves())
    PER_CARD = auf_und_ab.Round([[], ["8-9"], ["0-1"]]).scores[0] / 2

    def values(self, hand):
        return sorted(cards.value(card, self.direction) for card in hand)

    def worth(self, value):
        """The reader's cards of that value."""
        return [card for card in self.you if self.values([card]) == [value]]

    def best(self, hand):
        return cards.value(cards.weakest_first(hand, self.direction)[-1], self.direction)

    def worst(self, hand):
        return cards.value(cards.weakest_first(hand, self.direction)[0], self.direction)

    reds = staticmethod(lambda hand: sorted(card.red for card in hand))
    blues = staticmethod(lambda hand: sorted(card.blue for card in hand))
    doubles = staticmethod(lambda hand: [card for card in hand if cards.is_double(card)])
    switches = staticmethod(lambda hand: [card for card in hand if cards.is_switch(card)])


class ButtonUp(Moment):
    """`lifted`, `sown` and `landed` speak of the last move, and `asked` is after the one in a question."""

    lifted = property(lambda self: int(self.step))
    sown = property(lambda self: self.was.tower(self.lifted))
    sowing = property(lambda self: self.was.round.sowing(self.step))
    landed = property(lambda self: [landing.place for landing in self.sowing.landings])
    asked = property(lambda self: self.then(self.goal.lift))
    standing = property(lambda self: [place for place, tower in enumerate(self.towers, 1) if tower])
    others = property(lambda self: self.moves_left)
    liftable = property(lambda self: [move.place for move in self.round.legal_moves()])
    again = property(lambda self: [tried.lifted for tried in self.tries if tried.sowing.extra_turn])
    buttons = property(lambda self: "".join(self.towers))
    reds = property(lambda self: towers.heights(self.buttons, "R"))
    blacks = property(lambda self: towers.heights(self.buttons, "B"))
    final = property(lambda self: replace(self, state=self.was.round.play(self.step)))
    best = property(lambda self: button_up.best_margin(self.round))
    MOVES = button_up.Battle.deal().moves_left
    BOTTOM = towers.heights("R", "R")[0]

    def tower(self, place):
        return self.towers[place - 1]

    def where(self, fits):
        """The places of the towers that fit."""
        return [place for place in self.standing if fits(self.tower(place))]


MOMENTS = {"up-and-down": UpAndDown, "auf-und-ab": AufUndAb, "button-up": ButtonUp}
