"""The inventory: 16 slots and 4 weapon slots, with drag and drop, tooltips and a menu."""

from collections.abc import Callable, Hashable
from functools import partial

from fps.sim.player import inventory, weapon_stats
from fps.sim.player.inventory import BAG, HANDS
from fps.sim.state.commands import Action, Discard, Move, Unequip, Use
from fps.sim.state.game_state import Gun
from fps.ui.screens import parts
from fps.ui.screens.inspection import Inspection
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Bar, Label, box, frame, group

PANEL = Rect(-400, -262, 800, 560)
_SLOT, _GAP, _TOP = 96, 8, 194
_TIP_WIDTH = 270
_DRAG_START = 6  # pixels that the pointer moves before a press becomes a drag


def slot_rect(place: int) -> Rect:
    left = PANEL.x + parts.MARGIN
    if place in BAG:
        row, column = divmod(place, 4)
        return Rect(
            left + column * (_SLOT + _GAP), _TOP - _SLOT - row * (_SLOT + _GAP), _SLOT, _SLOT
        )
    y = _TOP - _SLOT - HANDS.index(place) * (_SLOT + _GAP)
    return Rect(left + 4 * (_SLOT + _GAP) + 16, y, 320, _SLOT)


class Inventory(Screen):
    """A drag changes nothing until it ends, so closing the screen puts the item back."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.dragged: int | None = None
        self._grip: tuple[int, complex] | None = None  # a press that may become a drag
        self._hand: complex | None = None  # where the pointer holds the item; None by keyboard
        self._tip_wanted = False

    def build(self) -> None:
        player, text, key = self.world.player, self.text, self.desk.wording.key_name
        hints = [
            (f"{key('mouse1')} / {key('space')}", text("inventory.move")),
            (f"{key('mouse3')} / {key('enter')}", text("inventory.menu")),
            (key("escape"), text("menu.close")),
        ]
        parts.sheet(self, PANEL, text("inventory.title"), hints)
        counters = [
            ("heart", player.health, theme.BLOOD),
            ("shield", player.shield, theme.TURQUOISE),
        ]
        parts.purse(self, PANEL, [*counters, ("money", player.money, theme.BRASS)])
        for place, line in ((BAG[0], "inventory.bag"), (HANDS[0], "inventory.weapons")):
            Label(self.node, slot_rect(place).x, _TOP + 12, 16, text(line), theme.MUTED, room=300)
        for place in (*BAG, *HANDS):
            self._slot(place)
        self._floating = group(self.node)
        self._float()

    def drop_action(self, start: int, end: int) -> Action:
        """Return what letting a dragged thing go on a place does: a kit is fitted to a weapon."""
        moved, there = inventory.at(self.world.player, start), inventory.at(self.world.player, end)
        item = self.world.tuning.items.get(moved.id) if moved else None
        return Use(start, end) if item and item.is_kit and there and there.gun else Move(start, end)

    def lit(self, place: int) -> bool:
        """Say whether the dragged thing can go here."""
        game = self.desk.session.game
        return self.dragged is not None and not game.check(self.drop_action(self.dragged, place))

    def focus(self, name: Hashable) -> None:
        super().focus(name)
        self._float()

    def point(self, at: complex) -> None:
        if self._grip and abs(at - self._grip[1]) > _DRAG_START:
            self.dragged, self._grip = self._grip[0], None
            self.desk.touch()
        self._hand, self._tip_wanted = at, self.under(at) is not None
        super().point(at)
        self._float()

    def press(self, at: complex) -> None:
        self.point(at)
        if self.dragged is None and (place := self._filled_place(at)) is not None:
            self._grip = place, at

    def release(self, at: complex) -> None:
        self.point(at)
        self._grip, spot = None, self.under(at)
        self._let_go(spot.name if spot else None, outside=not PANEL.holds(at))

    def other(self, at: complex) -> None:
        self._grip = None
        if self.dragged is not None:
            self._let_go(None)
        elif (place := self._filled_place(at)) is not None:
            self.desk.push(ItemMenu(self.desk, place, at))

    def key(self, name: str) -> None:
        self._hand, self._tip_wanted = None, True
        place = self.focused if isinstance(self.focused, int) else 0
        if name not in ("space", "enter"):
            super().key(name)
        elif self.dragged is not None:
            self._let_go(place)
        elif name == "space" and inventory.at(self.world.player, place):
            self.dragged = place
            self.desk.touch()
        elif inventory.at(self.world.player, place):
            self.desk.push(ItemMenu(self.desk, place, slot_rect(place).centre))

    def _filled_place(self, at: complex) -> int | None:
        places = (place for place in (*BAG, *HANDS) if slot_rect(place).holds(at))
        return next((place for place in places if inventory.at(self.world.player, place)), None)

    def _let_go(self, onto: Hashable, outside: bool = False) -> None:
        start, self.dragged = self.dragged, None
        stack = inventory.at(self.world.player, start)
        if start is None or stack is None:
            return
        self.desk.touch()
        if outside:
            self.desk.session.apply(Discard(start, stack.count))
        elif isinstance(onto, int) and onto != start:
            self.desk.session.apply(self.drop_action(start, onto))

    def _slot(self, place: int) -> None:
        rect, stack, node = slot_rect(place), inventory.at(self.world.player, place), self.node
        if self.lit(place):
            box(node, *rect, theme.faded(theme.TURQUOISE, 0.12))
            frame(node, *rect, theme.faded(theme.TURQUOISE, 0.7))
        self.spot(place, rect)
        if place in HANDS:
            self._weapon_slot(HANDS.index(place) + 1, rect, stack.gun if stack else None)
        if stack:
            at = complex(rect.x + 78, rect.centre.imag) if place in HANDS else rect.centre
            picture = parts.portrait(self, node, stack.id, at, 100 if place in HANDS else _SLOT - 8)
            picture.set_alpha_scale(0.25 if place == self.dragged else 1)
        if stack and place in BAG and not stack.gun:
            Label(
                node,
                rect.x + _SLOT - 7,
                rect.y + 7,
                19,
                str(stack.count),
                align="right",
                title=True,
            )

    def _weapon_slot(self, slot: int, rect: Rect, gun: Gun | None) -> None:
        world, wording, node = self.world, self.desk.wording, self.node
        held = slot == world.player.slot
        box(node, rect.x, rect.y, 3, rect.height, theme.BRASS if held else theme.FAINT)
        key = wording.key(f"slot{slot}")
        Label(
            node, rect.x + 11, rect.y + 75, 16, key, theme.BRASS if held else theme.MUTED, room=50
        )
        left, right = rect.x + 140, rect.x + rect.width - 12
        if gun is None:
            Label(node, left, rect.y + 42, 17, self.text("inventory.empty"), theme.DIM, room=168)
            return
        Label(node, left, rect.y + 68, 19, wording.thing(world, gun.id), room=168)
        Label(node, left, rect.y + 44, 16, f"{gun.magazine} / {gun.reserve}", theme.MUTED, room=100)
        level = self.text("hud.level", level=weapon_stats.level(world.tuning, gun))
        Label(node, left, rect.y + 15, 14, level, theme.BRASS, room=46)
        Bar(node, left + 52, rect.y + 17, right - left - 52, 5, theme.TURQUOISE).set(
            weapon_stats.progress(world.tuning, gun)
        )
        for index, kit in enumerate(gun.kits[:2]):
            parts.portrait(self, node, kit, complex(right - 14 - 30 * index, rect.y + 47), 30)

    def _float(self) -> None:
        """Draw what goes over the slots: the item in the hand, or else the tooltip."""
        node, place = self._floating, self.focused if isinstance(self.focused, int) else 0
        node.node().remove_all_children()
        rect = slot_rect(place)
        if carried := inventory.at(self.world.player, self.dragged):
            at = rect.centre + (14 + 14j) if self._hand is None else self._hand
            parts.portrait(self, node, carried.id, at, _SLOT)
            if not PANEL.holds(at):
                words = self.text("inventory.drop")
                Label(node, at.real, at.imag - 66, 18, words, theme.MOLTEN, "centre")
        elif self._tip_wanted and self.desk.screens[-1] is self:
            self._tooltip(place)

    def _tooltip(self, place: int) -> None:
        rect, stack = slot_rect(place), inventory.at(self.world.player, place)
        if stack is None:
            return
        back, words = group(self._floating), group(self._floating)
        height = parts.card(self, words, stack, _TIP_WIDTH)
        x = rect.x - _TIP_WIDTH - 6 if place in HANDS else rect.x + rect.width + 6
        top = max(rect.y + rect.height, PANEL.y + height)
        words.set_pos(x, 0, top)
        box(back, x, top - height, _TIP_WIDTH, height, theme.INK)
        frame(back, x, top - height, _TIP_WIDTH, height, theme.BRASS)


class ItemMenu(Screen):
    """What can be done with one thing. A click outside closes it."""

    covers = False

    def __init__(self, desk: Desk, place: int, at: complex) -> None:
        super().__init__(desk)
        self._place, self._at = place, at

    def build(self) -> None:
        place, session = self._place, self.desk.session
        stack = inventory.at(self.world.player, place)
        assert stack
        actions: dict[str, Action] = {"use": Use(place)}
        if stack.gun and place in BAG:
            actions = {"equip": Move(place, inventory.own_slot(self.world, stack.id))}
        elif stack.gun:
            actions = {"unequip": Unequip(place)}
        actions["drop"] = Discard(place)
        deeds: dict[str, Callable[[], None]] = {
            name: partial(session.apply, act) for name, act in actions.items()
        }
        deeds["inspect"] = lambda: self.desk.push(Inspection(self.desk, stack))
        height = len(deeds) * 40 + 4
        self._rect = whole = Rect(
            self._at.real + 4, max(self._at.imag - height, PANEL.y), 180, height
        )
        box(self.node, *whole, theme.INK)
        frame(self.node, *whole, theme.BRASS)
        for index, (name, deed) in enumerate(deeds.items()):
            rect = Rect(whole.x + 4, whole.y + height - 40 * (index + 1), 172, 36)
            refused = name in actions and session.game.check(actions[name]) is not None
            self.button(
                name, rect, self.text(f"inventory.{name}"), partial(self._do, deed), "left", refused
            )

    def press(self, at: complex) -> None:
        if self._rect.holds(at):
            super().press(at)
        else:
            self.desk.pop()

    def other(self, at: complex) -> None:
        self.desk.pop()
        if below := self.desk.top:
            below.point(at)
            below.other(at)

    def _do(self, deed: Callable[[], None]) -> None:
        self.desk.pop()
        deed()
