"""An act's light and air, as the shaders know them."""

from typing import Any

import numpy as np
from msgspec.structs import replace
from panda3d import core

from fps.content.schema.presentation import Act

_MOSS = (0.011, 0.026, 0.01), (0.046, 0.06, 0.014)  # darkest and lightest
_ASH = (0.035, 0.033, 0.034), (0.135, 0.125, 0.12)
_DAWN_LAVA_COOLING = 0.93


def blend_to_dawn(act: Act, first: Act, dawn: float) -> Act:
    """Return an act with so much of the first act's light brought back, and its lava cooled."""
    mixed: dict[str, Any] = {
        name: np.add(
            getattr(act, name), np.subtract(getattr(first, name), getattr(act, name)) * dawn**2
        ).tolist()
        for name in ("sun", "zenith", "horizon", "ambient", "stars", "rock", "fog")
    }
    return replace(act, heat=act.heat * (1 - _DAWN_LAVA_COOLING * dawn), **mixed)


def shader_inputs(act: Act) -> dict[str, Any]:
    """Return an act's figures by their names in the shaders."""
    dark, light = _MOSS if act.green else _ASH
    return {
        **{name: core.Vec3(*getattr(act, name)) for name in ("sun", "horizon", "rock")},
        **{name: getattr(act, name) for name in ("heat", "moss", "stars", "cracks")},
        "murk": act.fog,
        "overcast": act.clouds,
        "wind": core.Vec2(*act.wind),
        "molten_sea": float(act.sea == "lava"),
        "ripples": float(not act.green),
        "cover_dark": core.Vec3(*dark),
        "cover_light": core.Vec3(*light),
    }
