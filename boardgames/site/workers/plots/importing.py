"""Answering `import matplotlib`. Until then, nothing else in this folder is loaded."""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from types import ModuleType

from boardgames.site.workers.cells.errors import needs_jupyter

_MODULES = ("matplotlib", "matplotlib.axes", "matplotlib.figure", "matplotlib.pyplot")


class Importer:
    """For `sys.meta_path`. Each module has the `__all__` of its namesake here, and refuses other names."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != "matplotlib":
            return None
        if name not in _MODULES:
            raise needs_jupyter(name)
        return spec_from_loader(name, _Loader(), is_package=name == "matplotlib")


class _Loader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        def missing(name: str) -> ModuleType:
            if name.startswith("_"):
                raise AttributeError(name)
            if (whole := f"{module.__name__}.{name}") not in _MODULES:
                raise needs_jupyter(whole)
            return import_module(whole)

        vars(module).update(__getattr__=missing)
        if part := module.__name__.partition(".")[2]:
            own = import_module(f"{__package__}.{part}")
            vars(module).update({name: getattr(own, name) for name in own.__all__}, __all__=own.__all__)


def show_open_figures() -> None:
    """As Jupyter does at the end of a cell."""
    if pyplot := sys.modules.get(f"{__package__}.pyplot"):
        pyplot.show()
