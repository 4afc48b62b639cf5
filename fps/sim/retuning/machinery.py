"""Adapts the machinery's state to a level that has lost some of its placements."""

from itertools import product

from fps.content.schema.level import Level
from fps.content.schema.machinery import Wired
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import GameState
from fps.sim.state.machinery import Signal


def retune_machinery(state: GameState, enemies: Enemies, saved: Level, level: Level) -> None:
    """`level.place` is `saved.place` without the kinds that the tuning no longer has."""
    kept_kinds, machinery = {placed.kind for placed in level.place}, state.machinery
    kept = [index for index, placed in enumerate(saved.place) if placed.kind in kept_kinds]
    new_index = {old: new for new, old in enumerate(kept)}
    _count_as_dead(state, enemies, saved, level)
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


def _count_as_dead(state: GameState, enemies: Enemies, saved: Level, level: Level) -> None:
    """What has been removed fires its names, so that no door waits for it for ever."""
    machinery = state.machinery
    senders: dict[str, Wired] = {
        f"place {index}": saved.place[index]
        for enemy, index in machinery.placed_enemies
        if enemies.find(enemy) is None and state.status == "playing" and index < len(saved.place)
    }
    lost_groups = {placed.name for placed in saved.place} - {placed.name for placed in level.place}
    for index, trigger in enumerate(level.trigger):
        is_lost = trigger.cleared is not None and trigger.cleared in lost_groups
        if is_lost and f"trigger {index}" not in machinery.fired:
            machinery.fired[f"trigger {index}"] = state.tick
            senders[f"trigger {index}"] = trigger
    for sender, spec in senders.items():
        for name, resets in (*product(spec.resets, [True]), *product(spec.fires, [False])):
            machinery.signals.append(
                Signal(name=name, due_at=state.tick, resets=resets, sender=sender)
            )
