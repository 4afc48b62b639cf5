"""The title music, in D minor and 6/8: the main theme on guitar, and then on the orchestra."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, beat, crashes, let_ring, pad, riff, roll, strum
from score.notation import excerpt, parse_melody, transpose
from score.piece import Piece, Section

BAR = 6


def compose() -> Piece:
    """The whole loop."""
    sections = [_prelude(), _alone(), _bridge(), _together()]
    return Piece(eighths_per_minute=198, sections=sections, reverb_seconds=2.6)


def _prelude() -> Section:
    """The introduction, on guitar."""
    section = Section("prelude", BAR, "Dm | C | Bb | A", (-0.5, -1, -1))
    flourish = """
        -:3 A4 Bb4:.5 A4:.5 F4 | G4:3 G4 A4:.5 G4:.5 E4 |
        F4:2 D4:2 F4:.5 E4:.5 D4 | C#4:.5 D4:.5 E4:.5 D4:.5 C#4:.5 Bb3:.5 A3:3
    """
    section.add_base(band.SOLO_GUITAR, -1, parse_melody(flourish))
    section.add_base(band.GUITAR, -4, strum(section, "D3", "D-----", 0.14))
    section.add_base(band.STRINGS, -9, pad(section, "D3"))
    section.add_base(band.BASSES, -9, bass(section, "G1"))
    section.add_base(band.BELL, -11, parse_melody("D4:12"))
    return section


def _alone() -> Section:
    """The main theme, on guitar."""
    section = Section("alone", BAR, theme.MINOR_CHORDS, (-1.5, -1, -0.5, 0.5, -1.5))
    section.add_base(band.SOLO_GUITAR, 0, theme.MINOR)
    section.add_base(band.GUITAR, -6, let_ring(section, arpeggio(section, "C3", "012321|0.2.3.")))
    section.add_base(band.CELLO, -7, excerpt(theme.MINOR_COUNTER, 6 * BAR))
    section.add_base(band.STRINGS, -12, pad(section, "D3"))
    section.add_base(band.BASSES, -11, bass(section, "F1"))
    return section


def _bridge() -> Section:
    """An interlude on flute and clarinet."""
    section = Section("bridge", BAR, "Bb | F/A | Gm | Dm/F | Eb | Gm/D | Asus4 | A", (-3, -2, 0.5))
    melody = """
        F5:3 G5 F5 D5  | C5:4 F5:2 | Bb5:3 A5 G5 D5 | F5:2 E5 D5:2 - |
        G5:3 Bb5 A5 G5 | D6:4 Bb5:2 | A5:2 E5:2 D5:2 | E5:2 F5:.5 E5:.5 D5 C#5:2
    """
    answer = "D4:6 | F4:2 E4 F4 C4:2 | D4:6 | A4:3 A4 G4 F4 | Eb4:6 | G4 A4 Bb4 G4:3 | E4:6 | A4:6"
    section.add_base(band.FLUTE, 0, parse_melody(melody))
    section.add_base(band.CLARINET, -6, parse_melody(answer))
    section.add_base(band.HARP, -6, let_ring(section, arpeggio(section, "G3", "012343")))
    section.add_base(band.STRINGS, -9, pad(section, "F3"))
    section.add_base(band.BASSES, -9, bass(section, "A1"))
    section.add_base(band.TIMPANI, -7, roll(section, "A2", bars=2, step=0.25))
    return section


def _together() -> Section:
    """The main theme, on the full orchestra."""
    section = Section("together", BAR, theme.MINOR_CHORDS, (-0.5, -0.5, 0, 1, -2))
    section.add_base(band.VIOLINS, 0, theme.MINOR)
    section.add_base(band.TRUMPET, -5, theme.MINOR)
    section.add_base(band.FLUTE, -7, transpose(theme.MINOR, 12))
    section.add_base(band.HORNS, -5.5, theme.MINOR_COUNTER)
    section.add_base(band.GUITAR, -6, strum(section, "E3", "D---u-D---u-|D--ud--ud-u-"))
    section.add_base(band.CHOIR, -8, pad(section, "D3"))
    section.add_base(band.BASSES, -6, bass(section, "F1"))
    section.add_base(band.TIMPANI, -9, riff(section, "F2", "R-----|r---r-"))
    section.add_base(band.CASTANETS, -19, beat(section, "x..ooox.o.o.|x.o.x.o.x.o.", "x....."))
    section.add_base(band.CYMBALS, -15, crashes(section, every=8))
    return section
