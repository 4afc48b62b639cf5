"""Draw the texture of every shipped material onto one picture, for docs/materials.md."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from fps.content.library import Library
from fps.view.materials.canvas import SIZE
from fps.view.materials.textures import material_texture

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "materials.jpg"
ACROSS = 6  # swatches in a row
SWATCH, LABEL = 192, 22  # the height in pixels of a swatch, and of its name


def main() -> None:
    materials = Library().tuning.materials
    rows = math.ceil(len(materials) / ACROSS)
    sheet = Image.new("RGB", (ACROSS * SWATCH, rows * (SWATCH + LABEL)), "#1c1a1e")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for index, (name, material) in enumerate(materials.items()):
        row, column = divmod(index, ACROSS)
        x, y = column * SWATCH, row * (SWATCH + LABEL)
        texels = material_texture(material).colour
        swatch = Image.frombytes("RGB", (SIZE, SIZE), texels, "raw", "BGRX", 0, -1)
        sheet.paste(swatch.resize((SWATCH - 2, SWATCH), Image.Resampling.LANCZOS), (x + 1, y))
        pen.text((x + 4, y + SWATCH + 2), name, "#eee8dc", font)
    sheet.save(PICTURE, quality=85)


if __name__ == "__main__":
    main()
