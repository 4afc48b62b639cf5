"""The fixed fight, and the figures that are made of it."""

import pytest

from fps.bench import timing
from fps.bench.fight import LENGTH, Fight, within_view
from fps.bench.timing import Picture, Reading
from fps.content.library import Library
from fps.core.units import MAX_ENEMIES
from fps.sim import queries
from fps.sim.state.events import Shot
from tests.arena import shipped


def played(fight):
    for _ in range(LENGTH):
        fight.advance()
    return queries.describe(fight.game)


def test_the_fight_is_the_same_each_time_it_is_begun():
    fight = Fight(shipped(), 30)
    first = played(fight)
    fight.begin()
    assert played(fight) == first
    assert first["tick"] == LENGTH


def test_everyone_pursues_in_view_while_the_player_moves_fires_and_kills():
    fight, news, in_view = Fight(shipped(), 300), [], 0
    fight.listeners.append(news.append)
    world = fight.game.world
    player, enemies, kinds = world.player, world.enemies, sorted(world.enemies.kind)
    for _ in range(LENGTH):
        before = player.at
        reading = timing.tick(fight)
        assert reading.alive == reading.pursuing == 300
        assert player.at != before
        in_view += within_view(enemies.at, player.at, player.yaw, 98).sum()
    shots = [item.tick for item in news if isinstance(item, Shot)]
    assert shots == list(range(1, LENGTH, 6))
    assert in_view / LENGTH > 295
    assert world.state.kills >= 3
    assert sorted(enemies.kind) == kinds
    assert {enemies.kinds[kind] for kind in kinds} == {"basic", "fast", "tank"}
    assert fight.timeline.recording.length == LENGTH


def test_the_field_has_a_spot_for_each_of_the_most_enemies():
    assert len(set(Fight(shipped(), MAX_ENEMIES).game.world.enemies.at)) == MAX_ENEMIES


def test_a_median_does_not_hide_the_ticks_that_steer():
    assert timing.spread([9, 1, 1, 1] * 40) == timing.Part(median_ms=3, p99_ms=9)


def test_a_frame_is_the_sum_of_its_parts():
    readings = [Reading(1, 5, 4, 2, seen, (1, 2, 3, 4)) for seen in (5, 5, 4, 4)]
    figures = timing.figures(5, readings, Picture("low", (640, 360), 0.5, "any", True))
    assert (figures.tick_ms, figures.frame_ms, figures.frame_p99_ms) == (1, 10, 10)
    assert (figures.alive, figures.pursuing, figures.in_view) == (5, 4, 4.5)
    medians = {name: part.median_ms for name, part in figures.split.items()}
    assert medians == {"simulation": 1, "view": 2, "interface": 3, "drawing": 4}


@pytest.mark.parametrize(("seconds", "fights"), [(0, 1), (59, 1), (95, 3)])
def test_only_whole_fights_are_timed_and_as_many_as_fit(monkeypatch, seconds, fights):
    calls = []
    monkeypatch.setattr(timing.time, "perf_counter", lambda: calls.count("tick"))
    readings = timing.repeat(
        lambda: calls.append("begin"), lambda: calls.append("tick"), seconds, length=30
    )
    assert len(readings) == fights * (30 - timing.WARM_UP)
    assert calls.count("begin") == fights - 1


def test_the_weapon_is_the_smg_even_if_a_designer_has_a_faster_one(tmp_path):
    (tmp_path / "weapons.toml").write_text("[pistol]\nfire_interval = 0.02\n")
    fight = Fight(Library.over(tmp_path), 0)
    fight.advance()
    assert fight.game.world.player.gun.id == "smg"
