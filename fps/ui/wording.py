"""Puts things of the game into the player's words."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fps.content.localisation import Text, system_language
from fps.content.schema.settings import KEYPAD, Keys
from fps.core.units import TICK_RATE
from fps.session.session import Session
from fps.sim.entities import boss_spawn
from fps.sim.modes import monument
from fps.sim.world import World
from fps.storage.save_list import Slot

_CONTROLS = (
    *("move", "sprint", "fire", "melee", "jump", "inventory", "reload", "interact", "weapons"),
    *("heal", "shield", "cannons", "wing", "wing_fire", "quicksave", "quickload"),
)
_KEYPAD_SIGNS = {own: sign for sign, own in KEYPAD.items()} | {"*": "*", "+": "+"}
_NO_CAPITAL = ("ß", "µ", "ς")  # whose capitals would name another key
MOVE = "forward", "left", "back", "right"
WING = tuple(f"wing_{way}" for way in MOVE)
SLOTS = "slot1", "slot2", "slot3", "slot4"


@dataclass(frozen=True)
class Wording:
    text: Text
    keys: Keys
    printed_on: Callable[[str], str]  # what this keyboard shows on the key at a place

    def key(self, *actions: str) -> str:
        """Return the name of each action's first key."""
        places = [bound[0] for action in actions if (bound := getattr(self.keys, action))]
        if len(places) == len(MOVE) and all(place.startswith("arrow_") for place in places):
            return self.text("key.arrows")
        return " ".join(map(self.key_name, places))

    def key_name(self, place: str) -> str:
        if named := self.text.lines["key"].get(place):
            return named
        if sign := _KEYPAD_SIGNS.get(place):
            return self.text("key.keypad", key=sign)
        printed = self.printed_on(place).replace("_", " ")
        return printed if printed in _NO_CAPITAL else printed.upper()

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

    def saved(self, slot: Slot) -> str:
        """Return the name of a save's level."""
        return self.text.name(slot.level_id or "", slot.level_name)

    def about_level(self, table: str, world: World) -> str:
        """Return a level's line in a table of the language file, if it has one."""
        return self.text.lines[table].get(world.level_id, "")

    def goal_kind(self, world: World) -> str:
        level = world.level
        special = "horde" if level.horde else "squadron" if level.squadron else level.goal
        return "boss" if level.boss and level.goal == "monument" else special

    def goal(self, world: World) -> str:
        held, needed = world.player.relics, world.tuning.rules.monument.relics
        goal, waves, left = self.goal_kind(world), world.state.waves, monument.enemies_left(world)
        if goal == "boss" and not (world.state.boss and boss_spawn.sealed(world)):
            goal = "monument"
        if goal == "monument" and held < needed:
            goal = "relics"
        if goal == "horde" and waves.next_at:
            return self.text(
                "goal.pause", wave=waves.number + 1, time=clock(waves.next_at - world.state.tick)
            )
        left += waves.left
        return self.text(f"goal.{goal}", held=held, needed=needed, left=left, wave=waves.number)

    def controls(self) -> list[tuple[str, str]]:
        """Return each control's key and name."""
        groups = {"move": MOVE, "weapons": SLOTS, "wing": WING}
        return [
            (self.key(*groups.get(name, [name])), self.text(f"action.{name}")) for name in _CONTROLS
        ]


def chosen_text(session: Session) -> Text:
    language = session.preferences.now.language
    return session.library.text(system_language() if language == "auto" else language)


def clock(ticks: int) -> str:
    minutes, seconds = divmod(math.ceil(ticks / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"
