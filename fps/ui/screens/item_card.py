"""The picture and the description of a weapon or item, for the inventory and the shop."""

from fps.content.schema.tuning import item_model
from fps.sim.state.game_state import ItemStack
from fps.ui import item_stats
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.widgets import Label, add_box
from fps.view.render.gpu import Node

_PAD, _ROW_HEIGHT = 14, 23
_MAX_KITS = 3


def add_portrait(screen: Screen, parent: Node, kind: str, centre: complex, size: float) -> Node:
    texture = screen.host.portraits.icon(item_model(screen.world.tuning, kind))
    x, y = centre.real - size / 2, centre.imag - size / 2
    return add_box(parent, x, y, size, size, theme.NO_TINT, texture)


def add_description(screen: Screen, parent: Node, stack: ItemStack, width: float) -> float:
    """Describe a weapon or item, downward from the parent's origin, and return the height used."""
    world, wording, inner_width = screen.world, screen.host.wording, width - 2 * _PAD
    name = wording.name_of(world, stack.id)
    Label(parent, _PAD, -30, 20, name, theme.BRASS, title=True, max_width=inner_width)
    text = item_stats.describe_item(world, wording, stack.id)
    y = -54.0
    y -= Label(
        parent, _PAD, y, 15, text, theme.MUTED, max_width=inner_width, wrap=True
    ).extra_height
    if stack.gun:
        for stat in item_stats.list_gun_stats(world, wording, stack.gun):
            y -= _ROW_HEIGHT
            Label(parent, _PAD, y, 15, stat.label, max_width=width - 105)
            Label(parent, width - _PAD, y, 15, stat.text, theme.BRASS, "right", max_width=72)
        for kit in stack.gun.kits[:_MAX_KITS]:
            y -= _ROW_HEIGHT
            text = f"+ {wording.name_of(world, kit)}"
            Label(parent, _PAD, y, 15, text, theme.TURQUOISE, max_width=inner_width)
    return 16 - y
