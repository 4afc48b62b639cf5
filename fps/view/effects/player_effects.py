"""Effects round the player: burning, streaks of speed, potions and resurrection."""

from fps.core.geometry import UP, along, deflected, direction, direction_to, with_z
from fps.sim.player import status
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

MOTE = SpriteStyle(SpriteImage.GLOW, (0.2, 1.1, 0.95), size=(0.1, 0.02), life=1.2, drag=1.5)
WAVE = SpriteStyle(
    SpriteImage.RING, (0.15, 0.9, 0.8), size=(0.5, 22), life=1.3, kind=SpriteKind.DECAL
)
_HEALING = SpriteStyle(SpriteImage.GLOW, (1.2, 0.25, 0.22), size=(0.1, 0.02), life=1.2, drag=1.5)
_GOLD = SpriteStyle(SpriteImage.GLOW, (1.2, 0.85, 0.25), size=(0.1, 0.02), life=1.2, drag=1.5)
_FLAME = SpriteStyle(
    SpriteImage.FLAME,
    (1.1, 0.36, 0.05),
    opacity=0.5,
    size=(0.16, 0.05),
    life=0.36,
    see_through=1,
    cooling=0.7,
)
_SPEED_LINE = SpriteStyle(
    SpriteImage.LINE, (0.06, 0.3, 0.27), size=(0.006, 0.006), life=0.16, kind=SpriteKind.STREAK
)
_DASH_LINE = SpriteStyle(
    SpriteImage.LINE,
    (0.3, 0.42, 0.42),
    size=(0.012, 0.006),
    life=0.14,
    kind=SpriteKind.BEAM,
    fade_in=0.2,
)
_LIGHT_SHAFT = SpriteStyle(
    SpriteImage.BEAM, (0.08, 0.4, 0.34), size=(0.05, 0.01), life=1.1, kind=SpriteKind.BEAM
)


def on_event(emitter: ParticleEmitter, event: events.Event, world: World) -> None:
    player = world.player
    match event:
        case events.ItemUsed(health=health, shield=shield):
            _emit_swirl(emitter, world, _HEALING if health else MOTE if shield else _GOLD)
        case events.PowerUp():
            _emit_swirl(emitter, world, MOTE)
        case events.KitFitted() | events.Upgraded() | events.LevelUp() | events.SecretFound():
            _emit_swirl(emitter, world, _GOLD)
        case events.HealthBoost():
            _emit_swirl(emitter, world, _HEALING)
        case events.Ablaze():
            _emit_flames(emitter, world, 8)
        case events.PickObject() | events.PickTotem() | events.Resurrection():
            emitter.spray(MOTE, along(player.pos, UP, 0.8), count=50, motion=UP, scatter=2.2)
            emitter.add_floor_decal(WAVE, player.pos)
    if isinstance(event, events.Resurrection):
        feet = [along(player.pos, direction(yaw, 0), 2.2) for yaw in range(0, 360, 12)]
        starts = emitter.time + emitter.rng.uniform(0, 0.4, len(feet))
        emitter.particles.add(_LIGHT_SHAFT.rows(feet, (0, 0, 4), starts))
        _emit_swirl(emitter, world, _GOLD)


def after_tick(emitter: ParticleEmitter, world: World) -> None:
    player = world.player
    if player.dash_left and emitter.flashes:
        _emit_dash_lines(emitter, world)
    if status.is_burning(player) and world.playing and world.state.tick % 3 == 0:
        _emit_flames(emitter, world, 1)
    velocity = complex(*player.velocity)
    if status.BOOSTED in player.effects and abs(velocity) > 3:
        ahead = with_z(velocity / abs(velocity), 0)
        rays = [
            deflected(ahead, *offset) for offset in emitter.rng.uniform((14, 0), (28, 360), (3, 2))
        ]
        positions = [along(world.eye, ray, 4) for ray in rays]
        emitter.particles.add(
            _SPEED_LINE.rows(positions, along((0, 0, 0), ahead, -22), emitter.time)
        )


def _emit_dash_lines(emitter: ParticleEmitter, world: World) -> None:
    """Emit lines that stand still along the dash, round the edge of the view, to rush past."""
    player, rng = world.player, emitter.rng
    ahead, travel = direction(player.yaw, player.pitch), with_z(complex(*player.dash_velocity), 0)
    offsets = rng.uniform((24, 0), (46, 360), (6, 2))
    positions = [along(world.eye, deflected(ahead, *offset), 2.6) for offset in offsets]
    span = along((0, 0, 0), direction_to((0, 0, 0), travel), 1.3)
    emitter.particles.add(_DASH_LINE.rows(positions, span, emitter.time))


def _emit_swirl(emitter: ParticleEmitter, world: World, style: SpriteStyle) -> None:
    """Emit motes that rise round the player, mostly in front of the camera."""
    rng = emitter.rng
    yaws = rng.normal(world.player.yaw, 45, 36)
    ring = [along(world.eye, direction(yaw, rng.uniform(-40, -10)), 1.5) for yaw in yaws]
    rise = rng.normal((0, 0, 1.6), 0.3, (len(ring), 3))
    emitter.particles.add(style.rows(ring, rise, emitter.time, rng.uniform(0.35, 0.7, len(ring))))


def _emit_flames(emitter: ParticleEmitter, world: World, count: int) -> None:
    """Emit flames that rise from the bottom of the view and move with the player."""
    player, rng = world.player, emitter.rng
    yaws = rng.uniform(-42, 42, count) + player.yaw
    positions = [along(world.eye, direction(yaw, player.pitch - 36), 1.15) for yaw in yaws]
    rise = rng.normal((*player.velocity, 0.75), 0.1, (count, 3))
    emitter.particles.add(_FLAME.rows(positions, rise, emitter.time, rng.uniform(0.7, 1.3, count)))
