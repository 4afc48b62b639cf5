"""The firing lane skips work, and must still give what the whole game gives."""

import pytest

from fps.balance.trials import field, volleys
from fps.balance.trials.firing_lane import FiringLane, magazine_stream
from fps.content.schema.attacks import StatusEffect
from fps.sim.state import events
from tests.balance.setups import setup_for

BURN = StatusEffect(kind="burn", damage=9, time=1)
SEED = 3


def damage_in_whole_game(setup, targets, ticks):
    """Return the damage done by each tick, with every system running and the lane's luck."""
    game = field.new_game(setup, gains_levels=True)
    world = game.world
    field.place_targets(world, targets)
    world.enemies.health[:] = field.UNDYING
    field.aim_at(world, 0, setup.attack)
    gun, totals, magazine = field.held_gun(world), [0], 0
    world.state.streams.weapons = magazine_stream(SEED, magazine)
    has_fired = False
    for _ in range(ticks):
        if world.player.reloading and has_fired:
            magazine, has_fired = magazine + 1, False
            world.state.streams.weapons = magazine_stream(SEED, magazine)
        happened = game.step(field.fire_command(world, setup))
        has_fired |= any(isinstance(event, events.Shot) for event in happened)
        hits = (event for event in happened if isinstance(event, events.Attack | events.Burned))
        totals.append(totals[-1] + sum(hit.damage for hit in hits))
    return totals, gun.xp


@pytest.mark.parametrize(
    ("weapon", "enemy", "formation", "keys"),
    [
        ("pistol", "soldier", volleys.SINGLE, {"trigger": "semi", "spread": 4}),
        ("pistol", None, volleys.SINGLE, {"alt": True}),
        ("smg", "titan", volleys.SINGLE, {"effects": [BURN]}),
        ("smg", "fast", volleys.PACK, {"alt": True, "spread": 6}),
        ("shotgun", "roc", volleys.SINGLE, {"fire_interval": 0.3, "reload_rounds": 2}),
        ("grenade_launcher", "tank", volleys.PACK, {"fire_interval": 0.3}),
        ("grenade_launcher", None, volleys.PACK, {"alt": True, "fire_interval": 0.3}),
        ("lance", "bulwark", volleys.LINE, {"charge_time": 0.1, "fire_interval": 0.1}),
        ("quencher", None, volleys.PACK, {}),
        ("arc", "basic", volleys.CROWD, {"fire_interval": 0.2}),
    ],
)
def test_a_lane_matches_the_whole_simulation(weapon, enemy, formation, keys):
    setup = setup_for(weapon, enemy, **keys)
    setup = setup._replace(alt=False).with_keys(magazine=3, reload_time=0.3)._replace(alt=setup.alt)
    targets = volleys.at_distance(formation, 8)
    totals, xp = damage_in_whole_game(setup, targets, ticks=150)
    lane = FiringLane(setup, targets, gains_levels=True)
    lane.restart(SEED)
    for tick in range(5, len(totals), 5):
        lane.run(last_tick=tick)
        assert lane.damage == totals[tick], tick
    assert lane.gun.xp == xp > 0
    assert lane.schedule[lane.fired - 1].magazine > 0


def test_a_larger_magazine_fires_the_same_first_shots_after_each_reload():
    damages = []
    for magazine in (10, 12):
        lane = FiringLane(setup_for("smg", magazine=magazine, damage=1), [15j])
        lane.restart(SEED)
        lane.run(shot_count=magazine)
        hits = [lane.damage]
        for shot in range(10):
            lane.run(shot_count=magazine + shot + 1)
            hits.append(lane.damage)
        damages.append([total - hits[0] for total in hits])
    assert damages[0] == damages[1]
    assert 0 < damages[0][-1] < 10


@pytest.mark.parametrize(
    ("weapon", "distance", "has_chance", "worst_loss"),
    [
        ("lance", 50, False, 1),
        ("smg", 2, False, 1),
        ("smg", 30, True, 1),
        ("grenade_launcher", 5, True, 0),
    ],
)
def test_luck_is_allowed_for_only_where_it_can_matter(weapon, distance, has_chance, worst_loss):
    lane = FiringLane(setup_for(weapon), [distance * 1j])
    assert (lane.has_chance(), lane.worst_loss()) == (has_chance, worst_loss)


def test_a_grenade_that_cannot_reach_is_thrown_as_far_as_it_goes():
    weapon = setup_for("grenade_launcher", projectile_speed=5).weapon
    assert field.aim_angles((0, 0, 0), (0, 50, 0), weapon) == pytest.approx((0, 45))
