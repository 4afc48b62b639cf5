"""Turns keys and mouse moves into the command for each tick."""

from collections.abc import Callable, Mapping

import msgspec
from direct.showbase.DirectObject import DirectObject

from fps.content.presentation import Controls as Settings
from fps.core.geometry import wrap
from fps.core.units import MAX_PITCH, WEAPON_SLOTS
from fps.sim.model.commands import SLOT_BUTTONS, Button, Command
from fps.sim.model.state import Player


class Controls(DirectObject):
    """Presses are latched from events, so a click shorter than a frame is not lost."""

    def __init__(self, settings: Settings, shortcuts: Mapping[str, Callable[[], None]]) -> None:
        super().__init__()
        self._look = settings.look
        self.yaw = self.pitch = 0.0
        self.listening = True  # false while a menu has the keys
        self._down: dict[str, Button] = {}
        self._pressed = 0
        self._wheel = 0
        for action, keys in msgspec.structs.asdict(settings.keys).items():
            for key in keys:
                # Raw events follow a key's place on the keyboard, and do not repeat.
                event = key if key.startswith(("mouse", "wheel")) else f"raw-{key}"
                if action in shortcuts:
                    self.accept(event, shortcuts[action])
                elif action.endswith("_weapon"):
                    self.accept(event, self._turn_wheel, [1 if action == "next_weapon" else -1])
                else:
                    self.accept(event, self._press, [key, Button[action.upper()]])
                    self.accept(f"{event}-up", self._down.pop, [key, None])

    def turn(self, motion: complex) -> None:
        look = self._look
        self.yaw = wrap(self.yaw - motion.real * look.sensitivity)
        up = motion.imag * look.sensitivity * (1 if look.invert_y else -1)
        self.pitch = min(max(self.pitch + up, -MAX_PITCH), MAX_PITCH)

    def choose_slot(self, slot: int) -> None:
        self._pressed = self._pressed & ~sum(SLOT_BUTTONS) | SLOT_BUTTONS[slot - 1]

    def let_go(self) -> None:
        """Forget every key. A window that loses the focus is never told of their release."""
        self._down.clear()
        self._pressed = self._wheel = 0

    def command(self, player: Player) -> Command:
        if self._wheel:
            slots = [
                n for n in range(1, WEAPON_SLOTS + 1) if player.weapons[n - 1] or n == player.slot
            ]
            self.choose_slot(slots[(slots.index(player.slot) + self._wheel) % len(slots)])
        pressed, self._pressed, self._wheel = self._pressed, 0, 0
        return Command(self.yaw, self.pitch, pressed | sum(set(self._down.values())), pressed)

    def _press(self, key: str, button: Button) -> None:
        if not self.listening:
            return
        self._down[key] = button
        if button in SLOT_BUTTONS:
            self.choose_slot(SLOT_BUTTONS.index(button) + 1)
        else:
            self._pressed |= button

    def _turn_wheel(self, notches: int) -> None:
        self._wheel += notches * self.listening
