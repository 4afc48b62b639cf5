import numpy as np
import pytest
from scipy.spatial import cKDTree

from fps.view.render.textures import noise


def test_the_tiled_voronoi_search_agrees_with_a_search_of_every_seed(monkeypatch):
    search, checked = noise.voronoi, []

    def compared(positions, seeds, period):
        margin, cell = search(positions, seeds, period)
        sample = positions[:, ::3, ::3].reshape(2, -1).T.astype(np.float64)
        distance, nearest = cKDTree(seeds.T % period, boxsize=period).query(sample % period, k=2)
        expected = distance[:, 1] - distance[:, 0]
        np.testing.assert_allclose(margin[::3, ::3].ravel(), expected, atol=1e-4)
        assert (cell[::3, ::3].ravel() == nearest[:, 0])[expected > 1e-4].all()
        checked.append(period)
        return margin, cell

    monkeypatch.setattr(noise, "voronoi", compared)
    noise._generate_textures()
    assert len(checked) == 2


def test_noise_is_centred_and_tiles_without_a_seam():
    field = noise.tiling_noise(np.random.default_rng(0), 128, 2.0)
    assert (field.mean(), field.std()) == pytest.approx((0.5, 1 / 6.5), abs=0.002)
    assert np.abs(field[0] - field[-1]).mean() < 2 * np.abs(np.diff(field, axis=0)).mean()
