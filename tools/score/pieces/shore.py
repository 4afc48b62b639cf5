"""The shore's music, in G major: a guajira, whose bars alternate between 6/8 and 3/4."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, beat, crashes, let_ring, pad, riff, stabs
from score.notation import excerpt, parse_melody, transpose, tremolo
from score.piece import Piece, Section

BAR = 6
CHORDS = "G | C | G/B | D | Em | C | G/D | D | G | F | C/E | Cm/Eb | G/D | Am7 | D7 | G"
MELODY = parse_melody("""
    B4 D5 G5 A5:2 D5 | E5:2 G5:2 E5:2 | D5:4 B4 C5    | B4:.5 C5:.5 A4:4 - |
    B4 E5 G5 B5:2 A5 | G5:2 E5:2 C6:2 | B5:3 A5 G5 E5 | A5:5 -             |
    B4 D5 G5 A5:2 D5 | F5:2 A5:2 C6:2 | C6:3 B5 A5 G5 | G5:3 Eb5:2 -       |
    D5:2 G5 B5:3     | A5:2 E5:2 G5:2 | F#5:3 E5 F#5 A5 | G5:5 -
""")
COUNTER = parse_melody("""
    G3:3 B3:3  | C4:3 G3:3 | G3 A3 B3 D4:3 | F#3:2 A3 D4 C4 A3 |
    G3:3 E3:3  | E3:3 G3:3 | G3 A3 B3 D4:3 | D4:2 C4 B3 A3 F#3 |
    G3:3 B3:3  | A3:3 F3:3 | G3 A3 C4 E4:3 | Eb4:2 D4 C4:3     |
    B3:4 A3 G3 | C4:3 E4:3 | D4:2 C4 A3:2 C4 | B3:2 D4 B3 A3 G3
""")


def compose() -> Piece:
    """The whole loop."""
    sections = [_dawn(), _song(), _memory(), _climb(), _sunrise(), _ebb()]
    return Piece(eighths_per_minute=240, sections=sections, reverb_seconds=2.2)


def _dawn() -> Section:
    """The introduction, on guitar."""
    section = Section("dawn", BAR, "G | C/G | G | F/G | G | C/G | Am7 | D", (-2, -1.5, -1))
    melody = """
        G4:2 A4 D5:3 | E5:2 C5:2 G4:2 | B4:3 A4 B4 D5 | C5:.5 B4:.5 A4:5 |
        G4:2 A4 D5:3 | E5:2 C5:2 G5:2 | E5:3 D5 C5 B4 | A4:2 F#4:2 D4:2
    """
    section.add_base(band.SOLO_GUITAR, 0, parse_melody(melody))
    section.add_base(band.GUITAR, -5, let_ring(section, arpeggio(section, "D3", "0.23.2|0.2.3.")))
    section.add_base(band.STRINGS, -9, pad(section, "G3"))
    section.add_base(band.BASSES, -12, bass(section, "G1"))
    _add_combat_rhythm(section, "X..x..|X.x.x.", "R--r-f|R-f-o-", "......4.2.11")
    section.add_combat(band.MARIMBA, -7, riff(section, "E3", "RrfOfr|RfOfOf"))
    section.add_combat(band.TROMBONES, -6, stabs(section, "C3", "......|......|X--...|X-x-x-"))
    return section


def _song() -> Section:
    """The melody, on flute."""
    section = Section("song", BAR, CHORDS, (-2, -1, -1.5, 0, -2))
    section.add_base(band.FLUTE, 0, MELODY)
    section.add_base(band.GUITAR, -3, let_ring(section, arpeggio(section, "F3", "012432|0.3.4.")))
    section.add_base(band.CELLO, -7, excerpt(COUNTER, 6 * BAR))
    section.add_base(band.STRINGS, -11, pad(section, "G3"))
    section.add_base(band.BASSES, -10, bass(section, "G1"))
    _add_combat_rhythm(section, "X..X.x|X.x.X.", "RrrFro|RrFrOr", "....44332211")
    section.add_combat(band.VIOLAS, -6, riff(section, "E3", "RrrFrr|OrFrTr"))
    section.add_combat(band.PALMAS, -13, beat(section, "..x..X|.x.x.X", "x.x.x.xxX.X."))
    section.add_combat(band.BRASS, -6, stabs(section, "F3", "X-....|......|X-...x|X-x-X-"))
    return section


def _memory() -> Section:
    """The first half of the main theme, on tremolo guitar."""
    section = Section("memory", BAR, "Em | D | C | B | Em | G | Am | B", (-2.5, -1.5, -2.5))
    phrase = excerpt(theme.MINOR, end=section.length)
    counter = excerpt(theme.MINOR_COUNTER, end=section.length)
    section.add_base(band.SOLO_GUITAR, 0, tremolo(transpose(phrase, 2), 0.5))
    section.add_base(band.CELLO, -5, transpose(counter, 2))
    section.add_base(band.STRINGS, -10, pad(section, "E3"))
    section.add_base(band.BASSES, -10, bass(section, "G1"))
    _add_combat_rhythm(section, "X.....X...xx|X...X...X.x.", "R-rR-r|R-R-O-", "..3.3.22.21.")
    section.add_combat(band.CASTANETS, -14, beat(section, "X..ooox.o.o.|X.ooX.ooX.o."))
    section.add_combat(band.PALMAS, -12, beat(section, "..X..X|.x.X.X"))
    section.add_combat(band.TROMBONES, -6, riff(section, "G2", "R--F--|R-R-F-"))
    calls = "-:6 | -:6 | -:6 | -:2 B4:.5 B4:.5 D#5 F#5:2 | E5:2 -:4 | -:6 | -:6 | -:2 F#5 E5 D#5 B4"
    section.add_combat(band.TRUMPET, -5, parse_melody(calls))
    return section


def _climb() -> Section:
    """A rising sequence that builds to the climax."""
    section = Section("climb", BAR, "C | D | Bm | Em | Am | G/B | C | D", (-3, -2, 0))
    melody = """
        C5:2 D5 G5:3 | F#5:2 D5:2 A5:2 | B5:3 A5 F#5 D5 | E5:5 - |
        A4:2 B4 E5:3 | B4:2 D5 G5:3    | C5:2 E5 G5:3   | A5:2 F#5:2 D5 -
    """
    answer = "E4:6 | A4:3 F#4:3 | D4:3 F#4:3 | G4:2 A4 B4 A4 G4 | E4:3 C4:3 | D4:6 | E4:6 | F#4:6"
    section.add_base(band.OBOE, -1, parse_melody(melody))
    section.add_base(band.CLARINET, -6, parse_melody(answer))
    section.add_base(band.GUITAR, -5, let_ring(section, arpeggio(section, "E3", "0.23.4|0.2.4.")))
    section.add_base(band.STRINGS, -8, pad(section, "E3"))
    section.add_base(band.BASSES, -10, bass(section, "A1"))
    _add_combat_rhythm(section, "X..X..|X.xX.x", "RrrRrr|RrrOfr", "112222334444")
    section.add_combat(band.SNARE, -10, beat(section, "x.oox.X.oox.|x.oox.X.xoxo", "xoxoxxxxXxXX"))
    section.add_combat(band.MARIMBA, -8, riff(section, "E3", "RfofrfRfofhf"))
    section.add_combat(band.TROMBONES, -6, stabs(section, "C3", "X-...x|X---..", "X-X-X-"))
    return section


def _sunrise() -> Section:
    """The climax: the melody on flute and violins."""
    section = Section("sunrise", BAR, CHORDS, (-1, -0.5, -0.5, 0.5, -1.5))
    section.add_base(band.FLUTE, -1, MELODY)
    section.add_base(band.VIOLINS, -2, transpose(MELODY, -12))
    section.add_base(band.HORNS, -5, COUNTER)
    section.add_base(band.GUITAR, -5, let_ring(section, arpeggio(section, "G3", "012432|0.3.4.")))
    section.add_base(band.STRINGS, -11, pad(section, "D3"))
    section.add_base(band.BASSES, -8, bass(section, "G1"))
    _add_combat_rhythm(section, "X...x.X...xx|X...X...X.xx", "RroFro|RoFrOf", "4.443.332.11")
    section.add_combat(band.SNARE, -10, beat(section, "o.o.o.X.o.oo|o.ooX.ooX.o.", "X.xxx.xxX.X."))
    section.add_combat(band.PALMAS, -14, beat(section, "..x..X|.x.x.X"))
    section.add_combat(band.MARIMBA, -8, riff(section, "E3", "RfoHof|OfHfOf"))
    section.add_combat(band.BRASS, -4, stabs(section, "G3", "X-....|....xx|X-...x|X-X-X-"))
    return section


def _ebb() -> Section:
    """A coda that leads back to the start."""
    section = Section("ebb", BAR, "Em | Bm/D | C | G/B | Am7 | Cm | Dsus4 | D", (-1, -2, -2))
    melody = """
        -:3 G5 F#5 E5 | F#5:4 D5:2 | -:3 E5 D5 C5 | D5:4 B4:2 |
        C5:2 E5 G5:3  | G5:2 Eb5:2 C5:2 | D5:6    | ~:3 -:3
    """
    section.add_base(band.FLUTE, -1, parse_melody(melody))
    section.add_base(band.GUITAR, -3, let_ring(section, arpeggio(section, "F3", "0124..|0.3.2.")))
    section.add_base(band.STRINGS, -8, pad(section, "G3"))
    section.add_base(band.BASSES, -11, bass(section, "A1"))
    _add_combat_rhythm(section, "X....x|X.x.x.", "R--R-o|R-R-f-", "........2211")
    section.add_combat(band.VIOLAS, -5, riff(section, "E3", "RrrFrr|OrFrTr"))
    section.add_combat(band.TROMBONES, -6, stabs(section, "C3", "X-x...|......", "X-X-X-"))
    section.add_combat(band.CASTANETS, -14, beat(section, "X..ooox.o.o.|X.ooX.ooX.o."))
    return section


def _add_combat_rhythm(section: Section, drum: str, bass_line: str, fill: str) -> None:
    section.add_combat(band.TAIKO_IN_G, -4, beat(section, drum, "X.x..."))
    section.add_combat(band.CONGA, -6, beat(section, "..o.x...oox.|..x...x..oxo"))
    section.add_combat(band.SHAKER, -17, beat(section, "XoxoxoXoxoxo|XoxoXoxoXoxo"))
    section.add_combat(band.TOMS, -5, beat(section, ".", fill))
    section.add_combat(band.CYMBALS, -14, crashes(section, every=8))
    section.add_combat(band.PICKED_BASS, -4, riff(section, "G1", bass_line, "RrOfrf"))
