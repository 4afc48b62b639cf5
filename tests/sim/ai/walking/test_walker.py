import math

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from fps.sim.ai.walking import walker
from tests.arena import field, shipped
from tests.sim.scenarios import OBELISK, enemy_position, with_enemies_alert

PEN = ".....#.\n.....#.\n.....#.\n.....#.\n.....#@"


@pytest.mark.parametrize(
    ("kind", "figures"),
    [
        ("basic", (60, 20, 3)),
        ("fast", (30, 10, 8.5)),
        ("tank", (900, 40, 1.8)),
        ("roller", (20, 60, 5)),
    ],
)
def test_the_ground_enemies_have_their_figures(kind, figures):
    spec = shipped().tuning.enemies[kind]
    assert (spec.health, spec.damage, spec.speed) == figures


def test_an_enemy_that_has_noticed_nothing_roams_in_a_straight_line(arena):
    path = arena(field(61, 61)).do("spawn basic 61 90").watch(3, enemy_position)
    steps = np.diff(path)
    assert steps == approx(np.full(len(steps), steps[0]))
    assert abs(steps[0]) * 60 == approx(3)


def test_roamers_go_in_random_directions(arena):
    game = arena(field(61, 61)).do("spawn basic 61 90 40")
    assert len(set(np.angle(game.world.enemies.velocity) // (math.pi / 2))) == 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["basic", "roller"])
def test_a_roamer_reverses_both_x_and_y_at_a_wall_or_the_border(arena, kind, seed):
    path = arena(PEN, seed=seed).do(f"spawn {kind} 5 5").watch(8, enemy_position)
    steps = [step for step in np.diff(path) if step]
    assert {round((step / steps[0]).real, 6) for step in steps} == {1, -1}
    assert all(abs((step / steps[0]).imag) < 1e-6 for step in steps)
    assert all(0 < at.real < 10 and 0 < at.imag < 10 for at in path)


def test_a_roller_goes_at_5_to_8_metres_a_second(arena):
    speeds = np.abs(arena().do("spawn roller 21 21 60").world.enemies.velocity)
    assert 5 <= speeds.min() < 5.3
    assert 7.7 < speeds.max() <= 8


def test_ground_enemies_are_immune_to_lava(arena):
    game = with_enemies_alert(arena("@~~~~~~~").do("spawn basic 15 1")).do("wait 3")
    assert (game.enemy["health"], game.enemy["pos"][0]) == (60, approx(6.5, abs=0.5))


@pytest.mark.parametrize(
    ("at", "way"), [(0.8 + 0.8j, 1 - 1j), (9.2 + 0.85j, 1 + 0.9j), (1.02 + 1.02j, 1 - 1j)]
)
def test_a_roamer_wedged_across_a_corner_comes_out(arena, at, way):
    game = arena(field(5, 5)).do("teleport 5 9; spawn roller 5 5")
    enemies = game.world.enemies
    enemies.at[0], enemies.facing[0] = at, way / abs(way)
    enemies.velocity[0] = enemies.wish_velocity[0] = enemies.facing[0] * enemies.speed[0]
    path = np.array(game.watch(0.5, lambda game: game.world.enemies.at[0]))
    assert np.abs(path - at).max() > 1.5
    assert abs(enemies.velocity[0]) == pytest.approx(enemies.speed[0])


def test_an_enemy_that_falls_past_a_tall_prop_does_not_go_into_it(arena):
    game = arena(more=OBELISK).do("spawn roller 19 21")
    enemies = game.world.enemies
    enemies.z[0], enemies.facing[0] = 4.0, 1
    enemies.velocity[0] = enemies.wish_velocity[0] = 8
    assert max(game.watch(1, lambda game: game.world.enemies.at[0].real)) <= 20.2 - 0.6


def test_on_open_ground_blocked_walkers_do_the_same_one_at_a_time_as_in_arrays(arena, monkeypatch):
    def play(most_one_at_a_time):
        monkeypatch.setattr(walker, "_FEW_BLOCKED", most_one_at_a_time)
        game = with_enemies_alert(arena(PEN).do("spawn basic 5 5 8"))
        return game.do("spawn fast 3 3 3; wait 3").state["checksum"]

    assert play(0) == play(100)
