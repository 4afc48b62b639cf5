"""Wraps text in scripts that put no spaces between words. Panda3D wraps only at a space."""

import re
from collections.abc import Callable

_SOUTH_EAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
_WORD_END = "\N{ZERO WIDTH SPACE}"  # with which a translator marks the ends of their words
# Chinese and Japanese: a line may end after almost any of these.
_IDEOGRAPHS = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f"
_NEVER_FIRST = (
    r",.:;!?%)\]}…‥、。〉》」』】〕〜々ゝゞーヽヾ・ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"  # noqa: RUF001
    "\uff01\uff05\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff5d\u2019\u201d\u3099\u309a"
)
_NEVER_LAST = r"(\[{〈《「『【〔" + "\uff08\uff5b\u2018\u201c"  # noqa: RUF001
_NEEDS_HELP = re.compile(f"[{_IDEOGRAPHS}]|[{_SOUTH_EAST_ASIAN}]{_WORD_END}")
_BREAK = re.compile(
    f"(?<=[ {_WORD_END}])"
    f"|(?:(?<=[{_IDEOGRAPHS}])|(?=[{_IDEOGRAPHS}]))(?<![{_NEVER_LAST}])(?![ {_NEVER_FIRST}])"
)


def wrap(text: str, max_width: float, measure: Callable[[str], float]) -> list[str]:
    """Return the lines. Text whose words are all parted by spaces is left whole, for Panda3D."""
    if text.isascii() or not _NEEDS_HELP.search(text):
        return [text]
    lines = [""]
    for piece in _BREAK.split(text):
        if lines[-1] and measure((lines[-1] + piece).rstrip()) > max_width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
