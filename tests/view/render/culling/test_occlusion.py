import numpy as np

from fps.view.render.culling.occlusion import make_culler


def test_culling_hides_most_of_a_level_but_nothing_that_a_ray_can_reach(arena):
    terrain = arena().do("level 1").world.terrain
    culler, rng = make_culler(terrain), np.random.default_rng(1)
    points = np.array(terrain.grid.centres("."))
    points += rng.uniform(-0.5, 0.5, (len(points), 2)) @ [1, 1j]
    floors = np.array([terrain.space.ground_at(point) for point in points])
    culled_fraction = 0
    for index in rng.choice(len(points), 40):
        eye = points[index].real, points[index].imag, floors[index] + rng.uniform(1.6, 2.8)
        culler.update(eye)
        culled = ~culler.may_be_visible(points, 0.5, floors + 2)
        culled_fraction += culled.mean() / 40
        for point, floor in zip(points[culled], floors[culled], strict=True):
            assert not terrain.space.is_clear(eye, (point.real, point.imag, floor + 2))
    assert culled_fraction > 0.5
