"""The marks that confirm a shot."""

import pytest
from panda3d.core import NodePath

from fps.sim.state import events
from fps.ui.hud.aiming.hit_markers import HitMarkers

POS = 0, 0, 0
HIT, CORE = (events.Attack(1, "basic", 5, False, weak, POS) for weak in (False, True))
KILL = events.EnemyKilled(1, "basic", POS)


@pytest.mark.parametrize(
    ("happened", "marks"),
    [
        ([HIT], {"hit"}),
        ([CORE], {"core"}),
        ([HIT, KILL, HIT], {"kill"}),
        ([CORE, KILL], {"core", "kill"}),
        ([events.Burned(1, "basic", 5, "pistol", POS), KILL], {"kill"}),
        ([events.Harm(1, "basic", 5, "meteor", POS), KILL], set()),
        ([events.Blocked(1, "bulwark", POS)], {"blocked"}),
    ],
)
def test_each_outcome_of_the_players_own_shot_has_its_mark(application, happened, marks):
    markers = HitMarkers(NodePath("centre"))
    for event in happened:
        markers.on_event(event, time=1)
    for time, expected in ((1.1, marks), (2, set())):
        markers.update(time)
        shown = {name for name, marker in markers.markers.items() if not marker.node.is_hidden()}
        assert shown == expected
