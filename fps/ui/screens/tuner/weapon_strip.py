"""The row of every carried weapon, from which the tuner puts one in the player's hand."""

from functools import partial

from fps.session.session import Session
from fps.sim.player.items import inventory
from fps.sim.player.items.inventory import BACKPACK, EQUIPPED
from fps.sim.state.commands import SLOT_BUTTONS, Command, Move
from fps.ui.screens import item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.widgets import add_box

_PLACES, _GAP = 8, 3


class WeaponStrip:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._first: int | None = None  # the index of the first that is shown; None finds the held

    def build(self, rect: Rect) -> None:
        screen, player = self._screen, self._screen.world.player
        slots = {
            stack.id: slot
            for slot in (*BACKPACK, *EQUIPPED, EQUIPPED[player.slot - 1])  # a later copy wins
            if (stack := inventory.stack_at(player, slot)) and stack.gun
        }
        kinds = [kind for kind in screen.world.tuning.weapons if kind in slots]
        held, pitch = player.gun.id if player.gun else None, (rect.width + _GAP) / _PLACES
        tiles = [rect._replace(x=rect.x + pitch * i, width=pitch - _GAP) for i in range(_PLACES)]
        if len(kinds) > _PLACES:
            more = tiles.pop()
            if self._first is None:
                self._first = kinds.index(held) // len(tiles) * len(tiles) if held else 0
            self._first = self._first if self._first < len(kinds) else 0
            kinds = kinds[self._first :]
            screen.add_tile(
                "more_weapons", more, partial(self._show_from, self._first + len(tiles))
            )
            dialog.add_arrow(screen.node, more.centre.real, more.centre.imag, 1)
        for kind, tile in zip(kinds, tiles, strict=False):
            take = partial(take_in_hand, screen.host.session, slots[kind])
            screen.add_tile(("weapon", kind), tile, take)
            item_card.add_portrait(screen, screen.node, kind, tile.centre, tile.width)
            if kind == held:
                add_box(screen.node, tile.x, tile.y, tile.width, 3, theme.TURQUOISE)

    def _show_from(self, index: int) -> None:
        self._first = index
        self._screen.host.invalidate()


def take_in_hand(session: Session, slot: int) -> None:
    """Equip a weapon if it is in the bag, and press its slot's key, which takes a tick."""
    world = session.game.world
    if slot in BACKPACK and (stack := inventory.stack_at(world.player, slot)):
        start, slot = slot, inventory.default_slot(world, world.player, stack.id)
        session.apply(Move(start, slot))
    player, index = world.player, EQUIPPED.index(slot)
    if player.slot != index + 1:
        button = int(SLOT_BUTTONS[index])
        session.step(Command(player.yaw, player.pitch, held=button, pressed=button))
