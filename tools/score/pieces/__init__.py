"""Every piece, by the name of its file."""

from score.pieces import boss, caldera, canyon, ending, shore, title

PIECES = {
    "title": title.compose,
    "shore": shore.compose,
    "canyon": canyon.compose,
    "caldera": caldera.compose,
    "boss": boss.compose,
    "ending": ending.compose,
}
