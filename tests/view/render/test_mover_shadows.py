import numpy as np
import pytest

from fps.core.geometry import direction
from fps.view.render import gpu
from fps.view.render.mover_shadows import MoverShadows, mover_tops
from fps.view.render.shadows import ShadowMap

SIZE = 256
MOVERS = """
door = [{ name = "gate", area = [4, 4, 8, 6] }]
collapse = [{ name = "span", area = [30, 30, 34, 36], bottom = 3, top = 4, warning = 0 }]
"""
FLOOR = np.array([[0, 0, 0], [42, 0, 0], [42, 42, 0], [0, 42, 0]])
SHADED_BY_DOOR, SHADED_BY_SPAN = (6, 8, 0), (32, 36, 0)


@pytest.fixture
def shadows(application):
    shadow_map = ShadowMap(application.win, SIZE)
    yield shadow_map
    shadow_map.close()


def test_shadows_follow_movers_and_the_rest_of_the_map_is_kept(arena, application, shadows):
    game, floor = (
        arena(more=MOVERS),
        [gpu.make_geom({"vertex": FLOOR}, np.array([0, 1, 2, 0, 2, 3]))],
    )
    corners = np.concatenate([FLOOR, np.add(FLOOR, (0, 0, 5))])
    to_map = shadows.set_casters(floor, corners, direction(180, 45))
    movers = MoverShadows(shadows, game.world.terrain.movers)

    def draw(**options):
        movers.update(mover_tops(game.world), **options)
        application.graphicsEngine.render_frame()
        application.graphicsEngine.extract_texture_data(shadows.texture, application.win.gsg)
        texture = shadows.texture
        kind = "f" if texture.component_type == texture.T_float else "u"
        raw = np.frombuffer(texture.get_ram_image(), f"{kind}{texture.component_width}")
        depths = raw.reshape(SIZE, SIZE) / raw.max()  # a corner of the map is clear, and so is 1
        texture.clear_ram_image()
        return depths

    def are_shaded(depths):
        places = (to_map.xform_point(pos) * 0.5 + 0.5 for pos in (SHADED_BY_DOOR, SHADED_BY_SPAN))
        return [depths[int(v * SIZE), int(u * SIZE)] < depth - 0.02 for u, v, depth in places]

    at_start = draw(all_at_once=True)
    assert are_shaded(at_start) == [True, True]
    game.do("save; trigger gate; wait 3")
    assert are_shaded(draw()) == [False, True]
    game.do("trigger span; wait 1")
    assert are_shaded(draw()) == [False, False]
    game.do("load")
    assert np.isclose(draw(all_at_once=True), at_start, atol=1e-3).mean() > 0.999
    movers.update(mover_tops(game.world))
    assert not shadows.buffer.is_pending
    game.do("trigger gate; trigger span; wait 3")
    movers.postpone()
    turns = [(sum(are_shaded(draw())), movers.is_catching_up) for _ in range(3)]
    assert turns == [(2, True), (1, True), (0, False)]


def test_an_edit_draws_only_the_part_of_the_map_where_a_caster_came_or_went(application, shadows):
    def block(x):
        return gpu.make_geom({"vertex": FLOOR / 21 + (x, 20, 3)}, np.array([0, 1, 2, 0, 2, 3]))

    def draw(casters, yaw=180):
        shadows.set_casters(
            casters, np.concatenate([FLOOR, np.add(FLOOR, (0, 0, 5))]), direction(yaw, 45)
        )
        share = shadows._part.share
        application.graphicsEngine.render_frame()
        application.graphicsEngine.extract_texture_data(shadows.texture, application.win.gsg)
        depths = bytes(shadows.texture.get_ram_image())
        shadows.texture.clear_ram_image()
        return share, np.frombuffer(depths, np.uint8).reshape(SIZE, SIZE, -1)

    kept, moved = block(5), block(33)
    draw([kept, block(30)])
    share, patched = draw([kept, moved])
    draw([], yaw=90)
    whole, fresh = draw([kept, moved])
    assert (share < 0.05, whole) == (True, 1)
    is_clear = [(depths == depths[0, 0]).all(axis=2) for depths in (patched, fresh)]
    assert not is_clear[0].all()
    assert np.array_equal(*is_clear)
