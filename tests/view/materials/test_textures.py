import itertools
from typing import get_args

import numpy as np
import pytest
from panda3d.core import NodePath

from fps.content.levels.materials import TOP
from fps.content.schema.materials import Material, Pattern
from fps.view.materials.canvas import SIZE
from fps.view.materials.ornament_patterns import PLAIN_GROUND, frieze
from fps.view.materials.surfaces import Surfaces
from fps.view.materials.textures import material_texture
from tests.arena import shipped
from tests.mixed_levels import level_terrain


def picture(pattern):
    texture = material_texture(Material(pattern, colour="#b0a090", accent="#405060"))
    return np.frombuffer(texture.colour, np.uint8).reshape(SIZE, SIZE, 4)[..., :3].astype(np.int16)


@pytest.mark.parametrize("pattern", get_args(Pattern))
def test_a_pattern_has_no_seam_where_it_repeats(pattern):
    texels = picture(pattern)[..., 0]
    for rows in (texels, texels.T):
        steps = np.abs(rows - np.roll(rows, 1, axis=0)).mean(axis=1)
        assert steps[0] <= 1.25 * steps[1:].max()


def test_patterns_differ_even_in_the_same_colours():
    pictures = [picture(pattern)[::4, ::4] for pattern in get_args(Pattern)]
    assert min(np.abs(a - b).mean() for a, b in itertools.combinations(pictures, 2)) > 6


def test_the_friezes_plain_ground_is_plain():
    painting = frieze()
    column, row = (int(metres / painting.metres * SIZE) for metres in PLAIN_GROUND)
    assert painting.accent[row - 1 : row + 2, column - 1 : column + 2].max() == 0


def test_a_material_keeps_its_layer_when_an_edit_adds_another_before_it():
    surfaces, looks = Surfaces(NodePath("root"), shipped().quality.low), []
    for legend in ({"a": "brick"}, {"b": "planks", "a": "brick"}):
        layout = level_terrain(floor="@.", materials=".a", legend=legend).layout
        surfaces.set_level(layout.palette)
        looks.append(surfaces.looks(layout.blocks.faces[0, :, 0, TOP]).tolist())
    assert looks[0] == looks[1]
    assert looks[0][0] != looks[0][1]
