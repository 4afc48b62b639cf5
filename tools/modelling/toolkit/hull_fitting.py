"""Fits one convex hull to each bone's mesh, within a budget of triangles."""

from collections.abc import Mapping, Sequence

import numpy as np

from modelling.toolkit.faces import corner_keys, is_glowing, mean_paint
from modelling.toolkit.geometry import Face, Shape, sphere_directions
from modelling.toolkit.primitives import hull

MAX_HULL_CORNERS = 14
FIT_DIRECTIONS = 160  # along which a hull's extent is compared with the original's
FIT_ITERATIONS = 40
HULL_SHADE = 0.85  # makes up for the ambient occlusion of the crevices that a hull leaves out


def _fit_hulls(faces: Sequence[Face]) -> list[tuple[Shape, float]]:
    """Fit hulls with 4, 5, 6 and more corners. Each comes with its silhouette's error in area."""
    cloud = np.array(sorted({corner for face in faces for corner in corner_keys(face)}))
    directions = np.array(sphere_directions(FIT_DIRECTIONS))
    target_extents = (directions @ cloud.T).max(axis=1)
    size = np.ptp(cloud, axis=0).max()
    paint = mean_paint([face for face in faces if not is_glowing(face)] or faces).shade(HULL_SHADE)
    corners = cloud[[np.linalg.norm(cloud - cloud.mean(axis=0), axis=1).argmax()]]
    fits = []
    while len(corners) < MAX_HULL_CORNERS:
        # Add a corner where the hull falls shortest, then move all corners to reduce the error.
        worst = directions[(target_extents - (directions @ corners.T).max(axis=1)).argmax()]
        corners = np.vstack([corners, cloud[(cloud @ worst).argmax()]])
        if len(corners) < 4:
            continue
        for _ in range(FIT_ITERATIONS):
            extents = directions @ corners.T
            error = target_extents - extents.max(axis=1)
            is_outermost = extents.argmax(axis=1) == np.arange(len(corners))[:, None]
            corners = (
                corners
                + (is_outermost * error)
                @ directions
                / np.maximum(is_outermost.sum(axis=1), 1)[:, None]
            )
            corners = corners.clip(cloud.min(axis=0), cloud.max(axis=0))
        fits.append((hull(corners.round(3), paint), float(np.sqrt((error**2).mean()) * size)))
    return fits


def allocate_hulls(bodies: Mapping[str, Sequence[Face]], triangles: int) -> dict[str, Shape]:
    """Spend a triangle budget, always refining the worst hull. Left bones mirror right ones."""
    fits = {name: _fit_hulls(faces) for name, faces in bodies.items() if not name.endswith("_left")}
    mirror_names = {
        name: name.removesuffix("right") + "left" for name in fits if name.endswith("_right")
    }
    # A hull starts as a tetrahedron, and each further corner costs two triangles.
    spent = 4 * len(bodies)
    while growing := [name for name in fits if len(fits[name]) > 1]:
        name = max(growing, key=lambda name: fits[name][0][1])
        spent += 4 if name in mirror_names else 2
        if spent > triangles:
            break
        fits[name].pop(0)
    hulls = {name: remaining[0][0].mottled(0.15) for name, remaining in fits.items()}
    return hulls | {left: hulls[right].mirrored() for right, left in mirror_names.items()}
