import pytest

from fps.sim.space.terrain import fixture_triangles
from fps.sim.validation.flaws import find_flaws
from tests.sim.scenarios import OBELISK, squadron_level, until


def prop_height(game):
    return fixture_triangles(game.world.terrain.fixtures[0])[..., 2].max()


def test_a_squadron_starts_in_the_formation_that_is_drawn(arena):
    game = squadron_level(arena, ".k. s.s")
    placed = [(enemy["kind"], enemy["pos"]) for enemy in game.enemies]
    assert placed == [
        ("soldier", [27, 50, 9]),
        ("soldier", [35, 50, 9]),
        ("kamikaze", [31, 50, 11.4]),
    ]


def test_the_level_is_won_when_the_last_wave_is_gone_even_with_walkers_alive(arena):
    game = squadron_level(arena, "s", "ss", weapons="[pistol]\ndamage = 99")
    game.do("god on; spawn tank 3 3 still; look 0 10; hold fire")
    until(game, lambda game: game.state["wave"] == 2)
    assert game.state["status"] == "playing"
    for _ in range(600):
        if flyers := game.world.enemies.flyers:
            game.aim_at(*game.world.enemies.centre(flyers[0])).do("wait 0.1")
    assert (game.state["status"], game.enemy["kind"]) == ("won", "tank")


def test_a_squadron_is_not_won_before_the_levels_boss_has_died(arena):
    more = """boss = { kind = "ram", after = 99, lairs = [[21, 30]] }
squadron = { middle = [9, 20], waves = [{ at = [21, 35, 8], formation = "k" }] }"""
    game = until(arena(goal="clear", more=more).do("god on"), lambda game: game.state["kills"])
    assert game.do("wait 1").state["status"] == "playing"


def test_a_formation_begins_above_a_prop_that_stands_in_its_place(arena):
    squadron = """[squadron]
        middle = [10.0, 30.0]
        letters = { s = "soldier" }
        waves = [{ at = [21.0, 21.0, 3.0], formation = "s" }]"""
    game = arena(goal="clear", more=f"{squadron}\n{OBELISK}")
    assert game.world.enemies.centre(0)[2] > prop_height(game) - 0.5


def test_a_new_wave_holds_its_formation_for_two_and_a_half_seconds(arena):
    game = until(squadron_level(arena, "sss"), lambda game: game.events("Sortie"))
    assert game.state["tick"] == 150  # flyers think on every fourth tick, and this is one


def test_a_wave_that_musters_forms_up_one_by_one_and_attacks_only_when_its_time_is_over(arena):
    wave = '{ at = [21, 25, 9], formation = "sss", muster = 12 }'
    game = arena(goal="clear", more=f"squadron = {{ middle = [9, 15], waves = [{wave}] }}")
    first, second, third = (enemy["pos"][2] for enemy in game.enemies)
    assert 20 < first < second < third
    game.do("wait 11.9")
    assert [enemy["pos"][2] for enemy in game.enemies] == pytest.approx([9] * 3, abs=0.1)
    assert not game.events("Sortie")
    assert game.do("wait 0.2").events("Sortie")


HELD_WAVE = """place = [{ kind = "basic", at = [21, 15], name = "guard", still = true }]
[squadron]
middle = [9, 20]
waves = [
    { at = [21, 35, 8], formation = "k" },
    { at = [21, 35, 8], formation = "s", after = "GROUP" },
]"""


def test_a_wave_waits_until_the_group_that_it_names_is_dead(arena):
    game = arena(goal="clear", more=HELD_WAVE.replace("GROUP", "guard")).do("god on")
    until(game, lambda game: game.events("WaveCleared")).do("wait 3")
    world = game.world
    assert (game.state["wave"], list(world.mode.enemies_to_kill(world))) == (1, [0])
    game.aim_at(*world.enemies.centre(0)).do("hold fire")
    until(game, lambda game: game.state["wave"] == 2, seconds=5)
    assert [enemy["kind"] for enemy in game.enemies] == ["soldier"]


def test_a_wave_that_waits_for_no_group_is_a_flaw(arena):
    world = arena(goal="clear", more=HELD_WAVE.replace("GROUP", "gaurd")).world
    paths = [tuple(flaw.path) for flaw in find_flaws(world.level, world.tuning).errors]
    assert ("squadron", "waves", 1, "after") in paths
