"""Plays random stacked levels. Each scene raises an `AssertionError` when its rule is broken."""

import math
from random import Random

import msgspec
import numpy as np

from fps.core.geometry import along, look_angles
from fps.sim import checksums, snapshot
from fps.sim.ai import senses
from fps.sim.combat import damage
from fps.sim.entities.machinery import movers
from fps.sim.state import commands
from fps.sim.state.commands import Command
from tests.sim.stacked import oracles
from tests.sim.stacked.random_levels import (
    DECK,
    SEALED_DOOR,
    SIZE,
    WALL_NORTH,
    WALL_SOUTH,
    new_game,
    random_command,
    random_level,
    random_point,
)

_TURN_TICKS = 15  # between two changes of the player's input
_DRONES = ("gun_drone", "bomb_drone", "wing_drone")
_PURSUERS = ("basic", "fast", "tank", "bulwark", "soldier", "kamikaze")


def play_among_movers(seed, ticks=300):
    """No body is ever inside a solid, and a game loaded from any tick goes on just as it did."""
    rng = Random(seed)
    game = new_game(rng, random_level(rng, is_restless=True))
    solids, loaded = oracles.Solids(game.world), None
    for tick in range(ticks):
        inputs = []
        if not tick % _TURN_TICKS:
            inputs = _disturbance(rng, game.world)
            command = random_command(rng, rng.uniform(-180, 180), rng.uniform(-60, 30))
        if game.world.checkpoint and rng.random() < 0.005:
            game = game.next_life()
            solids, loaded = oracles.Solids(game.world), _save_and_load(game)
        elif rng.random() < 0.04:
            loaded = _save_and_load(game)
        for each in filter(None, (game, loaded)):
            for action in inputs:
                each.apply(action)
            each.step(command)
        assert not (found := solids.trespassers()), f"inside a solid at tick {tick}: {found}"
        if loaded:
            parts = checksums.differing_parts(checksums.compute(game), checksums.compute(loaded))
            assert not parts, f"the loaded game differs at tick {tick}, in {parts}"


def checksums_among_movers(seed, ticks=300, before_tick=lambda world: None):
    """Return the checksums of each tick of a fight in which most pursuers hunt the player."""
    rng = Random(seed)
    game = new_game(rng, random_level(rng, is_restless=True))
    world, found = game.world, []
    for tick in range(ticks):
        if not tick % _TURN_TICKS:
            for action in _disturbance(rng, world):
                game.apply(action)
            senses.alert(world, world.enemies.id % 4 > 0)
            command = random_command(rng, rng.uniform(-180, 180), rng.uniform(-60, 30))
        before_tick(world)
        game.step(command)
        found.append(checksums.compute(game))
    return found


def _disturbance(rng, world):
    """Put the player, enemies and items on and beside what moves."""

    def near_machinery():
        at, z = random_point(rng)
        if world.terrain.pads and rng.random() < 0.15:
            x, y, z = rng.choice(world.terrain.pads).start
            return complex(x, y), z
        if not world.terrain.movers or rng.random() < 0.2:
            return at, z
        site = rng.choice(world.terrain.movers)
        west, south, east, north = site.spec.area
        at = complex(rng.uniform(west - 0.6, east + 0.6), rng.uniform(south - 0.6, north + 0.6))
        return at, rng.choice([site.base, max(site.start, site.end)])

    actions = [commands.Teleport(*near_machinery())] if rng.random() < 0.3 else []
    for kinds in (list(world.tuning.enemies), ["money", "ammo_pack"]):
        at, z = near_machinery()
        actions.append(commands.Spawn(rng.choice(kinds), at, z=z))
    return actions + _launch_drone(rng, world)


def _launch_drone(rng, world):
    slot = next(index for index, stack in enumerate(world.player.inventory) if not stack)
    is_wanted = len(world.state.allies) < 2 and slot < 8
    return [commands.Give(rng.choice(_DRONES)), commands.Use(slot)] if is_wanted else []


def _save_and_load(game):
    stored = msgspec.json.encode(snapshot.capture(game))
    read = msgspec.json.decode(stored, type=snapshot.Snapshot)
    loaded, _ = snapshot.restore(read, game.world.tuning)
    assert snapshot.checksum(loaded) == snapshot.checksum(game), "the loaded game differs at once"
    return loaded


def room_of(pos):
    """Which of the three parts of a sealed level a point is in."""
    if pos[2] >= DECK["bottom"]:
        return "sky"
    return "south" if pos[1] < (WALL_SOUTH + WALL_NORTH) / 2 else "north"


def fight_across_a_seal(seed, monkeypatch, ticks=600):
    """Nothing is hurt from another room, and no enemy leaves its own. Return the roles that hit.

    The player shoots at whatever is behind the deck or the door, and often crosses to its far side.
    """
    rng = Random(seed)
    game = new_game(rng, random_level(rng, is_sealed=True))
    world, enemies, rooms, roles, deal = game.world, game.world.enemies, {}, set(), damage.deal

    def checked_deal(world, source, hits, *attack):
        origin = "sky" if source.role == "meteor" else rooms.get(source.id, room_of(world.eye))
        for hit in hits if source.role not in ("crash", "lava") else ():
            is_enemy = isinstance(hit.target, int)
            pos = enemies.centre(hit.target) if is_enemy else hit.target.pos
            assert room_of(pos) == origin, (
                f"hurt through a solid: {source} from the {origin}, at {pos}"
            )
            roles.add(source.role)
        deal(world, source, hits, *attack)

    monkeypatch.setattr(damage, "deal", checked_deal)
    for kind in world.tuning.enemies:
        if rng.random() < 0.6:
            at, z = _beside_the_seal(rng)
            game.apply(commands.Spawn(kind, at, z=z))
    senses.alert(world, enemies.pursues)
    for tick in range(ticks):
        for row in range(len(enemies)):
            enemy, kind, pos = enemies.identity(row)
            room = room_of(enemies.centre(row))
            assert rooms.setdefault(enemy, room) == room, f"a {kind} got through, to {pos}"
        if not tick % _TURN_TICKS:
            if rng.random() < 0.3:
                _cross(rng, game)
            for action in _launch_drone(rng, world):
                game.apply(action)
            for boss in world.state.boss_states:  # it skips its entrance and its rests
                boss.until = 0 if boss.mode in ("arriving", "fighting") else boss.until
            distances = [math.dist(enemies.centre(row), world.eye) for row in range(len(enemies))]
            row = rng.choice(np.argsort(distances)[:3].tolist() or [None])
            target = (0, 0, 0) if row is None else enemies.centre(row)
            command = random_command(rng, *look_angles(world.eye, target))
        game.step(command)
        world.state.meteors = list(filter(_comes_over_the_deck, world.state.meteors))
    return roles


def _comes_over_the_deck(meteor):
    """The rooms are open at the map's edges, and a meteor may slant in there."""
    x, y, _ = along(
        meteor.impact, meteor.velocity, (DECK["bottom"] - meteor.impact[2]) / meteor.velocity[2]
    )
    return 0 < x < SIZE and 0 < y < SIZE


def _beside_the_seal(rng):
    if rng.random() < 0.4:
        return complex(SEALED_DOOR[0] + 1, rng.choice([WALL_SOUTH - 0.5, WALL_NORTH + 0.5])), 0
    return complex(rng.uniform(6, 16), rng.uniform(4, 18)), rng.choice([0, 3, DECK["top"]])


def _cross(rng, game):
    """What the player began in one room ends there, so that it is not blamed on the next."""
    world, state = game.world, game.world.state
    is_on_top = room_of(world.eye) == "sky"
    straight = world.player.at, 3 if is_on_top else DECK["top"]
    game.apply(commands.Teleport(*rng.choice([straight, _beside_the_seal(rng)])))
    state.projectiles, state.allies, world.player.burn = [], [], None
    state.fires = [fire for fire in state.fires if fire.source.id]
    world.enemies.burn_until[:] = 0


def pursue(seed, seconds=90):
    """Every pursuer that has an open way to the player arrives. Return how many there were."""
    rng = Random(seed)
    level = random_level(rng)
    game = new_game(rng, level)
    world, enemies = game.world, game.world.enemies
    for index, site in enumerate(world.terrain.movers):
        if rng.random() < 0.5 and not site.is_automatic_lift:
            game.apply(commands.FireName(site.spec.name))
            movers.finish(world, index)
    goals = rng.sample(oracles.standing_places(world, height=2), 12)
    goal = max(goals, key=lambda goal: (1 + goal[2]) * len(oracles.open_ways(world, goal, 2)))
    game.apply(commands.Teleport(complex(*goal[:2]), goal[2]))
    for kind in _PURSUERS:
        height = max(math.ceil(world.tuning.enemies[kind].height * 2) / 2, 2)
        starts = oracles.open_ways(world, goal, height)
        if len(starts) > 1:
            x, y, z = max(
                rng.choices(starts, k=3),
                key=lambda start: math.dist(start, goal) + 3 * abs(start[2] - goal[2]),
            )
            game.apply(commands.Spawn(kind, complex(x, y), z=z))
    senses.alert(world, enemies.pursues)
    count = len(enemies)
    while len(enemies) and world.state.tick < 60 * seconds:
        events = game.step(Command())
        attackers = [event.id for event in events if type(event).__name__ in ("WindUp", "Dive")]
        if attackers:
            enemies.keep(~np.isin(enemies.id, attackers))
    left = [enemies.identity(row)[1:] for row in range(len(enemies))]
    assert not left, f"never arrived at {goal}: {left}"
    return count
