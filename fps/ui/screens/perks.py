"""The perks of one weapon: what each changes, and the choice between those of a level."""

import textwrap
from functools import partial
from typing import NamedTuple

from fps.content.schema.weapons import Perk
from fps.sim.player.items import inventory
from fps.sim.player.weapons import perks, weapon_stats
from fps.sim.state.commands import ChoosePerk
from fps.sim.state.game_state import Gun
from fps.ui import perk_changes
from fps.ui.perk_changes import PerkLine, PerkState
from fps.ui.screens import item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_border, add_box, add_group, add_icon
from fps.view.render.gpu import Node

_LEFT, _TOP, _PAGE_HEIGHT = -476, 236, 460
_LEVEL_WIDTH, _CARD_WIDTH, _COLUMNS, _GAP, _PAD = 72, 436, 2, 8, 12
_HEADING_HEIGHT, _LINE_HEIGHT, _MAX_LINES, _MAX_STRETCH = 40, 19, 21, 30
_SCOPE_WIDTH = 74
_LETTERS_IN_A_LINE = 60
_SHADED: tuple[PerkState, ...] = ("passed_over", "locked")
_STATE_COLOURS: dict[PerkState, theme.Colour] = {
    "offered": theme.BRASS,
    "chosen": theme.TURQUOISE,
    "passed_over": theme.DIM,
    "locked": theme.DIM,
}


class _Card(NamedTuple):
    perk: Perk
    lines: list[PerkLine]


def _row_height(row: list[_Card]) -> float:
    lines = min(max(len(card.lines) for card in row), _MAX_LINES)
    return _HEADING_HEIGHT + _LINE_HEIGHT * lines + _GAP


class PerkScreen(Screen):
    """A choice is for good, so it takes two presses."""

    def __init__(self, host: ScreenHost, slot: int) -> None:
        super().__init__(host)
        self._slot = slot
        self._pager = Pager(self, per_page=1)  # its items are whole pages
        self._has_opened = False  # at the first perk on offer

    def build(self) -> None:
        tr, wording, tuning = self.tr, self.host.wording, self.world.tuning
        stack, key = inventory.stack_at(self.world.player, self._slot), wording.key_name
        gun = stack.gun if stack else None
        offered = perks.on_offer(tuning, gun) if gun else []
        hints = [(f"{key('mouse1')} / {key('enter')}", tr("perks.choose"))] if offered else []
        title = wording.name_of(self.world, gun.id) if gun else tr("inventory.perks")
        dialog.add_frame(self, dialog.RECT, title, [*hints, (key("escape"), tr("menu.back"))])
        if gun and (pages := self._paginate(gun)):  # a reloaded config may have taken either away
            self._add_level(gun)
            if not self._has_opened:
                self._has_opened = True
                self._open_at(min(offered, key=lambda perk: perk.level, default=None), pages)
            self._add_page(gun, *self._pager.open_page(pages))
            self._pager.add_buttons()
        self.add_button("back", Rect(170, -262, 130, 30), tr("menu.back"), self.host.back)

    def _paginate(self, gun: Gun) -> list[list[list[_Card]]]:
        """Return pages of rows of cards. Each level begins a row."""
        pages: list[list[list[_Card]]] = []
        for rivals in perk_changes.perks_by_level(self.world.tuning, gun).values():
            for start in range(0, len(rivals), _COLUMNS):
                row = [self._card_of(gun, perk) for perk in rivals[start : start + _COLUMNS]]
                if not pages or sum(map(_row_height, [*pages[-1], row])) > _PAGE_HEIGHT:
                    pages.append([])
                pages[-1].append(row)
        return pages

    def _card_of(self, gun: Gun, perk: Perk) -> _Card:
        wording = self.host.wording
        words = textwrap.wrap(wording.perk_description(perk), _LETTERS_IN_A_LINE)
        changes = perk_changes.describe_perk(self.world.tuning, wording, gun, perk)
        return _Card(perk, [*(PerkLine(line, is_result=True) for line in words), *changes])

    def _open_at(self, perk: Perk | None, pages: list[list[list[_Card]]]) -> None:
        for number, rows in enumerate(pages):
            if perk and any(card.perk is perk for row in rows for card in row):
                self._pager.turn_to_item(number)
                self.focused = "perk", perk.id

    def _choose(self, perk: Perk) -> None:
        session, action = self.host.session, ChoosePerk(self._slot, perk.id)
        if session.game.check_action(action):
            session.apply(action)  # the refusal says why
        else:
            self.confirm(action, partial(session.apply, action))

    def _add_level(self, gun: Gun) -> None:
        tuning, right = self.world.tuning, -_LEFT
        item_card.add_portrait(self, self.node, gun.id, complex(right - 200, 277), 64)
        text = self.tr("hud.level", level=weapon_stats.level(tuning, gun))
        Label(self.node, right, 272, 20, text, theme.BRASS, "right", title=True, max_width=150)
        xp_bar = ProgressBar(self.node, right - 150, 258, 150, 5, theme.TURQUOISE)
        xp_bar.set(weapon_stats.level_progress(tuning, gun))

    def _add_page(self, gun: Gun, rows: list[list[_Card]]) -> None:
        stretch = min((_PAGE_HEIGHT - sum(map(_row_height, rows))) / len(rows), _MAX_STRETCH)
        top, level = float(_TOP), weapon_stats.level(self.world.tuning, gun)
        for row in rows:
            height = _row_height(row) + stretch - _GAP
            needed = row[0].perk.level
            x, y = _LEFT + _LEVEL_WIDTH / 2 - 6, top - height / 2
            colour = theme.WHITE if level >= needed else theme.DIM
            Label(self.node, x, y + 10, 14, self.tr("figure.level"), colour, "centre", max_width=60)
            Label(self.node, x, y - 18, 26, str(needed), colour, "centre", title=True, max_width=60)
            for column, card in enumerate(row):
                left = _LEFT + _LEVEL_WIDTH + column * (_CARD_WIDTH + _GAP)
                self._add_card(gun, card, Rect(left, top - height, _CARD_WIDTH, height))
            top -= height + _GAP

    def _add_card(self, gun: Gun, card: _Card, rect: Rect) -> None:
        perk, state = card.perk, perk_changes.perk_state(self.world.tuning, gun, card.perk)
        colour, note = _STATE_COLOURS[state], self.tr(f"perks.{state}")
        if state == "chosen":
            add_box(self.node, *rect, theme.with_alpha(colour, 0.1))
        if state not in _SHADED:
            add_border(self.node, *rect, theme.with_alpha(colour, 0.4))
        self.add_tile(("perk", perk.id), rect, partial(self._choose, perk))
        if is_confirming := self.confirming == ChoosePerk(self._slot, perk.id):
            colour, note = theme.ORANGE, self.tr("perks.sure")
        node = add_group(self.node, rect.x + _PAD, rect.y + rect.height)
        width = rect.width - 2 * _PAD
        node.set_alpha_scale(0.62 if state in _SHADED else 1)
        used = Label(node, width, -24, 15, note, colour, "right", max_width=190).width + 14
        if icon := {"offered": "star", "chosen": "tick", "locked": "lock"}.get(state):
            add_icon(node, icon, width - used, -19, 16, colour)
        name, room = self.host.wording.perk_name(perk), width - used - 16
        left = Label(node, 0, -25, 18, name, title=True, max_width=room).width + 10
        lines, scopes = card.lines, {line.scope for line in card.lines if not line.is_result}
        if len(scopes) == 1 and (scope := scopes.pop()):  # then it is said once, after the name
            lines = [line._replace(scope="") if line.scope == scope else line for line in lines]
            if room - left >= _SCOPE_WIDTH:
                self._add_scope(node, scope, left, -25)
            elif not is_confirming:
                lines = card.lines
        self._add_lines(node, lines, width)

    def _add_lines(self, node: Node, lines: list[PerkLine], width: float) -> None:
        if len(lines) > _MAX_LINES:
            more = PerkLine(self.tr("tools.more", count=len(lines) - _MAX_LINES + 1))
            lines = [*lines[: _MAX_LINES - 1], more]
        for index, line in enumerate(lines):
            y = -_HEADING_HEIGHT - 8 - _LINE_HEIGHT * index
            room = self._add_values(node, line, width, y) if line.after else width
            room -= _SCOPE_WIDTH + 6 if line.scope else 0
            colour = theme.MUTED if line.is_result else theme.WHITE
            label = Label(node, 0, y, 15, line.text, colour, max_width=room)
            if line.scope:
                self._add_scope(node, line.scope, label.width + 6, y)

    def _add_values(self, node: Node, line: PerkLine, right: float, y: float) -> float:
        """Write a figure's old and new values, and return where they begin."""
        colour = theme.ORANGE if line.is_worse else theme.TURQUOISE
        right -= Label(node, right, y, 15, line.after, colour, "right", max_width=100).width + 6
        text = f"{line.before} \N{RIGHTWARDS ARROW}"
        before = Label(node, right, y, 15, text, theme.MUTED, "right", max_width=110)
        return right - before.width - 8

    def _add_scope(self, node: Node, scope: str, x: float, y: float) -> None:
        Label(node, x, y, 13, self.tr(f"perks.on_{scope}"), theme.BRASS, max_width=_SCOPE_WIDTH)
