"""Sample levels that together use every table, and a way to write a designer's folder."""

from fps.content.library import Library

YARD = '''floor = """
r......#...r
..~~...#....
..~~........
1....M@....2
"""
height = """
000000000011
000000000011
000000000000
000000000000
"""
name = "Cañón"
act = 2
time_limit = 240
meteors = 4
reward = 15
allies = ["gun_drone", "bomb_drone", "wing_drone"]
place = [
    { kind = "smg", at = [9.0, 5.0] },
    { kind = "money", at = [13.0, 1.0], amount = 15 },
    { kind = "tank", at = [13.0, 5.0], guard = true },
    { kind = "soldier", at = [19.0, 3.0] },
]
props = [{ kind = "cannon", at = [3.0, 5.0], turns = 1 }]

[spawners.1]
enemy = "basic"

[spawners.2]
enemy = "roller"

[kit]
weapons = { smg = 1500, grenade_launcher = 0 }
items = { health_potion = 2 }
money = 150
'''
BOSS = f"""goal = "monument"
{YARD}
[boss]
kind = "ram"
after = 0
lairs = [[19.0, 5.0]]
"""
HORDE = f"""goal = "survive"
{YARD}
[horde]
first = 10
growth = 1.5
pause = 0.1
interval = 0.1
bosses = ["titan"]
boss_every = 1

[[horde.mix]]
kind = "basic"
share = 10

[[horde.mix]]
kind = "kamikaze"
share = 0.5
"""
SQUADRON = f'''goal = "clear"
{YARD}
[squadron]
middle = [3, 5]
attackers = 2
interval = 1.5
letters = {{ w = "soldier", k = "kamikaze" }}

[[squadron.waves]]
at = [12, 7, 9]
formation = """
.k.
www
"""
'''
LEVELS = {"boss": BOSS, "horde": HORDE, "squadron": SQUADRON}


def write_config(folder, **files):
    """Write config files to a folder, and return its library. `levels_yard` names a level."""
    for name, text in files.items():
        path = folder / f"{name.replace('levels_', 'levels/')}.toml"
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Library.with_overrides(folder)
