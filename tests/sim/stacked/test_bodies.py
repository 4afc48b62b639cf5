"""The player, items and drones under, on and beside what is built."""

import pytest
from pytest import approx  # noqa: PT013

from fps.sim.state.commands import Spawn
from tests.sim.buildings import ACROSS, GALLERY, HALL, ROOF, door

BRIDGE = f"slab = [{{ {ACROSS}, bottom = 2, top = 2.5 }}]"


def test_the_player_walks_under_a_bridge_and_stands_on_it(arena):
    game = arena(HALL, more=BRIDGE).do("teleport 3 7; hold forward; wait 0.9; release forward")
    assert (game.pos[1] > 10.5, game.pos[2]) == (True, 0)
    assert game.do("teleport 3 9 9; wait 0.2").pos == (3, 9, 2.5)


def test_a_ceiling_ends_a_jump(arena):
    game = arena(HALL, more=BRIDGE).do("teleport 3 9; press jump")
    assert max(game.watch(0.4, lambda game: game.pos[2])) == approx(0.2)


def test_a_slab_lower_than_the_head_stops_a_dash(arena):
    game = arena(HALL, more=BRIDGE.replace("bottom = 2", "bottom = 1.7"))
    assert game.do("teleport 3 6; press dash; wait 0.3").pos == approx((3, 7.55, 0))


@pytest.mark.parametrize(("kind", "z"), [("crate", 1), ("urns", 0)])
def test_the_player_can_jump_onto_a_prop_that_has_a_top_and_no_other(arena, kind, z):
    game = arena(HALL, more=f'props = [{{ kind = "{kind}", at = [3, 3] }}]')
    game.do("hold forward; wait 0.3; press jump; wait 0.45; release forward; wait 0.4")
    assert (game.pos[2], game.world.player.grounded) == (z, True)


def test_a_prop_is_no_shelter_from_a_pursuer(arena):
    game = arena(HALL, more='props = [{ kind = "crate", at = [3, 3] }]')
    assert game.do("teleport 3 3 1; spawn basic 3 7; wait 2").events("Damage")


def test_a_teleport_beside_a_shut_door_does_not_end_in_it(arena):
    ledge = "{ area = [0, 6, 6, 8], bottom = 2.4, top = 2.5 }"
    lintel = f"{{ {ACROSS}, bottom = 5.5, top = 6 }}"
    world = arena(HALL, more=f"{door()}\nslab = [{ledge}, {lintel}]").do("teleport 3 7.9 7.5").world
    assert world.space.fits(world.player.at, world.player.z, world.body_in_air(world.player))


@pytest.mark.parametrize("z", [0, 4])
def test_a_drop_and_a_kills_loot_lie_on_their_own_storey(arena, z):
    game = arena(HALL, more=f"slab = [{GALLERY}]").do(
        f"teleport 3 13 {z}; give ammo_pack; drop ammo_pack"
    )
    game.session.apply(Spawn("fast", 3 + 17j, still=True, z=z))
    game.do("hold fire; wait 1")
    assert {pickup["kind"] for pickup in game.state["pickups"]} >= {"ammo_pack", "money"}
    assert {pickup["pos"][2] for pickup in game.state["pickups"]} == {z}


def test_nothing_on_the_floor_above_is_a_target_or_can_be_taken(arena):
    game = arena(HALL, more=BRIDGE.replace(ACROSS, "area = [0, 0, 6, 18]").replace("2.5", "2.1"))
    for kind, y in (("tank", 7), ("money", 1), ("smg", 1)):
        game.session.apply(Spawn(kind, complex(3, y), still=True, z=3))
    game.do("look 0 20; press jump; press interact; press fire; wait 0.2")
    assert (game.state["target"], game.events("Attack", "PickMoney", "PickWeapon")) == (None, [])
    assert game.do("teleport 3 3 3; wait 0.1").state["target"] == 1


def test_a_wing_that_sticks_through_a_floor_cannot_be_shot_from_above(arena):
    game = arena(HALL, more="slab = [{ area = [0, 0, 6, 18], bottom = 3.4, top = 3.5 }]")
    game.do("spawn roc 3 9 still; teleport 3 5 4")
    for pitch in range(-40, -10, 5):
        game.do(f"look 0 {pitch}; press fire; wait 0.3")
    assert (len(game.events("Shot")), game.events("Attack")) == (6, [])


def test_a_drone_keeps_under_the_roof_and_rejoins_the_player_beyond_a_door(arena):
    roof = ROOF.replace("bottom = 4", "bottom = 2.5")
    game = arena(HALL, more=f"{door()}\nslab = [{roof}]").do("give gun_drone; use gun_drone")
    heights = game.watch(0.5, lambda game: game.world.state.allies[0].pos[2])
    assert 1 < min(heights) <= max(heights) < 2.5
    assert game.do("teleport 3 13; wait 1").world.state.allies[0].pos[1] > 10
