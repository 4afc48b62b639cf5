"""Chooses and blends the clips of the first-person weapon.

| clip           | a model without it plays                         |
|----------------|--------------------------------------------------|
| `alt_shot`     | `shot`                                           |
| `charge`       | `idle`                                           |
| `reload_round` | `reload`, spread over all the rounds that it loads |
"""

import math
from functools import cache

import numpy as np

from fps.core.units import TICK
from fps.sim.player.weapons import triggers, weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Gun
from fps.sim.world import World
from fps.view.camera import PlayerCamera, ease_toward
from fps.view.effects.attacks.attack_looks import weapon_attack
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model

_BLEND_TIME = 0.07  # seconds
_SLOW_BLEND_TIME = 0.2  # into and out of a clip that starts or ends away from the rest pose
_SHOTS = ("shot", "alt_shot")
_ACTIONS = {events.Swing: "melee", events.WeaponSwitched: "draw"}
_MAX_SPEED_UP = 2.0  # of a shot's clip, for a weapon that fires again before it would end

_Frames = list[tuple[int, float]]  # frames to blend, each with its weight


class WeaponAnimator:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.pose: gpu.Array = model.poses[0]
        self.clip = "draw"  # the one that is playing
        self.reset(0.0)

    def reset(self, time: float) -> None:
        self._start_action("draw", time)
        self._run_weight = 0.0
        self._slow_blend_until = -math.inf
        self._reload_steps = 0  # that have ended since the reload began

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        if isinstance(event, events.Shot):
            action = "alt_shot" if event.alt and "alt_shot" in self._model.clips else "shot"
            cycle = weapon_attack(world, event.weapon, event.alt).cycle_time
            speed = min(max(self._model.clip(action).seconds / (1.5 * cycle), 1), _MAX_SPEED_UP)
            self._start_action(action, time - TICK, speed)
        elif type(event) in _ACTIONS:
            self._start_action(_ACTIONS[type(event)], time - TICK)
        elif isinstance(event, events.Jumped) and self._action_progress(time) >= 1:
            self._start_action("jump", time)
        elif isinstance(event, events.Reloaded):
            self._reload_steps += 1

    def update(
        self,
        world: World,
        model: Model,
        camera: PlayerCamera,
        elapsed: float,
        time: float,
    ) -> gpu.Array:
        """Return the latest tick's matrices: the joints', and then the attachments'."""
        is_new_model, self._model, previous = model is not self._model, model, self.clip
        self.clip, parts = self._choose_frames(world, camera, elapsed, time)
        weights = np.array([weight for _, weight in parts], np.float32)
        pose = (weights @ _flat_poses(model)[[frame for frame, _ in parts]]).reshape(-1, 3, 4)
        if self.clip != previous and (
            "reload_round" in (self.clip, previous) or previous == "charge"
        ):
            self._slow_blend_until = time + _SLOW_BLEND_TIME
        if self.clip in _SHOTS and time - self._action_start <= _BLEND_TIME:
            self._slow_blend_until = -math.inf  # recoil is not smoothed
        elif not is_new_model:
            blend_time = _SLOW_BLEND_TIME if time < self._slow_blend_until else _BLEND_TIME
            pose += (self.pose - pose) * math.exp(-3 * elapsed / blend_time)
        self.pose = pose
        return self.pose

    def _start_action(self, action: str, time: float, speed: float = 1.0) -> None:
        self._action, self._action_start, self._action_speed = action, time, speed

    def _action_progress(self, time: float) -> float:
        if self._action not in self._model.clips:
            return math.inf
        seconds = self._model.clip(self._action).seconds
        return (time - self._action_start) * self._action_speed / seconds

    def _choose_frames(
        self, world: World, camera: PlayerCamera, elapsed: float, time: float
    ) -> tuple[str, _Frames]:
        model, player, progress = self._model, world.player, self._action_progress(time)
        is_busy = progress <= 1.5 or player.charge or player.zooming
        is_running = camera.pace > 1.2 and not is_busy
        self._run_weight = ease_toward(self._run_weight, float(is_running), 9, elapsed)
        is_swinging = self._action == "melee" and progress < 1
        is_recoiling = self._action in _SHOTS and time - self._action_start <= 2 * _BLEND_TIME
        if not player.reloading:
            self._reload_steps = 0
        elif player.gun and not (is_swinging or (is_recoiling and progress < 1)):
            clip, share = self._reload_clip(world, player.gun)
            return clip, _frame_pair(model.clip(clip), share, loops=False)
        if player.charge and "charge" in model.clips and not is_swinging:
            share = triggers.charge_share(world, player)
            return "charge", _frame_pair(model.clip("charge"), share, loops=False)
        if progress < 1:
            return self._action, _frame_pair(model.clip(self._action), progress, loops=False)
        idle, run = model.clip("idle"), model.clip("run")
        parts = _frame_pair(idle, time / idle.seconds, loops=True, weight=1 - self._run_weight)
        parts += _frame_pair(run, camera.footsteps / 2, loops=True, weight=self._run_weight)
        return "idle", parts

    def _reload_clip(self, world: World, gun: Gun) -> tuple[str, float]:
        """Return the clip for a reload, and how far through it is."""
        tuning, left = world.tuning, world.player.reloading
        share = 1 - (left - 1) / max(weapon_stats.reload_ticks(tuning, gun), left)
        rounds = weapon_stats.spec(tuning, gun).reload_rounds
        if not rounds:
            return "reload", share
        if "reload_round" in self._model.clips:
            return "reload_round", share
        missing = min(weapon_stats.capacity(tuning, gun) - gun.magazine, gun.reserve)
        steps = self._reload_steps + max(math.ceil(missing / rounds), 1)
        return "reload", (self._reload_steps + share) / steps


@cache
def _flat_poses(model: Model) -> gpu.Array:
    """Return a row for each frame: the joints' matrices, and then the attachments'."""
    parts = [model.poses, *(mount[:, None] for mount in model.attachments.values())]
    return np.concatenate(parts, axis=1).reshape(len(model.poses), -1)


def _frame_pair(clip: AnimationClip, progress: float, loops: bool, weight: float = 1.0) -> _Frames:
    frame, next_frame, blend = instancing.clip_pose(clip, progress, loops)
    return [(frame, weight * (1 - blend)), (next_frame, weight * blend)]
