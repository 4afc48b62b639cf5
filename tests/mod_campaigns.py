"""Two small mods that each add a campaign. Their levels are won by firing ahead."""

from fps.content.library import Library
from tests.content.samples import write_config

WIN = "hold fire; wait 1.5; release fire"
_ROOM = """goal = "clear"
par = 9
floor = ".\\n.\\n.\\n@"
place = [{ kind = "basic", at = [1, 6], still = true }]"""


def level(name, more=""):
    return f'name = "{name}"\n{more}\n{_ROOM}'


# Its second level has the name of one of ours, and its first that of the other mod's.
FROST = {
    "campaigns": """[frost]
name = "The Frozen Light"
levels = ["floe", "temple"]
intro = ["The ice came."]
ending = ["It melts."]""",
    "acts": '[winter]\nbase = 2\nname = "The Long Night"\nsnow = 900',
    "shop": "[stock.winter]\nicer = 1\nlance = 0",
    "weapons": '[icer]\nbase = "smg"',
    "levels_floe": level("The Floe", 'act = "winter"'),
    "levels_temple": level("The Ice Temple", 'act = "winter"'),
}
EMBER = {
    "campaigns": '[ember]\nlevels = ["floe", "shore", "last"]',
    "levels_floe": level("The Hot Floe"),
    "levels_last": level("The Last"),
}


def write_mods(folder, **mods):
    """Return the library of these mods, later over earlier."""
    for name, files in mods.items():
        write_config(folder / name, **files)
    return Library.with_overrides(*(folder / name for name in mods))
