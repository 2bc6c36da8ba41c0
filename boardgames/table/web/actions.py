"""An action is what a tap sends: a verb, and perhaps an argument."""

from boardgames.core import NotationError
from boardgames.core.messages import _, quote


def split_action(action: str) -> tuple[str, str]:
    """Its verb, and whatever follows."""
    verb, _space, argument = action.partition(" ")
    return verb, argument


def join_action(verb: str, argument: str) -> str:
    return f"{verb} {argument}".rstrip()


def unknown(action: str) -> NotationError:
    """The error for an action that the table does not offer, such as a click on a board that has moved on."""
    return NotationError(
        _("{action} does nothing on the board as it stands now.", action=quote(action.strip()))
    )


def index_of(word: str, size: int) -> int:
    """The index that an action names, if there is such a thing."""
    if word not in map(str, range(size)):
        raise unknown(word)
    return int(word)
