import numpy as np
import pytest
from scipy.spatial import cKDTree

from fps.view.render import noise


def test_the_cells_of_the_rock_are_those_that_a_search_of_every_seed_finds(monkeypatch):
    search, checked = noise.voronoi, []

    def compared(places, seeds, period):
        margin, cell = search(places, seeds, period)
        some = places[:, ::3, ::3].reshape(2, -1).T.astype(np.float64)
        distance, nearest = cKDTree(seeds.T % period, boxsize=period).query(some % period, k=2)
        expected = distance[:, 1] - distance[:, 0]
        np.testing.assert_allclose(margin[::3, ::3].ravel(), expected, atol=1e-4)
        assert (cell[::3, ::3].ravel() == nearest[:, 0])[expected > 1e-4].all()
        checked.append(period)
        return margin, cell

    monkeypatch.setattr(noise, "nearest_two", compared)
    noise._generate_textures()
    assert len(checked) == 2


def test_noise_is_centred_and_joins_itself_at_its_edges():
    field = noise.tiling_noise(np.random.default_rng(0), 128, 2.0)
    assert (field.mean(), field.std()) == pytest.approx((0.5, 1 / 6.5), abs=0.002)
    assert np.abs(field[0] - field[-1]).mean() < 2 * np.abs(np.diff(field, axis=0)).mean()
