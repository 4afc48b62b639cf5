"""The interface of a game mode: all that differs between one kind of level and another.

Each mode is a module in `modes/` that fills in a `GameMode`. The rest of the game reads
`world.mode`, and never tests which kind of level it is in.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from fps.sim.state.game_state import Player

# Always `World`. A world holds its mode, so importing that class here would make a circle.
W = TypeVar("W")


@dataclass(frozen=True)
class FlyerTactics:
    """How a mode directs its flyers. None leaves a figure to the rules."""

    max_attackers: int | None = None
    attack_interval: float | None = None  # seconds between one flyer's attack and the next one's
    attack_band: tuple[float, float] | None = None  # the least and greatest y to attack from


@dataclass(frozen=True, kw_only=True)
class GameMode(Generic[W]):
    """The defaults describe free play, which has no way to win."""

    name: str  # picks the text of the goal

    # What the simulation calls
    on_start: Sequence[Callable[[W], None]] = ()  # once the level's own entities are placed
    systems: Sequence[Callable[[W], None]] = ()  # each tick, after the spawners
    is_won: Callable[[W], bool] | None = None  # asked each tick, after the systems
    on_touch_monument: Callable[[W, Player], None] | None = None  # each tick of the contact
    is_boss_due: Callable[[W], bool] = lambda _: False  # brings the level's boss before its time
    is_shop_open: Callable[[W], bool] = lambda _: False  # from anywhere, with no trader in reach
    flyers: FlyerTactics = FlyerTactics()
    has_timed_spawners: bool = True

    # What the HUD, the bot and the session ask
    enemies_left: Callable[[W], int] = lambda _: 0  # to be killed, counting those yet to arrive
    enemies_to_kill: Callable[[W], Sequence[int]] = lambda _: ()  # the rows of those present
    needs_relics: bool = False
    must_clear: bool = False  # killing enemies wins the level
    has_waves: bool = False  # the enemies come to the player
    is_endless: bool = False  # one life, no level-start save, and a score in place of a win
    is_practice: bool = False  # nothing counts, and the tuning tools are on
