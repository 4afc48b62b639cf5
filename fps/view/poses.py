"""Which frames of its clips an enemy shows."""

import numpy as np

from fps.content.tuning import Enemy
from fps.core.geometry import Floats
from fps.core.units import TICK
from fps.sim.model.actors import Duel
from fps.view import gpu, instances
from fps.view.assets import Model

_SETTLE_TIME = 0.1  # over which one clip blends into another
_BOSS_BLEND_TIME = 0.2


def move(
    rows: gpu.Array,
    model: Model,
    cycle: Floats,
    now: float,
    winding: Floats,
    struck: Floats,
    hurt: Floats,
) -> None:
    """Walk or stand (where `cycle` is nan), and blend in a wind-up, a strike or a flinch."""
    walk, idle = model.clip("walk"), model.clip("idle")
    standing = np.isnan(cycle)
    breath = now * TICK / idle.seconds + rows[:, instances.X]
    first, frames = (
        np.where(standing, idle.first, walk.first),
        np.where(standing, idle.frames, walk.frames),
    )
    frame = np.where(standing, breath, cycle) % 1 * frames
    rows[:, instances.FRAME] = first + np.floor(frame) % frames
    rows[:, instances.NEXT_FRAME] = first + (np.floor(frame) + 1) % frames
    rows[:, instances.BLEND] = frame % 1
    for name, seconds in (("flinch", hurt), ("attack", struck), ("windup", None)):
        if clip := model.clips.get(name):
            done = winding if seconds is None else seconds / clip.seconds
            playing = (done > 0) & (done < 1)
            edge = done * 4 if seconds is None else (1 - done) * clip.seconds / _SETTLE_TIME
            rows[playing, instances.NEXT_FRAME] = clip.first + np.floor(done[playing] * clip.frames)
            rows[playing, instances.BLEND] = np.minimum(edge[playing], 1)


def duel(row: gpu.Array, model: Model, state: Duel | None, spec: Enemy, now: float) -> None:
    """Pose a boss for its entrance, signal, power or stun, out of the pose that it has."""
    if state is None or state.mode == "fighting" or spec.boss is None:
        return
    clip, before = (
        model.clip({"arriving": "arrive"}.get(state.mode, state.mode)),
        row[0, instances.FRAME],
    )
    seconds = max(now - state.since, 0) * TICK
    if state.mode in ("arriving", "signal"):
        instances.play(row, clip, seconds / max((state.until - state.since) * TICK, TICK))
    else:
        beat = state.mode == "power" and spec.boss.power == "quake"
        instances.play(
            row, clip, seconds / (spec.boss.duration if beat else clip.seconds), loops=True
        )
    if state.mode in ("signal", "stunned") and seconds < _BOSS_BLEND_TIME:
        row[:, instances.FRAME], row[:, instances.BLEND] = before, seconds / _BOSS_BLEND_TIME
    row[:, instances.GLOW] *= 1.6
    row[:, instances.RIM] = 6 if state.mode == "signal" else 1
