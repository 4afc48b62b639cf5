"""Chooses the animation frames that each enemy shows."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import NamedTuple

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import TICK
from fps.sim.state.entities import BossState
from fps.sim.world import World
from fps.view.actors.enemy_paint import has_status
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model

_BLEND_TIME = 0.1  # seconds over which one clip blends into another
_BOSS_BLEND_TIME = 0.2
_NO_CLIP = AnimationClip(first=0, frames=0, seconds=1.0)
# Each loop is the first of these clips that the model has.
_LOOPS = ("idle",), ("walk",), ("heal", "idle"), ("heal_walk", "walk")
_OVERLAYS = "flinch", "attack", "windup"
_FLINCH, _WINDUP = 0, 2  # indices among the overlays
_FLINCH_PEAK = 0.25  # of the clip; a stunned enemy is held there


class EnemyTiming(NamedTuple):
    """Where each enemy is in its loops and its attack. The times are in seconds."""

    walking: Bools
    walk_cycle: Floats
    walk_step: Floats  # cycles in the latest tick
    idle_seconds: Floats
    idle_step: Floats | float
    windup_progress: Floats
    since_strike: Floats
    since_hurt: Floats


def clip_table(models: Sequence[Model]) -> Floats:
    """Return (model, clip, 3): each clip's first frame, frame count and seconds.

    The clips are the loops and then the overlays. A missing overlay has no frames.
    """
    clips = [
        [*starmap(model.clip, _LOOPS), *(model.clips.get(name, _NO_CLIP) for name in _OVERLAYS)]
        for model in models
    ]
    return np.array([[(clip.first, clip.frames, clip.seconds) for clip in row] for row in clips])


def animate_enemies(
    rows: gpu.Array, clips: Floats, timing: EnemyTiming, world: World, indices: Ints
) -> None:
    """Play a loop, and blend a flinch, an attack or a wind-up over it.

    `clips` has each enemy's row of `clip_table`, and `indices` its row in the simulation.
    """
    enemies, tick = world.enemies, world.state.tick
    walking, cycle, walk_step, idle_seconds, idle_step = timing[:5]
    windup_progress, since_strike, since_hurt = timing[5:]
    loops = walking.astype(np.intp)
    if world.state.tethers:
        loops += 2 * np.isin(enemies.id[indices], [link.healer for link in world.state.tethers])
    first, frames, seconds = clips[np.arange(len(clips)), loops].T
    idle_phase = idle_seconds / seconds + rows[:, instancing.X]
    instancing.set_looping_poses(rows, first, frames, np.where(walking, cycle, idle_phase))
    rows[:, instancing.BLEND_STEP] = np.where(walking, walk_step, idle_step / seconds) * frames
    overlays = clips[:, len(_LOOPS) :]
    durations = overlays[..., 2]
    played = np.array([since_hurt, since_strike, windup_progress * durations[:, _WINDUP]]).T
    progress = played / durations
    if enemies.statuses_until >= tick:
        stunned = has_status(enemies.stun_until[indices], tick)
        progress[stunned] = 0
        progress[stunned, _FLINCH] = _FLINCH_PEAK
    index, overlay = ((progress > 0) & (progress < 1) & (overlays[..., 1] > 0)).nonzero()
    if len(index):  # where two overlays play at once, the later one wins
        first, frames, seconds = overlays[index, overlay].T
        clip_progress = progress[index, overlay]
        rows[index, instancing.NEXT_FRAME] = first + np.floor(clip_progress * frames)
        fade_in, fade_out = clip_progress * 4, (1 - clip_progress) * seconds / _BLEND_TIME
        weight = np.where(overlay == _WINDUP, fade_in, fade_out)
        rows[index, instancing.BLEND] = np.minimum(weight, 1)
        rows[index, instancing.BLEND_STEP] = 0


def animate_divers_and_bosses(
    rows: gpu.Array, world: World, indices: Ints, model_at: Callable[[int], Model]
) -> None:
    """A flyer glows before and during its dive, and a boss has clips of its own."""
    state, enemies = world.state, world.enemies
    for flight in state.flyer_states:
        if flight.mode in ("aim", "dive"):
            diver = enemies.id[indices] == flight.id
            rows[diver, instancing.GLOW], rows[diver, instancing.RIM] = 9, 14
    for boss in state.boss_states:
        for index in (enemies.id[indices] == boss.id).nonzero()[0].tolist():
            _animate_boss(rows[index], model_at(index), boss, enemies.spec(indices[index]), world)


def _animate_boss(
    row: gpu.Array, model: Model, state: BossState, spec: Enemy, world: World
) -> None:
    """Replace a boss's pose during its entrance, signal, power or stun."""
    if state.mode == "fighting" or spec.boss is None:
        return
    clip = model.clip({"arriving": "arrive"}.get(state.mode, state.mode))
    previous_frame, seconds = row[instancing.FRAME], max(world.state.tick - state.since, 0) * TICK
    if state.mode in ("arriving", "signal"):
        duration = max((state.until - state.since) * TICK, TICK)
    else:
        one_loop_per_wave = state.mode == "power" and spec.boss.power == "quake"
        duration = spec.boss.duration if one_loop_per_wave else clip.seconds
    loops = state.mode in ("power", "stunned")
    row[instancing.POSE] = instancing.clip_pose(clip, seconds / duration, loops)
    step = instancing.clip_step(clip, duration) * (loops or seconds < duration)
    if state.mode in ("signal", "stunned") and seconds < _BOSS_BLEND_TIME:
        row[instancing.FRAME], row[instancing.BLEND] = previous_frame, seconds / _BOSS_BLEND_TIME
        step = TICK / _BOSS_BLEND_TIME
    row[instancing.BLEND_STEP] = step * world.playing
    row[instancing.GLOW] *= 1.6
    row[instancing.RIM] = 6 if state.mode == "signal" else 1
