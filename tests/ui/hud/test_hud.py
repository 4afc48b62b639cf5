"""The HUD's panels, prompts and captions."""

import pytest
from pytest import approx  # noqa: PT013


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def test_the_hud_shows_health_shield_lives_money_rounds_and_time(arena, screen):
    game = arena(more="time_limit = 125")
    shown = screen(game)
    game.do("set health 73; set shield 25; set money 410; set lives 2; press fire")
    assert set(shown.words()) >= {"73", "25", "410", "2", "11", "/ 96", "Pistol", "2:05"}


def test_the_prompt_names_the_item_and_the_monument_says_what_is_missing(arena, screen):
    game = arena("M@.", goal="monument")
    shown = screen(game)
    game.do("spawn shotgun 5 1; give relic; hold left; wait 0.3")
    assert set(shown.words()) >= {"Take Shotgun", "The monument needs one more relic"}


@pytest.mark.parametrize(("on", "x", "turn"), [(True, 11, -90), (True, 31, 90), (False, 11, None)])
def test_captions_name_important_sounds_and_point_to_them(arena, screen, on, x, turn):
    shown = screen(arena(), captions=on)
    shown.game.do(f"wait 0.1; spawn tank {x} 1; wait 0.1")
    assert ("A colossus roars" in shown.words()) == on
    if on:
        assert shown.presenter.interface.hud.captions._rows[0][1].get_r() == approx(turn, abs=2)


def test_the_crosshair_has_the_chosen_shape_colour_and_size(shown):
    def green_pixels(lines):
        shown.game.do(lines)
        red, green, blue = shown.pixels()[150:210, 290:350].transpose(2, 0, 1)
        return int(((green > red + 0.25) & (green > blue + 0.25)).sum())

    shown.game.do("look 0 -40; option crosshair_colour green; option crosshair_size 2")
    counts = [green_pixels(f"option crosshair {each}") for each in ("none", "dot", "cross", "ring")]
    assert counts[0] == 0 < counts[1] < min(counts[2:])
    assert green_pixels("option crosshair_size 1") < counts[3] / 2
    assert green_pixels("option crosshair_colour magenta") == 0


def test_a_boss_has_its_name_its_bar_and_its_music(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("spawn ram 21 30; wait 2")
    assert shown.words().count("The Breakwater") == 2
    assert "11000 / 11000" in shown.words()
    assert list(shown.presenter.sound.music.tracks) == ["boss"]


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_a_whole_boss_fight_can_be_shown(arena, screen, kind):
    more = 'meteors = 3\nallies = ["wing_drone"]\nprops = [{ kind = "cannon", at = [5, 3] }]'
    game = arena(
        more=more, enemies=f"[{kind}]\nhealth = 600\n[{kind}.boss]\nrest = 1\nentrance = 0.5"
    )
    shown = screen(game, quality="low")
    game.do(f"god on; spawn {kind} 21 20; look 0 12; wait 4.5; give gun_drone; use gun_drone")
    game.do("give bomb_drone 2; use bomb_drone; use bomb_drone; give smg; press slot2")
    game.do("hold cannons; hold wing_fire; hold fire; wait 3.5")
    assert kind in [event["kind"] for event in game.events("EnemyKilled")]
    assert game.events("BossPower")
    assert shown.pixels().std() > 0.05


def test_the_dash_meter_empties_and_refills_and_a_refused_dash_writes_nothing(shown):
    def shares():
        meter = shown.presenter.interface.hud._dash_meter
        return [fill.get_sx() / track.get_sx() for track, fill in meter._pips]

    shown.keys("c").play(45)
    assert shares() == [1, approx(0.5, abs=0.02)]
    shown.click(0j, button="mouse4").play(12)
    shown.keys("c").play(1)
    assert (shares()[0] < 1, shown.game.refusals()) == (True, ["dash_recharging"])
    assert "No dash is ready" not in shown.words()


def test_a_zoom_slows_the_mouse_and_a_charge_fills_the_ring(shown):
    hud, controls = shown.presenter.interface.hud, shown.inputs.controls
    shown.game.do("give lance; press slot4; wait 0.1")
    shown.down("mouse3").down().play(21)
    shown.inputs.update(0)
    controls.turn(30 + 30j, shown.game.session.preferences.current)
    assert (controls.yaw, controls.pitch) == approx((-1, -1))
    lit = [segment.get_color_scale()[3] == 1 for segment in hud._crosshair._segments]
    assert lit == [True] * 12 + [False] * 12


def test_the_crosshair_shows_the_spread_or_the_cone_of_the_fire_mode_in_use(shown):
    crosshair = shown.presenter.interface.hud._crosshair
    shown.game.do("give shotgun; give quencher; press slot3")
    wide = crosshair._shape._shapes["cross"].spread
    shown.game.do("press alt_fire")
    assert crosshair._shape._shapes["cross"].spread < wide / 5
    assert crosshair._cone.node.is_hidden()
    shown.game.do("press slot4")
    assert crosshair._cone.spread == approx(360 * 0.3057 / 0.6494, abs=1)  # tan 17°


def test_a_waiting_perk_is_shown_until_it_is_chosen_and_then_changes_the_panel(shown):
    shown.game.do("give smg; press slot2; set weapon_xp 9000; wait 0.2")
    assert {"Perk to choose", "A weapon has earned a perk: choose one"} <= set(shown.words())
    shown.game.do("perk smg drum; wait 0.2")
    assert not any("erk" in text for text in shown.words())
    assert shown.presenter.interface.hud._weapon_panel._rounds.fraction == approx(30 / 45, abs=0.01)


def test_the_players_statuses_are_named_while_they_last(arena, screen):
    effects = "[{ kind = 'slow', factor = 0.5, time = 0.4 }, { kind = 'stun', time = 0.2 }]"
    game = arena(enemies=f"[basic]\nwindup = 0.1\neffects = {effects}")
    shown = screen(game, quality="low")
    game.do("spawn basic 21 2; give relic")
    names = game.watch(0.9, lambda _: frozenset({"Slowed", "Stunned"} & set(shown.words())))
    assert list(dict.fromkeys(names)) == [set(), {"Slowed", "Stunned"}, {"Slowed"}]
    assert not names[-1]


def test_a_warning_that_is_still_sounding_keeps_its_caption_in_a_crowd(shown):
    captions = shown.presenter.interface.hud.captions
    for kind in ("basic", "fast", "tank", "spitter", "mortar"):
        captions.on_sound("shell_warning", (21, 1, 0))
        captions.on_sound(f"{kind}_alert", (21, 9, 0))
        captions.update(0.1)
    assert {"A shell is falling", "A mortar stirs"} <= set(shown.words())
    assert "A walker growls" not in shown.words()


def test_a_heart_that_is_part_full_is_cut_off_and_not_squeezed(shown):
    def red_of_first_heart(health):
        shown.game.do(f"set health {health}")
        red, green, _ = shown.pixels()[310:332, 17:33].transpose(2, 0, 1)
        return (red > 0.8) & (green < 0.3)

    whole, half = red_of_first_heart(20), red_of_first_heart(10)
    assert half[:, :7].sum() == whole[:, :7].sum() > 30
    assert not half[:, 9:].any()
