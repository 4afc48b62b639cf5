"""The list beside the plans: a legend, then each entity's name and place, and what it fires."""

from collections.abc import Iterator

from fps.content.levels.spots import describe_spot
from fps.content.levels.wiring import Wiring
from fps.ui.map import marks
from fps.ui.map.wires import Part
from fps.ui.plan import storey_plan
from fps.ui.plan.panel import BACKGROUND, ICON_SIZE
from fps.ui.plan.sheet import Sheet, text_width
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.theme import Colour

WIDTH = 640
_SIZE, _ROW_HEIGHT, _INDENT, _SPACE = 15, 21, 124, 7
_LEGEND_COLUMNS, _HEADING_HEIGHT = 5, 44
_MAX_PARTS = 300
_LEGEND_NAMES = {"player": "start", "spawners": "spawner", "locked_door": "locked door"}
_Word = tuple[str, Colour]


def draw(parts: list[Part], wiring: Wiring) -> Sheet:
    symbols = marks.SYMBOLS | storey_plan.SYMBOLS
    rows = [
        ("" if index else part.path, line)
        for part in parts[:_MAX_PARTS]
        for index, line in enumerate(_wrap(list(_describe(part, wiring))))
    ]
    if len(parts) > _MAX_PARTS:
        rows.append(("", [(f"and {len(parts) - _MAX_PARTS} more", theme.MUTED)]))
    legend_rows = -(-len(symbols) // _LEGEND_COLUMNS) + 1
    sheet = Sheet(
        WIDTH, 2 * _HEADING_HEIGHT + (legend_rows + len(rows) + 2) * _ROW_HEIGHT, BACKGROUND
    )
    sheet.text("Legend", 32j, 20, theme.BRASS)
    for index, (kind, (icon, colour)) in enumerate(symbols.items()):
        row, column = divmod(index, _LEGEND_COLUMNS)
        at = complex(column * WIDTH / _LEGEND_COLUMNS, _HEADING_HEIGHT + (row + 0.5) * _ROW_HEIGHT)
        sheet.icon(icon, at + ICON_SIZE / 2, ICON_SIZE, colour)
        sheet.text(_LEGEND_NAMES.get(kind, kind), at + 24 + 5j, _SIZE, theme.MUTED)
    y = _HEADING_HEIGHT + legend_rows * _ROW_HEIGHT
    note = "Axes are x and y in metres. A number on a floor is its z."
    sheet.text(note, complex(0, y), _SIZE, theme.MUTED)
    y += _HEADING_HEIGHT
    sheet.text(
        "What fires what" if rows else "Nothing has a name or fires one", y * 1j, 20, theme.BRASS
    )
    y += _SPACE
    for path, words in rows:
        if path:
            sheet.fill(Rect(0, y + 6, WIDTH, 1), theme.TILE)
        y += _ROW_HEIGHT
        sheet.text(path, y * 1j, _SIZE, theme.MUTED)
        x = _INDENT
        for text, colour in words:
            x += sheet.text(text, complex(x, y), _SIZE, colour) + _SPACE
    return sheet


def _describe(part: Part, wiring: Wiring) -> Iterator[_Word]:
    spec = part.entity.spec
    if spec.name:
        yield spec.name, theme.WHITE
    if area := getattr(spec, "area", None):
        yield describe_spot(area), theme.DIM
    elif part.pos:
        yield describe_spot(part.pos), theme.DIM
    yield from ((setting, theme.TURQUOISE) for setting in part.settings)
    for verb, colour in (("fires", storey_plan.FIRES), ("resets", storey_plan.RESETS)):
        if names := getattr(spec, verb):
            yield f"{verb}:", theme.MUTED
        for name in names:
            is_known = name in wiring.by_name
            yield (name, colour) if is_known else (f"{name} (nothing has this name)", theme.RED)


def _wrap(words: list[_Word]) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    x = _INDENT
    for word in words:
        width = text_width(word[0], _SIZE)
        if lines[-1] and x + width > WIDTH:
            lines.append([])
            x = _INDENT
        lines[-1].append(word)
        x += width + _SPACE
    return lines
