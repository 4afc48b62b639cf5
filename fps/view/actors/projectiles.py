"""Draws what is in the air on either side: fireballs, meteors and drones."""

import math

import numpy as np

from fps.core.geometry import UP, Vector, along, angles, toward, wrap
from fps.core.units import TICK, ticks
from fps.sim.entities import allies, meteors
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import Bursts
from fps.view.render import gpu, instancing
from fps.view.render.instancing import Instances
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import STEADY, Form, Style

_BALL = Style(Picture.GLOW, (2.4, 0.75, 0.12), 1.0, (1.9, 1.9), STEADY)
_CORONA = Style(Picture.FLASH, (1.3, 0.4, 0.05), 0, (1.5, 1.5), STEADY)
_TAIL = Style(Picture.FLAME, (0.7, 0.17, 0.02), 0.4, (0.6, 0.15), 0.25)
_FIRE = Style(Picture.SMOKE, (1.3, 0.5, 0.1), 0.3, (1.5, 0.5), 0.3)
_SMOKE = Style(Picture.SMOKE, (0.06, 0.05, 0.05), 0.45, (0.8, 1.9), 1.1)
_MARK = Style(Picture.DISC, (0.85, 0.2, 0.02), 0.35, (1.0, 1.0), STEADY, Form.DECAL)
_SPLASH = Style(Picture.FLAME, (1.2, 0.4, 0.06), 0.1, (0.35, 0.1), 0.3, drag=5)
_RAY = Style(Picture.LINE, (0.1, 0.75, 0.65), 0, (0.04, 0.01), 0.12, Form.BEAM)
_ZAP = Style(Picture.STAR, (0.2, 1.0, 0.9), 0, (0.3, 0.5), 0.1)
_ENGINE = Style(Picture.GLOW, (0.04, 0.3, 0.27), 0, (0.45, 0.45), STEADY)
_DAZZLING = 4.0  # metres from the eye within which a fireball leaves no tail
_CANNON_SIZE = 5.0  # of its ray and flash, against a drone's


class Missiles:
    def __init__(self, parent: gpu.Node, world: World, bursts: Bursts) -> None:
        self._bursts = bursts
        self._root = parent = parent.attach_new_node("missiles")
        self._meteors = Instances(parent, load_model("meteor"))
        drones = {kind: item.model for kind, item in world.tuning.items.items() if item.ally}
        self._drones = {kind: Instances(parent, load_model(name)) for kind, name in drones.items()}
        # Each drone's place and yaw, by its identity: a tick ago, and at the latest tick.
        self._before: dict[int, tuple[Vector, float]] = {}
        self._now: dict[int, tuple[Vector, float]] = {}

    def reset(self) -> None:
        self._before, self._now = {}, {}

    def show(self, shown: bool) -> None:
        gpu.show(self._root, shown)

    def hear(self, event: events.Event, world: World) -> None:
        bursts = self._bursts
        match event:
            case events.BoltBurst(pos):
                bursts.spray(_SPLASH, pos, 7, UP, 2.5)
            case events.AllyShot(kind, start, end):
                size = 1.0 if kind in world.tuning.items else _CANNON_SIZE
                bursts.particles.add(_RAY.rows(start, np.subtract(end, start), bursts.time, size))
                bursts.particles.add(_ZAP.rows([start, end], birth=bursts.time, scale=size**0.7))
            case events.AllyLost(pos=pos):
                bursts.spray(_ZAP, pos, 8, UP, 5)
            case events.AllyLaunched():
                bursts.spray(_ZAP, along(world.eye, UP, 0.6), 6, UP, 6)

    def after_tick(self, world: World) -> None:
        self._before = self._now
        self._now = {id(ally): (ally.pos, ally.yaw) for ally in world.state.allies}

    def leave_trails(self, world: World) -> None:
        state, time, add = world.state, self._bursts.time, self._bursts.particles.add
        if state.bolts and not state.tick % 3:
            spots, radii = _bolts(world, 0.5)
            far = np.linalg.norm(spots - world.eye, axis=1) > _DAZZLING
            add(_TAIL.rows(spots[far], birth=time, scale=radii[far] + 0.5, turn=state.tick))
        for meteor in state.meteors if not state.tick % 2 else ():
            pos = meteors.position(meteor, state.tick - 1)
            add(_FIRE.rows(pos, birth=time, turn=state.tick))
            add(_SMOKE.rows(pos, birth=time + 0.1, turn=state.tick))

    def draw(self, world: World, share: float, time: float) -> list[gpu.Array]:
        """Return the sprites that go with them. Once a level ends, no shot hangs in the air."""
        sprites = self._draw_meteors(world, share) + self._draw_drones(world, share, time)
        if world.state.bolts and world.playing:
            spots, radii = _bolts(world, share)
            sprites += [
                _BALL.rows(spots, scale=radii),
                _CORONA.rows(spots, scale=radii, turn=time * 9),
            ]
        return sprites

    def _draw_meteors(self, world: World, share: float) -> list[gpu.Array]:
        """The mark shows the burst's reach, and fills as the time runs out."""
        rules, now = world.tuning.rules.meteors, world.state.tick - 1 + share
        falling = world.state.meteors if world.playing else []
        rows, sprites = instancing.blank(len(falling)), []
        for row, meteor in zip(rows, falling, strict=True):
            row[instancing.PLACE], row[instancing.TILT] = meteors.position(meteor, now), now * 0.1
            filled = 1 - (meteor.lands_at - now) / ticks(rules.warning)
            spots = [along(meteor.mark, UP, -0.12)] * 2
            sprites.append(
                _MARK.rows(spots, UP, scale=np.multiply((1, max(filled, 0.05)), rules.radius))
            )
        self._meteors.show(rows)
        return sprites

    def _draw_drones(self, world: World, share: float, time: float) -> list[gpu.Array]:
        sprites: list[gpu.Array] = []
        flying = allies.flying(world)
        for kind, draw in self._drones.items():
            mine = [ally for ally in flying if ally.kind == kind]
            rows = instancing.blank(len(mine))
            for row, ally in zip(rows, mine, strict=True):
                before, yaw = self._before.get(id(ally), (ally.pos, ally.yaw))
                row[instancing.PLACE] = toward(
                    before, ally.pos, math.dist(before, ally.pos) * share
                )
                row[instancing.Z] += 0.04 * math.sin(3 * time + len(sprites))
                row[instancing.YAW] = math.radians(yaw + wrap(ally.yaw - yaw) * share)
                if (target := world.enemies.find(ally.target)) is not None:
                    row[instancing.TILT] = math.radians(
                        angles(ally.pos, world.enemies.middle(target))[1]
                    )
                sprites.append(_ENGINE.rows(tuple(row[instancing.PLACE].tolist())))
            if mine:
                idle = draw.model.clip("idle")
                rows[:, instancing.POSE] = instancing.frames(idle, time / idle.seconds, loops=True)
            draw.show(rows)
        return sprites


def _bolts(world: World, share: float) -> tuple[gpu.Array, gpu.Array]:
    """Return their places a share of the way through the tick, and their radii."""
    bolts, kinds = world.state.bolts, world.tuning.enemies
    radii = [shot.radius if (shot := kinds[bolt.kind].shot) else 0.0 for bolt in bolts]
    spots = [along(bolt.pos, bolt.velocity, (share - 1) * TICK) for bolt in bolts]
    return np.array(spots), np.array(radii)
