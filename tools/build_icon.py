"""Draw the game's icon into fps/app/: `uv run tools/build_icon.py`.

The icon shows the volcano at dusk under a relic, in a hexagon with a brass edge.
"""

import itertools
import math
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).resolve().parent.parent / "fps" / "app"
SIZES = (16, 24, 32, 48, 64, 256)
_CANVAS = 2048  # pixels
_GRID = 16  # shapes are laid out on the smallest size's pixels, so that it stays sharp

Polygon = list[tuple[float, float]]
# The sky's gradient: a fraction of the height from the top, and the colour there.
_SKY = ((0.0, (22, 18, 48)), (0.42, (84, 40, 84)), (0.62, (226, 104, 62)), (0.8, (255, 196, 110)))
# The volcano, its lava and the relic, in drawing order.
_FACETS: list[tuple[str, Polygon]] = [
    ("#17141c", [(0, 14.6), (3.9, 11.2), (6, 7), (10, 7), (12.1, 11.2), (16, 14.6), (8, 18)]),
    ("#3b3442", [(0, 14.6), (3.9, 11.2), (6, 7), (7.2, 7), (5.9, 12.2), (3.5, 16)]),
    ("#27222f", [(7.2, 7), (8.8, 7), (9.6, 12), (8, 17), (3.5, 16), (5.9, 12.2)]),
    ("#ff6a1c", [(6, 7), (10, 7), (10.9, 10.2), (9.3, 8.5), (8.7, 10.2), (9.3, 11.9), (7.9, 14.6),
                 (7.9, 12), (7, 10.3), (7, 8.5), (5.4, 9.5)]),
    ("#ffd866", [(6.7, 7), (9.3, 7), (8.4, 8.2), (8, 10.2), (7.6, 8.2)]),
    ("#22b5ab", [(8, 1.7), (9.7, 4), (8, 6.5)]),
    ("#4dedd6", [(8, 1.7), (6.3, 4), (8, 6.5)]),
    ("#d2fff5", [(8, 1.7), (6.3, 4), (8, 4.4)]),
    ("#4dedd6", [(8, 1.7), (9.7, 4), (8, 4.4)]),
]  # fmt: skip
_EDGES = ("#b98a3c", "#8f6528", "#b98a3c", "#e6b85c", "#f8dc92", "#e6b85c")  # lit from top left


def _to_pixels(shape: Polygon) -> Polygon:
    return [(x * _CANVAS / _GRID, y * _CANVAS / _GRID) for x, y in shape]


def _hexagon(radius: float) -> Polygon:
    angles = (math.radians(60 * corner - 30) for corner in range(6))
    return _to_pixels([(8 + radius * math.cos(a), 8 + radius * math.sin(a)) for a in angles])


def _draw_scene() -> Image.Image:
    scene = Image.new("RGB", (_CANVAS, _CANVAS), _SKY[-1][1])
    pen = ImageDraw.Draw(scene)
    for (top, above), (foot, below) in itertools.pairwise(_SKY):
        rows = range(round(top * _CANVAS), round(foot * _CANVAS))
        for step, y in enumerate(rows):
            colour = (a + (b - a) * step // len(rows) for a, b in zip(above, below, strict=True))
            pen.line([(0, y), (_CANVAS, y)], tuple(colour))
    for fill, shape in _FACETS:
        pen.polygon(_to_pixels(shape), fill)
    return scene


def draw_icon() -> Image.Image:
    icon = Image.new("RGBA", (_CANVAS, _CANVAS))
    mask = Image.new("L", (_CANVAS, _CANVAS))
    corners = _hexagon(8)
    for side, fill in enumerate(_EDGES):
        wedge = [*_to_pixels([(8, 8)]), corners[side], corners[(side + 1) % 6]]
        ImageDraw.Draw(icon).polygon(wedge, fill)
    ImageDraw.Draw(mask).polygon(_hexagon(7.25), 255)
    icon.paste(_draw_scene(), mask=mask)
    return icon


def main() -> None:
    icon = draw_icon()
    *smaller, largest = (icon.resize((size, size), Image.Resampling.BOX) for size in SIZES)
    largest.save(FOLDER / "icon.png", optimize=True)
    largest.save(FOLDER / "icon.ico", sizes=[(n, n) for n in SIZES], append_images=smaller)


if __name__ == "__main__":
    main()
