"""Maps positions in a TOML file's normalised text to its original text, so as to edit that."""

import re
from bisect import bisect_left, bisect_right

from fps.content.loading.files import plain_whitespace
from fps.content.loading.toml import outline
from fps.content.loading.toml.documents import INVISIBLE

_LINE_END = re.compile(r"\r\n?|\n")
_SKIPPED = re.compile(rf"{INVISIBLE.pattern}|(?<=\r)\n")


class SourceText:
    """Offsets are into `plain`, which has no invisible marks and one kind of line end."""

    def __init__(self, saved: str) -> None:
        self.saved = saved
        self.plain = INVISIBLE.sub("", plain_whitespace(saved))
        self.entries = outline.entries(self.plain)
        # For each character that `plain` lacks, the offset in `plain` of what follows it.
        skipped = enumerate(_SKIPPED.finditer(saved))
        self._skipped = [match.start() - count for count, match in skipped]

    def between(self, start: int, end: int) -> str:
        """Return the original text between two offsets."""
        return self.saved[self._span(start, end)]

    def replaced(self, *edits: tuple[int, int, str]) -> str:
        """Return the original text with spans replaced. New line ends match the nearest one."""
        text = self.saved
        for start, end, new in sorted(edits, reverse=True):
            span = self._span(start, end)
            nearest = _LINE_END.search(self.saved, span.start) or _LINE_END.search(self.saved)
            new = _LINE_END.sub(nearest[0] if nearest else "\n", new)
            text = text[: span.start] + new + text[span.stop :]
        return text

    def line_start(self, offset: int) -> int:
        return self.plain.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        found = self.plain.find("\n", offset)
        return len(self.plain) if found < 0 else found

    def _span(self, start: int, end: int) -> slice:
        """Return a span of the original text.

        Invisible marks at either edge stay outside, so that a byte-order mark stays first.
        """
        first = start + bisect_right(self._skipped, start)
        if start == end and start > 0:
            first = self._after(start)
        return slice(first, first if start == end else self._after(end))

    def _after(self, end: int) -> int:
        """Return where the character before an offset ends in the original text."""
        stop = end + bisect_left(self._skipped, end)
        return stop + 1 if self.saved[stop - 1 : stop + 1] == "\r\n" else stop
