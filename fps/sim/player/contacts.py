"""Finds what the player is touching, and lets the table of layer pairs say what follows."""

from fps.core.layers import Contact, Layer, contacts
from fps.core.units import ticks
from fps.sim.combat import damage
from fps.sim.entities import pickups
from fps.sim.modes import monument
from fps.sim.player import status
from fps.sim.state.events import Ablaze
from fps.sim.world import World

_SKIN = 0.08  # a solid this near counts as touched


def update(world: World) -> None:
    _touch_pickups(world)
    if not (layers := _touched_layers(world)):
        world.player.at_monument = False
        return
    touched = contacts(Layer.PLAYER, layers)
    if Contact.ABLAZE in touched:
        _ablaze(world)
    at_monument = Contact.PLACE_OBJECTS in touched
    if at_monument and world.playing:
        monument.place_relics(world, arriving=not world.player.at_monument)
    world.player.at_monument = at_monument


def _touched_layers(world: World) -> int:
    player, clip, body = world.player, world.terrain.clip, world.tuning.player.body
    at = player.at
    layers = clip.touched(at, body.radius + _SKIN, player.z + body.height)
    # Of a floor, the centre of the feet decides.
    if (under := clip.layers_at(at)) and player.z <= clip.floor_at(at):
        layers |= under & int(Layer.VOLCANIC)
    return layers


def _touch_pickups(world: World) -> None:
    body = world.tuning.player.body
    (px, py, pz), reach = world.player.pos, body.touch_reach
    west, east = px - reach, px + reach
    for pickup in [pickup for pickup in world.state.pickups if west <= pickup.pos[0] <= east]:
        x, y, z = pickup.pos
        if (
            (x - px) * (x - px) + (y - py) * (y - py) <= reach * reach
            and -body.height < z - pz < body.height
            and contacts(Layer.PLAYER, pickups.LAYERS.get(pickup.kind, Layer.ITEM))
            and not pickups.refusal(world, pickup.kind)
        ):
            pickups.collect(world, pickup)


def _ablaze(world: World) -> None:
    player, rules = world.player, world.tuning.rules.volcanic
    if player.burn_cooldown or player.invulnerable:
        return
    player.burn_cooldown = ticks(rules.interval)
    status.start(world, status.BURNING, ticks(rules.slow_time))
    world.emit(Ablaze(*damage.wound(world, rules.damage)))
    damage.settle(world, "volcanic")
