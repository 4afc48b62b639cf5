"""The patterns of ground and rock."""

import numpy as np

from fps.view.materials.canvas import Painting, X, Y, cobbles, noise, ramp, repeated, within


def turf() -> Painting:
    """Tufts of two greens, with a few daisies."""
    tufts = noise("grit") + 0.7 * noise("fine")
    return Painting(
        metres=4,
        shade=0.95 + 0.6 * tufts + 0.2 * noise("cloud", 1),
        accent=ramp(noise("cloud") + 0.6 * tufts, -0.15, 0.4),
        ivory=0.7 * ramp(noise("grit", 2) + 0.3 * noise("broad"), 0.5, 0.55),
        height=0.015 * tufts,
    )


def sand() -> Painting:
    """Ripples, with specks of shell."""
    ripples = np.abs(repeated(7 * X + 16 * Y + 3.2 * noise("broad") + 0.5 * noise("cloud"), 1)) * 2
    ripples *= ramp(noise("broad", 1), -0.35, 0.15)
    return Painting(
        metres=4,
        shade=1 + 0.16 * noise("grit") + 0.05 * ripples,
        accent=ramp(noise("cloud", 1) - 0.2 * ripples, -0.2, 0.5),
        ivory=ramp(noise("grit", 1), 0.42, 0.48),
        height=0.022 * ripples + 0.002 * noise("grit"),
    )


def snow() -> Painting:
    """Soft drifts, scoured by the wind."""
    drifts = noise("broad") + 0.3 * noise("cloud")
    return Painting(
        metres=4,
        shade=1 + 0.06 * noise("grit"),
        accent=0.6 * ramp(-drifts, -0.1, 0.45),
        height=0.14 * drifts + 0.002 * noise("grit"),
    )


def red_rock() -> Painting:
    """Beds of sandstone, each weathered to its own depth."""
    level = Y + 0.05 * noise("broad") + 0.025 * noise("cloud")
    beds = np.sin(level * (10 * np.pi)) + 0.7 * np.sin(level * (26 * np.pi) + 1)
    ledges = ramp(beds, -0.25, 0.25)
    cracks = within(cobbles(6, 0.9).edge, 0.001) * ramp(noise("broad", 1), -0.05, 0.1)
    shade = 0.92 + 0.12 * ledges + 0.35 * noise("grain") + 0.2 * noise("fine") - 0.3 * cracks
    return Painting(
        metres=4,
        shade=shade,
        accent=0.7 * ramp(beds + 2 * noise("grain", 1), 0.2, 1.8),
        height=0.018 * ledges + 0.016 * noise("grain") + 0.015 * noise("fine") - 0.006 * cracks,
    )


def glass() -> Painting:
    """Shell-like fractures, with bright edges."""
    facets = cobbles(7, 0.6)
    rim = ramp(facets.edge, 0.004, 0)
    waves = np.abs(repeated(facets.edge + 0.03 * noise("broad"), 45))
    return Painting(
        metres=4,
        shade=1 + 0.5 * facets.random() + 0.2 * waves,
        accent=np.maximum(0.8 * rim, 0.6 * ramp(facets.random(2) + noise("broad"), 0, 0.7)),
        height=-0.06 * np.sqrt(ramp(facets.edge, 0, 0.07)) + 0.003 * waves,
    )


def crust() -> Painting:
    """Blistered plates, with dark cracks between them."""
    plates = cobbles(11, 0.9)
    crack = ramp(plates.edge + 0.008 * noise("fine"), 0.005, 0.001)
    blisters = np.abs(noise("fine", 1))
    return Painting(
        metres=4,
        shade=(0.92 + 0.16 * plates.random() + 0.6 * blisters) * (1 - 0.35 * crack),
        accent=np.maximum(crack, 0.8 * ramp(noise("cloud"), 0, 0.35)),
        ivory=0.4 * ramp(noise("cloud", 2), 0.1, 0.4) * (1 - crack),
        height=0.02 * ramp(plates.edge, 0, 0.015) + 0.025 * blisters,
    )


def ropes() -> Painting:
    """Lobes of lava that set as they flowed, each wrinkled into curved ropes."""
    lobes = cobbles(4, 0.9)
    flow = 0.55 * np.sqrt(lobes.edge) + 0.07 * noise("broad") + 0.012 * noise("cloud")
    cords = np.abs(np.sin(flow * (40 * np.pi)))
    seam = ramp(lobes.edge, 0.008, 0)
    return Painting(
        metres=8,
        shade=(0.76 + 0.3 * cords + 0.16 * lobes.random() + 0.25 * noise("fine"))
        * (1 - 0.5 * seam),
        accent=ramp(noise("cloud", 1) - 0.3 * cords + seam * 0.3, 0.05, 0.4),
        height=0.022 * cords + 0.004 * noise("grit"),
        polish=cords,
    )
