import json

import pytest

from fps.sim.modes import horde
from tests.arena import field, shipped
from tests.sim.test_flyers import until

PIT = "1.......2\n" + field(9, 8)
HORDE = """spawners = { 1 = { enemy = "basic" }, 2 = { enemy = "basic" } }
horde = { first = 4, growth = 2, pause = 5, interval = 0.5, reward = 100, mix = [
    { kind = "basic", share = 1 }, { kind = "fast", share = 99, first_wave = 2 }] }"""


def test_waves_grow_and_between_them_money_is_paid_and_the_trader_answers(arena):
    game = arena(PIT, goal="survive", more=HORDE, weapons="[pistol]\ndamage = 99").do("god on")
    until(game.do("hold fire"), lambda game: game.events("WaveCleared"))
    assert (game.state["kills"], game.lying("money")) == (4, [])
    assert game.player["money"] >= 100 + 4 * 4
    game.do("release fire; teleport 17 1; press interact")
    assert game.events("TraderMet")
    game.do("wait 8; press interact")
    assert len(game.events("TraderMet")) == 1
    assert [event["count"] for event in game.events("WaveStarted")] == [4, 8]
    assert [enemy["kind"] for enemy in game.enemies] == ["fast"] * 8


def test_the_shipped_horde_grows_into_the_hundreds_and_never_past_the_limit():
    table = shipped().level("horde")[1].horde
    assert horde.size(table, 1) < 20
    assert horde.size(table, 15) >= 200
    assert horde.size(table, 100_000) == 5000


def test_a_horde_has_one_life_and_keeps_the_best_scores(arena, home):
    game = arena(PIT, goal="survive", more=HORDE)
    game.session._keeper.active = game.session.progress.active = True
    for seconds in (2.5, 0):
        game.do(f'level "{game.path}"; wait {seconds}')
        game.world.state.time_left = 1
        game.do("wait 0.1")
        assert game.state["status"] == "game_over"
    scores = json.loads((home / "progress.json").read_text())["scores"]
    assert [score["wave"] for score in scores] == [1, 0]
    assert not (home / "saves/level-start.json").exists()


def test_on_the_range_dummies_get_up_again_and_rounds_never_run_out(arena):
    game = arena().do("level range")
    standing = len(game.enemies)
    game.do("press slot3; hold fire; wait 2.5; release fire")
    game.aim_at(
        *game.world.enemies.middle(int(abs(game.world.enemies.at - game.world.player.at).argmin()))
    )
    until(game.do("hold fire"), lambda game: game.state["kills"]).do("release fire; wait 6")
    assert (len(game.enemies), game.gun["reserve"], game.player["health"]) == (standing, 60, 100)
    assert not game.events("Drop")


def test_a_level_begun_alone_lends_its_kit_and_one_reached_in_play_does_not(arena):
    assert [gun["id"] for gun in arena().do("level 2").state["weapons"] if gun] == [
        "pistol",
        "smg",
        "shotgun",
    ]
    game = arena().do("level 1; set health 10; give relic 2; teleport 43 9; hold forward; wait 1")
    game.do("release forward; continue")
    assert (game.state["level"], game.state["weapons"][1], game.player["health"]) == (
        "bay",
        None,
        100,
    )


def test_a_win_pays_its_reward_and_the_trader_trades_before_the_next_level(arena):
    game = arena("M@", goal="monument", more="reward = 150")
    game.do("give relic 2; hold left; wait 1; buy health_potion; buy gun_drone; use gun_drone")
    assert (game.player["money"], game.refusals()) == (0, ["level_ended"])
    assert [stack["id"] for stack in game.state["inventory"] if stack] == [
        "health_potion",
        "gun_drone",
    ]


def test_the_tally_counts_shots_hits_damage_and_the_secret(arena):
    game = arena("...\n...\n~@.", more='place = [{ kind = "totem", at = [5, 1], secret = true }]')
    game.do("press fire; wait 0.4; spawn tank 3 5 still; press fire; teleport 5 1; wait 0.1")
    game.do("teleport 1 1; wait 0.1")
    assert game.state["tally"] == {"shots": 2, "hits": 1, "damage_taken": 20, "secrets": 1}


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_a_save_in_any_moment_of_a_boss_fight_plays_on_tick_for_tick(arena, kind):
    more = f"""meteors = 2
allies = ["wing_drone"]
props = [{{ kind = "cannon", at = [5, 3] }}]
boss = {{ kind = "{kind}", after = 0.5, lairs = [[21, 30]] }}
kit = {{ weapons = {{ smg = 400000 }}, items = {{ gun_drone = 1, bomb_drone = 1 }} }}"""
    game = arena(more=more, rules="[power_ups]\nchance = 1").do("god on; press slot2; look 0 12")
    game.do(
        "spawn soldier 9 30 3; spawn kamikaze 30 30 3; give relic; use gun_drone; use bomb_drone"
    )
    game.do("hold fire; hold wing_fire; hold wing_forward; hold cannons")
    for _ in range(18):
        straight = game.do("save; wait 1.1").state
        assert game.do("load; wait 1.1").state == straight
    assert game.events("BossPower", "BossStunned")


def test_a_save_opens_when_its_boss_flyers_and_drones_have_left_the_config(arena):
    config = {
        "enemies": "[wasp]\n"
        + shipped().shipped["enemies"].read_text().split("[soldier]\n")[1].split("[kamikaze]")[0],
        "items": '[pal]\nmodel = "gun_drone"\nprice = 1\n'
        'ally = { role = "gunner", health = 9, speed = 9, damage = 0, range = 9 }',
    }
    more = """allies = ["pal"]
[squadron]
middle = [9, 20]
letters = { w = "wasp" }
waves = [{ at = [21, 35, 8], formation = "ww" }]"""
    game = arena(goal="clear", more=more, **config).do("god on")
    until(game, lambda game: game.world.state.bolts).do("save")
    other = arena().do("load; wait 1")
    assert (other.enemies, other.state["allies"], other.state["bolts"]) == ([], [], [])
    assert "pal, wasp" in other.session.troubles[0].detail


def test_a_won_level_is_kept_before_the_next_begins(arena, home):
    game = arena()
    game.session._keeper.active = True
    game.do(
        "level 1; give relic 2; teleport 43 9; hold forward; wait 1; level range; load level-won"
    )
    assert (game.state["level"], game.state["status"]) == ("shore", "won")


def test_the_horde_keeps_placed_things_and_waits_for_a_boss_that_does_not_pursue(arena):
    more = HORDE.replace(
        "horde = {",
        'place = [{ kind = "totem", at = [1, 1] }]\nhorde = { bosses = ["ram"], boss_every = 1,',
    )
    config = {
        "enemies": "[ram]\npursues = false\n[basic]\npursues = false",
        "weapons": "[pistol]\ndamage = 99999",
    }
    game = arena(PIT, goal="survive", more=more, **config).do(
        "god on; spawn ammo_pack 9 9 70; wait 6"
    )
    assert not game.events("WaveCleared")
    until(
        game.aim_at(*game.world.enemies.middle(0)).do("hold fire"),
        lambda game: game.events("WaveCleared"),
    )
    assert len(game.lying("totem")) == 1
    assert len(game.lying("ammo_pack")) <= 60


def test_a_squadron_is_not_won_before_the_levels_boss_has_died(arena):
    more = """boss = { kind = "ram", after = 99, lairs = [[21, 30]] }
squadron = { middle = [9, 20], waves = [{ at = [21, 35, 8], formation = "k" }] }"""
    game = until(arena(goal="clear", more=more).do("god on"), lambda game: game.state["kills"])
    assert game.do("wait 1").state["status"] == "playing"
