import pytest

from tests.sim.scenarios import boss_level, health_lost, until, with_enemies_alert, with_gun


def giving(arena, effect, alt="", **keys):
    second = f"alt = {{ effects = [{{ {alt} }}] }}" if alt else ""
    return with_gun(arena, f"effects = [{{ {effect} }}]\n{second}", **keys)


def walked(game, seconds):
    before = game.enemy["pos"][1]
    return before - game.do(f"wait {seconds}").enemy["pos"][1]


def approaching(game):
    return with_enemies_alert(game.do("spawn tank 21 35")).do("wait 2")


def test_a_burn_takes_its_damage_each_second_for_its_time_and_earns_the_weapon_xp(arena):
    game = giving(arena, 'kind = "burn", damage = 7, time = 3', damage=0, more="")
    game.do("spawn tank 21 9 still; press fire")
    assert game.enemy["effects"] == {"burn": 3}
    assert (health_lost(game.do("wait 5")), game.enemy["effects"], game.gun["xp"]) == ([21], {}, 21)


def test_a_burn_kills_once_and_drops_money(arena):
    game = giving(arena, 'kind = "burn", damage = 100, time = 3')
    game.do("spawn basic 21 9 still; press fire; wait 2")
    assert (game.enemies, len(game.events("EnemyKilled")), game.state["kills"]) == ([], 1, 1)
    assert game.lying("money")


def test_burns_do_not_stack_and_a_weaker_one_does_not_replace_a_stronger(arena):
    strong, weak = 'kind = "burn", damage = 20, time = 2', 'kind = "burn", damage = 1, time = 9'
    game = giving(arena, strong, weak, damage=0, pellets=5).do("spawn tank 21 9 still")
    assert health_lost(game.do("press fire; wait 1; press alt_fire; wait 5")) == [40]


def test_a_slow_multiplies_an_enemys_speed_until_it_ends(arena):
    game = approaching(giving(arena, 'kind = "slow", factor = 0.5, time = 2')).do("press fire")
    game.do("wait 0.5")
    assert walked(game, 1) == pytest.approx(0.9, abs=0.05)
    assert walked(game.do("wait 1"), 1) == pytest.approx(1.8, abs=0.05)


def test_a_stun_stops_an_enemy(arena):
    game = approaching(giving(arena, 'kind = "stun", time = 2')).do("press fire; wait 0.5")
    assert walked(game, 1) == pytest.approx(0, abs=0.02)
    assert walked(game.do("wait 1"), 1) > 1.7


@pytest.mark.parametrize(("kind", "y"), [("tank", 3), ("spitter", 12)])
def test_a_stun_cancels_an_attack_and_allows_no_other(arena, kind, y):
    game = giving(arena, 'kind = "stun", time = 3').do(f"spawn {kind} 21 {y}; give relic")
    until(game, lambda game: game.events("WindUp"))
    game.aim_at(*game.world.enemies.centre(0)).do("press fire; wait 2.9")
    assert (game.events("Strike", "Fired"), game.player["health"]) == ([], 100)
    assert game.do("wait 2").events("Strike", "Fired")


def test_brittle_multiplies_all_later_damage_while_it_lasts(arena):
    game = giving(arena, 'kind = "brittle", factor = 2, time = 1').do("spawn tank 21 9 still")
    game.do("press fire; press slot1; press fire; wait 1; press fire")
    assert [hit["damage"] for hit in game.events("Attack")] == [10, 30, 15]


def test_a_boss_burns_but_is_neither_slowed_nor_stunned(arena):
    effects = """[pistol]
effects = [
    { kind = "burn", damage = 1, time = 9 },
    { kind = "slow", factor = 0, time = 9 },
    { kind = "stun", time = 9 },
]"""
    game = boss_level(arena, "ram", weapons=effects).do("god on; wait 4; press fire")
    assert list(game.enemy["effects"]) == ["burn"]


def test_knockback_throws_an_enemy_less_the_more_mass_it_has(arena):
    def thrown(mass):
        config = {"enemies": f"[tank]\nspeed = 0\nmass = {mass}"}
        game = with_gun(arena, knockback=10, config=config).do("spawn tank 21 9; press fire")
        return -walked(game, 2)

    assert thrown(1) > 1
    assert thrown(4) < thrown(1) / 3


def test_knockback_throws_no_one_into_rock(arena):
    game = with_gun(arena, floor="###\n...\n...\n.@.", knockback=30, damage=0, fire_interval=0.02)
    game.do("god on; set aim full; spawn basic 3 5; hold fire")
    assert max(game.watch(1, lambda game: game.enemy["pos"][1])) < 6
