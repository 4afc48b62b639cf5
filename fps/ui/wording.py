"""Puts things of the game into the player's words."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fps.content.presentation import Keys
from fps.content.text import Text
from fps.core.units import TICK_RATE
from fps.sim.world import World


@dataclass(frozen=True)
class Wording:
    text: Text
    keys: Keys
    printed_on: Callable[[str], str]  # what this keyboard shows on the key at a place

    def key(self, *actions: str) -> str:
        """Return the name of each action's first key."""
        places = [bound[0] for action in actions if (bound := getattr(self.keys, action))]
        return " ".join(
            self.text.lines["key"].get(at) or self.printed_on(at).upper() for at in places
        )

    def thing(self, world: World, kind: str) -> str:
        spec = world.tuning.weapons.get(kind) or world.tuning.enemies.get(kind)
        return self.text.name(kind, spec.name if spec else "")

    def level(self, world: World) -> str:
        return self.text.name(world.level_id, world.level.name)

    def goal(self, world: World) -> str:
        held, needed = world.player.relics, world.tuning.rules.monument.relics
        goal = "relics" if world.level.goal == "monument" and held < needed else world.level.goal
        return self.text(f"goal.{goal}", held=held, needed=needed, left=len(world.enemies))

    def controls(self) -> list[tuple[str, str]]:
        """Return each control's key and name."""
        actions = {
            "move": ("forward", "left", "back", "right"),
            **{name: (name,) for name in ("sprint", "jump", "fire", "melee", "reload", "interact")},
            "weapons": ("slot1", "slot2", "slot3", "slot4"),
            **{name: (name,) for name in ("quicksave", "quickload", "pause")},
        }
        return [(self.key(*bound), self.text(f"control.{name}")) for name, bound in actions.items()]


def clock(ticks: int) -> str:
    minutes, seconds = divmod(math.ceil(ticks / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"
