import numpy as np

from fps.view.render.culling.occlusion import HorizonCuller, make_culler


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


def test_on_open_ground_nothing_is_culled_that_shows_from_anywhere_that_the_answer_holds(arena):
    rng = np.random.default_rng(2)
    cells = rng.choice([".", "#"], (16, 16), p=(0.75, 0.25))
    cells[0, 0] = "@"
    terrain = arena("\n".join(map("".join, cells))).world.terrain
    culler, points = HorizonCuller(terrain.rock), np.array(terrain.grid.centres("."))
    culled_count = 0
    for at in rng.choice(points, 25):
        culler.update((at.real, at.imag, 1.7))
        targets = points + rng.uniform(-0.7, 0.7, (len(points), 2)) @ [1, 1j]
        culled = targets[~culler.may_be_visible(targets, 0.05, 2.0)]
        culled_count += len(culled)
        for aside in at + 0.34 * np.exp(2j * np.pi * rng.random(3)):
            eye = aside.real, aside.imag, 1.7
            assert culler.viewpoint.holds(eye)
            assert not any(terrain.space.is_clear(eye, (one.real, one.imag, 2)) for one in culled)
    assert culled_count > 500
