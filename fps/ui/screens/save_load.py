"""Named saves, each with its picture and date."""

import math
import time
from collections.abc import Callable
from functools import partial

from panda3d.core import PNMImage, StringStream, Texture

from fps.content.schema.settings import KEYPAD
from fps.storage import save_list, saves
from fps.storage.continue_saves import is_replaced_continue
from fps.ui.screens import parts
from fps.ui.screens.parts import SHEET
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, icon
from fps.ui.wording import clock

_EACH, _ROW = 4, 100
_LONGEST_NAME = 24


class Slots(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._name, self._page = "", 0

    def build(self) -> None:
        text, key = self.text, self.desk.wording.key_name
        parts.sheet(self, SHEET, text("menu.saves"), [(key("escape"), text("menu.back"))])
        listed = save_list.listing()
        if self._can_save:
            self._name_row({slot.name.lower() for slot in listed})
        elif not listed:
            Label(self.node, 0, 0, 21, text("slots.none"), theme.MUTED, "centre", room=900)
        pages = max(math.ceil(len(listed) / _EACH), 1)
        self._page = min(self._page, pages - 1)
        for index, slot in enumerate(listed[self._page * _EACH :][:_EACH]):
            self._row(slot, (84 if self._can_save else 130) - index * _ROW)
        parts.pager(self, SHEET, self._page, pages, self._turn)

    @property
    def _can_save(self) -> bool:
        return not self.desk.session.save_refusal

    def _name_row(self, taken: set[str]) -> None:
        text = self.text
        numbered = (text("slots.numbered", number=number) for number in range(1, len(taken) + 2))
        name = self._name.strip() or next(name for name in numbered if name.lower() not in taken)
        deed = partial(self._save, name)
        overwrites = name.lower() in taken - {*saves.AUTOMATIC}
        save = partial(self.doubt, "save", deed) if overwrites else deed
        self.spot("name", Rect(-476, 190, 690, 44), save).text_field = True
        Label(self.node, -458, 205, 18, text("slots.name"), theme.MUTED, room=110)
        shown = f"{self._name}|" if self._name else name
        Label(self.node, -336, 205, 20, shown, theme.PAPER if self._name else theme.DIM, room=530)
        words = text("slots.overwrite_sure" if self.doubted == "save" else "slots.save")
        self.button("save", Rect(222, 190, 254, 44), words, save)
        line = "slots.reserved" if self.doubted == "reserved" else "slots.allowed"
        colour = theme.MOLTEN if self.doubted == "reserved" else theme.MUTED
        Label(self.node, 476, 266, 15, text(line), colour, "right", room=470)

    def grab(self, key: str) -> bool:
        """A key that writes is no shortcut here."""
        writes = len(key) == 1 or key in ("space", "backspace", *KEYPAD.values())
        return writes and self._can_save

    def typed(self, character: str) -> None:
        if not self._can_save:
            return
        name = self._name[:-1] if character == "\b" else self._name + character
        if len(name) <= _LONGEST_NAME and (not name or saves.is_slot(name.removesuffix(" "))):
            self._name, self.doubted, self.focused = name, None, "name"
            self.desk.touch()

    def _row(self, slot: save_list.Slot, y: float) -> None:
        node, text, session = self.node, self.text, self.desk.session
        box(node, -476, y, 952, _ROW - 6, theme.TILE)
        box(node, -472, y + 4, 153, 86, theme.INK)
        if picture := _texture(slot.picture):
            box(node, -472, y + 4, 153, 86, (1, 1, 1, 1), picture)
        else:
            icon(node, "monument", -395, y + 47, 48, theme.FAINT)
        wording, replaced = self.desk.wording, is_replaced_continue(slot.name)
        title = wording.text.lines["slot"].get(slot.name, slot.name)
        title = text("slots.replaced") if replaced else title
        Label(node, -302, y + 62, 21, title, theme.BRASS, room=370)
        if slot.level_id is None:
            Label(node, -302, y + 38, 16, text("refused.save_damaged"), theme.MOLTEN, room=370)
        else:
            Label(node, -302, y + 38, 16, f"{wording.saved(slot)}   {clock(slot.tick)}", room=370)
            load = partial(self.desk.flow.load, slot.name)
            self.button(("load", slot.name), Rect(84, y + 27, 120, 40), text("slots.load"), load)
        date = time.strftime("%Y-%m-%d  %H:%M", time.localtime(slot.written))
        campaign = session.progress.campaign
        if campaign.number(slot.level_id) and campaign.playthrough_of(slot).campaign != campaign.id:
            date += f"   {text('slots.not_campaign')}"  # a script's, say, which looks like one
        Label(node, -302, y + 15, 15, date, theme.MUTED, room=370)
        if slot.name in saves.AUTOMATIC:
            return
        if self._can_save and not replaced:
            self._twice_pressed("overwrite", slot, 212 + y * 1j, partial(self._save, slot.name))
        self._twice_pressed("delete", slot, 340 + y * 1j, partial(session.delete, slot.name))

    def _twice_pressed(
        self, verb: str, slot: save_list.Slot, corner: complex, act: Callable[[], None]
    ) -> None:
        name, rect = (verb, slot.name), Rect(corner.real, corner.imag + 27, 120, 40)
        line = "slots.sure" if self.doubted == name else f"slots.{verb}"
        self.button(name, rect, self.text(line), partial(self.doubt, name, act))

    def _save(self, name: str) -> None:
        if name.lower() in saves.AUTOMATIC:
            self.doubted = "reserved"
            self.desk.touch()
            return
        self._name, self._page = "", 0
        self.desk.session.save(name)

    def _turn(self, page: int) -> None:
        self._page = page
        self.desk.touch()


def _texture(data: bytes) -> Texture | None:
    image, texture = PNMImage(), Texture()
    return texture if data and image.read(StringStream(data)) and texture.load(image) else None
