"""The caldera's music, in C minor and 4/4: a slow march that builds to the main theme."""

from dataclasses import replace

from score import instruments as band
from score.accompaniment import (
    arpeggio,
    bass,
    beat,
    crashes,
    let_ring,
    pad,
    power_chords,
    riff,
    roll,
    stabs,
)
from score.beds import magma
from score.notation import parse_melody, transpose
from score.piece import Piece, Section

BAR = 8
SMALL_TAIKO_IN_C = replace(band.SMALL_TAIKO, key=76)
CHORDS = "Cm | Ab | Fm | G | Cm | Abm | Db | G"
MELODY = parse_melody("""
    G3:3 G3 C4:2 D4:2  | Eb4:6 D4 C4       | F4:3 Eb4 C4:2 Ab3:2 | B3:2 C4 B3 G3:3 - |
    G3:3 G3 C4:2 Eb4:2 | Ab4:4 Eb4:2 Cb4:2 | Db4:3 Eb4 F4:2 Db4 C4 | B3:7 -
""")


def compose() -> Piece:
    """The whole loop."""
    sections = [_depths(), _procession(), _ascent(), _vigil(), _summit(), _embers()]
    return Piece(eighths_per_minute=200, sections=sections, reverb_seconds=3.8, beds={magma: -17})


def _depths() -> Section:
    """The introduction, on cello."""
    section = Section("depths", BAR, "Cm | Db/C | Cm | G", (-2, -1.5, -1))
    section.add_base(
        band.CELLO, -1, parse_melody("C3:3 D3 G3:4 | Ab3:3 F3:3 Db3:2 | C3:3 D3 G3:4 | Ab3 G3:6 -")
    )
    section.add_base(band.CHOIR, -6, pad(section, "G3"))
    section.add_base(band.BASSES, -6, bass(section, "G1"))
    section.add_base(band.BELL, -9, parse_melody("C4:8 -:8 | C4:8 -:8"))
    _add_combat_rhythm(section, "X..x..x.|X..x..xx", "R-rR-rRr", "........3.3.2211")
    section.add_combat(
        band.TROMBONES, -6, riff(section, "G2", "R--R--R-|........|R--R--R-|R--R--F-")
    )
    return section


def _procession() -> Section:
    """The melody, on horns."""
    section = Section("procession", BAR, CHORDS, (-2, -1.5, 0, -2))
    section.add_base(band.HORNS, 0, MELODY)
    section.add_base(band.TREMOLO, -8, pad(section, "G4"))
    tread = """
        C3:4 Eb3:2 G3:2 | Ab3:3 G3 Eb3:4   | F3:4 C3:4 | D3:4 D3 Eb3 F3 D3 |
        Eb3:4 C3:4      | Cb3:4 Eb3:4      | F3:4 Ab3:4 | G3:2 F3 Eb3 D3:4
    """
    section.add_base(band.CELLO, -6, parse_melody(tread))
    section.add_base(band.ORGAN, -11, bass(section, "C2"))
    section.add_base(band.BASSES, -6, bass(section, "F1"))
    _add_combat_rhythm(
        section, "X.....x.X...x.x.|X..x..x.X...X.xx", "R.rrR.rrR.rrO.rr", "....4.4433322211"
    )
    section.add_combat(band.SNARE, -10, beat(section, "o.ooX.o.o.ooX.oo", "x.xxX.xxxxxxX.X."))
    calls = """
        -:8 | -:2 Ab4:.5 Ab4:.5 C5 Eb5:2 -:2 | -:8 | -:4 G4:.5 G4:.5 B4 D5:2 |
        Eb5:2 -:6 | -:8 | -:8 | - G4:.5 G4:.5 B4 D5 G5:2 F5 D5
    """
    section.add_combat(band.BRASS, -4, parse_melody(calls))
    section.add_combat(band.MUTED_GUITAR, -6, riff(section, "C3", "RrrFrrOrRrrFrrOf"))
    return section


def _ascent() -> Section:
    """The melody an octave higher, on violins."""
    section = Section("ascent", BAR, CHORDS, (-1, -0.5, 1, -1.5))
    counter = """
        Eb3:4 G3:4 | Ab3:2 Bb3 C4 Eb4:2 C4:2 | Ab3:4 C4:4       | D4:4 D4 C4 B3 D4 |
        Eb4:4 C4:4 | Cb4:4 Ab3:4             | F3:4 Ab3:2 F3:2  | G3:2 A3 B3 D4:2 G4:2
    """
    section.add_base(band.VIOLINS, 0, transpose(MELODY, 12))
    section.add_base(band.FLUTE, -9, transpose(MELODY, 24))
    section.add_base(band.HORNS, -6, parse_melody(counter))
    section.add_base(band.CHOIR, -7, pad(section, "F3"))
    section.add_base(band.BASSES, -6, bass(section, "F1"))
    _add_combat_rhythm(
        section, "X..x..X.X..x..X.|X..x..X.X.x.X.xx", "RrrRrrOrRrrRrrOf", "4..3..2.44332211"
    )
    section.add_combat(band.SNARE, -8, beat(section, "o.ooX.oo.oo.X.xo", "xoxoX.xxxxxxXxXX"))
    section.add_combat(
        band.DRIVEN_GUITAR, -7, power_chords(section, riff(section, "F2", "R--R--R-R--R--R-"))
    )
    section.add_combat(band.BRASS, -5, stabs(section, "F3", "X-..............|X-......x-.x-.X-"))
    return section


def _vigil() -> Section:
    """A quiet choir interlude."""
    section = Section(
        "vigil", BAR, "Ab | Eb/G | Fm | Cm/Eb | Db | Ab/C | Fm | G", (-3, -3.5, -2.5, 0)
    )
    melody = """
        C5:4 Bb4:2 Ab4:2 | Bb4:6 Eb5:2      | Ab4:4 G4:2 F4:2 | G4:6 -:2 |
        F4:2 Ab4:2 Db5:4 | Eb5:4 C5:2 Ab4:2 | F5:4 Eb5:2 C5:2 | D5:4 B4:3 -
    """
    counter = """
        Ab3:2 C4:2 Eb4:4 | Eb4:2 D4 C4 Bb3:4 | C4:4 Ab3:4 | C4:2 D4 Eb4 D4 C4:3 |
        Ab3:4 F3:4       | Ab3:2 Bb3:2 C4:4  | Ab3:4 C4:4 | B3:3 C4 D4:4
    """
    section.add_base(band.CHOIR, 0, parse_melody(melody))
    section.add_base(band.CELLO, -5, parse_melody(counter))
    section.add_base(band.HARP, -8, let_ring(section, arpeggio(section, "Ab3", "01.3.4.2")))
    section.add_base(band.STRINGS, -9, pad(section, "Eb3"))
    section.add_base(band.BASSES, -8, bass(section, "Bb1"))
    section.add_base(band.TIMPANI, -5, roll(section, "G2", bars=1, step=0.25))
    _add_combat_rhythm(section, "X.....x.|X...X.xx", "R-rrR-ro", "1.1.2.2.33334444")
    section.add_combat(band.VIOLAS, -6, riff(section, "Eb3", "R.rrF.rrO.rrF.rr"))
    section.add_combat(band.SNARE, -12, beat(section, "........X.....oo", "ooooxoxoxxxxXXXX"))
    return section


def _summit() -> Section:
    """The climax."""
    section = Section("summit", BAR, "Cm | Bb | Ab | G | Cm | Eb | Fm | G", (-0.5, -0.5, 1, -1.5))
    # The main theme, in longer notes.
    melody = parse_melody("""
        C4:3 D4 G4:4 | F4:3 D4:3 Bb4:2  | Ab4:5 G4 F4 Eb4 | F4 Eb4 D4:5 - |
        C4:3 D4 G4:4 | Bb4:3 G4:3 Eb5:2 | C5:5 Bb4 Ab4 G4 | Ab4 G4:6 -
    """)
    counter = """
        Eb3:4 G3:2 Eb3:2 | F3:4 Bb3:4 | C3 Eb3 Ab3 Bb3 C4:4 | B3:3 G3 Ab3 G3 F3 D3 |
        Eb3:4 G3:2 C4:2  | Bb3:4 G3:4 | Ab3 G3 F3 Ab3 C4:4  | B3:3 D4 C4 B3 G3:2
    """
    section.add_base(band.HORNS, -1, melody)
    section.add_base(band.TRUMPET, -6, melody)
    section.add_base(band.VIOLINS, -2, transpose(melody, 12))
    section.add_base(band.CELLO, -5, parse_melody(counter))
    section.add_base(band.CHOIR, -6, pad(section, "Eb3", 4))
    section.add_base(band.ORGAN, -8, pad(section, "C3") + bass(section, "C2"))
    section.add_base(band.BASSES, -6, bass(section, "F1"))
    _add_combat_rhythm(section, "X..x..X.X..xX.xx", "RrrOrrRrRrrOrrFo", "4433221144332211")
    section.add_combat(band.SNARE, -7, beat(section, "o.ooX.ooxoo.X.xx", "X.xxX.xxXxxxXxXX"))
    section.add_combat(
        band.DRIVEN_GUITAR, -6, power_chords(section, riff(section, "F2", "R--R--R-R--R--Rr"))
    )
    section.add_combat(band.BRASS, -4, stabs(section, "Eb3", "X-.x-.X-....x.x.|X-.x-.X-........"))
    return section


def _embers() -> Section:
    """A coda that leads back to the start."""
    section = Section("embers", BAR, "Ab | Fm | Db | Db", (0.5, -1.5, -2))
    section.add_base(
        band.COR_ANGLAIS,
        -1,
        parse_melody("Ab4:3 Bb4 Eb5:4 | C5:3 Ab4:3 F4:2 | Ab4:5 G4 F4 Eb4 | Db4:7 -"),
    )
    section.add_base(band.STRINGS, -6, pad(section, "F3"))
    section.add_base(band.HARP, -8, let_ring(section, arpeggio(section, "Ab3", "01.3.4..")))
    section.add_base(band.BASSES, -7, bass(section, "F1"))
    _add_combat_rhythm(section, "X..x..x.", "R-rR-rOr", "............2.11")
    section.add_combat(band.MUTED_GUITAR, -6, riff(section, "C3", "RrrFrrOrRrrFrrOf"))
    section.add_combat(band.TROMBONES, -6, stabs(section, "C3", "X--x--X-|........"))
    return section


def _add_combat_rhythm(section: Section, drum: str, bass_line: str, fill: str) -> None:
    section.add_combat(band.TAIKO_IN_C, -4, beat(section, drum, "X..x..X........."))
    section.add_combat(band.BASS_DRUM, -9, beat(section, "X.|Xx"))
    section.add_combat(SMALL_TAIKO_IN_C, -7, beat(section, ".ox.xo.o.ox.xoxo|.oxo.xo..oxo.xxx"))
    section.add_combat(band.SHAKER, -18, beat(section, "XoxoXoxoXoxoXoxo"))
    section.add_combat(band.TOMS, -5, beat(section, ".", fill))
    section.add_combat(band.CYMBALS, -13, crashes(section, every=4))
    section.add_combat(band.PICKED_BASS, -4, riff(section, "F1", bass_line))
