"""A game on a small map, driven by console commands and read through their JSON."""

import json
import math
import tempfile
from functools import cache
from pathlib import Path

from fps.console.console import Console
from fps.content.library import Library
from fps.core.geometry import look_angles
from fps.session.session import Session
from fps.sim import queries

shipped = cache(Library)
NAILGUN = """[nailgun]
damage = 9
fire_interval = 0.07
magazine = 50
reload_time = 1.8
pellets = 1
spread = 2"""


def field(width=21, depth=21):
    """An open map with the start in the middle of the south edge: (21, 1) at this size."""
    start = "." * (width // 2) + "@" + "." * (width - width // 2 - 1)
    return "\n".join([*["." * width] * (depth - 1), start])


class Arena:
    def __init__(self, folder, floor=None, height="", goal="none", more="", seed=0, **config):
        """Further keywords are config files, by name, to lay over the shipped ones.

        `models` has the bytes of .glb files, by name.
        """
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        self.path = self.folder / "arena.toml"
        maps = f'floor = """\n{floor or field()}\n"""\nheight = """\n{height}\n"""'
        self.path.write_text(f'goal = "{goal}"\n{maps}\n{more}', encoding="utf-8")
        for name, data in config.pop("models", {}).items():
            (self.folder / "models").mkdir(exist_ok=True)
            (self.folder / "models" / f"{name}.glb").write_bytes(data)
        for name, text in config.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / f"{name}.toml").write_text(text, encoding="utf-8")
        self.session = Session(
            Library.with_overrides(self.folder) if config else shipped(), autosave=False
        )
        self._said = []
        self.console = Console(self.session, self._said.append)
        self._log = []
        self.do(f'level "{self.path}" {seed}')

    def do(self, lines):
        """Run commands separated by semicolons."""
        for line in lines.split(";"):
            self.console.run(line)
        return self

    def events(self, *kinds):
        """Every event so far of these types."""
        self.console.run("events")
        self._log += json.loads(self._said.pop())
        return [event for event in self._log if event["type"] in kinds]

    def refusals(self):
        return [event["reason"] for event in self.events("Refused")]

    def watch(self, seconds, read):
        """Let time pass, and return a reading after each tick."""
        readings = []
        for _ in range(round(seconds * 60)):
            self.console.wait(1)
            readings.append(read(self))
        return readings

    def speed(self):
        """Metres a second over the next tick."""
        before = self.world.player.pos
        self.console.wait(1)
        return math.dist(before[:2], self.world.player.pos[:2]) * 60

    def aim_at(self, x, y, z):
        return self.do("look {} {}".format(*look_angles(self.world.eye, (x, y, z))))

    @property
    def world(self):
        return self.session.game.world

    @property
    def state(self):
        return queries.describe(self.session.game)

    @property
    def player(self):
        return self.state["player"]

    @property
    def pos(self):
        return self.world.player.pos

    @property
    def gun(self):
        state = self.state
        return state["weapons"][state["slot"] - 1]

    @property
    def enemies(self):
        return self.state["enemies"]

    @property
    def enemy(self):
        (only,) = self.enemies
        return only

    def lying(self, kind):
        return [thing for thing in self.state["pickups"] if thing["kind"] == kind]
