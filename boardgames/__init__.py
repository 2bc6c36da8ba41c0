"""Tabletop games as immutable values: deal a position, list its moves, play one.

Each game is a subpackage, imported only when it is asked for.

>>> from boardgames import up_and_down
>>> up_and_down.score(up_and_down.parse_hand("+5 -3 -2"))
50
"""

from boardgames.core import IllegalMove, NotationError, Rule
from boardgames.core.languages import use_language
from boardgames.core.messages import say

__all__ = ["IllegalMove", "NotationError", "Rule", "say", "use_language"]
