"""The bot has an answer to each kind of enemy, and aiming is worth its while."""

import pytest
from msgspec.structs import replace

from benchmarks import aiming
from fps.bot.moving import steering
from tests.arena import shipped
from tests.bot.bot_arena import armed, play


def in_the_open(game, *weapons):
    """Stand the player in the middle of the field."""
    game.world.player.x, game.world.player.y = 21.0, 21.0
    return armed(game, *weapons)


def test_the_bot_shoots_at_the_weak_point(arena):
    game = play(armed(arena(goal="clear"), "pistol").do("spawn basic 21 9"), seconds=3)
    assert game.events("CoreBurst")


@pytest.mark.parametrize("kind", ["spitter", "mortar"])
def test_the_bot_dodges_what_a_shooter_fires_at_it(arena, kind):
    game = arena(goal="clear", enemies=f"[{kind}]\nhealth = 9000\npoise = 9000")
    play(game.do(f"spawn {kind} 21 15"), seconds=4)
    assert game.events("BoltBurst")
    assert game.world.state.tally.damage_taken == 0


def test_the_bot_dashes_round_armour_that_it_cannot_pierce(arena):
    game = play(in_the_open(arena(goal="clear"), "smg").do("spawn bulwark 21 26"), seconds=10)
    assert (game.enemies, game.world.state.tally.damage_taken) == ([], 0)
    assert game.events("Dashed")


def test_the_bot_backs_out_of_a_death_blast_before_it_fires(arena):
    game = play(in_the_open(arena(goal="clear"), "smg").do("spawn bloater 21 24.5"), seconds=4)
    assert game.events("DeathBlast")
    assert game.world.state.tally.damage_taken == 0


@pytest.mark.parametrize(("kind", "keeps_room"), [("titan", True), ("basic", False)])
def test_the_bot_does_not_back_toward_a_wall_in_a_boss_fight(arena, kind, keeps_room):
    world = arena(goal="clear").do(f"spawn {kind} 21 9").world
    world.player.y = 2.5  # the map's edge is behind it
    direction = steering.choose_direction(world, route=0j, avoidance=-1j, dodge=0j, zones=[])
    assert (not steering.hazard_ahead(world, direction, (4.5,))) == keeps_room
    assert direction.imag < 0


@pytest.mark.parametrize(("speed", "radius"), [(9, 6), (3, 40)])
def test_the_bot_kills_an_enemy_whose_blast_it_cannot_leave(arena, speed, radius):
    keys = f"speed = {speed}\ndeath_blast = {{ damage = 5, radius = {radius} }}"
    game = arena(goal="clear", enemies=f'[bomb]\nbase = "basic"\n{keys}')
    play(in_the_open(game, "smg").do("spawn bomb 21 25"), seconds=2)
    assert game.enemies == []


@pytest.mark.parametrize(("chooses_targets", "first"), [(True, "kindler"), (False, "basic")])
def test_a_bot_that_chooses_targets_shoots_the_healer_first(arena, chooses_targets, first):
    game = armed(arena(), "smg").do("spawn basic 17 10; spawn kindler 25 16")
    play(game, seconds=0.6, skill=replace(shipped().bot.high, chooses_targets=chooses_targets))
    assert game.events("Attack")[0]["kind"] == first


def test_cores_and_targets_win_the_mixed_fight_well_before_auto_aim_does():
    aimed = aiming.play("cores and targets", seed=0)
    assert aimed.won
    assert not aiming.play("auto-aim", seed=0, time_limit=aimed.seconds * 1.25).won
