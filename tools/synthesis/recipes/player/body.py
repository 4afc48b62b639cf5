"""Sounds of the player's body: footsteps, jumps, dashes, damage, death and resurrection."""

from synthesis.filters import lowpass, saturate
from synthesis.instruments import CHURCH_BELL, bell, bell_run, brass, drum, note_hertz
from synthesis.materials import bubble, cloth, crackle, glass, rubble, shards, sizzle, steel, stone
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, resonator, thud, thump, whoosh
from synthesis.tones import hum, tremolo
from synthesis.voices import CreatureVoice

PLAYER = CreatureVoice(size=1, roughness=0.3, breath=0.8, rattle=45, drive=1.4)


def step_stone(rng: Rng) -> Signal:
    """A boot's heel, then its sole, on ashy rock."""
    sole = rng.uniform(0.045, 0.075)
    step = mix(
        layer(0, 0, noise_burst(rng, 0.08, 110, 800, 0.001)),
        layer(0, -11, thump(0.08, 170 * random_factor(rng), 90, 1)),
        layer(0, -5, lowpass(stone(rng, 650 * random_factor(rng, 0.2)), 3500)),
        layer(sole, -8, noise_burst(rng, 0.12, 300, 3000, 0.005)),
        layer(0.004, -10, crackle(rng, 0.18, 55)),
    )
    return outdoor_reverb(rng, step, seconds=0.18, db=-22)


def step_grass(rng: Rng) -> Signal:
    """A boot pressing into turf: no click, a dull pad, and blades brushing past."""
    sole = rng.uniform(0.05, 0.08)
    return mix(
        layer(0, 0, noise_burst(rng, 0.13, 70, 380 * random_factor(rng, 0.15), 0.008)),
        layer(sole, -7, noise_burst(rng, 0.12, 140, 650, 0.012)),
        layer(
            0,
            -9,
            whoosh(
                rng,
                0.2 * random_factor(rng, 0.15),
                (3200, 5600 * random_factor(rng, 0.2), 4200),
                peak_at=0.3,
                q=1,
            ),
        ),
        layer(0.01, -20, crackle(rng, 0.17, 90, (0.5, 1, 0.4, 0))),
    )


def step_ash(rng: Rng) -> Signal:
    """Cinders crushed under the heel, and again under the sole."""
    sole, detune = rng.uniform(0.07, 0.1), random_factor(rng, 0.15)
    crunch = mix(
        layer(0, -5, noise_burst(rng, 0.09, 100, 550, 0.004)),
        layer(0, 0, rubble(rng, 0.11, 45, 800 * detune, 3000, (1, 0.8, 0.2))),
        layer(sole, -2, rubble(rng, 0.14, 50, 1100 * detune, 4000, (0.6, 1, 0.3, 0))),
        layer(0, -5, crackle(rng, 0.26, 130, (1, 0.7, 0.9, 0.2, 0))),
    )
    return lowpass(saturate(crunch, drive=1.5), 6500)


def step_lava(rng: Rng) -> Signal:
    """A boot sinking through the crust and scorching."""
    return mix(
        layer(0, -2, noise_burst(rng, 0.16, 100, 700, 0.004)),
        layer(0, -5, whoosh(rng, 0.22, (900, 350, 700), peak_at=0.15, q=5)),
        layer(0.03, -2, bubble(rng, 170 * random_factor(rng, 0.2))),
        layer(0.14 * random_factor(rng, 0.2), -7, bubble(rng, 290 * random_factor(rng, 0.2))),
        layer(0.01, -3, sizzle(rng, 0.55)),
    )


def jump(rng: Rng) -> Signal:
    """A push off the grit and a short breath."""
    return mix(
        layer(0, -2, noise_burst(rng, 0.09, 130, 1000, 0.002)),
        layer(0, -10, crackle(rng, 0.1, 30)),
        layer(0.01, -7, cloth(rng, 0.25)),
        layer(0.01, -7, whoosh(rng, 0.2, (550, 800, 1100), peak_at=0.2, q=4)),
        layer(0.07, -19, steel(rng, 2100)),
    )


def land(rng: Rng) -> Signal:
    """Both boots landing, and the gear rattling after them."""
    landing = mix(
        layer(0, -1, thud(rng, 0.18, 150, 62)),
        layer(0, 0, step_stone(rng)),
        layer(0.028, -2, step_stone(rng)),
        layer(0.02, -11, cloth(rng, 0.25)),
        layer(0.02, -15, rubble(rng, 0.22, 12, 1200, 3600)),
        layer(0.08, -16, steel(rng, 1700)),
    )
    return saturate(landing, drive=1.6)


def hurt(rng: Rng) -> Signal:
    """A blow to the body and the breath it knocks out."""
    detune = random_factor(rng, 0.14)
    vowels = str(rng.choice(["aou", "eao", "oau"]))
    grunt = PLAYER.vocalise(rng, 0.22, (165 * detune, 140 * detune, 92), vowels, (1, 0.8, 0.3, 0))
    blow = mix(
        layer(0, 0, thud(rng, 0.2, 190 * detune, 62)),
        layer(0, 0, blast(rng, 0.16, 5500, 500)),
        layer(0.004, -7, rubble(rng, 0.06, 6, 700, 2400)),
    )
    return outdoor_reverb(
        rng, mix(saturate(blow, drive=2.5), layer(0.035, -3, grunt)), seconds=0.25, db=-20
    )


def shield_hit(rng: Rng) -> Signal:
    """A blow glancing off something glassy that hums."""
    glance = mix(
        layer(
            0,
            0,
            resonator(rng, 0.55, note_hertz("A5"), (1, 1.02, 1.335, 1.36, 2, 2.04, 2.67, 4.1), 0.3),
        ),
        layer(0, -4, thump(0.2, 420, note_hertz("D3"))),
        layer(0, -3, noise_burst(rng, 0.05, 1800, 11_000)),
        layer(0, -8, whoosh(rng, 0.3, (6000, 2200, 1200), peak_at=0.08, q=7)),
    )
    return hall_reverb(rng, saturate(glance, drive=1.8), seconds=0.6, db=-12)


def shield_break(rng: Rng) -> Signal:
    """The glass gives way, its hum sinks, and the pieces fall."""
    crack = mix(
        layer(0, 0, noise_burst(rng, 0.14, 1500, 13_000, 0.00005)),
        layer(0, -1, glass(rng, note_hertz("A5"), 0.5)),
        layer(0, -2, glass(rng, 1245, 0.5)),
        layer(0, -4, thump(0.25, 420, 90)),
    )
    breaking = mix(
        layer(0, 0, saturate(crack, drive=2.5)),
        layer(0.04, 0, shards(rng, 0.85, 120, 1800, 7000)),
        layer(0.03, -12, hum(rng, 0.7, (880, 520, 260, 130), (1, 0.9, 0.5, 0))),
    )
    return hall_reverb(rng, breaking, seconds=0.7, db=-12)


def burn(rng: Rng) -> Signal:
    """A lick of flame."""
    flame = mix(
        layer(0, 0, whoosh(rng, 0.5, (250, 900, 450, 250), peak_at=0.15, q=1)),
        layer(0, -3, sizzle(rng, 0.6)),
        layer(0, -4, crackle(rng, 0.5, 14)),
    )
    return saturate(flame, drive=1.4)


def heartbeat(rng: Rng) -> Signal:
    """A double heartbeat, with enough knock to be heard on small speakers."""
    beats = [
        layer(start, db, mix(thump(0.26, hertz * 2.4, hertz), thud(rng, 0.14, hertz * 2.4, hertz)))
        for start, db, hertz in ((0, 0, 52), (0.24, -3, 64))
    ]
    return saturate(lowpass(mix(*beats), 380), drive=1.8)


def death(rng: Rng) -> Signal:
    """A last cry, a fall, and one low bell."""
    fall = mix(
        layer(0, 0, saturate(mix(thud(rng, 0.6, 150, 40), blast(rng, 0.5, 5000, 250)), drive=2.5)),
        layer(0.03, -4, PLAYER.vocalise(rng, 0.65, (185, 165, 115, 70), "aaou", (1, 0.8, 0.4, 0))),
        layer(0.1, -11, whoosh(rng, 1.3, (2400, 500, 120), peak_at=0.2)),
        layer(0.6, -3, land(rng)),
        layer(0.62, 0, bell(rng, "D3", 3.0, CHURCH_BELL)),
    )
    return hall_reverb(rng, fall, seconds=1.2, db=-11)


def resurrection(rng: Rng) -> Signal:
    """A heartbeat and a drawn breath, which rise into bells and brass."""
    rise = mix(
        layer(0, -5, heartbeat(rng)),
        layer(0, -10, whoosh(rng, 0.8, (300, 1000, 5000), peak_at=0.85, q=3)),
        layer(0.1, -7, bell_run(rng, "D4 A4 D5 F5 A5 B5", 0.1, 0.9)),
        layer(0.1, -4, brass(rng, "D3 A3 D4 A4", 1.7, (0.25, 0.6, 0.9, 0.6, 0.4, 0.2))),
        layer(0.7, -5, drum(rng, "D2", 0.9)),
        layer(0.7, -4, bell_run(rng, "D6 A6", 0.02, 1.6)),
    )
    return hall_reverb(rng, rise, seconds=1.4, db=-7)


def dash(rng: Rng) -> Signal:
    """A boot kicks off, and air tears past a flapping coat."""
    detune = random_factor(rng, 0.12)
    coat = cloth(rng, 0.3) * tremolo(0.3, (48 * detune, 26), 0.8)
    rush = mix(
        layer(0, -7, noise_burst(rng, 0.05, 900, 7000, 0.001)),
        layer(0, -9, thud(rng, 0.1, 170, 80)),
        layer(0, 0, whoosh(rng, 0.36, (4200 * detune, 2400, 1100, 600), peak_at=0.1, q=1.4)),
        layer(0, -5, whoosh(rng, 0.32, (420 * detune, 260, 130), peak_at=0.18, q=1.2)),
        layer(0.02, -4, coat),
    )
    return saturate(rush, drive=1.5)


def dash_ready(rng: Rng) -> Signal:
    """A soft, round tick, well below the pitch of the hit marker."""
    return mix(
        resonator(rng, 0.09, note_hertz("A5"), (1, 2, 3.01), 1.2),
        layer(0, -12, noise_burst(rng, 0.008, 1500, 6000)),
    )


RECIPES = (
    Recipe(step_stone, variants=4),
    Recipe(step_grass, variants=4),
    Recipe(step_ash, variants=4),
    Recipe(step_lava, variants=2),
    Recipe(jump),
    Recipe(dash, variants=3),
    Recipe(dash_ready),
    Recipe(land),
    Recipe(hurt, variants=3),
    Recipe(shield_hit),
    Recipe(shield_break),
    Recipe(burn),
    Recipe(heartbeat),
    Recipe(death),
    Recipe(resurrection),
)
