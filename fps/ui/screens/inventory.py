"""The inventory screen: 16 bag slots and 4 weapon slots, with drag and drop and tooltips."""

from collections.abc import Callable, Hashable

from fps.sim.player.items import inventory
from fps.sim.player.items.inventory import BACKPACK, EQUIPPED
from fps.sim.player.weapons import perks
from fps.sim.state.commands import Action, Discard, Move, Use
from fps.ui.screens import inventory_slots, item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import MENU_KEYS, Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group
from fps.ui.wording import SLOT_ACTIONS

PANEL = Rect(-400, -262, 800, 560)
_SLOT_SIZE, _GAP, _TOP = 96, 8, 194
_BAG_COLUMNS = 4
_TOOLTIP_WIDTH, _TOOLTIP_MAX_HEIGHT = 330, 540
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

    def __init__(
        self, host: ScreenHost, open_item_menu: OpenItemMenu, open_perks: Callable[[int], None]
    ) -> None:
        super().__init__(host)
        self._open_perks = open_perks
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
        if any(stack and stack.gun for stack in player.inventory):
            hints.insert(2, (self.host.wording.action_keys(*SLOT_ACTIONS), tr("inventory.equip")))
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
        click, self._press = self._press, None
        if click and self._has_perk_waiting(click[0]):
            self.host.play_sound("ui_press")
            self._open_perks(click[0])
        control = self.control_at(pointer)
        self._end_drag(control.name if control else None, outside=not PANEL.contains(pointer))

    def on_right_click(self, pointer: complex) -> None:
        self._press = None
        if self.dragged is not None:
            self._end_drag(None)
        elif (slot := self._filled_slot_at(pointer)) is not None:
            self._open_item_menu(slot, pointer, self._right_click_through_menu)

    def on_key(self, name: str) -> None:
        slot, keys = self._focused_slot, self.host.wording.keys
        bound = [name in getattr(keys, action) for action in SLOT_ACTIONS]
        if any(bound) and name not in MENU_KEYS:
            self._equip(slot, EQUIPPED[bound.index(True)])
            return
        self._pointer, self._shows_tooltip = None, True
        if name not in ("space", "enter"):
            super().on_key(name)
        elif self.dragged is not None:
            self._end_drag(slot)
        elif name == "space" and inventory.stack_at(self.world.player, slot):
            self.dragged = slot
            self.host.invalidate()
        elif inventory.stack_at(self.world.player, slot):
            self._open_item_menu(slot, slot_rect(slot).centre, self._right_click_through_menu)

    def _equip(self, slot: int, target: int) -> None:
        if self.dragged is not None:
            self._end_drag(target)
        elif inventory.stack_at(self.world.player, slot):
            self._press = None
            self.host.session.apply(Move(slot, target))

    def _has_perk_waiting(self, slot: int) -> bool:
        stack = inventory.stack_at(self.world.player, slot)
        return bool(stack and stack.gun and perks.on_offer(self.world.tuning, stack.gun))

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
            number = EQUIPPED.index(slot) + 1
            inventory_slots.add_weapon_slot(self, rect, number, stack, slot == self.dragged)
        elif stack:
            inventory_slots.add_bag_slot(self, rect, stack, slot == self.dragged)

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
        height = item_card.add_description(
            self, content, stack, _TOOLTIP_WIDTH, _TOOLTIP_MAX_HEIGHT
        )
        x = rect.x - _TOOLTIP_WIDTH - 6 if slot in EQUIPPED else rect.x + rect.width + 6
        top = max(rect.y + rect.height, PANEL.y + height)
        content.set_pos(x, 0, top)
        add_box(background, x, top - height, _TOOLTIP_WIDTH, height, theme.BLACK)
        add_border(background, x, top - height, _TOOLTIP_WIDTH, height, theme.BRASS)
