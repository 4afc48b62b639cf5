"""How walkers, flyers and bosses get about in a building."""

import pytest
from pytest import approx  # noqa: PT013

from fps.sim.state.commands import Spawn
from tests.arena import field
from tests.sim.buildings import (
    ACROSS,
    GALLERY,
    HALL,
    LIFT,
    ROOF,
    SHAFT,
    alerted,
    door,
    enemy_pos,
    top,
)
from tests.sim.scenarios import until

DOORWAY = "...\n...\n...\n...\n#.#\n...\n...\n...\n.@."


def attacks(game, seconds):
    return until(game, lambda game: game.events("WindUp", "Dive"), seconds)


def test_a_pursuer_stands_at_a_shut_door_and_comes_through_when_it_opens(arena):
    game = alerted(arena(HALL, more=door()).do("teleport 3 5; spawn basic 3 12")).do("wait 1.5")
    assert abs(game.world.enemies.velocity[0]) < 0.01
    assert enemy_pos(game) == approx((3, 10.7, 0), abs=0.3)
    attacks(game.do("trigger gate"), seconds=4)


def test_a_pursuer_does_not_scale_the_wall_beside_a_shut_door(arena):
    walls = ", ".join(f"{{ area = [{x}, 8, {x + 2}, 10], bottom = 0, top = 3 }}" for x in (0, 4))
    game = arena(HALL, more=f"door = [{{ area = [2, 8, 4, 10] }}]\nslab = [{walls}]")
    alerted(game.do("teleport 1 5; spawn basic 1 11"))
    assert max(game.watch(1.5, lambda game: enemy_pos(game)[2])) == 0


def test_a_pursuer_scales_a_built_block_that_the_player_is_on(arena):
    game = arena(HALL, more=f"slab = [{{ {ACROSS}, bottom = 0, top = 3 }}]")
    attacks(alerted(game.do("teleport 3 9 3; spawn basic 3 12")), seconds=4)


def test_a_pursuer_calls_a_lift_and_rides_it_up(arena):
    game = alerted(arena(HALL, more=LIFT).do("teleport 3 16 4; spawn basic 3 8"))
    assert enemy_pos(attacks(game, seconds=6))[2] == top(game) == 4


def test_a_pursuer_scales_a_lift_that_the_player_keeps_at_the_top(arena):
    game = arena(HALL, more=LIFT).do("teleport 3 11; wait 3; spawn basic 3 5")
    assert enemy_pos(attacks(alerted(game), seconds=6))[2] > 2


def test_a_pursuer_that_cannot_scale_a_raised_lift_takes_the_stairs(arena):
    floor = "\n".join(["...."] * 8 + ["@..."])
    height = "\n".join(f"000{max(8 - row, 0)}" for row in range(9))
    deck = r"...\n" * 4 + r".-.\n" + r"...\n" * 4
    more = (
        "lift = [{ area = [2, 8, 4, 10], low = 0, high = 4 }]\n"
        f'storey = [{{ bottom = 3.5, top = 4, floor = "{deck}" }}]'
    )
    game = arena(floor, height, more=more).do("teleport 3 9; wait 3; spawn basic 3 7")
    assert enemy_pos(attacks(alerted(game), seconds=14))[2] == top(game) == 4


@pytest.mark.parametrize("kind", ["basic", "tank"])
def test_a_pursuer_drops_down_a_shaft_although_its_way_goes_on_under_the_edge(arena, kind):
    game = arena(HALL, more=SHAFT).do("teleport 3 14")
    game.session.apply(Spawn(kind, 3 + 11j, z=4))
    assert enemy_pos(attacks(alerted(game), seconds=5))[2] < 2


def test_a_tall_pursuer_goes_round_a_low_doorway(arena):
    lintel = "slab = [{ area = [2, 8, 4, 10], bottom = 2.5, top = 9 }]"
    game = arena(DOORWAY.replace("#.#", "#.."), more=lintel).do("teleport 3 6; spawn tank 3 11")
    path = alerted(game).watch(3, enemy_pos)
    assert min(x for x, y, _ in path if 8 < y < 10) > 4.7


def test_two_wide_pursuers_abreast_get_through_a_doorway(arena):
    game = arena(DOORWAY, more=f"slab = [{ROOF}]").do("spawn tank 1.9 11; spawn tank 4.1 11")
    until(alerted(game), lambda game: game.world.enemies.at.imag.max() < 8, seconds=8)


@pytest.mark.parametrize("kind", ["soldier", "kamikaze"])
def test_a_flyer_finds_its_way_down_a_shaft_to_the_player(arena, kind):
    game = arena(HALL, more=SHAFT).do("teleport 1 1")
    game.session.apply(Spawn(kind, 5 + 1j, z=4))
    assert enemy_pos(attacks(alerted(game), seconds=12))[2] < 3.5


def test_a_flyer_stays_behind_a_shut_door_and_crosses_a_railing_once_it_opens(arena):
    floor = "...\n...\n...\n...\n...\n+++\n...\n..#\n@.."
    game = alerted(arena(floor, more=f"{door()}\nslab = [{ROOF}]").do("spawn soldier 3 13"))
    assert min(game.watch(1.5, lambda game: enemy_pos(game)[1])) > 10
    game.do("teleport 5 1; trigger gate")
    until(game, lambda game: enemy_pos(game)[1] < 6, seconds=20)


def test_a_boss_keeps_its_whole_body_out_of_a_wall_that_it_goes_round(arena):
    rows = field(9, 9).split()
    rows[4] = "#####...."
    game = arena("\n".join(rows)).do("god on; teleport 3 3; spawn ram 3 14; wait 0.1")
    game.world.state.boss_states[0].until = 0
    path = game.watch(6, enemy_pos)
    gaps = [abs(complex(max(x - 10, 0), max(abs(y - 9) - 1, 0))) for x, y, _ in path]
    assert (min(gaps), path[-1][1] < 8) == (approx(1.9, abs=0.01), True)


def walk_boss(game, kind, x, y):
    """Spawn a boss that has made its entrance, and that uses no power."""
    game.do(f"god on; spawn {kind} {x} {y}; wait 0.1").world.state.boss_states[0].until = 0
    game.do("wait 0.1").world.state.boss_states[0].until = 9999
    return game


def test_a_boss_has_no_route_through_a_doorway_and_waits_outside_it(arena):
    game = arena("......\n" * 4 + "##.###\n" + "......\n" * 3 + "@.....").do("teleport 5 3")
    space = walk_boss(game, "ram", 9, 15).do("wait 3").world.space
    outside, inside = (space.standing_node(at, 0) for at in (5 + 13j, 5 + 3j))
    assert not game.world.nav_of_row(0).has_route(outside, inside)
    assert enemy_pos(game)[:2] == approx((5, 11.7), abs=1)


@pytest.mark.parametrize("kind", ["ram", "titan"])
def test_a_boss_squeezes_between_two_corners_that_its_route_passes(arena, kind):
    floor = "...###\n" * 4 + "##....\n" + "##....\n" * 2 + "##...@"
    game = walk_boss(arena(floor), kind, 3, 13)
    until(game, lambda game: enemy_pos(game)[1] < 5, seconds=12)


def test_a_boss_gets_round_a_low_prop_that_a_wall_holds_its_footing_against(arena):
    floor = "...#\n" * 3 + "....\n" * 3 + "...@"
    game = arena(floor, more='props = [{ kind = "urns", at = [3, 7] }]')
    walk_boss(game, "ram", 4, 12)
    until(game, lambda game: enemy_pos(game)[1] < 6, seconds=6)


def test_a_boss_squeezes_down_a_shaft_in_the_corner_of_a_room(arena):
    deck = r"#####\n#-...\n" + r"#....\n" * 3
    more = f'storey = [{{ bottom = 4, top = 4.5, floor = "{deck}" }}]'
    game = arena("#####\n" + "#....\n" * 3 + "#...@", more=more).do("god on")
    game.session.apply(Spawn("ram", 4.5 + 5.5j, z=4.5))
    game.do("wait 0.1").world.state.boss_states[0].until = 0
    game.do("wait 0.1").world.state.boss_states[0].until = 9999
    game.do("teleport 7 3 0")
    until(game, lambda game: enemy_pos(game)[2] == 0, seconds=5)


def test_a_boss_that_drops_from_a_cliff_steps_clear_of_it(arena):
    game = arena(field(5, 7), "99999\n" * 3 + "00000\n" * 4).do(
        "god on; teleport 1 7; spawn ram 5 11; wait 0.1"
    )
    game.world.state.boss_states[0].until = 0
    assert enemy_pos(game.do("wait 2.5"))[1:] == (approx(5.5, abs=0.61), 0)


def test_a_flying_boss_keeps_off_the_walls_of_a_room(arena):
    room = "\n".join(["#######", *["#.....#"] * 5, "#..@..#", "#######"])
    game = arena(room, more="slab = [{ area = [0, 0, 14, 16], bottom = 6, top = 7 }]")
    game.do("god on; spawn roc 7 9; wait 0.1").world.state.boss_states[0].until = 0
    gaps = [min(x - 2, 12 - x, y - 2, 14 - y) for x, y, _ in game.watch(3, enemy_pos)]
    assert min(gaps) > 1.3


@pytest.mark.parametrize("prop", ["crate", "obelisk"])
def test_a_boss_with_no_route_goes_round_a_prop_to_get_as_near_as_it_can(arena, prop):
    more = f'door = [{{ area = [0, 4, 18, 6] }}]\nprops = [{{ kind = "{prop}", at = [9, 15] }}]'
    game = arena(field(9, 11), more=more).do("god on; teleport 9 1; spawn ram 9 19; wait 0.1")
    game.world.state.boss_states[0].until = 0
    until(game, lambda game: enemy_pos(game)[1] < 8.5, seconds=8)
    game.do("wait 1")
    assert enemy_pos(game)[:2] == approx((9, 7.9), abs=1)


@pytest.mark.parametrize("floor", ["...", "#.."])
def test_a_pursuer_that_is_right_behind_a_thin_prop_goes_round_it(arena, floor):
    rows = HALL.split()
    rows[4] = floor
    more = f'slab = [{GALLERY}]\nprops = [{{ kind = "crate", at = [3, 9] }}]'
    game = arena("\n".join(rows), more=more, props="[crate]\nwidth = 0.25")
    game.do("teleport 3 5; spawn basic 3 11").world.enemies.at[0] = 3 + 9.8j
    attacks(alerted(game), seconds=4)


def test_a_pursuer_on_the_ledge_outside_a_railing_climbs_back_over_it(arena):
    floor = "...\n...\n...\n...\n+++\n...\n...\n...\n.@."
    game = arena(floor, "000\n" * 4 + "888\n" * 5, more=f"slab = [{GALLERY}]")
    enemies = game.do("teleport 3 5; spawn basic 3 7").world.enemies
    enemies.at[0] = 3 + 9.8j
    attacks(alerted(game), seconds=4)
