"""The instruments: their presets in the FluidR3 SoundFont, their ranges and their mix settings."""

from dataclasses import dataclass, replace

DRUM_BANK = 128


@dataclass(frozen=True)
class Instrument:
    """A SoundFont preset, and the settings for playing and mixing it."""

    name: str
    program: int
    pitch_range: str = ""  # The lowest and highest pitch. A drum has none.
    pan: float = 0  # From -1, left, to 1.
    reverb_db: float = -6  # The reverb's energy, relative to the direct sound.
    attack: float = 0  # Seconds. A bowed or blown note starts this much early, to sound on time.
    cents: int = 0  # Corrects samples that are out of tune.
    low_cut: float = 70  # Hertz.
    zones: tuple[tuple[str, int], ...] = ()  # (pitch, cents): replaces `cents` from there up.
    bank: int = 0
    key: int = 0  # A drum's key, to which its notes are added.


GUITAR = Instrument("guitar", 24, "E2 B5", -0.3, -9)
SOLO_GUITAR = Instrument("solo guitar", 24, "E2 B5", 0.1, -7)
HARP = Instrument("harp", 46, "C2 G6", -0.45, -5)
BELL = Instrument("bell", 14, "C4 F5", 0.35, -1, low_cut=200)

FLUTE = Instrument("flute", 73, "C4 A6", 0.1, -5, 0.025, -5, 200)
OBOE = Instrument("oboe", 68, "C4 D6", 0.2, -5, 0.025, 0, 200)
COR_ANGLAIS = Instrument("cor anglais", 69, "E3 A5", 0.1, -5, 0.03, 4, 140)
CLARINET = Instrument("clarinet", 71, "D3 C6", -0.35, -5, 0.02, 0, 120)

VIOLINS = Instrument("violins", 48, "G3 G6", -0.2, -5, 0.05, 0, 170)
VIOLAS = Instrument("violas", 48, "C3 E5", 0.3, -8, 0.035, 3, 120)
STRINGS = Instrument("strings", 49, "C3 C6", -0.1, -4, 0.09, 2, 120)
TREMOLO = Instrument("tremolo strings", 44, "C3 E6", -0.25, -4, 0.05, 0, 120)
CELLO = Instrument("cello", 42, "C2 A4", 0.35, -6, 0.055)
BASSES = Instrument("basses", 43, "E1 G3", 0.1, -10, 0.05, 0, 35)
CHOIR_ZONES = (("Bb3", 12), ("C#4", 22), ("E4", 12), ("G4", -5), ("C#5", 26), ("E5", 6))
CHOIR = Instrument("choir", 52, "G2 A5", 0, -2, 0.09, 28, 120, CHOIR_ZONES)
ORGAN = Instrument("organ", 19, "C2 C6", 0, -2, 0.04, -8, 50)

TRUMPET = Instrument("trumpet", 56, "G3 Bb5", 0.15, -4, 0.008, 0, 180)
HORNS = Instrument("horns", 60, "F2 F5", -0.25, -4, 0.035, -3, 90)
TROMBONES = Instrument("trombones", 57, "E2 Bb4", 0.3, -7, 0.02)
BRASS = Instrument("brass", 61, "C3 G5", 0.2, -6, 0.02, -3, 120)

PICKED_BASS = Instrument("picked bass", 34, "E1 G3", 0, -24, low_cut=35)
MUTED_GUITAR = Instrument("muted guitar", 28, "D2 E5", 0.4, -14, low_cut=160)
DRIVEN_GUITAR = Instrument("driven guitar", 30, "D2 E5", -0.55, -14, low_cut=110)
SECOND_DRIVEN_GUITAR = Instrument("second driven guitar", 29, "D2 E5", 0.55, -14, low_cut=110)
MARIMBA = Instrument("marimba", 12, "A2 C6", 0.4, -10, low_cut=120)
TIMPANI = Instrument("timpani", 47, "D2 A3", -0.15, -6, cents=8, low_cut=40)

BASS_DRUM = Instrument("bass drum", 116, reverb_db=-12, low_cut=35, bank=8, key=66)
# The taiko is pitched, so there is one for each piece's tonic. Its preset has two keys a semitone.
TAIKO_IN_E = Instrument("taiko", 116, pan=-0.1, reverb_db=-11, low_cut=100, key=60)
TAIKO_IN_C = replace(TAIKO_IN_E, key=52)
TAIKO_IN_D = replace(TAIKO_IN_E, key=56)
TAIKO_IN_G = replace(TAIKO_IN_E, key=66)
SMALL_TAIKO = Instrument("small taiko", 116, pan=0.3, reverb_db=-10, low_cut=200, key=74)
KICK = Instrument("kick", 16, reverb_db=-22, low_cut=35, bank=DRUM_BANK, key=36)
TOMS = Instrument("toms", 16, reverb_db=-10, low_cut=90, bank=DRUM_BANK, key=41)
SNARE = Instrument("snare", 48, pan=0.1, reverb_db=-9, low_cut=120, bank=DRUM_BANK, key=38)
CONGA = Instrument("conga", 0, reverb_db=-12, low_cut=110, bank=DRUM_BANK, key=63)
PALMAS = Instrument("palmas", 0, pan=-0.2, reverb_db=-8, low_cut=300, bank=DRUM_BANK, key=39)
CASTANETS = Instrument("castanets", 115, pan=0.45, reverb_db=-9, low_cut=400, bank=8, key=58)
SHAKER = Instrument("shaker", 0, pan=-0.3, reverb_db=-14, low_cut=900, bank=DRUM_BANK, key=70)
CYMBALS = Instrument("cymbals", 48, reverb_db=-8, low_cut=300, bank=DRUM_BANK, key=57)
