import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from fps.core.geometry import direction
from fps.sim.space.terrain import fixture_triangles
from tests.arena import field
from tests.sim.scenarios import EQUIP, pellet_angles

NO_SPREAD = "[shotgun]\nspread = 0"


def test_the_pistol_is_precise_to_half_a_degree(arena):
    assert 0.3 < max(pellet_angles(arena().do("hold fire; wait 8"))) <= 0.501


def test_the_smgs_spread_grows_as_it_fires_and_recovers(arena):
    game = arena().do(f"{EQUIP['smg']}; hold fire; wait 2.9; release fire; wait 3; press fire")
    spread = pellet_angles(game)
    assert max(spread[0], spread[-1]) <= 1.001
    assert max(spread[15:-1]) > 3


def test_the_shotgun_fires_eight_pellets_for_one_round(arena):
    game = arena().do(f"{EQUIP['shotgun']}; press fire")
    assert (len(set(pellet_angles(game))), game.gun["magazine"]) == (8, 5)


@pytest.mark.parametrize(("metres", "damage"), [(3, 320), (5.9, 320), (14, 160), (22.2, 0)])
def test_the_shotgun_does_full_damage_to_6_metres_and_none_at_22(arena, metres, damage):
    game = arena(weapons=NO_SPREAD).do(
        f"{EQUIP['shotgun']}; spawn tank 21 {1 + metres + 0.4} still"
    )
    assert 900 - game.do("press fire").enemy["health"] == approx(damage, abs=2)


def test_a_shot_hits_the_first_enemy_on_its_line(arena):
    game = arena().do("spawn basic 21 12 still; spawn basic 21 8 still; press fire")
    assert [enemy["health"] for enemy in game.enemies] == [60, 45]


def test_a_shot_stops_at_rock_and_reports_the_surface(arena):
    game = arena(".....\n.....\n#####\n.....\n..@..").do("spawn basic 5 8 still; press fire")
    (trace,) = game.events("Shot")[0]["traces"]
    assert (game.enemy["health"], trace["hit"]) == (60, "surface")
    assert trace["end"][1] == approx(4, abs=0.33)
    assert trace["normal"][1] < -0.5


def test_no_shot_slips_through_rock(arena):
    game = arena(
        "#######\n#.....#\n#..@..#\n#.....#\n#######", "0000000\n0120340\n0000000\n0701020\n0000000"
    )
    eye, rng = game.world.eye, np.random.default_rng(0)
    for yaw, pitch in rng.uniform((0, -89), (360, 5), (4000, 2)):
        end = np.add(eye, np.multiply(direction(yaw, pitch), 9))
        assert not game.world.space.is_clear(eye, tuple(end))


def test_a_shot_hits_a_prop_as_it_is_drawn(arena):
    game = arena(field(), more='props = [{ kind = "arch", at = [21, 9] }]')
    lintel = fixture_triangles(game.world.terrain.fixtures[0])
    top = lintel[np.abs(lintel[..., 0].mean(axis=1) - 21) < 0.5][..., 2].mean()
    game.do("spawn basic 21 15 still; press fire; wait 0.3; set aim off")
    game.aim_at(21, 9, top).do("press fire")
    under, into = (shot["traces"][0] for shot in game.events("Shot"))
    assert (under["hit"], into["hit"]) == ("enemy", "surface")
    assert into["end"][1] == approx(9, abs=1)


@pytest.mark.parametrize(
    ("kind", "z", "hit"), [("fast", 1.3, False), ("fast", 0.7, True), ("tank", 2.8, True)]
)
def test_shots_hit_enemies_by_their_shapes(arena, kind, z, hit):
    game = arena(weapons="[pistol]\nspread = 0").do(f"set aim off; spawn {kind} 21 7 still")
    assert bool(game.aim_at(21, 7, z).do("press fire").events("Attack")) == hit
