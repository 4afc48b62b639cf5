"""The kinds of stone that tell enemies apart, and how to repaint black lava rock as one of them."""

from dataclasses import dataclass, replace

from mathutils import Vector

from modelling.toolkit.curves import smoothstep
from modelling.toolkit.geometry import Face, Shape
from modelling.toolkit.palette import CINDER, CRUST, OBSIDIAN, Paint
from modelling.toolkit.rig import Model

MAX_LAVA_ROCK_ALBEDO = 0.1  # a paint with a brighter channel is not lava rock
# The z of a face's normal at which dust starts, and at which it is thickest.
DUST_SLOPES = 0.35, 0.75


@dataclass(frozen=True)
class StoneKind:
    rock: Paint  # replaces CRUST and CINDER
    spike: Paint  # replaces OBSIDIAN
    dust: Paint  # lies on the upward faces of the rock


ASHEN_BASALT = StoneKind(CRUST, Paint((0.11, 0.105, 0.105)), Paint((0.3, 0.285, 0.27)))
SCORIA = StoneKind(Paint((0.05, 0.036, 0.034)), OBSIDIAN, Paint((0.12, 0.095, 0.085)))
TUFF = StoneKind(Paint((0.56, 0.31, 0.18)), Paint((0.13, 0.05, 0.03)), Paint((0.7, 0.48, 0.32)))
GRANITE = StoneKind(
    Paint((0.38, 0.41, 0.42)), Paint((0.035, 0.045, 0.06)), Paint((0.66, 0.68, 0.68))
)
SMOKY_QUARTZ = StoneKind(
    Paint((0.44, 0.38, 0.48)), Paint((0.2, 0.16, 0.24)), Paint((0.58, 0.54, 0.61))
)
JASPER = StoneKind(
    Paint((0.2, 0.012, 0.018)), Paint((0.28, 0.014, 0.024)), Paint((0.32, 0.03, 0.035))
)


def in_stone(model: Model, stone: StoneKind) -> Model:
    """Repaint a creature's lava rock, keeping each face's shade. Glow and other paints stay."""
    bones = [
        replace(bone, shape=Shape(tuple(_repainted(face, stone) for face in bone.shape.faces)))
        for bone in model.bones
    ]
    return replace(model, bones=bones)


def _repainted(face: Face, stone: StoneKind) -> Face:
    colour = Vector(face.paint.colour)
    if face.paint.finish != "matte" or max(colour) > MAX_LAVA_ROCK_ALBEDO:
        return face

    def hue_distance(paint: Paint) -> float:
        return (Vector(paint.colour).normalized() - colour.normalized()).length

    original = min((CRUST, CINDER, OBSIDIAN), key=hue_distance)
    paint = stone.spike
    if original != OBSIDIAN:
        dust = smoothstep(face.normal.z, *DUST_SLOPES)
        paint = Paint(Vector(stone.rock.colour).lerp(stone.dust.colour, dust).to_tuple())
    return replace(face, paint=paint.shade(colour.length / Vector(original.colour).length))
