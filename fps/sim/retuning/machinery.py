"""Adapts the machinery's state to a level that has lost some of its placements."""

from fps.content.schema.level import Level
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import GameState


def retune_machinery(state: GameState, enemies: Enemies, saved: Level, level: Level) -> None:
    """`level.place` is `saved.place` without the kinds that the tuning no longer has."""
    kept_kinds, machinery = {placed.kind for placed in level.place}, state.machinery
    kept = [index for index, placed in enumerate(saved.place) if placed.kind in kept_kinds]
    new_index = {old: new for new, old in enumerate(kept)}
    machinery.placed_enemies = [
        (enemy, new_index[index])
        for enemy, index in machinery.placed_enemies
        if index in new_index and enemies.find(enemy) is not None
    ]
    for pickup in state.pickups:
        pickup.placed = None if pickup.placed is None else new_index.get(pickup.placed)
    if len(kept) < len(saved.place):
        fired = machinery.fired
        was_fired = {old: fired.pop(f"place {old}", None) for old in range(len(saved.place))}
        fired |= {
            f"place {new_index[old]}": tick for old in kept if (tick := was_fired[old]) is not None
        }
    state.player.is_thrown &= any(throw.enemy is None for throw in machinery.throws)
