"""Which frames of its clips an enemy shows."""

from collections.abc import Sequence

import numpy as np

from fps.content.schema.tuning import Enemy
from fps.core.geometry import Flags, Floats
from fps.core.units import TICK
from fps.sim.state.actors import Duel
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model

_BLEND_TIME = 0.1  # over which one clip blends into another
_BOSS_BLEND_TIME = 0.2


def clip_table(models: Sequence[Model]) -> Floats:
    """Return [model, clip] of first frame, frames and seconds. A missing blend has no frames."""
    loops, blends = ("walk", "idle"), ("flinch", "attack", "windup")
    clips = [
        [
            *map(model.clip, loops),
            *(model.clips.get(name, AnimationClip(0, 0, 1.0)) for name in blends),
        ]
        for model in models
    ]
    return np.array([[(clip.first, clip.frames, clip.seconds) for clip in row] for row in clips])


def animate_enemies(
    rows: gpu.Array,
    clips: Floats,
    walking: Flags,
    cycle: Floats,
    now: float,
    winding: Floats,
    struck: Floats,
    hurt: Floats,
) -> None:
    """Walk or stand, and blend in a flinch, a strike or a wind-up. `clips` are rows of `table`."""
    first, frames, seconds = np.where(walking[:, None], clips[:, 0], clips[:, 1]).T
    breath = now * TICK / seconds + rows[:, instancing.X]
    instancing.set_looping_poses(rows, first, frames, np.where(walking, cycle, breath))
    blends = clips[:, 2:]
    done = np.array([hurt, struck, winding * blends[:, 2, 2]]).T / blends[..., 2]
    index, blend = ((done > 0) & (done < 1) & (blends[..., 1] > 0)).nonzero()
    if len(index):  # where two play, the later is written last
        (first, frames, seconds), share = blends[index, blend].T, done[index, blend]
        rows[index, instancing.NEXT_FRAME] = first + np.floor(share * frames)
        edge = np.where(blend == 2, share * 4, (1 - share) * seconds / _BLEND_TIME)
        rows[index, instancing.BLEND] = np.minimum(edge, 1)


def animate_boss(row: gpu.Array, model: Model, state: Duel, spec: Enemy, now: float) -> None:
    """Pose a boss for its entrance, signal, power or stun, out of the pose that it has."""
    if state.mode == "fighting" or spec.boss is None:
        return
    clip = model.clip({"arriving": "arrive"}.get(state.mode, state.mode))
    before, seconds = row[instancing.FRAME], max(now - state.since, 0) * TICK
    if state.mode in ("arriving", "signal"):
        done = seconds / max((state.until - state.since) * TICK, TICK)
    else:
        beat = state.mode == "power" and spec.boss.power == "quake"
        done = seconds / (spec.boss.duration if beat else clip.seconds)
    row[instancing.POSE] = instancing.clip_pose(
        clip, done, loops=state.mode in ("power", "stunned")
    )
    if state.mode in ("signal", "stunned") and seconds < _BOSS_BLEND_TIME:
        row[instancing.FRAME], row[instancing.BLEND] = before, seconds / _BOSS_BLEND_TIME
    row[instancing.GLOW] *= 1.6
    row[instancing.RIM] = 6 if state.mode == "signal" else 1
