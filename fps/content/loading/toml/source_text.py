"""Maps positions in a TOML file's normalised text to its original text, so as to edit that."""

import re
from bisect import bisect_left, bisect_right

from fps.content.loading.files import INVISIBLE, normalise_whitespace
from fps.content.loading.toml import outline

_LINE_END = re.compile(r"\r\n?|\n")
_SKIPPED = re.compile(rf"{INVISIBLE.pattern}|(?<=\r)\n")


class SourceText:
    """Offsets are into `normalised`, which has no invisible marks and one kind of line end."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.normalised = INVISIBLE.sub("", normalise_whitespace(original))
        self.entries = outline.parse_entries(self.normalised)
        # For each character that `normalised` lacks, the offset there of what follows it.
        skipped = enumerate(_SKIPPED.finditer(original))
        self._skipped = [match.start() - count for count, match in skipped]

    def between(self, start: int, end: int) -> str:
        """Return the original text between two offsets."""
        return self.original[self._original_span(start, end)]

    def replace_spans(self, *edits: tuple[int, int, str]) -> str:
        """Return the original text with spans replaced. New line ends match the nearest one."""
        text = self.original
        for start, end, new in sorted(edits, reverse=True):
            span = self._original_span(start, end)
            nearest = _LINE_END.search(self.original, span.start) or _LINE_END.search(self.original)
            new = _LINE_END.sub(nearest[0] if nearest else "\n", new)
            text = text[: span.start] + new + text[span.stop :]
        return text

    def line_start(self, offset: int) -> int:
        return self.normalised.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        found = self.normalised.find("\n", offset)
        return len(self.normalised) if found < 0 else found

    def _original_span(self, start: int, end: int) -> slice:
        """Return a span of the original text.

        Invisible marks at either edge stay outside, so that a byte-order mark stays first.
        """
        first = start + bisect_right(self._skipped, start)
        if start == end and start > 0:
            first = self._original_end(start)
        return slice(first, first if start == end else self._original_end(end))

    def _original_end(self, end: int) -> int:
        """Return where the character before an offset ends in the original text."""
        stop = end + bisect_left(self._skipped, end)
        return stop + 1 if self.original[stop - 1 : stop + 1] == "\r\n" else stop
