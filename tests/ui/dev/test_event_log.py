"""The overlay's log of events."""

from fps.session.session_events import GameStarted
from fps.sim.state import events
from fps.ui.dev.event_log import EventLog, format_values


def test_the_log_merges_a_burst_and_forgets_what_a_rewind_undid():
    log = EventLog()
    for event in [events.Jumped(tick=90), GameStarted(loaded=True), *[events.Swing(tick=5)] * 99]:
        log.on_event(event)
    log.on_event(events.Jumped(tick=9))
    log.forget_after(7)
    kept = [(type(entry.event), entry.count) for entry in log.entries]
    assert kept == [(events.Jumped, 1), (GameStarted, 1), (events.Swing, 99)]


def test_an_events_line_has_its_values_and_only_the_flags_that_are_set():
    attack = events.Attack(7, "tank", 30, melee=False, weak_point=True, pos=(1, 2, 3))
    assert format_values(attack) == "#7 tank damage=30 weak_point"
    assert format_values(events.BoltBurst((1, 2.04, 3))) == "(1.0, 2.0, 3.0)"
