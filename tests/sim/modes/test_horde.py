import json

import pytest

from fps.content.errors import InputError
from fps.sim.combat import damage, sources
from fps.sim.modes import horde
from fps.sim.validation.flaws import find_flaws
from tests.arena import field, shipped
from tests.sim.scenarios import until

HORDE_MAP = "1.......2\n" + field(9, 8)
HORDE = """spawners = { 1 = { enemy = "basic" }, 2 = { enemy = "basic" } }
horde = { first = 4, growth = 2, pause = 5, interval = 0.5, reward = 100, mix = [
    { kind = "basic", share = 1 }, { kind = "fast", share = 99, first_wave = 2 }] }"""


def test_waves_grow_and_between_them_money_is_paid_and_the_shop_is_open(arena):
    game = arena(HORDE_MAP, goal="survive", more=HORDE, weapons="[pistol]\ndamage = 99").do(
        "god on"
    )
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
    assert horde.wave_size(table, 1) < 20
    assert horde.wave_size(table, 15) >= 200
    assert horde.wave_size(table, 100_000) == 5000


def test_a_horde_has_one_life_and_keeps_the_best_scores(arena, home):
    game = arena(HORDE_MAP, goal="survive", more=HORDE)
    game.session._autosave.active = game.session.progress.active = True
    for seconds in (2.5, 0):
        game.do(f'level "{game.path}"; wait {seconds}')
        game.world.state.time_left = 1
        game.do("wait 0.1")
        assert game.state["status"] == "game_over"
    scores = json.loads((home / "progress.json").read_text())["scores"]
    assert [score["wave"] for score in scores] == [1, 0]
    assert not (home / "saves/level-start.json").exists()


def test_the_horde_keeps_placed_things_and_waits_for_a_boss_that_does_not_pursue(arena):
    more = HORDE.replace(
        "horde = {",
        'place = [{ kind = "totem", at = [1, 1] }]\nhorde = { bosses = ["ram"], boss_every = 1,',
    )
    config = {
        "enemies": "[ram]\npursues = false\n[basic]\npursues = false",
        "weapons": "[pistol]\ndamage = 99999",
    }
    game = arena(HORDE_MAP, goal="survive", more=more, **config).do(
        "god on; spawn ammo_pack 9 9 70; wait 6"
    )
    assert not game.events("WaveCleared")
    until(
        game.aim_at(*game.world.enemies.centre(0)).do("hold fire"),
        lambda game: game.events("WaveCleared"),
    )
    assert len(game.lying("totem")) == 1
    assert len(game.lying("ammo_pack")) <= 60


def clear_wave(game):
    """Wait for the next wave to spawn, and kill it."""
    until(game, lambda game: len(game.world.enemies) and not game.world.state.waves.left)
    while len(game.do("wait 0.1").world.enemies):
        damage.destroy(game.world, range(len(game.world.enemies)), sources.CRASH)
    return game


def test_spawners_release_no_rounds_of_their_own_in_a_horde(arena):
    game = arena(HORDE_MAP, goal="survive", more=HORDE).do("god on; wait 14")
    assert (len(game.enemies), game.events("SpawnWarning")) == (4, [])


def test_the_shop_restocks_after_each_wave(arena):
    game = arena(HORDE_MAP, goal="survive", more=HORDE).do("god on; set money 999")
    stock = game.state["shop"]["stock"]
    assert game.do("buy health_potion").state["shop"]["stock"] != stock
    assert clear_wave(game).state["shop"]["stock"] == stock


def test_the_bosses_of_a_horde_take_turns(arena):
    more = HORDE.replace("horde = {", 'horde = { bosses = ["ram", "titan"], boss_every = 1,')
    more = more.replace("growth = 2, pause = 5", "growth = 1, pause = 1")
    game = arena(HORDE_MAP, goal="survive", more=more).do("god on")
    for _ in range(3):
        clear_wave(game)
    assert [event["kind"] for event in game.events("BossArrived")] == ["ram", "titan", "ram"]


@pytest.mark.parametrize(("more", "lives_dropped"), [(HORDE, 0), (HORDE.split("\n")[0], 1)])
def test_a_flyer_drops_no_extra_life_in_a_horde(arena, more, lives_dropped):
    others = "multishot = 0, rapid_fire = 0, speed_boost = 0, resistance = 0"
    rules = f"[power_ups]\nchance = 1\nweights = {{ {others}, extra_life = 1 }}"
    game = arena(HORDE_MAP, goal="survive", more=more, rules=rules).do("spawn soldier 9 9")
    damage.destroy(game.world, [0], sources.CRASH)
    assert len(game.lying("extra_life")) == lives_dropped


THEMES = """spawners = { 1 = { enemy = "basic", name = "west" }, 2 = { enemy = "basic" } }
lift = [{ name = "wall", area = [0, 4, 2, 6], low = 0, high = 1, speed = 20, automatic = false }]
[horde]
first = 4
growth = 1
pause = 0.5
interval = 0.1
themes = [{ name = "calm" }, { name = "hunt", fires = ["wall", "west"] }]
mix = [{ kind = "fast", share = 99, theme = "hunt" }, { kind = "basic", share = 0.001 }]
"""


def test_themes_take_turns_each_with_its_own_mix_machinery_and_spawners(arena):
    game, waves, seen = arena(HORDE_MAP, goal="survive", more=THEMES).do("god on"), [], 0
    for _ in range(3):
        until(game, lambda game: len(game.world.enemies))
        wall = game.world.state.machinery.movers[0].top
        rounds = clear_wave(game).events("SpawnRound")[seen:]
        seen += len(rounds)
        waves.append(
            (wall, {one["kind"] for one in rounds}, len({one["pos"][0] for one in rounds}))
        )
    assert waves == [(0, {"basic"}, 2), (1, {"fast"}, 1), (0, {"basic"}, 2)]


def test_a_misspelt_theme_is_refused_and_a_name_that_it_fires_in_vain_is_a_flaw(arena):
    with pytest.raises(InputError, match=r"there is no theme 'hnut'.*hunt"):
        arena(HORDE_MAP, goal="survive", more=THEMES.replace('theme = "hunt"', 'theme = "hnut"'))
    world = arena(HORDE_MAP, goal="survive", more=THEMES.replace('["wall"', '["wal"')).world
    [flaw] = find_flaws(world.level, world.tuning).errors
    assert flaw.problem == "nothing is called 'wal'"


def test_a_boss_of_the_horde_appears_at_one_of_its_lairs(arena):
    more = THEMES + 'bosses = ["ram"]\nboss_every = 1\nlairs = [[9, 13]]'
    game = arena(HORDE_MAP, goal="survive", more=more).do("god on; wait 0.5")
    assert game.events("BossArrived")[0]["pos"] == [9, 13, 0]


def test_a_group_of_coins_is_cleared_when_the_end_of_a_wave_sweeps_it_up(arena):
    wiring = """
place = [{ kind = "money", at = [15, 9], name = "hoard" }]
trigger = [{ cleared = "hoard", fires = ["done"] }]
message = [{ name = "done", text = "Swept" }]"""
    game = arena(HORDE_MAP, goal="survive", more=HORDE + wiring, weapons="[pistol]\ndamage = 99")
    until(game.do("god on; hold fire"), lambda game: game.events("WaveCleared"))
    assert game.events("MessageShown")
