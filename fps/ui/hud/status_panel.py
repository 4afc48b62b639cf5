"""The HUD's lower left corner: health, shield, lives, money, potions, relics and power-ups."""

from panda3d.core import TextureStage

from fps.core.units import ticks
from fps.sim.player import item_use, status
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import (
    Label,
    ProgressBar,
    add_box,
    add_group,
    add_icon,
    add_keycap,
    add_panel,
)
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_MARGIN, _WIDTH, _HEIGHT = 20, 268, 84
_SLOT_SIZE = 40
_LOW_HEARTS = 1.5  # at this many, the health turns red
_EFFECT_ICONS = {  # the icons of the effects that have a slot only while they last
    status.MULTISHOT: "multishot",
    status.RAPID_FIRE: "rapid_fire",
    status.RESISTANT: "shield",
}


class StatusPanel:
    def __init__(self, corner: Node, world: World, wording: Wording) -> None:
        node = add_panel(corner, _MARGIN, _MARGIN, _WIDTH, _HEIGHT)
        self._drawn_stats: object = None
        self._drawn_timers: object = None
        count = world.tuning.player.body.hearts
        self._heart_size = size = min(32, 165 / count)
        self._hearts = []
        for index in range(count):
            x = 14 + size / 2 + index * (size + 2)
            colours = theme.FAINT, theme.RED
            self._hearts.append(
                [add_icon(node, "heart", x, 58, size, colour) for colour in colours]
            )
        self._health = Label(node, _WIDTH - 14, 47, 32, align="right", title=True, max_width=64)
        self._shield_icon = add_icon(node, "shield", 23, 19, 18, theme.TURQUOISE)
        self._shield = Label(node, 37, 13, 18, max_width=40)
        self._shield_bar = ProgressBar(node, 14, 34, _WIDTH - 28, 3, theme.TURQUOISE)
        add_icon(node, "life", 101, 19, 19, theme.WHITE)
        self._lives = Label(node, 115, 13, 18, max_width=40)
        add_icon(node, "money", 173, 19, 19, theme.BRASS)
        self._money = Label(node, 187, 13, 18, colour=theme.BRASS, max_width=70)
        relics = world.relics_needed
        row = add_group(corner, _MARGIN, _MARGIN + _HEIGHT + 8)
        names = ["relic"] * relics + ["totem", "boost"]
        self._slots = [_IconSlot(row, index, name) for index, name in enumerate(names)]
        self._effect_slots = {
            effect: _IconSlot(row, 0, name) for effect, name in _EFFECT_ICONS.items()
        }
        self._cannons = add_group(row, 0, _SLOT_SIZE + 4 + 2 * 32)
        background = add_box(self._cannons, 0, 0, 1, 28, theme.PANEL)
        x = 10 + add_keycap(self._cannons, 4, 9, wording.action_keys("cannons"))
        x += Label(self._cannons, x, 9, 15, wording.text("action.cannons"), max_width=150).width + 8
        background.set_sx(x)
        self._cooldown_bar = ProgressBar(self._cannons, 0, -1, x, 3, theme.TURQUOISE)
        self._potions = [
            _PotionCounter(row, index, wording.action_keys(action), stat)
            for index, (action, stat) in enumerate((("heal", "health"), ("shield", "shield")))
        ]

    def draw(self, world: World) -> None:
        player = world.player
        carried = [stack and (stack.id, stack.count) for stack in player.inventory]
        stats = player.health, player.shield, player.money, player.relics, player.totem
        state = *stats, world.state.run.lives, carried, world.tuning
        if state != self._drawn_stats:
            self._drawn_stats = state
            self._draw_stats(world)
        cooldown = max(world.state.cannons_ready_at - world.state.tick, 0)
        timers = dict(player.effects), bool(world.terrain.cannons), cooldown
        if timers != self._drawn_timers:
            self._drawn_timers = timers
            self._draw_timers(world)

    def _draw_stats(self, world: World) -> None:
        player, body = world.player, world.tuning.player.body
        full_hearts = player.health / body.health * len(self._hearts)
        for index, (background, heart) in enumerate(self._hearts):
            fraction = min(max(full_hearts - index, 0.001), 1)
            set_visible(background, fraction < 1)
            heart.set_sx(self._heart_size * fraction)
            heart.set_tex_scale(TextureStage.get_default(), fraction, 1)
        self._health.set(
            str(player.health), theme.RED if full_hearts <= _LOW_HEARTS else theme.WHITE
        )
        shield = theme.TURQUOISE if player.shield else theme.with_alpha(theme.MUTED, 0.6)
        self._shield.set(str(player.shield), shield)
        self._shield_icon.set_color_scale(shield)
        self._shield_bar.set(player.shield / max(body.shield_max, 1))
        self._lives.set(str(world.state.run.lives))
        self._money.set(str(player.money))
        *relics, totem, _ = self._slots
        for index, slot in enumerate(relics):
            slot.set(player.relics > index)
        totem.set(player.totem)
        for potions in self._potions:
            potions.draw(world)

    def _draw_timers(self, world: World) -> None:
        player, rules, boost = world.player, world.tuning.rules, self._slots[-1]
        boosted = player.effects.get(status.BOOSTED, 0)
        boost.set(boosted > 0, boosted / max(ticks(rules.pickups.speed_boost_time), 1))
        column = len(self._slots)
        for effect, slot in self._effect_slots.items():
            set_visible(slot.node, left := player.effects.get(effect, 0))
            if left:
                slot.set(True, left / max(ticks(rules.power_ups.duration), 1))
                slot.node.set_x(column * (_SLOT_SIZE + 4))
                column += 1
        set_visible(self._cannons, world.terrain.cannons)
        if world.terrain.cannons:
            left = max(world.state.cannons_ready_at - world.state.tick, 0)
            self._cooldown_bar.set(1 - left / max(ticks(rules.allies.cannon_interval), 1))
            self._cannons.set_alpha_scale(0.55 if left else 1)


class _PotionCounter:
    """How many of a potion are carried, with the key that drinks one."""

    def __init__(self, row: Node, index: int, key: str, stat: str) -> None:
        self._stat = stat
        self._node = node = add_group(row, 0, (_SLOT_SIZE + 4) + index * 32)
        background = add_box(node, 0, 0, 1, 28, theme.PANEL)
        x = 4 + add_keycap(node, 4, 9, key)
        add_icon(node, "flask", x + 14, 14, 20, theme.RED if stat == "health" else theme.TURQUOISE)
        self._count = Label(node, x + 27, 8, 17, max_width=24)
        background.set_sx(x + 54)

    def draw(self, world: World) -> None:
        count = world.player.count(*item_use.potions_for(world, self._stat))
        set_visible(self._node, count)
        self._count.set(str(count))


class _IconSlot:
    def __init__(self, row: Node, index: int, name: str) -> None:
        self.node = add_group(row, index * (_SLOT_SIZE + 4))
        add_box(self.node, 0, 0, _SLOT_SIZE, _SLOT_SIZE, theme.PANEL)
        self._icon = add_icon(self.node, name, _SLOT_SIZE / 2, _SLOT_SIZE / 2, 28, theme.FAINT)
        self._timer = ProgressBar(self.node, 0, 0, _SLOT_SIZE, 3, theme.TURQUOISE)

    def set(self, active: bool, time_fraction: float = 0.0) -> None:
        self._icon.set_color_scale(theme.TURQUOISE if active else theme.FAINT)
        self._timer.set(time_fraction)
        set_visible(self._timer.node, time_fraction)
