"""Harder versions of the fight of `fps bench --headless`. It prints the same JSON.

mixed        1,000 enemies of every role. A sixth shoot, from anywhere, and another sixth burn.
projectiles  100 enemies, and a weapon that keeps the most projectiles in flight that are allowed.
"""

import argparse
import tempfile
from pathlib import Path

import msgspec

from fps.bench import timing
from fps.bench.fight import BenchFight
from fps.content.library import Library
from fps.content.schema.attacks import StatusEffect
from fps.core.geometry import true_rows
from fps.sim.combat import enemy_status

_LONG_RANGE = "[spitter.shot]\nrange = 100\n[mortar.shot]\nrange = 100"
_PROJECTILE_HOSE = """[smg]
damage = 0
pellets = 100
spread = 60
fire_interval = 0.005
magazine = 100000
projectile_speed = 2
projectile_gravity = 0
fuse = 60
"""
_BURN = StatusEffect("burn", time=60, damage=4)
_BURNING_SHARE = 1 / 6


class MixedFight(BenchFight):
    mix = (
        *("basic", "basic", "fast", "basic", "spitter") * 4,
        *("basic", "basic", "fast", "basic", "mortar"),
        *("tank", "bulwark", "bloater", "kindler", "elite_basic"),
    )

    def restart(self) -> None:
        super().restart()
        world = self.game.world
        walkers = true_rows(~world.enemies.shoots)
        count = round(len(world.enemies) * _BURNING_SHARE)
        for index in range(count):
            enemy_status.apply(world, walkers[index * len(walkers) // count], _BURN, None)


_FIGHTS = {  # the class, the number of enemies, and a config file's name and text
    "mixed": (MixedFight, 1000, "enemies", _LONG_RANGE),
    "projectiles": (BenchFight, 100, "weapons", _PROJECTILE_HOSE),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("fight", choices=_FIGHTS)
    parser.add_argument("--seconds", type=float, default=8, help="repeat it within this time")
    arguments = parser.parse_args()
    kind, count, file, text = _FIGHTS[arguments.fight]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"{file}.toml").write_text(text, encoding="utf-8")
        fight = kind(Library.with_overrides(Path(folder)), count)
        print(msgspec.json.encode(timing.run_headless(fight, arguments.seconds)).decode())


if __name__ == "__main__":
    main()
