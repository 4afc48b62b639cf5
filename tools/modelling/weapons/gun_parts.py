"""The paints and fittings that guns share, in millimetres, with the bore on the Y axis."""

from collections.abc import Sequence

from mathutils import Matrix, Vector

from modelling.toolkit.geometry import Face, Point, Shape, join, rotation
from modelling.toolkit.palette import SOOT, TURQUOISE, Paint
from modelling.toolkit.primitives import Outline, extrude, lathe, loft, polygon

STEEL = Paint((0.14, 0.15, 0.17), "metal")
BLUED = Paint((0.062, 0.068, 0.082), "metal")
BRASS = Paint((0.52, 0.32, 0.09), "metal")
COPPER = Paint((0.34, 0.1, 0.05), "metal")
WALNUT = Paint((0.135, 0.052, 0.023))
INLAY = TURQUOISE.shade(0.7)

CrossSection = tuple[float, float, float, float, float]  # y, half width, bottom, top, chamfer


def placement(position: Point, angles: Point = (0, 0, 0)) -> Matrix:
    """The matrix for a position and Euler angles in degrees."""
    return Matrix.LocRotScale(Vector(position), rotation(*angles), None)


def transformed(shape: Shape, matrix: Matrix) -> Shape:
    return shape.warped(lambda point: matrix @ point)


def with_edge_wear(shape: Shape, gain: float = 1.5) -> Shape:
    """Lighten the bevels, so that the edges look worn."""
    return Shape(
        tuple(
            Face(face.points, face.paint.shade(gain)) if 0.3 < abs(face.normal.x) < 0.9 else face
            for face in shape.faces
        )
    )


def beam(sections: Sequence[CrossSection], paint: Paint | Sequence[Paint]) -> Shape:
    """A bar with chamfered edges, lofted through cross-sections from back to front."""
    rings = []
    for y, half, bottom, top, cut in sections:
        right = [(half - cut, top), (half, top - cut), (half, bottom + cut), (half - cut, bottom)]
        rings.append([(x, y, z) for x, z in right] + [(-x, y, z) for x, z in reversed(right)])
    return with_edge_wear(loft(rings, paint))


def slab(outline: Outline, width: float, paint: Paint, bevel: float = 1.2) -> Shape:
    """A bevelled plate cut to a side view of (y, z) points."""
    return with_edge_wear(extrude(outline, width, paint, bevel))


def block(low: Point, high: Point, paint: Paint, taper: float = 0.8) -> Shape:
    """A small box between two corners, narrower by `taper` at the top."""

    def rim(z: float, inset: float) -> list[Point]:
        left, right, back, front = low[0] + inset, high[0] - inset, low[1] + inset, high[1] - inset
        return [(left, back, z), (right, back, z), (right, front, z), (left, front, z)]

    return loft([rim(low[2], 0), rim(high[2], taper)], paint)


def rod(outline: Outline, paint: Paint | Sequence[Paint], sides: int = 8) -> Shape:
    """Revolve an outline of (radius, y) points about the bore."""
    return lathe(outline, sides, paint).rotated(x=-90)


def hoop(outline: Outline, paint: Paint | Sequence[Paint], sides: int = 8) -> Shape:
    """Like `rod`, but open at both ends: a band round another part, or a ring."""
    return lathe(outline, sides, paint, caps=False).rotated(x=-90)


def band(radius: float, y: tuple[float, float], paint: Paint, sides: int = 8) -> Shape:
    """A raised band with sloping edges, round a part that is up to 4 mm thinner."""
    back, front = y
    outline = [(radius - 4, back), (radius, back + 1.5), (radius, front - 1.5), (radius - 4, front)]
    return hoop(outline, paint, sides)


def lens(radius: float, y: float, sides: int = 8) -> Shape:
    """A glowing lens that faces the player, dark at the rim and bright in the middle."""
    outline = [(0, y - 3), (radius * 0.45, y - 2.2), (radius, y)]
    return hoop(outline, [INLAY, INLAY.shade(0.16)], sides)


def bore(radius: float, y: float) -> Shape:
    """The dark disc that stands for the hole in a muzzle at `y`."""
    return rod([(radius, y + 0.3), (0, y + 0.3)], SOOT)


def marking(outline: Outline, x: float, paint: Paint) -> Shape:
    """A flat decal of (y, z) points, on both sides of the gun."""
    figure = polygon([(x, y, z) for y, z in outline], paint)
    return (figure if figure.faces[0].normal.x > 0 else figure.flipped()).with_mirror()


def stripe(y: tuple[float, float], z: tuple[float, float], x: float, paint: Paint) -> Shape:
    return marking([(y[0], z[0]), (y[1], z[0]), (y[1], z[1]), (y[0], z[1])], x, paint)


def screws(x: float, positions: Outline, radius: float = 3, paint: Paint = BRASS) -> Shape:
    """Domed screw heads at (y, z) positions, on both sides of the gun."""
    head = lathe([(radius, 0), (radius * 0.6, 1.4)], 5, paint).without_faces(
        lambda f: f.normal.z < -0.9
    )
    return join(head.rotated(y=90).moved(x, y, z) for y, z in positions).with_mirror()


def emblem(x: float, y: float, z: float, length: float, height: float) -> Shape:
    """A turquoise lozenge in a brass setting, on both sides of the gun."""

    def lozenge(scale: float, lift: float) -> list[Point]:
        corners = [(length, 0), (0, height), (-length, 0), (0, -height)]
        return [(x + lift, y + along * scale / 2, z + up * scale / 2) for along, up in corners]

    rings = [lozenge(1, 0), lozenge(0.85, 1), lozenge(0.62, 1), lozenge(0, 2)]
    return loft(rings, [BRASS, BRASS, INLAY], caps=False).with_mirror()


def sights(rear: Point, front: Point) -> Shape:
    """Iron sights: a rear notch and a front blade, with glowing dots."""
    dot = polygon([(0, 0, -1.5), (1.5, 0, 0), (0, 0, 1.5), (-1.5, 0, 0)], INLAY)
    ear = block((2.5, -4, 0), (10, 6, 8), BLUED) + dot.moved(6.2, -4.1, 4.8)
    notch = ear.with_mirror() + block((-10.5, -5, -1), (10.5, 9, 2.5), BLUED)
    blade = block((-2.4, -6, -1), (2.4, 7, 8), BRASS) + dot.moved(0, -6.1, 5.5)
    return notch.moved(*rear) + blade.moved(*front)


def trigger_group() -> Shape:
    """A trigger and its guard, to suit a grip at `GRIP`."""
    outer = [(84, -28), (86, -52), (76, -63), (32, -63), (21, -52), (21, -28)]
    inner = [(25, -28), (25, -50), (34, -59), (74, -59), (81, -50), (79, -28)]
    blade = [(40, -28), (48, -28), (46, -42), (52, -54), (44, -50), (40, -42)]
    return extrude(outer + inner, 11, BRASS) + extrude(blade, 6, STEEL)


def pistol_grip() -> Shape:
    """A steel grip with wooden side panels, to be placed by `GRIP`."""
    strap = [(-24, 48), (-21, 26), (-27, -8), (-27, -56), (23, -56), (23, 48)]
    scale = [(-16, 38), (-22, -8), (-22, -51), (18, -51), (18, 38)]
    wood = slab(scale, 33, WALNUT, bevel=4) + screws(16.5, [(0, 26), (-2, -40)])
    for z in range(-32, 14, 8):
        wood += marking(
            [(-14, z), (11, z + 6), (11, z + 8.5), (-14, z + 2.5)], 16.7, WALNUT.shade(0.45)
        )
    return slab(strap, 25, BLUED, bevel=4) + wood


GRIP = placement((0, 2, -72), (-14, 0, 0))  # where a pistol grip sits on a gun
