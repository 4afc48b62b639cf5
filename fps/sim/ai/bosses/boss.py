"""A boss's state machine: arriving, fighting, signalling its power, using it, and stunned."""

from fps.content.schema.abilities import BossTuning
from fps.core import exact
from fps.core.geometry import clamp, heading, with_z, xy, yaw_of
from fps.core.units import TICK, ticks
from fps.sim.ai import ranged_attack, senses
from fps.sim.ai.bosses import boss_powers
from fps.sim.ai.flying import flight_steering, indoor_flight
from fps.sim.state import events
from fps.sim.state.entities import BossMode, BossState
from fps.sim.world import World

_EVENTS = {"signal": events.BossSignal, "power": events.BossPower, "stunned": events.BossStunned}
_POWER_RANGE = 32.0  # metres from the player within which it uses its power
_REPEAT_SIGNAL = 0.7  # the signal of a repeat, as a share of the first one's length
_RECOVERY = 0.8  # seconds after a power before its next ordinary attack
# A flying boss
_ORBIT_LEAD = 22.0  # degrees round the player by which its goal is ahead of it
_ORBIT_TIME = 5.0  # seconds before it reverses
_SEARCH_HEIGHT = 3  # metres that it climbs when it cannot see the player
_STUNNED_HEIGHT = 1.8  # metres above the rock to which it sinks
_SINK_GAIN, _MAX_SINK_SPEED = 3, 20  # m/s for each metre still to sink, and m/s


def update(world: World) -> None:
    state, enemies = world.state, world.enemies
    if not (enemies.bosses or state.boss_states or state.shock_waves):
        return
    boss_powers.update_shock_waves(world)
    living = []
    for row in enemies.bosses:
        if enemies.still[row]:
            continue
        spec = enemies.spec(row).boss
        assert spec
        boss = state.boss_state(enemies.id.item(row)) or _first_entrance(world, row)
        living.append(boss)
        if next_mode := _think(world, boss, row, spec):
            _set_mode(world, boss, row, spec, next_mode)
    state.boss_states = living


def enter(world: World, boss: BossState, row: int) -> None:
    """Start a boss's entrance, where it now stands."""
    spec = world.enemies.spec(row).boss
    assert spec
    world.enemies.alert[row] = True
    boss_powers.face_player(world, row)
    _set_mode(world, boss, row, spec, "arriving")
    world.emit(events.BossArrived(*world.enemies.identity(row)))


def _first_entrance(world: World, row: int) -> BossState:
    enemy_id, _, pos = world.enemies.identity(row)
    boss = BossState(id=enemy_id, mode="arriving", since=0, until=0, aim=pos)
    enter(world, boss, row)
    return boss


def _set_mode(world: World, boss: BossState, row: int, spec: BossTuning, mode: BossMode) -> None:
    enemies, tick = world.enemies, world.state.tick
    is_repeat = (boss.mode, mode) == ("power", "signal")
    seconds = {
        "arriving": spec.entrance,
        "fighting": spec.rest / (1 + spec.haste * boss.phase),
        "signal": spec.signal * (_REPEAT_SIGNAL if is_repeat else 1),
        "power": spec.duration,
        "stunned": spec.stun,
    }[mode]
    if mode == "signal":
        boss.repeats = max(boss.repeats - 1, 0) if is_repeat else boss.phase
        boss.counter_failed = False
    boss.mode = mode
    boss.since, boss.until = tick, tick + ticks(seconds)
    boss.core_damage = 0
    enemies.scripted[row] = mode != "fighting" or enemies.flies[row]
    enemies.wish_velocity[row] = enemies.vertical_speed[row] = 0
    if mode == "stunned":
        enemies.velocity[row] = 0
    ranged_attack.hold_fire(world, row, _RECOVERY if mode == "fighting" else None)
    if mode in _EVENTS:
        world.emit(_EVENTS[mode](*enemies.identity(row)))


def _think(world: World, boss: BossState, row: int, spec: BossTuning) -> BossMode | None:
    """Run the current mode for one tick, and return the next mode if this one has ended."""
    enemies, power = world.enemies, boss_powers.POWERS[spec.power]
    is_time_up = world.state.tick >= boss.until
    if boss.mode == "signal":
        return power.signal(world, boss, row, spec) or ("power" if is_time_up else None)
    if boss.mode == "power":
        return power.use(world, boss, row, spec)
    if boss.mode == "fighting":
        if enemies.flies[row]:
            _orbit_player(world, row)
        is_ready = is_time_up and _is_free_and_in_range(world, row)
        return "signal" if is_ready and power.can_start(world, row, spec) else None
    if boss.mode == "stunned" and enemies.flies[row]:
        goal = world.space.obstacle_height(enemies.at.item(row)) + _STUNNED_HEIGHT
        if indoor_flight.is_roofed(world, enemies.centre(row)):
            goal = world.space.floor_below(*enemies.centre(row)) + _STUNNED_HEIGHT
        speed = _SINK_GAIN * (goal - enemies.z.item(row))
        enemies.vertical_speed[row] = clamp(speed, -_MAX_SINK_SPEED, 0)
    return "fighting" if is_time_up else None


def _is_free_and_in_range(world: World, row: int) -> bool:
    enemies = world.enemies
    is_winding_up = enemies.strike_from.item(row) >= world.state.tick
    return not is_winding_up and exact.length(enemies.at.item(row) - world.player.at) < _POWER_RANGE


def _orbit_player(world: World, row: int) -> None:
    """Circle the player one way and then the other. Out of sight, close in and climb."""
    side = -1 if exact.sin(world.state.tick * TICK * 180 / _ORBIT_TIME) < 0 else 1
    yaw = yaw_of(world.enemies.at.item(row) - world.player.at) + side * _ORBIT_LEAD
    goal = flight_steering.attack_position(world, row, heading(yaw))
    if not senses.sees_player(world, row):
        nearer = with_z((xy(goal) + world.player.at) / 2, goal[2])
        goal = indoor_flight.raised(world, row, nearer, _SEARCH_HEIGHT)
    flight_steering.steer(world, row, goal, face_player=True)
