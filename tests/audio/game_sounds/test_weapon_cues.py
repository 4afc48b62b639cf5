"""The sounds of weapons, shipped or a designer's."""

import pytest

from tests.arena import NAILGUN

TAKE = "give nailgun; press slot4"


def test_a_shot_plays_the_set_of_its_fire_mode_as_its_perks_change_it(listen):
    perk = '[[nailgun.perks]]\nid = "loud"\nlevel = 1\nset = { alt = { sound = "sniper" } }'
    ear = listen(TAKE, weapons=f'{NAILGUN}\nsound = "smg"\n[nailgun.alt]\nsound = "slug"\n{perk}')
    ear.game.do("press fire; wait 0.1; press alt_fire; wait 0.1; perk nailgun loud; press alt_fire")
    assert ear.names("_shot") == ["smg_shot", "slug_shot", "sniper_shot"]


def test_a_set_with_no_reload_takes_that_of_the_model(listen):
    ear = listen(TAKE, weapons=f'{NAILGUN}\nsound = "slug"\nmodel = "shotgun"')
    ear.game.do("press fire; press reload")
    assert ear.names("_reload") == ["shotgun_reload"]


def test_each_round_of_a_reload_is_heard_until_a_shot_ends_it(listen):
    ear = listen(TAKE, weapons=f"{NAILGUN.replace('1.8', '0.2')}\nreload_rounds = 1")
    ear.game.do("hold fire; wait 0.3; release fire; press reload; wait 0.5")
    assert ear.names("reload_round", "_reload") == ["reload_round"] * 3
    ear.game.do("press fire")
    assert not ear.playing("reload_round")


@pytest.mark.parametrize("seconds", [0.4, 2.0])
def test_a_charge_is_fitted_to_its_time_and_stops_when_it_is_let_go(listen, seconds):
    ear = listen(TAKE, weapons=f'{NAILGUN}\ntrigger = "charge"\ncharge_time = {seconds}')
    ear.game.do("hold fire; wait 0.1")
    sound = ear.playing("weapon_charge").sound
    assert sound.length() / sound.get_play_rate() == pytest.approx(seconds)
    ear.game.do("release fire; wait 0.05")
    assert not ear.playing("weapon_charge")


def test_a_charge_stops_for_a_pause_resumes_in_place_and_ends_with_its_shot(listen):
    ear = listen("hold alt_fire; wait 0.3")
    ear.cues.update_sustained(paused=True)
    assert not ear.playing("pistol_heavy_charge")
    ear.game.do("wait 0.05")
    assert ear.playing("pistol_heavy_charge").sound.get_time() >= 0.39  # half of it
    ear.game.do("wait 0.3")
    assert ear.playing("pistol_heavy_shot")
    assert not ear.playing("pistol_heavy_charge")


@pytest.mark.parametrize(
    ("sound_set", "loop"), [("flamethrower", "flamethrower"), ("pistol", "weapon")]
)
def test_a_spray_is_one_loop_with_no_hit_impact_or_casing_for_each_shot(listen, sound_set, loop):
    ear = listen(TAKE, weapons=f'{NAILGUN}\ncone = 20\nsound = "{sound_set}"')
    ear.game.do("spawn tank 21 6 still")
    ear.started.clear()
    ear.game.do("hold fire; wait 0.8")
    assert len(ear.game.events("Attack")) > 10
    assert set(ear.names()) - {"level_up"} == {f"{sound_set}_shot", f"{loop}_spray"}
    assert len(ear.names("_shot", "_spray")) == 2
    ear.game.do("release fire; wait 0.1")
    assert not ear.playing(f"{loop}_spray")


def test_a_sprayer_drawn_again_while_its_second_fire_cools_down_does_not_spray(listen):
    ear = listen("give quencher; equip quencher 2; press slot2; press alt_fire")
    ear.game.do("press slot1; press fire; press slot2; wait 1.2")
    assert ear.names("_shot", "_spray") == ["wave_shot", "pistol_shot"]


@pytest.mark.parametrize(
    ("keys", "sounds"),
    [
        ('impact = "energy"', ["impact_energy"]),
        ('impact = "none"', []),
        ("projectile_speed = 40", ["impact_rock"]),
        ('projectile_speed = 40\nsplash_radius = 3\nimpact = "fire"', ["fire_bomb"]),
    ],
)
def test_a_shot_lands_with_the_sound_of_its_impact_and_only_a_splash_booms(listen, keys, sounds):
    ear = listen(f"{TAKE}; look 0 -60", weapons=f"{NAILGUN}\n{keys}")
    ear.started.clear()
    ear.game.do("press fire; wait 0.1")
    assert ear.names() == ["pistol_shot", *sounds]


def test_a_dash_with_no_charge_is_refused_in_silence(listen):
    ear = listen("press dash; wait 0.2; press dash; wait 0.2; press dash; press reload")
    assert ear.game.refusals() == ["dash_recharging", "magazine_full"]
    assert ear.names("dash", "refused") == ["dash", "dash", "refused"]
    assert ear.playing("refused").started_at == ear._time
