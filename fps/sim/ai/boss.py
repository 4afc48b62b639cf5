"""A boss's round: its entrance, plain fighting, the signal, its power, and a counter's stun."""

from fps.content.schema.abilities import Boss
from fps.core import exact
from fps.core.geometry import heading, lifted, yaw_of
from fps.core.units import TICK, ticks
from fps.sim.ai import boss_powers, flight_steering, ranged_attack, senses
from fps.sim.state import events
from fps.sim.state.actors import Duel, DuelMode
from fps.sim.world import World

_NEWS = {"signal": events.BossSignal, "power": events.BossPower, "stunned": events.BossStunned}
_CIRCLING, _TURN_TIME = (
    22.0,
    5.0,
)  # degrees ahead of itself that a flying boss aims, and for how long
_SLUMP = 1.8  # metres above the rock to which it sinks when stunned
_POWER_RANGE = 32.0
_BREATH = 0.8  # seconds after a power before its next blow or shot


def update(world: World) -> None:
    state, enemies = world.state, world.enemies
    if not (enemies.bosses or state.duels or state.quakes):
        return
    boss_powers.spread_quakes(world)
    duels = []
    for row in enemies.bosses:
        if not enemies.still[row]:
            boss = enemies.spec(row).boss
            assert boss
            duels.append(state.duel(int(enemies.id[row])) or _arrive(world, row, boss))
            if mode := _act(world, duels[-1], row, boss):
                _enter(world, duels[-1], row, boss, mode)
    state.duels = duels


def _arrive(world: World, row: int, boss: Boss) -> Duel:
    enemies = world.enemies
    enemy_id, kind, pos = enemies.identity(row)
    duel = Duel(id=enemy_id, mode="arriving", since=0, until=0, aim=pos)
    enemies.alert[row] = True
    boss_powers.face_player(world, row)
    _enter(world, duel, row, boss, "arriving")
    world.emit(events.BossArrived(enemy_id, kind, pos))
    return duel


def _enter(world: World, duel: Duel, row: int, boss: Boss, mode: DuelMode) -> None:
    enemies, tick = world.enemies, world.state.tick
    again = (duel.mode, mode) == ("power", "signal")
    seconds = {
        "arriving": boss.entrance,
        "fighting": boss.rest / (1 + boss.haste * duel.phase),
        "signal": boss.signal * (0.7 if again else 1),
        "power": boss.duration,
        "stunned": boss.stun,
    }[mode]
    if mode == "signal":
        duel.repeats, duel.landed = max(duel.repeats - 1, 0) if again else duel.phase, False
    duel.mode, duel.since, duel.until, duel.core_damage = mode, tick, tick + ticks(seconds), 0
    enemies.driven[row] = mode != "fighting" or enemies.flies[row]
    enemies.wish[row] = enemies.rise[row] = 0
    if mode == "stunned":
        enemies.velocity[row] = 0
    ranged_attack.hold_fire(world, row, _BREATH if mode == "fighting" else None)
    if mode in _NEWS:
        world.emit(_NEWS[mode](*enemies.identity(row)))


def _act(world: World, duel: Duel, row: int, boss: Boss) -> DuelMode | None:
    """Return the mode that comes next, if this one is over."""
    enemies, power, over = (
        world.enemies,
        boss_powers.POWERS[boss.power],
        world.state.tick >= duel.until,
    )
    at = complex(enemies.at[row])
    if duel.mode == "signal":
        return power.signal(world, duel, row, boss) or ("power" if over else None)
    if duel.mode == "power":
        return power.act(world, duel, row, boss)
    if duel.mode == "fighting":
        if enemies.flies[row]:
            _circle(world, row)
        free = (
            enemies.strike_from[row] < world.state.tick
            and exact.length(at - world.player.at) < _POWER_RANGE
        )
        return "signal" if over and free and power.fits(world, row, boss) else None
    if duel.mode == "stunned" and enemies.flies[row]:
        low = world.terrain.skyline.over(at) + _SLUMP
        enemies.rise[row] = max(min(3 * (low - enemies.z[row]), 0), -20)
    return "fighting" if over else None


def _circle(world: World, row: int) -> None:
    """It wheels round the player, one way and then the other, and higher if it cannot see them."""
    side = -1 if exact.sin(world.state.tick * TICK * 180 / _TURN_TIME) < 0 else 1
    yaw = yaw_of(complex(world.enemies.at[row]) - world.player.at) + side * _CIRCLING
    x, y, z = flight_steering.station(world, row, heading(yaw))
    if not senses.sees_player(world, row):
        x, y, z = lifted((complex(x, y) + world.player.at) / 2, z + 3)
    flight_steering.steer(world, row, (x, y, z), watching=True)
