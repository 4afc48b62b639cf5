"""A charge that is led into a collapse."""

import pytest

from tests.arena import field
from tests.sim.scenarios import until_boss_mode

RAM = "[ram]\nspeed = 0\nhealth = 1000\n[ram.boss]\nentrance = 0.1\nrest = 0.1\nsignal = 0.7"


@pytest.mark.parametrize(("breakable", "health", "falls"), [("true", 920, 1), ("false", 1000, 0)])
def test_a_charge_brings_a_breakable_collapse_down_on_the_boss(arena, breakable, health, falls):
    pier = f"area = [20, 6, 22, 8], bottom = 0, top = 6, warning = 0, breakable = {breakable}"
    game = arena(field(21, 15), more=f"collapse = [{{ {pier} }}]", enemies=RAM)
    until_boss_mode(game.do("teleport 21 11; spawn ram 21 23"), "power").do("teleport 33 11")
    until_boss_mode(game, "stunned").do("wait 0.1")
    assert (game.enemy["health"], len(game.events("MoverStarted"))) == (health, falls)
    assert game.world.space.is_clear((21, 3, 2), (21, 9, 2)) == bool(falls)
