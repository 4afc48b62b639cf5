"""Finds what the player is touching, and lets the contact table decide what follows."""

from fps.core.collision_layers import Contact, Layer, contacts
from fps.core.units import ticks
from fps.sim.combat import damage, sources
from fps.sim.combat.hits import Hit
from fps.sim.entities import pickup_index, pickups
from fps.sim.player import status
from fps.sim.space.body import Body
from fps.sim.state.game_state import Player
from fps.sim.world import World

_SKIN = 0.08  # metres; a solid this near counts as touched
_FLOOR_LAYERS = int(Layer.VOLCANIC)


def update(world: World, player: Player) -> None:
    if player.noclip:
        return
    _touch_pickups(world, player)
    layers = _touched_layers(world, player)
    if not layers:
        player.at_monument = False
        return
    touched = contacts(Layer.PLAYER, layers)
    if Contact.ABLAZE in touched:
        _burn(world, player)
    at_monument = Contact.PLACE_OBJECTS in touched
    if at_monument and world.playing and world.mode.on_touch_monument:
        world.mode.on_touch_monument(world, player)
    player.at_monument = at_monument  # after the call, which can then tell a first touch


def _touched_layers(world: World, player: Player) -> int:
    space, body, at = world.space, world.player_body, player.at
    layers = space.touching(at, player.z, Body(body.radius + _SKIN, body.height, 0.0))
    # A floor is touched only by the centre of the feet, and never during a dash.
    underfoot = space.layers_at(at, player.z) & _FLOOR_LAYERS
    if underfoot and not player.dash_left and player.z <= space.floor_below(*player.pos):
        layers |= underfoot
    return layers


def _touch_pickups(world: World, player: Player) -> None:
    body = world.tuning.player.body
    reach = body.touch_reach
    for pickup in pickup_index.near(world, player.at):
        x, y, z = pickup.pos
        dx, dy = x - player.x, y - player.y
        if (
            dx * dx + dy * dy <= reach * reach
            and -body.height < z - player.z < body.height
            and contacts(Layer.PLAYER, pickups.LAYERS.get(pickup.kind, Layer.ITEM))
            and not pickups.refusal(world, player, pickup.kind)
            and not world.space.is_screened(world.eye_of(player), pickups.centre(pickup))
        ):
            pickups.collect(world, player, pickup)


def _burn(world: World, player: Player) -> None:
    """Hurt and slow a player who stands on lava."""
    if player.burn_cooldown or player.invulnerable:
        return
    rules = world.tuning.rules.volcanic
    player.burn_cooldown = ticks(rules.interval)
    status.start(player, status.BURNING, ticks(rules.slow_time))
    damage.deal(world, sources.LAVA, [Hit(player, rules.damage, player.pos)])
