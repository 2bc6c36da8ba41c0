"""Stand-ins for what a browser lacks: IPython, anywidget, matplotlib, and parts of the standard library."""

import sys
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from types import ModuleType
from typing import NoReturn

from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import NotOnThePage, refusing
from boardgames.site.workers.plots.importing import Importer


def _module(name: str, **contents: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents, __path__=[])
    if "." in name:
        parent, _dot, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)


class HTML:
    def __init__(self, data: str) -> None:
        self.data = data

    def __repr__(self) -> str:
        return "<IPython.core.display.HTML object>"

    def _repr_html_(self) -> str:
        return str(self.data)


# These would fail with a bare error, do nothing, or leave work with the browser that outlasts the cell.
_REFUSED = {
    "asyncio": ["asyncio.run", "pyodide.webloop.WebLoop.call_later"],
    "getpass": ["getpass.getpass"],
    "os.system": ["os.system"],
    "socket": ["socket.socket.__init__", "socket.getaddrinfo"],
    "subprocess": ["subprocess.Popen.__init__"],
    "threading": ["threading.Thread.start"],
}
_NOT_DISPLAYED = (
    "Audio Code FileLink IFrame Image Javascript JSON Latex Markdown Math Pretty Video YouTubeVideo"
)


def _only_explore(*arguments: object, **keywords: object) -> NoReturn:
    raise NotOnThePage(_("On this page a control works only if it is given to `explore`."))


def _refuse_what_cannot_work() -> None:
    for name, places in _REFUSED.items():
        for place in places:
            owner, _dot, attribute = place.rpartition(".")
            setattr(resolve_name(owner), attribute, refusing(name))


def install(display: Callable[..., None], clear_output: Callable[..., None]) -> None:
    """The real ipywidgets then imports, and whatever is displayed goes to that function."""
    _refuse_what_cannot_work()
    lacking = (*_NOT_DISPLAYED.split(), "update_display", "display_html", "display_markdown")
    shown = {name: refusing(f"IPython.display.{name}") for name in lacking}
    _module("IPython", get_ipython=lambda: None)
    _module("IPython.display", display=display, clear_output=clear_output, HTML=HTML, SVG=HTML, **shown)
    _module("IPython.core")
    _module("IPython.core.getipython", get_ipython=lambda: None)
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    widgets = import_module("ipywidgets")
    _module("anywidget", AnyWidget=widgets.DOMWidget)
    for name in ("interact", "interact_manual", "interactive", "interactive_output"):
        setattr(widgets, name, _only_explore)
    sys.meta_path.insert(0, Importer())
