"""Turns gameplay keys and mouse motion into the player's command for each tick."""

from fps.content.schema.settings import Settings
from fps.core.geometry import wrap_angle
from fps.core.units import MAX_PITCH, WEAPON_SLOTS
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.game_state import Player

_WEAPON_STEPS = {"next_weapon": 1, "previous_weapon": -1}
_DIRECTIONS = ("forward", "back", "left", "right")
_HELD_ACTIONS = (*_DIRECTIONS, *(f"wing_{direction}" for direction in _DIRECTIONS), "sprint")


class Controls:
    """Presses are latched from events, so a click shorter than a frame is not lost."""

    def __init__(self) -> None:
        self.yaw = self.pitch = 0.0
        self.zoom = 1.0  # the view's magnification, by which the mouse is slowed
        self._down: set[tuple[str, Button]] = set()  # each held key, with a button that it holds
        self._pressed = 0  # the buttons pressed since the last command
        self._toggled = 0  # the buttons that are toggled on
        self._weapon_step = 0  # how many weapons to move on by

    def press(self, key: str, action: str, settings: Settings) -> None:
        if action in _WEAPON_STEPS:
            self._weapon_step += _WEAPON_STEPS[action]
            return
        button = Button[action.upper()]
        if button in SLOT_BUTTONS:
            self.select_slot(SLOT_BUTTONS.index(button) + 1)
        elif button is Button.SPRINT and settings.toggle_sprint:
            self._toggled ^= button
        else:
            self._down.add((key, button))
            self._pressed |= button

    def press_under_screen(self, key: str, action: str, settings: Settings) -> None:
        """Take a key pressed while a screen is open. It acts if still held when that closes."""
        if action in _HELD_ACTIONS and not (action == "sprint" and settings.toggle_sprint):
            self._down.add((key, Button[action.upper()]))

    def release(self, key: str) -> None:
        self._down = {held for held in self._down if held[0] != key}

    def turn(self, motion: complex, settings: Settings) -> None:
        degrees = motion * settings.sensitivity / self.zoom
        self.yaw = wrap_angle(self.yaw - degrees.real)
        pitch_change = degrees.imag * (1 if settings.invert_y else -1)
        self.pitch = min(max(self.pitch + pitch_change, -MAX_PITCH), MAX_PITCH)

    def select_slot(self, slot: int) -> None:
        self._pressed = self._pressed & ~sum(SLOT_BUTTONS) | SLOT_BUTTONS[slot - 1]

    def release_all(self) -> None:
        """Release every held key. A window that loses the focus gets no release events."""
        self._down.clear()
        self.clear_presses()

    def clear_presses(self) -> None:
        self._pressed = self._weapon_step = 0

    def apply_settings(self, settings: Settings) -> None:
        if not settings.toggle_sprint:
            self._toggled = 0

    def next_command(self, player: Player) -> Command:
        """Return the command for the next tick, and clear the latched presses."""
        if self._weapon_step:
            slots = [
                slot
                for slot in range(1, WEAPON_SLOTS + 1)
                if player.weapons[slot - 1] or slot == player.slot
            ]
            self.select_slot(slots[(slots.index(player.slot) + self._weapon_step) % len(slots)])
        pressed = self._pressed
        self._pressed = 0
        self._weapon_step = 0
        held = pressed | self._toggled | sum({button for _, button in self._down})
        return Command(self.yaw, self.pitch, held, pressed)
