"""Patches of burning ground: low flames, inside a rim that lies at the patch's real radius.

A patch that can hurt the player has a molten, toothed rim, whatever the colour of its flames.
One that cannot has a smooth turquoise rim.
"""

import math

import numpy as np

from fps.core.geometry import UP
from fps.core.units import MAX_FIRES, TICK
from fps.sim.combat import ground_fires, sources
from fps.sim.state.attacks import Fire
from fps.sim.world import World
from fps.view.effects.attacks import attack_looks
from fps.view.effects.attacks.attack_looks import WHITE
from fps.view.render import gpu
from fps.view.render.sprites import COLOUR, SpriteKind, SpritePool, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_FLAME = SpriteStyle(
    SpriteImage.FLAME,
    (1.1, 1.1, 1.1),
    0.7,
    (0.42, 0.2),
    0.6,
    see_through=0.5,
    cooling=0.8,
    fade_in=0.25,
)
_SAFE_RIM = SpriteStyle(SpriteImage.RIM, (0.6, 0.6, 0.6), 0.8, (1, 1), kind=SpriteKind.DECAL)
_DANGER_RIM = SpriteStyle(SpriteImage.TOOTHED_RIM, WHITE, 0.9, (1, 1), kind=SpriteKind.DECAL)
_RIM_LIFT = 0.06  # metres
_RIM_LINGER = 0.25  # seconds; a decal fades before its end, and the rim must outlast the danger
_EMIT_TICKS = 3
_FLAMES_PER_METRE = 2.3  # of a patch's radius, each time that it emits
_MAX_FLAMES = 30  # each time, over all the patches; the nearer get more
_RIM_SHARE = 0.45  # of the flames stand on the rim
_FLAME_CAPACITY = 512


class BurningGround:
    def __init__(self, parent: gpu.Node) -> None:
        self._rng = np.random.default_rng()
        self.rims = SpritePool(parent, "fire rims", capacity=MAX_FIRES, sort=0)
        self.flames = SpritePool(parent, "flames", capacity=_FLAME_CAPACITY, sort=2)
        self.clear()

    def clear(self) -> None:
        self._fires: list[Fire] = []
        self._centres, self._radii = np.zeros((0, 3)), np.zeros(0)
        self._hues = np.zeros((0, 3))
        self.rims.set_rows(self.rims.rows[:0])
        self.flames.clear()

    def after_tick(self, world: World, time: float) -> None:
        if world.state.fires and not world.state.tick % _EMIT_TICKS:
            self._follow(world, time)
            self._emit_flames(world, time)

    def draw(self, world: World, time: float) -> None:
        self._follow(world, time)
        self.flames.upload(time)

    def _follow(self, world: World, time: float) -> None:
        """Rebuild the rims when a patch has been lit, or has gone out."""
        fires = world.state.fires if world.playing else []
        if fires == self._fires:
            return
        self._fires = list(fires)
        self._centres = np.array([fire.pos for fire in fires]).reshape(-1, 3)
        self._radii = np.array([ground_fires.patch_of(world, fire).radius for fire in fires])
        rims, hues = [self.rims.rows[:0]], []
        for fire, radius in zip(fires, self._radii.tolist(), strict=True):
            hostile = fire.source.role in sources.ENEMY_ROLES
            colours = attack_looks.colours_of(sources.attack_of(world.tuning, fire.source), hostile)
            hues.append(colours.shot)
            style = (_DANGER_RIM if hostile else _SAFE_RIM).tinted(colours.side)
            life = (fire.ends_at - world.state.tick) * TICK * 1.08 + _RIM_LINGER
            x, y, z = fire.pos
            rims.append(style.rows((x, y, z + _RIM_LIFT), UP, time, life, size=radius / life))
        self.rims.set_rows(np.concatenate(rims))
        self._hues = np.array(hues)

    def _emit_flames(self, world: World, time: float) -> None:
        rng, radii = self._rng, self._radii
        count = min(math.ceil(radii.sum() * _FLAMES_PER_METRE), _MAX_FLAMES)
        weights = radii / (np.linalg.norm(self._centres - world.eye, axis=1) + 6)
        patches = rng.choice(len(radii), count, p=weights / weights.sum())
        outward, turn, size, delay = rng.random((4, count))
        reach = np.sqrt(np.minimum(outward / (1 - _RIM_SHARE), 1)) * (radii[patches] - 0.15)
        offsets = reach * np.exp(1j * math.tau * turn)
        size = 0.6 + 0.7 * size
        positions = self._centres[patches] + np.column_stack([offsets.real, offsets.imag, size / 4])
        rows = _FLAME.rows(positions, (0, 0, 0.7), time + delay * _EMIT_TICKS * TICK, size=size)
        rows[:, COLOUR] *= self._hues[patches]
        self.flames.add(rows)
