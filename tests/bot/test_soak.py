"""The soak in benchmarks/, and that each of its checks can fail."""

import importlib
from pathlib import Path

import pytest

from fps.sim.ai import flight_steering, walker
from fps.sim.state.enemies import Enemies
from fps.storage import recording_files
from fps.storage.timeline import Timeline

FLOOR = "......\n......\n..#...\n......\n......\n@....."  # the wall is from 4, 6 to 6, 8
HEIGHT = "000006\n000000\n000000\n000000\n000000\n000000"
OBELISK = '[[props]]\nkind = "obelisk"\nat = [9.0, 5.0]'
PLACES = {
    "in a wall": (5.0, 7.0, 1.0, "inside a solid"),
    "in a prop": (9.0, 5.0, 1.5, "inside a solid"),
    "in a cliff": (11.0, 11.0, 1.0, "inside a solid"),
    "beyond the edge": (-0.5, 5.0, 1.0, "outside the map"),
}


@pytest.fixture
def soak(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("soak")


def faults(soak, world):
    solids = soak.Solids(world)
    return [*solids.bodies(), *solids.pickups()]


def stuck(soak, game, seconds):
    headway = soak.Headway(game.world)
    return {fault for _ in range(seconds * 5) for fault in game.do("wait 0.2") and headway.stuck()}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("who", ["the player", "basic", "soldier", "wing_drone", "smg"])
def test_a_body_out_of_its_place_is_found(soak, arena, who, place):
    game = arena(FLOOR, HEIGHT, more=f'allies = ["wing_drone"]\n{OBELISK}')
    world = game.do("spawn basic 3 3; spawn soldier 3 9; spawn smg 7 1").world
    assert faults(soak, world) == []
    x, y, z, problem = PLACES[place]
    if who == "the player":
        world.player.x, world.player.y, world.player.z = x, y, z
    elif who in ("basic", "soldier"):
        row = int(who == "soldier")
        world.enemies.at[row], world.enemies.z[row] = complex(x, y), z
    else:
        (world.state.pickups if who == "smg" else world.state.allies)[0].pos = x, y, z
    (fault,) = faults(soak, world)
    assert fault.startswith(who)
    assert problem in fault


def test_a_body_whose_edge_is_in_a_wall_is_found(soak, arena):
    world = arena(FLOOR).world
    world.player.x, world.player.y = 3.55, 7.0
    assert faults(soak, world) == []
    world.player.x = 3.56
    assert faults(soak, world) == ["the player is inside a solid, at 3.56 7.00 0.00"]


@pytest.mark.parametrize(
    ("kind", "count"), [("basic", 1), ("basic", 5), ("roller", 1), ("soldier", 1)]
)
def test_an_enemy_that_gets_nowhere_is_stuck_even_in_a_crowd(soak, arena, monkeypatch, kind, count):
    game = arena().do(f"god on; spawn {kind} 21 21 {count}")
    monkeypatch.setattr(walker, "_move", lambda world, sizes: None)
    monkeypatch.setattr(flight_steering, "fly", lambda world, before: None)
    assert len(stuck(soak, game, 7)) == count


def test_those_that_strike_or_wait_their_turn_are_not_stuck(soak, arena):
    assert stuck(soak, arena("...\n...\n...\n#.#\n#@#").do("god on; spawn basic 3 7 6"), 9) == set()


def test_a_short_soak_finds_nothing(soak, tmp_path):
    counts, failure = soak.run(0, 15, tmp_path)
    assert failure == ""
    assert counts["ticks"] == 900
    assert min(counts["saves"], counts["loads"], counts["actions"]) > 0


def test_a_load_that_differs_fails_the_soak(soak, tmp_path, monkeypatch):
    def forgetful(enemies, rows, add=Enemies.add):
        add(enemies, rows)
        enemies.climb_to += 1

    monkeypatch.setattr(Enemies, "add", forgetful)
    assert "a load did not give the game that was saved" in soak.run(0, 15, tmp_path).failure


def test_a_crash_names_its_seed_and_tick_and_leaves_a_recording(soak, tmp_path, monkeypatch):
    monkeypatch.setattr(walker, "update", lambda world: 1 / (5 - world.state.tick))
    failure = soak.run(0, 1, tmp_path).failure
    assert failure.startswith("seed 0, shore, tick 5: Traceback")
    assert Timeline.open(recording_files.read(tmp_path / "soak-0.replay")).recording.length == 5
