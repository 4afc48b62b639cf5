"""The line under the crosshair: what the interact key would do, or the key that a door needs."""

from typing import NamedTuple

from fps.content.levels.key_emblems import key_emblems
from fps.content.schema.machinery import Door
from fps.core.geometry import along, direction
from fps.sim.entities import pickups
from fps.sim.entities.machinery import keys, signals, switches
from fps.sim.player.items import shop
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import add_box, add_group, add_icon, add_key_hints
from fps.ui.wording import Wording
from fps.view.render.gpu import Node

_BASELINE = -88
_LOCK_RANGE = 6.0  # metres from which a door under the crosshair says what it needs
_EMBLEM_BOX = 36


class _Line(NamedTuple):
    keycap: str = ""
    text: str = ""
    door_key: str | None = None  # its emblem is shown before the text


class Prompt:
    def __init__(self, parent: Node, wording: Wording) -> None:
        self._node, self._wording = add_group(parent), wording
        self._shown = _Line()

    def survey(self, world: World) -> None:
        if (line := self._choose(world)) == self._shown:
            return
        self._shown = line
        self._node.node().remove_all_children()
        if not line.text:
            return
        strip = add_key_hints(self._node, _BASELINE, [(line.keycap, line.text)])
        if line.door_key:
            shape, tint = key_emblems(world.level)[line.door_key]
            left = -12 - _EMBLEM_BOX
            add_box(strip, left, -13, _EMBLEM_BOX, _EMBLEM_BOX, theme.PANEL)
            add_icon(strip, f"{shape}_key", left + 22, 5, 28, theme.from_hex(tint))
            strip.set_x(strip.get_x() + _EMBLEM_BOX / 2)

    def _choose(self, world: World) -> _Line:
        """The order is that in which `pickups.interact` chooses."""
        wording, player, gun = self._wording, world.player, world.player.gun
        item, switch = pickups.item_in_reach(world, player), switches.in_reach(world, player)
        if item and not (switch and pickups.refusal(world, player, item.kind)):
            text = wording.text("hud.take", item=wording.name_of(world, item.kind))
            amount = f" x {item.amount}" if item.amount > 1 else ""
            return _Line(wording.action_keys("interact"), text + amount)
        if switch or shop.trader_in_reach(world, player):
            trade = "hud.trade" if player.money else "hud.browse"
            text = wording.text("hud.switch" if switch else trade)
            return _Line(wording.action_keys("interact"), text)
        if key := _missing_key(world):
            return _Line("", wording.text("hud.needs_key", name=wording.door_key_name(key)), key)
        if gun and not gun.magazine + gun.reserve:
            return _Line("", wording.text("hud.no_rounds"))
        return _Line()


def _missing_key(world: World) -> str | None:
    """Return the key of the locked door under the crosshair, unless the player has it."""
    if not world.level.key:
        return None
    ahead = direction(world.player.yaw, world.player.pitch)
    hit = world.space.trace(world.eye, along(world.eye, ahead, _LOCK_RANGE))
    if hit is None or hit.mover is None:
        return None
    site = world.terrain.movers[hit.mover]
    if not isinstance(site.spec, Door) or signals.is_fired(world, site.entity):
        return None
    return None if site.spec.key in keys.held(world) else site.spec.key
