"""The firing range: its signs, its meter, and the panel that tunes the held weapon."""

import math
from itertools import combinations

import pytest
from msgspec import to_builtins

from fps.app.application import Application
from fps.content.loading.convert import convert
from fps.content.schema.tuning import Weapon
from fps.sim.state.events import Event
from fps.ui.hud.dps_tracker import Marksmanship
from fps.ui.hud.range_meter import marked
from fps.ui.item_stats import damage_rates
from fps.ui.screens.weapon_tuner import SCALES, Workbench
from tests.arena import field, shipped
from tests.ui.test_layout import ink

STEADY = "[progression]\ndamage_per_level = 0\n"
OWN = "[pistol]\ndamage = 15    # mine\n"


def lane(arena, weapons="", health=100_000):
    """Return a game with a dummy in which no shot finds a weak point, and a reader of records."""
    game = arena(
        field(5, 9),
        more="practice = true",
        weapons=weapons,
        rules=STEADY,
        player="[targeting]\nweak_point_factor = 1",
        enemies=f"[dummy]\nhealth = {health}",
    )
    marks = Marksmanship()
    game.session.listeners.append(
        lambda news: isinstance(news, Event) and marks.hear(news, game.world)
    )
    game.do("spawn dummy 5 5 still").aim_at(5, 5, 1.3)
    return game, lambda: marks.record(game.world, game.world.player.gun.id)


@pytest.mark.parametrize(
    ("weapons", "rate"),
    [
        ("", 50),
        ("[pistol]\nfire_interval = 0.07", 15 / 0.07),
        ("[pistol]\nfire_interval = 0.005\nmagazine = 40", 3000),
        ("[pistol]\npellets = 3", 150),
        ("[pistol]\nprojectile_speed = 8\nprojectile_gravity = 0\npellets = 2", 100),
    ],
)
def test_the_rate_is_true_from_the_first_hit_and_across_a_reload(arena, weapons, rate):
    game, record = lane(arena, weapons)
    readings = game.do("hold fire").watch(5.5, lambda _: record().rate)
    assert game.events("Reloaded")
    assert {round(reading) for reading in readings if reading is not None} == {round(rate)}


def test_slower_fire_and_misses_lower_the_rate(arena):
    game, record = lane(arena)
    game.do("set aim off" + "; press fire; wait 0.583" * 3)
    assert record().rate == pytest.approx(15 / 0.6)
    game.do("look 180 0; press fire")
    assert record().rate == pytest.approx(15 / 0.6 * 3 / 4)
    assert (record().hits, record().shots) == (3, 4)


def test_time_to_kill_runs_from_the_first_hit_and_counts_reloads(arena):
    game, record = lane(arena, health=15 * 13)
    game.do("wait 1; hold fire; wait 1")
    assert record().running(game.world.state.tick) == pytest.approx(59 / 60)
    game.do("wait 4")
    assert record().kill.seconds == pytest.approx(11 * 0.3 + 1.5)
    assert record().running(game.world.state.tick) is None


def test_an_abandoned_target_is_timed_anew_and_a_load_wipes_the_meter(arena):
    game, record = lane(arena, health=45)
    game.do("press fire; wait 5; save; hold fire; wait 0.5; release fire")
    assert (record().kill.seconds, record().kill.damage) == (pytest.approx(0.3), 30)
    game.do("load")
    assert (record().shots, record().kill) == (0, None)


@pytest.mark.parametrize("weapons", ["", "[pistol]\nmagazine = 2\nreload_time = 0.1"])
def test_the_sustained_rate_is_what_the_simulation_deals(arena, weapons):
    game, _ = lane(arena, weapons)
    spec = game.world.tuning.weapons["pistol"]
    hits = game.do("hold fire; wait 5").events("Attack")
    seconds = (hits[spec.magazine]["tick"] - hits[0]["tick"]) / 60
    assert damage_rates(spec) == pytest.approx((50, 15 * spec.magazine / seconds))


def test_the_signs_give_round_distances_from_the_start_and_true_ones_elsewhere(arena, screen):
    game = arena().do("level range")
    shown = screen(game)
    lanes = [math.dist(top[:2], game.pos[:2]) for top in marked(game.world)]
    assert lanes == pytest.approx([5, 10, 20, 30, 50], abs=0.01)
    assert {"5 m", "10 m", "20 m", "30 m", "50 m", "F6"} <= set(shown.words())
    game.do("teleport 29 44").aim_at(29, 61, 1.2).do("press fire")
    assert {"17 m", "17.0 m", "1 / 1"} <= set(shown.words())
    game.do(f'level "{game.path}"')
    assert "F6" not in shown.words()


def test_every_stop_of_every_slider_is_a_value_that_the_config_takes():
    pistol = to_builtins(shipped().tuning.weapons["pistol"])
    for key, stops in SCALES.items():
        assert stops == sorted(set(stops))
        for stop in stops:
            assert getattr(convert(pistol | {key: stop}, Weapon), key) == stop


def bench(arena, screen, **options):
    game = arena(field(5, 5), more="practice = true", weapons=OWN)
    shown = screen(game, **options)
    shown.desk.push(Workbench(shown.desk))
    return game, shown, game.folder / "weapons.toml"


def test_a_drag_writes_once_it_ends_and_retunes_the_game(arena, screen):
    game, shown, path = bench(arena, screen)
    handle = shown.desk.top.find("damage").handle
    shown.point(handle.centre).down().point(handle.centre + handle.width * 0.6)
    assert "500" in shown.words()
    assert path.read_text() == OWN
    shown.up()
    assert path.read_text() == "[pistol]\ndamage = 500   # mine\n"
    assert game.world.tuning.weapons["pistol"].damage == 500


def test_keys_step_and_the_button_restores_even_after_the_panel_was_closed(arena, screen):
    game, shown, path = bench(arena, screen)
    shown.keys("arrow_right", "arrow_down", "arrow_left")
    assert path.read_text() == "[pistol]\ndamage = 16    # mine\nfire_interval = 0.29\n"
    shown.keys("escape")
    shown.desk.push(Workbench(shown.desk))
    shown.click("restore")
    assert path.read_text() == OWN
    assert game.world.tuning.weapons["pistol"].fire_interval == 0.3


def test_a_broken_file_is_reported_on_the_panel_and_left_alone(arena, screen):
    game, shown, path = bench(arena, screen)
    path.write_text("[pistol\n")
    shown.keys("arrow_right")
    assert any("weapons.toml, line 1" in words for words in shown.words())
    assert path.read_text() == "[pistol\n"
    assert game.world.tuning.weapons["pistol"].damage == 15


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "held", ["press slot1", "give grenade_launcher; press slot4", "drop pistol"]
)
def test_no_text_of_the_panel_or_meter_is_clipped_overlapping_or_squeezed(
    arena, screen, monkeypatch, language, held
):
    monkeypatch.setattr(Application, "size", (800, 600))
    game, shown, _ = bench(arena, screen, language=language)
    game.do(held)
    boxes = [(label, ink(label, shown.app.render2d)) for label in shown.labels()]
    assert all(max(map(abs, edges)) < 1 and label.get_sx() >= 11 for label, edges in boxes)
    for (first, a), (second, b) in combinations(boxes, 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, (first.node().get_text(), second.node().get_text())
