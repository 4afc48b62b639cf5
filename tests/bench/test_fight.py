"""The fixed fight that `fps bench` times."""

from fps.bench import timing
from fps.bench.fight import FIGHT_TICKS, BenchFight, are_in_view
from fps.content.library import Library
from fps.core.units import MAX_ENEMIES
from fps.sim import queries
from fps.sim.state.events import Shot
from tests.arena import shipped


def play_to_end(fight):
    for _ in range(FIGHT_TICKS):
        fight.advance()
    return queries.describe(fight.game)


def test_the_fight_is_the_same_each_time_it_is_begun():
    fight = BenchFight(shipped(), 30)
    first = play_to_end(fight)
    fight.restart()
    assert play_to_end(fight) == first
    assert first["tick"] == FIGHT_TICKS


def test_every_enemy_pursues_in_view_while_the_player_moves_fires_and_kills():
    fight, events, in_view = BenchFight(shipped(), 300), [], 0
    fight.listeners.append(events.append)
    world = fight.game.world
    player, enemies, kinds = world.player, world.enemies, sorted(world.enemies.kind)
    for _ in range(FIGHT_TICKS):
        before = player.at
        sample = timing.time_tick(fight)
        assert sample.alive == sample.pursuing == 300
        assert player.at != before
        in_view += are_in_view(enemies.at, player.at, player.yaw, 98).sum()
    shots = [item.tick for item in events if isinstance(item, Shot)]
    assert shots == list(range(1, FIGHT_TICKS, 6))
    assert in_view / FIGHT_TICKS > 295
    assert world.state.kills >= 3
    assert sorted(enemies.kind) == kinds
    assert {enemies.kinds[kind] for kind in kinds} == {"basic", "fast", "tank"}
    assert fight.timeline.recording.length == FIGHT_TICKS


def test_the_map_has_room_for_the_maximum_number_of_enemies():
    assert len(set(BenchFight(shipped(), MAX_ENEMIES).game.world.enemies.at)) == MAX_ENEMIES


def test_the_weapon_is_the_smg_even_if_a_designer_has_a_faster_one(tmp_path):
    (tmp_path / "weapons.toml").write_text("[pistol]\nfire_interval = 0.02\n")
    fight = BenchFight(Library.with_overrides(tmp_path), 0)
    fight.advance()
    assert fight.game.world.player.gun.id == "smg"
