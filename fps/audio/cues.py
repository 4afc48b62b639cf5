"""Chooses the sound for each event, and for what goes on: footsteps, warnings and loops."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from fps.audio.mixer import Loops, Mixer
from fps.content.schema.enemies import Enemy
from fps.core.collision_layers import Layer
from fps.core.geometry import Points, Vector, with_z
from fps.core.units import TICK, TICK_RATE
from fps.sim.state import events
from fps.sim.world import World

_EVENT_SOUNDS = {
    events.DryFire: "dry_fire",
    events.Swing: "melee_swing",
    events.Jumped: "jump",
    events.Ablaze: "burn",
    events.Resurrection: "resurrection",
    events.PickTotem: "pick_totem",
    events.PickMoney: "pick_money",
    events.PickWeapon: "pick_weapon",
    events.HealthBoost: "health_boost",
    events.SpeedBoost: "speed_boost",
    events.PickItem: "pick_item",
    events.Dropped: "drop_item",
    events.Moved: "item_move",
    events.KitFitted: "fit_kit",
    events.LevelUp: "level_up",
    events.Bought: "buy",
    events.Sold: "sell",
    events.Win: "win",
    events.Refused: "refused",
    events.SealBroken: "seal_break",
    events.AllyLaunched: "drone_launch",
    events.SecretFound: "secret",
    events.WaveStarted: "wave_start",
    events.WaveCleared: "wave_clear",
}
_ENEMY_SUFFIXES = {
    events.Noticed: "alert",
    events.Sortie: "alert",
    events.WindUp: "windup",
    events.Dive: "windup",
    events.Strike: "attack",
    events.Fired: "attack",
    events.BossArrived: "arrive",
    events.BossPhase: "arrive",
    events.BossSignal: "signal",
    events.BossPower: "power",
    events.BossStunned: "stunned",
}
_ALLY_SHOTS = {"gunner": "drone_shot", "wing": "wing_shot"}
_MAX_AUDIBLE_ENEMIES = 3  # enemies whose footsteps or loops play at once
_COUNTDOWN = 10  # the last seconds of a time limit, each of which has a warning
_CASING_FALL = 36  # ticks from a shot until its casing lands
LOW_HEALTH = 0.3  # fraction of full health


def _can_dive(spec: Enemy) -> bool:
    return bool(spec.flight and spec.flight.dive_speed)


class SoundCues:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer

    def set_world(self, world: World, ambience: str) -> None:
        """Follow another game. All state is set here, so that none is left from the last game."""
        self._world, self._ambience = world, ambience
        self._lava_cells: Points = np.array(world.terrain.grid.centres("~"), np.complex128)
        fires = [fixture.pos for fixture in world.terrain.fixtures if fixture.flame_height]
        self._fires = np.array(fires).reshape(-1, 3)
        self._loop_names = [f"{spec.sound}_loop" for spec in world.enemies.specs]
        self._has_loop = np.array(list(map(self._mixer.has_sound, self._loop_names)), np.bool_)
        self._falling_casings: dict[int, str] = {}  # sounds, by the tick at which they land
        self._footsteps: int | None = None  # as of the last tick
        # A loop that both games have keeps playing, or holding the rewind key would stutter it.
        self._mixer.stop_game_sounds(keep_loops=self._wanted_loops(paused=False))

    def on_event(self, event: events.Event) -> None:
        play, tuning = self._mixer.play, self._world.tuning
        if type(event) in _EVENT_SOUNDS:
            play(_EVENT_SOUNDS[type(event)])
        match event:
            case events.Shot(weapon, traces=traces):
                play(f"{tuning.weapons[weapon].sound}_shot")
                self._falling_casings[event.tick + _CASING_FALL] = tuning.weapons[weapon].casing
                if impacts := [trace.end for trace in traces if trace.hit == "surface"]:
                    play("impact_rock", impacts[0])
            case events.ReloadStarted(weapon):
                spec = tuning.weapons[weapon]
                play(f"{spec.sound}_reload", seconds=spec.reload_time)
            case events.WeaponSwitched():
                self._mixer.stop("_reload")
                play("weapon_draw")
            case events.Landed(speed):
                play("land", gain=min(speed / 7, 1.5))
            case events.Attack(melee=melee, weak_point=weak_point, pos=pos):
                play("melee_hit" if melee else "hit_weak" if weak_point else "hit_confirm")
                play("impact_enemy", pos)
            case events.EnemyKilled(kind=kind, pos=pos):
                death_sound = f"{tuning.enemies[kind].sound}_death"
                play(death_sound if self._mixer.has_sound(death_sound) else "enemy_death", pos)
                play("kill_confirm")
            case events.Damage(damage=damage, shielded=shielded):
                play("shield_hit" if 0 < shielded == damage else "hurt")
                if shielded and not self._world.player.shield:
                    play("shield_break")
            case events.Win() if self._world.terrain.monument:
                play("monument_light")
            case events.WindUp(kind=kind, pos=pos) | events.Fired(kind=kind, pos=pos) if _can_dive(
                tuning.enemies[kind]
            ):
                # Its own wind-up and attack sounds are those of its dive.
                play(f"{self._mixer.config.cues.diver_shots}_{_ENEMY_SUFFIXES[type(event)]}", pos)
            case events.EnemyEvent(kind=kind, pos=pos):
                play(f"{tuning.enemies[kind].sound}_{_ENEMY_SUFFIXES[type(event)]}", pos)
            case events.ItemUsed(health=health, shield=shield):
                play("use_health" if health else "use_shield" if shield else "use_ammo")
            case events.Explosion(pos=pos):
                play("explosion", pos)
            case events.Harm(pos=pos):
                play("impact_enemy", pos)
            case events.BoltBurst(pos):
                play("bolt_hit", pos)
            case events.MeteorWarning(pos):
                play("meteor_warning", pos, seconds=tuning.rules.meteors.warning)
            case events.MeteorHit(pos):
                play("meteor_hit", pos)
            case events.AllyShot(kind, start):
                drone = tuning.items[kind].ally if kind in tuning.items else None
                play(_ALLY_SHOTS[drone.role] if drone else "cannon_shot", start)
            case events.AllyLost(pos=pos, destroyed=True):
                play("drone_lost", pos)
            case events.PowerUp(kind):
                play("extra_life" if kind == "extra_life" else "power_up")
            case events.Drop(kind) if kind in tuning.rules.power_ups.weights:
                play("power_drop")
            case events.PickObject():
                play("pick_relic")
                play("alarm")
            case events.PlayerKilled(lives=lives):
                self._mixer.stop("_reload")
                play("death" if lives else "game_over")
            case events.SpawnWarning(pos=pos):
                play("spawner_warning", pos, seconds=tuning.rules.spawner.warning)
            case events.SpawnRound(pos=pos):
                play("spawner_round", pos)

    def after_tick(self, footsteps: float, floor_material: Callable[[Vector], str]) -> None:
        """Play the sounds that no event announces."""
        world, play = self._world, self._mixer.play
        state, player = world.state, world.player
        if not world.playing:
            return
        previous, self._footsteps = self._footsteps, int(footsteps)
        if previous is not None and previous != self._footsteps:
            molten = world.space.layers_at(player.at) & Layer.VOLCANIC
            play("step_lava" if molten else f"step_{floor_material(player.pos)}")
        if casing := self._falling_casings.pop(state.tick, None):
            play(casing)
        time_left = state.time_left
        if time_left and time_left <= _COUNTDOWN * TICK_RATE and not time_left % TICK_RATE:
            play("time_warning")
        is_low = player.health <= LOW_HEALTH * world.tuning.player.body.health
        if is_low and not state.tick % TICK_RATE:
            play("heartbeat")
        for row in self._nearest_enemies(world.enemies.alert):
            spec = world.enemies.spec(row)
            step_ticks = max(round(spec.stride / 2 / max(world.enemies.speed[row], 0.1) / TICK), 1)
            is_moving = abs(world.enemies.velocity[row]) > 0.5
            if is_moving and (state.tick + world.enemies.id[row]) % step_ticks == 0:
                play(f"{spec.sound}_step", world.enemies.pos(row))

    def update_loops(self, paused: bool) -> None:
        """Update the loops: the ambience, and the nearest lava, fire, enemies and fireball."""
        self._mixer.set_loops(self._wanted_loops(paused))

    def _wanted_loops(self, paused: bool) -> Loops:
        world = self._world
        loops: Loops = {self._ambience: (self._ambience, None)}
        if len(self._lava_cells) and not paused:
            lava = complex(self._lava_cells[np.abs(self._lava_cells - world.player.at).argmin()])
            loops["lava"] = "lava_loop", with_z(lava, world.space.ground_at(lava))
        if len(self._fires) and not paused:
            x, y, z = self._fires[np.abs(self._fires - world.player.pos).sum(axis=1).argmin()]
            loops["fire"] = "fire_loop", (x, y, z + 1)
        if world.playing and not paused:
            enemies = world.enemies
            for row in self._nearest_enemies(self._has_loop[enemies.kind] & ~enemies.still):
                loops[int(enemies.id[row])] = self._loop_names[enemies.kind[row]], enemies.pos(row)
            if bolts := [bolt.pos for bolt in world.state.bolts]:
                loops["bolt"] = "bolt_loop", min(bolts, key=partial(math.dist, world.eye))
        return loops

    def _nearest_enemies(self, candidates: np.ndarray) -> list[int]:
        """Return the rows of the nearest few enemies in a mask."""
        rows = candidates.nonzero()[0]
        if len(rows) < 2:
            return list(map(int, rows))
        order = np.abs(self._world.enemies.at[rows] - self._world.player.at).argsort()
        return list(map(int, rows[order[:_MAX_AUDIBLE_ENEMIES]]))
