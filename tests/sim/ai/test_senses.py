import pytest

from tests.arena import field


def guarded_level(arena, y, floor=None, **config):
    post = f'place = [{{ kind = "basic", at = [21, {y}], guard = true }}]'
    return arena(floor or field(), more=post, **config)


def test_a_roller_never_pursues(arena):
    game = arena(field(61, 61), weapons="[pistol]\ndamage = 1").do(
        "teleport 61 50; spawn roller 61 60"
    )
    before = complex(game.world.enemies.velocity[0])
    game.do("press fire; give relic; wait 2")
    assert (game.enemy["alert"], game.world.enemies.velocity[0]) == (False, before)
    assert game.events("Attack")


@pytest.mark.parametrize(("y", "alert"), [(25.9, True), (26.1, False)])
def test_an_enemy_notices_the_player_by_sight_within_25_metres(arena, y, alert):
    assert guarded_level(arena, y).do("wait 0.2").enemy["alert"] == alert


@pytest.mark.parametrize(("y", "alert"), [(20.9, True), (21.1, False)])
def test_an_enemy_behind_a_wall_notices_only_a_shot_within_20_metres(arena, y, alert):
    rows = field().split()
    game = guarded_level(arena, y, "\n".join([*rows[:-3], "#" * 21, *rows[-2:]]))
    assert not game.do("wait 1").enemy["alert"]
    assert game.do("press fire").enemy["alert"] == alert


def test_an_enemy_notices_being_hit(arena):
    game = guarded_level(arena, 39, weapons="[pistol]\nspread = 0")
    assert not game.do("wait 1").enemy["alert"]
    assert game.do("press fire").enemy["alert"]
