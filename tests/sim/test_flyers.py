import math
from itertools import pairwise

import pytest

from tests.arena import field

SKY = "\n".join(["=" * 31] * 22 + field(31, 8).split())  # the start is at (31, 1)


def squadron(arena, *formations, more="", floor=SKY, **config):
    waves = ", ".join(f'{{ at = [31, 50, 9], formation = "{rows}" }}' for rows in formations)
    table = f"{more}\nsquadron = {{ middle = [18, 26], waves = [{waves}] }}"
    return arena(floor, goal="clear", more=table, **config)


def modes(game):
    return [flyer["mode"] for flyer in game.state["flyers"]]


def until(game, happened, seconds=30):
    assert any(game.console.wait(1) or happened(game) for _ in range(seconds * 60))
    return game


def test_a_squadron_starts_in_the_formation_that_is_drawn(arena):
    game = squadron(arena, ".k. s.s")
    placed = [(enemy["kind"], enemy["pos"]) for enemy in game.enemies]
    assert placed == [
        ("soldier", [27, 50, 9]),
        ("soldier", [35, 50, 9]),
        ("kamikaze", [31, 50, 11.4]),
    ]


def test_a_soldier_attacks_from_the_middle_band_at_a_roughly_regular_pace_and_returns(arena):
    game = squadron(arena, "s").do("god on")
    until(game, lambda game: modes(game) == ["attack"])
    places = []
    until(
        game, lambda game: places.append(game.world.enemies.at[0]) or modes(game) == ["formation"]
    )
    assert 15 < min(at.imag for at in places) < 26
    shots = [event["tick"] / 60 for event in game.events("Fired")]
    gaps = [later - earlier for earlier, later in pairwise(shots)]
    assert len(gaps) >= 2
    assert all(1.3 < gap < 2.4 for gap in gaps)
    assert len(set(gaps)) > 1
    until(game, lambda game: math.dist(game.enemy["pos"][1:], (50, 9)) < 4.2, 6)


def test_no_more_than_so_many_attack_at_once(arena):
    game = squadron(arena, "sssssssss").do("god on")
    assert (
        max(
            game.watch(
                15, lambda game: sum(f.mode != "formation" for f in game.world.state.flights)
            )
        )
        == 3
    )


@pytest.mark.parametrize(
    ("dodge", "health"), [("wait 0", 85), ("hold left; wait 0.4; release left", 100)]
)
def test_a_fireball_hits_one_who_stands_and_misses_one_who_steps_aside(arena, dodge, health):
    game = squadron(arena, "s", enemies="[soldier.shot]\ninterval = 60")
    until(game, lambda game: game.world.state.bolts).do("wait 0.4").do(dodge).do("wait 3")
    assert game.player["health"] == health


def test_rock_stops_a_fireball(arena):
    rows = SKY.split()
    rows[-3] = rows[-4] = "." * 17 + "#" * 14
    game = squadron(arena, "s", floor="\n".join(rows), enemies="[soldier.shot]\ninterval = 60")
    game.do("teleport 45 13")
    until(game, lambda game: game.world.state.bolts)
    bolt = game.world.state.bolts[0]
    assert bolt.ends_at - bolt.born_at < 2.2 * 60  # of the 3.9 s that its range allows
    assert game.do("teleport 45 1; wait 3").player["health"] == 100
    assert len(game.events("BoltBurst")) == 1


def test_a_kamikaze_warns_dives_hurts_and_is_destroyed(arena):
    game = squadron(arena, "k", enemies="[kamikaze.shot]\ndamage = 0")
    until(game, lambda game: not game.enemies)
    (warning,), (dive,) = game.events("Dive"), game.events("Strike")
    assert dive["tick"] - warning["tick"] >= 48
    assert (game.player["health"], game.state["status"]) == (70, "won")


def test_a_kamikaze_that_is_dodged_goes_back_to_its_place(arena):
    game = squadron(arena, "k", enemies="[kamikaze.shot]\ndamage = 0").do("teleport 31 9")
    until(game, lambda game: modes(game) == ["dive"]).do("hold left; wait 0.6; release left")
    until(game, lambda game: game.enemy["pos"][1] > 46, 8)
    assert game.player["health"] == 100


def test_a_flyer_that_hits_a_drone_destroys_both(arena):
    game = arena(items="[gun_drone.ally]\nrange = 0.1").do("give gun_drone; use gun_drone; wait 2")
    x, y, z = game.state["allies"][0]["pos"]
    game.do(f"spawn soldier {x} {y}")
    game.world.enemies.z[0] = z - 0.5
    game.do("wait 0.1")
    assert (game.enemies, game.state["allies"], game.player["health"]) == ([], [], 100)


def test_the_level_is_won_when_the_last_wave_is_gone_whatever_walks(arena):
    game = squadron(arena, "s", "ss", weapons="[pistol]\ndamage = 99")
    game.do("god on; spawn tank 3 3 still; look 0 10; hold fire")
    until(game, lambda game: game.state["wave"] == 2)
    assert game.state["status"] == "playing"
    for _ in range(600):
        if flyers := game.world.enemies.flyers:
            game.aim_at(*game.world.enemies.middle(flyers[0])).do("wait 0.1")
    assert (game.state["status"], game.enemy["kind"]) == ("won", "tank")


def test_flyers_never_enter_rock_or_leave_the_map(arena):
    rows = field(15, 15).split()
    rows[5] = rows[6] = rows[9] = "..###...####..."
    game = arena("\n".join(rows), enemies="[kamikaze]\ndamage = 0").do(
        "god on; spawn soldier 3 27 6"
    )
    game.do("give relic")
    terrain, enemies = game.world.terrain, game.world.enemies
    for _ in range(400):
        game.do("wait 0.1")
        for at, z in zip(enemies.at.tolist(), enemies.z.tolist(), strict=True):
            assert terrain.clip.inside(at)
            assert terrain.grid.glyph_at(at) != "#" or z > 4
    assert len(game.events("Sortie")) > 5


def dropping(arena, kind):
    weights = ", ".join(
        f"{name} = {int(name == kind)}"
        for name in ("multishot", "rapid_fire", "speed_boost", "resistance", "extra_life")
    )
    rules = f"[power_ups]\nchance = 1\nweights = {{ {weights} }}\n[loot]\nchance = 0"
    game = arena(rules=rules, weapons="[pistol]\ndamage = 99")
    return game.do("teleport 21 15; spawn soldier 21 30 still; look 0 10; wait 0.1; press fire")


def test_a_power_up_falls_to_the_players_ground_and_is_gone_if_it_is_not_caught(arena):
    game = dropping(arena, "multishot")
    assert game.lying("multishot")[0]["pos"][2] > 4.9
    (landed,) = game.do("wait 4.1").lying("multishot")
    assert landed["pos"][2] == 0
    assert math.dist(landed["pos"], game.pos) <= 9
    assert not game.do("wait 4").lying("multishot")


def test_a_life_is_caught_and_a_flyers_money_is_paid_at_once(arena):
    game = dropping(arena, "extra_life")
    assert 4 <= game.player["money"] <= 7
    x, y, _ = game.world.state.pickups[0].landing
    game.do(f"teleport {x} {y}; wait 3.95")
    assert game.player["lives"] == 4


def test_multishot_fires_a_fan_of_three_for_one_round(arena):
    game = arena(weapons="[pistol]\nspread = 0").do("give multishot; look 0 -10; press fire")
    ends = [trace["end"] for trace in game.events("Shot")[0]["traces"]]
    assert sorted(round(x - 21, 1) for x, _, _ in ends) == [-1.0, 0, 1.0]
    assert game.gun["magazine"] == 11


def test_rapid_fire_doubles_the_rate_and_runs_out(arena):
    game = arena().do("give rapid_fire; hold fire; wait 1.5; release fire")
    assert len(game.events("Shot")) == 10
    assert game.do("wait 10.6").player["effects"] == {}


def test_resistance_halves_damage(arena):
    assert arena("~\n@").do("give resistance; teleport 1 3; wait 0.1").player["health"] == 90


def test_a_meteor_is_marked_falls_at_an_angle_and_hurts_every_side_alike(arena):
    config = {
        "rules": "[meteors]\nscatter = 0",
        "items": "[gun_drone.ally]\nhealth = 100\ndamage = 0\nspeed = 0.1",
    }
    game = arena(more="meteors = 6", **config).do("teleport 21 21; give gun_drone; use gun_drone")
    game.do("spawn tank 21 21 still")
    until(game, lambda game: game.state["meteors"])
    x, y, z = game.world.state.meteors[0].velocity
    assert math.degrees(math.atan2(math.hypot(x, y), -z)) == pytest.approx(40)
    assert game.do("wait 1.95").player["health"] == 100
    game.do("wait 0.1")
    assert (game.player["health"], game.enemy["health"]) == (40, 840)
    assert 30 <= 100 - game.state["allies"][0]["health"] <= 60
    assert not game.events("Attack")
