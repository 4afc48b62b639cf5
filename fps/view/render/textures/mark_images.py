"""The images of the marks that bullets leave in marble or glass, wood, metal and soft ground."""

import numpy as np

from fps.view.render import gpu

_Channels = tuple[gpu.Array, gpu.Array, gpu.Array]


def _below(value: gpu.Array, limit: gpu.Array | float, softness: float) -> gpu.Array:
    return np.asarray(np.clip((limit - value) / softness, 0, 1))


def mark_images(x: gpu.Array, y: gpu.Array, rough: gpu.Array) -> list[_Channels]:
    """Return a crazed hole, a splintered one, a dent and a crater, with the atlas's channels."""
    radius, angle, noise = np.hypot(x, y), np.arctan2(y, x), rough - 0.5
    zeros, fade = np.zeros_like(x), _below(radius, 0.98, 0.3)
    spokes = np.abs(np.sin(3.5 * angle + np.sin(2 * angle) + 1.2 * noise)) * radius
    cracks = _below(spokes, 0.13 * (1 - radius), 0.04) * fade
    cracks = np.maximum(cracks, 0.7 * _below(np.abs(radius + 0.3 * noise - 0.42), 0.03, 0.02))
    pit = _below(radius + 0.2 * noise, 0.2, 0.05)
    crazed = cracks * (1 - pit), np.maximum(pit, 0.75 * cracks), zeros

    fibres = 0.55 + 0.25 * np.sin(23 * x) + 0.2 * np.sin(41 * x + 1)
    torn = _below(np.abs(y) + 8 * x * x, fibres, 0.1) * fade
    hole = _below(np.hypot(x, 0.6 * y), 0.17, 0.05)
    splintered = torn * (1 - hole) * fibres, np.maximum(hole, 0.7 * torn), zeros

    bright = _below(np.abs(radius + 0.1 * noise - 0.42), 0.14, 0.08) * (0.65 + 0.35 * np.sin(angle))
    dent = bright, np.maximum(_below(radius, 0.55, 0.1), 0.4 * fade), zeros

    lip = _below(np.abs(radius + 0.5 * noise - 0.62), 0.25, 0.25) * fade
    crater = lip, _below(radius + 0.6 * noise, 0.6, 0.45) * fade, zeros
    return [crazed, splintered, dent, crater]
