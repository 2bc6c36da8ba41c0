"""The modules that readers' copies of the notebooks use, although the API page never listed them.

`auf_und_ab.bots`, `button_up.bots`, `core.match`, `table.train.ladder` and `table.train.making` are still
where they were released. If one of them moves, it joins the table below.
"""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType

MOVED = {
    "boardgames.up_and_down": {"thumb": "bots.rules_of_thumb", "commentary": "board.commentary"},
    "boardgames.auf_und_ab": {"cards": "rules.pieces"},
    "boardgames.button_up": {"towers": "rules.pieces"},
}


def keep_modules(package: str) -> None:
    """Give a package its old modules, as imports and as attributes. Each loads its new home on first use."""
    for old, new in MOVED.get(package, {}).items():
        module = sys.modules[f"{package}.{old}"] = ModuleType(f"{package}.{old}")
        vars(module)["__getattr__"] = partial(_look_up, f"{package}.{new}")
        setattr(sys.modules[package], old, module)


def _look_up(home: str, name: str) -> object:
    if name.startswith("__"):  # Tools ask every loaded module for these.
        raise AttributeError(name)
    return getattr(import_module(home), name)
