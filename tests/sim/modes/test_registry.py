import pytest

from fps.sim.modes.registry import mode_for
from tests.arena import shipped


@pytest.mark.parametrize(
    ("level", "name"),
    [("shore", "monument"), ("bay", "squadron"), ("horde", "horde"), ("range", "none")],
)
def test_a_level_gets_the_mode_that_its_goal_and_tables_ask_for(level, name):
    mode = mode_for(shipped().level(level)[1])
    assert (mode.name, mode.is_practice) == (name, level == "range")


def test_a_practice_level_keeps_its_goal(arena):
    game = arena("M@", goal="monument", more="practice = true").do("press fire; wait 3")
    assert game.gun["reserve"] == 180
    assert game.do("give relic 2; hold left; wait 1").state["status"] == "won"
