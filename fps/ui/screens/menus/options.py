"""The options screen. Each change takes effect, and is saved, at once."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from fps.content.languages.tags import AUTOMATIC, language_tag
from fps.ui.hud.aiming.crosshair_shape import CrosshairShape
from fps.ui.screens.menus.key_bindings import KeyBindingsTab
from fps.ui.screens.menus.option_rows import TABS, OptionRow
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.slider import add_slider
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group

_LEFT, _RIGHT = 130, 456  # of a row's control
_TRACK_WIDTH = 240
_ROWS_HEIGHT, _MAX_PITCH = 416, 62
_PREVIEWED = ("field_of_view", "brightness")  # the dialog fades, to show what these change
_PREVIEW_BACKGROUNDS = ((0.05, 0.05, 0.07, 1), (0.42, 0.36, 0.3, 1), (0.85, 0.78, 0.68, 1))


class OptionsScreen(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._tab = "game"
        self._bindings = KeyBindingsTab(self)

    def build(self) -> None:
        tr, key = self.tr, self.host.wording.key_name
        hints = [(key("enter"), tr("options.change")), (key("escape"), tr("menu.back"))]
        self._backdrop = dialog.add_frame(self, dialog.RECT, tr("menu.options"), hints)
        titles = {tab: tr(f"options.{tab}") for tab in TABS}
        dialog.add_tabs(self, dialog.RECT, titles, self._tab, self._select_tab)
        pitch = min(_ROWS_HEIGHT / max(len(TABS[self._tab]), 1), _MAX_PITCH)
        for index, option in enumerate(TABS[self._tab]):
            rect = Rect(dialog.RECT.x + dialog.MARGIN, 188 - pitch * (index + 1), 952, pitch - 6)
            self._add_row(self._with_values_on_offer(option), rect)
        if self._tab == "keys":
            self._bindings.build()
        if self._tab == "crosshair":
            self._add_crosshair_previews()
        rect = Rect(276, dialog.RECT.y + 10, 200, 30)
        self.add_button("defaults", rect, tr("options.defaults"), self._restore_defaults)
        self._fade_dialog()

    def focus(self, name: Hashable) -> None:
        super().focus(name)
        self._fade_dialog()

    @property
    def pending_question(self) -> tuple[str, int] | None:
        return self._bindings.awaiting

    def intercept_key(self, key: str) -> bool:
        return self._bindings.capture_key(key)

    def on_key(self, name: str) -> None:
        """When the arrow keys enter the row of tabs, the focus goes to the open tab."""
        was_on_tab = self._is_tab_focused()
        super().on_key(name)
        if not was_on_tab and self._is_tab_focused():
            self.focus(("tab", self._tab))

    def _is_tab_focused(self) -> bool:
        return isinstance(self.focused, tuple) and self.focused[0] == "tab"

    def _fade_dialog(self) -> None:
        self._backdrop.set_alpha_scale(0.4 if self.focused in _PREVIEWED else 1)

    def _add_crosshair_previews(self) -> None:
        settings = self.host.session.preferences.current
        for index, background in enumerate(_PREVIEW_BACKGROUNDS):
            rect = Rect(dialog.RECT.x + dialog.MARGIN + index * 320, -200, 312, 180)
            add_box(self.node, *rect, background)
            shape = CrosshairShape(add_group(self.node, rect.centre.real, rect.centre.imag))
            shape.draw(settings, spread=0, on_enemy=False)

    def _with_values_on_offer(self, option: OptionRow) -> OptionRow:
        """Offer every language that has a file, and no window that is larger than the desktop."""
        if option.name == "language":
            languages = self.host.session.library.translations.usable_tags
            return option._replace(values=[*option.values, *languages])
        width, height = self.host.desktop
        if option.name != "window_size" or not width:
            return option
        sizes = [size for size in option.values if size[0] <= width and size[1] <= height]
        return option._replace(values=sizes or [(width, height)])

    def _select_tab(self, tab: str) -> None:
        self._tab = tab
        self.host.invalidate()

    def _restore_defaults(self) -> None:
        defaults = self.host.session.library.settings
        options = {option.name: getattr(defaults, option.name) for option in TABS[self._tab]}
        # The tab of key bindings is the one with no options in its list.
        self.host.session.change_options(**(options or {"keys": defaults.keys.by_action()}))

    def _value(self, name: str) -> Any:
        """Aim and difficulty are the running game's, which a loaded save may have changed."""
        session = self.host.session
        if name == "language":
            return language_tag(session.preferences.current.language)
        belongs_to_game = name in ("aim", "difficulty") and not session.is_backdrop
        return getattr(
            self.world.state.run if belongs_to_game else session.preferences.current, name
        )

    def _index(self, option: OptionRow) -> int:
        """Return the value's index. One from the file may lie between those on offer."""
        value = self._value(option.name)
        if value in option.values:
            return option.values.index(value)
        return max(sum(other < value for other in option.values) - 1, 0)

    def _set(self, option: OptionRow, index: int) -> None:
        count = len(option.values)
        index = min(max(index, 0), count - 1) if option.is_slider else index % count
        value = option.values[index]
        if value != self._value(option.name):
            self.host.session.change_options(**{option.name: value})

    def _step(self, option: OptionRow, step: int) -> None:
        self._set(option, self._index(option) + step)

    def _add_row(self, option: OptionRow, rect: Rect) -> None:
        node, y = self.node, rect.centre.imag
        on_activate = None if option.is_slider else partial(self._step, option, 1)
        control = self.add_tile(option.name, rect, on_activate)
        control.on_step = partial(self._step, option)
        help_text = self.host.wording.text.lines["help"].get(option.name)
        name = self.tr(f"option.{option.name}")
        Label(node, rect.x + 18, y + (1 if help_text else -7), 20, name, max_width=560)
        if help_text:
            Label(node, rect.x + 18, y - 17, 14, help_text, theme.MUTED, max_width=560)
        text = self._format_value(option.name, self._value(option.name))
        if option.is_slider:
            index, count = self._index(option), len(option.values)
            add_slider(
                node, control, (_LEFT, _TRACK_WIDTH), index, count, partial(self._set, option)
            )
            Label(node, _RIGHT, y - 7, 19, text, theme.BRASS, "right", max_width=72)
            return
        Label(node, (_LEFT + _RIGHT) / 2, y - 7, 19, text, theme.BRASS, "centre", max_width=250)
        dialog.add_arrow(node, _LEFT + 10, y, -1)
        dialog.add_arrow(node, _RIGHT - 10, y, 1)
        control.handle = Rect(_LEFT - 20, rect.y, 70, rect.height)

    def _format_value(self, name: str, value: Any) -> str:
        if isinstance(value, bool):
            return self.tr("value.yes" if value else "value.no")
        if name == "language" and value != AUTOMATIC:
            translations = self.host.session.library.translations
            is_there = value in translations.usable_tags
            return translations.name(value) if is_there else self.tr("value.gone", language=value)
        if isinstance(value, str):
            return self.tr(f"value.{value}")
        if isinstance(value, tuple):
            return f"{value[0]} x {value[1]}"
        if name in ("frame_cap", "held_rate"):
            return str(value) if value else self.tr("value.no_cap")
        if name == "sensitivity":
            return self.host.wording.format_number(value)
        return f"{value:.0f}°" if name == "field_of_view" else f"{value:.0%}"
