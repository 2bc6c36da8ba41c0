"""Advice on playing well: what `analyse` gives in every game, and the tips of the strategy chapters."""

from boardgames.advice.analyst import Advice

__all__ = ["Advice"]
