"""What the soak test should cover, and a record of what an episode did cover."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from fps.balance.bot_runs import cached_library
from fps.content.levels.mover_sites import MoverKind
from fps.content.schema.tuning import DifficultyName
from fps.session.session import Session
from fps.session.session_events import GameStarted, SessionEvent
from fps.sim.modes.registry import mode_for
from fps.sim.state import events

EXAMPLES = Path(__file__).parents[1] / "examples"

Feature = tuple[str, str]  # a heading, and something under it: ("fires", "pistol alt")


class Stage(NamedTuple):
    """A level, and the config folders under which it is played."""

    level: str
    config: tuple[Path, ...] = ()


@cache
def stages() -> list[Stage]:
    """Return every shipped level, and then every level of the examples."""
    shipped = [Stage(level) for level in cached_library().level_names]
    files = sorted(EXAMPLES.glob("*/levels/*.toml"))
    return shipped + [Stage(file.stem, (file.parents[1],)) for file in files]


def stage_for(seed: int) -> Stage:
    return stages()[seed % len(stages())]


class Coverage:
    def __init__(self, session: Session) -> None:
        self.features: set[Feature] = set()
        self._session = session
        session.listeners.append(self._on_event)

    def _on_event(self, event: SessionEvent) -> None:
        world = self._session.game.world
        match event:
            case GameStarted():
                self.features |= {("levels", world.level_id), ("modes", world.mode.name)}
            case events.Shot(weapon=weapon, alt=alt):
                self.features.add(("difficulties", world.state.run.difficulty))
                self.features.add(("fires", _fire_name(weapon, alt)))
                if gun := world.player.gun:
                    self.features |= {("perks", f"{gun.id} {perk}") for perk in gun.perks}
            case events.MoverStarted(kind=kind):
                self.features.add(("movers", kind))
            case events.EnemyKilled(kind=kind):
                self.features.add(("enemies killed", kind))


def summarise(covered: set[Feature]) -> Iterator[str]:
    """Yield a line for each heading, which names what was not covered."""
    missed: dict[str, list[str]] = defaultdict(list)
    totals: dict[str, int] = defaultdict(int)
    for heading, name in dict.fromkeys(_all_features()):
        totals[heading] += 1
        if (heading, name) not in covered:
            missed[heading].append(name)
    for heading, total in totals.items():
        names = missed[heading]
        line = f"{heading}: {total - len(names)} of {total}"
        yield f"{line}; not {', '.join(names)}" if names else line


def _all_features() -> Iterable[Feature]:
    for stage in stages():
        library = cached_library(*stage.config)
        yield "levels", stage.level
        yield "modes", mode_for(library.level(stage.level)[1]).name
        for kind, weapon in library.tuning.weapons.items():
            yield "fires", _fire_name(kind, alt=False)
            if weapon.alt:
                yield "fires", _fire_name(kind, alt=True)
            yield from (("perks", f"{kind} {perk.id}") for perk in weapon.perks)
        yield from (("enemies killed", kind) for kind in library.tuning.enemies)
    yield from (("movers", kind) for kind in get_args(MoverKind))
    yield from (("difficulties", name) for name in get_args(DifficultyName))


def _fire_name(weapon: str, alt: bool) -> str:
    return f"{weapon} alt" if alt else weapon
