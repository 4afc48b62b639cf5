"""Keys, which are taken by touch and kept, and the doors that they open."""

from fps.content.levels.mover_sites import MoverSite
from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Door
from fps.core import exact
from fps.core.geometry import UP, along, xy
from fps.sim.derived import by_level, by_wiring_and_block, derived, is_near_block, point_area
from fps.sim.entities.machinery import movers, signals
from fps.sim.space.areas import offset_from_area
from fps.sim.state.events import PickKey, Refused
from fps.sim.state.game_state import Player
from fps.sim.world import World

HEIGHT = 1.0  # metres above the floor at which a key floats


def held(world: World) -> list[str]:
    """Return the names of the keys that the player has, in the level's order."""
    taken = (key for key in world.terrain.wiring.of("key") if signals.is_fired(world, key))
    return list(dict.fromkeys(str(key.spec.name) for key in taken))


def take(world: World, key: Entity) -> None:
    if signals.fire_once(world, key):
        world.emit(PickKey(str(key.spec.name)))


def update(world: World) -> None:
    player = world.player
    if player.noclip:
        return
    keys, locks = _nearby(world)
    for key in keys:
        if _is_touching(world, player, key):
            take(world, key)
    for door, name in locks:
        _try_lock(world, player, door, name)


@derived(by_wiring_and_block)
def _nearby(world: World) -> tuple[list[Entity], list[tuple[MoverSite, str]]]:
    """Return the keys that the player may touch, and the locks that they may reach or leave."""
    at, body, near = world.player.at, world.tuning.player.body, world.state.machinery.near_player
    keys = [
        key
        for key in world.terrain.wiring.of("key")
        if not signals.is_fired(world, key)
        and is_near_block(at, point_area(xy(world.position_of(key))), body.touch_reach)
    ]
    reach = body.radius + world.tuning.rules.machinery.key_reach
    locks = [
        (door, key)
        for door, key in _locks(world)
        if door.entity.id in near or is_near_block(at, door.spec.area, reach)
    ]
    return keys, locks


@derived(by_level)
def _locks(world: World) -> list[tuple[MoverSite, str]]:
    sites = world.terrain.movers
    return [
        (site, site.spec.key) for site in sites if isinstance(site.spec, Door) and site.spec.key
    ]


def _is_touching(world: World, player: Player, key: Entity) -> bool:
    pos, body = world.position_of(key), world.tuning.player.body
    if exact.length(xy(pos) - player.at) > body.touch_reach:
        return False
    is_level = -body.height < pos[2] - player.z < body.height
    return is_level and not world.space.is_screened(world.eye_of(player), along(pos, UP, HEIGHT))


def _try_lock(world: World, player: Player, door: MoverSite, key: str) -> None:
    """A door says which key it needs once, each time that the player comes up to it."""
    near, entity = world.state.machinery.near_player, door.entity
    reach = world.player_body.radius + world.tuning.rules.machinery.key_reach
    is_level = door.base - world.player_body.height < player.z < max(door.start, door.end)
    is_near = is_level and exact.length(offset_from_area(player.at, door.spec.area)) <= reach
    if not is_near:
        if entity.id in near:
            near.remove(entity.id)
    elif key in held(world):
        movers.fire(world, entity)
    elif entity.id not in near and not signals.is_fired(world, entity):
        near.append(entity.id)
        world.emit(Refused("door_locked", key))
