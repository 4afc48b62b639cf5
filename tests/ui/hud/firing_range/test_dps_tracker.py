"""The firing range's measurements of damage per second and time to kill."""

import pytest

from fps.sim.state.events import Event
from fps.ui.hud.firing_range.dps_tracker import DpsTracker
from fps.ui.weapon_figures import damage_rates
from tests.arena import field

NO_LEVEL_BONUS = "[progression]\ndamage_per_level = 0\n"


def make_lane(arena, weapons="", health=100_000):
    """Return a game with a dummy whose weak point adds nothing, and a reader of the record."""
    game = arena(
        field(5, 9),
        more="practice = true",
        weapons=weapons,
        rules=NO_LEVEL_BONUS,
        player="[targeting]\nweak_point_factor = 1",
        enemies=f"[dummy]\nhealth = {health}",
    )
    tracker = DpsTracker()
    game.session.listeners.append(
        lambda event: isinstance(event, Event) and tracker.on_event(event, game.world)
    )
    game.do("spawn dummy 5 5 still").aim_at(5, 5, 1.3)
    return game, lambda: tracker.record(game.world, game.world.player.gun.id)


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
def test_the_rate_is_correct_from_the_first_hit_and_across_a_reload(arena, weapons, rate):
    game, record = make_lane(arena, weapons)
    readings = game.do("hold fire").watch(5.5, lambda _: record().rate)
    assert game.events("Reloaded")
    assert {round(reading) for reading in readings if reading is not None} == {round(rate)}


def test_slower_fire_and_misses_lower_the_rate(arena):
    game, record = make_lane(arena)
    game.do("set aim off" + "; press fire; wait 0.583" * 3)
    assert record().rate == pytest.approx(15 / 0.6)
    game.do("look 180 0; press fire")
    assert record().rate == pytest.approx(15 / 0.6 * 3 / 4)
    assert (record().hits, record().shots) == (3, 4)


def test_time_to_kill_runs_from_the_first_hit_and_counts_reloads(arena):
    game, record = make_lane(arena, health=15 * 13)
    game.do("wait 1; hold fire; wait 1")
    assert record().time_on_target(game.world.state.tick) == pytest.approx(59 / 60)
    game.do("wait 4")
    assert record().last_kill.seconds == pytest.approx(11 * 0.3 + 1.5)
    assert record().time_on_target(game.world.state.tick) is None


def test_an_abandoned_target_is_timed_anew_and_a_load_wipes_the_meter(arena):
    game, record = make_lane(arena, health=45)
    game.do("press fire; wait 5; save; hold fire; wait 0.5; release fire")
    assert (record().last_kill.seconds, record().last_kill.damage) == (pytest.approx(0.3), 30)
    game.do("load")
    assert (record().shots, record().last_kill) == (0, None)


@pytest.mark.parametrize("weapons", ["", "[pistol]\nmagazine = 2\nreload_time = 0.1"])
def test_the_sustained_rate_is_what_the_simulation_deals(arena, weapons):
    game, _ = make_lane(arena, weapons)
    spec = game.world.tuning.weapons["pistol"]
    hits = game.do("hold fire; wait 5").events("Attack")
    seconds = (hits[spec.magazine]["tick"] - hits[0]["tick"]) / 60
    assert damage_rates(spec) == pytest.approx((50, 15 * spec.magazine / seconds))


@pytest.mark.parametrize(
    ("keys", "button", "rate"),
    [
        ("effects = [{ kind = 'burn', damage = 15, time = 3 }]", "fire", 50 + 15),
        ("chain = 1\nchain_factor = 1", "fire", 100),
        (
            "projectile_speed = 60\nprojectile_gravity = 0\nsplash_radius = 4\nsplash_edge = 1",
            "fire",
            100,
        ),
        ("trigger = 'burst'\nburst = 3\nburst_interval = 0.1", "fire", 45 / 0.5),
        ("", "alt_fire", 70 / 0.9),
    ],
)
def test_the_rate_counts_burns_chains_splash_bursts_and_charges(arena, keys, button, rate):
    gun = "[pistol]\nmagazine = 99\nperks = []\n"
    game, record = make_lane(arena, gun + keys)
    game.do("spawn dummy 7 5 still" + f"; hold {button}; wait 0.5" * 6)
    assert record().rate == pytest.approx(rate, rel=0.03)


def test_a_kill_by_burning_is_timed_and_the_burn_is_not_counted_as_a_hit(arena):
    burn = "[pistol]\neffects = [{ kind = 'burn', damage = 30, time = 1 }]"
    game, record = make_lane(arena, burn, health=45)
    game.do("press fire; wait 1.2")
    kill = record().last_kill
    assert (kill.seconds, kill.hits, kill.damage) == (pytest.approx(1), 1, 45)
