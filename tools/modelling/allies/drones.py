"""The player's drones, each centred on the origin and flying towards +Y."""

from modelling.parts.masonry import crystal, finial, stud
from modelling.toolkit.curves import pulse, sine
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import BRASS, IRON, PALE_STONE, STONE, TURQUOISE
from modelling.toolkit.primitives import extrude, hull, lathe, symmetric_hull, tube
from modelling.toolkit.rig import Bone, Clip, Model, Pose, Transform, looping_clip

GLOW = TURQUOISE.shade(0.6)
IDLE_FRAMES = 60


def _hoop(radius: float, width: float, sides: int) -> Shape:
    """A ring of brass about Z that glows on the inside."""
    section = [(radius - width / 2, -width / 2), (radius + width / 2, 0)]
    section += [(radius - width / 2, width / 2), section[0]]
    return lathe(section, sides, [BRASS, BRASS, GLOW], caps=False)


def _eye(radius: float) -> Shape:
    """A lens in a brass rim, facing +Y from the origin."""
    outline = [(1.25, -0.3), (1.15, 0.3), (0.9, 0.3), (0.5, 0.6), (0, 0.7)]
    lens = lathe(outline, 6, [BRASS, IRON, TURQUOISE.shade(0.4), TURQUOISE], caps=False)
    return lens.scaled(radius).rotated(x=-90)


def _drone_model(bones: list[Bone], idle: Clip) -> Model:
    return Model(bones=bones, clips={"idle": idle}, occlusion_distance=0.09, on_ground=False)


def gun_drone() -> Model:
    outline = [(0, -0.21), (0.12, -0.16), (0.19, -0.04), (0.19, 0.04), (0.13, 0.14), (0.03, 0.18)]
    body = lathe(outline, 8, [STONE, PALE_STONE, BRASS, PALE_STONE, PALE_STONE], caps=False)
    body += _eye(0.08).moved(0, 0.18) + crystal(0.05, 0.2, 3).moved(z=-0.2)
    bore = [(0, -0.17), (0.07, -0.11), (0.07, 0.08), (0.04, 0.11), (0.034, 0.3), (0.052, 0.31)]
    paints = [BRASS, PALE_STONE, GLOW, IRON, BRASS, BRASS, TURQUOISE]
    gun = lathe([*bore, (0.046, 0.4), (0, 0.37)], 6, paints, caps=False).rotated(x=-90)
    body += gun.moved(0.235, 0, -0.07).with_mirror()
    vane = [(0.02, 0, 0), (0.3, 0.05, 0.02), (0.3, -0.05, -0.02), (0.14, 0, 0.025)]
    rotor = _hoop(0.32, 0.045, 12) + hull(vane, PALE_STONE).radial_array(3)
    rotor = rotor.moved(z=0.19) + finial(0.05, 0.14, BRASS).moved(z=0.16)
    bones = [Bone("body", shape=body), Bone("rotor", shape=rotor, parent="body")]
    return _drone_model(
        bones, looping_clip(IDLE_FRAMES, lambda phase: {"rotor": Transform((0, 0, 720 * phase))})
    )


def bomb_drone() -> Model:
    outline = [(0, -0.33), (0.06, -0.3), (0.09, -0.17), (0.19, -0.02), (0.21, 0.04), (0.185, 0.045)]
    outline += [(0.185, 0.115), (0.215, 0.12), (0.2, 0.21), (0.13, 0.31), (0.06, 0.345), (0, 0.39)]
    paints = [TURQUOISE, BRASS, PALE_STONE, BRASS, IRON, TURQUOISE, IRON, BRASS, BRASS, IRON, GLOW]
    body = lathe(outline, 10, paints, caps=False)
    rivet = stud(0.06, 0.11, 0.025, GLOW).rotated(x=-34).moved(0, 0.138, -0.09)
    body += (rivet + finial(0.03, 0.1, IRON).rotated(x=-55).moved(0, 0.155, 0.25)).radial_array(5)
    fin = [(0.07, -0.27), (0.1, -0.13), (0.31, -0.23), (0.35, -0.4), (0.19, -0.34)]
    tail = extrude(fin, 0.025, PALE_STONE).radial_array(4).rotated(z=45)
    tail = tail.painted(GLOW, lambda face: face.centre.z < -0.3) + _hoop(0.22, 0.05, 10).moved(
        z=-0.3
    )
    bones = [
        Bone("body", shape=body.rotated(x=-90)),
        Bone("tail", shape=tail.rotated(x=-90), parent="body"),
    ]
    return _drone_model(
        bones, looping_clip(IDLE_FRAMES, lambda phase: {"tail": Transform((0, 360 * phase, 0))})
    )


def _wing() -> Shape:
    """The right wing: a stone blade with a brass edge, and glowing feathers behind it."""
    root = [(0.05, 0.17, 0), (0.05, -0.14, 0), (0.05, 0.05, 0.045), (0.05, 0.05, -0.03)]
    wrist = [(0.3, 0.03, 0.03), (0.28, -0.12, 0.03)]
    wing = hull([*root, *wrist, (0.5, -0.3, 0.03)], PALE_STONE)
    edge = [(0.05, 0.18, 0), (0.305, 0.035, 0.03), (0.51, -0.33, 0.03)]
    wing += tube(edge, [0.022, 0.028, 0], 3, BRASS)
    for x, y, length in (
        (0.13, -0.09, 0.22),
        (0.21, -0.1, 0.27),
        (0.29, -0.12, 0.3),
        (0.37, -0.17, 0.27),
    ):
        feather = finial(0.06, length, GLOW).scaled(1, 0.45, 1)
        wing += feather.rotated(x=104, z=50 * x).moved(x, y, 0.015)
    wing += stud(0.08, 0.15, 0.025, GLOW).rotated(x=90, z=40).moved(0.19, -0.02, 0.04)
    winglet = [(0.44, -0.2, 0.03), (0.47, -0.29, 0.03), (0.46, -0.22, 0.03), (0.5, -0.35, 0.14)]
    wing = wing.mottled(0.2) + hull(winglet, BRASS)
    return wing.warped(lambda p: (p.x, p.y, 1.3 * p.z + 0.32 * (p.x - 0.05)))


def _wing_drone_pose(phase: float) -> Pose:
    flap = Transform((0, -9 * sine(phase), 3 * pulse(phase)))
    return {"right": flap, "left": flap.mirrored(), "turbine": Transform((0, 720 * phase, 0))}


def wing_drone() -> Model:
    waist = [(0.085, 0.08, 0), (0.045, 0.08, 0.065), (0.04, 0.08, -0.07), (0.06, 0.24, -0.01)]
    stern = [(0.05, -0.22, 0), (0.025, -0.22, 0.045), (0.025, -0.22, -0.045)]
    body = symmetric_hull([(0, 0.42, -0.03), *waist, *stern], PALE_STONE)
    body += finial(0.05, 0.2, BRASS).rotated(x=-96).moved(0, 0.28, -0.015)
    body += crystal(0.05, 0.3, 4).rotated(x=-100).moved(0, 0.13, 0.05)
    body += extrude([(-0.02, 0.04), (-0.2, 0.04), (-0.3, 0.21), (-0.2, 0.17)], 0.016, BRASS)
    body = body.scaled(1.35, 1, 1.3)
    gun = lathe([(0.025, 0), (0.017, 0.24), (0, 0.27)], 4, [IRON, TURQUOISE]).rotated(x=-90)
    body += gun.moved(0.115, 0.06, -0.055).with_mirror()
    turbine = _hoop(0.12, 0.05, 10) + finial(0.05, 0.2, TURQUOISE).mottled(0.3).moved(z=-0.05)
    bones = [
        Bone("body", shape=body),
        Bone("right", (0.05, 0, 0), _wing(), "body"),
        Bone("left", (-0.05, 0, 0), _wing().mirrored(), "body"),
        Bone("turbine", shape=turbine.rotated(x=90).moved(y=-0.25), parent="body"),
    ]
    return _drone_model(bones, looping_clip(IDLE_FRAMES, _wing_drone_pose))


MODELS = {"gun_drone": gun_drone, "bomb_drone": bomb_drone, "wing_drone": wing_drone}
