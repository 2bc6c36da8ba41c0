"""The trainer's kinds of puzzle. In each, the reader goes out by force against two open hands."""

from collections.abc import Callable
from functools import partial
from random import Random

from boardgames.auf_und_ab.puzzles.goals import GoOut
from boardgames.auf_und_ab.puzzles.proposals import has_switches
from boardgames.auf_und_ab.rules import PASS, Move, Options, Round, rulebook
from boardgames.auf_und_ab.rules.pieces import DECK, DOWN, UP, Card, is_double, is_switch, strength
from boardgames.core import N_, pick, shuffled
from boardgames.table import Graded, Proof, Theme

Proposal = tuple[Round, GoOut] | None

_ODDS = (1.5, 4, 8, 16, 32)


def _deal(
    rng: Random, level: int, options: Options, *wanted: Callable[[Card, Options], bool]
) -> tuple[list[list[Card]], list[Card]]:
    """Three small hands, the first with a card of each kind wanted, and the rest of the deck."""
    deck = shuffled(DECK, rng)
    hand = [deck.pop(next(at for at, card in enumerate(deck) if fits(card, options))) for fits in wanted]
    hand += [deck.pop() for _ in range((3, 4, 4, 5, 6)[level - 1] - len(hand))]
    return [hand, *([deck.pop() for _ in range(pick((2, 3), rng))] for _ in range(2))], deck


def _lead(*wanted: Callable[[Card, Options], bool]) -> Callable[[Random, int, Options], Proposal]:
    def propose(rng: Random, level: int, options: Options) -> Proposal:
        hands = _deal(rng, level, options, *wanted)[0]
        return Round(hands, 0, pick((UP, DOWN), rng), options=options), GoOut()

    return propose


def _may_beat(rng: Random, level: int, options: Options) -> Proposal:
    """A pass is likeliest to pay if it lets a switch card turn a weak hand into a strong one."""
    direction = pick((UP, DOWN), rng)
    other = DOWN if direction == UP else UP

    def strong_if_turned(card: Card, options: Options) -> bool:
        return strength(card, other) >= 4 and not is_switch(card, options)

    hands, deck = _deal(rng, level, options, is_switch, *[strong_if_turned] * (1 + level // 2))
    led = next((card for card in deck if is_switch(card, options)), None)
    if led is None:
        return None
    state = Round(hands, 0, direction, trick=[(1, Move((led,)))], passed=[2], options=options)
    return (state, GoOut()) if len(state.legal_moves()) > 1 else None


def _turns_on_a_switch(proof: Proof[Round, Move]) -> bool:
    """The direction changes, and there is a wrong moment at which to play a switch card."""
    turned = any(turn.before.direction != turn.after.direction for turn in proof.line.turns)
    mistimed = (card for decision in proof.decisions for move in decision.losing for card in move.cards)
    played = (card for turn in proof.line.own if not turn.after.is_over for card in turn.move.cards)
    switches = partial(is_switch, options=proof.line.start.options)
    return turned and any(map(switches, mistimed)) and any(map(switches, played))


def _turns_on_a_double(proof: Proof[Round, Move]) -> bool:
    """The same cards win when the double is counted one way, and lose when it is counted the other."""
    return any(
        winning[0].cards == wrong.cards for _state, winning, losing in proof.decisions for wrong in losing
    )


THEMES = (
    Theme("go-out", N_("Go out by force"), rulebook.BEAT, Graded(_lead(), _ODDS)),
    Theme(
        "time-the-switch",
        N_("Time the switch"),
        rulebook.SWITCH,
        Graded(_lead(is_switch), _ODDS, _turns_on_a_switch),
        has_switches(2),
    ),
    Theme(
        "one-or-two",
        N_("One or two?"),
        rulebook.DOUBLES,
        Graded(_lead(lambda card, options: is_double(card)), _ODDS, _turns_on_a_double),
    ),
    Theme(
        "winning-pass",
        N_("The pass that wins"),
        rulebook.PASS,
        Graded(_may_beat, (1.5, 7, 13, 21, 36), lambda proof: proof.decisions[0].winning == [PASS]),
        has_switches(2),
    ),
)
