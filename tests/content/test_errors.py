"""The cure that is offered for an unknown word."""

import pytest

from fps.content.errors import suggest_correction


@pytest.mark.parametrize("typed", ["Moss.glb", "models/moss.gltf", "moss.OGG", "moss.toml"])
def test_a_file_name_in_place_of_an_id_is_told_to_lose_its_suffix(typed):
    cure = suggest_correction(typed, ["moss", "rock"])
    assert cure == f"Leave off the .{typed.split('.')[1]}. Did you mean moss?"


def test_a_long_list_of_choices_is_cut_to_the_nearest():
    cure = suggest_correction("moss", ["mossy_rock", *(f"thing_{n}" for n in range(200))])
    assert cure.startswith("Of the 201 to choose from, the nearest are: mossy_rock, ")
    assert len(cure) < 200
