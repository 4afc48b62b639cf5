"""Whatever is about to hurt the player can be heard, in a crowd and with any set of sounds."""

import pytest

from fps.audio.sound_request import SoundRequest
from fps.content.assets.catalogue import sound_files
from fps.sim.state import events

SHOT = "shot = { damage = 5, speed = 15, radius = 0.3, interval = 2, range = 40 }"


def volume(ear, name):
    """The volume at which a sound arrives."""
    voice = ear.playing(name)
    near = voice.sound.get_3d_min_distance()
    return voice.sound.get_volume() * near / max(ear._listener.distance(voice.request.pos), near)


@pytest.mark.parametrize(("sound_set", "wind_up"), [("basic", "basic"), ("roller", "enemy")])
def test_any_set_warns_of_a_shot_from_far_away(listen, sound_set, wind_up):
    enemies = f'[gunner]\nbase = "basic"\nsound = "{sound_set}"\nspeed = 0\n{SHOT}'
    ear = listen("spawn gunner 21 25; wait 0.3", enemies=enemies)
    assert volume(ear, f"{wind_up}_windup") > 0.15
    ear.game.do("wait 0.3")
    assert ear.playing("bolt_launch")


def test_any_enemy_that_explodes_simmers_and_boils_over_its_wind_up(listen):
    keys = "self_destructs = true\nwindup = 0.6\ndeath_blast = { damage = 50, radius = 4 }"
    ear = listen("spawn bomb 21 2.2; wait 0.1", enemies=f'[bomb]\nbase = "basic"\n{keys}')
    calm = ear.playing("simmer_loop").sound.get_play_rate()
    ear.game.do("wait 0.4")
    assert ear.playing("simmer_loop").sound.get_play_rate() > 1.2 * calm
    ear.game.do("wait 0.4")
    assert ear.playing("explosion")
    assert not ear.playing("simmer_loop")
    assert not ear.names("kill_confirm")


@pytest.mark.parametrize(("knockback", "is_warning"), [(0, False), (9, True)])
def test_the_wind_up_of_a_blow_is_a_warning_if_the_blow_is_heavy(listen, knockback, is_warning):
    ear = listen("spawn basic 21 2; wait 0.2", enemies=f"[basic]\nknockback = {knockback}")
    assert ear.playing("basic_windup").request.is_warning == is_warning


def test_a_far_boss_and_a_far_meteor_win_voices_from_a_crowd(listen):
    ear = listen(sounds="[mix]\nvoices = 4")
    for name in ("hurt", "hit_confirm", "kill_confirm", "explosion"):
        ear.play(name)
    far = (21, 35, 0)
    ear.cues.on_event(events.BossSignal(1, "ram", far))
    ear.cues.on_event(events.MeteorWarning(far))
    assert ear.playing("ram_signal")
    assert ear.playing("meteor_warning")


def test_a_wind_up_stops_when_its_enemy_is_killed(listen):
    ear = listen("spawn spitter 21 12; wait 0.3", enemies="[spitter]\nhealth = 1")
    assert ear.playing("spitter_windup")
    ear.game.do("press fire")
    assert ear.playing("spitter_death")
    assert not ear.playing("spitter_windup")


def test_a_larger_enemy_has_a_lower_voice_and_winds_up_once_for_a_burst(listen):
    ear = listen("spawn elite_spitter 21 15; wait 0.3")
    assert 0.8 < ear.playing("spitter_windup").sound.get_play_rate() < 0.9
    ear.game.do("wait 1")
    assert ear.names("_windup", "_attack") == ["spitter_windup", *["spitter_attack"] * 3]
    assert {sound.pitch < 0.9 for sound in ear.started if sound.name == "spitter_attack"} == {True}


def test_a_shell_whistles_where_it_will_land_even_after_a_load_and_then_the_ground_burns(listen):
    ear = listen("spawn mortar 21 20; wait 1.5; save; wait 1.3")
    assert ear.playing("blaze_loop")
    assert not ear.playing("shell_warning")
    ear.game.do("load; wait 0.05")
    assert ear.playing("shell_warning").request.pos == ear.game.world.state.bolts[0].mark
    assert not ear.playing("blaze_loop")


def test_a_healer_hums_only_while_it_has_a_tether(listen):
    ear = listen("spawn kindler 21 12; wait 0.6")
    assert not ear.playing("heal_loop")
    ear.game.do("spawn tank 23 12; wait 0.6")
    assert ear.playing("heal_loop")


def test_a_status_on_the_player_is_heard_once_as_it_starts(listen):
    slow = '[basic]\neffects = [{ kind = "slow", factor = 0.5, time = 3 }]'
    ear = listen("spawn basic 21 2; wait 1", enemies=slow)
    assert [sound.pos for sound in ear.started if sound.name == "status_slow"] == [None]


def test_a_crowd_gives_way_to_a_far_warning_and_is_turned_down_as_that_is_turned_up(listen):
    ear = listen()
    beside = ear.game.world.eye
    for name in sound_files():
        if name.endswith(("_attack", "_alert", "_death")):
            ear.play(name, beside)
    assert len(ear._busy) == ear.config.mix.voices
    ear.start(SoundRequest("basic_windup", (21, 30, 0), near=15, is_warning=True))
    ear.play("sniper_shot")
    ear.game.do("wait 0.2")
    assert ear.playing("basic_windup").sound.get_volume() == pytest.approx(0.26 * 1.37, rel=0.01)
    assert ear.playing("sniper_shot").sound.get_volume() == pytest.approx(0.47 / 1.37, rel=0.01)
    assert ear.playing("tank_attack").sound.get_volume() < 0.5 * 0.37


def test_many_warnings_at_once_are_together_hardly_louder_than_a_few(listen):
    def power(bosses):
        ear = listen()
        names = [f"{boss}_{part}" for boss in bosses for part in ("signal", "power")]
        for name in names:
            ear.start(SoundRequest(name, ear.game.world.eye, is_warning=True))
        ear.game.do("wait 0.2")
        return sum(volume(ear, name) ** 2 for name in names)

    assert power(["ram", "roc", "titan"]) < 1.3 * power(["ram"])
