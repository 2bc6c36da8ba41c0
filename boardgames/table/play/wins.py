"""Which stored matches count as the reader's wins. Each is judged once, and its verdict is stored."""

from boardgames.core import IllegalMove, NotationError
from boardgames.core.state import M, S, V
from boardgames.table.game import Game
from boardgames.table.play.session import MatchSession, read_record, replay_record


def is_won(sitting: MatchSession[S, V, M]) -> bool:
    """It is over, and its only person has won it. Of several people, nobody knows which is the reader."""
    return len(sitting.people) == 1 and sitting.people[0] in sitting.match.winners


def is_win(game: Game[S, V, M], record: str) -> bool:
    try:
        return is_won(replay_record(game, read_record(record)))
    except (IllegalMove, NotationError):
        return False
