"""Button Up! presented to OpenSpiel. Importing this needs the optional `open_spiel` package.

OpenSpiel's alpha-beta search takes no chance nodes, so the ring is a parameter of the game. For speed a state
holds the packed ring, and an action is a tower's position in it rather than its place.
"""

import pyspiel

from boardgames.button_up.bots import packed

MOST = 18  # 7 + 8 + 9 against 1 + 2 + 3.

_DEFAULTS = {"ring": "RBWRBWRBW"}
_TYPE = pyspiel.GameType(
    short_name="python_button_up",
    long_name="Button Up!",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification=_DEFAULTS,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=9,
    max_chance_outcomes=0,
    num_players=2,
    min_utility=-MOST,
    max_utility=MOST,
    utility_sum=0,
    max_game_length=8,
)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class Game(pyspiel.Game):  # type: ignore[misc]
    """One battle by the standard rules, from the ring in the `ring` parameter. Red starts."""

    def __init__(self, params: dict[str, str] | None = None) -> None:
        super().__init__(_TYPE, _INFO, params or {})
        self._ring = packed.pack((params or _DEFAULTS)["ring"])

    def new_initial_state(self) -> "State":
        return State(self, self._ring, 0)


class State(pyspiel.State):  # type: ignore[misc]
    """A position, as OpenSpiel's C++ code can use it."""

    def __init__(self, game: Game, ring: packed.Ring, seat: int) -> None:
        super().__init__(game)
        self.ring, self.seat = ring, seat

    def current_player(self) -> int:
        return _TERMINAL if len(self.ring) == 1 else self.seat

    def is_terminal(self) -> bool:
        return len(self.ring) == 1

    def _legal_actions(self, player: int) -> list[int]:
        return packed.liftable(self.ring)

    def _apply_action(self, action: int) -> None:
        self.ring, again = packed.sow(self.ring, action)
        if not again:
            self.seat = 1 - self.seat

    def _action_to_string(self, player: int, action: int) -> str:
        return f"lift standing tower {action + 1}"

    def returns(self) -> list[float]:
        margin = packed.margin(self.ring[0]) if len(self.ring) == 1 else 0
        return [margin, -margin]

    def __str__(self) -> str:
        return f"{self.ring}, seat {self.seat}"


class QuickState:
    """The same position for OpenSpiel's Python algorithms, which need only these methods.

    It spares them the trip through C++ on every call, and the deep copy in each `clone`.
    """

    __slots__ = ("ring", "seat")

    def __init__(self, ring: packed.Ring, seat: int) -> None:
        self.ring, self.seat = ring, seat

    current_player = State.current_player
    is_terminal = State.is_terminal
    apply_action = State._apply_action
    returns = State.returns

    def clone(self) -> "QuickState":
        return QuickState(self.ring, self.seat)  # A ring is replaced, never changed, so it can be shared.

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        return packed.liftable(self.ring) if len(self.ring) > 1 else []

    def player_return(self, player: int) -> int:
        margin = packed.margin(self.ring[0])
        return -margin if player else margin


pyspiel.register_game(_TYPE, Game)
