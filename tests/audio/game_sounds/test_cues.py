"""Which sound an event plays."""

import pytest

from fps.audio.game_sounds.event_sounds import SILENT
from fps.content.errors import InputError
from fps.sim.state import events


def test_every_type_of_event_has_a_cue_or_is_silent_on_purpose(listen):
    classes = {value for value in vars(events).values() if isinstance(value, type)}
    types = {kind for kind in classes if issubclass(kind, events.Event)}
    handled = set(listen().cues.handlers)
    assert handled | SILENT == types - {events.Event, events.EnemyEvent, events.MoverEvent}
    assert not handled & SILENT


@pytest.mark.parametrize(
    ("sounds", "shot_set"),
    [("[mix]\nvoices = 32", "soldier"), ('[cues]\ndiver_shots = "roc"', "roc")],
    ids=["a file without the key", "another set"],
)
def test_a_diver_shoots_with_the_set_that_the_config_names_and_dives_with_its_own(
    arena, screen, sounds, shot_set
):
    game = arena(sounds=sounds)
    played = set()
    screen(game, quality="low").presenter.sound.mixer._on_audible = lambda name, _: played.add(name)
    game.do("god on; spawn kamikaze 21 22")
    for _ in range(60):
        if not game.events("Dive"):
            game.do("wait 0.25")
    assert game.events("Fired")
    attacks = {name for name in played if name.endswith(("_windup", "_attack"))}
    assert attacks == {f"{shot_set}_windup", f"{shot_set}_attack", "kamikaze_windup"}


def test_a_set_that_does_not_exist_is_refused(arena):
    library = arena(sounds='[cues]\ndiver_shots = "nobody"').session.library
    with pytest.raises(InputError, match="diver_shots"):
        _ = library.sounds
