"""Turns keys, numbers, names and goals into text in the player's language."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fps.content.languages.tags import resolve_language
from fps.content.localisation import StringTable
from fps.content.schema.settings import KEYPAD, Keys
from fps.content.schema.weapons import Perk
from fps.core.units import TICK_RATE
from fps.session.session import Session
from fps.sim.entities import boss_spawn
from fps.sim.world import World
from fps.storage.continue_saves import CampaignSave
from fps.storage.playthrough import MAIN_CAMPAIGN
from fps.storage.save_list import SaveSlot

_CONTROLS = (
    *("move", "sprint", "jump", "dash", "fire", "alt_fire", "melee", "reload", "weapons"),
    *("interact", "inventory", "map", "heal", "shield", "cannons", "wing", "wing_fire"),
    *("quicksave", "quickload"),
)
_KEYPAD_SIGNS = {name: sign for sign, name in KEYPAD.items()} | {"*": "*", "+": "+"}
_NO_CAPITAL = ("ß", "µ", "ς")  # the capitals of these would name another key
MOVE_ACTIONS = "forward", "left", "back", "right"
WING_ACTIONS = tuple(f"wing_{direction}" for direction in MOVE_ACTIONS)
SLOT_ACTIONS = "slot1", "slot2", "slot3", "slot4"


@dataclass(frozen=True)
class Wording:
    text: StringTable
    keys: Keys
    printed_on: Callable[[str], str]  # what this keyboard has printed on a raw key

    def action_keys(self, *actions: str) -> str:
        """Return the name of each action's first key."""
        raw_keys = [bound[0] for action in actions if (bound := getattr(self.keys, action))]
        all_arrows = all(raw_key.startswith("arrow_") for raw_key in raw_keys)
        if all_arrows and len(raw_keys) == len(MOVE_ACTIONS):
            return self.key_name("arrows")
        return " ".join(map(self.key_name, raw_keys))

    def key_name(self, raw_key: str) -> str:
        if name := self.text.lines["key"].get(raw_key):
            return name
        if sign := _KEYPAD_SIGNS.get(raw_key):
            return self.text("key.keypad", key=sign)
        printed = self.printed_on(raw_key).replace("_", " ")
        return printed if printed in _NO_CAPITAL else printed.upper()

    def describe_key_clash(self) -> str:
        """Return a warning about the first key that is bound to two actions, or else nothing."""
        for key, actions in self.keys.conflicts().items():
            first, second = (self.text(f"action.{action}") for action in actions[:2])
            return self.text("options.clash", key=self.key_name(key), first=first, second=second)
        return ""

    def format_number(self, value: float, decimals: int = 2) -> str:
        """Write at most so many decimals."""
        return f"{round(value, decimals):.12g}".replace(".", self.text("figure.decimal_mark"))

    def format_fixed(self, value: float, decimals: int) -> str:
        """Always write so many decimals, so that a changing number keeps its width."""
        return f"{value:.{decimals}f}".replace(".", self.text("figure.decimal_mark"))

    def name_of(self, world: World, kind: str) -> str:
        """Return the name of a weapon, item or enemy."""
        tuning = world.tuning
        spec = tuning.weapons.get(kind) or tuning.items.get(kind) or tuning.enemies.get(kind)
        return self.text.display_name(kind, spec.name if spec else "")

    def description_of(self, world: World, kind: str) -> str:
        """Return a designer's words about a weapon or item, if there are any."""
        spec = world.tuning.weapons.get(kind) or world.tuning.items[kind]
        return self.text.optional_line("description", kind, spec.description)

    def perk_description(self, perk: Perk) -> str:
        return self.text.optional_line("perk_description", perk.id, perk.description)

    def perk_name(self, perk: Perk) -> str:
        return self.text.display_name(perk.id, perk.name, section="perk")

    def level_name(self, world: World) -> str:
        return self.text.display_name(world.level_id, world.level.name)

    def saved_level_name(self, slot: SaveSlot) -> str:
        """Return the name of a save's level."""
        return self.text.display_name(slot.level_id or "", slot.level_name)

    def campaign_name(self, campaign: CampaignSave) -> str:
        own_name = campaign.spec.name if campaign.spec else ""
        return self.text.display_name(campaign.table or MAIN_CAMPAIGN, own_name, "campaign")

    def campaign_description(self, campaign: CampaignSave) -> str:
        own = campaign.spec.description if campaign.spec else ""
        return self.text.optional_line("campaign_description", campaign.table or campaign.id, own)

    def describe_continue(self, campaign: CampaignSave, latest: SaveSlot) -> str:
        """Say where in its campaign a Continue save is."""
        if campaign.is_completed(latest):
            return self.text("menu.completed")
        number, name = campaign.level_number(latest.level_id), self.saved_level_name(latest)
        key = "menu.continue_won" if latest.won else "menu.continue_at"
        return self.text(key, number=number, level=name) if number else name

    def level_line(self, table: str, world: World) -> str:
        """Return a level's line in a table of the language file, if it has one."""
        return self.text.lines[table].get(world.level_id, "")

    def level_text(self, text: str) -> str:
        """Return a message or an objective: its line in [message], or else the text as typed."""
        return self.text.lines["message"].get(text, text)

    def with_theme(self, line: str, world: World, wave: int) -> str:
        """Add the title of a horde wave's theme to a line, if it has one."""
        theme = world.level.horde.theme_of(wave) if world.level.horde else None
        return f"{line}: {self.level_text(theme.text)}" if theme and theme.text else line

    def door_key_name(self, name: str) -> str:
        return self.text.lines["door_key"].get(name, name)

    def goal_kind(self, world: World) -> str:
        return "boss" if world.level.boss and world.mode.needs_relics else world.mode.name

    def describe_goal(self, world: World) -> str:
        held, needed = world.player.relics, world.relics_needed
        goal, waves = self.goal_kind(world), world.state.waves
        if goal == "boss" and not (
            world.state.level_boss_id and boss_spawn.is_monument_sealed(world)
        ):
            goal = "monument"
        if goal == "monument" and held < needed:
            goal = "relics" if needed > 1 else "relic"
        if goal == "monument" and needed == 1:
            goal = "monument_one"
        if goal == "horde" and waves.next_at:
            countdown = format_time(waves.next_at - world.state.tick)
            line = self.text("goal.pause", wave=waves.number + 1, time=countdown)
            return self.with_theme(line, world, waves.number + 1)
        left = world.mode.enemies_left(world)
        return self.text(f"goal.{goal}", held=held, needed=needed, left=left, wave=waves.number)

    def list_controls(self) -> list[tuple[str, str]]:
        """Return the keys and the name of each control that the pause menu lists."""
        groups = {"move": MOVE_ACTIONS, "weapons": SLOT_ACTIONS, "wing": WING_ACTIONS}
        return [
            (self.action_keys(*groups.get(name, [name])), self.text(f"action.{name}"))
            for name in _CONTROLS
        ]


def select_language(session: Session) -> StringTable:
    library = session.library
    return library.text(resolve_language(session.preferences.current.language, library.languages))


def format_time(ticks: int) -> str:
    minutes, seconds = divmod(math.ceil(ticks / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"
