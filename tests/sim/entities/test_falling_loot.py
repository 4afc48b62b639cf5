import math

from fps.sim.entities import falling_loot
from tests.arena import field


def kill_flyer_that_drops(arena, kind):
    weights = ", ".join(
        f"{name} = {int(name == kind)}"
        for name in ("multishot", "rapid_fire", "speed_boost", "resistance", "extra_life")
    )
    rules = f"[power_ups]\nchance = 1\nweights = {{ {weights} }}\n[loot]\nchance = 0"
    game = arena(rules=rules, weapons="[pistol]\ndamage = 99")
    return game.do("teleport 21 15; spawn soldier 21 30 still; look 0 10; wait 0.1; press fire")


def test_a_power_up_falls_to_the_players_ground_and_is_gone_if_it_is_not_caught(arena):
    game = kill_flyer_that_drops(arena, "multishot")
    assert game.lying("multishot")[0]["pos"][2] > 4.9
    (landed,) = game.do("wait 4.1").lying("multishot")
    assert landed["pos"][2] == 0
    assert math.dist(landed["pos"], game.pos) <= 9
    assert not game.do("wait 4").lying("multishot")


def test_a_life_is_caught_and_a_flyers_money_is_paid_at_once(arena):
    game = kill_flyer_that_drops(arena, "extra_life")
    assert 4 <= game.player["money"] <= 7
    x, y, _ = game.world.state.pickups[0].landing
    game.do(f"teleport {x} {y}; wait 3.95")
    assert game.player["lives"] == 4


def test_loot_for_a_player_on_a_cliff_edge_lands_clear_of_the_cliff(arena):
    game = arena(field(5, 5), height="44444\n44444\n00000\n00000\n00000").do("teleport 5 7")
    game.world.player.y = 5.9  # still held up by the ledge, which begins at 6
    for _ in range(60):
        falling_loot.drop(game.world, "health_potion", (5.0, 5.0, 9.0))
    landings = [thing.landing for thing in game.world.state.pickups]
    assert max(y for _, y, z in landings if z == 0) <= 5.751


def test_in_a_squadron_level_a_power_up_falls_outside_the_players_roof_but_supplies_do_not(arena):
    more = """slab = [{ area = [10, 0, 32, 22], bottom = 3.0, top = 3.5 }]
squadron = { middle = [26, 30], waves = [{ at = [21, 35, 8], formation = "s" }] }"""
    game = arena(goal="clear", more=more).do("teleport 21 11")
    for kind in ("multishot", "ammo_pack") * 5:
        falling_loot.drop(game.world, kind, (21, 30, 6))
        landing = game.world.state.pickups[-1].landing
        assert math.isinf(game.world.space.ceiling_above(*landing)) == (kind == "multishot")
