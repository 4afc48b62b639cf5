"""The inventory screen: 16 bag slots and 4 weapon slots, with drag and drop and tooltips."""

from collections.abc import Callable, Hashable

from fps.sim.player import inventory, weapon_stats
from fps.sim.player.inventory import BACKPACK, EQUIPPED
from fps.sim.state.commands import Action, Discard, Move, Use
from fps.sim.state.game_state import Gun
from fps.ui.screens import item_card
from fps.ui.toolkit import dialog, theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.widgets import Label, ProgressBar, add_border, add_box, add_group

PANEL = Rect(-400, -262, 800, 560)
_SLOT_SIZE, _GAP, _TOP = 96, 8, 194
_BAG_COLUMNS = 4
_TOOLTIP_WIDTH = 270
_DRAG_THRESHOLD = 6  # pixels that the pointer moves before a press becomes a drag
# Given the slot, where to open, and what to call for a right click that closes the menu.
OpenItemMenu = Callable[[int, complex, Callable[[complex], None]], None]


def slot_rect(slot: int) -> Rect:
    left, pitch = PANEL.x + dialog.MARGIN, _SLOT_SIZE + _GAP
    if slot in BACKPACK:
        row, column = divmod(slot, _BAG_COLUMNS)
        return Rect(left + column * pitch, _TOP - _SLOT_SIZE - row * pitch, _SLOT_SIZE, _SLOT_SIZE)
    y = _TOP - _SLOT_SIZE - EQUIPPED.index(slot) * pitch
    return Rect(left + _BAG_COLUMNS * pitch + 16, y, 320, _SLOT_SIZE)


class InventoryScreen(Screen):
    """A drag changes nothing until it ends, so closing the screen puts the item back."""

    def __init__(self, host: ScreenHost, open_item_menu: OpenItemMenu) -> None:
        super().__init__(host)
        self._open_item_menu = open_item_menu
        self.dragged: int | None = None  # the slot that the dragged stack is from
        self._press: tuple[int, complex] | None = None  # a press that may become a drag
        self._pointer: complex | None = None  # None while the keyboard is in use
        self._shows_tooltip = False

    @property
    def _focused_slot(self) -> int:
        return self.focused if isinstance(self.focused, int) else 0

    def build(self) -> None:
        player, tr, key = self.world.player, self.tr, self.host.wording.key_name
        hints = [
            (f"{key('mouse1')} / {key('space')}", tr("inventory.move")),
            (f"{key('mouse3')} / {key('enter')}", tr("inventory.menu")),
            (key("escape"), tr("menu.close")),
        ]
        dialog.add_frame(self, PANEL, tr("inventory.title"), hints)
        counters = [
            ("heart", player.health, theme.RED),
            ("shield", player.shield, theme.TURQUOISE),
        ]
        dialog.add_counters(self, PANEL, [*counters, ("money", player.money, theme.BRASS)])
        for slot, heading in ((BACKPACK[0], "inventory.bag"), (EQUIPPED[0], "inventory.weapons")):
            x = slot_rect(slot).x
            Label(self.node, x, _TOP + 12, 16, tr(heading), theme.MUTED, max_width=300)
        for slot in (*BACKPACK, *EQUIPPED):
            self._add_slot(slot)
        self._top_layer = add_group(self.node)
        self._draw_top_layer()

    def drop_action(self, start: int, end: int) -> Action:
        """Return what a drag between two slots does: it fits a kit to a weapon, or moves."""
        moved = inventory.stack_at(self.world.player, start)
        target = inventory.stack_at(self.world.player, end)
        item = self.world.tuning.items.get(moved.id) if moved else None
        if item and item.is_kit and target and target.gun:
            return Use(start, end)
        return Move(start, end)

    def can_drop_on(self, slot: int) -> bool:
        """Say whether the dragged stack can be dropped on a slot."""
        game = self.host.session.game
        return self.dragged is not None and not game.check_action(
            self.drop_action(self.dragged, slot)
        )

    def focus(self, name: Hashable) -> None:
        super().focus(name)
        self._draw_top_layer()

    def on_pointer_move(self, pointer: complex) -> None:
        if self._press and abs(pointer - self._press[1]) > _DRAG_THRESHOLD:
            self.dragged = self._press[0]
            self._press = None
            self.host.invalidate()
        self._pointer = pointer
        self._shows_tooltip = self.control_at(pointer) is not None
        super().on_pointer_move(pointer)
        self._draw_top_layer()

    def on_press(self, pointer: complex) -> None:
        self.on_pointer_move(pointer)
        if self.dragged is None and (slot := self._filled_slot_at(pointer)) is not None:
            self._press = slot, pointer

    def on_release(self, pointer: complex) -> None:
        self.on_pointer_move(pointer)
        self._press = None
        control = self.control_at(pointer)
        self._end_drag(control.name if control else None, outside=not PANEL.contains(pointer))

    def on_right_click(self, pointer: complex) -> None:
        self._press = None
        if self.dragged is not None:
            self._end_drag(None)
        elif (slot := self._filled_slot_at(pointer)) is not None:
            self._open_item_menu(slot, pointer, self._right_click_through_menu)

    def on_key(self, name: str) -> None:
        self._pointer, self._shows_tooltip = None, True
        slot = self._focused_slot
        if name not in ("space", "enter"):
            super().on_key(name)
        elif self.dragged is not None:
            self._end_drag(slot)
        elif name == "space" and inventory.stack_at(self.world.player, slot):
            self.dragged = slot
            self.host.invalidate()
        elif inventory.stack_at(self.world.player, slot):
            self._open_item_menu(slot, slot_rect(slot).centre, self._right_click_through_menu)

    def _right_click_through_menu(self, pointer: complex) -> None:
        self.on_pointer_move(pointer)
        self.on_right_click(pointer)

    def _filled_slot_at(self, pointer: complex) -> int | None:
        slots = (slot for slot in (*BACKPACK, *EQUIPPED) if slot_rect(slot).contains(pointer))
        return next((slot for slot in slots if inventory.stack_at(self.world.player, slot)), None)

    def _end_drag(self, target: Hashable, outside: bool = False) -> None:
        start, self.dragged = self.dragged, None
        stack = inventory.stack_at(self.world.player, start)
        if start is None or stack is None:
            return
        self.host.invalidate()
        if outside:
            self.host.session.apply(Discard(start, stack.count))
        elif isinstance(target, int) and target != start:
            self.host.session.apply(self.drop_action(start, target))

    def _add_slot(self, slot: int) -> None:
        rect, stack, node = slot_rect(slot), inventory.stack_at(self.world.player, slot), self.node
        if self.can_drop_on(slot):
            add_box(node, *rect, theme.with_alpha(theme.TURQUOISE, 0.12))
            add_border(node, *rect, theme.with_alpha(theme.TURQUOISE, 0.7))
        self.add_tile(slot, rect)
        if slot in EQUIPPED:
            self._add_weapon_slot(EQUIPPED.index(slot) + 1, rect, stack.gun if stack else None)
        if stack:
            centre = complex(rect.x + 78, rect.centre.imag) if slot in EQUIPPED else rect.centre
            size = 100 if slot in EQUIPPED else _SLOT_SIZE - 8
            portrait = item_card.add_portrait(self, node, stack.id, centre, size)
            portrait.set_alpha_scale(0.25 if slot == self.dragged else 1)
        if stack and slot in BACKPACK and not stack.gun:
            x, y = rect.x + _SLOT_SIZE - 7, rect.y + 7
            Label(node, x, y, 19, str(stack.count), align="right", title=True)

    def _add_weapon_slot(self, number: int, rect: Rect, gun: Gun | None) -> None:
        world, wording, node = self.world, self.host.wording, self.node
        held = number == world.player.slot
        add_box(node, rect.x, rect.y, 3, rect.height, theme.BRASS if held else theme.FAINT)
        key = wording.action_keys(f"slot{number}")
        colour = theme.BRASS if held else theme.MUTED
        Label(node, rect.x + 11, rect.y + 75, 16, key, colour, max_width=50)
        left, right = rect.x + 140, rect.x + rect.width - 12
        if gun is None:
            Label(node, left, rect.y + 42, 17, self.tr("inventory.empty"), theme.DIM, max_width=168)
            return
        Label(node, left, rect.y + 68, 19, wording.name_of(world, gun.id), max_width=168)
        rounds = f"{gun.magazine} / {gun.reserve}"
        Label(node, left, rect.y + 44, 16, rounds, theme.MUTED, max_width=100)
        level = self.tr("hud.level", level=weapon_stats.level(world.tuning, gun))
        Label(node, left, rect.y + 15, 14, level, theme.BRASS, max_width=46)
        xp_bar = ProgressBar(node, left + 52, rect.y + 17, right - left - 52, 5, theme.TURQUOISE)
        xp_bar.set(weapon_stats.level_progress(world.tuning, gun))
        for index, kit in enumerate(gun.kits[:2]):
            centre = complex(right - 14 - 30 * index, rect.y + 47)
            item_card.add_portrait(self, node, kit, centre, 30)

    def _draw_top_layer(self) -> None:
        """Draw what goes over the slots: the dragged stack, or else the tooltip."""
        node, slot = self._top_layer, self._focused_slot
        node.node().remove_all_children()
        rect = slot_rect(slot)
        if carried := inventory.stack_at(self.world.player, self.dragged):
            centre = rect.centre + (14 + 14j) if self._pointer is None else self._pointer
            item_card.add_portrait(self, node, carried.id, centre, _SLOT_SIZE)
            if not PANEL.contains(centre):
                text = self.tr("inventory.drop")
                Label(node, centre.real, centre.imag - 66, 18, text, theme.ORANGE, "centre")
        elif self._shows_tooltip and self.host.is_top(self):
            self._add_tooltip(slot)

    def _add_tooltip(self, slot: int) -> None:
        rect, stack = slot_rect(slot), inventory.stack_at(self.world.player, slot)
        if stack is None:
            return
        background, content = add_group(self._top_layer), add_group(self._top_layer)
        height = item_card.add_description(self, content, stack, _TOOLTIP_WIDTH)
        x = rect.x - _TOOLTIP_WIDTH - 6 if slot in EQUIPPED else rect.x + rect.width + 6
        top = max(rect.y + rect.height, PANEL.y + height)
        content.set_pos(x, 0, top)
        add_box(background, x, top - height, _TOOLTIP_WIDTH, height, theme.BLACK)
        add_border(background, x, top - height, _TOOLTIP_WIDTH, height, theme.BRASS)
