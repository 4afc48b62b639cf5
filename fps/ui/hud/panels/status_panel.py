"""The HUD's lower left corner: health, shield, lives, money, potions, relics and power-ups."""

from fps.core.geometry import clamp
from fps.core.units import ticks
from fps.sim.player.items import item_use, upgrades
from fps.sim.world import World
from fps.ui.hud.panels.quest_slots import PITCH, QuestSlots
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_group, add_icon, add_keycap, add_panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_MARGIN, _WIDTH, _HEIGHT = 20, 268, 84
_LOW_HEARTS = 1.5  # at this many, the health turns red


class StatusPanel:
    def __init__(self, corner: Node, world: World, wording: Wording) -> None:
        node = add_panel(corner, _MARGIN, _MARGIN, _WIDTH, _HEIGHT)
        self._drawn_stats: object = None
        self._drawn_cannons: object = None
        self._drawn_items: object = None
        count = world.tuning.player.body.hearts
        self._heart_size = min(32, 165 / count)
        self._hearts = [add_group(node) for _ in range(count)]
        self._heart_shares: list[float | None] = [None] * count
        self._health = Label(node, _WIDTH - 14, 47, 32, align="right", title=True, max_width=64)
        self._shield_icon = add_icon(node, "shield", 23, 19, 18, theme.TURQUOISE)
        self._shield = Label(node, 37, 13, 18, max_width=40)
        self._shield_bar = ProgressBar(node, 14, 34, _WIDTH - 28, 3, theme.TURQUOISE)
        add_icon(node, "life", 101, 19, 19, theme.WHITE)
        self._lives = Label(node, 115, 13, 18, max_width=40)
        add_icon(node, "money", 173, 19, 19, theme.BRASS)
        self._money = Label(node, 187, 13, 18, colour=theme.BRASS, max_width=70)
        row = add_group(corner, _MARGIN, _MARGIN + _HEIGHT + 8)
        self._slots = QuestSlots(row)
        self._cannons = add_group(row, 0, PITCH + 2 * 32)
        background = add_box(self._cannons, 0, 0, 1, 28, theme.PANEL)
        x = 10 + add_keycap(self._cannons, 4, 9, wording.action_keys("cannons"))
        x += Label(self._cannons, x, 9, 15, wording.text("action.cannons"), max_width=150).width + 8
        background.set_sx(x)
        self._cooldown_bar = ProgressBar(self._cannons, 0, -1, x, 3, theme.TURQUOISE)
        self._potions = [
            _PotionCounter(row, index, wording.action_keys(action), stat)
            for index, (action, stat) in enumerate((("heal", "health"), ("shield", "shield")))
        ]

    def update(self, world: World) -> None:
        player, state = world.player, world.state
        stats = player.health, player.shield, player.money, state.run.lives, world.tuning
        if stats != self._drawn_stats:
            self._drawn_stats = stats
            self._draw_stats(world)
        cooldown = max(state.cannons_ready_at - state.tick, 0)
        if (cannons := (bool(world.terrain.cannons), cooldown)) != self._drawn_cannons:
            self._drawn_cannons = cannons
            self._draw_cannons(world, cooldown)

    def survey(self, world: World) -> None:
        """Look at what the player carries."""
        player = world.player
        self._slots.update(world)
        self._draw_shield_bar(world)  # an upgrade changes its scale
        carried = [(stack.id, stack.count) for stack in player.inventory if stack]
        if (items := (carried, world.tuning)) != self._drawn_items:
            self._drawn_items = items
            for potions in self._potions:
                potions.draw(world)

    def _draw_stats(self, world: World) -> None:
        player, body = world.player, world.tuning.player.body
        full_hearts = player.health / body.health * len(self._hearts)
        for index, drawn_share in enumerate(self._heart_shares):
            if (share := clamp(full_hearts - index, 0, 1)) != drawn_share:
                self._draw_heart(index, share)
        self._health.set(
            str(player.health), theme.RED if full_hearts <= _LOW_HEARTS else theme.WHITE
        )
        shield = theme.TURQUOISE if player.shield else theme.with_alpha(theme.MUTED, 0.6)
        self._shield.set(str(player.shield), shield)
        self._shield_icon.set_color_scale(shield)
        self._draw_shield_bar(world)
        self._lives.set(str(world.state.run.lives))
        self._money.set(str(player.money))

    def _draw_shield_bar(self, world: World) -> None:
        most = upgrades.most_shield(world.tuning, world.player)
        self._shield_bar.set(world.player.shield / max(most, 1))

    def _draw_heart(self, index: int, share: float) -> None:
        heart, size = self._hearts[index], self._heart_size
        x = 14 + size / 2 + index * (size + 2)
        self._heart_shares[index] = share
        heart.node().remove_all_children()
        if share < 1:
            add_icon(heart, "heart", x, 58, size, theme.FAINT)
        if share > 0:
            add_icon(heart, "heart", x, 58, size, theme.RED, share)

    def _draw_cannons(self, world: World, cooldown: int) -> None:
        set_visible(self._cannons, world.terrain.cannons)
        interval = max(ticks(world.tuning.rules.allies.cannon_interval), 1)
        self._cooldown_bar.set(1 - cooldown / interval)
        self._cannons.set_alpha_scale(0.55 if cooldown else 1)


class _PotionCounter:
    """How many of a potion are carried, with the key that drinks one."""

    def __init__(self, row: Node, index: int, key: str, stat: str) -> None:
        self._stat = stat
        self._node = node = add_group(row, 0, PITCH + index * 32)
        background = add_box(node, 0, 0, 1, 28, theme.PANEL)
        x = 4 + add_keycap(node, 4, 9, key)
        add_icon(node, "flask", x + 14, 14, 20, theme.RED if stat == "health" else theme.TURQUOISE)
        self._count = Label(node, x + 27, 8, 17, max_width=24)
        background.set_sx(x + 54)

    def draw(self, world: World) -> None:
        count = world.player.count(*item_use.potions_for(world, self._stat))
        set_visible(self._node, count)
        self._count.set(str(count))
