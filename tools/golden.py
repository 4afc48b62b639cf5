"""Verifies the golden recordings, or with `--make` records them again after a rule has changed.

They are bot runs. Each must replay to the same checksums, tick for tick, on any machine.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fps.bot.bot import Bot
from fps.console.console import Console
from fps.content.library import Library
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.state.events import Event
from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline

_ROOT = Path(__file__).parent.parent
FOLDER = _ROOT / "tests/golden"


class Scenario(NamedTuple):
    commands: str  # for the console, before the bot takes over
    seconds: float  # at most


_BOSS_KIT = "god on; give relic 2; give ammo_pack 10" + "; give gun_drone; use gun_drone" * 2
_DRONES = "; ".join(f"give {kind}_drone; use {kind}_drone" for kind in ("gun", "bomb", "wing"))
_ROLES = ("spitter", "mortar", "bulwark", "bloater", "kindler")
_ELITES = ("elite_basic", "elite_fast", "elite_spitter")
_MIXED_CROWD = "; ".join(f"spawn {kind} 30 30 2" for kind in (*_ROLES, *_ELITES))
# Those that keep their distance would otherwise outlive the recording.
_STILL_ROLES = "press slot2; give ammo_pack 3; " + "; ".join(
    f"spawn {kind} 39 35 still; hold fire; wait 1.5; release fire; press reload; wait 2"
    for kind in ("mortar", "kindler", "elite_spitter", "bulwark")
)
_BOTH_FIRES = "hold fire; wait 0.9; release fire; hold alt_fire; wait 1.8; release alt_fire"
_EVERY_WEAPON = "; ".join(
    f"give {weapon}; equip {weapon} 4; press slot4; {_BOTH_FIRES}"
    for weapon in Library().tuning.weapons
)
_PERK = "set weapon_xp 9999; perk arc incendiary; give ammo_pack 5; press dash"
SCENARIOS = {
    "monument": Scenario("level canyon", 90),
    "squadron": Scenario(f"level bridge; {_DRONES}", 60),
    "ram": Scenario(f"level temple; {_BOSS_KIT}", 120),
    "roc": Scenario(f"level aerie; {_BOSS_KIT}; wait 12", 120),
    "titan": Scenario(f"level heart; {_BOSS_KIT}", 120),
    # The crowd is large enough for separation to use its k-d tree.
    "horde": Scenario("level horde; god on; spawn basic 30 30 90; spawn roller 30 30 3", 25),
    "roles": Scenario(
        f"level horde; god on; {_STILL_ROLES}; {_MIXED_CROWD}; {_EVERY_WEAPON}; {_PERK}; "
        + _MIXED_CROWD,
        70,
    ),
    "machinery": Scenario(f'level "{_ROOT / "examples/keep/levels/keep.toml"}"; {_DRONES}', 120),
    "range": Scenario("level range; spawn tank 30 30; hold melee; wait 1; release melee", 10),
}


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.replay"


def make(name: str) -> None:
    scenario, session = SCENARIOS[name], Session(Library(), autosave=False)
    console = Console(session, lambda _: None)
    for line in scenario.commands.split(";"):
        console.run(line)
    world, bots = session.game.world, session.library.bot
    bot = Bot(world, bots.tactics, bots.high, True)
    while world.playing and world.state.tick < ticks(scenario.seconds):
        autoplay.step(session, bot)
        if world.state.level_boss_id and not world.state.boss_states:  # it is dead
            break
    recording_files.write(session.timeline.recording, path_of(name))


def replay(timeline: Timeline) -> Iterator[Event]:
    """Play to the end, or to the first tick that differs."""
    while not (timeline.finished or timeline.drift):
        yield from timeline.replay_next()


def fault(timeline: Timeline) -> str | None:
    if timeline.unchecked_parts:
        return f"differs from its start, in: {'; '.join(timeline.unchecked_parts)}"
    if drift := timeline.drift:
        return f"first differs at tick {drift.tick}, in: {'; '.join(drift.parts)}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--make", action="store_true", help="record them again first")
    remake, failed = parser.parse_args().make, False
    for name in SCENARIOS:
        if remake:
            make(name)
        timeline = Timeline.open(recording_files.read(path_of(name)))
        for _ in replay(timeline):
            pass
        problem = fault(timeline)
        print(f"{name}: {problem or f'all {timeline.position} ticks agree'}")
        failed |= bool(problem)
    if failed:
        print("If a rule changed on purpose, run: uv run python -m tools.golden --make")
    return failed


if __name__ == "__main__":
    sys.exit(main())
