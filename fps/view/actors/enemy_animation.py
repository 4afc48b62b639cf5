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
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model

_BLEND_TIME = 0.1  # seconds over which one clip blends into another
_BOSS_BLEND_TIME = 0.2
_NO_CLIP = AnimationClip(first=0, frames=0, seconds=1.0)
# Each loop is the first of these clips that the model has.
_LOOPS = ("idle",), ("walk",), ("heal", "idle"), ("heal_walk", "walk")
_OVERLAYS = "flinch", "attack", "windup"
_IDLE, _WALK, _HEALING = 0, 1, slice(2, 4)  # among the loops
_WINDUP = 2  # among the overlays
_STUNNED_PROGRESS = np.array([[0.25], [0], [0]])  # it is held at the peak of its flinch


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
    stunned: Ints | None  # places in these arrays


def clip_table(models: Sequence[Model]) -> Floats:
    """Return (3, clip, model): each clip's first frame, frame count and seconds.

    The clips are the loops and then the overlays. A missing overlay has no frames.
    """
    clips = [
        [*starmap(model.clip, _LOOPS), *(model.clips.get(name, _NO_CLIP) for name in _OVERLAYS)]
        for model in models
    ]
    table = [[(clip.first, clip.frames, clip.seconds) for clip in row] for row in clips]
    return np.array(table).T.copy()


def animate_enemies(
    rows: gpu.Array, clips: Floats, timing: EnemyTiming, world: World, indices: Ints
) -> None:
    """Play a loop, and blend a flinch, an attack or a wind-up over it.

    `clips` has each enemy's column of `clip_table`, and `indices` its row in the simulation.
    """
    idle, walk, walking = clips[:, _IDLE], clips[:, _WALK], timing.walking
    if world.state.tethers:
        is_healing = np.zeros(len(rows), np.bool_)
        for healer in {link.healer for link in world.state.tethers}:
            is_healing |= world.enemies.id[indices] == healer
        idle, walk = np.where(is_healing, clips[:, _HEALING], clips[:, : _WALK + 1]).swapaxes(0, 1)
    first, frames, seconds = np.where(walking, walk, idle)
    cycles, step = timing.idle_seconds / seconds + rows[:, instancing.X], timing.idle_step / seconds
    np.putmask(cycles, walking, timing.walk_cycle)
    np.putmask(step, walking, timing.walk_step)
    instancing.set_looping_poses(rows, first, frames, cycles)
    rows[:, instancing.BLEND_STEP] = step * frames
    _blend_overlays(rows, clips[:, len(_LOOPS) :], timing)


def _blend_overlays(rows: gpu.Array, overlays: Floats, timing: EnemyTiming) -> None:
    _, frames, seconds = overlays
    progress = np.array([timing.since_hurt, timing.since_strike, timing.windup_progress])
    progress[:_WINDUP] /= seconds[:_WINDUP]
    if timing.stunned is not None:
        progress[:, timing.stunned] = _STUNNED_PROGRESS
    overlay, index = ((progress * frames > 0) & (progress < 1)).nonzero()
    if len(index):  # where two overlays play at once, the later one wins
        (first, frames, seconds), played = overlays[:, overlay, index], progress[overlay, index]
        fade_in, fade_out = played * 4, (1 - played) * seconds / _BLEND_TIME
        weight = np.where(overlay == _WINDUP, fade_in, fade_out)
        rows[:, instancing.NEXT_FRAME][index] = first + np.floor(played * frames)
        rows[:, instancing.BLEND][index] = np.minimum(weight, 1)
        rows[:, instancing.BLEND_STEP][index] = 0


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
