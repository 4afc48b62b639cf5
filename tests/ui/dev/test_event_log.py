"""The overlay's log of events."""

from msgspec.structs import fields

from fps.core.geometry import Vector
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
    assert format_values(events.Dashed((0.6, -0.8))) == "(0.6, -0.8)"
    assert format_values(events.Chained("arc", True, [(1, 2, 3)] * 3)) == "arc alt path=3"


def test_every_event_has_a_line():
    """A field of a new type fails here, until it has a sample that the log can show."""
    point = 1.0, 2.0, 3.0
    samples = {
        **{bool: True, int: 7, float: 0.25, str: "tank", events.StatusKind: "burn"},
        **{Vector: point, tuple[float, float]: point[:2], list[Vector]: [point]},
        int | None: 7,
        list[events.PelletTrace]: [events.PelletTrace(point, "armour", point)],
    }
    for kind in vars(events).values():
        if isinstance(kind, type) and issubclass(kind, events.Event):
            values = {field.name: samples[field.type] for field in fields(kind)}
            assert bool(format_values(kind(**values))) == (list(values) != ["tick"]), kind
