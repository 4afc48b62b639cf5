"""How a tint, a status or a wind-up repaints an enemy's model. The sprites are in `effects`."""

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Floats, Ints
from fps.sim.state.enemies import Enemies
from fps.view.render import gpu, instancing
from fps.view.render.tint import parse_tint

# Each is a linear albedo, and how much of the stone's own colour it replaces.
_CHARRED = (0.3, 0.045, 0.008), 0.35
_SOAKED = (0.01, 0.045, 0.1), 0.88
_CRAZED = (0.2, 0.33, 0.42), 0.4
_RED_HOT = (0.6, 0.04, 0.004), 0.98
_LIGHT_BLOW_HEAT = 0.3  # of the heat before a leap, a blast or a blow that throws
_BURN_FLASH = 0.12
_DOUSED_GLOW = 0.3  # of the usual; the core must still show where to aim
_REEL_RATE, _REEL_YAW, _REEL_TILT = 7.0, 0.22, 0.09  # radians a second, and radians
# Each is times the usual light on an outline. Without it, dark stone far off is lost at night.
_TINTED_RIM, _DISTANT_RIM, _WINDUP_RIM = 4.0, 4.0, 6.0
_DISTANT_RANGES = (
    5.0,
    13.0,
)  # in its own heights: where the distant rim starts, and where it is full


def resting_row(spec: Enemy) -> gpu.Array:
    row = instancing.default_rows(1)
    row[:, instancing.TINT], row[:, instancing.SCALE] = parse_tint(spec.tint), spec.scale
    row[:, instancing.RIM] = _TINTED_RIM if spec.tint else 1
    return row


def blow_heat(spec: Enemy) -> float:
    """Return how hot it turns before a blow. A boss and a flyer have warnings of their own."""
    if spec.self_destructs:
        return 1.0
    if spec.boss or spec.flight:
        return 0.0
    return 1.0 if spec.knockback or spec.leap_speed else _LIGHT_BLOW_HEAT


def show_outline(rows: gpu.Array, ranges: Floats) -> None:
    """Light an outline more as it shrinks on screen. `ranges` are in each one's own heights."""
    distant = np.interp(ranges, _DISTANT_RANGES, (1, _DISTANT_RIM))
    rows[:, instancing.RIM] = np.maximum(rows[:, instancing.RIM], distant)


def show_windup(rows: gpu.Array, progress: Floats, swelling: Floats, heats: Floats) -> None:
    """It glows, its outline brightens, and it may swell and turn red-hot."""
    rows[:, instancing.SCALE] *= 1 + swelling * progress
    rows[:, instancing.GLOW] *= 1 + 2.5 * progress
    rows[:, instancing.RIM] += _WINDUP_RIM * progress
    show_heat(rows, heats * progress)


def find_statuses(enemies: Enemies, indices: Ints, tick: int) -> dict[str, Ints]:
    """Return the places among `indices` of those that have each status, if any has it."""
    tick = max(tick, 1)  # a 0 in a column means never, even at tick 0
    if enemies.statuses_until < tick:
        return {}
    untils = [enemies.stun_until, enemies.burn_until, enemies.slow_until, enemies.brittle_until]
    are_active = np.array(untils).take(indices, axis=1) >= tick
    found = zip(("stun", "burn", "slow", "brittle"), are_active, strict=True)
    return {kind: places for kind, active in found if len(places := active.nonzero()[0])}


def show_statuses(rows: gpu.Array, statuses: dict[str, Ints], ids: Ints, time: float) -> None:
    """Repaint and sway the instance rows of the enemies that have these ids."""
    if (burning := statuses.get("burn")) is not None:
        _coat(rows, burning, *_CHARRED)
        rows[burning, instancing.HIT_FLASH] += _BURN_FLASH
    if (slowed := statuses.get("slow")) is not None:
        _coat(rows, slowed, *_SOAKED)
        rows[slowed, instancing.GLOW] *= _DOUSED_GLOW
    if (brittle := statuses.get("brittle")) is not None:
        _coat(rows, brittle if slowed is None else np.setdiff1d(brittle, slowed, True), *_CRAZED)
        rows[brittle, instancing.CRACKS] = 1
    if (stunned := statuses.get("stun")) is not None:
        phase = _REEL_RATE * time + ids[stunned]
        rows[:, instancing.YAW][stunned] += _REEL_YAW * np.sin(phase)
        rows[:, instancing.TILT][stunned] += _REEL_TILT / 2 * (1 + np.cos(phase))


def show_heat(rows: gpu.Array, heat: Floats) -> None:
    """Turn the stone red-hot, as `heat` goes from 0 to 1."""
    if len(hot := heat.nonzero()[0]):
        albedo, cover = _RED_HOT
        _coat(rows, hot, albedo, cover * np.sqrt(heat[hot])[:, None])


def _coat(rows: gpu.Array, which: Ints, albedo: tuple[float, ...], cover: Floats | float) -> None:
    """Lay a colour over whatever tint the rows have."""
    tints = rows[which, instancing.TINT]
    under = tints[:, 3:] * (1 - cover)
    total = under + cover
    tints[:, :3] = (tints[:, :3] * under + np.multiply(albedo, cover)) / total
    tints[:, 3:] = total
    rows[which, instancing.TINT] = tints
