"""Turns an act's light and fog settings into shader inputs."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace
from panda3d import core

from fps.content.schema.acts import FIRST_ACT, Act
from fps.content.schema.level import Level

_MOSS = (0.011, 0.026, 0.01), (0.046, 0.06, 0.014)  # darkest and lightest
_ASH = (0.035, 0.033, 0.034), (0.135, 0.125, 0.12)
_DAWN_LAVA_COOLING = 0.93  # fraction of the lava's heat that is gone at full dawn


def level_act(acts: Mapping[str, Act], level: Level) -> Act:
    """Return a level's act, with the keys of its `[sky]` table in place of the act's own."""
    changes = asdict(level.sky) if level.sky else {}
    given = {name: value for name, value in changes.items() if value is not None}
    return replace(acts.get(str(level.act), acts[FIRST_ACT]), **given)  # its mod may be gone


def blend_to_dawn(act: Act, first_act: Act, dawn: float) -> Act:
    """Blend an act's light toward the first act's, and cool its lava. `dawn` is from 0 to 1."""
    blended: dict[str, Any] = {}
    for name in ("sun", "zenith", "horizon", "ambient", "stars", "rock", "fog"):
        start, end = getattr(act, name), getattr(first_act, name)
        blended[name] = np.add(start, np.subtract(end, start) * dawn**2).tolist()
    return replace(act, heat=act.heat * (1 - _DAWN_LAVA_COOLING * dawn), **blended)


def shader_inputs(act: Act) -> dict[str, Any]:
    """Return an act's settings under the names of the shaders' uniforms."""
    dark, light = _MOSS if act.is_mossy else _ASH
    return {
        **{name: core.Vec3(*getattr(act, name)) for name in ("sun", "horizon", "rock")},
        **{name: getattr(act, name) for name in ("heat", "moss", "stars", "cracks")},
        "fog_density": act.fog,
        "overcast": act.clouds,
        "wind": core.Vec3(*act.wind, 0),
        "molten_sea": float(act.sea == "lava"),
        "mist": float(act.sea == "cloud"),
        "ripples": float(not act.is_mossy),
        "cover_dark": core.Vec3(*dark),
        "cover_light": core.Vec3(*light),
    }
