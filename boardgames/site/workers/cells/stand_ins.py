"""Stand-ins for the packages that `boardgames.notebook` and ipywidgets import, and a browser lacks."""

import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from io import StringIO
from types import ModuleType
from typing import Self

PLOT = "<svg data-plot></svg>"  # The page puts the published plot in its place.


class Unplotted:
    """All of matplotlib. It takes every call and draws nothing, so that the code around a plot runs."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> Self:
        return self

    def __getitem__(self, key: object) -> Self:
        return self

    def __iter__(self) -> Iterator[Self]:
        return iter((self, self))  # As in `figure, axes = subplots()`.

    def __enter__(self) -> None:
        return None

    def __exit__(self, *raised: object) -> None:
        return None

    def savefig(self, file: object, **keywords: object) -> None:
        if isinstance(file, StringIO):
            file.write(PLOT)


def _module(name: str, **contents: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents, __path__=[])
    if "." in name:
        parent, _dot, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)


def install(display: Callable[..., None]) -> None:
    """The real ipywidgets then imports, and whatever is displayed goes to that function."""
    _module("IPython", get_ipython=lambda: None)
    _module("IPython.display", display=display, clear_output=lambda wait=False: None)
    _module("IPython.core")
    _module("IPython.core.getipython", get_ipython=lambda: None)
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    _module("anywidget", AnyWidget=import_module("ipywidgets").DOMWidget)
    for part in ("", ".figure", ".rcsetup", ".style"):
        _module(f"matplotlib{part}", __getattr__=Unplotted().__getattr__)
    _module("matplotlib.pyplot", __getattr__=Unplotted().__getattr__, show=lambda: display(Unplotted()))
