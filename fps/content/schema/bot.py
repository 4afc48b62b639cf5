"""The type of bot.toml: the bot's tactics, and its three skills."""

from typing import Literal

from fps.content.schema.values import (
    Count,
    Degrees,
    Metres,
    Seconds,
    Section,
    Size,
)


class BotSkill(Section, frozen=True):
    reaction_time: Seconds
    turn_rate: Size
    aim_error: Degrees
    aim: Literal["core", "auto"]
    chooses_targets: bool
    second_fire: bool
    dashes: bool
    dodges: bool = True


class BotTactics(Section, frozen=True):
    fight_range: Metres
    flyer_range: Metres
    keep_away: Metres
    short_range: Metres
    zoom_range: Metres
    heal_below: Count
    detour: Metres
    lava_detour: Size


class BotTuning(Section, frozen=True):
    tactics: BotTactics
    low: BotSkill
    medium: BotSkill
    high: BotSkill
