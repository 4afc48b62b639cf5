import pytest

from fps.sim import checksums
from fps.sim.state.game_state import Pickup
from tests.arena import field


@pytest.mark.parametrize(
    "change",
    [
        lambda pickups: setattr(pickups[0], "amount", 99),
        lambda pickups: pickups.append(Pickup(kind="money", pos=(1.0, 1.0, 0.0))),
        lambda pickups: pickups.pop(),
    ],
)
def test_a_change_to_pickups_that_have_long_lain_still_is_noticed(arena, change):
    game = arena(field(9, 9)).do("spawn money 15 15; wait 0.2").session.game
    before = checksums.compute(game)
    change(game.world.state.pickups)
    assert checksums.differing_parts(before, checksums.compute(game)) == ["pickups"]
