"""Checks that a level's machinery can run. Whether it makes sense is for `fps check` to say."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

import numpy as np

from fps.content.errors import (
    BadValueError,
    KeyPath,
    MisfitError,
    format_key_path,
    suggest_correction,
)
from fps.content.levels.areas import verify_area
from fps.content.levels.grid import SOLID_GLYPHS, cell_centre
from fps.content.levels.layout import Layout
from fps.content.levels.mover_sites import MoverSite, read_mover_sites
from fps.content.levels.spots import describe_spot, verify_spot
from fps.content.levels.wiring import Wiring
from fps.content.schema.level import Level
from fps.content.schema.machinery import Trigger
from fps.core.units import ticks

# The events that can set off a trigger: all but those that end the game, or that signals cause.
_EVENTS = """
    Ablaze AllyLaunched AllyLost AllyShot Attack Blocked BoltBurst BossArrived BossPhase
    BossPower BossSignal BossStunned Bought Bounced Burned Chained ChargeEnded ChargeStarted
    CheckpointReached CollapseWarning CoreBurst Damage DashRecharged Dashed DeathBlast Dive Drop
    Dropped DryFire Emerged EnemyKilled Explosion FireStarted Fired Harm HealthBoost ItemUsed
    Jumped KitFitted Landed Launched LevelUp MeteorHit MeteorWarning Moved MoverBlocked
    MoverStarted MoverStopped Noticed PerkChosen PickItem PickKey PickMoney PickObject PickTotem
    PickWeapon PlaceObjects PowerUp ReloadStarted Reloaded Resurrection SealBroken SecretFound
    ShellWarning Shot Sold Sortie SpawnRound SpawnWarning SpeedBoost Staggered StatusStarted
    Strike Swing SwitchUsed TraderMet Upgraded WaveCleared WaveStarted WeaponSwitched WindUp
"""
TRIGGER_EVENTS = _EVENTS.split()
# What sends its own signals as soon as it is fired. A mover sends them when it arrives.
_RELAYS = ("key", "switch", "trigger", "checkpoint", "message", "objective", "light", "spawners")
_NO_MOVER = -1

PlacedSpot = tuple[KeyPath, Sequence[float]]


def verify_machinery(level: Level, layout: Layout, prop_legs: Sequence[PlacedSpot]) -> None:
    """Raises `BadValueError`."""
    wiring = Wiring(level)
    sites = read_mover_sites(wiring, layout)
    _verify_spots(level, layout, sites, prop_legs)
    for index, trigger in enumerate(level.trigger):
        _verify_trigger(("trigger", index), trigger, layout)
    for index, pad in enumerate(level.pad):
        if cell_centre(complex(*pad.at[:2])) == cell_centre(complex(*pad.to[:2])):
            cure = "Move it at least one cell away."
            raise BadValueError(("pad", index, "to"), "it is in the pad's own cell", cure)
    _verify_no_circle(wiring)


def _verify_spots(
    level: Level, layout: Layout, sites: Sequence[MoverSite], prop_legs: Sequence[PlacedSpot]
) -> None:
    def spots(table: str, key: str = "at") -> list[PlacedSpot]:
        found = enumerate(getattr(spec, key) for spec in getattr(level, table))
        return [((table, index, key), spot) for index, spot in found if spot]

    for path, spot in spots("light") + spots("objective"):
        verify_spot(path, spot, layout, "")
    riding = spots("key") + spots("switch")
    fixed = spots("pad") + spots("checkpoint")
    for path, spot in riding + fixed + spots("pad", "to"):
        verify_spot(path, spot, layout, SOLID_GLYPHS)
    owners = np.full(layout.floor.shape, _NO_MOVER)
    for index, site in enumerate(sites):
        owners[site.spans] = index
    for placed, kinds in (
        (riding, ("door", "collapse")),
        ([*fixed, *prop_legs], ("door", "collapse", "lift")),
        (spots("place"), ("door",)),
    ):
        for path, spot in placed if sites else ():
            owner = owners[layout.span_at(spot)]
            if owner != _NO_MOVER and sites[owner].kind in kinds:
                mover = format_key_path(sites[owner].entity.path)
                problem = f"{describe_spot(spot)} is on {mover}, which moves"
                raise MisfitError(path, problem, "Move it onto a floor that stays.")
    for path, spot in prop_legs:
        row, column, span = layout.span_at(spot)
        if (layout.collapse[row, column, span + 1 : span + 2] >= 0).any():
            problem = f"{describe_spot(spot)} is under a span that collapses"
            raise MisfitError(path, problem, "Move it, so that nobody can fall into it.")


def _verify_trigger(path: KeyPath, trigger: Trigger, layout: Layout) -> None:
    causes = [key for key in ("area", "cleared", "event", "start") if getattr(trigger, key)]
    if len(causes) > 1:
        cure = "Keep one, and give the other a trigger of its own."
        raise BadValueError((*path, causes[1]), f"the trigger also has {causes[0]}", cure)
    if not (causes or trigger.name):
        cure = "Give it an area, cleared, event or start; or a name, by which to fire it."
        raise BadValueError(path, "nothing can set it off", cure)
    if trigger.area:
        verify_area((*path, "area"), trigger.area, layout.grid.size)
    if trigger.event and trigger.event.lower() not in map(str.lower, TRIGGER_EVENTS):
        cure = suggest_correction(trigger.event, TRIGGER_EVENTS)
        raise BadValueError((*path, "event"), f"no trigger can wait for {trigger.event!r}", cure)


def _verify_no_circle(wiring: Wiring) -> None:
    relays = [
        entity
        for entity in wiring.entities
        if entity.table in _RELAYS and entity.spec.name and not ticks(entity.spec.delay)
    ]
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for entity in relays:
        for name in entity.spec.fires:
            sorter.add(name, str(entity.spec.name))
    try:
        sorter.prepare()
    except CycleError as error:
        names = error.args[1]
        first = next(
            one for one in relays if one.spec.name == names[0] and names[1] in one.spec.fires
        )
        problem = f"these fire each other in a circle, with no delay: {', '.join(names)}"
        cure = "Give one of them a delay, or break the circle."
        raise BadValueError((*first.path, "fires"), problem, cure) from None
