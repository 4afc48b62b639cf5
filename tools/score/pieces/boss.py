"""The boss music, in D Phrygian: a fast bulería that later quotes the main theme."""

from dataclasses import replace

from score import instruments as band
from score import theme
from score.accompaniment import bass, beat, crashes, pad, power_chords, riff, stabs, strum
from score.instruments import Instrument
from score.notation import excerpt, parse_melody, transpose
from score.piece import Piece, Section

BAR = 6
CHORDS = "Dm | Dm | Eb | Dm | Dm | Dm | Cm | Eb | Gm | Gm | Ab | Gm | Bb | Eb | A | A"
MELODY = parse_melody("""
    D4:2 D4 A4:3  | Bb4 A4:3 F4:2    | G4:3 Bb4 G4 Eb4 | D4:4 -:2  |
    D4:2 D4 A4:3  | Bb4 A4:3 D5:2    | C5:3 Eb5 D5 C5  | Bb4:4 -:2 |
    G4:2 G4 D5:3  | Eb5 D5:3 Bb4:2   | C5:3 Eb5 C5 Ab4 | G4:4 -:2  |
    F4:2 Bb4 D5:3 | Eb5:2 Bb4:2 G5:2 | E5:3 F5 E5 D5   | C#5:2 Bb4 A4:3
""")
COMPAS = "X..X..|X.X.X."  # The accents of a bulería's twelve beats.


def compose() -> Piece:
    """The whole loop."""
    sections = [_waking(), _charge(), _chant(), _onslaught(), _duel(), _defiance(), _eruption()]
    return Piece(eighths_per_minute=384, sections=sections, reverb_seconds=1.9, lufs=-17)


def _waking() -> Section:
    """The introduction: a low riff on trombones and guitars."""
    section = Section("waking", BAR, "Dm | Dm | Dm | Eb | Dm | Dm | Cm | Eb", (1, 0.5, 1))
    growl = parse_melody("""
        D3 D3 D3 Eb3 D3 D3 | F3 D3 Eb3 D3 C3 D3 | D3 D3 D3 A3 D3 D3   | Bb3:2 G3:2 Eb3:2 |
        D3 D3 D3 Eb3 D3 D3 | F3 D3 Eb3 D3 C3 D3 | C3 C3 C3 G3 F3 Eb3 | Bb3:2 G3:2 Eb3:2
    """)
    section.add_base(band.TROMBONES, -1, growl)
    section.add_base(band.DRIVEN_GUITAR, -3, growl)
    section.add_base(band.SECOND_DRIVEN_GUITAR, -4, growl)
    section.add_base(band.TREMOLO, -8, pad(section, "A4"))
    section.add_base(band.BRASS, -4, stabs(section, "A3", "X-....|......|......|X-X-X-"))
    _add_rhythm_section(section, "RrrRrr|RrRrRr", "...X..|..X.X.")
    return section


def _charge() -> Section:
    """The melody, on brass."""
    section = Section("charge", BAR, CHORDS, (-0.5, 0, 0.5))
    section.add_base(band.TROMBONES, -1, transpose(MELODY, -12))
    section.add_base(band.BRASS, 0, MELODY)
    section.add_base(band.VIOLINS, -7, riff(section, "G4", "RtfOft|RtFtOf"))
    _add_guitars(section, "RrrRrr|RrRrRr")
    section.add_base(band.STRINGS, -10, pad(section, "F3"))
    _add_rhythm_section(section, "RrrRrr|RrOrFr", "o.o.o.X.o.oo|o.o.X.o.X.oo")
    return section


def _chant() -> Section:
    """A slow choir melody over the organ."""
    chords = "Dm | Dm | Bbm | Bbm | Dm | Dm | Fm | Fm | Gm | Gm | Ebm | Ebm | Bb | Bb | A | A"
    section = Section("chant", BAR, chords, (-1, -1.5, 0.5))
    melody = parse_melody("""
        A4:6 | D5:4 A4:2 | Bb4:6 | Db5:4 Bb4:2 | A4:6 | D5:4 E5:2 | F5:6 | C5:6 |
        D5:6 | G5:4 D5:2 | Eb5:6 | Gb5:4 Eb5:2 | F5:6 | D5:6      | E5:6 | C#5:4 -:2
    """)
    section.add_base(band.CHOIR, 1, melody + transpose(melody, -12))
    section.add_base(band.ORGAN, -6, pad(section, "D3") + bass(section, "D2"))
    section.add_base(band.TROMBONES, -6.5, riff(section, "F2", "R--F--|O-F-T-"))
    section.add_base(band.MUTED_GUITAR, -7, riff(section, "D2", "RrrOrr|RrFrOr"))
    section.add_base(band.TIMPANI, -6, riff(section, "D2", "R..R..|R.r.r."))
    _add_rhythm_section(section, "R-rR-r|R-R-O-", "......|X...oo", kick="X.....|..x.x.")
    _mute_except(section, 0, 4, band.CHOIR, band.ORGAN, band.TIMPANI, band.CYMBALS)
    return section


def _onslaught() -> Section:
    """The melody again, with a countermelody."""
    section = Section("onslaught", BAR, CHORDS, (0, 0.5, 1))
    counter = """
        F3:6  | D3:2 F3:2 A3:2 | Bb3:6 | A3 Bb3 A3 F3 Eb3 D3 |
        F3:6  | D3:2 F3:2 A3:2 | G3:6  | G3 Bb3 Eb4 D4 C4 Bb3 |
        Bb3:6 | G3:2 Bb3:2 D4:2 | Eb4:6 | D4 Eb4 D4 Bb3 Ab3 G3 |
        D4:6  | Bb3:2 G3:2 Eb4:2 | C#4:6 | E4:2 E4 C#4:3
    """
    section.add_base(band.TRUMPET, -2, MELODY)
    section.add_base(band.BRASS, -2, MELODY)
    section.add_base(band.VIOLINS, -3.5, transpose(MELODY, 12))
    section.add_base(band.HORNS, -6, parse_melody(counter))
    section.add_base(band.TROMBONES, -8, stabs(section, "C3", COMPAS))
    _add_guitars(section, "RrrRrr|RrRrRr")
    _add_rhythm_section(section, "RroRro|RrOrFr", "o.ooo.X.o.oo|x.ooX.ooX.xx", kick="XxxXxx|XxXxXx")
    return section


def _duel() -> Section:
    """A flamenco guitar solo."""
    chords = "A | Bb | A | Bb | Gm | C | Bb | A | A | Bb | A | Bb | Dm | C | Bb | A"
    section = Section("duel", BAR, chords, (-1.5, -1, 1.5))
    picado = """
        A4 Bb4 C#5 E5 D5 C#5 | D5 Bb4 F5 D5 C5 Bb4 | A4 E4 A4 C#5 Bb4 A4 | Bb4:2 D5:2 F5:2 |
        G5 F5 E5 D5 C5 Bb4   | E5 D5 C5 G4 A4 Bb4  | D5 C5 Bb4 F4 G4 Bb4 | A4:4 -:2        |
        E5 F5 E5 C#5 D5 E5   | F5 G5 F5 D5 E5 F5   | E5 C#5 E5 A5 G5 E5  | F5:2 D5:2 Bb5:2 |
        A5 G5 F5 A5 G5 F5    | G5 F5 E5 G5 F5 E5   | F5 E5 D5 Bb4 C5 Bb4 | A4:2 A4:2 A4:2
    """
    section.add_base(band.SOLO_GUITAR, 1, parse_melody(picado))
    section.add_base(band.GUITAR, -4, strum(section, "E3", "D-uD-u|DuDuDu"))
    section.add_base(band.PALMAS, -9, beat(section, ".xX.xX|.X.X.X"))
    section.add_base(band.CASTANETS, -14, beat(section, "X.ooo.X.ooo.|X.ooX.ooX.oo"))
    section.add_base(band.TROMBONES, -5, stabs(section, "C3", "X-....|......|......|X-X-X-"))
    section.add_base(band.TAIKO_IN_D, -4, beat(section, COMPAS))
    section.add_base(band.PICKED_BASS, -4, riff(section, "G1", "R--R-o|R-R-O-"))
    section.add_base(band.TOMS, -4, beat(section, ".", "4.44332.2211"))
    return section


def _defiance() -> Section:
    """The main theme."""
    section = Section("defiance", BAR, theme.MINOR_CHORDS, (0, 0, 1, 0.5))
    section.add_base(band.TRUMPET, -1, theme.MINOR)
    section.add_base(band.BRASS, -2, theme.MINOR)
    section.add_base(band.VIOLINS, -3, transpose(theme.MINOR, 12))
    section.add_base(band.HORNS, -5.5, theme.MINOR_COUNTER)
    section.add_base(band.CHOIR, -7, pad(section, "F3"))
    _add_guitars(section, "R-rR-r|R-R-R-")
    _add_rhythm_section(section, "RrrOrr|RrOrFr", "o.o.o.X.o.oo|o.o.X.o.X.oo")
    return section


def _eruption() -> Section:
    """A rising sequence that leads back to the start."""
    chords = "Dm | Eb | Dm | Eb | Fm | Gb | Fm | Gb | Gm | Ab | Gm | Ab | A | Bb | A | Eb"
    section = Section("eruption", BAR, chords, (-1, 0.5, 2.5))
    melody = parse_melody("""
        D4:2 Eb4 A4:3 | G4:2 Eb4:2 Bb4:2 | D4:2 Eb4 A4:3 | Bb4:4 -:2 |
        F4:2 Gb4 C5:3 | Bb4:2 Gb4:2 Db5:2 | F4:2 Gb4 C5:3 | Db5:4 -:2 |
        G4:2 Ab4 D5:3 | C5:2 Ab4:2 Eb5:2 | G4:2 Ab4 D5:3 | Eb5:4 -:2 |
        A4:2 Bb4 E5:3 | D5:2 Bb4:2 F5:2  | E5:3 C#5:3    | G5:2 Eb5:2 Bb4:2
    """)
    section.add_base(band.BRASS, 0, melody)
    section.add_base(band.TROMBONES, -3, transpose(melody, -12))
    section.add_base(band.TREMOLO, -9, pad(section, "A4"))
    section.add_base(band.CHOIR, -7, pad(section, "F3"))
    _add_guitars(section, "RrrRrr|RrRrRr")
    _add_rhythm_section(section, "RrrRrr|RrRrRr", "X.ooo.X.ooo.|X.ooX.ooX.xx", kick="XxxXxx|XxXxXx")
    _mute_except(section, 11.1, 12, band.BRASS, band.TROMBONES, band.TOMS)
    return section


def _add_rhythm_section(
    section: Section, bass_line: str, snare: str, kick: str = "X.xX.x|X.X.X."
) -> None:
    section.add_base(band.PICKED_BASS, -4, riff(section, "G1", bass_line))
    section.add_base(band.KICK, -7, beat(section, kick))
    section.add_base(band.TAIKO_IN_D, -6, beat(section, COMPAS, "X....."))
    section.add_base(band.SNARE, -6, beat(section, snare, "XxxxX......."))
    section.add_base(band.TOMS, -5, beat(section, ".|.|.|......3.2.11", "....44332211"))
    section.add_base(band.SHAKER, -20, beat(section, "XoxXox|XoXoXo"))
    section.add_base(band.CYMBALS, -12, crashes(section, every=4))


def _mute_except(section: Section, start: float, end: float, *playing: Instrument) -> None:
    """Silence every instrument but those in `playing`, from `start` to `end`, in bars."""
    for index, part in enumerate(section.base):
        if part.instrument not in playing:
            notes = excerpt(part.notes, end=start * BAR) + excerpt(part.notes, end * BAR)
            section.base[index] = replace(part, notes=notes)


def _add_guitars(section: Section, pattern: str) -> None:
    chords = power_chords(section, riff(section, "D2", pattern))
    section.add_base(band.DRIVEN_GUITAR, -7, chords)
    section.add_base(band.SECOND_DRIVEN_GUITAR, -8, chords)
