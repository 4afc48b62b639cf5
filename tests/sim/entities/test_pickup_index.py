from random import Random

from fps.core.geometry import xy
from fps.sim.entities import pickup_index
from fps.sim.state.game_state import Pickup
from tests.arena import field


def test_every_pickup_in_reach_is_listed_as_they_come_and_go(arena):
    world, rng = arena(field(9, 9)).world, Random(0)
    state, reach, count = world.state, world.tuning.player.body.interact_reach, 0
    for step in range(300):
        at = complex(rng.uniform(0, 18), rng.uniform(0, 18))
        if step % 5 == 0:
            state.pickups.append(Pickup(kind="money", pos=(at.imag, at.real, 0.0)))
        if step % 15 == 0:
            state.pickups = state.pickups[1:]
        in_reach = [one for one in state.pickups if abs(xy(one.pos) - at) <= reach]
        listed = pickup_index.near(world, at)
        assert [one for one in listed if abs(xy(one.pos) - at) <= reach] == in_reach
        count += len(in_reach)
    assert count > 100
