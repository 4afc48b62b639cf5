"""Puts things of the game into the player's words."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fps.content.settings import Keys
from fps.content.text import Text
from fps.core.units import TICK_RATE
from fps.sim.world import World

_CONTROLS = (
    *("move", "sprint", "fire", "melee", "jump", "inventory", "reload", "interact", "weapons"),
    *("heal", "shield", "quicksave", "quickload"),
)


@dataclass(frozen=True)
class Wording:
    text: Text
    keys: Keys
    printed_on: Callable[[str], str]  # what this keyboard shows on the key at a place

    def key(self, *actions: str) -> str:
        """Return the name of each action's first key."""
        places = [bound[0] for action in actions if (bound := getattr(self.keys, action))]
        return " ".join(map(self.key_name, places))

    def key_name(self, place: str) -> str:
        return self.text.lines["key"].get(place) or self.printed_on(place).replace("_", " ").upper()

    def clash(self) -> str:
        """Return the words for the first key that has two actions, if any has."""
        for key, actions in self.keys.clashes().items():
            first, second = (self.text(f"action.{action}") for action in actions[:2])
            return self.text("options.clash", key=self.key_name(key), first=first, second=second)
        return ""

    def number(self, value: float) -> str:
        return f"{round(value, 2):g}".replace(".", self.text("figure.decimal_mark"))

    def thing(self, world: World, kind: str) -> str:
        tuning = world.tuning
        spec = tuning.weapons.get(kind) or tuning.items.get(kind) or tuning.enemies.get(kind)
        return self.text.name(kind, spec.name if spec else "")

    def level(self, world: World) -> str:
        return self.text.name(world.level_id, world.level.name)

    def goal(self, world: World) -> str:
        held, needed = world.player.relics, world.tuning.rules.monument.relics
        goal = "relics" if world.level.goal == "monument" and held < needed else world.level.goal
        return self.text(f"goal.{goal}", held=held, needed=needed, left=len(world.enemies))

    def controls(self) -> list[tuple[str, str]]:
        """Return each control's key and name."""
        groups = {
            "move": ("forward", "left", "back", "right"),
            "weapons": ("slot1", "slot2", "slot3", "slot4"),
        }
        return [
            (self.key(*groups.get(name, [name])), self.text(f"action.{name}")) for name in _CONTROLS
        ]


def clock(ticks: int) -> str:
    minutes, seconds = divmod(math.ceil(ticks / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"
