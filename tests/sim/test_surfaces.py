"""What a foot or a shot touches."""

import pytest

from fps.content.errors import InputError
from fps.sim import surfaces
from tests.arena import field

LEVEL = """
material = { top = "sand", sides = "brick" }
door = [{ name = "go", area = [10, 12, 12, 14], material = "iron" }]
pool = [{ area = [14, 8, 18, 12], low = 0, high = 0.4, liquid = "water", starts_high = true }]
props = [{ kind = "crate", at = [15, 17] }]

[[slab]]
area = [2, 10, 8, 16]
bottom = 3
top = 3.5
material = { top = "planks", sides = "marble", underside = "plaster" }
"""
FLOOR = "#" + field(11, 11)[1:]


@pytest.fixture
def game(arena):
    return arena(FLOOR, more=LEVEL)


def test_a_step_sounds_like_the_floor_of_its_own_storey(game, arena):
    feet = {
        (5, 13, 0): "sand",
        (5, 13, 3.5): "wood",
        (8.2, 13, 3.5): "wood",  # with the body's centre over the edge
        (15, 9, 0): "water",
        (15, 17, 1): "wood",
    }
    assert {pos: surfaces.footsteps_at(game.world, pos) for pos in feet} == feet
    assert surfaces.footsteps_at(arena().world, (21, 1, 0)) is None


def test_a_shot_finds_the_material_of_the_face_that_it_hits(game):
    def hit(start, end):
        trace = game.world.space.trace(start, end)
        pos = tuple(a + (b - a) * trace.fraction for a, b in zip(start, end, strict=True))
        return surfaces.substance_hit(game.world, pos, trace.normal)

    assert hit((5, 13, 1), (5, 13, 9)) == "plaster"
    assert hit((5, 13, 9), (5, 13, 1)) == "wood"
    assert hit((5, 5, 3.2), (5, 13, 3.2)) == "marble"
    assert hit((5, 13, 1), (5, 13, -1)) == "sand"
    assert hit((1, 17, 1), (1, 21, 1)) == "brick"
    assert hit((11, 5, 1), (11, 13, 1)) == "metal"
    assert hit((15, 14, 0.5), (15, 17, 0.5)) == "wood"


def test_a_shot_into_water_splashes_where_it_crosses_the_surface(game):
    assert surfaces.water_entry(game.world, (15, 7, 1.6), (15, 11, 0)) == pytest.approx(
        (15, 10, 0.4)
    )
    assert surfaces.water_entry(game.world, (15, 7, 1.6), (15, 13, 0)) is None


@pytest.mark.parametrize("key", ["footsteps", "impact"])
def test_a_misspelt_substance_is_refused_with_its_line_and_the_likely_word(arena, key):
    with pytest.raises(InputError, match=r"(?s)materials\.toml, line 2.*wood"):
        arena(materials=f'[planks]\n{key} = "wod"')
