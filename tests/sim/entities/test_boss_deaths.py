"""A boss's staged death: what ends with it, what waits for it, and what a save keeps of it."""

import pytest

from fps.sim.combat import damage, sources
from tests.arena import field
from tests.sim.scenarios import BOSS_MAP, boss_level, event_ticks, until

SHORT = "[ram.boss]\nentrance = 0.1\ndeath = { duration = 0.5 }"
QUICK = {"enemies": SHORT, "rules": "[bosses]\ndeath_calm = 0.5"}
SPAWNER_MAP = "1" + field(15, 15)[1:]
SPAWNER = 'spawners = { 1 = { enemy = "basic", first_round = 0.5, interval = 0.25 } }'


def kill_boss(game):
    damage.destroy(game.world, game.world.enemies.bosses[:1], sources.CRASH)
    return game.do("wait 0.02")


def kinds(game):
    return sorted(enemy["kind"] for enemy in game.enemies)


def test_the_kill_and_the_seal_do_not_wait_for_the_show(arena):
    game = boss_level(arena, "ram", after=0.1, **QUICK).do("wait 0.4")
    killed_at = kill_boss(game).world.state.boss_deaths[0].since
    assert event_ticks(game, "EnemyKilled") == [killed_at]
    assert event_ticks(game, "SealBroken") == [killed_at + 1]
    assert (game.state["bosses"], game.enemies) == ([], [])


def test_hunters_and_their_shots_end_with_the_boss_and_harm_nobody(arena):
    game = boss_level(arena, "ram", after=0.1, **QUICK)
    game.do("spawn spitter 31 15; spawn dummy 5 50 still; spawn basic 55 58")
    until(game, lambda game: game.world.state.bolts).do("spawn bloater 33 2; wait 0.2")
    assert game.world.enemies.alert[-1]
    kill_boss(game).do("wait 1.5")
    assert kinds(game) == ["basic", "dummy"]
    assert (game.player["health"], game.events("DeathBlast")) == (100, [])


def test_minions_fight_on_while_another_boss_lives(arena):
    game = arena(BOSS_MAP, **QUICK).do("spawn ram 9 40; spawn ram 50 40; spawn basic 31 9")
    assert kinds(kill_boss(game.do("wait 0.4"))) == ["basic", "ram"]
    assert kinds(kill_boss(game)) == []


def test_a_level_that_must_be_cleared_is_not_won_by_its_boss_alone(arena):
    game = arena(BOSS_MAP, goal="clear", **QUICK).do("spawn ram 9 40; spawn basic 31 9; wait 0.4")
    assert kinds(kill_boss(game)) == ["basic"]


def test_spawners_wait_until_the_death_is_over(arena):
    game = arena(SPAWNER_MAP, more=SPAWNER, **QUICK).do("spawn ram 15 21; wait 0.3")
    killed_at = kill_boss(game).world.state.boss_deaths[0].since
    assert 60 <= event_ticks(game.do("wait 1.4"), "SpawnRound")[0] - killed_at <= 75
    assert not game.world.state.boss_deaths


def test_a_hordes_wave_goes_on_only_after_the_death(arena):
    horde = (
        'horde = { first = 1, growth = 1, pause = 0.5, interval = 0.1, reward = 1, bosses = ["ram"]'
    )
    more = f'{SPAWNER}\n{horde}, boss_every = 1, mix = [{{ kind = "basic", share = 1 }}] }}'
    game = arena(SPAWNER_MAP, goal="survive", more=more, **QUICK).do("wait 0.8")
    game.world.enemies.alert[:] = True
    killed_at = kill_boss(game).world.state.boss_deaths[0].since
    assert event_ticks(game.do("wait 1.2"), "WaveCleared") == [killed_at + 60]


@pytest.mark.parametrize(("rows_of_sea", "lands_at"), [(0, 41), (20, 21)])
def test_a_flyer_comes_down_on_the_nearest_firm_ground(arena, rows_of_sea, lands_at):
    floor = "\n".join(["=" * 31] * rows_of_sea + field(31, 31 - rows_of_sea).split())
    game = arena(floor, enemies="[roc.boss]\nentrance = 0.1\n[roc]\nspeed = 0")
    game.do("spawn roc 31 9; wait 0.2").world.enemies.at[0] = 31 + 41j
    assert kill_boss(game).world.state.boss_deaths[0].landing == pytest.approx((31, lands_at, 0))


def test_a_walker_that_dies_on_an_edge_stays_on_it(arena):
    height = "\n".join(["8" * 15] * 7 + ["." * 15] * 8)
    game = arena(field(15, 15), height, **QUICK).do("spawn ram 15 21 still")
    game.world.enemies.at[0] = 15 + 15.6j
    assert kill_boss(game).world.state.boss_deaths[0].landing == (15, 15.6, 4)


def test_a_dying_boss_stops_the_player_until_it_breaks_up(arena):
    game = arena(enemies="[ram.boss]\ndeath = { duration = 2 }")
    kill_boss(game.do("teleport 21 5; spawn ram 21 9 still")).do("hold forward; wait 1.1")
    reach = game.world.tuning.enemies["ram"].radius + game.world.player_body.radius
    assert game.pos[1] == pytest.approx(9 - reach, abs=0.1)
    assert game.do("wait 1").pos[1] > 9
