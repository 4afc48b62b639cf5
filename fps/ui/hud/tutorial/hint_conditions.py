"""What the player is doing or could do now, for the hints that teach it."""

from collections.abc import Callable

import numpy as np

from fps.content.schema.weapons import Weapon
from fps.core.collision_layers import Layer
from fps.core.geometry import heading
from fps.core.units import CELL
from fps.sim.entities import allies
from fps.sim.player import dash
from fps.sim.player.items import item_use
from fps.sim.player.weapons import weapon_stats
from fps.sim.world import World
from fps.ui.hud.aiming import fire_mode

_MELEE_DISTANCE = 3  # metres
_EXPLORED_CELLS = 40  # stood on, before the map is worth a look
Condition = Callable[[World], object]


def is_obstacle_ahead(world: World) -> bool:
    player, space, movement = world.player, world.space, world.tuning.player.movement
    at = player.at + heading(player.yaw) * CELL * 1.5
    if not space.contains(at):
        return False
    rise = space.floor_below(at.real, at.imag, player.z + movement.jump_height) - player.z
    low_ledge = movement.step_height < rise <= movement.jump_height
    return low_ledge or bool(space.layers_at(at, player.z) & Layer.VOLCANIC)


def is_magazine_low(world: World) -> bool:
    gun = world.player.gun
    return bool(gun and gun.reserve and gun.magazine < weapon_stats.capacity(world.tuning, gun) / 2)


def has_potion(stat: str) -> Condition:
    return lambda world: world.player.count(*item_use.potions_for(world, stat))


def needs_healing(world: World) -> bool:
    hurt = world.player.health <= world.tuning.player.body.health / 2
    return hurt and bool(has_potion("health")(world))


def is_enemy_close(world: World) -> bool:
    enemies, player = world.enemies, world.player
    distances = np.hypot(np.abs(enemies.at - player.at), enemies.z - player.z)
    rows = np.flatnonzero(distances < _MELEE_DISTANCE).tolist()
    return any(world.space.is_clear(world.eye, enemies.centre(row)) for row in rows)


def is_boss_signalling(power: str) -> Condition:
    return lambda world: any(
        boss.power == power for _, _, boss in world.active_bosses("signal", "power")
    )


def can_use_drone(world: World) -> bool:
    """A drone flies for a short time, so it is not suggested until there is a fight."""
    drones = (name for name, item in world.tuning.items.items() if item.ally)
    carried = (name for name in drones if world.player.count(name))
    return bool(world.player.target) and not all(allies.launch_refusal(world, n) for n in carried)


def has_wing(world: World) -> bool:
    drones = (world.tuning.items[ally.kind].ally for ally in world.state.allies)
    return any(drone and drone.role == "wing" for drone in drones)


def is_aiming(has_feature: Callable[[Weapon], object]) -> Condition:
    """Return a condition: there is a target, and the held weapon has rounds and this feature."""

    def condition(world: World) -> object:
        gun = world.player.gun
        is_ready = gun and gun.magazine and world.player.target
        return gun and is_ready and has_feature(weapon_stats.spec(world.tuning, gun))

    return condition


def has_fired_charge(world: World) -> bool:
    player, gun = world.player, world.player.gun
    is_charged = gun and weapon_stats.spec(world.tuning, gun).trigger == "charge"
    return bool(gun and is_charged and gun.cooldown > 0 and not player.firing_alt)


def is_hunted(world: World) -> bool:
    hunters = world.enemies.alert & ~world.enemies.still
    return bool(dash.charges(world, world.player) and hunters.any())


def is_target_armoured(world: World) -> bool:
    row = world.enemies.find(world.player.target)
    return row is not None and fire_mode.find_obstacle(world, row) == "armoured"


def has_explored(world: World) -> bool:
    """The map is taught where it helps, in a quiet moment."""
    is_worth_it = world.level.hints or world.terrain.layout.is_stacked
    is_quiet = not world.player.target
    return is_worth_it and is_quiet and len(world.state.trail) >= _EXPLORED_CELLS


def is_riding(world: World) -> bool:
    lifts = zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    return any(
        site.is_automatic_lift and lift.top > site.start and lift.top == world.player.z
        for site, lift in lifts
    )


def has_worked_switch(is_shootable: bool, world: World) -> bool:
    return any(
        world.level.switch[switch.number].shootable == is_shootable
        for switch in world.terrain.wiring.of("switch")
        if switch.id in world.state.machinery.fired
    )


def pace(world: World) -> float:
    """Return the player's speed as a fraction of the walking speed."""
    return abs(complex(*world.player.velocity)) / (world.tuning.player.movement.walk_speed or 1)
