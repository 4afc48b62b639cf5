"""A flyer's state machine: it holds formation, leaves to shoot or dive, and then returns."""

import math

from fps.core import exact
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import (
    UP,
    Vector,
    along,
    direction_to,
    heading,
    true_rows,
    unit,
    with_z,
    xy,
    yaw_of,
)
from fps.core.units import TICK, ticks
from fps.sim.ai import ranged_attack, senses
from fps.sim.ai.flying import flight_steering, indoor_flight
from fps.sim.ai.walking.pursuit import THINK_TICKS
from fps.sim.combat import damage, enemy_status, sources
from fps.sim.combat.hit_tests import overlap
from fps.sim.combat.hits import Hit
from fps.sim.entities import allies
from fps.sim.state.entities import Ally, FlyerState
from fps.sim.state.events import Dive, Sortie, Strike
from fps.sim.world import World

_FLYER = int(Layer.FLYER)
_THINK_PHASE = 2  # a different tick from the pursuers', to spread the work
_SWAY_RATE = 0.55  # radians a second
_IN_FORMATION = 4.0  # metres from its place within which a flyer can be sent to attack
_ATTACK_YAW_RANGE = 38.0  # degrees to each side by which an attack's direction varies
_ATTACK_HEIGHT_RANGE = -1, 1.5  # metres
_MAX_TRAVEL_TIME = 60  # seconds
_STRAFE_RATE = 1.3  # radians a second
_STRAFE_WIDTH, _STRAFE_HEIGHT = 2.5, 0.6  # metres
_REAR_UP = 1.0  # metres that it climbs as the warning of a dive
_DIVE_AIM = 0.3  # metres below the eye
_DIVE_OVERSHOOT = 0.12  # seconds
_PLAYER_REACH, _DRONE_REACH = 2.0, 1.0  # metres; at least the radius of each


def update(world: World) -> None:
    if not (world.enemies.flyers or world.state.flyer_states):
        return
    if world.state.tick % THINK_TICKS == _THINK_PHASE:
        rows = _sync_states(world)
        sway = _formation_sway(world)
        _start_next_attack(world, sway)
        for flyer, row in zip(world.state.flyer_states, rows, strict=True):
            _think(world, flyer, row, sway)
    _collide(world)


def _sync_states(world: World) -> list[int]:
    """Drop the states of the dead, give each new flyer a home where it is, and return the rows."""
    enemies, state = world.enemies, world.state
    known = {flyer.id: flyer for flyer in state.flyer_states}
    rows = true_rows(enemies.layer == _FLYER)
    state.flyer_states = []
    for row in rows:
        enemy_id = enemies.id.item(row)
        flyer = known.get(enemy_id)
        if flyer is None:
            flyer = FlyerState(id=enemy_id, home=enemies.pos(row), goal=enemies.pos(row))
        state.flyer_states.append(flyer)
    return rows


def _formation_sway(world: World) -> float:
    """Return how far east of its home the whole formation is now."""
    degrees = math.degrees(world.state.tick * TICK * _SWAY_RATE)
    return world.tuning.rules.flyers.sway * exact.sin(degrees)


def _place_of(world: World, flyer: FlyerState, sway: float) -> Vector:
    """Under a roof there may be no room to sway."""
    x, y, z = flyer.home
    is_indoors = world.space.floors.is_stacked and indoor_flight.is_roofed(world, flyer.home)
    return flyer.home if is_indoors else (x + sway, y, z)


def _start_next_attack(world: World, sway: float) -> None:
    """Send a random flyer of the formation to attack, if it is time and few enough are out."""
    state, enemies, stream = world.state, world.enemies, world.state.streams.ai
    if state.tick < state.waves.next_attack_at:
        return
    rules, tactics = world.tuning.rules.flyers, world.mode.flyers
    waiting = [flyer for flyer in state.flyer_states if flyer.mode == "formation"]
    attacking = len(state.flyer_states) - len(waiting)
    if not waiting or attacking >= (tactics.max_attackers or rules.attackers):
        return
    flyer = waiting[stream.integer(0, len(waiting) - 1)]
    row = enemies.find(flyer.id)
    assert row is not None
    at = enemies.at.item(row)
    place = world.space.clamp_inside(xy(_place_of(world, flyer, sway)))
    if not enemies.alert[row] or exact.length(at - place) > _IN_FORMATION:
        return
    state.waves.next_attack_at = state.tick + ticks(tactics.attack_interval or rules.interval)
    _set_out(world, flyer, row)
    world.emit(Sortie(*enemies.identity(row)))


def _set_out(world: World, flyer: FlyerState, row: int) -> None:
    state, enemies, stream = world.state, world.enemies, world.state.streams.ai
    flight = enemies.spec(row).flight
    assert flight
    yaw = yaw_of(enemies.at.item(row) - world.player.at) + stream.uniform(-1, 1) * _ATTACK_YAW_RANGE
    position = flight_steering.attack_position(world, row, heading(yaw))
    flyer.goal = indoor_flight.raised(world, row, position, stream.uniform(*_ATTACK_HEIGHT_RANGE))
    distance = math.dist(flyer.goal, enemies.pos(row))
    travel_time = min(distance / max(enemies.speed.item(row), 1), _MAX_TRAVEL_TIME)
    flyer.mode = "attack"
    flyer.until = state.tick + ticks(travel_time + flight.sortie)
    ranged_attack.hold_fire(world, row, travel_time / 2)


def _roams_buildings(world: World) -> bool:
    """Say whether flyers follow the player from room to room. A squadron keeps its formation."""
    return world.space.floors.is_stacked and not world.mode.flyers.attack_band


def _think(world: World, flyer: FlyerState, row: int, sway: float) -> None:
    tick = world.state.tick
    if flyer.mode in ("aim", "dive") and enemy_status.is_stunned(world, row):
        flyer.mode = "formation"
    if flyer.mode != "formation" and tick >= flyer.until:
        _next_mode(world, flyer, row)
    if flyer.mode == "formation":
        enemies = world.enemies
        if _roams_buildings(world) and enemies.alert[row]:
            home = along(flyer.home, UP, enemies.height.item(row) / 2)
            if not world.space.is_clear(enemies.centre(row), home):  # it waits where it is instead
                flyer.home = enemies.pos(row)
        flight_steering.steer(world, row, _place_of(world, flyer, sway), face_player=False)
    elif flyer.mode == "aim":
        reared = indoor_flight.raised(world, row, flyer.goal, _REAR_UP)
        flight_steering.steer(world, row, reared, face_player=True)
    elif flyer.mode == "attack":
        is_winding_up = world.enemies.strike_from.item(row) >= tick
        flight_steering.steer(
            world, row, _strafe_point(world, flyer, row), face_player=is_winding_up
        )


def _next_mode(world: World, flyer: FlyerState, row: int) -> None:
    enemies = world.enemies
    flight = enemies.spec(row).flight
    assert flight
    ranged_attack.hold_fire(world, row)
    if flyer.mode == "attack" and flight.dive_speed and senses.sees_player(world, row):
        flyer.mode = "aim"
        flyer.goal = enemies.pos(row)
        flyer.until = world.state.tick + ticks(world.tuning.rules.flyers.dive_warning)
        world.emit(Dive(*enemies.identity(row)))
    elif flyer.mode == "aim" and flight.dive_speed:
        _dive(world, flyer, row, flight.dive_speed)
    elif flyer.mode == "attack" and _is_on_its_way(world, row):
        _set_out(world, flyer, row)
    else:
        flyer.mode = "formation"


def _is_on_its_way(world: World, row: int) -> bool:
    """The way round, through doorways and up shafts, can take longer than a whole sortie."""
    is_searching = _roams_buildings(world) and not senses.sees_player(world, row)
    return is_searching and indoor_flight.can_reach_player(world, row)


def _strafe_point(world: World, flyer: FlyerState, row: int) -> Vector:
    """Return a point that weaves across the player's view, round the flyer's attack position."""
    radians = world.state.tick * TICK * _STRAFE_RATE + flyer.id
    sideways = unit(world.player.at - xy(flyer.goal)) * 1j
    aside = sideways * _STRAFE_WIDTH * exact.sin(math.degrees(radians))
    up = _STRAFE_HEIGHT * exact.cos_sin(math.degrees(2 * radians))[0]
    goal = indoor_flight.raised(world, row, flyer.goal, up)
    point = along(goal, with_z(aside, 0), 1)
    return goal if world.space.is_screened(goal, point) else point


def _dive(world: World, flyer: FlyerState, row: int, speed: float) -> None:
    """Fly straight at where the player is now, so that a step aside dodges it."""
    enemies = world.enemies
    start = enemies.centre(row)
    flyer.mode = "dive"
    flyer.goal = along(world.eye, UP, -_DIVE_AIM)
    flyer.until = world.state.tick + ticks(math.dist(start, flyer.goal) / speed + _DIVE_OVERSHOOT)
    ray = direction_to(start, flyer.goal)
    enemies.wish_velocity[row] = enemies.velocity[row] = xy(ray) * speed
    enemies.vertical_speed[row] = ray[2] * speed
    enemies.face(row, xy(ray))
    world.emit(Strike(*enemies.identity(row)))


def _collide(world: World) -> None:
    """Destroy each flyer that hits the player or a drone, or that dives into rock."""
    enemies, offsets = world.enemies, world.enemy_offsets()
    diving = [flyer.id for flyer in world.state.flyer_states if flyer.mode == "dive"]
    # The broad phase: a circle round the player that holds them and all their drones.
    reach = _PLAYER_REACH
    for drone in allies.active(world):
        reach = max(reach, exact.length(xy(drone.pos) - world.player.at) + _DRONE_REACH)
    reach += enemies.max_radius
    if not diving and offsets.nearest >= reach:
        return
    near = [
        enemies.id.item(row)
        for row in true_rows(offsets.distance < reach)
        if enemies.layer.item(row) == _FLYER
    ]
    for enemy_id in sorted({*near, *diving}):
        row = enemies.find(enemy_id)
        if row is None:
            continue
        if _ram_friendly(world, row) or (enemy_id in diving and _is_about_to_hit_rock(world, row)):
            damage.destroy(world, [row], sources.CRASH)


def _ram_friendly(world: World, row: int) -> bool:
    """Hurt the player or destroy a drone that a flyer touches, and say whether it touched one."""
    enemies = world.enemies
    mask = hurt_mask(enemies.layer.item(row))
    victim = overlap.first_friendly(world, enemies.centre(row), enemies.radius.item(row), mask)
    if victim:
        spec = enemies.spec(row)
        amount = victim.health if isinstance(victim, Ally) else spec.damage
        hit = Hit(victim, amount, enemies.pos(row))
        damage.deal(world, sources.from_enemy(enemies, row), [hit], spec.melee_attack)
    return victim is not None


def _is_about_to_hit_rock(world: World, row: int) -> bool:
    enemies = world.enemies
    centre, velocity = enemies.centre(row), enemies.velocity.item(row)
    motion = velocity.real, velocity.imag, enemies.vertical_speed.item(row)
    return not world.space.is_clear(centre, along(centre, motion, 2 * TICK))
