"""Chooses the animation frames that each enemy shows."""

from collections.abc import Sequence

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Bools, Floats
from fps.core.units import TICK
from fps.sim.state.entities import BossState
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model

_BLEND_TIME = 0.1  # seconds over which one clip blends into another
_BOSS_BLEND_TIME = 0.2
_NO_CLIP = AnimationClip(first=0, frames=0, seconds=1.0)
_WINDUP = 2  # its index among the overlays


def clip_table(models: Sequence[Model]) -> Floats:
    """Return (model, clip, 3): each clip's first frame, frame count and seconds.

    The clips are the two loops and then the three overlays. A missing overlay has no frames.
    """
    loops, overlays = ("walk", "idle"), ("flinch", "attack", "windup")
    clips = [
        [*map(model.clip, loops), *(model.clips.get(name, _NO_CLIP) for name in overlays)]
        for model in models
    ]
    return np.array([[(clip.first, clip.frames, clip.seconds) for clip in row] for row in clips])


def animate_enemies(
    rows: gpu.Array,
    clips: Floats,
    walking: Bools,
    cycle: Floats,
    now: float,
    windup_progress: Floats,
    since_strike: Floats,
    since_hurt: Floats,
) -> None:
    """Play the walk or idle loop, and blend a flinch, an attack or a wind-up over it.

    `clips` has each enemy's row of `clip_table`, and `now` is in ticks.
    """
    first, frames, seconds = np.where(walking[:, None], clips[:, 0], clips[:, 1]).T
    idle_phase = now * TICK / seconds + rows[:, instancing.X]
    instancing.set_looping_poses(rows, first, frames, np.where(walking, cycle, idle_phase))
    overlays = clips[:, 2:]
    durations = overlays[..., 2]
    played = np.array([since_hurt, since_strike, windup_progress * durations[:, _WINDUP]]).T
    progress = played / durations
    index, overlay = ((progress > 0) & (progress < 1) & (overlays[..., 1] > 0)).nonzero()
    if len(index):  # where two overlays play at once, the later one wins
        first, frames, seconds = overlays[index, overlay].T
        clip_progress = progress[index, overlay]
        rows[index, instancing.NEXT_FRAME] = first + np.floor(clip_progress * frames)
        fade_in, fade_out = clip_progress * 4, (1 - clip_progress) * seconds / _BLEND_TIME
        weight = np.where(overlay == _WINDUP, fade_in, fade_out)
        rows[index, instancing.BLEND] = np.minimum(weight, 1)


def animate_boss(row: gpu.Array, model: Model, state: BossState, spec: Enemy, now: float) -> None:
    """Replace a boss's pose during its entrance, signal, power or stun."""
    if state.mode == "fighting" or spec.boss is None:
        return
    clip = model.clip({"arriving": "arrive"}.get(state.mode, state.mode))
    previous_frame, seconds = row[instancing.FRAME], max(now - state.since, 0) * TICK
    if state.mode in ("arriving", "signal"):
        progress = seconds / max((state.until - state.since) * TICK, TICK)
    else:
        one_loop_per_wave = state.mode == "power" and spec.boss.power == "quake"
        progress = seconds / (spec.boss.duration if one_loop_per_wave else clip.seconds)
    loops = state.mode in ("power", "stunned")
    row[instancing.POSE] = instancing.clip_pose(clip, progress, loops)
    if state.mode in ("signal", "stunned") and seconds < _BOSS_BLEND_TIME:
        row[instancing.FRAME], row[instancing.BLEND] = previous_frame, seconds / _BOSS_BLEND_TIME
    row[instancing.GLOW] *= 1.6
    row[instancing.RIM] = 6 if state.mode == "signal" else 1
