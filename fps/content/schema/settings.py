"""The type of the player's options. config/settings.toml has their defaults and explains them."""

from collections import defaultdict
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import Fraction, Id, Section

MIN_WINDOW_SIZE = 320, 200  # pixels
MAX_WINDOW_SIDE = 16384
# Panda3D gives these keypad keys the same names as main keys. Each maps to our name for it.
KEYPAD = {
    **{digit: f"keypad_{digit}" for digit in "0123456789"},
    **{".": "keypad_period", "-": "keypad_minus", "/": "keypad_slash"},
}
BoundKeys = Annotated[list[Id], Meta(max_length=2)]


def _expand_modifier(key: str) -> list[str]:
    """Return the left and right forms of a modifier key, since its plain name means both."""
    return [f"l{key}", f"r{key}"] if key in ("shift", "control", "alt", "meta") else [key]


class Keys(Section, frozen=True):
    """The keys bound to each action."""

    forward: BoundKeys
    back: BoundKeys
    left: BoundKeys
    right: BoundKeys
    sprint: BoundKeys
    jump: BoundKeys
    dash: BoundKeys
    fire: BoundKeys
    alt_fire: BoundKeys
    melee: BoundKeys
    reload: BoundKeys
    interact: BoundKeys
    heal: BoundKeys
    shield: BoundKeys
    slot1: BoundKeys
    slot2: BoundKeys
    slot3: BoundKeys
    slot4: BoundKeys
    next_weapon: BoundKeys
    previous_weapon: BoundKeys
    cannons: BoundKeys
    wing_forward: BoundKeys
    wing_back: BoundKeys
    wing_left: BoundKeys
    wing_right: BoundKeys
    wing_fire: BoundKeys
    inventory: BoundKeys
    map: BoundKeys
    pause: BoundKeys
    quicksave: BoundKeys
    quickload: BoundKeys

    def by_action(self) -> dict[str, list[str]]:
        return msgspec.structs.asdict(self)

    def by_key(self) -> dict[str, list[str]]:
        actions = defaultdict(list)
        for action, keys in self.by_action().items():
            for key in dict.fromkeys(side for name in keys for side in _expand_modifier(name)):
                actions[key].append(action)
        return dict(actions)

    def conflicts(self) -> dict[str, list[str]]:
        """Return the keys that are bound to more than one action, with those actions."""
        return {key: actions for key, actions in self.by_key().items() if len(actions) > 1}


class Settings(Section, frozen=True):
    format: Annotated[int, Meta(ge=1, le=1)]
    language: Id
    difficulty: DifficultyName
    aim: Aim
    game_speed: Annotated[float, Meta(ge=0.5, le=1.5)]
    sensitivity: Annotated[float, Meta(ge=0.005, le=2)]
    invert_y: bool
    toggle_sprint: bool
    window_size: tuple[
        Annotated[int, Meta(ge=MIN_WINDOW_SIZE[0], le=MAX_WINDOW_SIDE)],
        Annotated[int, Meta(ge=MIN_WINDOW_SIZE[1], le=MAX_WINDOW_SIDE)],
    ]
    fullscreen: bool
    vsync: bool
    frame_cap: Annotated[int, Meta(ge=0, le=1000)]
    held_rate: Annotated[int, Meta(ge=0, le=1000)]
    quality: Literal["auto", "low", "medium", "high"]
    field_of_view: Annotated[float, Meta(ge=40, le=110)]
    brightness: Annotated[float, Meta(ge=0.5, le=2)]
    master_volume: Fraction
    effects_volume: Fraction
    music_volume: Fraction
    ambience_volume: Fraction
    interface_volume: Fraction
    interface_size: Annotated[float, Meta(ge=0.7, le=1.2)]
    bob: bool
    shake: bool
    flashes: bool
    captions: bool
    crosshair: Literal["cross", "dot", "ring", "none"]
    crosshair_colour: Literal["white", "green", "yellow", "cyan", "magenta"]
    crosshair_size: Annotated[float, Meta(ge=0.5, le=2)]
    keys: Keys
