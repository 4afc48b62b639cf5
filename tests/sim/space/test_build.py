import numpy as np


def test_the_first_row_is_north_and_the_start_faces_it(arena):
    game = arena("r..\n.@.\n...", "200\n010\n000")
    assert (game.pos, game.player["yaw"], game.lying("relic")[0]["pos"]) == (
        (3, 3, 0.5),
        0,
        [1, 5, 1],
    )


def test_a_wall_is_four_metres_or_more_above_the_floor_beside_it(arena):
    space = arena(".#..\n@#..\n.#..", "6000\n6000\n6000").world.space
    assert not any(space.is_clear((1, y, 6.9), (7, y, 6.9)) for y in np.linspace(0.5, 5.5, 50))
