"""The events whose sound follows from the event alone, and those that start none."""

from collections.abc import Callable
from typing import Any

from fps.audio.sound_request import SoundRequest, Timing
from fps.sim.state import events
from fps.sim.world import World

SILENT: frozenset[type[events.Event]] = frozenset(
    {
        events.Reloaded,  # the reload's sound ends with the weapon's action
        events.Burned,  # a burning enemy has a loop
        events.TimeOut,  # PlayerKilled follows
        events.TraderMet,  # the shop's screen opens with its own sound
        events.PlaceObjects,  # Win or Refused follows
    }
)
# Their sounds are read from the state, so that a load or a pause finds them where they should be.
SUSTAINED: frozenset[type[events.Event]] = frozenset(
    {
        events.ChargeStarted,
        events.ChargeEnded,
        events.ReloadStarted,
        events.WindUp,
        events.ShellWarning,
        events.CollapseWarning,
    }
)
# These may cut such a sound short.
INTERRUPTIONS: frozenset[type[events.Event]] = frozenset(
    {events.Shot, events.WeaponSwitched, events.EnemyKilled, events.Staggered}
)
_QUIET_REFUSALS = ("dash_recharging",)  # the key gets hammered in a fight
_ALLY_SHOTS = {"gunner": "drone_shot", "wing": "wing_shot"}
_CATCHING_GAIN, _CATCHING_PITCH = 1.6, 0.7  # the ground is a larger thing to catch than a body

_UNPOSITIONED: dict[type[events.Event], tuple[str, ...]] = {
    events.DryFire: ("dry_fire",),
    events.WeaponSwitched: ("weapon_draw",),
    events.Swing: ("melee_swing",),
    events.Jumped: ("jump",),
    events.Dashed: ("dash",),
    events.DashRecharged: ("dash_ready",),
    events.Ablaze: ("burn",),
    events.Resurrection: ("resurrection",),
    events.PickObject: ("pick_relic", "alarm"),
    events.PickTotem: ("pick_totem",),
    events.PickMoney: ("pick_money",),
    events.PickWeapon: ("pick_weapon",),
    events.HealthBoost: ("health_boost",),
    events.SpeedBoost: ("speed_boost",),
    events.PickItem: ("pick_item",),
    events.Dropped: ("drop_item",),
    events.Moved: ("item_move",),
    events.KitFitted: ("fit_kit",),
    events.Upgraded: ("fit_kit",),
    events.PerkChosen: ("perk_chosen",),
    events.LevelUp: ("level_up",),
    events.Bought: ("buy",),
    events.Sold: ("sell",),
    events.SealBroken: ("seal_break",),
    events.AllyLaunched: ("drone_launch",),
    events.SecretFound: ("secret",),
    events.WaveStarted: ("wave_start",),
    events.WaveCleared: ("wave_clear",),
    events.PickKey: ("pick_key",),
    events.CheckpointReached: ("checkpoint",),
    events.MessageShown: ("message",),
    events.ObjectiveSet: ("objective",),
}
_AT_ITS_POSITION: dict[type[events.Event], str] = {
    events.Bounced: "projectile_bounce",
    events.Staggered: "stagger",
    events.CoreBurst: "core_burst",
    events.MeteorHit: "meteor_hit",
    events.SpawnRound: "spawner_round",
}


def _chained(_world: World, event: events.Chained) -> list[SoundRequest]:
    return [SoundRequest("chain_leap", event.path[len(event.path) // 2])]


def _fire_started(_world: World, event: events.FireStarted) -> list[SoundRequest]:
    return [SoundRequest("status_burn", event.pos, _CATCHING_GAIN, _CATCHING_PITCH)]


def _status_started(_world: World, event: events.StatusStarted) -> list[SoundRequest]:
    return [SoundRequest(f"status_{event.status}", event.pos)]


def _meteor_warning(world: World, event: events.MeteorWarning) -> list[SoundRequest]:
    timing = Timing(world.tuning.rules.meteors.warning)
    return [SoundRequest("meteor_warning", event.pos, is_warning=True, timing=timing)]


def _spawn_warning(world: World, event: events.SpawnWarning) -> list[SoundRequest]:
    timing = Timing(world.tuning.rules.spawner.warning)
    return [SoundRequest("spawner_warning", event.pos, timing=timing)]


def _ally_shot(world: World, event: events.AllyShot) -> list[SoundRequest]:
    item = world.tuning.items.get(event.kind)
    name = _ALLY_SHOTS[item.ally.role] if item and item.ally else "cannon_shot"
    return [SoundRequest(name, event.start)]


def _ally_lost(_world: World, event: events.AllyLost) -> list[SoundRequest]:
    return [SoundRequest("drone_lost", event.pos)] if event.destroyed else []


def _item_used(_world: World, event: events.ItemUsed) -> list[SoundRequest]:
    name = "use_health" if event.health else "use_shield" if event.shield else "use_ammo"
    return [SoundRequest(name)]


def _power_up(_world: World, event: events.PowerUp) -> list[SoundRequest]:
    return [SoundRequest("extra_life" if event.kind == "extra_life" else "power_up")]


def _drop(world: World, event: events.Drop) -> list[SoundRequest]:
    return (
        [SoundRequest("power_drop")] if event.kind in world.tuning.rules.power_ups.weights else []
    )


def _refused(_world: World, event: events.Refused) -> list[SoundRequest]:
    name = "door_locked" if event.reason == "door_locked" else "refused"
    return [] if event.reason in _QUIET_REFUSALS else [SoundRequest(name)]


def _win(world: World, _event: events.Win) -> list[SoundRequest]:
    names = ["win", "monument_light"] if world.terrain.monument else ["win"]
    return [SoundRequest(name) for name in names]


def _player_killed(_world: World, event: events.PlayerKilled) -> list[SoundRequest]:
    return [SoundRequest("death" if event.lives else "game_over")]


def _unpositioned(_world: World, event: events.Event) -> list[SoundRequest]:
    return [SoundRequest(name) for name in _UNPOSITIONED[type(event)]]


def _at_its_position(_world: World, event: Any) -> list[SoundRequest]:
    return [SoundRequest(_AT_ITS_POSITION[type(event)], event.pos)]


SOUNDS: dict[type[events.Event], Callable[[World, Any], list[SoundRequest]]] = {
    **dict.fromkeys(_UNPOSITIONED, _unpositioned),
    **dict.fromkeys(_AT_ITS_POSITION, _at_its_position),
    events.Chained: _chained,
    events.FireStarted: _fire_started,
    events.StatusStarted: _status_started,
    events.MeteorWarning: _meteor_warning,
    events.SpawnWarning: _spawn_warning,
    events.AllyShot: _ally_shot,
    events.AllyLost: _ally_lost,
    events.ItemUsed: _item_used,
    events.PowerUp: _power_up,
    events.Drop: _drop,
    events.Refused: _refused,
    events.Win: _win,
    events.PlayerKilled: _player_killed,
}
