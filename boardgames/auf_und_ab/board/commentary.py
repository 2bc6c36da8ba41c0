"""A round in words: the log, the scoring, and which rules are in play."""

from boardgames.auf_und_ab.rules import Round, rulebook
from boardgames.auf_und_ab.rules.notation import Move, as_move
from boardgames.auf_und_ab.rules.pieces import DOWN, colour, is_double, is_switch, title, value
from boardgames.core import N_, Rule, _, ngettext
from boardgames.core.messages import listing, sentences
from boardgames.core.rules import applying
from boardgames.table import about
from boardgames.table.names import Names, is_you


def narrate(before: Round, move: Move | str, names: Names) -> str:
    """A move and what follows from it, for the log.

    >>> narrate(Round([["2-7", "5-5"], ["1-2"], ["4-5"]]), "5-5x2", ["You", "Ada", "Ben"])
    'You lead 5-5 (counted as two), worth 5.'
    """
    after, name = before.play(move := as_move(move)), names[before.to_move]
    if not (move.cards or after.trick):
        return sentences(playing(before, move, names), _taking(before, names[before.trick[-1].seat]))
    return sentences(playing(before, move, names), after.is_over and _going_out(name, after))


def playing(before: Round, move: Move, names: Names) -> str:
    """The move alone, without what follows from it."""
    name = names[before.to_move]
    if not move.cards:
        return about(name, N_("You pass."), N_("{name} passes."))
    cards = listing(
        _("{card} (counted as two)", card=card) if card in move.twice else card for card in move.cards
    )
    you, other = N_("You lead {cards}, worth {n}."), N_("{name} leads {cards}, worth {n}.")
    if before.trick:
        you, other = (
            N_("You beat it with {cards}, worth {n}."),
            N_("{name} beats it with {cards}, worth {n}."),
        )
    return about(name, you, other, cards=cards, n=value(move.cards[0], before.direction))


def _going_out(name: str, end: Round) -> str:
    if end.description.under(end.options, type(end)).scores_cards:  # They may be stand-ins for unseen ones.
        you, other = (
            N_("You go out, and that ends the round."),
            N_("{name} goes out, and that ends the round."),
        )
        return about(name, you, other)
    n = max(end.scores)
    if is_you(name):
        return ngettext("You go out, for {n} point.", "You go out, for {n} points.", n)
    return ngettext("{name} goes out, for {n} point.", "{name} goes out, for {n} points.", n, name=name)


def _taking(last: Round, name: str) -> str:
    n, way = last.switch_count, title(last.next_direction)
    if not n:
        return about(name, N_("You take the trick."), N_("{name} takes the trick."))
    if last.next_direction == last.direction:
        you = N_("You take the trick; its {n} switch cards cancel out, so the next still goes {way}.")
        other = N_("{name} takes the trick; its {n} switch cards cancel out, so the next still goes {way}.")
        return about(name, you, other, n=n, way=way)
    if is_you(name):
        return ngettext(
            "You take the trick, and with {n} switch card in it the next goes {way}.",
            "You take the trick, and with {n} switch cards in it the next goes {way}.",
            n,
            way=way,
        )
    return ngettext(
        "{name} takes the trick, and with {n} switch card in it the next goes {way}.",
        "{name} takes the trick, and with {n} switch cards in it the next goes {way}.",
        n,
        name=name,
        way=way,
    )


def working(state: Round, names: Names) -> list[str]:
    """How a finished round is scored. An unfinished one has no lines.

    >>> working(Round([[], ["1-2", "9-9"], ["4-5"]]), ["You", "Ada", "Ben"])[-1]
    'You score 2 + 1 = 3, one point for each card left. Nobody else scores.'
    """
    if not state.is_over:
        return []
    total = f"{' + '.join(str(state.score_hand(hand)) for hand in state.hands if hand)} = {max(state.scores)}"
    you = N_("You score {total}, one point for each card left. Nobody else scores.")
    other = N_("{name} scores {total}, one point for each card left. Nobody else scores.")
    if state.options.count_values:
        you = N_("You score {total}, for the {colour} numbers of the cards left. Nobody else scores.")
        other = N_("{name} scores {total}, for the {colour} numbers of the cards left. Nobody else scores.")
    return [about(names[state.hands.index(())], you, other, total=total, colour=colour(state.direction))]


def rules_at(state: Round) -> tuple[Rule, ...]:
    """The rules that bear on the decision of the player to move, in teaching order."""
    if state.is_over:
        return ()
    moves = state.legal_moves()
    playable = [card for move in moves for card in move.cards]
    return applying(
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
    return applying(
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
