"""Casts rays against enemies' hitboxes, which are the ellipsoids in their config."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fps.content.schema.enemies import HitEllipsoid
from fps.core import exact
from fps.core.collision_layers import ANY_ENEMY
from fps.core.geometry import EPSILON, Vector, xy
from fps.sim.state.enemies import Enemies
from fps.sim.state.hitboxes import Hitboxes

_TOLERANCE = 1e-6  # metres
# Up to this many enemies, and this many near a line, plain numbers are quicker than arrays.
_FEW, _FEW_NEAR = 10, 20
_ANY_ENEMY = int(ANY_ENEMY)


class EnemyHit(NamedTuple):
    distance: float
    row: int
    weak_point: bool
    armour: bool = False


def first_hit(
    enemies: Enemies,
    start: Vector,
    ray: Vector,
    reach: float,
    mask: int = _ANY_ENEMY,
    ignored: Container[int | None] = (),
    through_armour: bool = False,
) -> EnemyHit | None:
    """Return the nearest enemy of these layers on a unit ray, except those in `ignored` rows."""
    flat_ray, flat_length = complex(ray[0], ray[1]), math.hypot(ray[0], ray[1])
    # The broad phase is in 2D, rotated so that `real` is along the ray and `imag` is aside.
    rotation = flat_ray.conjugate() / flat_length if flat_length > EPSILON else 1
    candidates = _near_line(enemies, complex(start[0], start[1]), rotation)
    if not candidates:
        return None
    is_vertical = flat_length <= EPSILON
    slope = ray[2] / (EPSILON if is_vertical else flat_length)
    steepness, start_z = math.fabs(slope), start[2]
    kind_of, z_of = enemies.kind.item, enemies.z.item
    nearest, last_ahead = None, reach * flat_length + enemies.max_bounding_radius
    for ahead, row, aside in candidates:
        if ahead >= last_ahead:
            break
        hitboxes = enemies.hitboxes[kind_of(row)]
        radius = hitboxes.bounding_radius
        # Most of a crowd is ruled out by the height at which the ray passes its bounding cylinder.
        z, z_range = start_z + ahead * slope - z_of(row), steepness * radius + _TOLERANCE
        is_level = hitboxes.bottom - z_range < z < hitboxes.top + z_range
        if not (is_level or is_vertical) or ahead <= -radius or math.fabs(aside) >= radius:
            continue
        half_chord = math.sqrt(radius * radius - aside * aside) + _TOLERANCE
        is_wanted = enemies.layer.item(row) & mask and row not in ignored
        if is_wanted and ahead - half_chord < reach * flat_length:
            hit = _hit_ellipsoids(enemies, row, hitboxes, start, ray, through_armour)
            if hit and hit.distance < reach:
                nearest, reach = hit, hit.distance
                last_ahead = reach * flat_length + enemies.max_bounding_radius
    return nearest


def _near_line(
    enemies: Enemies, start: complex, rotation: complex
) -> Iterable[tuple[float, int, float]]:
    """Return the enemies that a line may meet, in order: metres ahead, row, and metres aside."""
    cosine, sine, found = rotation.real, rotation.imag, []
    radii, points = enemies.padded_bounding_radius, enemies.at
    rows: Iterable[int] = range(len(points))
    if len(points) > _FEW:
        # This product's rounding varies by processor, so it only picks the rows to measure exactly.
        offsets = enemies.offsets_from(start).offset
        near = (np.fabs((offsets * rotation).imag) < radii).nonzero()[0]
        if len(near) > _FEW_NEAR:
            rotated = exact.multiply(offsets[near], rotation)
            order = rotated.real.argsort(kind="stable")
            rotated = rotated[order]
            return zip(
                rotated.real.tolist(), near[order].tolist(), rotated.imag.tolist(), strict=True
            )
        rows = near.tolist()
    for row in rows:
        offset = points.item(row) - start
        aside = offset.imag * cosine + offset.real * sine
        if math.fabs(aside) < radii.item(row):
            found.append((offset.real * cosine - offset.imag * sine, row, aside))
    found.sort()
    return found


def is_armoured_against(enemies: Enemies, row: int, start: Vector, ray: Vector) -> bool:
    """Say whether a ray meets an enemy's own armour before its body."""
    if not enemies.spec(row).armour:
        return False
    hit = _hit_ellipsoids(enemies, row, enemies.hitboxes[enemies.kind.item(row)], start, ray, False)
    return hit is not None and hit.armour


def body_point(enemies: Enemies, row: int, at: Vector) -> Vector:
    """Return where a point of an enemy's model, which faces +y, is in the world."""
    return hitbox_centre(enemies, row, HitEllipsoid(at=at, radii=(1, 1, 1)))


def hitbox_centre(enemies: Enemies, row: int, shape: HitEllipsoid, height: float = 0.0) -> Vector:
    """Return the centre of a hitbox, or a point that share of the way from there to its top."""
    return next(hitbox_centres(enemies, row, (shape,), (height,)))


def hitbox_centres(
    enemies: Enemies, row: int, shapes: Sequence[HitEllipsoid], heights: Sequence[float]
) -> Iterator[Vector]:
    """Yield `hitbox_centre` of every shape at the first height, then at the next."""
    feet, floor = enemies.at.item(row), enemies.z.item(row)
    facing = enemies.facing.item(row)
    east, north = facing.real, facing.imag  # where the model's +y points
    feet_x, feet_y = feet.real, feet.imag
    for height in heights:
        for shape in shapes:
            x, y, z = shape.at
            yield (
                feet_x + (x * north + y * east),
                feet_y + (y * north - x * east),
                floor + z + height * shape.radii[2],
            )


def _hit_ellipsoids(
    enemies: Enemies, row: int, hitboxes: Hitboxes, start: Vector, ray: Vector, through_armour: bool
) -> EnemyHit | None:
    """Return where a ray first enters one of an enemy's ellipsoids: at 0 if it starts inside."""
    # In the enemy's own frame, the ray starts at s and has the direction v.
    facing, offset = enemies.facing.item(row), xy(start) - enemies.at.item(row)
    east, north = facing.real, facing.imag  # where the model's +y points
    sx, sy = offset.real * north - offset.imag * east, offset.imag * north + offset.real * east
    vx, vy = ray[0] * north - ray[1] * east, ray[1] * north + ray[0] * east
    sz, vz = start[2] - enemies.z.item(row), ray[2]
    flat_length = math.hypot(vx, vy)
    line_offset = sx * vy - sy * vx
    distances = []
    for cx, cy, cz, rx, ry, rz in hitboxes.ellipsoids:
        aside = math.fabs(cx * vy - cy * vx - line_offset)
        if aside > (rx if rx > ry else ry) * flat_length + _TOLERANCE:
            distances.append(math.inf)
            continue
        # Scale the ellipsoid to a unit sphere, and solve a * t^2 - 2 * b * t + c = 0.
        x, y, z = (sx - cx) / rx, (sy - cy) / ry, (sz - cz) / rz
        dx, dy, dz = vx / rx, vy / ry, vz / rz
        a = dx * dx + dy * dy + dz * dz
        b = -(x * dx + y * dy + z * dz)
        c = x * x + y * y + z * z - 1.0
        discriminant = b * b - a * c
        if c <= 0.0:
            distances.append(0.0)
        elif discriminant >= 0.0 and b > 0.0:
            distances.append((b - math.sqrt(discriminant)) / a)
        else:
            distances.append(math.inf)
    to_weak_point = distances.pop()
    to_body = min(distances[: hitboxes.body_count])
    to_armour = min(distances[hitboxes.body_count :] or [math.inf])
    to_flesh = min(to_body, to_weak_point)
    # What pierces the armour and misses the rest has still hit this enemy.
    if to_armour < to_flesh and (not through_armour or to_flesh == math.inf):
        return EnemyHit(to_armour, row, weak_point=False, armour=not through_armour)
    if to_flesh == math.inf:
        return None
    return EnemyHit(to_flesh, row, weak_point=to_weak_point < to_body)
