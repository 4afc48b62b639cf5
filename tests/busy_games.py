"""Snapshots of games at busy moments, and random input with which to play on from them."""

import tempfile
from functools import cache

from fps.sim import queries, snapshot
from fps.sim.state import commands
from fps.sim.state.commands import Button, Command
from tests.arena import Arena

_FLOOR = (
    "1....~~....2\n............\n"
    + "..#.......#.\n............\n" * 3
    + "r..M..@....r\n=====..====="
)
_HEIGHT = "000000000000\n" * 4 + "330000001122\n" + "000000000000\n" * 5
_LEVEL = """time_limit = 99
meteors = 1
spawners = { 1 = { enemy = "fast" }, 2 = { enemy = "roller" } }
allies = ["wing_drone", "gun_drone"]
props = [{ kind = "cannon", at = [3, 5] }, { kind = "trader", at = [17, 5] },
    { kind = "arch", at = [13, 15] }]
place = [{ kind = "tank", at = [7, 13], guard = true }, { kind = "smg", at = [1, 9] }]
kit = { weapons = { smg = 500, grenade_launcher = 0 }, items = { magazine_kit = 2 }, money = 900 }
"""
_SQUADRON = """squadron = { middle = [4, 12], interval = 0.2, waves = [
    { at = [12, 16, 6], formation = "sks k.k" }, { at = [12, 16, 6], formation = "kk" }] }"""
_HORDE = """[horde]
first = 9
growth = 2
pause = 1
interval = 0.5
boss_every = 1
bosses = ["ram", "roc"]
mix = [{ kind = "basic", share = 2 }, { kind = "soldier", share = 1, first_wave = 2 }]"""
_BOSS = 'boss = {{ kind = "{}", after = 0, lairs = [[13, 17]] }}'
_BOSSES = ("ram", "roc", "titan")
_QUICK_BOSSES = "".join(f"[{kind}.boss]\nentrance = 0.2\nrest = 0.6\n" for kind in _BOSSES)
_CONSTANT_METEORS = "[meteors]\ncalm = 0\ndamage = 1"
_FIGHT = """god on; give shotgun 2; drop shotgun; give health_potion 3; sell health_potion;
press slot2; use magazine_kit; press reload; give multishot; give bomb_drone; wait 2.2;
use bomb_drone; press slot4; press fire; press slot2; press jump; hold fire; wait 0.2"""
_SETUPS = {  # the level's goal, more of its TOML, and the commands to run last
    **{kind: ("monument", _BOSS.format(kind), "wait 0.7") for kind in _BOSSES},
    "squadron": ("clear", _SQUADRON, "wait 1.5"),
    "horde": ("survive", _HORDE, ""),
    "dead": ("survive", _HORDE, "god off; set lives 2; set health 0"),
    "won": ("monument", "", "give relic 2; teleport 9 3; look 90 0; hold forward; wait 0.5"),
}
MOMENTS = list(_SETUPS)
_BURST_TICKS = 15  # for which the same buttons are held


@cache
def moment(name):
    """Return the snapshot of a fight with drones, kits, sales, meteors and shots in flight."""
    goal, table, last_commands = _SETUPS[name]
    with tempfile.TemporaryDirectory() as folder:
        game = Arena(
            folder,
            _FLOOR,
            _HEIGHT,
            goal,
            _LEVEL + table,
            enemies=_QUICK_BOSSES,
            rules=_CONSTANT_METEORS,
        )
        return snapshot.capture(game.do(_FIGHT).do(last_commands).session.game)


def play(game, rng, ticks, step=None):
    """Press buttons and use the inventory at random, and return a checksum for each burst."""
    checksums = []
    for _ in range(ticks // _BURST_TICKS):
        index, other_index = rng.randrange(20), rng.randrange(20)
        single_index_actions = (commands.Use, commands.Sell, commands.Discard, commands.Unequip)
        others = [commands.Move(index, other_index), commands.BuyBack(0), commands.Buy("smg")]
        game.apply(rng.choice([*(action(index) for action in single_index_actions), *others]))
        held = sum(button for button in Button if rng.random() < 0.3)
        yaw, pitch = rng.uniform(-90, 90), rng.uniform(-20, 30)
        for tick in range(_BURST_TICKS):
            (step or game.step)(Command(yaw, pitch, held, 0 if tick else held))
        checksums.append(queries.describe(game)["checksum"])
    return checksums
