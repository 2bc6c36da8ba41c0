"""Whether a stored match counts as the reader's win."""

from boardgames.core import IllegalMove, NotationError
from boardgames.core.state import M, S, V
from boardgames.table.game import Game
from boardgames.table.play.sitting import read_record, replay_record


def is_win(game: Game[S, V, M], record: str) -> bool:
    """It is over, and its only person has won it. Of several people, nobody knows which is the reader."""
    try:
        sitting = replay_record(game, read_record(record))
    except (IllegalMove, NotationError):
        return False
    return len(sitting.people) == 1 and sitting.people[0] in sitting.match.winners
