"""Random levels with several floors and every kind of mover, and random play in them."""

import msgspec

from fps.content.errors import BadValueError
from fps.content.levels.level_checks import verify_level
from fps.content.schema.level import Level
from fps.sim.game import Game
from fps.sim.state import commands
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from tests.arena import shipped

CELLS = 11
SIZE = 2 * CELLS
# A thin deck covers a sealed level. Under that, a wall with a shut door parts it in two.
DECK = {"area": [0, 0, SIZE, SIZE], "bottom": 4.0, "top": 4.1}
WALL_SOUTH, WALL_NORTH = 10, 12
SEALED_DOOR = [10, WALL_SOUTH, 12, WALL_NORTH]
MOVER_TABLES = ("door", "lift", "collapse", "pool")

_FLOORS = (1.0, 2.5, 3.0, 4.5, 6.0, 7.5)
_BUTTON_CHANCES = {Button.FORWARD: 0.6, Button.FIRE: 0.6, Button.ALT_FIRE: 0.2, Button.MELEE: 0.15}
_BUTTON_CHANCES |= dict.fromkeys([Button.JUMP, Button.DASH, Button.LEFT, Button.SPRINT], 0.25)
_BUTTON_CHANCES |= dict.fromkeys([*SLOT_BUTTONS, Button.INTERACT, Button.WING_FORWARD], 0.15)


def random_level(rng, is_sealed=False, is_restless=False):
    """Each mover is called `m0`, `m1` and so on. Restless ones move to and fro by themselves."""
    table = {"goal": "none", "floor": _ground(rng), "height": _heights(rng)}
    if is_sealed:
        table |= _seal(table["floor"])
    parts = [("storey", _storey)] + [("slab", _slab)] * 6 + [("collapse", _slab)] * 3
    parts += [("lift", _lift)] * 8 + [("door", _door)] * 4 + [("pool", _pool)] * 2
    parts += [("pad", _pad)] * 2 + [("props", _prop)] * 3
    for number, (key, make) in enumerate(parts):
        part = make(rng)
        if key in ("lift", "pad") and rng.random() < 0.5 and table.get("slab"):
            part |= _way_up(rng, key, rng.choice(table["slab"]))
        if key in MOVER_TABLES:
            part |= {"name": f"m{number}", "speed": rng.choice([1, 3, 3, 20])}
            part |= {"wait": rng.uniform(0.1, 1)} if is_restless else {}
        if not (is_sealed and _may_open_the_seal(key, part)):
            table = _with(table, key, part)
    if is_restless:
        table = _with_wiring(rng, table)
    return msgspec.convert(table | ({"meteors": 0.3} if is_sealed else {}), Level)


def mover_names(level):
    return [spec.name for key in MOVER_TABLES for spec in getattr(level, key) if spec.name]


def new_game(rng, level):
    """The player cannot die, and holds four of the shipped weapons."""
    tuning = shipped().tuning
    kit = {"weapons": dict.fromkeys(rng.sample(list(tuning.weapons), 4), 0)}
    level = msgspec.convert(msgspec.to_builtins(level) | {"kit": kit}, Level)
    game = Game.new(tuning, "stack", level, rng.randrange(99), "normal", "full")
    game.apply(commands.SetGod(True))
    game.world.state.meteor_at = 1
    return game


def random_point(rng):
    """A point, and a height that chooses one of its floors."""
    return complex(rng.uniform(0, SIZE), rng.uniform(0, SIZE)), rng.choice([0, 0, *_FLOORS, 99])


def random_command(rng, yaw, pitch):
    held = sum(button for button, chance in _BUTTON_CHANCES.items() if rng.random() < chance)
    return Command(round(yaw, 2), round(pitch, 2), held, held)


def _with(table, key, part):
    """Add a part, unless the level is then refused."""
    larger = table | {key: [*table.get(key, []), part]}
    try:
        verify_level(msgspec.convert(larger, Level), shipped().tuning)
    except BadValueError:
        return table
    return larger


def _with_wiring(rng, table):
    for name in mover_names(msgspec.convert(table, Level)):
        clock = {"name": f"clock {name}", "start": True, "repeats": True}
        clock |= {"fires": [name, clock["name"]], "delay": rng.uniform(0.3, 2.5)}
        table = _with(table, "trigger", clock)
    for kind in ("basic", "soldier", "smg", "money"):
        placed = {"kind": kind, "at": _spot(rng), "name": "ambush", "waits": True}
        table = _with(table, "place", placed)
    table = _with(table, "trigger", {"area": _area(rng, 6), "fires": ["ambush"], "delay": 0.5})
    table = _with(table, "key", {"name": "sun", "at": _spot(rng)})
    return _with(table, "checkpoint", {"at": _spot(rng)})


def _seal(floor):
    rows = floor.split()
    rows[CELLS - 1 - WALL_SOUTH // 2] = "#" * 5 + "." + "#" * 5
    return {"floor": "\n".join(rows), "slab": [DECK], "door": [{"area": SEALED_DOOR}]}


def _may_open_the_seal(key, part):
    """The space over a slab that crosses the wall would be open."""
    if key == "storey":
        return part["bottom"] < DECK["top"]
    _, south, _, north = part.get("area", [0, 0, 0, 0])
    return south <= WALL_SOUTH < north and part.get("bottom", 0) < DECK["top"]


def _paint(rng, rows, glyphs, largest):
    for glyph in glyphs:
        west, south, east, north = (edge // 2 for edge in _area(rng, largest))
        for row in rows[south:north]:
            row[west:east] = glyph * (east - west)


def _text(rows):
    return "\n".join(map("".join, rows))


def _ground(rng):
    rows = [["."] * CELLS for _ in range(CELLS)]
    _paint(rng, rows, "=~###", largest=3)
    _paint(rng, rows, "oo++", largest=1)
    rows[-1][0] = "@"
    return _text(rows)


def _heights(rng):
    rows = [["0"] * CELLS for _ in range(CELLS)]
    _paint(rng, rows, "1125", largest=4)
    first = rng.randrange(CELLS - 6)
    rows[rng.randrange(CELLS)][first : first + 6] = "123456"
    return _text(rows)


def _area(rng, largest):
    width, depth = rng.randint(1, largest), rng.randint(1, largest)
    west, south = rng.randint(0, CELLS - width), rng.randint(0, CELLS - depth)
    return [2 * west, 2 * south, 2 * (west + width), 2 * (south + depth)]


def _spot(rng):
    return [rng.randrange(1, SIZE, 2), rng.randrange(1, SIZE, 2), rng.choice([0, 0, *_FLOORS])]


def _storey(rng):
    rows = [["-"] * CELLS for _ in range(CELLS)]
    _paint(rng, rows, "....", largest=7)
    _paint(rng, rows, "#+-", largest=3)
    top = rng.choice([3.0, 4.5, 6.0])
    return {"floor": _text(rows), "bottom": top - rng.choice([0.1, 0.5]), "top": top}


def _slab(rng):
    top, thickness = rng.choice(_FLOORS), rng.choice([0.1, 0.5, 0.5, 9])
    return {
        "area": _area(rng, 2 if thickness > 1 else 5),
        "bottom": max(top - thickness, 0),
        "top": top,
    }


def _lift(rng):
    low = rng.choice([0, 0, 0.5, 3.0])
    lift = {"area": _area(rng, 2), "low": low, "high": rng.choice(_FLOORS)}
    return lift | (
        {"automatic": False, "starts_high": rng.random() < 0.5} if rng.random() < 0.3 else {}
    )


def _way_up(rng, key, slab):
    """The keys that put a lift or a pad beside a slab, and make it lead onto that."""
    west, south, east, north = slab["area"]
    x, side = rng.choice([(west + 1, -2), (east - 1, 2)])
    y = rng.randrange(south + 1, north, 2)
    if key == "pad":
        return {"at": [x + 2 * side, y], "to": [x, y, slab["top"]]}
    return {"area": [x + side - 1, y - 1, x + side + 1, y + 1], "low": 0.5, "high": slab["top"]}


def _door(rng):
    return {"area": _area(rng, 2), "z": rng.choice([0, 0, *_FLOORS]), "open": rng.random() < 0.5}


def _pool(rng):
    pool = {"area": _area(rng, 4), "low": 0, "high": rng.choice([0.4, 1.0, 3.5])}
    return pool | {"liquid": rng.choice(["lava", "water"]), "starts_high": rng.random() < 0.3}


def _pad(rng):
    return {"at": _spot(rng)[:2], "to": _spot(rng), "arc": rng.choice([0.5, 2])}


def _prop(rng):
    return {"kind": rng.choice(["crate", "bench", "urns"]), "at": _spot(rng)}
