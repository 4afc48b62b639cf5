"""Saving and loading: a loaded game plays on exactly, and a failure changes nothing."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fps.content.errors import InputError
from fps.content.paths import CONFIG
from fps.sim.state.commands import Button
from fps.sim.state.enemy_row import EnemyRow
from fps.storage import migrations, save_list, saves
from tests.arena import shipped

YARD = "r...~~...#..r\n..1.~~...#...\n....~....2...\n.##.......##.\n.....M@......"
HEIGHT = "2210000000012\n2100000000001\n0000000000000\n0000003200000\n0000000000000"
SPAWNERS = 'time_limit = 99\n[spawners.1]\nenemy = "fast"\n[spawners.2]\nenemy = "roller"'
FIGHT = """give smg; give shotgun; give grenade_launcher; give totem; give health_potion 3;
spawn basic 13 7 4; spawn tank 21 1; set shield 100; set weapon_xp 1000; give ammo_pack;
give sight_kit; use sight_kit; sell ammo_pack; drop shotgun"""
SAMPLES = sorted((Path(__file__).parent.parent / "samples").glob("save-*.json"))

BUTTONS = st.sampled_from([button.name.lower() for button in Button])
MOVES = st.lists(
    st.one_of(
        st.builds("hold {}; wait {}; release {}".format, BUTTONS, st.floats(0, 0.8), BUTTONS),
        st.builds("press {}".format, BUTTONS),
        st.builds("hold {}; wait 0.2".format, st.sampled_from(["fire", "forward", "jump"])),
        st.builds("look {} {}; wait 0.1".format, st.floats(-360, 360), st.floats(-30, 30)),
    ),
    min_size=8,
    max_size=25,
)


def yard(arena, seed=0, **config):
    return arena(YARD, HEIGHT, "monument", SPAWNERS, seed, **config).do(FIGHT)


@given(st.integers(0, 1000), MOVES, st.integers(1, 200), MOVES)
def test_a_game_saved_at_any_tick_and_loaded_plays_like_the_uninterrupted_one(
    arena, seed, before, ticks, after
):
    uninterrupted = yard(
        arena, seed, enemies="[roller]\ndamage = 5\n[tank]\ndamage = 5\n[basic]\ndamage = 5"
    )
    uninterrupted.do(";".join(before) + f"; wait {ticks / 60}; save")
    assert "save_while_dead" not in uninterrupted.refusals()
    loaded = arena("@")
    loaded.session.library = uninterrupted.session.library
    loaded.do("load")
    loaded.console._held = uninterrupted.console._held  # held keys are not saved
    assert loaded.state == uninterrupted.state
    for move in [*after, "wait 2"]:
        assert loaded.do(move).state == uninterrupted.do(move).state


def test_a_load_in_a_later_process_goes_on_tick_for_tick_in_mid_jump_and_mid_reload(arena):
    next_lines = "hold forward\nhold fire\nwait 4"
    game = yard(arena).do("god on; wait 3.5; press fire; press reload; press jump; wait 0.2; save")
    assert game.gun["reloading"]
    assert game.pos[2] > 0
    script = [sys.executable, "-m", "fps", "script", "-"]
    later = subprocess.run(
        script, input=f"load\n{next_lines}\nstate", capture_output=True, text=True
    )
    assert json.loads(later.stdout) == game.do(next_lines.replace("\n", ";")).state


def test_the_same_seed_gives_the_same_game_and_another_gives_another(arena):
    checksums = [yard(arena, seed).do("hold fire; wait 4").state["checksum"] for seed in (1, 1, 2)]
    assert checksums[0] == checksums[1] != checksums[2]


@pytest.mark.parametrize(
    "change", ["god on", "set aim off", "look 1 0", "spawn money 3 1", "set lives 2"]
)
def test_the_checksum_covers_the_whole_simulation(arena, change):
    game = yard(arena)
    assert game.state["checksum"] != game.do(change).state["checksum"]


def test_the_quicksave_is_readable_json_with_a_format_version(arena, home):
    arena().do("save")
    assert json.loads((home / "saves/quick.json").read_text())["format"] == 2


def test_a_save_as_written_is_decoded_directly_and_as_an_edited_one_would_be(arena):
    arena().do("give smg; spawn basic 21 21 3; hold fire; wait 1; save")
    path = saves.locate(saves.QUICK)
    direct = saves._decode_as_written(path)
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16")
    assert saves._decode_as_written(path) is None
    assert saves._decode_leniently(path) == direct


def test_saving_is_refused_while_dead(arena, home):
    assert arena().do("set health 0; save").refusals() == ["save_while_dead"]
    assert not (home / "saves/quick.json").exists()


def test_the_quicksave_before_the_last_is_kept(arena):
    game = arena().do("set money 1; save; set money 2; save; set money 3; save")
    assert game.do("load quick-previous").player["money"] == 2
    assert game.do("load").player["money"] == 3
    assert [slot.name for slot in save_list.list_slots()] == ["quick", "quick-previous"]


def test_named_slots_and_paths_both_work(arena, home, tmp_path):
    path = tmp_path / "mi año" / "bug.json"
    game = arena().do(f'set money 1; save boss; set money 2; save "{path}"')
    assert (home / "saves/boss.json").exists()
    assert [game.do(f'load "{name}"').player["money"] for name in ("boss", path)] == [1, 2]


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_full_disk_leaves_the_earlier_save_whole(arena, home, monkeypatch, failing):
    def full(*_):
        raise OSError(28, "No space left on device")

    game = arena().do("set money 1; save; set money 2")
    with monkeypatch.context() as patch:
        patch.setattr(os if failing == "fsync" else Path, failing, full)
        game.do("save")
    assert game.refusals() == ["save_failed"]
    assert "No space left" in game.events("Refused")[0]["detail"]
    assert game.do("load").player["money"] == 1
    assert [path.name for path in (home / "saves").iterdir()] == ["quick.json"]


def test_a_crash_during_a_save_leaves_the_earlier_save_whole(arena):
    game = arena().do("set money 1; save")
    crash = "import os, fps.cli.main as m; os.fsync = lambda _: os._exit(9); m.main()"
    script = b"load\nset money 2\nsave"
    assert (
        subprocess.run([sys.executable, "-c", crash, "script", "-"], input=script).returncode == 9
    )
    assert game.do("load").player["money"] == 1


@pytest.mark.parametrize(
    ("damage_file", "reason", "words"),
    [
        (None, "save_missing", "no such save"),
        (lambda text: text[:900], "save_damaged", "cut off"),
        (lambda text: "[" * 100_000, "save_damaged", "damaged"),
        (lambda text: "[1]", "save_damaged", "not a save"),
        (lambda text: text + " " * 2**25, "save_damaged", "32 MiB"),
        (lambda text: text.replace('"format": 2', '"format": 99'), "save_newer", "newer"),
        (lambda text: text.replace('"money": 0', '"money": "x"'), "save_damaged", "money"),
        (lambda text: text.replace('"x": 13.0', '"x": 900'), "save_damaged", "outside the map"),
        (lambda text: text.replace('"x": 13.0', '"x": NaN'), "save_damaged", "player.x"),
        (lambda text: text.replace('"arena"', '"\\ud800"'), "save_damaged", "damaged"),
        (lambda text: text.replace("M@", "M?"), "save_damaged", "level.floor"),
    ],
)
def test_a_failed_load_names_the_cause_and_leaves_the_game_as_it_was(
    arena, home, damage_file, reason, words
):
    game, path = yard(arena).do("save; wait 1"), home / "saves/quick.json"
    if damage_file:
        path.write_text(damage_file(path.read_text()))
    else:
        path.unlink()
    before = game.state
    assert game.do("load").state == before
    (refusal,) = game.events("Refused")
    assert refusal["reason"] == reason
    assert str(path) in refusal["detail"]
    assert words in refusal["detail"]


def json_paths(tree, path=()):
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield (*path, key)
            yield from json_paths(tree[key], (*path, key))


def test_any_altered_value_is_refused_or_plays_on(arena, home):
    game, path = yard(arena).do("wait 0.5; save"), home / "saves/quick.json"
    text = path.read_text()
    outcomes = set()
    for number, keys in enumerate(json_paths(json.loads(text))):
        for value in ([None, -1, 0, "x"], [2**31 - 1, 1e6, [], 99])[number % 2]:
            tree = node = json.loads(text)
            for key in keys[:-1]:
                node = node[key]
            node[keys[-1]] = value
            path.write_text(json.dumps(tree))
            try:
                altered, _ = saves.read("quick", shipped().tuning)
            except InputError:
                outcomes.add("refused")
            else:
                game.session.timeline.replace(altered, "load")
                outcomes.add(
                    game.do("hold fire; hold forward; wait 0.1").state["level"] and "played"
                )
    assert outcomes >= {"refused", "played"}


def test_a_save_loads_without_its_level_file(arena):
    game = yard(arena).do("wait 1; save")
    saved = game.state
    game.path.unlink()
    assert arena("@").do("load").state == saved


def test_a_load_uses_the_current_tuning_and_loses_no_ammunition(arena):
    arena().do("spawn tank 21 9 still; save")
    game = arena(weapons="[pistol]\ndamage = 100\nmagazine = 5").do("load; press fire")
    assert (game.enemy["health"], game.gun["magazine"], game.gun["reserve"]) == (800, 4, 103)
    (warning,) = game.session.warnings
    assert (warning.reason, "pistol" in warning.detail) == ("save_retuned", True)


def test_a_weapon_that_the_config_no_longer_has_is_left_out_and_reported(arena):
    keys = ("damage", "fire_interval", "magazine", "reload_time", "pellets", "spread")
    nails = "[nails]\n" + "\n".join(f"{key} = 1" for key in keys)
    arena(weapons=nails).do("give nails; press slot4; spawn nails 5 5; set money 3; save")
    game, events = arena(), []
    game.session.listeners.append(events.append)
    assert (game.do("load").player["money"], game.gun, game.state["pickups"]) == (3, None, [])
    assert "nails" in events[-1].detail


def test_a_save_opens_when_the_config_has_lost_its_spawners_kind_and_its_props(arena):
    spider = (CONFIG / "enemies.toml").read_text(encoding="utf-8").replace("[basic]", "[spider]")
    totem = '[idol]\nmodel = "statue"\nwidth = 1\nlegs = [0]'
    level = 'props = [{ kind = "idol", at = [11, 1] }]\n[spawners.1]\nenemy = "spider"'
    arena("..1...\n@.....", more=level, enemies=spider, props=totem).do("wait 3.1; save")
    game = arena().do("load; wait 11")
    assert (game.state["tick"], game.enemies, game.refusals()) == (846, [], [])
    assert "idol, spider" in game.session.warnings[-1].detail


def test_a_load_uses_the_current_health_and_fire_interval(arena):
    arena(weapons="[pistol]\nfire_interval = 60").do("press fire; spawn tank 5 30 still; save")
    game = arena(player="[body]\nhealth = 50", enemies="[tank]\nhealth = 2000").do("load")
    assert (game.player["health"], game.enemy["health"]) == (50, 2000)
    assert game.do("hold fire; wait 0.3").events("Shot")


def test_slots_are_listed_and_deleted(arena):
    game = arena().do("save b; wait 1; save c; delete b; delete nothing; saves")
    assert json.loads(game._said.pop()) == [{"slot": "c", "level": "arena", "tick": 60}]
    assert game.refusals() == ["delete_failed"]


def test_there_is_a_sample_of_each_format():
    assert [json.loads(path.read_text())["format"] for path in SAMPLES] == list(
        range(1, saves.FORMAT + 1)
    )


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_sample_of_each_format_loads_completely(arena, path):
    def contains(whole, part):
        if isinstance(part, dict):
            return all(contains(whole[key], value) for key, value in part.items())
        if isinstance(part, list):
            return len(whole) == len(part) and all(map(contains, whole, part))
        return whole == part

    game = arena().do(f'load "{path}"; save')
    assert not game.refusals()
    again, old = (json.loads(file.read_text()) for file in (saves.locate("quick"), path))
    defaults = {field.encode_name: field.default for field in msgspec.structs.fields(EnemyRow)}
    again["enemies"] = [  # a save leaves out an enemy's defaults
        {key: list(value) if isinstance(value, tuple) else value for key, value in defaults.items()}
        | row
        for row in again["enemies"]
    ]
    assert contains(again, migrations.upgrade_snapshot(old) | {"format": saves.FORMAT})


def test_a_load_within_a_level_gives_the_same_game_without_checking_the_level_again(arena):
    game = arena().do("spawn basic 21 9; wait 0.5; save; wait 0.5")
    running = game.world
    quick, *_ = saves.load(saves.QUICK, running.tuning, running)
    checked, _ = saves.read(saves.QUICK, running.tuning)
    assert quick.world.level is running.level
    assert saves.pack(quick) == saves.pack(checked)
