from panda3d.core import NodePath

from fps.view.camera import PlayerCamera
from fps.view.render import instancing
from fps.view.terrain.props import PropRenderer
from fps.view.view_culler import ViewCuller


def test_a_prop_turns_once_in_its_period(arena):
    more = 'props = [{ kind = "cog_train", at = [3, 3] }]'
    world = arena(more=more, props="[cog_train]\nperiod = 8").world
    root = NodePath("scene")
    props, camera, frames = PropRenderer(root, world, 20), PlayerCamera(root), []
    for time in (0.0, 2.0, 4.0, 8.0):
        props.draw(world, camera, *ViewCuller(camera).cull([props.bounds]), time, None)
        frames.append(props._rows[0, instancing.FRAME])
    assert [frame - frames[0] for frame in frames] == [0, 6, 12, 0]  # of the clip's 24
