"""The HUD's lower right corner: the held weapon, its ammunition, the slots, and any perk due."""

from fps.core.units import WEAPON_SLOTS
from fps.sim.player.weapons import perks, weapon_stats
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_group, add_keycap, add_panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_MARGIN, _WIDTH, _HEIGHT = 20, 268, 84
_LOW_MAGAZINE = 0.25  # at this fraction, the count turns orange


class WeaponPanel:
    def __init__(self, corner: Node, wording: Wording) -> None:
        self._wording = wording
        self._drawn_slots: object = None
        self._drawn_weapon: object = None
        self._drawn_rounds: object = None
        node = add_panel(corner, -_MARGIN - _WIDTH, _MARGIN, _WIDTH, _HEIGHT)
        self._name = Label(node, 14, 57, 19, max_width=120)
        self._level = Label(node, 14, 39, 13, colour=theme.BRASS, max_width=40)
        self._xp = ProgressBar(node, 58, 41, 68, 4, theme.TURQUOISE)
        self._magazine = Label(node, _WIDTH - 70, 45, 36, align="right", title=True, max_width=62)
        self._reserve = Label(node, _WIDTH - 64, 45, 19, colour=theme.MUTED, max_width=54)
        self._rounds = ProgressBar(node, 142, 17, _WIDTH - 156, 6, theme.BRASS)
        self._slots = []
        for index in range(WEAPON_SLOTS):
            background = add_box(node, 14 + index * 29, 9, 25, 22, theme.FAINT)
            key = wording.action_keys(f"slot{index + 1}")
            label = Label(node, 26.5 + index * 29, 15, 15, key, theme.BLACK, "centre", max_width=22)
            self._slots.append((background, label))
        self._perk_cue = cue = add_group(node, 0, _HEIGHT + 8)
        background = add_box(cue, 0, 0, 1, 28, theme.PANEL)
        x = 12 + add_keycap(cue, 4, 9, wording.action_keys("inventory"))
        text = wording.text("hud.perk_ready")
        x += Label(cue, x, 9, 15, text, theme.BRASS, max_width=_WIDTH - x - 10).width + 10
        background.set_sx(x)
        cue.set_x(_WIDTH - x)
        self._checked_guns: object = None

    def update(self, world: World) -> None:
        player, gun = world.player, world.player.gun
        slots = player.slot, tuple(map(bool, player.weapons))
        if slots != self._drawn_slots:
            self._drawn_slots = slots
            self._draw_slots(world)
        weapon = gun and (gun.id, gun.xp, *gun.kits, *gun.perks), world.tuning
        if weapon != self._drawn_weapon:
            self._drawn_weapon, self._drawn_rounds = weapon, None
            self._draw_weapon(world)
        if gun and (rounds := (gun.magazine, gun.reserve)) != self._drawn_rounds:
            self._drawn_rounds = rounds
            fraction = gun.magazine / weapon_stats.capacity(world.tuning, gun)
            colour = theme.ORANGE if fraction <= _LOW_MAGAZINE else theme.WHITE
            self._magazine.set(str(gun.magazine), colour)
            self._reserve.set(f"/ {gun.reserve}", theme.MUTED if gun.reserve else theme.ORANGE)
            self._rounds.set(fraction)

    def survey(self, world: World) -> None:
        """Look for a perk that is due."""
        guns = [(gun.id, gun.xp, *gun.perks) for gun in world.player.guns()], world.tuning
        if guns != self._checked_guns:
            self._checked_guns = guns
            set_visible(self._perk_cue, is_perk_waiting(world))

    def _draw_slots(self, world: World) -> None:
        player = world.player
        for index, (background, label) in enumerate(self._slots):
            if index + 1 == player.slot:
                background.set_color_scale(theme.BRASS)
                label.node.set_color_scale(theme.BLACK)
            else:
                filled = player.weapons[index] is not None
                background.set_color_scale(theme.with_alpha(theme.FAINT, 0.22 if filled else 0.06))
                label.node.set_color_scale(theme.WHITE if filled else theme.FAINT)

    def _draw_weapon(self, world: World) -> None:
        tr, gun = self._wording.text, world.player.gun
        for widget in (self._level, self._xp, self._magazine, self._reserve, self._rounds):
            set_visible(widget.node, gun)
        self._name.set(self._wording.name_of(world, gun.id) if gun else tr("hud.bare_hands"))
        if gun:
            self._level.set(tr("hud.level", level=weapon_stats.level(world.tuning, gun)))
            self._xp.set(weapon_stats.level_progress(world.tuning, gun))


def is_perk_waiting(world: World) -> bool:
    return any(perks.on_offer(world.tuning, gun) for gun in world.player.guns())
