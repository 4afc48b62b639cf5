"""What patterns are painted with. Positions and lengths are fractions of the texture's width."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from fps.view.render.gpu import Array
from fps.view.render.textures.noise import tiling_noise, warped_cells

SIZE = 512  # texels along a side
TEXEL = 1 / SIZE
X: Array = (np.arange(SIZE, dtype=np.float32)[None, :] + 0.5) * TEXEL
Y: Array = X.T  # up a wall
Field = Array | float
# The slope and the stretch of each kind of noise.
_NOISES = {
    "grit": (0.45, 1.0),
    "fine": (1.05, 1.0),
    "cloud": (1.6, 1.0),
    "broad": (2.6, 1.0),
    "grain": (1.1, 14.0),
}


@dataclass(frozen=True)
class Painting:
    """A pattern, before it is given a material's colours."""

    metres: float  # that the texture covers
    shade: Field = 1.0  # a multiplier for the colour
    accent: Field = 0.0  # the share of the accent colour
    ivory: Field = 0.0  # the share of off-white, which is laid over both colours
    height: Field = 0.0  # metres
    polish: Field = 1.0  # a multiplier for the gloss


class Stones(NamedTuple):
    """A division of the texture into stones, tiles or boards."""

    edge: Array  # the distance from the nearest joint
    number: Array

    def random(self, seed: int = 0) -> Array:
        """Return a value from -0.5 to 0.5 that is the same all over each stone."""
        values = np.random.default_rng(seed).random(self.number.max() + 1, np.float32) - 0.5
        return np.asarray(values.take(self.number))

    def cut_from(self, field: Array) -> Array:
        """Give each stone a different part of a field, so that its figure breaks at the joints."""
        offsets = np.random.default_rng(1).integers(SIZE * SIZE, size=self.number.max() + 1)
        texels = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
        return np.asarray(field.take(texels + offsets.take(self.number), mode="wrap"))


@cache
def _noise(kind: str) -> Array:
    rng = np.random.default_rng(list(_NOISES).index(kind))
    return (tiling_noise(rng, SIZE, *_NOISES[kind]) - 0.5).astype(np.float32)


def noise(kind: str, variant: int = 0) -> Array:
    """Return noise from about -0.4 to 0.4. Grain runs along x."""
    return np.roll(_noise(kind), (173 * variant, 311 * variant), (0, 1))


def ramp(values: Field, start: Field, end: Field) -> Array:
    """Return 0 at `start` and 1 at `end`, which may be the lower, and no more beyond them."""
    return np.asarray(np.clip((values - start) / (end - start), 0, 1), np.float32)


def within(distance: Field, limit: Field, repeats: float = 1) -> Array:
    """Return 1 where a distance is below a limit, with a soft edge one texel wide.

    Give `repeats` if the distance is in fractions of a motif that repeats so many times.
    """
    return ramp(limit - distance, -0.6 * TEXEL * repeats, 0.6 * TEXEL * repeats)


def repeated(position: Array, repeats: float) -> Array:
    """Return the position in a motif that repeats so many times, from -0.5 to 0.5."""
    return np.asarray(position * repeats % 1 - 0.5)


def courses(heights: Sequence[float], per_course: int, irregular: float = 0.0) -> Stones:
    """Lay rows of these relative heights, with each row's joints between those of the last."""
    rng = np.random.default_rng(len(heights))
    beds = np.cumsum([0, *heights]) / np.sum(heights)
    course = beds.searchsorted(Y[:, 0]) - 1
    across, number = np.empty((2, len(heights), SIZE), np.float32)
    for row in range(len(heights)):
        shifts = rng.uniform(-irregular, irregular, per_course)
        joints = (np.arange(per_course) + row % 2 / 2 + shifts) / per_course
        past = (X[0] - joints[:, None]) % 1
        across[row] = np.minimum(past, 1 - past).min(axis=0)
        number[row] = row * per_course + past.argmin(axis=0)
    upward = np.abs(Y - beds).min(axis=1, keepdims=True).astype(np.float32)
    return Stones(np.minimum(across[course], upward), number[course].astype(np.intp))


def squares(x: Array, y: Array, across: int) -> Stones:
    """Divide the texture into squares along two positions, which may be diagonals."""
    edge = (0.5 - np.maximum(np.abs(repeated(x, across)), np.abs(repeated(y, across)))) / across
    column, row = (np.floor(part * across).astype(np.intp) % across for part in (x, y))
    return Stones(edge, row * across + column)


def cobbles(across: int, warp: float) -> Stones:
    edge, number = warped_cells(np.random.default_rng(across), SIZE, across, warp)
    return Stones(edge / across, number)


@cache
def veins() -> Array:
    """Return the figure of marble, from 0 to 1: a few strong veins, hairlines and clouding."""
    drift = 1.1 * noise("broad") + 0.25 * noise("cloud")
    strong = ramp(np.abs(repeated(2 * X + 3 * Y + drift, 1)), 0.07, 0) ** 2
    hair = ramp(np.abs(repeated(3 * X - 2 * Y + 0.45 * noise("cloud", 1) + drift, 2)), 0.06, 0)
    figure = strong * ramp(noise("broad", 2), -0.2, 0.2) * 0.8
    figure += hair * ramp(noise("broad", 3), -0.1, 0.3) * 0.45
    return np.asarray(figure + 0.35 * ramp(noise("cloud", 4), -0.15, 0.45)).clip(0, 1)


def forget_noise() -> None:
    """Free the noise that the patterns share. Painting another material makes it again."""
    _noise.cache_clear()
    veins.cache_clear()
