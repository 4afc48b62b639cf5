"""Flyers: they hold formation, break ranks to shoot or dive, and return if they live."""

import math

from fps.core import exact
from fps.core.geometry import UP, Vector, along, between, heading, plan, rows_of, unit, yaw_of
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import TICK, ticks
from fps.sim.ai import flight_steering, ranged_attack, senses
from fps.sim.ai.pursuit import THINK_TICKS
from fps.sim.combat import damage, enemy_projectiles
from fps.sim.entities import allies
from fps.sim.state.actors import Flight
from fps.sim.state.events import Dive, Sortie, Strike
from fps.sim.world import World

_SWAY_RATE = 0.55  # radians a second
_IN_PLACE = 4.0  # metres from its place within which a flyer may break ranks again
_SIDEWAYS = 38.0  # degrees by which a sortie may come from aside
_STRAFE = 2.5  # metres
_PAST = 0.12  # seconds for which a dive goes on beyond its mark


def update(world: World) -> None:
    if not (world.enemies.flyers or world.state.flights):
        return
    if world.state.tick % THINK_TICKS == 2:
        rows = _muster(world)
        _send_one(world)
        for flight, row in zip(world.state.flights, rows, strict=True):
            _think(world, flight, row)
    _collide(world)


def _muster(world: World) -> list[int]:
    """Forget the dead, and give each newcomer the place where it is. Return their rows."""
    enemies, state = world.enemies, world.state
    known = {flight.id: flight for flight in state.flights}
    rows = (enemies.flies & ~enemies.is_boss & ~enemies.still).nonzero()[0]
    state.flights = [
        known.get(enemy_id) or Flight(id=enemy_id, home=enemies.pos(row), goal=enemies.pos(row))
        for row, enemy_id in zip(rows.tolist(), enemies.id[rows].tolist(), strict=True)
    ]
    mustered: list[int] = rows.tolist()
    return mustered


def _place(world: World, flight: Flight) -> Vector:
    sway = world.tuning.rules.flyers.sway * exact.sin(
        math.degrees(world.state.tick * TICK * _SWAY_RATE)
    )
    return flight.home[0] + sway, flight.home[1], flight.home[2]


def _send_one(world: World) -> None:
    state, enemies, rules = world.state, world.enemies, world.tuning.rules.flyers
    squadron = world.level.squadron
    waiting = [flight for flight in state.flights if flight.mode == "formation"]
    most = (squadron and squadron.attackers) or rules.attackers
    if (
        state.tick < state.waves.sortie_at
        or not waiting
        or len(state.flights) - len(waiting) >= most
    ):
        return
    flight = waiting[state.streams.ai.integer(0, len(waiting) - 1)]
    row = enemies.find(flight.id)
    assert row is not None
    place = world.terrain.within(plan(_place(world, flight)))
    if not enemies.alert[row] or exact.length(enemies.at[row] - place) > _IN_PLACE:
        return
    state.waves.sortie_at = state.tick + ticks((squadron and squadron.interval) or rules.interval)
    spec, stream = enemies.spec(row), state.streams.ai
    assert spec.flight
    yaw = yaw_of(complex(enemies.at[row]) - world.player.at) + stream.uniform(-1, 1) * _SIDEWAYS
    flight.goal = along(
        flight_steering.station(world, row, heading(yaw)), UP, stream.uniform(-1, 1.5)
    )
    journey = min(math.dist(flight.goal, enemies.pos(row)) / max(enemies.speed[row], 1), 60)
    flight.mode, flight.until = "attack", state.tick + ticks(journey + spec.flight.sortie)
    ranged_attack.hold_fire(world, row, journey * 0.5)
    world.emit(Sortie(*enemies.identity(row)))


def _think(world: World, flight: Flight, row: int) -> None:
    enemies, tick = world.enemies, world.state.tick
    spec = enemies.spec(row).flight
    assert spec
    if flight.mode != "formation" and tick >= flight.until:
        ranged_attack.hold_fire(world, row)
        if flight.mode == "attack" and spec.dive_speed and senses.sees_player(world, row):
            flight.mode, flight.goal = "aim", enemies.pos(row)
            flight.until = tick + ticks(world.tuning.rules.flyers.dive_warning)
            world.emit(Dive(*enemies.identity(row)))
        elif flight.mode == "aim" and spec.dive_speed:
            _dive(world, flight, row, spec.dive_speed)
        else:
            flight.mode = "formation"
    if flight.mode == "formation":
        flight_steering.steer(world, row, _place(world, flight), watching=False)
    elif flight.mode == "aim":
        flight_steering.steer(world, row, along(flight.goal, UP, 1.0), watching=True)
    elif flight.mode == "attack":
        phase = tick * TICK * 1.3 + flight.id
        aside = (
            unit(world.player.at - plan(flight.goal))
            * 1j
            * _STRAFE
            * exact.sin(math.degrees(phase))
        )
        goal = along(
            flight.goal, (aside.real, aside.imag, 0.6 * exact.cos(math.degrees(2 * phase))), 1
        )
        flight_steering.steer(world, row, goal, watching=enemies.strike_from.item(row) >= tick)


def _dive(world: World, flight: Flight, row: int, speed: float) -> None:
    """It flies straight at where the player is now, so that a step aside is a dodge."""
    enemies, start = world.enemies, world.enemies.middle(row)
    flight.goal = along(world.eye, UP, -0.3)
    ray = between(start, flight.goal)
    flight.mode = "dive"
    flight.until = world.state.tick + ticks(math.dist(start, flight.goal) / speed + _PAST)
    enemies.wish[row] = enemies.velocity[row] = plan(ray) * speed
    enemies.rise[row] = ray[2] * speed
    enemies.facing[row] = unit(plan(ray)) if exact.length(plan(ray)) > 0.01 else enemies.facing[row]
    world.emit(Strike(*enemies.identity(row)))


def _collide(world: World) -> None:
    """A flyer is destroyed by the player or a drone that it hits, and in a dive by rock."""
    enemies, drones = world.enemies, allies.flying(world)
    diving = [flight.id for flight in world.state.flights if flight.mode == "dive"]
    around, at = world.around(), world.player.at
    farthest = max([2.0] + [exact.length(plan(drone.pos) - at) + 1 for drone in drones])
    if not diving and around.nearest >= farthest + enemies.widest:
        return
    near = [
        enemies.id.item(row)
        for row in rows_of(around.distance < farthest + enemies.widest)
        if enemies.flies[row] and not (enemies.is_boss[row] or enemies.still[row])
    ]
    for enemy_id in sorted({*near, *diving}):
        row = enemies.find(enemy_id)
        if row is not None and _crashes(world, row, enemy_id in diving):
            damage.destroy(world, row, "crash")


def _crashes(world: World, row: int, diving: bool) -> bool:
    enemies = world.enemies
    middle, radius = enemies.middle(row), float(enemies.radius[row])
    if enemy_projectiles.gap_to_player(world, middle) < radius:
        if Contact.DAMAGE in contacts(Layer.PLAYER, Layer.FLYER):
            damage.strike_player(world, enemies.identity(row), enemies.spec(row).damage)
        return True
    for drone in allies.flying(world):
        touching = math.dist(drone.pos, middle) < radius + allies.RADIUS
        if touching and Contact.HARM in contacts(Layer.ALLY, Layer.FLYER):
            allies.harm(world, drone, drone.health)
            return True
    if not diving:
        return False
    velocity = complex(enemies.velocity[row])
    ahead = along(middle, (velocity.real, velocity.imag, float(enemies.rise[row])), 2 * TICK)
    return not world.terrain.surfaces.clear(middle, ahead)
