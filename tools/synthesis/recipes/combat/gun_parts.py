"""What the guns share: a muzzle blast, a pump, and the steps of a reload."""

from synthesis.filters import highpass, resonate, saturate
from synthesis.materials import cloth, latch, scrape, steel
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, resonator, shock_wave

# When each step happens, as a fraction of the reload. These match the reload clips.
MAGAZINE_OUT, MAGAZINE_IN, ACTION = 0.20, 0.62, 0.84


def muzzle_blast(rng: Rng, seconds: float, bore: float, punch: Signal, drive: float) -> Signal:
    """A muzzle blast coloured by the barrel at `bore` hertz, overdriven as in a recording."""
    gas = blast(rng, seconds, 12_000, bore * 1.6)
    barrel = resonate(gas, bore, 2.5) + resonate(gas, bore * 2.3, 3)
    body = saturate(
        mix(layer(0, 0, gas), layer(0, -3, barrel), layer(0, -1, shock_wave(1 / bore))), drive
    )
    crack = noise_burst(rng, 0.03, 2200, 14_000, 0.00005)
    # The punch is added after the overdrive, or each of its peaks would mute the crack.
    layers = mix(layer(0, 0, highpass(body, 130)), layer(0, -1, crack), layer(0.002, -5, punch))
    return saturate(layers, drive=1.6)


def pump_action(rng: Rng, gap: float) -> Signal:
    """A shotgun's pump, which reaches the back at 0.07 s and the front `gap` seconds later."""
    return mix(
        layer(0, -12, steel(rng, 1400, 0.04)),
        layer(0, -7, scrape(rng, 0.09, 850, 900)),
        layer(0.06, -2, latch(rng, 720, knock_db=-3)),
        layer(gap - 0.01, -7, scrape(rng, 0.08, 1150, 900)),
        layer(gap + 0.06, 0, latch(rng, 980, knock_db=0)),
    )


def load_shell(rng: Rng) -> Signal:
    """Loading one shotgun shell, which passes the loading gate at 0.1 s."""
    return mix(
        layer(0, -13, steel(rng, 1900, 0.04)),
        layer(0.01, -10, scrape(rng, 0.1, 1000, 600)),
        layer(0.09, 0, latch(rng, 1200 * random_factor(rng), knock_db=-2)),
        layer(0.1, -7, resonator(rng, 0.1, 430 * random_factor(rng), (1, 2.1, 3, 5))),
    )


def change_magazine(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A whole reload, of a gun whose parts ring near `hertz`."""
    out, seated, action = reload_moments(seconds)
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        layer(0, -19, steel(rng, hertz * 0.7)),
        layer(out - 0.01, -4, latch(rng, hertz * 1.3, knock_db=-9)),
        layer(out + 0.02, -11, scrape(rng, seconds * 0.1, hertz, 600, peak_at=0.25)),
        layer(out + 0.15, -26, cloth(rng, seated - out - 0.15)),
        layer(seated - 0.12, -14, steel(rng, hertz * 1.2, 0.05)),
        layer(seated - 0.1, -11, scrape(rng, 0.11, hertz * 0.8, 700)),
        layer(seated - 0.01, 0, latch(rng, hertz * 0.65, knock_db=1)),
        layer(action - 0.14, -11, scrape(rng, 0.08, hertz * 1.3, 900)),
        layer(action - 0.08, -8, steel(rng, hertz * 1.4)),
        layer(action - 0.01, 0, latch(rng, hertz, knock_db=-2)),
        layer(action, -16, resonator(rng, 0.22, hertz * 1.5, (1, 1.47, 2.09, 2.8))),
    )


def reload_moments(seconds: float) -> tuple[float, float, float]:
    """The times at which the magazine leaves, the new one seats, and the action closes."""
    return seconds * MAGAZINE_OUT, seconds * MAGAZINE_IN, seconds * ACTION


def finish_reload(rng: Rng, *steps: Signal) -> Signal:
    """Mix the steps of a reload, and place them close to the listener."""
    return outdoor_reverb(rng, saturate(mix(*steps), drive=1.8), seconds=0.3, db=-20)
