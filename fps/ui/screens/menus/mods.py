"""The screen that lists the player's mods, turns each on or off, and orders those that are on."""

import os
from functools import partial

from fps.content.schema.manifest import Manifest, one_line
from fps.storage import mods_folder
from fps.storage.disk import file_manager
from fps.storage.mods_folder import InstalledMod
from fps.ui.screens.menus import mod_details
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group, add_icon

_LEFT, _RIGHT, _LIST_TOP = -476, 476, 204
_PER_PAGE, _ROW_HEIGHT, _ROW_WIDTH, _ARROW_WIDTH, _GAP = 6, 60, 566, 40, 5
_DETAILS = Rect(
    104, _LIST_TOP - _PER_PAGE * _ROW_HEIGHT + _GAP, 372, _PER_PAGE * _ROW_HEIGHT - _GAP
)
_PADDING = 16
_FOLDER_BUTTON = Rect(_LEFT, -212, 250, 42)
_POLL_SECONDS = 0.5
# What Enter does, by the kind of control that has the focus.
_ACTIONS = {
    "mod": "mods.toggle",
    "raise": "mods.raise",
    "lower": "mods.lower",
    "folder": "mods.open_folder",
}


class ModsScreen(Screen):
    """The mods that are on come first, the topmost of the stack at the top."""

    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._refusals: dict[str, str] = {}  # why the last change to a mod was refused
        self._pager = Pager(self, _PER_PAGE)
        self._shown = ""  # the mod whose details are displayed
        self._since_poll = 0.0
        self._has_no_file_manager = False
        mods_folder.create()
        self._listed = self._polled = _folder_state()
        self._mods = mods_folder.installed()
        self._is_retry_due = bool(host.session.mods.problems)  # they may have been mended

    def build(self) -> None:
        tr = self.tr
        dialog.add_frame(self, dialog.RECT, tr("menu.mods"), hints=[])
        self._hints = add_group(self.node)
        on_page = self._pager.open_page(self._in_order())
        for row, mod in enumerate(on_page, 1):
            self._add_row(mod, _LIST_TOP - row * _ROW_HEIGHT + _GAP)
        if on_page:
            Label(self.node, _LEFT, _LIST_TOP + 14, 16, tr("mods.order"), theme.MUTED)
            self._add_details(next((m for m in on_page if m.path.name == self._shown), on_page[0]))
        else:
            Label(self.node, 0, 60, 24, tr("mods.none"), align="centre", max_width=900)
            Label(self.node, 0, 24, 18, tr("mods.how"), theme.MUTED, "centre", max_width=900)
        self._add_folder_row()
        self._pager.add_buttons()

    def rebuild(self) -> None:
        super().rebuild()
        self._draw_hints()

    def focus(self, name: object) -> None:
        super().focus(name)
        self._draw_hints()
        if isinstance(name, tuple) and name[0] != "page" and name[1] != self._shown:
            self._shown = name[1]
            self.host.invalidate()

    def animate(self, elapsed: float) -> None:
        """Notice a change to the folder once it has ended, since a zip may still be arriving."""
        if self._is_retry_due:
            self._is_retry_due = False
            self._refresh(restack=True)
        self._since_poll += elapsed
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll = 0.0
        previous, self._polled = self._polled, _folder_state()
        if self._polled == previous and self._polled != self._listed:
            old, self._listed = self._listed, self._polled
            self._refresh(any(old.get(name) != self._listed.get(name) for name in self._enabled))

    @property
    def _enabled(self) -> list[str]:
        return list(self.host.session.mods.enabled)

    def _draw_hints(self) -> None:
        self._hints.node().remove_all_children()
        kind = self.focused[0] if isinstance(self.focused, tuple) else self.focused
        key, action = self.host.wording.key_name, _ACTIONS.get(str(kind), "new.choose")
        hints = [(key("enter"), self.tr(action)), (key("escape"), self.tr("menu.back"))]
        dialog.add_hints(self._hints, dialog.RECT, hints)

    def _refresh(self, restack: bool) -> None:
        self._mods, self._refusals = mods_folder.installed(), {}
        if restack:
            self.host.session.use_mods(self._enabled)
        self.host.invalidate()

    def _in_order(self) -> list[InstalledMod]:
        """A mod that is on is listed even if it has gone, so that it can be turned off."""
        by_name = {mod.path.name: mod for mod in self._mods}
        on = [by_name.pop(name, _absent_mod(name)) for name in reversed(self._enabled)]
        return [*on, *by_name.values()]

    def _problem_of(self, mod: InstalledMod) -> str:
        name = mod.path.name
        problem = self._refusals.get(name) or self.host.session.mods.problem_of(name) or mod.problem
        return problem.replace(f"{mods_folder.folder()}{os.sep}", "")

    def _add_row(self, mod: InstalledMod, y: float) -> None:
        node, name, height = self.node, mod.path.name, _ROW_HEIGHT - _GAP
        is_on = name in self._enabled
        is_broken = bool(
            self.host.session.mods.problem_of(name) if is_on else self._problem_of(mod)
        )
        state = "broken" if is_broken else "on" if is_on else "off"
        colour = {"broken": theme.ORANGE, "on": theme.TURQUOISE, "off": theme.DIM}[state]
        has_arrows = is_on and len(self._enabled) > 1
        width = _ROW_WIDTH - 2 * (_ARROW_WIDTH + _GAP) * has_arrows
        self.add_tile(("mod", name), Rect(_LEFT, y, width, height), partial(self._toggle, mod))
        add_border(node, _LEFT + 16, y + 16, 22, 22, colour)
        if is_on:
            add_box(node, _LEFT + 21, y + 21, 12, 12, colour)
        right = _LEFT + width - 14
        Label(node, right, y + 21, 17, self.tr(f"mods.{state}"), colour, "right", max_width=100)
        title = Label(node, _LEFT + 54, y + 30, 20, max_width=300)
        title.set_abridged(mod.manifest.name, min_size=16)
        version = mod.manifest.version and self.tr("mods.version", version=mod.manifest.version)
        subtitle = Label(node, _LEFT + 54, y + 10, 15, colour=theme.MUTED, max_width=300)
        subtitle.set_abridged(
            "  \N{MIDDLE DOT}  ".join(filter(None, [version, one_line(name)])), min_size=14
        )
        if has_arrows:
            self._add_arrows(name, _LEFT + width + _GAP, y, height)

    def _add_arrows(self, name: str, left: float, y: float, height: float) -> None:
        for column, (action, step) in enumerate((("raise", 1), ("lower", -1))):
            x = left + column * (_ARROW_WIDTH + _GAP)
            rect = Rect(x, y, _ARROW_WIDTH, height)
            self.add_tile((action, name), rect, partial(self._move, name, step))
            can_move = 0 <= self._enabled.index(name) + step < len(self._enabled)
            arrow = add_group(self.node, rect.centre.real, rect.centre.imag)
            arrow.set_r(0 if step > 0 else 180)
            add_icon(arrow, "arrow", 0, 0, 18, theme.BRASS if can_move else theme.FAINT)

    def _add_details(self, mod: InstalledMod) -> None:
        name, problem = mod.path.name, self._problem_of(mod)
        if problem:
            heading = "cannot_move" if name in self._refusals else "left_out"
            heading = heading if name in self._enabled else "cannot_turn_on"
            mod_details.add_problem(
                self, _DETAILS, mod.manifest, self.tr(f"mods.{heading}"), problem
            )
        else:
            note = self._campaign_note(mod) if mod.campaigns else None
            mod_details.add_description(self, _DETAILS, mod.manifest, note)

    def _campaign_note(self, mod: InstalledMod) -> tuple[str, theme.Colour]:
        for other in self._mods:
            is_rival = other.path.name in self._enabled and not other.mod_id.is_same_mod(mod.mod_id)
            if is_rival and other.campaigns & mod.campaigns:
                return self.tr("mods.same_campaign", mod=other.manifest.name), theme.ORANGE
        key = "adds_campaign" if len(mod.campaigns) == 1 else "adds_campaigns"
        return self.tr(f"mods.{key}"), theme.TURQUOISE

    def _add_folder_row(self) -> None:
        self.add_button("folder", _FOLDER_BUTTON, self.tr("mods.open_folder"), self._open_folder)
        x, y = _FOLDER_BUTTON.x + _FOLDER_BUTTON.width + _PADDING, _FOLDER_BUTTON.y + 15
        if self._has_no_file_manager:
            text = self.tr("mods.no_file_manager")
            Label(self.node, x, y + 12, 15, text, theme.ORANGE, max_width=_RIGHT - x)
            y -= 9
        path = str(mods_folder.folder().absolute())
        Label(self.node, x, y, 15, path, theme.MUTED, max_width=_RIGHT - x)

    def _open_folder(self) -> None:
        def note_failure() -> None:
            self._has_no_file_manager = True
            self.host.invalidate()

        mods_folder.create()
        file_manager.show_folder(mods_folder.folder(), note_failure)

    def _toggle(self, mod: InstalledMod) -> None:
        """A mod is turned on over the others, or else in the place of another version of itself."""
        enabled, name = self._enabled, mod.path.name
        versions = [m.path.name for m in self._mods if m.mod_id.is_same_mod(mod.mod_id)]
        if name in enabled:
            enabled.remove(name)
        elif replaced := next((other for other in enabled if other in versions), None):
            enabled[enabled.index(replaced)] = name
        else:
            enabled.append(name)
        self._change(name, enabled)

    def _move(self, name: str, step: int) -> None:
        enabled = self._enabled
        index = enabled.index(name)
        if 0 <= index + step < len(enabled):
            enabled.insert(index + step, enabled.pop(index))
            self._change(name, enabled)

    def _change(self, name: str, enabled: list[str]) -> None:
        """The page follows the mod, which may have changed its place in the list."""
        if refusal := self.host.session.use_mods(enabled):
            self._refusals[name] = refusal
        else:
            self._refusals = {}  # another mod may have been the cause
        names = [mod.path.name for mod in self._in_order()]
        self._shown = name
        self._pager.turn_to_item(names.index(name) if name in names else self._pager.first_index)


def _folder_state() -> dict[str, object]:
    return {path.name: mods_folder.stamp(path) for path in mods_folder.entries()}


def _absent_mod(name: str) -> InstalledMod:
    return InstalledMod(mods_folder.folder() / name, Manifest(name=one_line(name)))
