"""One chunk of the rubble that enemies burst into."""

from modelling.toolkit.palette import CRUST, EMBER, LAVA, MOLTEN
from modelling.toolkit.primitives import rock
from modelling.toolkit.rig import Model


def rubble() -> Model:
    chunk = rock((1.01, 0.92, 0.8), CRUST, seed=6, corners=12, roughness=0.4).mottled(0.3)
    faces = sorted(chunk.faces, key=lambda face: face.centre.x + face.centre.z)
    for hot, paint in ((faces[0], MOLTEN), (faces[-1], LAVA), (faces[-2], EMBER)):
        chunk = chunk.painted(paint, lambda face, hot=hot: face is hot)
    return Model(chunk, on_ground=False)


MODELS = {"rubble": rubble}
