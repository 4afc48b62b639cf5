"""The context menu of one inventory slot."""

from collections.abc import Callable
from functools import partial

from fps.sim.player.items import inventory
from fps.sim.player.weapons import perks
from fps.sim.state.commands import Action, Discard, Move, Unequip, Use
from fps.sim.state.game_state import ItemStack
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.widgets import add_border, add_box

_WIDTH, _ROW_HEIGHT, _PAD = 180, 40, 4
_LOWEST_Y = -262  # the menu stays above the foot of the inventory's panel


class ItemMenuScreen(Screen):
    """A click outside closes it. A right click closes it too, and is then passed on."""

    hides_screens_below = False

    def __init__(
        self,
        host: ScreenHost,
        slot: int,
        position: complex,
        inspect: Callable[[ItemStack], None],
        open_perks: Callable[[int], None],
        forward_right_click: Callable[[complex], None],
    ) -> None:
        super().__init__(host)
        self._slot = slot
        self._position = position
        self._inspect = inspect
        self._open_perks = open_perks
        self._forward_right_click = forward_right_click

    def build(self) -> None:
        session = self.host.session
        stack = inventory.stack_at(self.world.player, self._slot)
        assert stack
        actions = self._list_actions(stack)
        entries: dict[str, Callable[[], None]] = {
            name: partial(session.apply, action) for name, action in actions.items()
        }
        entries["inspect"] = partial(self._inspect, stack)
        if stack.gun and perks.on_offer(self.world.tuning, stack.gun):
            entries = {"choose_perk": partial(self._open_perks, self._slot)} | entries
        elif stack.gun and self.world.tuning.weapons[stack.id].perks:
            entries["perks"] = partial(self._open_perks, self._slot)
        height = len(entries) * _ROW_HEIGHT + _PAD
        x, y = self._position.real + _PAD, max(self._position.imag - height, _LOWEST_Y)
        self._rect = Rect(x, y, _WIDTH, height)
        add_box(self.node, *self._rect, theme.BLACK)
        add_border(self.node, *self._rect, theme.BRASS)
        for row, (name, callback) in enumerate(entries.items(), 1):
            bottom = y + height - _ROW_HEIGHT * row
            rect = Rect(x + _PAD, bottom, _WIDTH - 2 * _PAD, _ROW_HEIGHT - _PAD)
            refused = name in actions and session.game.check_action(actions[name]) is not None
            choose = partial(self.close_and_run, callback)
            self.add_button(name, rect, self.tr(f"inventory.{name}"), choose, "left", dim=refused)

    def on_press(self, pointer: complex) -> None:
        if self._rect.contains(pointer):
            super().on_press(pointer)
        else:
            self.host.remove(self)

    def on_right_click(self, pointer: complex) -> None:
        self.close_and_run(partial(self._forward_right_click, pointer))

    def _list_actions(self, stack: ItemStack) -> dict[str, Action]:
        slot = self._slot
        actions: dict[str, Action] = {}
        if not stack.gun:
            actions["use"] = Use(slot)
        elif slot in inventory.BACKPACK:
            actions["equip"] = Move(
                slot, inventory.default_slot(self.world, self.world.player, stack.id)
            )
        else:
            actions["unequip"] = Unequip(slot)
        actions["drop"] = Discard(slot)
        return actions
