"""The picture and the description of a weapon or item, for the inventory and the shop."""

from fps.content.assets.fitting.refs import item_model
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun, ItemStack
from fps.ui import item_stats
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.text.paragraphs import Paragraph, add_paragraphs
from fps.ui.toolkit.widgets import add_box, add_group
from fps.view.render.gpu import Node

_PAD, _ROW_HEIGHT = 14, 20
_TITLE_HEIGHT, _UPGRADES_HEIGHT, _FOOT = 40, 40, 8


def add_portrait(screen: Screen, parent: Node, kind: str, centre: complex, size: float) -> Node:
    tuning, portraits = screen.world.tuning, screen.host.portraits
    texture = portraits.icon(item_model(tuning, kind), item_stats.item_tint(tuning, kind))
    x, y = centre.real - size / 2, centre.imag - size / 2
    return add_box(parent, x, y, size, size, theme.NO_TINT, texture)


def add_description(
    screen: Screen, parent: Node, stack: ItemStack, width: float, max_height: float
) -> float:
    """Describe a weapon or item, downward from the parent's origin, and return the height used."""
    world, wording, gun = screen.world, screen.host.wording, stack.gun
    right, inner_width = width - _PAD, width - 2 * _PAD
    name_width = inner_width
    if gun:
        level = screen.tr("hud.level", level=weapon_stats.level(world.tuning, gun))
        name_width -= Label(parent, right, -30, 15, level, align="right", max_width=60).width + 8
    name = wording.name_of(world, stack.id)
    Label(parent, _PAD, -30, 20, name, theme.BRASS, title=True, max_width=name_width)
    figures = add_group(parent)
    figures_height = _add_figures(screen, figures, gun, right) if gun else 0
    room = max_height - _TITLE_HEIGHT - figures_height - _FOOT
    box = Rect(_PAD, -_TITLE_HEIGHT - room, inner_width, room)
    text = item_stats.describe_stack(world, wording, stack)
    height = _TITLE_HEIGHT + add_paragraphs(parent, box, 15, text)
    figures.set_z(-height)
    return height + figures_height + _FOOT


def _add_figures(screen: Screen, parent: Node, gun: Gun, right: float) -> float:
    """List a weapon's statistics, perks and kits, and return the height used."""
    world, wording, width = screen.world, screen.host.wording, right - _PAD
    add_box(parent, _PAD, -7, width, 1, theme.FAINT)
    y = -6.0
    for stat in item_stats.list_gun_stats(world, wording, gun, brief=True):
        y -= _ROW_HEIGHT
        Label(parent, _PAD, y, 15, stat.label, max_width=width - 110)
        Label(parent, right, y, 15, stat.text, theme.BRASS, "right", max_width=100)
    if names := item_stats.list_upgrades(world, wording, gun):
        box = Rect(_PAD, y - 6 - _UPGRADES_HEIGHT, width, _UPGRADES_HEIGHT)
        y -= add_upgrades(parent, box, names) + 2
    return 6 - y


def add_upgrades(parent: Node, box: Rect, names: list[str]) -> float:
    listed = [*(f"{name}," for name in names[:-1]), names[-1]]
    return add_paragraphs(parent, box, 15, [Paragraph(listed)], theme.TURQUOISE)
