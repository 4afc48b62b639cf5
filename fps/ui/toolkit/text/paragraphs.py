"""Fits paragraphs of any length into a box."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_group
from fps.view.render.gpu import Node

_MIN_SIZE = 12
_LINE_HEIGHT, _PARAGRAPH_GAP = 1.3, 0.3  # as multiples of the text's size
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"


class Paragraph(NamedTuple):
    sentences: list[str]
    heading: str = ""

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls(_SENTENCE_END.split(text.strip()))


def add_paragraphs(
    parent: Node,
    box: Rect,
    size: int,
    paragraphs: Sequence[Paragraph],
    colour: theme.Colour = theme.MUTED,
) -> float:
    """Write paragraphs down from a box's top, and return the height used.

    Text that is too long is made smaller, and then the longest paragraph loses its last sentences.
    """
    kept = [len(paragraph.sentences) for paragraph in paragraphs]
    while True:
        node, height = add_group(parent, box.x, box.y + box.height), 0.0
        for (sentences, heading), count in zip(paragraphs, kept, strict=True):
            height += _PARAGRAPH_GAP * size if height else 0
            if heading:
                Label(node, 0, -height - size, size, heading, max_width=box.width)
                height += _LINE_HEIGHT * size
            text = " ".join([*sentences[:count], _ELLIPSIS] if sentences[count:] else sentences)
            label = Label(
                node, 0, -height - size, size, text, colour, max_width=box.width, wrap=True
            )
            height += _LINE_HEIGHT * size + label.extra_height
        if height <= box.height or (size <= _MIN_SIZE and max(kept) <= 1):
            return height
        node.remove_node()
        if size > _MIN_SIZE:
            size -= 1
        else:
            kept[kept.index(max(kept))] -= 1
