"""Keeps the player's way open when a level that has been edited starts again round them."""

from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import xy
from fps.sim.entities.machinery import keys, movers, pads, signals
from fps.sim.space.floors import NO_MOVER
from fps.sim.world import World


def keep_way_open(old: World, new: World) -> None:
    """Leave the player's doorway open, their lift up or their pool drained.

    If they would be cut off from the start, also keep their keys, and all that they had opened.
    """
    player, floors = old.player, old.space.floors
    index = floors.mover.item(floors.node_at(player.at, player.z))
    if index != NO_MOVER:
        _keep_mover(old, new, old.terrain.movers[index])
    if not (new.terrain.wiring.is_used and _is_cut_off(old, new)):
        return
    for site in old.terrain.movers:
        if site.end < site.start or (site.kind == "lift" and not site.is_automatic_lift):
            _keep_mover(old, new, site)
    for key in new.terrain.wiring.of("key"):
        if key.spec.name in keys.held(old):
            signals.mark_fired(new, key)
    working = {pad.spec.name for pad in old.terrain.wiring.of("pad") if signals.is_on(old, pad)}
    for pad in new.terrain.wiring.of("pad"):
        if pad.spec.name in working and not signals.is_on(new, pad):
            pads.fire(new, pad)


def _keep_mover(old: World, new: World, kept: MoverSite) -> None:
    """If it was fired, put it and its namesakes at their far ends."""
    if not signals.is_fired(old, kept.entity):
        return
    for index, site in enumerate(new.terrain.movers):
        is_same = (site.kind, site.spec.area, site.base) == (kept.kind, kept.spec.area, kept.base)
        if is_same or (kept.spec.name and site.spec.name == kept.spec.name):
            signals.mark_fired(new, site.entity)
            movers.finish(new, index)


def _is_cut_off(old: World, new: World) -> bool:
    space, player = new.space, old.player
    if player.noclip or not space.contains(player.at):
        return False
    nav = new.player_nav(vaults=True)
    start = space.standing_node(xy(new.terrain.start), new.terrain.start[2])
    here = space.standing_node(player.at, player.z)
    return not (nav.has_route(here, start) and nav.has_route(start, here))
