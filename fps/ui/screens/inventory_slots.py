"""Draws what is in a slot of the inventory."""

from fps.sim.player.weapons import perks, weapon_stats
from fps.sim.state.game_state import Gun, ItemStack
from fps.ui import perk_changes
from fps.ui.screens import item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_icon

_DRAGGED_ALPHA = 0.25
_BADGE_HEIGHT = 20
_MAX_MARKS, _MARK_PITCH = 10, 17


def add_bag_slot(screen: Screen, rect: Rect, stack: ItemStack, is_dragged: bool) -> None:
    node, gun = screen.node, stack.gun
    centre, size = (rect.centre + 5j, 80.0) if gun else (rect.centre, rect.width - 8)
    portrait = item_card.add_portrait(screen, node, stack.id, centre, size)
    portrait.set_alpha_scale(_DRAGGED_ALPHA if is_dragged else 1)
    if not gun:
        x, y = rect.x + rect.width - 7, rect.y + 7
        Label(node, x, y, 19, str(stack.count), align="right", title=True)
        return
    name = screen.host.wording.name_of(screen.world, gun.id)
    label = Label(node, centre.real, rect.y + 7, 14, align="centre", max_width=rect.width - 6)
    label.set_abridged(name, min_size=11)
    if perks.on_offer(screen.world.tuning, gun):
        badge = Rect(rect.x, rect.y + rect.height - _BADGE_HEIGHT, rect.width, _BADGE_HEIGHT)
        _add_perk_badge(screen, badge, screen.tr("inventory.perk"))


def add_weapon_slot(
    screen: Screen, rect: Rect, number: int, stack: ItemStack | None, is_dragged: bool
) -> None:
    node, held = screen.node, number == screen.world.player.slot
    add_box(node, rect.x, rect.y, 3, rect.height, theme.BRASS if held else theme.FAINT)
    key = screen.host.wording.action_keys(f"slot{number}")
    colour = theme.BRASS if held else theme.MUTED
    Label(node, rect.x + 11, rect.y + 75, 16, key, colour, max_width=50)
    details = Rect(rect.x + 140, rect.y, rect.width - 152, rect.height)
    if not (stack and stack.gun):
        text = screen.tr("inventory.empty")
        Label(node, details.x, rect.y + 42, 17, text, theme.DIM, max_width=details.width)
        return
    centre = complex(rect.x + 78, rect.centre.imag)
    portrait = item_card.add_portrait(screen, node, stack.id, centre, 100)
    portrait.set_alpha_scale(_DRAGGED_ALPHA if is_dragged else 1)
    _add_gun_details(screen, details, stack.gun)


def _add_gun_details(screen: Screen, rect: Rect, gun: Gun) -> None:
    world, node = screen.world, screen.node
    left, right = rect.x, rect.x + rect.width
    name = screen.host.wording.name_of(world, gun.id)
    Label(node, left, rect.y + 73, 19, name, max_width=rect.width)
    rounds = f"{gun.magazine} / {gun.reserve}"
    Label(node, left, rect.y + 52, 16, rounds, theme.MUTED, max_width=100)
    level = screen.tr("hud.level", level=weapon_stats.level(world.tuning, gun))
    Label(node, left, rect.y + 33, 14, level, theme.BRASS, max_width=46)
    xp_bar = ProgressBar(node, left + 52, rect.y + 35, rect.width - 52, 5, theme.TURQUOISE)
    xp_bar.set(weapon_stats.level_progress(world.tuning, gun))
    for index, kit in enumerate(gun.kits[:2]):
        item_card.add_portrait(screen, node, kit, complex(right - 13 - 28 * index, rect.y + 56), 26)
    if perks.on_offer(world.tuning, gun):
        badge = Rect(left, rect.y + 6, rect.width, _BADGE_HEIGHT)
        _add_perk_badge(screen, badge, screen.tr("inventory.choose_perk"))
    else:
        _add_perk_marks(screen, gun, left, rect.y + 16)


def _add_perk_badge(screen: Screen, rect: Rect, text: str) -> None:
    node, y = screen.node, rect.centre.imag
    add_box(node, *rect, theme.BRASS)
    x, width = rect.centre.real + 9, rect.width - 28
    label = Label(node, x, y - 5, 15, text, theme.BLACK, "centre", max_width=width)
    add_icon(node, "star", x - label.width / 2 - 11, y, 15, theme.BLACK)


def _add_perk_marks(screen: Screen, gun: Gun, left: float, y: float) -> None:
    """Draw a mark for each level that has perks, lit if one of them has been chosen."""
    levels = list(perk_changes.perks_by_level(screen.world.tuning, gun).values())
    for index, rivals in enumerate(levels[:_MAX_MARKS]):
        colour = theme.TURQUOISE if any(perk.id in gun.perks for perk in rivals) else theme.FAINT
        add_icon(screen.node, "star", left + 7 + _MARK_PITCH * index, y, 14, colour)
