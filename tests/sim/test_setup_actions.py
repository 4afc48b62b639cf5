import pytest


@pytest.mark.parametrize("lives", [1, 2, 3])
def test_changing_difficulty_and_back_gives_no_life(arena, lives):
    game = arena().do(f"set lives {lives}; set difficulty hard; set difficulty normal")
    assert game.player["lives"] == lives
