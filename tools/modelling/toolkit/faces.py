"""What a set of faces is like: its area, its colour, its connected parts and its open edges."""

from collections.abc import Sequence

import numpy as np
from mathutils import Vector

from modelling.toolkit.geometry import Face, Shape
from modelling.toolkit.palette import Paint

Corner = tuple[float, ...]


def face_area(face: Face) -> float:
    p = face.points
    return sum((p[b] - p[a]).cross(p[c] - p[a]).length for a, b, c in face.triangles()) / 2


def is_glowing(face: Face) -> bool:
    return face.paint.finish == "glow"


def corner_keys(face: Face) -> list[Corner]:
    return [point.to_tuple(5) for point in face.points]


def mean_paint(faces: Sequence[Face]) -> Paint:
    """The mean colour of the glowing faces or of the others, whichever have the larger area."""
    kinds = ([f for f in faces if is_glowing(f) == glow] for glow in (False, True))
    dominant = max(kinds, key=lambda kind: sum(map(face_area, kind)))
    colour = np.average(
        [f.paint.colour for f in dominant], axis=0, weights=list(map(face_area, dominant))
    )
    return Paint(tuple(colour.round(4).tolist()), dominant[0].paint.finish)


def connected_parts(shape: Shape) -> list[list[Face]]:
    """Group the faces that are connected by shared vertices."""
    parts: list[tuple[set[Corner], list[Face]]] = []
    for face in shape.faces:
        corners, faces = set(corner_keys(face)), [face]
        for touching in [part for part in parts if part[0] & corners]:
            parts.remove(touching)
            corners, faces = corners | touching[0], touching[1] + faces
        parts.append((corners, faces))
    return [faces for _, faces in parts]


def boundary(part: Sequence[Face]) -> list[Vector]:
    """The vertices on a part's open edges: none for a closed rock, and the base for a spike."""
    edges = {(c[i - 1], c[i]) for c in map(corner_keys, part) for i in range(len(c))}
    return [Vector(a) for a, b in sorted(edges) if (b, a) not in edges]
