"""How a status or a wind-up repaints an enemy's model. The sprites are in `effects`."""

import numpy as np

from fps.core.geometry import Bools, Floats, Ints
from fps.sim.state.enemies import Enemies
from fps.view.render import gpu, instancing

# Each is a linear albedo, and how much of the stone's own colour it replaces.
_CHARRED = (0.3, 0.045, 0.008), 0.35
_SOAKED = (0.004, 0.016, 0.035), 0.8
_CRAZED = (0.2, 0.33, 0.42), 0.4
_RED_HOT = (0.75, 0.07, 0.01), 0.85
_BURN_FLASH = 0.12
_DOUSED_GLOW = 0.3  # of the usual; the core must still show where to aim
_REEL_RATE, _REEL_YAW, _REEL_TILT = 7.0, 0.22, 0.09  # radians a second, and radians


def has_status(untils: Ints, tick: int) -> Bools:
    """Say which enemies have the status of this column. A 0 in it means never, even at tick 0."""
    return untils >= max(tick, 1)


def show_statuses(rows: gpu.Array, enemies: Enemies, indices: Ints, tick: int, time: float) -> None:
    """Repaint and sway the instance rows of these enemies."""
    if (burning := has_status(enemies.burn_until[indices], tick)).any():
        _coat(rows, burning, *_CHARRED)
        rows[burning, instancing.HIT_FLASH] += _BURN_FLASH
    if (slowed := has_status(enemies.slow_until[indices], tick)).any():
        _coat(rows, slowed, *_SOAKED)
        rows[slowed, instancing.GLOW] *= _DOUSED_GLOW
    if (brittle := has_status(enemies.brittle_until[indices], tick)).any():
        _coat(rows, brittle & ~slowed, *_CRAZED)
        rows[brittle, instancing.CRACKS] = 1
    if (stunned := has_status(enemies.stun_until[indices], tick)).any():
        phase = _REEL_RATE * time + enemies.id[indices[stunned]]
        rows[stunned, instancing.YAW] += _REEL_YAW * np.sin(phase)
        rows[stunned, instancing.TILT] += _REEL_TILT * (0.5 + 0.5 * np.cos(phase))


def show_heat(rows: gpu.Array, heat: Floats) -> None:
    """Turn the stone red-hot, as `heat` goes from 0 to 1."""
    if (hot := heat > 0).any():
        albedo, cover = _RED_HOT
        _coat(rows, hot, albedo, cover * np.sqrt(heat[hot, None]))


def _coat(rows: gpu.Array, which: Bools, albedo: tuple[float, ...], cover: Floats | float) -> None:
    """Lay a colour over whatever tint the rows have."""
    tints = rows[which, instancing.TINT]
    under = tints[:, 3:] * (1 - cover)
    colours = (tints[:, :3] * under + np.multiply(albedo, cover)) / (under + cover)
    rows[which, instancing.TINT] = np.hstack([colours, under + cover])
