"""The bosses, in D Phrygian: a bulería at full tilt, which the keeper's theme breaks through."""

from dataclasses import replace

from score import instruments as band
from score import theme
from score.accompaniment import bass, beat, crashes, fifths, pad, riff, stabs, strum
from score.instruments import Instrument
from score.notation import excerpt, line, transpose
from score.piece import Piece, Section

BAR = 6
CHORDS = "Dm | Dm | Eb | Dm | Dm | Dm | Cm | Eb | Gm | Gm | Ab | Gm | Bb | Eb | A | A"
MELODY = line("""
    D4:2 D4 A4:3  | Bb4 A4:3 F4:2    | G4:3 Bb4 G4 Eb4 | D4:4 -:2  |
    D4:2 D4 A4:3  | Bb4 A4:3 D5:2    | C5:3 Eb5 D5 C5  | Bb4:4 -:2 |
    G4:2 G4 D5:3  | Eb5 D5:3 Bb4:2   | C5:3 Eb5 C5 Ab4 | G4:4 -:2  |
    F4:2 Bb4 D5:3 | Eb5:2 Bb4:2 G5:2 | E5:3 F5 E5 D5   | C#5:2 Bb4 A4:3
""")
COMPAS = "X..X..|X.X.X."


def compose() -> Piece:
    """The whole loop."""
    sections = [_waking(), _charge(), _chant(), _onslaught(), _duel(), _defiance(), _eruption()]
    return Piece(384, sections, hall=1.9, lufs=-17)


def _waking() -> Section:
    s = Section("waking", BAR, "Dm | Dm | Dm | Eb | Dm | Dm | Cm | Eb", (1, 0.5, 1))
    growl = line("""
        D3 D3 D3 Eb3 D3 D3 | F3 D3 Eb3 D3 C3 D3 | D3 D3 D3 A3 D3 D3   | Bb3:2 G3:2 Eb3:2 |
        D3 D3 D3 Eb3 D3 D3 | F3 D3 Eb3 D3 C3 D3 | C3 C3 C3 G3 F3 Eb3 | Bb3:2 G3:2 Eb3:2
    """)
    s.play(band.TROMBONES, -1, growl)
    s.play(band.DRIVEN_GUITAR, -3, growl)
    s.play(band.SECOND_DRIVEN_GUITAR, -4, growl)
    s.play(band.TREMOLO, -8, pad(s, "A4"))
    s.play(band.BRASS, -4, stabs(s, "A3", "X-....|......|......|X-X-X-"))
    _engine(s, "RrrRrr|RrRrRr", "...X..|..X.X.")
    return s


def _charge() -> Section:
    s = Section("charge", BAR, CHORDS, (-0.5, 0, 0.5))
    s.play(band.TROMBONES, -1, transpose(MELODY, -12))
    s.play(band.BRASS, 0, MELODY)
    s.play(band.VIOLINS, -7, riff(s, "G4", "RtfOft|RtFtOf"))
    _guitars(s, "RrrRrr|RrRrRr")
    s.play(band.STRINGS, -10, pad(s, "F3"))
    _engine(s, "RrrRrr|RrOrFr", "o.o.o.X.o.oo|o.o.X.o.X.oo")
    return s


def _chant() -> Section:
    chords = "Dm | Dm | Bbm | Bbm | Dm | Dm | Fm | Fm | Gm | Gm | Ebm | Ebm | Bb | Bb | A | A"
    s = Section("chant", BAR, chords, (-1, -1.5, 0.5))
    melody = line("""
        A4:6 | D5:4 A4:2 | Bb4:6 | Db5:4 Bb4:2 | A4:6 | D5:4 E5:2 | F5:6 | C5:6 |
        D5:6 | G5:4 D5:2 | Eb5:6 | Gb5:4 Eb5:2 | F5:6 | D5:6      | E5:6 | C#5:4 -:2
    """)
    s.play(band.CHOIR, 1, melody + transpose(melody, -12))
    s.play(band.ORGAN, -6, pad(s, "D3") + bass(s, "D2"))
    s.play(band.TROMBONES, -6.5, riff(s, "F2", "R--F--|O-F-T-"))
    s.play(band.MUTED_GUITAR, -7, riff(s, "D2", "RrrOrr|RrFrOr"))
    s.play(band.TIMPANI, -6, riff(s, "D2", "R..R..|R.r.r."))
    _engine(s, "R-rR-r|R-R-O-", "......|X...oo", kick="X.....|..x.x.")
    _break(s, 0, 4, band.CHOIR, band.ORGAN, band.TIMPANI, band.CYMBALS)
    return s


def _onslaught() -> Section:
    s = Section("onslaught", BAR, CHORDS, (0, 0.5, 1))
    counter = """
        F3:6  | D3:2 F3:2 A3:2 | Bb3:6 | A3 Bb3 A3 F3 Eb3 D3 |
        F3:6  | D3:2 F3:2 A3:2 | G3:6  | G3 Bb3 Eb4 D4 C4 Bb3 |
        Bb3:6 | G3:2 Bb3:2 D4:2 | Eb4:6 | D4 Eb4 D4 Bb3 Ab3 G3 |
        D4:6  | Bb3:2 G3:2 Eb4:2 | C#4:6 | E4:2 E4 C#4:3
    """
    s.play(band.TRUMPET, -2, MELODY)
    s.play(band.BRASS, -2, MELODY)
    s.play(band.VIOLINS, -3.5, transpose(MELODY, 12))
    s.play(band.HORNS, -6, line(counter))
    s.play(band.TROMBONES, -8, stabs(s, "C3", COMPAS))
    _guitars(s, "RrrRrr|RrRrRr")
    _engine(s, "RroRro|RrOrFr", "o.ooo.X.o.oo|x.ooX.ooX.xx", kick="XxxXxx|XxXxXx")
    return s


def _duel() -> Section:
    chords = "A | Bb | A | Bb | Gm | C | Bb | A | A | Bb | A | Bb | Dm | C | Bb | A"
    s = Section("duel", BAR, chords, (-1.5, -1, 1.5))
    picado = """
        A4 Bb4 C#5 E5 D5 C#5 | D5 Bb4 F5 D5 C5 Bb4 | A4 E4 A4 C#5 Bb4 A4 | Bb4:2 D5:2 F5:2 |
        G5 F5 E5 D5 C5 Bb4   | E5 D5 C5 G4 A4 Bb4  | D5 C5 Bb4 F4 G4 Bb4 | A4:4 -:2        |
        E5 F5 E5 C#5 D5 E5   | F5 G5 F5 D5 E5 F5   | E5 C#5 E5 A5 G5 E5  | F5:2 D5:2 Bb5:2 |
        A5 G5 F5 A5 G5 F5    | G5 F5 E5 G5 F5 E5   | F5 E5 D5 Bb4 C5 Bb4 | A4:2 A4:2 A4:2
    """
    s.play(band.SOLO_GUITAR, 1, line(picado))
    s.play(band.GUITAR, -4, strum(s, "E3", "D-uD-u|DuDuDu"))
    s.play(band.PALMAS, -9, beat(s, ".xX.xX|.X.X.X"))
    s.play(band.CASTANETS, -14, beat(s, "X.ooo.X.ooo.|X.ooX.ooX.oo"))
    s.play(band.TROMBONES, -5, stabs(s, "C3", "X-....|......|......|X-X-X-"))
    s.play(band.TAIKO_IN_D, -4, beat(s, COMPAS))
    s.play(band.PICKED_BASS, -4, riff(s, "G1", "R--R-o|R-R-O-"))
    s.play(band.TOMS, -4, beat(s, ".", "4.44332.2211"))
    return s


def _defiance() -> Section:
    s = Section("defiance", BAR, theme.MINOR_CHORDS, (0, 0, 1, 0.5))
    s.play(band.TRUMPET, -1, theme.MINOR)
    s.play(band.BRASS, -2, theme.MINOR)
    s.play(band.VIOLINS, -3, transpose(theme.MINOR, 12))
    s.play(band.HORNS, -5.5, theme.MINOR_COUNTER)
    s.play(band.CHOIR, -7, pad(s, "F3"))
    _guitars(s, "R-rR-r|R-R-R-")
    _engine(s, "RrrOrr|RrOrFr", "o.o.o.X.o.oo|o.o.X.o.X.oo")
    return s


def _eruption() -> Section:
    chords = "Dm | Eb | Dm | Eb | Fm | Gb | Fm | Gb | Gm | Ab | Gm | Ab | A | Bb | A | Eb"
    s = Section("eruption", BAR, chords, (-1, 0.5, 2.5))
    melody = line("""
        D4:2 Eb4 A4:3 | G4:2 Eb4:2 Bb4:2 | D4:2 Eb4 A4:3 | Bb4:4 -:2 |
        F4:2 Gb4 C5:3 | Bb4:2 Gb4:2 Db5:2 | F4:2 Gb4 C5:3 | Db5:4 -:2 |
        G4:2 Ab4 D5:3 | C5:2 Ab4:2 Eb5:2 | G4:2 Ab4 D5:3 | Eb5:4 -:2 |
        A4:2 Bb4 E5:3 | D5:2 Bb4:2 F5:2  | E5:3 C#5:3    | G5:2 Eb5:2 Bb4:2
    """)
    s.play(band.BRASS, 0, melody)
    s.play(band.TROMBONES, -3, transpose(melody, -12))
    s.play(band.TREMOLO, -9, pad(s, "A4"))
    s.play(band.CHOIR, -7, pad(s, "F3"))
    _guitars(s, "RrrRrr|RrRrRr")
    _engine(s, "RrrRrr|RrRrRr", "X.ooo.X.ooo.|X.ooX.ooX.xx", kick="XxxXxx|XxXxXx")
    _break(s, 11.1, 12, band.BRASS, band.TROMBONES, band.TOMS)
    return s


def _engine(s: Section, bass_line: str, snare: str, kick: str = "X.xX.x|X.X.X.") -> None:
    s.play(band.PICKED_BASS, -4, riff(s, "G1", bass_line))
    s.play(band.KICK, -7, beat(s, kick))
    s.play(band.TAIKO_IN_D, -6, beat(s, COMPAS, "X....."))
    s.play(band.SNARE, -6, beat(s, snare, "XxxxX......."))
    s.play(band.TOMS, -5, beat(s, ".|.|.|......3.2.11", "....44332211"))
    s.play(band.SHAKER, -20, beat(s, "XoxXox|XoXoXo"))
    s.play(band.CYMBALS, -12, crashes(s, 4))


def _break(s: Section, start: float, end: float, *playing: Instrument) -> None:
    """Silence all but a few players, from one count of bars to another."""
    for index, part in enumerate(s.base):
        if part.instrument not in playing:
            notes = excerpt(part.notes, end=start * BAR) + excerpt(part.notes, end * BAR)
            s.base[index] = replace(part, notes=notes)


def _guitars(s: Section, pattern: str) -> None:
    chords = fifths(s, riff(s, "D2", pattern))
    s.play(band.DRIVEN_GUITAR, -7, chords)
    s.play(band.SECOND_DRIVEN_GUITAR, -8, chords)
