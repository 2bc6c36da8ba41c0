"""The checks that the cards of a move must pass, and what is said when they fail."""

from boardgames.core import IllegalMove, Rule
from boardgames.core.text import count
from boardgames.up_and_down import rules
from boardgames.up_and_down.cards import Card, Cards, show, show_all, without


def check_neutralises(target: Card, cards: Cards) -> None:
    """Refuse cards that do not neutralise the target."""
    if wrong := [card for card in cards if card * target > 0]:
        sign = "minus" if target > 0 else "plus"
        raise IllegalMove(
            rules.NO_MIXING,
            f"{show_all(wrong)} {'has' if len(wrong) == 1 else 'have'} the same sign as the {show(target)}. "
            f"That is mixing signs: only {sign} cards neutralise it.",
        )
    if sum(cards) != -target:
        made = (
            f"{show_all(cards)} make {show(sum(cards))}, which" if len(cards) > 1 else f"A {show_all(cards)}"
        )
        miss = "overshoots" if abs(sum(cards)) > abs(target) else "falls short"
        told = f"{made} {miss}." if cards else "You chose no cards."
        raise IllegalMove(rules.NEUTRALISE, f"{told} A {show(target)} needs exactly {show(-target)}.")


def check_discards(target: Card, cards: Cards, held: int) -> None:
    """Refuse the wrong number of discards from a hand of `held` cards."""
    if not held:
        raise IllegalMove(rules.DISCARD, f"Your hand is empty, so you cannot follow the {show(target)}.")
    if len(cards) != min(-target, held):
        due = count(-target, "card") if -target <= held else f"your whole hand, as you hold only {held}"
        chosen = f"{len(cards)}: {show_all(cards)}" if cards else "none"
        raise IllegalMove(rules.DISCARD, f"To follow a {show(target)}, discard {due}. You chose {chosen}.")


def take(hand: Cards, cards: Cards, rule: Rule) -> Cards:
    """The hand less those cards. If it lacks one, the refusal names the rule being played."""
    try:
        return without(hand, cards)
    except ValueError:
        card = next(card for card in cards if cards.count(card) > hand.count(card))
    if card not in hand:
        raise IllegalMove(rule, f"There is no {show(card)} in your hand.")
    raise IllegalMove(
        rule, f"That takes {cards.count(card)} cards of {show(card)}, and you hold only {hand.count(card)}."
    )
