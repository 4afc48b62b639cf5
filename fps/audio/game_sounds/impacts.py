"""The sound of a shot where it lands, from its attack's `impact` and the radius of its splash."""

from fps.audio.sound_request import SoundRequest
from fps.core.geometry import Vector, clamp
from fps.sim import surfaces
from fps.sim.state.events import PelletTrace
from fps.sim.world import World

_IMPACTS = {
    "sparks": "impact_rock",
    "energy": "impact_energy",
    "fire": "bolt_hit",
    "splash": "impact_splash",
}
_SUBSTANCES = {"stone": "impact_rock", "water": "impact_splash"}  # the rest are named alike
_BURSTS = {"energy": "energy_burst", "fire": "fire_bomb", "splash": "splash_burst"}
_FULL_RADIUS = 4.0  # metres of splash at which a burst sounds as it was made
_MIN_GAIN = 0.4
_MIN_PITCH, _MAX_PITCH = 0.75, 1.5


def surface_hit(world: World, impact: str, trace: PelletTrace) -> SoundRequest | None:
    """A bullet sounds like what it hits. Any shot that goes into water splashes."""
    if impact in _IMPACTS and (entry := surfaces.water_entry(world, world.eye, trace.end)):
        return SoundRequest("impact_splash", entry)
    if impact == "sparks":
        substance = surfaces.substance_hit(world, trace.end, trace.normal)
        return SoundRequest(_SUBSTANCES.get(substance, f"impact_{substance}"), trace.end)
    return landing(impact, trace.end)


def landing(impact: str, pos: Vector, radius: float = 0.0) -> SoundRequest | None:
    """A splash is always heard, even with no `impact`. A small one is higher and quieter."""
    if not radius:
        return SoundRequest(_IMPACTS[impact], pos) if impact in _IMPACTS else None
    size = radius / _FULL_RADIUS
    gain = clamp(size**0.5, _MIN_GAIN, 1.0)
    pitch = clamp(size**-0.25, _MIN_PITCH, _MAX_PITCH)
    return SoundRequest(_BURSTS.get(impact, "explosion"), pos, gain, pitch, near=radius)
