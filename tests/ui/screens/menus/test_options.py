"""The options screen, and the effect of each option."""

import pytest
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import ClockObject
from pytest import approx  # noqa: PT013

from fps.content.schema.settings import Settings
from fps.storage.preferences import Preferences
from fps.ui.screens.menus.option_rows import TABS
from fps.view.render.textures.sprite_atlas import SpriteImage
from tests.arena import shipped


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def open_options(shown, tab):
    return shown.keys("escape").click("options", ("tab", tab))


def settings(shown):
    return shown.game.session.preferences.current


def test_every_option_is_on_the_screen():
    offered = {option.name for tab in TABS.values() for option in tab}
    assert offered == set(Settings.__struct_fields__) - {"format", "keys"}


@pytest.mark.parametrize("tab", [tab for tab in TABS if TABS[tab]])
def test_each_option_changes_by_keyboard_and_goes_back_to_its_default(shown, tab):
    open_options(shown, tab)
    for option in TABS[tab]:
        before = getattr(settings(shown), option.name)
        assert shown.keys("arrow_down").screen_stack.top.focused == option.name
        shown.keys("arrow_left")
        assert getattr(settings(shown), option.name) != before
    shown.keys("arrow_down", "enter")
    defaults = shown.game.session.library.settings
    assert all(
        getattr(settings(shown), option.name) == getattr(defaults, option.name)
        for option in TABS[tab]
    )


def test_a_slider_is_dragged_and_a_choice_is_clicked_either_way(shown):
    y = open_options(shown, "sound").screen_stack.top.find("master_volume").rect.centre.imag
    assert settings(shown.drag(complex(360, y), complex(190, y - 99))).master_volume == 0.25
    y = shown.click(("tab", "game")).screen_stack.top.find("aim").rect.centre.imag
    assert [shown.click(complex(x, y)).game.state["aim"] for x in (446, 140, 140)] == [
        "assist",
        "full",
        "off",
    ]


def test_the_language_switches_without_a_restart(shown):
    assert "Opciones" in open_options(shown, "game").click("language").words()
    assert "Pistola" in shown.keys("escape", "escape").words()


@pytest.mark.parametrize(
    ("system", "word"), [("es_AR.UTF-8", "Pistola"), ("de_DE.UTF-8", "Pistol")]
)
def test_the_language_defaults_to_the_system_language(arena, screen, monkeypatch, system, word):
    monkeypatch.setenv("LC_ALL", system)
    assert word in screen(arena(), language="auto").words()


def test_sensitivity_and_invert_y_scale_the_mouse(shown):
    shown.game.do("option sensitivity 0.2; option invert_y true")
    shown.inputs.controls.turn(100 + 50j, settings(shown))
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
    assert (shown.presenter.scene is scene, shown.presenter.scene.camera.lens.get_vfov()) == (
        False,
        approx(90),
    )
    assert shown.screen_stack.canvas.half_height == approx(450)
    assert ClockObject.get_global_clock().get_mode() == ClockObject.M_limited
    shown.game.do("option frame_cap 0")


@pytest.mark.parametrize("on", [True, False])
def test_bob_shake_and_flashes_can_be_turned_off(arena, screen, on):
    shown = screen(arena(), bob=on, shake=on, flashes=on)
    scene = shown.presenter.scene
    shown.game.do("look 0 45; hold forward; hold fire")
    poses = shown.game.watch(
        1, lambda _: (round(scene.camera.node.get_z(), 4), round(scene.camera.node.get_p(), 3))
    )
    assert [len(set(part)) > 1 for part in zip(*poses, strict=True)] == [on, on]
    assert (SpriteImage.FLASH in scene.effects.particles.rows[:, 16]) == on


def test_each_volume_scales_its_own_sounds(shown):
    shown.game.do("press fire; save; option master_volume 0.5").do(
        "option effects_volume 0.5; option ambience_volume 0"
    )
    volumes = {
        voice.name: voice.sound.get_volume() / voice.spec.volume
        for voice in shown.presenter.sound.mixer._busy
    }
    assert [volumes[name] for name in ("pistol_shot", "saved", "ambience_shore")] == approx(
        [0.25, 0.5, 0]
    )


def test_brightness_lifts_the_view_and_leaves_the_interface_alone(shown):
    shown.game.do("wait 0.5")
    usual = shown.pixels()
    shown.game.do("option brightness 2")
    bright, ground, heart = shown.pixels(), (slice(220, 280), slice(150, 300)), (322, 26)
    assert bright[ground].mean() == approx((usual[ground] ** 2**-0.5).mean(), abs=0.01)
    assert bright[heart] == approx(usual[heart], abs=0.02)


def test_no_window_larger_than_the_desktop_is_offered(shown):
    shown.screen_stack.desktop = (1600, 900)
    open_options(shown, "picture")
    assert max(settings(shown.click("window_size")).window_size for _ in range(7)) == (1600, 900)


def test_an_added_language_is_offered_reloads_and_is_remembered_while_it_is_gone(arena, screen):
    game = arena(**{"lang/pt_BR": '[language]\nname = "Português"\n[menu]\noptions = "Opções"'})
    shown = open_options(screen(game), "game").click("language", "language")
    assert {"Português", "Opções", "Language"} <= set(shown.words())
    file = game.folder / "lang/pt_BR.toml"
    file.write_text('[menu]\noptions = "Ajustes"')
    game.do("reload")
    assert "Ajustes" in shown.words()
    file.unlink()
    game.do("reload")
    assert {"Options", "pt-br (not installed)"} <= set(shown.click("difficulty").words())
    assert Preferences(shipped(), pytest.fail).current.language == "pt-br"
