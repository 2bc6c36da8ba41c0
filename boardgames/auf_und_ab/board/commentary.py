"""A round in words: the log, the scoring, and which rules are in play."""

from collections.abc import Sequence

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import Move, as_move
from boardgames.auf_und_ab.rules.pieces import DOWN, is_double, is_switch, value
from boardgames.auf_und_ab.rules.round import Round
from boardgames.core import Rule
from boardgames.core.text import count, listing, says


def narrate(before: Round, move: Move | str, names: Sequence[str]) -> str:
    """A move and what follows from it, for the log.

    >>> narrate(Round([["2-7", "5-5"], ["1-2"], ["4-5"]]), "5-5x2", ["You", "Ada", "Ben"])
    'You lead 5-5 (counted as two), worth 5.'
    """
    after, name = before.play(move := as_move(move)), names[before.to_move]
    if not move.cards:
        return f"{says(name, 'pass')}." + ("" if after.trick else f" {_taking(before, names)}")
    cards = listing(f"{card} (counted as two)" if card in move.twice else card for card in move.cards)
    verb = f"{says(name, 'beat')} it with" if before.trick else says(name, "lead")
    told = f"{verb} {cards}, worth {value(move.cards[0], before.direction)}."
    if after.is_over:
        return f"{told} {says(name, 'go')} out, for {count(after.scores[before.to_move], 'point')}."
    if after.switch_count > before.switch_count:
        return f"{told} The trick now holds {count(after.switch_count, 'switch card')}."
    return told


def _taking(last: Round, names: Sequence[str]) -> str:
    taken, switches = f"{says(names[last.trick[-1].seat], 'take')} the trick", last.switch_count
    way = last.next_direction.title()
    if last.next_direction != last.direction:
        return f"{taken}, and with {count(switches, 'switch card')} in it the next goes {way}."
    if switches:
        return f"{taken}; its {switches} switch cards cancel out, so the next still goes {way}."
    return f"{taken}."


def working(state: Round, names: Sequence[str]) -> list[str]:
    """How a finished round is scored, line by line. An unfinished one has no lines.

    >>> working(Round([[], ["1-2", "9-9"], ["4-5"]]), ["You", "Ada", "Ben"])[-1]
    'You score 2 + 1 = 3, one point for each card left. Nobody else scores.'
    """
    if not state.is_over:
        return []
    winner = state.hands.index(())
    others = [(name, hand) for name, hand in zip(names, state.hands, strict=True) if hand]
    total = f"{' + '.join(str(len(hand)) for _, hand in others)} = {state.scores[winner]}"
    return [
        f"{says(names[winner], 'have')} gone out.",
        *(f"{says(name, 'have')} {count(len(hand), 'card')} left: {listing(hand)}." for name, hand in others),
        f"{says(names[winner], 'score')} {total}, one point for each card left. Nobody else scores.",
    ]


def rules_at(state: Round) -> tuple[Rule, ...]:
    """The rules that bear on the decision of the player to move, in teaching order."""
    if state.is_over:
        return ()
    moves = state.legal_moves()
    playable = [card for move in moves for card in move.cards]
    return _in_order(
        {
            rulebook.GOING_OUT: state.opening
            or any(len(m.cards) == len(state.hands[state.to_move]) for m in moves),
            rulebook.TWO_NUMBERS: True,
            rulebook.LEAD: not state.trick,
            rulebook.BEAT: bool(state.trick),
            rulebook.PASS: bool(state.trick),
            rulebook.DOUBLES: any(map(is_double, playable)),
            rulebook.SWITCH: state.switch_count > 0
            or any(is_switch(card, state.options) for card in playable),
            rulebook.DOWN: state.direction == DOWN,
            rulebook.OPENER: state.opening,
        }
    )


def rules_shown(before: Round, move: Move | str) -> tuple[Rule, ...]:
    """The rules that a move has just shown at work, in teaching order."""
    after = before.play(move := as_move(move))
    taken = not after.trick
    return _in_order(
        {
            rulebook.GOING_OUT: after.is_over,
            rulebook.TWO_NUMBERS: bool(move.cards),
            rulebook.LEAD: not before.trick,
            rulebook.BEAT: bool(before.trick and move.cards),
            rulebook.PASS: not move.cards,
            rulebook.DOUBLES: any(map(is_double, move.cards)),
            rulebook.SWITCH: before.switch_count > 0 if taken else after.switch_count > before.switch_count,
            rulebook.DOWN: after.direction == DOWN and (before.direction != DOWN or bool(move.cards)),
            rulebook.OPENER: before.opening,
        }
    )


def _in_order(applies: dict[Rule, bool]) -> tuple[Rule, ...]:
    return tuple(rule for rule in rulebook.RULES if applies.get(rule))
