"""The game as it was at the latest checkpoint."""

from typing import Annotated

from msgspec import Meta

from fps.core.units import MAX_ENEMIES
from fps.sim.state.base import StateStruct
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.game_state import GameState


class SavedMoment(StateStruct, kw_only=True):
    """It is never changed once it is made, so games and snapshots may share it."""

    state: GameState
    enemies: Annotated[list[EnemyRow], Meta(max_length=MAX_ENEMIES)]
