"""Particles, beams and decals: a fixed pool for each draw call, animated by the shader."""

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import ColorBlendAttrib

from fps.core.geometry import QUAD_TRIANGLES, Vector
from fps.view.render import gpu
from fps.view.render.textures.sprite_atlas import SpriteImage

NO_FADE = 1e5  # seconds of life, for a sprite that is written again every tick
_CORNERS = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])
_ZERO = 0.0, 0.0, 0.0
_ROW_WIDTH = 28  # floats for each sprite; sprite.vert lists them
_PACKED_ROW = struct.Struct("8f 16s 2f 16s f 20s 3f 4x")  # the strings are a style's constants
_NUMBERS = frozenset([float, int, np.float64])
POSITION, BIRTH, MOTION, LIFE, ROTATION = slice(0, 3), 3, slice(4, 7), 7, 18
COLOUR, SIZES = slice(8, 11), slice(12, 14)
STEP = slice(24, 27)  # how far what it belongs to has moved in the latest tick, as for a model
_SWEEP_INTERVAL = 0.2  # seconds for which a dead sprite may stay in a pool's buffer, unseen
NO_SPRITES = np.zeros((0, _ROW_WIDTH), np.float32)

Colour = tuple[float, float, float]


class SpriteKind(IntEnum):
    BILLBOARD = 0
    STREAK = 1  # stretched along its motion
    BEAM = 2  # its motion is the span from one end to the other
    DECAL = 3  # its motion is the normal of the surface that it lies on
    WEATHER = 4  # stays in a box round the camera, by wrapping at its sides
    WEATHER_STREAK = 5  # a streak that wraps in the same way


@dataclass(frozen=True, eq=False)
class SpriteStyle:
    """How one kind of sprite looks and moves."""

    image: SpriteImage
    colour: Colour  # added to the screen
    opacity: float = 0.0  # how much of what is behind it is blocked
    size: tuple[float, float] = (0.1, 0.1)  # metres from the centre, at birth and at death
    life: float = 1.0  # seconds
    kind: SpriteKind = SpriteKind.BILLBOARD
    gravity: float = 0.0
    drag: float = 0.0
    repeats: bool = False
    see_through: float = 0.0  # 0 to 1: how far it thins out near the eye, and over the target
    cooling: float = 0.0  # 0 to 1: it is born paler than its colour, and dies deeper, as fire does
    fade_in: float = 0.0  # the share of its life over which it appears
    min_angle: float = 0.0  # radians from its centre; however far away, it looks no smaller
    is_flash: bool = False  # it is left out when the player has turned flashes off

    def tinted(self, hue: Colour) -> "SpriteStyle":
        """Return this style with its colour multiplied by a hue."""
        return _tinted(self, hue)

    def rows(
        self,
        pos: ArrayLike,
        motion: ArrayLike = _ZERO,
        birth: ArrayLike = 0.0,
        scale: gpu.Array | float = 1.0,
        rotation: ArrayLike = 0.0,
        size: gpu.Array | float = 1.0,
    ) -> gpu.Array:
        """Return a row for each position or motion.

        `scale` multiplies both size and life, and `size` multiplies the size alone.
        """
        single = isinstance(pos, tuple) and isinstance(motion, tuple)
        if single and _NUMBERS.issuperset(map(type, (birth, scale, rotation, size))):
            return unpack([self.pack(*cast(Any, (pos, motion, birth, scale, rotation, size)))])
        pos, motion = np.asarray(pos), np.asarray(motion)
        count = len(pos) if pos.ndim == 2 else len(motion) if motion.ndim == 2 else 1
        rows = self._template_row.repeat(count, axis=0)
        rows[:, POSITION], rows[:, MOTION] = pos, motion
        rows[:, BIRTH], rows[:, ROTATION] = birth, rotation
        rows[:, LIFE], factor = scale * self.life, scale * size
        rows[:, SIZES.start], rows[:, SIZES.start + 1] = (
            factor * self.size[0],
            factor * self.size[1],
        )
        return rows

    def pack(
        self,
        pos: Vector,
        motion: Vector = _ZERO,
        birth: float = 0.0,
        scale: float = 1.0,
        rotation: float = 0.0,
        size: float = 1.0,
        step: Vector = _ZERO,
    ) -> bytes:
        """Return one row, for `unpack`. For up to a few dozen, this is quicker than numpy."""
        (first_size, last_size), factor = self.size, scale * size
        colour, physics, extras = self._packed_constants
        return _PACKED_ROW.pack(
            *pos, birth, *motion, self.life * scale, colour,
            first_size * factor, last_size * factor, physics, rotation, extras, *step,
        )  # fmt: skip

    def steady_rows(
        self,
        pos: gpu.Array,
        size: gpu.Array | float,
        step: ArrayLike,
        motion: ArrayLike | None = None,
    ) -> gpu.Array:
        """Return the rows of sprites that are written again on every tick.

        The last axis of `pos` is xyz, and the rest broadcast to it, so that of `size` is 1 long.
        """
        rows = self._template_row.repeat(pos.size // 3, axis=0)
        grid = rows.reshape(*pos.shape[:-1], _ROW_WIDTH)
        grid[..., POSITION], grid[..., STEP], grid[..., SIZES] = pos, step, size * self.size[0]
        if motion is not None:
            grid[..., MOTION] = motion
        return rows

    @cached_property
    def _template_row(self) -> gpu.Array:
        return unpack([self.pack(_ZERO)])

    @cached_property
    def _packed_constants(self) -> list[bytes]:
        runs = (
            (*self.colour, self.opacity),
            (self.gravity, self.drag, self.image, self.kind),
            (self.repeats, self.see_through, self.cooling, self.fade_in, self.min_angle),
        )
        return [np.array(run, np.float32).tobytes() for run in runs]


def unpack(packed: Iterable[bytes]) -> gpu.Array:
    return np.frombuffer(bytearray().join(packed), np.float32).reshape(-1, _ROW_WIDTH)


@lru_cache(maxsize=512)
def _tinted(style: SpriteStyle, hue: Colour) -> SpriteStyle:
    red, green, blue = (channel * share for channel, share in zip(style.colour, hue, strict=True))
    return replace(style, colour=(red, green, blue))


def stepping(rows: gpu.Array, step: ArrayLike) -> gpu.Array:
    """Give sprites the step of what they belong to, or one each, and return them."""
    rows[:, STEP] = step
    return rows


class SpritePool:
    """A ring buffer of sprites. Use either `add` and `upload`, or `set_rows` every tick."""

    def __init__(self, parent: gpu.Node, name: str, capacity: int, sort: int) -> None:
        self.rows = np.zeros((capacity, _ROW_WIDTH), np.float32)
        self._next = 0
        self._changed, self._swept_at = True, -math.inf
        self._row_buffer = gpu.BufferTexture()
        self._row_buffer.write(self.rows[:1])
        quad = gpu.make_geom({"vertex": _CORNERS}, QUAD_TRIANGLES)
        self._node = node = gpu.attach_mesh(parent, name, quad, never_cull=True)
        node.set_shader(gpu.load_shader("sprite"))
        node.set_shader_input("sprites", self._row_buffer.texture)
        blend = ColorBlendAttrib
        node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
        node.set_depth_write(False)
        node.set_two_sided(True)
        node.set_bin("fixed", sort)
        self._count = -1
        self.upload()

    @property
    def is_empty(self) -> bool:
        return not (self._count or self._changed)

    def add(self, rows: gpu.Array) -> None:
        """Add sprites, which replace the oldest."""
        rows = rows[: len(self.rows)]
        room = len(self.rows) - self._next
        self.rows[self._next : self._next + len(rows)] = rows[:room]
        if len(rows) > room:
            self.rows[: len(rows) - room] = rows[room:]
        self._next = (self._next + len(rows)) % len(self.rows)
        self._changed = True

    def mark_changed(self) -> None:
        """Call after writing into `rows`."""
        self._changed = True

    def clear(self) -> None:
        self.rows[:, LIFE] = 0
        self._next, self._changed = 0, True

    def upload(self, time: float = -math.inf) -> None:
        """Send the GPU the sprites that are still alive at this time."""
        if not (self._changed or (self._count and abs(time - self._swept_at) > _SWEEP_INTERVAL)):
            return
        self._swept_at = time
        life = self.rows[:, LIFE]
        alive = (life > 0) & (self.rows[:, BIRTH] + life > time)
        count = int(np.count_nonzero(alive))
        if count and (self._changed or count != self._count):
            self._row_buffer.write(self.rows.compress(alive, axis=0))
        self._set_count(count)

    def set_rows(self, rows: gpu.Array) -> None:
        """Draw exactly these sprites, in place of the pool's."""
        rows = rows[: len(self.rows)]
        if len(rows):
            self._row_buffer.write(rows)
        self._set_count(len(rows))

    def _set_count(self, count: int) -> None:
        if count != self._count:
            self._node.set_instance_count(count)
            gpu.set_visible(self._node, count)
        self._count, self._changed = count, False
