import numpy as np

from fps.view.render.occlusion import OcclusionCuller


def test_the_horizon_hides_much_and_nothing_that_a_ray_can_reach(arena):
    terrain = arena().do("level 1").world.terrain
    horizon, rng = OcclusionCuller(terrain.rock), np.random.default_rng(1)
    spots = np.array(terrain.grid.centres("."))
    spots += rng.uniform(-0.5, 0.5, (len(spots), 2)) @ [1, 1j]
    floors = np.array([terrain.clip.floor_at(spot) for spot in spots])
    hidden = 0
    for index in rng.choice(len(spots), 40):
        eye = spots[index].real, spots[index].imag, floors[index] + rng.uniform(1.6, 2.8)
        horizon.update(eye)
        unseen = ~horizon.may_be_visible(spots, 0.5, floors + 2)
        hidden += unseen.mean() / 40
        for spot, floor in zip(spots[unseen], floors[unseen], strict=True):
            assert not terrain.surfaces.clear(eye, (spot.real, spot.imag, floor + 2))
    assert hidden > 0.5
