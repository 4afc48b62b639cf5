import pytest
from pytest import approx  # noqa: PT013

from fps.sim.state.attacks import DamageSource, Fire
from fps.sim.state.commands import Spawn
from tests.sim.buildings import ACROSS, HALL, LIFT, ROOF, alerted, door, enemy_pos, fired, top
from tests.sim.scenarios import event_ticks

SPAN = f'collapse = [{{ name = "span", {ACROSS}, bottom = 2.5, top = 3, fires = ["fell"] }}]'


def pool(liquid, more=""):
    keys = f'liquid = "{liquid}", low = 0, high = 1, speed = 2{more}'
    return f'pool = [{{ name = "tide", {ACROSS}, {keys} }}]'


def test_a_door_stops_bodies_and_shots_until_it_is_fired(arena):
    game = arena(HALL, more=door()).do("teleport 3 7; spawn tank 3 13 still; press fire")
    game.do("hold forward; wait 0.5")
    assert (game.pos[1], game.events("Attack")) == (approx(7.55), [])
    game.do("release forward; trigger gate; wait 1; press fire; hold forward; wait 0.6")
    assert (top(game), len(game.events("Attack")), game.pos[1] > 10) == (0, 1, True)


def test_a_door_reaches_its_ceiling_moves_at_its_speed_and_fires_when_it_gets_there(arena):
    roof = ROOF.replace("bottom = 4", "bottom = 3")
    game = arena(HALL, more=door('speed = 6, fires = ["open"]') + f"\nslab = [{roof}]")
    assert (top(game), top(game.do("trigger gate; wait 0.25")), fired(game)) == (
        3,
        approx(1.5),
        ["gate"],
    )
    assert fired(game.do("wait 0.25")) == ["gate", "open"]


def test_a_door_with_a_wait_shuts_by_itself(arena):
    game = arena(HALL, more=door("speed = 20, wait = 0.5")).do("trigger gate; wait 1")
    assert (event_ticks(game, "MoverStarted"), top(game)) == ([1, 42], 4)


@pytest.mark.parametrize("body", ["teleport 3 9", "spawn basic 3 9 still", "spawn ram 3 6.5 still"])
def test_a_door_that_meets_a_body_goes_back_and_tries_again(arena, body):
    game = arena(HALL, more=door("open = true")).do(f"{body}; trigger gate")
    assert max(game.watch(1.5, top)) <= 0.5
    assert len(game.events("MoverBlocked")) == 2
    game.world.enemies.keep(game.world.enemies.id < 0)
    assert top(game.do("teleport 3 1; wait 2")) == 4


def test_a_door_does_not_shut_round_a_player_who_is_in_the_air(arena):
    game = arena(HALL, more=door("open = true, speed = 20")).do(
        "teleport 3 9; press jump; wait 0.2"
    )
    assert max(game.do("trigger gate").watch(0.2, top)) <= 0.5


def test_a_door_that_shuts_puts_what_lay_in_it_to_one_side(arena):
    game = arena(HALL, more=door("open = true")).do("spawn smg 3 8.5; trigger gate; wait 0.3")
    assert game.lying("smg")[0]["pos"] == approx([3, 7.75, 0])


def test_a_lift_waits_a_moment_carries_the_player_up_and_goes_down_when_it_is_left(arena):
    game = arena(HALL, more=LIFT).do("teleport 3 11; wait 0.45")
    assert game.pos[2] == 0
    assert all(
        z == approx(lift) for z, lift in game.watch(1.5, lambda game: (game.pos[2], top(game)))
    )
    assert top(game.do("wait 2.5")) == 4
    game.do("teleport 3 15 4")
    assert (top(game.do("wait 1.9")), top(game.do("wait 1.5"))) == (4, 0)


def test_a_lift_carries_enemies_items_and_keys(arena):
    game = arena(HALL, more=f'{LIFT}\nkey = [{{ name = "sun", at = [3, 11] }}]')
    game.do("spawn basic 3 11 still; spawn smg 3 11; trigger hoist; wait 1.5")
    key = game.world.position_of(game.world.terrain.wiring.of("key")[0])
    assert (enemy_pos(game)[2], game.lying("smg")[0]["pos"][2], key[2]) == (4, 4, 4)


def test_a_lift_takes_one_who_is_half_on_it_past_the_landing(arena):
    game = arena(HALL, more=LIFT).do("teleport 3 11.9; wait 2")
    assert (game.pos[2], game.events("MoverBlocked")) == (4, [])


def test_a_lift_goes_back_from_a_rider_whose_head_meets_the_roof(arena):
    roof = "{ area = [0, 0, 6, 18], bottom = 6, top = 7 }"
    game = arena(HALL, more=LIFT.replace("slab = [", f"slab = [{roof}, "))
    heights = game.do("spawn tank 3 11 still; trigger hoist").watch(2.2, top)
    assert (max(heights), heights[-1]) == (approx(3, abs=0.06), 0)


def test_a_lift_that_is_not_automatic_moves_only_when_it_is_fired(arena):
    game = arena(HALL, more=LIFT.replace("low", "automatic = false, starts_high = true, low"))
    assert game.do("teleport 3 11 4; wait 1").pos[2] == 4
    assert game.do("trigger hoist; wait 1.5").pos[2] == 0


def test_a_span_shakes_then_drops_all_that_is_on_it_and_stays_down(arena):
    game = arena(HALL, more=f'{SPAN}\ntrigger = [{{ name = "fell", resets = ["span"] }}]')
    game.do("teleport 3 9 3")
    for kind, x in (("dummy", 1), ("smg", 5)):
        game.session.apply(Spawn(kind, complex(x, 9), z=3))

    def heights():
        return game.pos[2], enemy_pos(game)[2], game.lying("smg")[0]["pos"][2]

    game.do("trigger span; wait 0.95")
    assert (heights(), len(game.events("CollapseWarning"))) == ((3, 3, 3), 1)
    game.do("wait 1")
    assert (heights(), fired(game), top(game)) == ((0, 0, 0), ["span", "fell"], 0)
    assert game.world.space.is_clear((3, 9, 1), (3, 9, 5))


def test_a_wall_that_collapses_opens_a_way_for_pursuers(arena):
    wall = f'collapse = [{{ name = "wall", {ACROSS}, bottom = 0, top = 4, warning = 0 }}]'
    game = alerted(arena(HALL, more=f"{wall}\nslab = [{ROOF}]").do("teleport 3 7; spawn fast 3 13"))
    assert not game.do("wait 1").events("Damage")
    assert game.do("trigger wall; wait 1.5").events("Damage")


def test_rising_lava_lifts_and_burns_the_player(arena):
    game = arena(HALL, more=pool("lava")).do("teleport 3 9; wait 0.2")
    assert not game.events("Ablaze")
    assert (game.do("trigger tide; wait 0.6").pos[2], game.player["health"]) == (1, 80)


def test_lava_under_a_low_roof_kills_an_enemy_and_waits_for_the_player(arena):
    roof = ROOF.replace("bottom = 4", "bottom = 2.5")
    game = arena(HALL, more=f"{pool('lava')}\nslab = [{roof}]")
    game.do("god on; teleport 1 9; spawn basic 5 9 still; trigger tide; wait 0.6")
    assert (game.enemies, top(game)) == ([], approx(0.7, abs=0.04))
    assert top(game.do("teleport 3 1; wait 0.3")) == 1


def test_deep_water_stops_the_player_but_no_shot_and_keeps_what_lies_in_it(arena):
    more = pool("water", ", starts_high = true") + '\nplace = [{ kind = "money", at = [3, 9.5] }]'
    game = arena(HALL, more=more).do("teleport 3 7; hold forward; wait 0.5")
    assert (game.pos[1], game.player["money"]) == (approx(7.55), 0)
    assert game.world.space.is_clear((3, 7, 0.5), (3, 11, 0.5))
    assert game.do("trigger tide; wait 1").player["money"] == 25


def test_routes_shun_water_from_the_tick_at_which_it_is_too_deep(arena):
    game = arena(HALL, more=pool("water")).do("trigger tide")

    def is_crossable(_):
        space = game.world.space
        return space.enemy_nav().has_route(
            *(space.standing_node(at, 0) for at in (3 + 13j, 3 + 1j))
        )

    seen = game.watch(0.6, lambda shown: (top(game) <= 0.5, is_crossable(shown)))
    assert set(seen) == {(True, True), (False, False)}


def test_rising_water_drowns_a_walker_but_not_one_at_its_edge_or_a_boss(arena):
    game = arena(HALL, more=pool("water"))
    game.do("spawn basic 3 9 still; spawn tank 1 7.9 still; spawn ram 5 9 still")
    assert top(game.do("trigger tide; wait 0.6")) == 1
    assert [enemy["kind"] for enemy in game.enemies] == ["tank", "ram"]
    assert all(abs(enemy["pos"][1] - 9) > 1.7 for enemy in game.enemies)


def test_rising_water_waits_a_while_for_the_player_and_then_washes_them_ashore(arena):
    game = arena(HALL, more=pool("water"), rules="[machinery]\nwater_wait = 1")
    game.do("teleport 3 9; trigger tide; wait 1.1")
    assert (game.pos, top(game)) == (approx([3, 9, 0]), approx(0.5, abs=0.04))
    assert (top(game.do("wait 0.6")), abs(game.pos[1] - 9), game.player["health"]) == (1, 2, 100)


def test_water_does_not_rise_over_a_player_who_has_no_way_out(arena):
    floor = "...\n...\n...\n###\n...\n###\n...\n...\n.@."
    game = arena(floor, more=pool("water"), rules="[machinery]\nwater_wait = 0.1")
    assert max(game.do("teleport 3 9; trigger tide").watch(1, top)) <= 0.5
    assert game.pos == approx([3, 9, 0])


@pytest.mark.parametrize(
    "mover",
    [
        'collapse = [{ name = "it", area = [0, 8, 6, 12], bottom = 3.5, top = 4, warning = 0 }]',
        'lift = [{ name = "it", area = [0, 8, 6, 12], low = 0, high = 4, starts_high = true, '
        "automatic = false }]",
    ],
)
def test_a_pickup_at_a_movers_edge_goes_down_clear_of_the_wall(arena, mover):
    wall = "slab = [{ area = [0, 12, 6, 18], bottom = 0, top = 4 }]"
    game = arena(HALL, more=f'{mover}\n{wall}\nplace = [{{ kind = "money", at = [3, 11.9, 4] }}]')
    path = game.do("trigger it").watch(1.5, lambda game: game.world.state.pickups[0].pos)
    assert max(y for _, y, z in path if z < 3.4) == approx(11.75, abs=0.02)
    assert path[-1][2] == 0


def test_a_ground_fire_rides_a_lift(arena):
    game = arena(HALL, more=LIFT)
    bomb = DamageSource("weapon", "grenade_launcher", alt=True)
    game.world.state.fires.append(Fire(source=bomb, pos=(3, 11, 0), born_at=0, ends_at=999))
    assert game.do("trigger hoist; wait 1.5").world.state.fires[0].pos == (3, 11, 4)
