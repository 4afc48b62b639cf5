from tests.sim.scenarios import boss_level


def test_a_boss_comes_after_its_time_to_the_nearest_spawn_point_that_is_not_too_near_the_player(
    arena,
):
    game = boss_level(arena, "ram", after=5).do("teleport 31 27; wait 4.95")
    assert not game.enemies
    (arrival,) = game.do("wait 0.1").events("BossArrived")
    assert (arrival["id"], arrival["pos"]) == (game.enemy["id"], [31, 55, 0])


def test_both_relics_bring_the_boss_early_and_the_monument_is_sealed_until_it_dies(arena):
    game = boss_level(arena, "ram", after=500, weapons="[pistol]\ndamage = 99999")
    game.do("give relic 2; hold left; wait 0.5")
    assert (len(game.enemies), game.refusals()) == (1, ["monument_sealed"])
    assert game.do("press fire").enemy["health"] == 11000  # nothing hurts it during its entrance
    game.do("wait 2.2; press fire; wait 0.1")
    assert (game.state["status"], len(game.events("SealBroken"))) == ("won", 1)


def two_yards(arena, after):
    """The yards are joined by a passage that is too narrow for the ram."""
    yard, middle = ["." * 12 + "#" * 5 + "." * 12] * 5, "." * 14 + "@" + "." * 14
    floor = "\n".join([*yard, middle, *yard])
    more = f"""boss = {{ kind = "ram", after = {after}, lairs = [[5, 11], [53, 11]] }}
        slab = [{{ area = [24, 0, 34, 22], bottom = 4, top = 9 }}]"""
    return arena(floor, goal="clear", more=more).do("god on")


def test_a_late_boss_waits_until_it_has_a_lair_from_which_it_can_reach_the_player(arena):
    game = two_yards(arena, after=1).do("wait 3")
    assert not game.enemies
    (arrival,) = game.do("teleport 39 11; wait 0.1").events("BossArrived")
    assert arrival["pos"] == [53, 11, 0]


def test_a_boss_that_is_left_behind_comes_again_with_the_health_that_it_had(arena):
    game = two_yards(arena, after=0).do("teleport 19 3; wait 3; press fire")
    game.aim_at(*game.world.enemies.centre(0)).do("wait 0.4; press fire; teleport 39 3")
    health = game.enemy["health"]
    arrivals = game.do("wait 13").events("BossArrived")
    assert [arrival["pos"][0] for arrival in arrivals] == [5, 53]
    assert game.enemy["health"] == health < 11000
