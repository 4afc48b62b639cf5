"""The units and limits that files and outside scripts rely on."""

from functools import lru_cache

TICK_RATE = 60
TICK = 1 / TICK_RATE  # seconds
CELL = 2.0  # metres along a map cell's side
HEIGHT_STEP = 0.5  # metres for each step of a height map
WALL_HEIGHT = 4.0  # metres by which a wall with no slab over it stands above any floor beside it
WEAPON_SLOTS = 4
INVENTORY_SLOTS = 16
MAX_PITCH = 89.0

MAX_MAP_CELLS = 256
MAX_FLOORS = 8  # in one cell
MAX_MOVERS = 500
MAX_ENEMIES = 5000
MAX_PROJECTILES = 2000
MAX_FIRES = 64  # patches of burning ground
MAX_PICKUPS = 20_000
MAX_CONFIG_BYTES = 2**20
MAX_MOD_BYTES = 256 * 2**20  # unpacked
MAX_MOD_FILES = 5000
MAX_SAVE_BYTES = 32 * 2**20
MAX_RECORDING_BYTES = 64 * 2**20  # unpacked
MAX_NUMBER = 2**31 - 1  # of a seed, a count or a timer


@lru_cache(maxsize=256)  # each tick converts the same few times from the config
def ticks(seconds: float) -> int:
    """Return the whole number of ticks nearest to a time."""
    return round(seconds * TICK_RATE)
