"""The player's bar: health, shield, lives, money and quest slots; the weapon and its rounds."""

from panda3d.core import TextureStage

from fps.core.units import WEAPON_SLOTS, ticks
from fps.sim.player import item_use, status, weapon_stats
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Bar, Label, box, group, icon, keycap, panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, show

_MARGIN, _WIDTH, _HEIGHT = 20, 268, 84
_SLOT = 40
_PASSING = {  # effects that have a slot only while they last, with their icons
    status.BURNING: "flame",
    status.MULTISHOT: "multishot",
    status.RAPID: "rapid_fire",
    status.RESISTANT: "shield",
}


class Vitals:
    """The lower left corner."""

    def __init__(self, corner: Node, world: World, wording: Wording) -> None:
        node = panel(corner, _MARGIN, _MARGIN, _WIDTH, _HEIGHT)
        self._shown: object = None
        self._timers: object = None
        count = world.tuning.player.body.hearts
        self._heart_size = size = min(32, 165 / count)
        self._hearts = []
        for index in range(count):
            x = 14 + size / 2 + index * (size + 2)
            colours = theme.FAINT, theme.BLOOD
            self._hearts.append([icon(node, "heart", x, 58, size, colour) for colour in colours])
        self._health = Label(node, _WIDTH - 14, 47, 32, align="right", title=True, room=64)
        self._shield_icon = icon(node, "shield", 23, 19, 18, theme.TURQUOISE)
        self._shield = Label(node, 37, 13, 18, room=40)
        self._shield_bar = Bar(node, 14, 34, _WIDTH - 28, 3, theme.TURQUOISE)
        icon(node, "life", 101, 19, 19, theme.PAPER)
        self._lives = Label(node, 115, 13, 18, room=40)
        icon(node, "money", 173, 19, 19, theme.BRASS)
        self._money = Label(node, 187, 13, 18, colour=theme.BRASS, room=70)
        relics = world.tuning.rules.monument.relics
        row = group(corner, _MARGIN, _MARGIN + _HEIGHT + 8)
        names = ["relic"] * relics + ["totem", "boost"]
        self._slots = [_QuestSlot(row, index, name) for index, name in enumerate(names)]
        self._passing = {effect: _QuestSlot(row, 0, name) for effect, name in _PASSING.items()}
        self._cannons = group(row, 0, _SLOT + 4 + 2 * 32)
        back = box(self._cannons, 0, 0, 1, 28, theme.PANEL)
        x = 10 + keycap(self._cannons, 4, 9, wording.key("cannons"))
        x += Label(self._cannons, x, 9, 15, wording.text("action.cannons"), room=150).width + 8
        back.set_sx(x)
        self._cooling = Bar(self._cannons, 0, -1, x, 3, theme.TURQUOISE)
        self._potions = [
            _Potions(row, index, wording.key(action), figure)
            for index, (action, figure) in enumerate((("heal", "health"), ("shield", "shield")))
        ]

    def draw(self, world: World) -> None:
        player = world.player
        flasks = [stack and (stack.id, stack.count) for stack in player.inventory]
        figures = player.health, player.shield, player.money, player.relics, player.totem
        shown = *figures, world.state.run.lives, flasks, world.tuning
        if shown != self._shown:
            self._shown = shown
            self._draw_figures(world)
        cooling = max(world.state.cannons_ready_at - world.state.tick, 0)
        timers = dict(player.effects), bool(world.terrain.cannons), cooling
        if timers != self._timers:
            self._timers = timers
            self._draw_timers(world)

    def _draw_figures(self, world: World) -> None:
        player, body = world.player, world.tuning.player.body
        full = player.health / body.health * len(self._hearts)
        for index, (back, heart) in enumerate(self._hearts):
            share = min(max(full - index, 0.001), 1)
            show(back, share < 1)
            heart.set_sx(self._heart_size * share)
            heart.set_tex_scale(TextureStage.get_default(), share, 1)
        self._health.set(str(player.health), theme.BLOOD if full <= 1.5 else theme.PAPER)
        shield = theme.TURQUOISE if player.shield else theme.faded(theme.MUTED, 0.6)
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
        place = len(self._slots)
        for effect, slot in self._passing.items():
            show(slot.node, left := player.effects.get(effect, 0))
            if left:
                whole = (
                    rules.volcanic.slow_time
                    if effect == status.BURNING
                    else rules.power_ups.duration
                )
                slot.set(True, left / max(ticks(whole), 1))
                slot.node.set_x(place * (_SLOT + 4))
                place += 1
        show(self._cannons, world.terrain.cannons)
        if world.terrain.cannons:
            left = max(world.state.cannons_ready_at - world.state.tick, 0)
            self._cooling.set(1 - left / max(ticks(rules.allies.cannon_interval), 1))
            self._cannons.set_alpha_scale(0.55 if left else 1)


class _Potions:
    """How many of a potion are carried, with the key that drinks one."""

    def __init__(self, row: Node, index: int, key: str, figure: str) -> None:
        self._figure = figure
        self._node = node = group(row, 0, (_SLOT + 4) + index * 32)
        back = box(node, 0, 0, 1, 28, theme.PANEL)
        x = 4 + keycap(node, 4, 9, key)
        icon(node, "flask", x + 14, 14, 20, theme.BLOOD if figure == "health" else theme.TURQUOISE)
        self._count = Label(node, x + 27, 8, 17, room=24)
        back.set_sx(x + 54)

    def draw(self, world: World) -> None:
        count = world.player.count(*item_use.restoring(world, self._figure))
        show(self._node, count)
        self._count.set(str(count))


class _QuestSlot:
    def __init__(self, row: Node, index: int, name: str) -> None:
        self.node = group(row, index * (_SLOT + 4))
        self._colour = theme.MOLTEN if name == "flame" else theme.TURQUOISE
        box(self.node, 0, 0, _SLOT, _SLOT, theme.PANEL)
        self._icon = icon(self.node, name, _SLOT / 2, _SLOT / 2, 28, theme.FAINT)
        self._timer = Bar(self.node, 0, 0, _SLOT, 3, self._colour)

    def set(self, held: bool, time_share: float = 0.0) -> None:
        self._icon.set_color_scale(self._colour if held else theme.FAINT)
        self._timer.set(time_share)
        show(self._timer.node, time_share)


class Arms:
    """The lower right corner."""

    def __init__(self, corner: Node, wording: Wording) -> None:
        self._wording = wording
        self._shown: object = None
        node = panel(corner, -_MARGIN - _WIDTH, _MARGIN, _WIDTH, _HEIGHT)
        self._name = Label(node, 14, 57, 19, room=120)
        self._level = Label(node, 14, 39, 13, colour=theme.BRASS, room=40)
        self._xp = Bar(node, 58, 41, 68, 4, theme.TURQUOISE)
        self._magazine = Label(node, _WIDTH - 70, 45, 36, align="right", title=True, room=62)
        self._reserve = Label(node, _WIDTH - 64, 45, 19, colour=theme.MUTED, room=54)
        self._rounds = Bar(node, 142, 17, _WIDTH - 156, 6, theme.BRASS)
        self._slots = []
        for index in range(WEAPON_SLOTS):
            back = box(node, 14 + index * 29, 9, 25, 22, theme.FAINT)
            key = wording.key(f"slot{index + 1}")
            self._slots.append(
                (back, Label(node, 26.5 + index * 29, 15, 15, key, theme.INK, "centre", room=22))
            )

    def draw(self, world: World) -> None:
        player, text, gun = world.player, self._wording.text, world.player.gun
        rounds = gun and (gun.id, gun.magazine, gun.reserve, gun.xp, len(gun.kits))
        shown = rounds, player.slot, [not gun for gun in player.weapons], world.tuning
        if shown == self._shown:
            return
        self._shown = shown
        for index, (back, label) in enumerate(self._slots):
            chosen, filled = index + 1 == player.slot, player.weapons[index] is not None
            back.set_color_scale(
                theme.BRASS if chosen else theme.faded(theme.FAINT, 0.06 + 0.16 * filled)
            )
            label.node.set_color_scale(
                theme.INK if chosen else theme.PAPER if filled else theme.FAINT
            )
        for node in (
            self._level.node,
            self._xp.node,
            self._magazine.node,
            self._reserve.node,
            self._rounds.node,
        ):
            show(node, gun)
        self._name.set(self._wording.thing(world, gun.id) if gun else text("hud.bare_hands"))
        if gun:
            share = gun.magazine / weapon_stats.capacity(world.tuning, gun)
            self._level.set(text("hud.level", level=weapon_stats.level(world.tuning, gun)))
            self._xp.set(weapon_stats.progress(world.tuning, gun))
            self._magazine.set(str(gun.magazine), theme.MOLTEN if share <= 0.25 else theme.PAPER)
            self._reserve.set(f"/ {gun.reserve}", theme.MUTED if gun.reserve else theme.MOLTEN)
            self._rounds.set(share)
