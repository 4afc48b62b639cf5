"""Turns the keys of play and mouse moves into the command for each tick."""

from fps.content.schema.settings import Settings
from fps.core.geometry import wrap
from fps.core.units import MAX_PITCH, WEAPON_SLOTS
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.game_state import Player

_WHEEL = {"next_weapon": 1, "previous_weapon": -1}
_WAYS = ("forward", "back", "left", "right")
_CONTINUOUS = (*_WAYS, *(f"wing_{way}" for way in _WAYS), "sprint")


class Controls:
    """Presses are latched from events, so a click shorter than a frame is not lost."""

    def __init__(self) -> None:
        self.yaw = self.pitch = 0.0
        self._down: set[tuple[str, Button]] = set()
        self._pressed = self._toggled = self._wheel = 0

    def press(self, key: str, action: str, settings: Settings) -> None:
        if action in _WHEEL:
            self._wheel += _WHEEL[action]
            return
        button = Button[action.upper()]
        if button in SLOT_BUTTONS:
            self.choose_slot(SLOT_BUTTONS.index(button) + 1)
        elif button is Button.SPRINT and settings.toggle_sprint:
            self._toggled ^= button
        else:
            self._down.add((key, button))
            self._pressed |= button

    def hold(self, key: str, action: str, settings: Settings) -> None:
        """Take a key that goes down under a screen. It acts only if it is still down afterwards."""
        if action in _CONTINUOUS and not (action == "sprint" and settings.toggle_sprint):
            self._down.add((key, Button[action.upper()]))

    def release(self, key: str) -> None:
        self._down = {held for held in self._down if held[0] != key}

    def turn(self, motion: complex, settings: Settings) -> None:
        self.yaw = wrap(self.yaw - motion.real * settings.sensitivity)
        up = motion.imag * settings.sensitivity * (1 if settings.invert_y else -1)
        self.pitch = min(max(self.pitch + up, -MAX_PITCH), MAX_PITCH)

    def choose_slot(self, slot: int) -> None:
        self._pressed = self._pressed & ~sum(SLOT_BUTTONS) | SLOT_BUTTONS[slot - 1]

    def let_go(self) -> None:
        """Forget the held keys. A window that loses the focus is never told of their release."""
        self._down.clear()
        self.forget_presses()

    def forget_presses(self) -> None:
        self._pressed = self._wheel = 0

    def follow(self, settings: Settings) -> None:
        if not settings.toggle_sprint:
            self._toggled = 0

    def command(self, player: Player) -> Command:
        if self._wheel:
            slots = [
                n for n in range(1, WEAPON_SLOTS + 1) if player.weapons[n - 1] or n == player.slot
            ]
            self.choose_slot(slots[(slots.index(player.slot) + self._wheel) % len(slots)])
        pressed, self._pressed, self._wheel = self._pressed, 0, 0
        held = pressed | self._toggled | sum({button for _, button in self._down})
        return Command(self.yaw, self.pitch, held, pressed)
