"""What the player works: a lever, a target, a jump pad and a checkpoint. Each has a `use` clip."""

from modelling.parts.masonry import crystal, inlay, moulding, slab, strip, sun_emblem, with_soot
from modelling.parts.temple_paints import BRONZE, MARBLE
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, DARK_STONE, IRON, SOOT, STEEL, STONE, TURQUOISE
from modelling.toolkit.primitives import box, extrude, lathe, polygon, ring, tube
from modelling.toolkit.rig import Bone, Model, Transform, keyframe_clip

TARGET_HEIGHT = 1.2  # metres, where the game tests for a hit
CHECKPOINT_POSTS = [(x * 0.72, y * 0.72) for x in (-1, 1) for y in (-1, 1)]


def chevron(width: float, thickness: float) -> Shape:
    """A glowing arrowhead that lies flat and points along +Y, with its tip at the origin."""
    half, sweep = width / 2, width * 0.42
    wing = [(0, 0, 0), (0, -thickness, 0), (half, -sweep - thickness, 0), (half, -sweep, 0)]
    return polygon(wing, TURQUOISE).with_mirror()


def switch_lever() -> Model:
    outline = [(0, 0), (0, 0.1), (0.08, 0.17), (0.1, 0.72), (0.02, 0.8), (0.02, 0.88)]
    stand = with_soot(slab(0.66, 0.56, outline, [DARK_STONE, STONE, STONE, BRONZE, BRONZE]), 0.8)
    panel = strip(0.24, 0.25, 0.66, SOOT, 0.2) + strip(0.1, 0.3, 0.61, TURQUOISE, 0.204)
    quadrant = [
        (-0.22, 0.88),
        (0.22, 0.88),
        (0.19, 1.03),
        (0.07, 1.12),
        (-0.07, 1.12),
        (-0.19, 1.03),
    ]
    cheeks = extrude(quadrant, 0.05, BRASS).moved(0.09).with_mirror()
    axle = lathe([(0.05, -0.15), (0.05, 0.15)], 6, IRON).rotated(y=90).moved(z=0.97)
    grip = [(0.035, 0.46), (0.075, 0.5), (0.085, 0.66), (0.05, 0.72), (0, 0.74)]
    paints = [BRASS, TURQUOISE, TURQUOISE.shade(0.6), BRASS]
    lever = box((0.07, 0.05, 0.5), STEEL).moved(z=0.22) + lathe(grip, 6, paints, caps=False)
    bones = [
        Bone("stand", shape=stand + panel.radial_array(2) + cheeks + axle),
        Bone("lever", (0, 0, 0.97), lever.rotated(x=14).moved(z=0.97), "stand"),
    ]
    angles = {0: 0, 2: 4, 6: -62, 9: -126, 11: -117, 13: -122}
    clip = keyframe_clip({at: {"lever": Transform((x, 0, 0))} for at, x in angles.items()})
    return Model(bones=bones, clips={"use": clip}, occlusion_distance=0.15)


def switch_target() -> Model:
    """A bull's-eye in a fork. It spins when it is hit, and comes to rest edge on."""
    foot = moulding(
        [(0.28, 0), (0.28, 0.08), (0.12, 0.2), (0.07, 0.6)], [DARK_STONE, STONE, BRONZE]
    )
    prong = [(0, 0, 0.55), (0.36, 0, 0.68), (0.55, 0, 0.95), (0.55, 0, 1.28)]
    fork = tube(prong, [0.05, 0.045, 0.04, 0.05], 4, BRONZE).with_mirror()
    pin = box((1.1, 0.04, 0.04), IRON).moved(z=TARGET_HEIGHT)
    rings = [(0.47, 0), (0.47, 0.04), (0.42, 0.04), (0.32, 0.04), (0.21, 0.04), (0.13, 0.04)]
    paints = [BRASS, BRASS, TURQUOISE, MARBLE, SOOT, TURQUOISE]
    face = lathe([*rings, (0, 0.09)], 12, paints, caps=False).rotated(x=-90)
    disc = face.radial_array(2).moved(z=TARGET_HEIGHT)
    bones = [
        Bone("stand", shape=foot + fork + pin),
        Bone("disc", (0, 0, TARGET_HEIGHT), disc, "stand"),
    ]
    frames = 24
    spin = [
        {"disc": Transform((450 * (1 - (1 - at / frames) ** 2), 0, 0))} for at in range(frames + 1)
    ]
    return Model(bones=bones, clips={"use": spin}, occlusion_distance=0.12)


def jump_pad() -> Model:
    """Its plate kicks up and forward, the way that it throws."""
    outline = [(1.02, 0), (0.95, 0.09), (0.86, 0.09), (0.8, 0.09), (0.78, 0.02), (0, 0.02)]
    frame = lathe(outline, 8, [DARK_STONE, BRASS, TURQUOISE.shade(0.6), IRON, SOOT], caps=False)
    plate = lathe([(0.74, 0.02), (0.74, 0.08), (0.68, 0.11)], 8, [BRONZE, IRON])
    plate += join(chevron(0.8, 0.15).moved(0, y, 0.115) for y in (0.56, 0.28, 0))
    ram = lathe([(0.22, -0.25), (0.22, 0.04)], 6, STEEL, caps=False)
    bones = [Bone("frame", shape=frame), Bone("plate", (0, 0, 0.05), plate + ram, "frame")]
    kick = {"plate": Transform((-14, 0, 0), (0, 0, 0.28))}
    clip = keyframe_clip({0: {}, 2: kick, 6: kick, 16: {}})
    return Model(bones=bones, clips={"use": clip}, occlusion_distance=0.06)


def checkpoint() -> Model:
    """A sun in the floor, between four posts. Their crystals rise from them when it is reached."""
    floor = lathe([(0.86, 0), (0.82, 0.03), (0, 0.03)], 12, [BRONZE, DARK_STONE], caps=False)
    floor += ring(0.7, 0.05, 0.01, 12, TURQUOISE.shade(0.7)).moved(z=0.032)
    floor += sun_emblem(0.6, BRASS).scaled(1, 0.2, 1).rotated(x=90).moved(z=0.035)
    shaft = [(0.14, 0), (0.14, 0.08), (0.09, 0.14), (0.07, 0.62), (0.13, 0.72)]
    post = moulding(shaft, [DARK_STONE, MARBLE, MARBLE, BRASS])
    rune = [(0, 0.26), (0.03, 0.4), (0, 0.54), (-0.03, 0.4)]
    post += inlay(rune, TURQUOISE.shade(0.7), 0.087).radial_array(2)
    posts = join(post.moved(x, y) for x, y in CHECKPOINT_POSTS)
    gems = join(crystal(0.09, 0.34, sides=4).moved(x, y, 0.7) for x, y in CHECKPOINT_POSTS)
    bones = [Bone("shrine", shape=floor + posts), Bone("crystals", shape=gems, parent="shrine")]
    rise = {
        at: {"crystals": Transform(translation=(0, 0, z))} for at, z in ((12, 0.42), (20, 0.32))
    }
    return Model(bones=bones, clips={"use": keyframe_clip({0: {}, **rise})}, occlusion_distance=0.1)


MODELS = {
    "switch_lever": switch_lever,
    "switch_target": switch_target,
    "jump_pad": jump_pad,
    "checkpoint": checkpoint,
}
