"""Starting a book of one's own: the one in `template`, under another name."""

import keyword
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from boardgames.catalogue import BUILT_IN
from boardgames.core.messages import N_, _
from boardgames.site.archives import ROOMS

TEMPLATE = Path(__file__).with_name("template")
_LEFT_BY_TOOLS = {"__pycache__", "_build", ".ipynb_checkpoints"}
# The site names its archives of Python after these, and pytest takes the last for its own.
_RESERVED = {*BUILT_IN, "engine", *ROOMS.values(), "conftest"}


def _id_from(name: str) -> str:
    game_id = re.sub("[ _]", "-", name.lower())
    module = game_id.replace("-", "_")
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", game_id):
        told = N_("“{name}” cannot be a game's id. Start with a letter, and use only a to z, digits and -.")
    elif game_id in _RESERVED or module.startswith("test_"):
        told = N_("“{name}” cannot be a game's id, because boardgames uses that name. Choose another.")
    elif _is_taken(module):
        told = N_("“{name}” cannot be a game's id, because Python already has that name. Choose another.")
    else:
        return game_id
    sys.exit(_(told, name=name))


def _is_taken(module: str) -> bool:
    """A mere folder with that name has no `origin`, and would not hide the game."""
    found = find_spec(module)
    return keyword.iskeyword(module) or module in sys.stdlib_module_names or bool(found and found.origin)


def new(folder: Path) -> Path:
    """Write the book, and give the file that has its game."""
    game_id = _id_from(folder.resolve().name)
    names = {
        "my-game": game_id,
        "my_game": game_id.replace("-", "_"),
        "My Game": game_id.replace("-", " ").title(),
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda found: names[found[0]], text)

    try:
        if folder.exists() and any(folder.iterdir()):
            sys.exit(_("{folder} is not empty, so nothing was written. Name a new folder.", folder=folder))
        for source in TEMPLATE.rglob("*"):
            if source.is_file() and _LEFT_BY_TOOLS.isdisjoint((path := source.relative_to(TEMPLATE)).parts):
                (target := folder / renamed(path.as_posix())).parent.mkdir(parents=True, exist_ok=True)
                target.write_text(renamed(source.read_text("utf-8")), "utf-8", newline="\n")
    except OSError as error:
        sys.exit(_("The book could not be written to {folder}: {error}", folder=folder, error=error))
    return folder / renamed("my-game/my_game.py")
