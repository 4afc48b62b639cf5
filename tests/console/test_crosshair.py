"""`where`, and `spawn` with a height."""

import json
import tomllib

import pytest

from fps.console.arguments import LineError
from fps.console.crosshair import as_level_lines

BRIDGE = """material = "brick"
slab = [{ area = [0, 2, 2, 6], bottom = 3, top = 3.5 }]"""


def where(game):
    game.do("where")
    return json.loads(game._said.pop())


def test_where_gives_the_floor_under_the_crosshair_as_a_level_file_would(arena):
    game = arena(".#\n..\n@.", more=BRIDGE)
    assert where(game.aim_at(1, 4.5, 0))["at"] == [1, 5, 0]
    assert where(game.aim_at(1, 4.5, 3))["at"] == [1, 5, 0]  # the ceiling belongs to its room
    place = where(game.do("teleport 1 3 4").aim_at(1.5, 4.5, 3.5))
    assert place["point"] == pytest.approx([1.5, 4.5, 3.5], abs=0.02)
    assert (place["cell"], place["player"]) == ({"row": 1, "column": 1}, [1, 3, 3.5])
    pasted = tomllib.loads("\n".join(as_level_lines(place)))
    assert (pasted["at"], pasted["area"]) == ([1, 5, 3.5], [0, 4, 2, 6])


def test_at_a_wall_where_gives_its_cell_and_the_floor_in_front_and_at_the_sky_nothing(arena):
    game = arena(".#\n..\n@.", more=BRIDGE)
    place = where(game.do("teleport 3 1; look 0 0"))
    assert (place["at"], place["area"], place["facing"]) == ([3, 3, 0], [2, 4, 4, 6], 180)
    assert where(game.do("look 0 89"))["point"] is None


def test_spawn_takes_a_height(arena):
    game = arena(".#\n..\n@.", more=BRIDGE)
    game.do("spawn basic 1 5 still z 4; spawn basic 1 5; spawn smg 1 3 z 3.5")
    assert [one["pos"][2] for one in game.enemies + game.state["pickups"]] == [3.5, 0, 3.5]
    with pytest.raises(LineError, match="Z is missing"):
        game.do("spawn basic 1 5 z")
