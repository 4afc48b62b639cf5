"""Maps, levels and steps that several of the simulation's tests share."""

import json
import math

import numpy as np

from fps.core.geometry import direction, direction_to
from fps.sim.combat.hit_tests import hit_detection
from tests.arena import field

_BOSS_ROWS = field(31, 31).split()
BOSS_MAP = "\n".join([*_BOSS_ROWS[:-1], _BOSS_ROWS[-1].replace(".@", "M@")])
SQUADRON_MAP = "\n".join(["=" * 31] * 22 + field(31, 8).split())  # the start is at (31, 1)
FILL_BACKPACK = "give magazine_kit 80"
OBELISK = '[[props]]\nkind = "obelisk"\nat = [21.0, 21.0]'
EQUIP = {
    "pistol": "press slot1",
    "smg": "give smg; press slot2",
    "shotgun": "give shotgun; press slot3",
}


def boss_level(arena, kind, after=1, floor=BOSS_MAP, **config):
    boss = f'boss = {{ kind = "{kind}", after = {after}, lairs = [[31, 25], [31, 55]] }}'
    return arena(floor, goal="monument", more=boss, **config)


def boss_mode(game):
    return game.world.state.boss_states[0].mode if game.world.state.boss_states else None


def until_boss_mode(game, wanted):
    return until(game, lambda game: boss_mode(game) == wanted)


def aim_at_core(game):
    enemies = game.world.enemies
    return game.aim_at(*hit_detection.hitbox_centre(enemies, 0, enemies.spec(0).weak_point))


def enemy_position(game):
    return complex(game.world.enemies.at[0])


def with_enemies_alert(game):
    return game.do("god on; give relic")


def squadron_level(arena, *formations, more="", floor=SQUADRON_MAP, **config):
    waves = ", ".join(f'{{ at = [31, 50, 9], formation = "{rows}" }}' for rows in formations)
    table = f"{more}\nsquadron = {{ middle = [18, 26], waves = [{waves}] }}"
    return arena(floor, goal="clear", more=table, **config)


def until(game, happened, seconds=30):
    assert any(game.console.wait(1) or happened(game) for _ in range(seconds * 60))
    return game


def backpack(game):
    return [(entry["id"], entry["count"]) for entry in game.state["inventory"] if entry]


def equipped(game):
    return [gun and gun["id"] for gun in game.state["weapons"]]


def pellet_angles(game):
    """The degrees by which each pellet so far missed the crosshair."""
    aim = direction(game.player["yaw"], game.player["pitch"])
    ends = [trace["end"] for shot in game.events("Shot") for trace in shot["traces"]]
    return [
        math.degrees(math.acos(min(np.dot(aim, direction_to(game.world.eye, end)), 1)))
        for end in ends
    ]


def boss_in_phase(arena, kind, phase, **config):
    """A boss of a later phase at full health, whose next rest and power are yet to begin."""
    game = boss_level(arena, kind, **config).do("god on; wait 1.1")
    game.world.state.boss_states[0].phase = phase
    return game


def event_ticks(game, kind):
    return [event["tick"] for event in game.events(kind)]


_PLAIN_GUN = {
    "damage": 10,
    "fire_interval": 0.5,
    "magazine": 10,
    "reload_time": 1,
    "pellets": 1,
    "spread": 0,
    "projectile_gravity": 0,
    "slot": 2,
}


def with_gun(arena, more_toml="", floor=None, more="fixed_levels = true", config=None, **keys):
    """Holding `[gun]`, a plain weapon but for these keys, with auto-aim off."""
    lines = [f"{key} = {json.dumps(value)}" for key, value in (_PLAIN_GUN | keys).items()]
    table = "\n".join(["[gun]", *lines, more_toml])
    game = arena(floor, more=more, weapons=table, **(config or {}))
    return game.do("set aim off; give gun; press slot2")


def health_lost(game):
    return [enemy["max_health"] - enemy["health"] for enemy in game.enemies]


def tanks_in_line(*ys):
    """Commands that stand tanks ahead of the start, where a level shot misses the weak point."""
    return "; ".join(f"spawn tank 21 {y} still" for y in ys)
