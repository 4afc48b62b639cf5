import numpy as np
from scipy import ndimage

from fps.sim.space.build import terrain_for
from fps.view.terrain import lightmap
from tests.arena import shipped


def test_the_light_map_blurs_lava_by_half_a_metre():
    library = shipped()
    terrain = terrain_for(library.level("crust")[1], library.tuning)
    light = lightmap.bake(terrain, library.acts["3"])
    cells = np.pad(terrain.rock.lava, 3).astype(float)
    per_cell, per_metre = len(light.pixels) // len(cells), len(light.pixels) / light.size.imag
    texels = cells.repeat(per_cell, 0).repeat(per_cell, 1)
    expected = ndimage.gaussian_filter(texels, 0.5 * per_metre, truncate=3)
    assert expected.max() > 0.9
    np.testing.assert_allclose(light.pixels[..., lightmap.LAVA], expected, atol=1e-6)
