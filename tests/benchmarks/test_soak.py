"""The soak test passes on a healthy game, and each of its checks can fail."""

import importlib
import random
from pathlib import Path

import pytest

from fps.sim.ai.flying import flight_steering
from fps.sim.ai.walking import walker
from fps.sim.entities import allies
from fps.sim.state.commands import Spawn
from fps.sim.state.enemies import Enemies
from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline
from tests.sim.buildings import HALL, SHAFT

FLOOR = "......\n......\n..#...\n......\n......\n@....."  # the wall is from 4, 6 to 6, 8
HEIGHT = "000006\n000000\n000000\n000000\n000000\n000000"
OBELISK = '[[props]]\nkind = "obelisk"\nat = [9.0, 5.0]'
PLACES = {
    "in a wall": (5.0, 7.0, 1.0, "inside a solid"),
    "in a prop": (9.0, 5.0, 1.5, "inside a solid"),
    "in a cliff": (11.0, 11.0, 1.0, "inside a solid"),
    "beyond the edge": (-0.5, 5.0, 1.0, "outside the map"),
}


@pytest.fixture(autouse=True)
def benchmarks_on_path(monkeypatch):
    """The benchmarks are scripts, which import each other by their bare names."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")


def seed_for(level):
    return [stage.level for stage in importlib.import_module("soak_coverage").stages()].index(level)


def run_episode(seconds, out, level="shore"):
    return importlib.import_module("soak").run_episode(seed_for(level), seconds, out)


def find_misplaced(world):
    check = importlib.import_module("placement_check").PlacementCheck(world)
    return [*check.find_misplaced_bodies(), *check.find_misplaced_pickups()]


def find_stuck(game, seconds):
    check = importlib.import_module("stuck_check").StuckCheck(game.world)
    messages = set()
    for _ in range(seconds * 5):
        game.do("wait 0.2")
        messages.update(check.find_stuck_enemies())
    return messages


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("who", ["the player", "basic", "soldier", "wing_drone", "smg"])
def test_a_body_in_a_solid_or_off_the_map_is_reported(arena, who, place):
    game = arena(FLOOR, HEIGHT, more=f'allies = ["wing_drone"]\n{OBELISK}')
    world = game.do("spawn basic 3 3; spawn soldier 3 9; spawn smg 7 1").world
    assert find_misplaced(world) == []
    x, y, z, problem = PLACES[place]
    if who == "the player":
        world.player.x, world.player.y, world.player.z = x, y, z
    elif who in ("basic", "soldier"):
        row = int(who == "soldier")
        world.enemies.at[row], world.enemies.z[row] = complex(x, y), z
    else:
        (world.state.pickups if who == "smg" else world.state.allies)[0].pos = x, y, z
    (message,) = find_misplaced(world)
    assert message.startswith(who)
    assert problem in message


def test_only_a_player_who_has_drowned_may_be_in_the_sea(arena):
    world = arena(FLOOR.replace("#", "=")).world
    world.player.x, world.player.y, world.player.may_cross_sea = 5.0, 7.0, True
    assert find_misplaced(world) == ["the player is inside a solid, at 5.00 7.00 0.00"]
    world.player.health = 0
    assert find_misplaced(world) == []


def test_a_falling_player_may_be_just_over_the_sea(arena):
    world = arena(FLOOR.replace("#", "=")).world
    player = world.player
    player.x, player.y, player.z, player.grounded = 5.0, 7.0, 0.01, False
    assert len(find_misplaced(world)) == 1
    player.may_cross_sea = True
    assert find_misplaced(world) == []


def test_a_body_whose_edge_is_in_a_wall_is_reported(arena):
    world = arena(FLOOR).world
    world.player.x, world.player.y = 3.55, 7.0
    assert find_misplaced(world) == []
    world.player.x = 3.56
    assert find_misplaced(world) == ["the player is inside a solid, at 3.56 7.00 0.00"]


@pytest.mark.parametrize(
    ("kind", "count"), [("basic", 1), ("basic", 5), ("roller", 1), ("soldier", 1)]
)
def test_an_enemy_that_cannot_move_is_stuck_even_in_a_crowd(arena, monkeypatch, kind, count):
    game = arena().do(f"god on; spawn {kind} 21 21 {count}")
    monkeypatch.setattr(walker, "_move", lambda world: None)
    monkeypatch.setattr(flight_steering, "finish_moves", lambda world, before: None)
    assert len(find_stuck(game, 7)) == count


def test_enemies_that_attack_or_queue_behind_an_attacker_are_not_stuck(arena):
    game = arena("...\n...\n...\n#.#\n#@#").do("god on; spawn basic 3 7 6")
    assert find_stuck(game, 9) == set()


@pytest.mark.parametrize(("wait", "count"), [(1, 0), (60, 1)])
def test_a_pursuer_may_wait_for_a_lift_only_while_that_is_on_its_way(arena, wait, count):
    lift = f"name = 'hoist', area = [2, 8, 4, 10], low = 0, high = 4, speed = 1, wait = {wait}"
    game = arena(HALL, more=f"lift = [{{ {lift} }}]\n{SHAFT[SHAFT.index('storey') :]}")
    game.do("god on; teleport 3 15 4; trigger hoist; wait 1.5; spawn basic 3 7; give relic")
    assert len(find_stuck(game, 10)) == count


def test_an_enemy_whose_kind_has_no_speed_is_not_stuck(arena):
    game = arena(enemies="[basic]\nspeed = 0").do("spawn basic 21 21; give relic")
    assert find_stuck(game, 7) == set()


def test_an_attacker_does_not_excuse_an_enemy_that_is_stuck_on_the_storey_above(arena, monkeypatch):
    game = arena(more="slab = [{ area = [18, 4, 24, 10], bottom = 3.5, top = 4 }]")
    game.do("god on; teleport 21 7; spawn basic 21 8")
    game.session.apply(Spawn("basic", 21 + 8j, z=4))
    monkeypatch.setattr(walker, "_move", lambda world: None)
    assert find_stuck(game.do("give relic"), 7) == {"basic 2 is stuck, at 21.00 8.00 4.00"}


@pytest.mark.parametrize(("place", "count"), [("21 15", 0), ("21 25", 1), ("15 7", 1)])
def test_one_that_keeps_its_distance_may_stand_only_that_near_and_with_a_line(
    arena, monkeypatch, place, count
):
    game = arena(more="slab = [{ area = [16, 2, 18, 10], bottom = 0, top = 4 }]")
    game.do(f"god on; teleport 21 5; spawn spitter {place}; give relic")
    monkeypatch.setattr(walker, "_move", lambda world: None)
    assert len(find_stuck(game, 7)) == count


@pytest.mark.parametrize(("is_sent", "count"), [(False, 0), (True, 1)])
def test_under_a_roof_a_flyer_may_hover_until_it_is_sent_to_attack(
    arena, monkeypatch, is_sent, count
):
    roof = "slab = [{ area = [0, 0, 42, 42], bottom = 6, top = 7 }]"
    game = arena(more=roof, enemies="[soldier.flight]\nsortie = 9").do(
        "god on; spawn soldier 21 39"
    )
    game.world.enemies.alert[0] = True
    game.world.state.waves.next_attack_at = 0 if is_sent else 9999
    monkeypatch.setattr(walker, "_move", lambda world: None)
    monkeypatch.setattr(flight_steering, "finish_moves", lambda world, before: None)
    assert len(find_stuck(game, 7)) == count


def test_under_a_roof_a_drone_is_checked_against_a_prop_as_it_is_drawn(arena):
    roof = "slab = [{ area = [0, 0, 12, 12], bottom = 9, top = 11 }]"
    boat = 'props = [{ kind = "fishing_boat", at = [9, 5] }]'
    world = arena(FLOOR, more=f'allies = ["wing_drone"]\n{roof}\n{boat}').world
    for pos, count in [((8.46, 6.95, 3.4), 0), ((9, 5, 10), 1)]:
        world.state.allies[0].pos = pos
        assert len(find_misplaced(world)) == count


def test_a_drone_in_the_open_air_over_a_roofed_spawner_is_not_in_a_solid(arena):
    roof = "slab = [{ area = [0, 0, 12, 12], bottom = 4, top = 5 }]"
    more = f'allies = ["wing_drone"]\nspawners.1 = {{ enemy = "basic" }}\n{roof}'
    world = arena(FLOOR.replace("..#...", "..#.1."), more=more).world
    for pos, count in [((9.1, 6.5, 3.5), 0), ((5, 7, 2), 1)]:
        world.state.allies[0].pos = pos
        assert len(find_misplaced(world)) == count


@pytest.mark.parametrize("above_eye", [0, 0.6, 1.3])
def test_a_drone_that_comes_to_a_player_under_a_tree_is_not_inside_it(arena, above_eye):
    tree = 'props = [{ kind = "snowy_fir", at = [9, 5], turns = 3 }]'
    world = arena(FLOOR, more=f'allies = ["wing_drone"]\n{tree}').do("teleport 8.95 3.85").world
    world.player.z = 0.78  # in a jump
    world.state.allies[0].pos = allies.point_over(world, world.player, above_eye)
    assert find_misplaced(world) == []
    assert world.state.allies[0].pos[2] < 7


def test_a_short_soak_passes(tmp_path):
    counts, _, failure = run_episode(15, tmp_path)
    assert failure == ""
    assert counts["ticks"] == 900
    assert min(counts["saves"], counts["loads"], counts["actions"]) > 0


def test_a_load_that_differs_from_its_save_fails_the_soak(tmp_path, monkeypatch):
    def add_and_corrupt(enemies, rows, add=Enemies.add):
        add(enemies, rows)
        enemies.climb_to += 1

    monkeypatch.setattr(Enemies, "add", add_and_corrupt)
    assert "a load did not give the game that was saved" in run_episode(15, tmp_path).failure


def test_a_crash_names_its_seed_and_tick_and_leaves_a_recording(tmp_path, monkeypatch):
    monkeypatch.setattr(walker, "_move", lambda world: 1 / (5 - world.state.tick))
    failure = run_episode(1, tmp_path).failure
    seed = seed_for("shore")
    assert failure.startswith(f"seed {seed}, shore, tick 5: Traceback")
    assert f"repeat: uv run benchmarks/soak.py --seed {seed} --hours 0.05" in failure
    recording = recording_files.read(tmp_path / f"soak-{seed}.replay")
    assert Timeline.open(recording).recording.length == 5


def test_the_soak_plays_the_example_mod_under_its_config(tmp_path):
    outcome = run_episode(1, tmp_path, "sandbar")
    assert outcome.failure == ""
    assert ("levels", "sandbar") in outcome.features


def test_a_weapon_that_the_soak_takes_up_is_held_with_perks(arena):
    game, rng = arena(), random.Random(0)
    for action in importlib.import_module("soak_actions").take_up_weapon(game.world, rng):
        game.session.apply(action)
    assert game.world.player.gun.id != "pistol"
    assert game.world.player.gun.perks


@pytest.mark.parametrize("who", ["the player", "basic", "soldier"])
def test_a_door_is_a_solid_only_while_it_is_shut(arena, who):
    game = arena(FLOOR, more='door = [{ name = "gate", area = [8, 2, 10, 4] }]')
    world = game.do("spawn basic 3 3 still; spawn soldier 3 9 still").world
    if who == "the player":
        world.player.x, world.player.y = 9.0, 3.0
    else:
        row = int(who == "soldier")
        world.enemies.at[row], world.enemies.z[row] = 9 + 3j, 0
    (message,) = find_misplaced(world)
    assert message.startswith(who)
    world.state.machinery.movers[0].top = 0
    assert find_misplaced(world) == []
