"""Positions from played rounds, and reading the numbers back out of a reason."""

import re
from inspect import getsource
from random import Random

from boardgames.advice.tips import following
from boardgames.core import pick


def decisions(game, seeds, players=None, options=None):
    """Each state with a choice, in rounds between players who are good, steady and careless by turns."""
    bots = [following(game.analyst.tips), game.bots["steady"], game.bots["steady"], game.bots["random"]]
    for seed in seeds:
        state, rng = game.match.start(players or game.players[0], seed, options).round, Random(seed)
        while not state.is_over:
            if state.legal_moves()[1:]:
                yield state
            state = state.play(pick(bots, rng)(state.view(state.to_move), rng))


def numbers(text):
    return [int(word.replace("−", "-")) for word in re.findall(r"[+−]?\d+", text)]


def kinds_in(module):
    """Every kind of reason that the module can give."""
    return set(re.findall(r'(?:told|reason|Reason)\(\s*"([a-z-]+)"', getsource(module)))
