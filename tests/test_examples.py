"""The example config folder is short, and each thing in it does what its name says."""

import json
import math
import re
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from fps.bot.bot import Bot
from fps.content.library import Library
from fps.session import autoplay
from fps.session.session import Session
from tests.arena import NAILGUN
from tests.sim.scenarios import event_ticks, health_lost, tanks_in_line, until

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "examples/arsenal"
FILES = {name: (FOLDER / f"{name}.toml").read_text("utf-8") for name in ("weapons", "enemies")}


@pytest.fixture
def holding(arena):
    def start(weapon):
        game = arena(more="fixed_levels = true", **FILES)
        return game.do(f"set aim off; give {weapon}; press slot4")

    return start


@pytest.mark.parametrize("file", FILES)
def test_each_example_takes_under_15_lines(file):
    tables = re.split(r"(?m)^(?=\[\w+\])", FILES[file])[1:]
    assert len(tables) == len(tomllib.loads(FILES[file]))
    assert max(len([line for line in table.splitlines() if line]) for table in tables) < 15


def test_the_burst_rifle_fires_three_shots_for_a_press(holding):
    assert len(holding("burst_rifle").do("press fire; wait 1").events("Shot")) == 3


def test_the_railgun_charges_and_then_pierces_a_line(holding):
    game = holding("railgun").do(f"{tanks_in_line(9, 14, 19)}; hold fire; wait 1.1")
    assert health_lost(game) == [0, 0, 0]
    assert health_lost(game.do("wait 0.2")) == [400, 400, 400]


def test_the_flamethrower_sets_near_enemies_alight_and_no_far_one(holding):
    game = holding("flamethrower").do("spawn tank 20 7 still; spawn tank 22 7 still")
    game.do("spawn tank 21 20 still; press fire; wait 4")
    assert health_lost(game) == [6 + 15 * 3, 6 + 15 * 3, 0]


def test_the_sniper_rifle_zooms_and_fires_once_for_a_press(holding):
    game = holding("sniper_rifle").do(f"{tanks_in_line(39)}; hold alt_fire; hold fire; wait 3")
    assert (game.player["zoom"], health_lost(game)) == (5, [180])


def test_the_pump_shotgun_loads_shell_by_shell_and_can_fire_meanwhile(holding):
    game = holding("pump_shotgun").do("hold fire; wait 2.5; release fire; press reload")
    assert [game.do("wait 0.46").gun["magazine"] for _ in range(2)] == [4, 5]
    assert game.do("press fire; wait 1").gun["magazine"] == 4


def test_a_rocket_flies_level_and_explodes(holding):
    game = holding("rocket_launcher").do(f"{tanks_in_line(35)}; spawn tank 23.5 35 still")
    heights = game.do("press fire").watch(0.5, lambda game: game.state["projectiles"][0]["pos"][2])
    assert abs(heights[-1] - heights[0]) < 0.3
    assert all(health_lost(game.do("wait 1")))


def test_the_assault_rifles_second_fire_is_a_grenade_from_the_same_magazine(holding):
    game = holding("assault_rifle").do("press fire; wait 0.5; press alt_fire; wait 3")
    assert (game.gun["magazine"], len(game.events("Explosion"))) == (19, 1)


def test_the_slinger_stands_off_and_shoots(arena):
    game = arena(**FILES).do("god on; spawn slinger 21 24; give relic; wait 9")
    assert math.dist(game.enemy["pos"], game.pos) == pytest.approx(12, abs=0.7)
    gaps = [after - before for before, after in pairwise(event_ticks(game, "Fired"))]
    assert gaps[::2] == [5] * len(gaps[::2])
    assert game.events("Damage")


def test_the_firecracker_warns_and_then_explodes(arena):
    game = until(arena(**FILES).do("spawn firecracker 21 15; give relic"), lambda g: not g.enemies)
    (warning,), (blast,) = (event_ticks(game.do("wait 0.1"), k) for k in ("WindUp", "DeathBlast"))
    assert blast - warning >= 42
    assert game.player["health"] < 100


def test_the_frost_giant_is_hit_high_above_a_walker_and_its_blow_slows(arena):
    game = arena(**FILES).do("set aim off; spawn frost_giant 21 9").aim_at(21, 9, 3.1)
    assert health_lost(game.do("press fire")) == [15]
    assert "slow" in until(game, lambda game: game.events("Damage")).player["effects"]


def test_the_bot_clears_the_example_level():
    session = Session(Library.with_overrides(FOLDER), autosave=False)
    session.start("proving_ground")
    world, bots = session.game.world, session.library.bot
    bot = Bot(world, bots.tactics, bots.high, True)
    while world.playing and world.state.tick < 3600:
        autoplay.step(session, bot)
    assert (world.state.status, world.state.kills) == ("won", 5)


def test_the_manuals_weapons_and_enemy_work(arena):
    page = (ROOT / "docs/designers.md").read_text("utf-8").split("## A new level")[0]
    *weapons, enemy = re.findall(r"(?s)```toml\n(.*?)```", page)
    assert weapons[0].strip() == NAILGUN
    game = arena(weapons="\n".join(weapons), enemies=enemy)
    game.do("give nailgun; press slot4; set weapon_xp 99999; perk nailgun hot_nails")
    game.do("give frost_pistol; spawn brute 21 6 still; press fire")
    assert (list(game.enemy["effects"]), game.refusals()) == (["burn"], [])


@pytest.mark.parametrize("key", ["model", "sound", "tracer", "projectile", "flash", "impact"])
def test_the_manual_lists_exactly_the_looks_and_sounds_that_a_weapon_can_have(key):
    page = (ROOT / "docs/designers.md").read_text("utf-8")
    (cell,) = re.findall(rf"(?m)^\| `{key}`[^|]*\|([^|]+)\|", page)
    schema = json.loads((ROOT / "config/schemas/weapons.json").read_text("utf-8"))
    names = schema["definitions"]["entry"]["properties"][key]
    allowed = names["examples" if key in ("model", "sound") else "enum"]  # a mod may add to those
    assert set(re.findall(r"`(\w+)`", cell)) == set(allowed)


def test_the_bot_wins_the_example_mods_campaign_with_its_weapon():
    session = Session(Library.with_overrides(ROOT / "examples/lagoon"), autosave=False)
    session.start("lagoon", 0)
    assert autoplay.play_campaign(session, session.library.bot.high)
    world = session.game.world
    assert world.level_id == "nest"
    assert [gun.xp > 0 for gun in world.player.guns() if gun.id == "harpoon"] == [True]
