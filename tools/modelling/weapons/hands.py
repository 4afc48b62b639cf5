"""The player's gloved hands and sleeves, in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mathutils import Matrix, Vector

from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BRASS, TURQUOISE, Paint
from modelling.toolkit.primitives import Outline, circle, lathe, loft, tube
from modelling.weapons.gun_parts import placement

GLOVE = Paint((0.042, 0.031, 0.026))
BUCKSKIN = Paint((0.125, 0.082, 0.048))
STRAP = Paint((0.07, 0.038, 0.022))
CLOTH = Paint((0.02, 0.036, 0.041))
LINING = Paint((0.1, 0.095, 0.08))
FITTING = Paint((0.5, 0.32, 0.09), BRASS.finish)

FINGER_RADII = (11.2, 11.4, 10.8, 9.8)
THUMB_RADII = (19, 16, 12.5, 11)
SLEEVE_LENGTH = 620

JointChain = Sequence[Point]


@dataclass(frozen=True)
class Grasp:
    """The joints of a right hand round an upright handle, with the back of the hand to +X."""

    wrist: Point
    fingers: Sequence[JointChain]  # index first, each from knuckle to tip
    thumb: JointChain


@dataclass(frozen=True)
class Hand:
    """A gloved hand. `centre` is the point that it grips, and `back` is the normal of its back.

    The fingers are one rigid shape, which hinges at `knuckle`.
    """

    palm: Shape
    fingers: Shape
    centre: Vector
    wrist: Vector
    knuckle: Vector
    back: Vector

    def transformed(self, matrix: Matrix) -> "Hand":
        shapes = (shape.warped(lambda point: matrix @ point) for shape in (self.palm, self.fingers))
        points = (matrix @ point for point in (self.centre, self.wrist, self.knuckle))
        return Hand(*shapes, *points, matrix.to_3x3() @ self.back)

    def mirrored(self) -> "Hand":
        flipped = self.transformed(Matrix.Diagonal((-1, 1, 1, 1)))
        return replace(flipped, palm=flipped.palm.flipped(), fingers=flipped.fingers.flipped())


def curled_fingers(top_view: Outline, top: float) -> list[JointChain]:
    """Four fingers, stacked down from `top`, that share one (x, y) path from knuckle to tip."""
    fingers: list[JointChain] = []
    for row, (forward, reach) in enumerate([(0, 0.9), (2, 1), (0, 0.9), (-4, 0.6)]):
        joints = [
            Vector((x, y + forward, top - row * (21.5 - 0.4 * joint)))
            for joint, (x, y) in enumerate(top_view)
        ]
        joints[-1] = joints[-2].lerp(joints[-1], reach)
        fingers.append(joints)
    return fingers


def _finger(path: JointChain, radii: Sequence[float]) -> Shape:
    """A finger of three bones: dark leather, then buckskin with a seam at the last joint."""
    root, middle, last, end = (Vector(point) for point in path)
    heading = (end - last).normalized()
    sections = [
        (root, radii[0], GLOVE),
        (middle.lerp(root, 0.2), radii[1] * 1.06, GLOVE),
        (middle.lerp(last, 0.2), radii[1] * 1.04, BUCKSKIN),
        (last.lerp(middle, 0.2), radii[2], BUCKSKIN.shade(0.7)),
        (last.lerp(end, 0.15), radii[2] * 1.03, BUCKSKIN),
        (end, radii[3], BUCKSKIN),
        (end + heading * 6.5, radii[3] * 0.55, BUCKSKIN),
    ]
    points, widths, paints = zip(*sections, strict=True)
    return tube(points, widths, 8, paints[:-1])


def _armour_plate(start: Vector, end: Vector, out: Vector, width: float, paint: Paint) -> Shape:
    """A low bevelled plate from one point to another, facing `out`."""
    along = (end - start).normalized()
    side = along.cross(out).normalized()
    up = side.cross(along) * 4

    def rim(inset: float, lift: Vector) -> list[Vector]:
        near, far, half = start + along * inset, end - along * inset, side * (width / 2 - inset)
        return [point + lift for point in (near - half, near + half, far + half, far - half)]

    plate = loft([rim(0, -up * 0.5), rim(2.5, up)], paint)
    return Shape(plate.faces[:4] + plate.faces[5:])


def glove(grasp: Grasp) -> Hand:
    """A right glove, with a padded back and brass knuckles."""
    wrist = Vector(grasp.wrist)
    knuckles = [Vector(finger[0]) for finger in grasp.fingers]
    middle = sum(knuckles, Vector()) / 4
    across = (knuckles[0] - knuckles[-1]).normalized()
    back = (middle - wrist).cross(across).normalized()

    def section(fraction: float, thickness: float, breadth: float, sag: float) -> list[Vector]:
        centre = wrist.lerp(middle, fraction) - back * sag
        return [centre + across * p.x * breadth + back * p.y * thickness for p in circle(1.08, 8)]

    sections = [(-0.2, 15, 18, 0), (0, 22, 28, 0), (0.4, 21, 40, 3), (0.9, 15, 45, 1)]
    shape = loft([section(*row) for row in [*sections, (1.1, 9, 40, 2)]], GLOVE)
    fingers = Shape()
    for finger, radius in zip(grasp.fingers, FINGER_RADII, strict=True):
        fingers += _finger(finger, [radius * taper for taper in (1.12, 1, 0.94, 0.86)])
        knuckle, joint = Vector(finger[0]), Vector(finger[1])
        out = (joint - knuckle).cross(across).normalized()
        start, end = (
            knuckle.lerp(joint, fraction) + out * radius * 0.85 for fraction in (0.25, 0.8)
        )
        fingers += _armour_plate(start, end, out, 15, STRAP)
        crest = knuckle + back * (14 - (knuckle - middle).length * 0.1)
        shape += _armour_plate(crest.lerp(wrist, 0.17), crest.lerp(wrist, -0.03), back, 16, FITTING)
    start, end = wrist.lerp(middle, 0.22) + back * 19, wrist.lerp(middle, 0.78) + back * 14.5
    shape += join(
        _armour_plate(start + across * row * 12, end + across * row * 16, back, 14, STRAP)
        for row in (-1, 0, 1)
    )
    return Hand(shape + _finger(grasp.thumb, THUMB_RADII), fingers, Vector(), wrist, middle, back)


def sleeve(wrist: Vector, elbow: Vector, back: Vector) -> Shape:
    """A cuff, a jewelled strap and a creased sleeve, from the wrist to well past the elbow."""
    outline = [(19, -12), (28, 0), (29, 8), (31.5, 9), (32, 13), (33, 31), (33.5, 35), (31, 36)]
    outline += [(33, 48), (39, 49), (42, 72), (38, 75)]
    paints = [GLOVE, GLOVE, FITTING, FITTING, STRAP, FITTING, FITTING, GLOVE, LINING, LINING, CLOTH]
    shape = lathe(outline, 8, paints, caps=False)
    folds = [(38, 75, 0), (46, 100, 0.2), (42, 130, -0.15), (51, 165, 0.25), (47, 210, -0.2)]
    rings = [
        [point + Vector((0, 0, point.x * slant)) for point in circle(radius, 8, z)]
        for radius, z, slant in [*folds, (55, 280, 0.2), (58, SLEEVE_LENGTH, 0)]
    ]
    shape += loft(rings, CLOTH, caps=False).triangulated().mottled(0.12)
    jewel = lathe([(9, 0), (7, 3), (5, 3), (0, 5.5)], 4, [FITTING, FITTING, TURQUOISE], caps=False)
    shape += jewel.rotated(z=45).rotated(x=-90).moved(0, 30, 22).radial_array(2).rotated(z=90)
    along = (elbow - wrist).normalized()
    side = (back - back.project(along)).normalized()
    axes = Matrix((along.cross(side), -side, along)).transposed()
    return shape.warped(lambda point: wrist + axes @ point)


TRIGGER_GRASP = Grasp(
    wrist=(21, -70, -12),
    fingers=[
        [(30, 8, 30), (24, 44, 38), (3, 55, 39), (-12, 50, 38)],
        *curled_fingers([(30, 6), (15, 36), (-14, 36), (-26, 16)], 29)[1:],
    ],
    thumb=[(16, -54, -2), (-8, -37, 26), (-24, -13, 36), (-25, 11, 34)],
)
HANDLE_GRASP = Grasp(
    wrist=(30, -80, -8),
    fingers=curled_fingers([(31, 0), (13, 32), (-16, 29), (-27, 8)], 28),
    thumb=[(22, -64, 4), (0, -42, 28), (-24, -20, 38), (-29, 8, 40)],
)
CRADLE_GRASP = Grasp(
    wrist=(66, -54, -44),
    fingers=curled_fingers([(38, 6), (16, 38), (-12, 36), (-27, 24)], 34),
    thumb=[(50, -44, -30), (26, -44, -12), (4, -41, 4), (-10, -35, 26)],
)


def cradling_hand(centre: Point) -> Hand:
    """A left hand, palm up, under a fore-end about 54 mm thick that lies along the bore."""
    cradle = placement(centre, (0, -70, 0)) @ placement((0, 0, 0), (-90, 0, 0))
    return glove(CRADLE_GRASP).mirrored().transformed(cradle)
