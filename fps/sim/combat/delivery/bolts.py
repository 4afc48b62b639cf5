"""The enemies' projectiles: bolts and shells, which are spheres against the player and drones."""

from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import along, unit, xy
from fps.core.units import TICK
from fps.sim.combat.delivery import explosions, projectiles
from fps.sim.combat.hit_tests import overlap
from fps.sim.combat.hits import Hit
from fps.sim.derived import by_level, derived
from fps.sim.state import events
from fps.sim.state.attacks import Projectile
from fps.sim.world import World

_MASK = hurt_mask(Layer.BOLT)
_MARGIN = 0.05  # metres


def update(world: World) -> None:
    """Most bolts only coast: their path was traced at launch, and no one is near to be hit."""
    state, player, flying = world.state, world.player, []
    if not state.bolts:
        return
    reaches = {} if state.allies else _coasting_reaches(world)
    for bolt in state.bolts:
        if (
            bolt.is_traced
            and state.tick < bolt.ends_at
            and (reach := reaches.get(bolt.source.kind))
        ):
            (x, y, z), (east, north, up) = bolt.pos, bolt.velocity
            x, y = x + east * TICK, y + north * TICK
            if not (-reach < x - player.x < reach and -reach < y - player.y < reach):
                bolt.pos = x, y, z + up * TICK
                flying.append(bolt)
                continue
        if _fly(world, bolt):
            flying.append(bolt)
    state.bolts = flying


@derived(by_level)
def _coasting_reaches(world: World) -> dict[str, float]:
    """Return, for each enemy that shoots straight, the metres within which its bolt may hit."""
    return {
        kind: spec.shot.radius + world.player_body.radius + _MARGIN
        for kind, spec in world.tuning.enemies.items()
        if spec.shot and not spec.shot.projectile_gravity
    }


def _fly(world: World, bolt: Projectile) -> bool:
    """Move a bolt for a tick, and say whether it is still in flight."""
    shot = world.tuning.enemies[bolt.source.kind].shot
    assert shot
    attack = shot.attack
    end, normal = projectiles.advance(world, bolt, attack)
    is_spent = world.state.tick >= bolt.ends_at
    at = along(end, normal, projectiles.BACK_OFF) if normal else end
    tip = at if world.space.has_architecture else end  # on a surface, it is on neither side of it
    victim = None if is_spent else overlap.first_friendly(world, tip, shot.radius, _MASK)
    if victim is None and projectiles.goes_on(world, bolt, attack, end, normal):
        return True
    came_from = along(end, bolt.velocity, -1)
    push = 0j if attack.splash_radius else unit(xy(bolt.velocity))  # a burst throws by itself
    direct = Hit(victim, attack.damage, came_from, push) if victim else None
    explosions.explode(world, bolt.source, attack, at, attack.damage, direct)
    world.emit(events.BoltBurst(at, bolt.source.kind, attack.splash_radius))
    return False
