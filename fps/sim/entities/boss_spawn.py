"""When a level's boss comes, the seal that it keeps, and what any boss brings with each phase."""

from fps.core import exact
from fps.core.units import ticks
from fps.sim.entities import loot_drops, spawning
from fps.sim.state.events import BossPhase, SealBroken
from fps.sim.world import World

_ELBOW_ROOM = 12.0  # a boss comes to the nearest lair that is no nearer the player than this
_SUMMONING_GAP = 2.0  # metres from a boss's side at which its summons rise


def sealed(world: World) -> bool:
    boss = world.state.boss
    return world.level.boss is not None and (not boss or world.enemies.find(boss) is not None)


def update(world: World) -> None:
    """Call before the duels are updated: a dead boss's is still there for one tick."""
    state, call, enemies = world.state, world.level.boss, world.enemies
    if not (call or state.duels):
        return
    relics = (
        world.level.goal == "monument" and world.player.relics >= world.tuning.rules.monument.relics
    )
    if call and not state.boss and (state.tick >= ticks(call.after) or relics):
        state.boss = call_boss(world, call.kind, [complex(*lair) for lair in call.lairs])
    for duel in state.duels:
        row = enemies.find(duel.id)
        if row is None:
            if duel.id == state.boss and world.terrain.monument:
                world.emit(SealBroken())
        elif boss := (spec := enemies.spec(row)).boss:
            if duel.mode == "stunned" and duel.since == state.tick - 1 and boss.gifts:
                loot_drops.drop(world, boss.gifts[0], enemies.middle(row))
            health = enemies.health.item(row)
            while duel.phase < exact.total(health <= s * spec.health for s in boss.phases):
                duel.phase += 1
                world.emit(BossPhase(*enemies.identity(row), duel.phase + 1))
                _reinforce(world, row)


def call_boss(world: World, kind: str, lairs: list[complex]) -> int:
    """Return its id, or 0 if there is no room for it yet."""
    if not spawning.room_for(world, kind):
        return 0

    def unfitness(lair: complex) -> float:
        gap = exact.length(lair - world.player.at)
        return gap if gap >= _ELBOW_ROOM else 1e6 - gap

    at = spawning.nearest_spot(world, min(lairs, key=unfitness), world.tuning.enemies[kind].radius)
    row = spawning.new_enemy(world, kind, at, None)
    world.enemies.add([row])
    return row.id


def _reinforce(world: World, row: int) -> None:
    enemies, stream = world.enemies, world.state.streams.spawns
    spec, at = enemies.spec(row), complex(enemies.at[row])
    assert spec.boss
    for kind in spec.boss.gifts:
        loot_drops.drop(world, kind, enemies.middle(row))
    for kind, count in spec.boss.summons.items():
        ring = (at + stream.direction() * (spec.radius + _SUMMONING_GAP) for _ in range(count))
        radius = world.tuning.enemies[kind].radius
        spawning.summon(world, kind, [spawning.nearest_spot(world, spot, radius) for spot in ring])
