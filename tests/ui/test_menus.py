import pytest
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import ClockObject
from pytest import approx  # noqa: PT013

from fps.content.schema.settings import Settings
from fps.storage import save_list
from fps.ui.screens.options import TABS
from fps.view.render.sprite_atlas import Picture


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def options(shown, tab):
    return shown.keys("escape").click("options", ("tab", tab))


def now(shown):
    return shown.game.session.preferences.now


def test_every_option_is_on_the_screen():
    offered = {option.name for tab in TABS.values() for option in tab}
    assert offered == set(Settings.__struct_fields__) - {"format", "keys"}


@pytest.mark.parametrize("tab", [tab for tab in TABS if TABS[tab]])
def test_each_option_changes_by_keyboard_and_goes_back_to_its_default(shown, tab):
    options(shown, tab)
    for option in TABS[tab]:
        before = getattr(now(shown), option.name)
        assert shown.keys("arrow_down").desk.top.focused == option.name
        shown.keys("arrow_left")
        assert getattr(now(shown), option.name) != before
    shown.keys("arrow_down", "enter")
    defaults = shown.game.session.library.settings
    assert all(
        getattr(now(shown), option.name) == getattr(defaults, option.name) for option in TABS[tab]
    )


def test_a_slider_is_dragged_and_a_choice_is_clicked_either_way(shown):
    y = options(shown, "sound").desk.top.find("master_volume").rect.centre.imag
    assert now(shown.drag(complex(360, y), complex(190, y - 99))).master_volume == 0.25
    y = shown.click(("tab", "game")).desk.top.find("aim").rect.centre.imag
    assert [shown.click(complex(x, y)).game.state["aim"] for x in (446, 140, 140)] == [
        "assist",
        "full",
        "off",
    ]


def test_the_language_switches_without_a_restart(shown):
    assert "Opciones" in options(shown, "game").click("language").words()
    assert "Pistola" in shown.keys("escape", "escape").words()


@pytest.mark.parametrize(
    ("system", "word"), [("es_AR.UTF-8", "Pistola"), ("de_DE.UTF-8", "Pistol")]
)
def test_the_language_starts_from_the_systems(arena, screen, monkeypatch, system, word):
    monkeypatch.setenv("LC_ALL", system)
    assert word in screen(arena(), language="auto").words()


def test_an_action_is_rebound_and_a_clash_is_shown(shown):
    options(shown, "keys").click(("fire", 0)).keys("r")
    assert "R is bound to both Fire and Reload" in shown.words()
    shown.click(("reload", 0)).click(("jump", 0), button="mouse3").click(("melee", 0)).keys(
        "delete"
    )
    assert (now(shown).keys.reload, now(shown).keys.melee, now(shown).keys.clashes()) == (
        ["mouse3"],
        ["v"],
        {},
    )
    shown.click(("jump", 0)).keys("escape", "escape", "escape").click(0j).play(2)
    assert (now(shown).keys.jump, shown.game.events("Shot")) == (["space"], [])
    shown.keys("r").play(2)
    assert len(shown.game.events("Shot")) == 1


def test_escape_opens_the_menu_even_if_pause_has_no_key(shown):
    shown.game.do("bind pause")
    assert "Paused" in shown.keys("escape").words()


def test_sensitivity_and_invert_y_scale_the_mouse(shown):
    shown.game.do("option sensitivity 0.2; option invert_y true")
    shown.inputs.controls.turn(100 + 50j, now(shown))
    assert (shown.inputs.controls.yaw, shown.inputs.controls.pitch) == approx((-20, 10))


@pytest.mark.parametrize(("toggle", "speeds"), [("false", [5, 5]), ("true", [8, 5])])
def test_sprint_is_held_or_toggled(shown, toggle, speeds):
    shown.game.do(f"option toggle_sprint {toggle}")
    messenger.send("key-down", ["w"])
    for speed in speeds:
        shown.keys("lshift").play(20)
        assert shown.game.world.player.velocity[1] == approx(speed)


def test_field_of_view_frame_cap_interface_size_and_quality_take_effect(shown):
    scene = shown.presenter.scene
    shown.game.do("option field_of_view 90; option frame_cap 30").do(
        "option interface_size 0.8; option quality low"
    )
    assert shown.pixels().mean() > 0.15
    assert (shown.presenter.scene is scene, shown.presenter.scene.eye.lens.get_vfov()) == (
        False,
        approx(90),
    )
    assert shown.desk.canvas.half_height == approx(450)
    assert ClockObject.get_global_clock().get_mode() == ClockObject.M_limited
    shown.game.do("option frame_cap 0")


@pytest.mark.parametrize("on", [True, False])
def test_bob_shake_and_flashes_can_be_turned_off(arena, screen, on):
    shown = screen(arena(), bob=on, shake=on, flashes=on)
    scene = shown.presenter.scene
    shown.game.do("look 0 45; hold forward; hold fire")
    poses = shown.game.watch(
        1, lambda _: (round(scene.eye.node.get_z(), 4), round(scene.eye.node.get_p(), 3))
    )
    assert [len(set(part)) > 1 for part in zip(*poses, strict=True)] == [on, on]
    assert (Picture.FLASH in scene.effects.particles.rows[:, 16]) == on


def test_each_volume_scales_its_own_sounds(shown):
    shown.game.do("press fire; save; option master_volume 0.5").do(
        "option effects_volume 0.5; option ambience_volume 0"
    )
    volumes = {
        voice.name: voice.sound.get_volume() / voice.spec.volume
        for voice in shown.presenter.sound.voices._busy
    }
    assert [volumes[name] for name in ("pistol_shot", "saved", "ambience_shore")] == approx(
        [0.25, 0.5, 0]
    )


@pytest.mark.parametrize(("on", "x", "turn"), [(True, 11, -90), (True, 31, 90), (False, 11, None)])
def test_captions_name_important_sounds_and_point_to_them(arena, screen, on, x, turn):
    shown = screen(arena(), captions=on)
    shown.game.do(f"wait 0.1; spawn tank {x} 1; wait 0.1")
    assert ("A colossus roars" in shown.words()) == on
    if on:
        assert shown.presenter._hud.captions._rows[0][1].get_r() == approx(turn, abs=2)


def test_a_named_save_has_a_picture_and_a_date_and_loads(shown):
    shown.game.do("set money 7")
    shown.pixels()
    shown.keys("escape").click("saves").type("Añ/o 2x\b").keys("enter")
    (slot,) = save_list.listing()
    assert (slot.name, slot.picture[:2]) == ("Año 2", b"\xff\xd8")
    assert any(words.startswith("20") and ":" in words for words in shown.words())
    shown.game.do("set money 9")
    assert (shown.click(("load", "Año 2")).game.player["money"], shown.desk.screens) == (7, [])


def test_overwriting_and_deleting_a_save_take_two_presses(shown):
    shown.game.do("save old; wait 1")
    shown.keys("escape").click("saves")
    assert [
        shown.click(("overwrite", "old")) and save_list.listing()[0].tick for _ in range(2)
    ] == [
        0,
        60,
    ]
    assert [shown.click(("delete", "old")) and len(save_list.listing()) for _ in range(2)] == [1, 0]


def test_a_damaged_save_is_listed_as_such(shown, home):
    shown.game.do("save old")
    (home / "saves/old.json").write_text("{")
    assert "That save is damaged" in shown.keys("escape").click("saves").words()


def test_a_mistake_in_the_settings_file_is_told_on_screen_with_its_line(arena, screen, home):
    home.mkdir()
    (home / "settings.toml").write_text("\nbob = ")
    assert any("line 2: bob" in words for words in screen(arena()).words())


SCREENS = ["pause", "inventory", "shop", "options", "saves"]


@pytest.mark.parametrize("name", SCREENS)
def test_no_click_in_a_menu_fires_and_a_key_let_go_under_it_stays_up(shown, name):
    messenger.send("key-down", ["w"])
    shown.down().open_screen(name)
    messenger.send("key-up", ["w"])
    shown.up().click(600 + 340j).click(600 + 340j, button="mouse3").down().keys("escape").play(30)
    assert (shown.game.events("Shot", "Swing"), shown.game.pos) == ([], (21, 1, 0))


@pytest.mark.parametrize("name", SCREENS)
def test_what_is_held_or_toggled_goes_on_after_a_screen(shown, name):
    shown.game.do("option toggle_sprint true")
    messenger.send("key-down", ["w"])
    shown.keys("lshift").down().play(1)
    shown.open_screen(name)
    shown.point(0j).keys("escape").play(30)
    assert shown.game.world.player.velocity[1] == approx(8)
    assert len(shown.game.events("Shot")) == 2


def test_a_walk_begun_under_a_screen_goes_on_and_the_key_that_closed_it_does_nothing(shown):
    shown.keys("escape")
    for key in ("d", "space"):
        messenger.send("key-down", [key])
    shown.point(0j).play(20)
    assert (shown.desk.screens, shown.game.events("Jumped")) == ([], [])
    assert shown.game.world.player.velocity[0] == approx(5)


@pytest.mark.parametrize("action", ["pause", "inventory", "quicksave", "quickload"])
@pytest.mark.parametrize("key", ["enter", "arrow_down"])
def test_menus_keep_their_keys_whatever_those_are_bound_to(shown, action, key):
    shown.game.do(f"bind {action} {key}; screen pause")
    shown.keys(*["arrow_down"] * 4, "enter")
    assert type(shown.desk.top).__name__ == "Options"


def test_escape_opens_the_menu_if_it_is_bound_to_something_else_and_pause_to_nothing(shown):
    shown.game.do("bind pause; bind jump escape")
    assert "Paused" in shown.keys("escape").words()


def test_f11_and_alt_enter_toggle_fullscreen_in_play_and_in_menus(shown):
    assert now(shown.keys("f11")).fullscreen
    shown.keys("escape")
    messenger.send("key-down", ["lalt"])
    assert (now(shown.keys("enter")).fullscreen, shown.presenter.paused) == (False, True)


@pytest.mark.parametrize("lines", ["screen title", "set health 0; wait 1.3"])
def test_saved_games_offers_no_saving_where_there_is_nothing_to_save(shown, home, lines):
    shown.game.do(f"save old; save broken; {lines}")
    (home / "saves/broken.json").write_text("{")
    shown.click("saves").type("new")
    names = {spot.name for spot in shown.desk.top.spots}
    assert names == {("load", "old"), ("delete", "old"), ("delete", "broken")}


def test_restart_level_goes_back_to_its_start_and_costs_no_life(shown):
    shown.game.do("hold forward; wait 0.5; set health 30; screen pause")
    shown.click("restart_level")
    player = shown.game.player
    assert (player["pos"], player["health"], player["lives"]) == ([21, 1, 0], 100, 3)


def test_brightness_lifts_the_view_and_leaves_the_interface_alone(shown):
    shown.game.do("wait 0.5")
    usual = shown.pixels()
    shown.game.do("option brightness 2")
    bright, ground, heart = shown.pixels(), (slice(220, 280), slice(150, 300)), (322, 26)
    assert bright[ground].mean() == approx((usual[ground] ** 2**-0.5).mean(), abs=0.01)
    assert bright[heart] == approx(usual[heart], abs=0.02)


def test_the_crosshair_has_the_chosen_shape_colour_and_size(shown):
    def green_pixels(lines):
        shown.game.do(lines)
        red, green, blue = shown.pixels()[150:210, 290:350].transpose(2, 0, 1)
        return int(((green > red + 0.25) & (green > blue + 0.25)).sum())

    shown.game.do("look 0 -40; option crosshair_colour green; option crosshair_size 2")
    counts = [green_pixels(f"option crosshair {it}") for it in ("none", "dot", "cross", "ring")]
    assert counts[0] == 0 < counts[1] < min(counts[2:])
    assert green_pixels("option crosshair_size 1") < counts[3] / 2
    assert green_pixels("option crosshair_colour magenta") == 0


def test_the_click_on_resume_does_not_fire(shown):
    shown.keys("escape").click("resume").play(30)
    assert (shown.presenter.paused, shown.game.events("Shot")) == (False, [])


def test_typing_a_saves_name_sets_off_no_shortcut_and_takes_no_reserved_name(shown):
    shown.game.do("bind quickload q; save; set money 5")
    shown.keys("escape").click("saves").keys("q").type("quick").keys("enter", "enter")
    assert "The game keeps that name for its own saves" in shown.words()
    assert (shown.game.player["money"], shown.game.do("load").player["money"]) == (5, 0)


def test_no_window_larger_than_the_desktop_is_offered(shown):
    shown.desk.desktop = (1600, 900)
    options(shown, "picture")
    assert max(now(shown.click("window_size")).window_size for _ in range(7)) == (1600, 900)


def test_a_plain_modifiers_name_means_both_of_its_keys(shown):
    shown.game.do("bind slot4 control")
    shown.keys("rcontrol").play(1)
    assert shown.game.state["slot"] == 4
