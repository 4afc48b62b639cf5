"""Surfaces that are grids of points, each painted into its own rectangle of one texture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

import bpy
import numpy as np
from numpy.typing import ArrayLike

from modelling.toolkit.export import add_object

Array = np.ndarray
_PADDING = 2  # texels round each rectangle, so that filtering stays inside it
_JPEG_QUALITY = 86


class Texels(NamedTuple):
    """Where each texel of a rectangle is: round the surface, along it, and in the model."""

    round: Array
    along: Array
    x: Array
    y: Array
    z: Array


class Swatch(NamedTuple):
    """A rectangle of the texture. `paint` returns sRGB colours, and perhaps a glow as well."""

    left: int
    bottom: int
    width: int
    height: int
    paint: Callable[[Texels], Array | tuple[Array, Array]]


@dataclass(frozen=True)
class Surface:
    rings: Array  # (ring, point, xyz). Each ring is closed
    swatch: Swatch
    weights: dict[str, ArrayLike] = field(default_factory=dict)  # by bone, for each ring

    def mirrored(self) -> Self:
        weights = {name.replace(".R", ".L"): shares for name, shares in self.weights.items()}
        return replace(self, rings=self.rings[:, ::-1] * (-1, 1, 1), weights=weights)


def tube(path: ArrayLike, radii: Sequence, sides: int = 8, square: float = 0.0) -> Array:
    """Return rings along a path, each starting at its top. A radius may be (across, upright).

    `square` goes from 0 for a round section toward 1 for a box.
    """
    path = np.array(path, float)
    ahead = np.gradient(path, axis=0)
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True)
    right = np.cross(path[-1] - path[0], (0.0, 1e-6, 1.0))
    ups = np.cross(right, ahead)
    ups /= np.linalg.norm(ups, axis=1, keepdims=True)
    turns = np.arange(sides) / sides * 2 * np.pi
    across, up = (np.sign(w) * np.abs(w) ** (1 - square) for w in (np.sin(turns), np.cos(turns)))
    sizes = np.maximum([np.broadcast_to(radius, 2) for radius in radii], 1e-4)
    rights = np.cross(ahead, ups) * sizes[:, :1]
    ups *= sizes[:, 1:]
    return path[:, None] + rights[:, None] * across[:, None] + ups[:, None] * up[:, None]


def lathe(start: ArrayLike, end: ArrayLike, profile: Sequence, **section: float) -> Array:
    """A straight tube, from pairs of a share of the way and a radius. The shares must rise."""
    shares, radii = zip(*profile, strict=True)
    path = np.add(start, np.outer(shares, np.subtract(end, start)))
    return tube(path, radii, **section)


def colour(text: str) -> Array:
    return np.frombuffer(bytes.fromhex(text[1:]), np.uint8) / 255


def blend(under: ArrayLike, over: ArrayLike, share: Array) -> Array:
    return under + np.subtract(over, under) * np.clip(share, 0, 1)[..., None]


def ramp(values: Array, start: float, end: float) -> Array:
    """Rise smoothly from 0 to 1 between two values, which may be in either order."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mottle(at: Texels, frequency: ArrayLike, seed: int = 0) -> Array:
    """Return smooth noise from about -1 to 1."""
    random, points = np.random.RandomState(seed), np.stack(at[2:], axis=-1) * frequency
    return np.sin(points @ random.normal(size=(3, 12)) + random.uniform(0, 7, 12)).sum(axis=-1) / 4


def build_object(name: str, surfaces: list[Surface], size: int, images: Path) -> bpy.types.Object:
    """Join surfaces that face +y into one textured mesh that faces -y."""
    points, quads, uvs = [], [], []
    for surface in surfaces:
        rings, sides, _ = surface.rings.shape
        left, bottom, width, height, _ = surface.swatch
        along = _shares_along(surface.rings)
        for ring, side in np.ndindex(rings - 1, sides):
            corners = (ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side)
            quads.append([len(points) + r * sides + s % sides for r, s in corners])
            for r, s in corners:
                uvs.append(left + _PADDING + (width - 2 * _PADDING) * s / sides)
                uvs.append(bottom + _PADDING + (height - 2 * _PADDING) * along[r])
        points += (surface.rings.reshape(-1, 3) * (-1, -1, 1)).tolist()
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], quads)
    mesh.uv_layers.new().data.foreach_set("uv", np.divide(uvs, size))
    mesh.shade_smooth()
    mesh.materials.append(_material(name, _paint(surfaces, size), images))
    body = add_object(name, mesh)
    _add_weights(body, surfaces)
    return body


def _shares_along(rings: Array) -> Array:
    steps = np.linalg.norm(np.diff(rings, axis=0), axis=-1).mean(axis=1)
    return np.cumsum([0, *steps]) / steps.sum()


def _add_weights(body: bpy.types.Object, surfaces: list[Surface]) -> None:
    first = 0
    for surface in surfaces:
        rings, sides, _ = surface.rings.shape
        for bone, shares in surface.weights.items():
            group = body.vertex_groups.get(bone) or body.vertex_groups.new(name=bone)
            for ring, share in enumerate(np.broadcast_to(shares, rings)):
                start = first + ring * sides
                group.add(list(range(start, start + sides)), float(share), "REPLACE")
        first += rings * sides


def _paint(surfaces: list[Surface], size: int) -> Array:
    """Return the colour and the glow. A swatch is painted for the first surface that has it."""
    layers = np.zeros((2, size, size, 3))
    for surface in reversed(surfaces):
        left, bottom, width, height, paint = surface.swatch
        u, v = ((np.arange(n) + 0.5 - _PADDING) / (n - 2 * _PADDING) for n in (width, height))
        grid = np.concatenate([surface.rings, surface.rings[:, :1]], axis=1)
        rows = _resample(grid, _shares_along(surface.rings), v).swapaxes(0, 1)
        points = _resample(rows, np.linspace(0, 1, len(rows)), u % 1).transpose(2, 1, 0)
        painted = paint(Texels(*np.meshgrid(u % 1, v), *points))
        painted = painted if isinstance(painted, tuple) else (painted, 0)
        for layer, texels in zip(layers, painted, strict=True):
            layer[bottom : bottom + height, left : left + width] = texels
    return np.clip(layers, 0, 1)


def _resample(values: Array, at: Array, wanted: Array) -> Array:
    return np.apply_along_axis(lambda column: np.interp(wanted, at, column), 0, values)


def _material(name: str, layers: Array, images: Path) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = material.use_backface_culling = True
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Emission Strength"].default_value = 1
    for slot, layer in zip(("Base Color", "Emission Color"), layers, strict=True):
        image = bpy.data.images.new(f"{name} {slot}", *layer.shape[:2])
        image.pixels.foreach_set(np.insert(layer, 3, 1, axis=-1).astype(np.float32).ravel())
        path = str(images / f"{image.name}.jpg")
        image.file_format = "JPEG"
        image.save(filepath=path, quality=_JPEG_QUALITY)
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = bpy.data.images.load(path)
        tree.links.new(node.outputs["Color"], inputs[slot])
    return material
