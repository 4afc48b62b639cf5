"""The row of slots over the status panel: relics, the totem, keys, and effects while they last."""

import math

from fps.content.levels.key_emblems import KeyEmblem, key_emblems
from fps.core.units import ticks
from fps.sim.entities.machinery import keys
from fps.sim.player import status
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_group, add_icon
from fps.view.render.gpu import Node, set_visible

PITCH = 44  # from one slot to the next
_SIZE, _ICON_SHARE = 40, 0.7
_MAX_RELIC_SLOTS = 3  # more relics than this share one slot, with a count
_KEY_SLOTS = 2  # more keys than this are drawn smaller, in the same room
_EFFECT_ICONS = {  # the icons of the effects that have a slot only while they last
    status.MULTISHOT: "multishot",
    status.RAPID_FIRE: "rapid_fire",
    status.RESISTANT: "shield",
}


class QuestSlots:
    def __init__(self, row: Node) -> None:
        self._quest = add_group(row)
        self._boost = _IconSlot(row, 0, "boost")
        self._effects = {effect: _IconSlot(row, 0, name) for effect, name in _EFFECT_ICONS.items()}
        self._drawn_quest: object = None
        self._drawn_effects: object = None
        self._quest_width = 0.0

    def update(self, world: World) -> None:
        player, held = world.player, keys.held(world)
        quest = world.terrain, world.relics_needed, player.relics, player.totem, held
        if quest != self._drawn_quest:
            self._drawn_quest, self._drawn_effects = quest, None
            self._quest.node().remove_all_children()
            x = self._add_relics(player.relics, world.relics_needed)
            _IconSlot(self._quest, x, "totem").set(player.totem)
            emblems = key_emblems(world.level)
            self._quest_width = self._add_keys(x + PITCH, [emblems[name] for name in held])
        if player.effects != self._drawn_effects:
            self._drawn_effects = dict(player.effects)
            self._draw_effects(world)

    def _add_relics(self, held: int, needed: int) -> float:
        """Return where the next slot goes."""
        if needed <= _MAX_RELIC_SLOTS:
            for index in range(needed):
                _IconSlot(self._quest, index * PITCH, "relic").set(held > index)
            return needed * PITCH
        _IconSlot(self._quest, 0, "relic").set(held > 0)
        add_box(self._quest, _SIZE, 0, PITCH, _SIZE, theme.PANEL)
        Label(self._quest, _SIZE - 2, 14, 19, f"{held}/{needed}", max_width=_SIZE)
        return 2 * PITCH

    def _add_keys(self, left: float, emblems: list[KeyEmblem]) -> float:
        """Return where the next slot goes."""
        if not emblems:
            return left
        rows = math.ceil(math.sqrt(len(emblems) / _KEY_SLOTS))
        pitch = PITCH / rows
        size = pitch * _SIZE / PITCH
        for index, (shape, tint) in enumerate(emblems):
            column, row = divmod(index, rows)
            x, y = left + column * pitch, _SIZE - size - row * pitch
            add_box(self._quest, x, y, size, size, theme.PANEL)
            icon = f"{shape}_key" if rows == 1 else shape
            add_icon(
                self._quest, icon, x + size / 2, y + size / 2, size * 0.8, theme.from_hex(tint)
            )
        return left + math.ceil(len(emblems) / rows) * pitch

    def _draw_effects(self, world: World) -> None:
        effects, rules, x = world.player.effects, world.tuning.rules, self._quest_width
        boosted = effects.get(status.BOOSTED, 0)
        self._boost.set(boosted > 0, boosted / max(ticks(rules.pickups.speed_boost_time), 1))
        self._boost.node.set_x(x)
        for effect, slot in self._effects.items():
            set_visible(slot.node, left := effects.get(effect, 0))
            if left:
                x += PITCH
                slot.set(True, left / max(ticks(rules.power_ups.duration), 1))
                slot.node.set_x(x)


class _IconSlot:
    def __init__(self, row: Node, x: float, name: str) -> None:
        self.node = add_group(row, x)
        add_box(self.node, 0, 0, _SIZE, _SIZE, theme.PANEL)
        middle = _SIZE / 2
        self._icon = add_icon(self.node, name, middle, middle, _SIZE * _ICON_SHARE, theme.FAINT)
        self._timer = ProgressBar(self.node, 0, 0, _SIZE, 3, theme.TURQUOISE)

    def set(self, active: bool, time_fraction: float = 0.0) -> None:
        self._icon.set_color_scale(theme.TURQUOISE if active else theme.FAINT)
        self._timer.set(time_fraction)
        set_visible(self._timer.node, time_fraction)
