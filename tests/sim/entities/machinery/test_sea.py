import pytest

from fps.sim import snapshot
from fps.sim.state.commands import Spawn
from tests.sim.buildings import CHANNEL

BRIDGE = """slab = [{ area = [0, 6, 6, 8], bottom = 0, top = 3 }]
collapse = [{ name = "span", area = [2, 8, 4, 12], bottom = 2.5, top = 3, warning = 0 }]"""


def test_a_player_whom_a_span_drops_into_the_sea_is_lost(arena):
    game = arena(CHANNEL, more=BRIDGE).do("teleport 3 10 3; trigger span; wait 0.3")
    loaded, _ = snapshot.restore(snapshot.capture(game.session.game), game.world.tuning)
    assert loaded.world.player.pos == game.pos
    assert (game.do("wait 0.5").state["status"], game.world.state.killed_by) == ("dead", "sea")


@pytest.mark.parametrize("saviour", ["god on", "give totem", "teleport 3 8.3 3"])
def test_one_who_cannot_die_or_has_a_foot_on_the_bank_is_put_ashore(arena, saviour):
    game = arena(CHANNEL, more=BRIDGE).do(f"teleport 3 10 3; {saviour}; trigger span; wait 1")
    assert game.state["status"] == "playing"
    assert not 7.6 < game.pos[1] < 12.4


def test_an_enemy_on_the_span_is_lost_and_an_item_is_washed_ashore(arena):
    game = arena(CHANNEL, more=BRIDGE)
    for kind in ("dummy", "relic"):
        game.session.apply(Spawn(kind, 3 + 11j, z=3))
    game.do("trigger span; wait 0.5")
    assert (game.enemies, game.lying("relic")[0]["pos"]) == ([], pytest.approx([3, 12.25, 0]))
