"""What happens to the player, as seen from inside: burning, speed, potions and rising again."""

from fps.core.geometry import UP, along, direction, lifted, tilted
from fps.sim.player import status
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import SpriteKind, SpriteStyle

MOTE = SpriteStyle(Picture.GLOW, (0.2, 1.1, 0.95), size=(0.1, 0.02), life=1.2, drag=1.5)
WAVE = SpriteStyle(Picture.RING, (0.15, 0.9, 0.8), size=(0.5, 22), life=1.3, kind=SpriteKind.DECAL)
_HEALING = SpriteStyle(Picture.GLOW, (1.2, 0.25, 0.22), size=(0.1, 0.02), life=1.2, drag=1.5)
_GOLD = SpriteStyle(Picture.GLOW, (1.2, 0.85, 0.25), size=(0.1, 0.02), life=1.2, drag=1.5)
_FLAME = SpriteStyle(Picture.FLAME, (1.1, 0.36, 0.05), 0.15, (0.2, 0.07), 0.42)
_SPEED_LINE = SpriteStyle(
    Picture.LINE, (0.06, 0.3, 0.27), size=(0.006, 0.006), life=0.16, kind=SpriteKind.STREAK
)
_LIGHT_SHAFT = SpriteStyle(
    Picture.BEAM, (0.08, 0.4, 0.34), size=(0.05, 0.01), life=1.1, kind=SpriteKind.BEAM
)


def on_event(bursts: ParticleEmitter, event: events.Event, world: World) -> None:
    player = world.player
    match event:
        case events.ItemUsed(health=health, shield=shield):
            _emit_swirl(bursts, world, _HEALING if health else MOTE if shield else _GOLD)
        case events.PowerUp():
            _emit_swirl(bursts, world, MOTE)
        case events.KitFitted() | events.LevelUp() | events.SecretFound():
            _emit_swirl(bursts, world, _GOLD)
        case events.HealthBoost():
            _emit_swirl(bursts, world, _HEALING)
        case events.Ablaze():
            _emit_flames(bursts, world, 14)
        case events.PickObject() | events.PickTotem() | events.Resurrection():
            bursts.spray(MOTE, along(player.pos, UP, 0.8), 50, UP, 2.2)
            bursts.add_floor_decal(WAVE, player.pos)
    if isinstance(event, events.Resurrection):
        feet = [along(player.pos, direction(yaw, 0), 2.2) for yaw in range(0, 360, 12)]
        starts = bursts.time + bursts.rng.uniform(0, 0.4, len(feet))
        bursts.particles.add(_LIGHT_SHAFT.rows(feet, (0, 0, 4), starts))
        _emit_swirl(bursts, world, _GOLD)


def after_tick(bursts: ParticleEmitter, world: World) -> None:
    player = world.player
    if status.BURNING in player.effects and world.playing and world.state.tick % 3 == 0:
        _emit_flames(bursts, world, 1)
    rush = complex(*player.velocity)
    if status.BOOSTED in player.effects and abs(rush) > 3:
        ahead = lifted(rush / abs(rush), 0)
        rays = [tilted(ahead, *aside) for aside in bursts.rng.uniform((14, 0), (28, 360), (3, 2))]
        spots = [along(world.eye, ray, 4) for ray in rays]
        bursts.particles.add(_SPEED_LINE.rows(spots, along((0, 0, 0), ahead, -22), bursts.time))


def _emit_swirl(bursts: ParticleEmitter, world: World, style: SpriteStyle) -> None:
    """Motes that rise round the player, mostly where they can be seen."""
    rng = bursts.rng
    turns = rng.normal(world.player.yaw, 45, 36)
    ring = [along(world.eye, direction(yaw, rng.uniform(-40, -10)), 1.5) for yaw in turns]
    rise = rng.normal((0, 0, 1.6), 0.3, (len(ring), 3))
    bursts.particles.add(style.rows(ring, rise, bursts.time, rng.uniform(0.35, 0.7, len(ring))))


def _emit_flames(bursts: ParticleEmitter, world: World, count: int) -> None:
    """They lick up from the bottom of the view, and keep pace with the player."""
    player, rng = world.player, bursts.rng
    turns = rng.uniform(-42, 42, count) + player.yaw
    spots = [along(world.eye, direction(yaw, player.pitch - 33), 1.15) for yaw in turns]
    rise = rng.normal((*player.velocity, 0.75), 0.1, (count, 3))
    bursts.particles.add(_FLAME.rows(spots, rise, bursts.time, rng.uniform(0.7, 1.3, count)))
