"""The screen that saves, loads and deletes named saves, each with its thumbnail and date."""

import time
from collections.abc import Callable
from functools import partial

from panda3d.core import PNMImage, StringStream, Texture

from fps.content.schema.settings import KEYPAD
from fps.storage import save_list, saves
from fps.storage.continue_saves import is_replaced_continue
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_icon
from fps.ui.wording import format_time

_PER_PAGE, _ROW_HEIGHT = 4, 100
_MAX_NAME_LENGTH = 24


class SaveLoadScreen(Screen):
    def __init__(self, host: ScreenHost, load: Callable[[str], None]) -> None:
        super().__init__(host)
        self._load = load
        self._name, self._pager = "", Pager(self, _PER_PAGE)

    def build(self) -> None:
        tr, key = self.tr, self.host.wording.key_name
        dialog.add_frame(self, dialog.RECT, tr("menu.saves"), [(key("escape"), tr("menu.back"))])
        slots = save_list.list_slots()
        if self._can_save:
            self._add_name_row({slot.name.lower() for slot in slots})
        elif not slots:
            Label(self.node, 0, 0, 21, tr("slots.none"), theme.MUTED, "centre", max_width=900)
        first_y = 84 if self._can_save else 130
        for index, slot in enumerate(self._pager.open_page(slots)):
            self._add_row(slot, first_y - index * _ROW_HEIGHT)
        self._pager.add_buttons()

    @property
    def _can_save(self) -> bool:
        return not self.host.session.save_refusal

    def _add_name_row(self, taken: set[str]) -> None:
        tr = self.tr
        numbered = (tr("slots.numbered", number=number) for number in range(1, len(taken) + 2))
        name = self._name.strip() or next(name for name in numbered if name.lower() not in taken)
        action = partial(self._save, name)
        overwrites = name.lower() in taken - {*saves.AUTOMATIC}
        save = partial(self.confirm, "save", action) if overwrites else action
        self.add_tile("name", Rect(-476, 190, 690, 44), save).is_text_field = True
        Label(self.node, -458, 205, 18, tr("slots.name"), theme.MUTED, max_width=110)
        shown = f"{self._name}|" if self._name else name
        colour = theme.WHITE if self._name else theme.DIM
        Label(self.node, -336, 205, 20, shown, colour, max_width=530)
        text = tr("slots.overwrite_sure" if self.confirming == "save" else "slots.save")
        self.add_button("save", Rect(222, 190, 254, 44), text, save)
        message = "slots.reserved" if self.confirming == "reserved" else "slots.allowed"
        colour = theme.ORANGE if self.confirming == "reserved" else theme.MUTED
        Label(self.node, 476, 266, 15, tr(message), colour, "right", max_width=470)

    def intercept_key(self, key: str) -> bool:
        """Swallow the keys that type a character, so that they trigger no shortcut."""
        types_character = len(key) == 1 or key in ("space", "backspace", *KEYPAD.values())
        return types_character and self._can_save

    def on_character(self, character: str) -> None:
        if not self._can_save:
            return
        name = self._name[:-1] if character == "\b" else self._name + character
        if len(name) <= _MAX_NAME_LENGTH and (not name or saves.is_slot(name.removesuffix(" "))):
            self._name = name
            self.confirming = None
            self.focused = "name"
            self.host.invalidate()

    def _add_row(self, slot: save_list.SaveSlot, y: float) -> None:
        node, tr, session = self.node, self.tr, self.host.session
        add_box(node, -476, y, 952, _ROW_HEIGHT - 6, theme.TILE)
        add_box(node, -472, y + 4, 153, 86, theme.BLACK)
        if thumbnail := _decode_thumbnail(slot.thumbnail):
            add_box(node, -472, y + 4, 153, 86, theme.NO_TINT, thumbnail)
        else:
            add_icon(node, "monument", -395, y + 47, 48, theme.FAINT)
        wording, replaced = self.host.wording, is_replaced_continue(slot.name)
        title = wording.text.lines["slot"].get(slot.name, slot.name)
        if replaced:
            title = tr("slots.replaced")
        Label(node, -302, y + 62, 21, title, theme.BRASS, max_width=370)
        if slot.level_id is None:
            Label(node, -302, y + 38, 16, tr("refused.save_damaged"), theme.ORANGE, max_width=370)
        else:
            progress = f"{wording.saved_level_name(slot)}   {format_time(slot.tick)}"
            Label(node, -302, y + 38, 16, progress, max_width=370)
            load = partial(self._load, slot.name)
            self.add_button(("load", slot.name), Rect(84, y + 27, 120, 40), tr("slots.load"), load)
        date = time.strftime("%Y-%m-%d  %H:%M", time.localtime(slot.written))
        campaigns, saved = session.progress.campaigns, session.progress.playthrough_of(slot)
        campaign = next((one for one in campaigns if one.id == saved.campaign), None)
        if campaign and len(campaigns) > 1:
            date += f"   {wording.campaign_name(campaign)}"
        elif not campaign and any(one.level_number(slot.level_id) for one in campaigns):
            date += f"   {tr('slots.not_campaign')}"  # such as a script's save of that level
        Label(node, -302, y + 15, 15, date, theme.MUTED, max_width=370)
        if slot.name in saves.AUTOMATIC:
            return
        if self._can_save and not replaced:
            self._add_confirmed_button("overwrite", slot, 212, y, partial(self._save, slot.name))
        self._add_confirmed_button("delete", slot, 340, y, partial(session.delete, slot.name))

    def _add_confirmed_button(
        self, verb: str, slot: save_list.SaveSlot, x: float, y: float, action: Callable[[], None]
    ) -> None:
        name, rect = (verb, slot.name), Rect(x, y + 27, 120, 40)
        message = "slots.sure" if self.confirming == name else f"slots.{verb}"
        self.add_button(name, rect, self.tr(message), partial(self.confirm, name, action))

    def _save(self, name: str) -> None:
        if name.lower() in saves.AUTOMATIC:
            self.confirming = "reserved"
            self.host.invalidate()
            return
        self._name = ""
        self._pager.turn_to_item(0)
        self.host.session.save(name)


def _decode_thumbnail(data: bytes) -> Texture | None:
    image, texture = PNMImage(), Texture()
    return texture if data and image.read(StringStream(data)) and texture.load(image) else None
