"""What the player could go and do next to work a level's machinery, for the bot and `fps check`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Door, Switch, Wired
from fps.core import exact
from fps.core.collision_layers import PLAYER_SOLID
from fps.core.geometry import Bools, Ints, Vector, with_z, xy
from fps.core.units import CELL
from fps.sim.derived import by_wiring_and_pickups, derived
from fps.sim.entities.machinery import keys, signals, switches, triggers
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

SHOT_RANGE = 30.0  # metres from which something out of reach is looked for
_SIGHT_TESTS = 200  # of the nearest places


class Errand(NamedTuple):
    kind: Literal["visit", "use", "shoot", "take", "kill"]
    entity: Entity
    nodes: Ints  # it is done from any of these
    pos: Vector | None = None  # the point to go to, if the middle of a node will not do
    enemy: int | None = None  # the id of the one to kill


def pending(world: World) -> list[Errand]:
    """Return each errand that would change something, whether or not there is a way to it."""
    return [*_machinery_errands(world), *_placed_errands(world)]


@derived(lambda world: (world.wiring_revision, world.space.revision))
def _machinery_errands(world: World) -> list[Errand]:
    return [*_entity_errands(world), *_mover_errands(world)]


def _entity_errands(world: World) -> Iterator[Errand]:
    wiring = world.terrain.wiring
    for entity in (*wiring.of("key"), *wiring.of("checkpoint")):
        is_touched = entity.table == "key" or not world.level.checkpoint[entity.number].waits
        if is_touched and not signals.is_fired(world, entity):
            yield _at_point("visit", world, entity, world.position_of(entity))
    for entity in wiring.of("switch"):
        assert isinstance(entity.spec, Switch)
        if _is_worth_doing(world, entity, entity.spec.repeats):
            errand = _at_point("use", world, entity, world.position_of(entity))
            yield errand
            if entity.spec.shootable:
                yield errand._replace(kind="shoot", pos=switches.handle(world, entity))
    for entity, spec in triggers.working(world):
        if spec.area and _is_worth_doing(world, entity, spec.repeats):
            yield Errand("visit", entity, _nodes_in(world, entity))


def vantage_point(world: World, target: Vector, reached: Bools) -> int | None:
    """Return the nearest of some nodes from which a point can be shot."""
    floors, eye_height = world.space.floors, world.tuning.player.body.eye_height
    distances = exact.hypot(exact.lengths(floors.centre - xy(target)), floors.floor - target[2])
    nodes = np.flatnonzero(reached & (distances < SHOT_RANGE))
    for node in nodes[distances[nodes].argsort(kind="stable")][:_SIGHT_TESTS].tolist():
        eye = with_z(floors.centre.item(node), floors.floor_of[node] + eye_height)
        if world.space.is_clear(eye, target):
            return int(node)
    return None


def _at_point(
    kind: Literal["visit", "use", "take"], world: World, entity: Entity, pos: Vector
) -> Errand:
    return Errand(kind, entity, np.array([world.space.standing_node(xy(pos), pos[2])]), pos)


def _is_worth_doing(world: World, entity: Entity, repeats: bool) -> bool:
    """What repeats is done again only if something that it fires has gone back since."""
    if not signals.is_fired(world, entity):
        return True
    named = world.terrain.wiring.by_name
    fires = (target for name in entity.spec.fires for target in named.get(name, ()))
    return repeats and any(
        target.id in world.terrain.mover_index and not signals.is_fired(world, target)
        for target in fires
    )


def _nodes_in(world: World, trigger: Entity) -> Ints:
    floors, nodes = world.space.floors, world.terrain.trigger_nodes[trigger.number]
    is_open = (floors.layers[nodes] & PLAYER_SOLID == 0) & (floors.floor[nodes] < SOLID_HEIGHT)
    open_nodes: Ints = nodes[is_open]
    return open_nodes


def _mover_errands(world: World) -> Iterator[Errand]:
    """A locked door whose key is held, and a lift that fires something at the top."""
    floors, held = world.space.floors, keys.held(world)
    for site, nodes in zip(
        world.terrain.movers, world.terrain.static_space.mover_nodes, strict=True
    ):
        if signals.is_fired(world, site.entity):
            continue
        if isinstance(site.spec, Door) and site.spec.key in held:
            beside = floors.centre[nodes][:, None] + np.array([1, 1j, -1, -1j]) * CELL
            sides = np.unique(floors.nodes_at(beside.ravel(), site.base + CELL / 2))
            is_level = floors.floor[sides] > site.base - world.player_body.height
            yield Errand("visit", site.entity, sides[is_level], site.centre(site.base))
        elif site.is_automatic_lift and (site.spec.fires or site.spec.resets):
            yield Errand("visit", site.entity, nodes)


def _placed_errands(world: World) -> Iterator[Errand]:
    pickups, placed_enemies = _placed_that_matter(world)
    for entity, pickup in pickups:
        yield _at_point("take", world, entity, pickup.pos)
    for entity, enemy in placed_enemies:
        if (row := world.enemies.find(enemy)) is not None:
            at, z = world.enemies.at.item(row), world.enemies.z.item(row)
            nodes = np.array([world.space.standing_node(at, z)])
            yield Errand("kill", entity, nodes, world.enemies.centre(row), enemy)


@derived(by_wiring_and_pickups)
def _placed_that_matter(
    world: World,
) -> tuple[list[tuple[Entity, Pickup]], list[tuple[Entity, int]]]:
    """Return the pickups, and the ids of the enemies, whose end fires something."""
    watched = {spec.cleared for _, spec in triggers.working(world) if spec.cleared}

    def wired(index: int | None) -> Entity | None:
        entity = world.terrain.wiring.by_id.get(f"place {index}")
        return entity if entity and _matters(entity.spec, watched) else None

    pickups = [
        (entity, pickup)
        for pickup in world.state.pickups
        if pickup.placed is not None and (entity := wired(pickup.placed))
    ]
    placed = world.state.machinery.placed_enemies
    return pickups, [(entity, enemy) for enemy, index in placed if (entity := wired(index))]


def _matters(spec: Wired, watched: set[str]) -> bool:
    return bool(spec.fires or spec.resets or spec.name in watched)
