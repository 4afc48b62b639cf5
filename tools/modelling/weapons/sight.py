"""The reflex sight that mounts on a gun."""

from modelling.toolkit.primitives import polygon, ring
from modelling.toolkit.rig import Model
from modelling.weapons.gun_parts import BLUED, BRASS, INLAY, STEEL, block, screws, slab, stripe
from modelling.weapons.viewmodel import MILLIMETRE


def sight() -> Model:
    """An open hoop round a glowing dot, with the origin in the middle of its foot."""
    shape = slab([(-20, 0), (20, 0), (20, 8), (-14, 8), (-20, 5)], 22, BLUED, bevel=1.5)
    shape += block((-5, -15, 8), (5, -5, 13), BRASS, 1.5) + screws(11, [(-12, 4)], 2.4)
    shape += stripe((-5, 15), (3, 5), 11.2, INLAY)
    cheek = slab([(-6, 7), (18, 7), (17, 22), (8, 22)], 3, STEEL, bevel=0.6).moved(x=10.5)
    window = ring(15, 3, 11, 8, BRASS) + ring(13, 1.2, 3, 8, INLAY)
    dot = polygon([(0, 0, -2), (2, 0, 0), (0, 0, 2), (-2, 0, 0)], INLAY)
    shape += (window.rotated(x=-90) + dot.two_sided()).moved(0, 12, 24)
    shape += cheek.without_faces(lambda face: face.normal.z < -0.9).moved(x=3).with_mirror()
    return Model(shape.scaled(MILLIMETRE), occlusion_distance=0.008, on_ground=False)


MODELS = {"sight": sight}
