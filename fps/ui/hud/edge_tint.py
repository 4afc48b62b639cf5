"""Tints the edge of the view: briefly for a hit or a boon, and for as long as a danger lasts."""

from collections.abc import Collection

from fps.audio.game_sounds.player_cues import is_health_low
from fps.sim.state import events
from fps.ui.hud.statuses import LOOKS
from fps.ui.toolkit import theme
from fps.view.camera import ease_toward
from fps.view.scene import Scene

# Strengths of the tint.
_STATUS, _LOW_HEALTH, _BOON, _MIN = 0.3, 0.4, 0.6, 0.06
_FULL_FLASH_DAMAGE = 40  # a lighter hit flashes less, down to a half
_DECAY_RATE = 3.5
_BOONS = events.Resurrection, events.HealthBoost, events.SpeedBoost, events.ItemUsed, events.PowerUp


class EdgeTint:
    def __init__(self) -> None:
        self._flash, self._flash_colour = 0.0, theme.RED
        self._is_shielded = False

    def reset(self) -> None:
        self._flash = 0.0

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Damage):
            self._flash = (1 + min(event.damage / _FULL_FLASH_DAMAGE, 1)) / 2
            self._is_shielded = 0 < event.shielded == event.damage
            self._flash_colour = theme.TURQUOISE if self._is_shielded else theme.RED
        elif isinstance(event, events.Ablaze):
            self._flash, self._flash_colour = 1.0, theme.ORANGE
        elif isinstance(event, _BOONS):
            self._flash, self._flash_colour = _BOON, theme.TURQUOISE
            self._is_shielded = False

    def update(self, scene: Scene, statuses: Collection[str], elapsed: float) -> None:
        colour, strength = self._flash_colour, self._flash * scene.settings.flashes
        self._flash = ease_toward(strength, 0, _DECAY_RATE, elapsed)
        low_health = is_health_low(scene.world)
        if strength < _STATUS and statuses and ("burn" in statuses or not low_health):
            colour, strength = LOOKS[next(iter(statuses))].colour, _STATUS
        elif strength < _LOW_HEALTH and low_health:
            colour, strength = theme.RED, _LOW_HEALTH
        if strength > _MIN:
            scene.vignette.show(
                colour[:3], strength, self._is_shielded and colour == theme.TURQUOISE
            )
        else:
            scene.vignette.hide()
