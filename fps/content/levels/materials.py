"""Gives each material that a level uses a number, and reads its maps of materials."""

from collections.abc import Mapping

import numpy as np

from fps.content.errors import BadValueError, KeyPath, suggest_correction
from fps.content.levels.grid import GAP_GLYPH
from fps.content.schema.architecture import Faces
from fps.content.schema.level import Level
from fps.content.schema.map_rows import parse_overlay
from fps.content.schema.materials import Material
from fps.core.geometry import Ints

TOP, SIDES, UNDERSIDE = range(3)  # the last axis of an array of faces
BASALT = 0  # the number of the act's own rock and paving, which has no entry in materials.toml
MASONRY = "ashlar"  # of a slab or a mover that names none
_UNCHANGED = "."
_METALS = "brass", "iron"


class Palette:
    """The materials of one level. `names[number]` is a key of materials.toml, or "" for basalt."""

    def __init__(self, level: Level, materials: Mapping[str, Material]) -> None:
        self.names = [""]
        self._materials = materials
        self._trim: dict[int, tuple[int, int]] = {}
        self._legend = {}
        for letter, surface in level.legend.items():
            if len(letter) != 1 or letter == _UNCHANGED or letter.isspace():
                cure = "Use one character, other than a full stop."
                raise BadValueError(("legend", letter), "this cannot stand for a cell", cure)
            self._legend[letter] = self.faces(("legend", letter), surface)
        self.ground = self.faces(("material",), level.material)
        is_built = level.material and not self.is_natural(self.ground[SIDES])
        plain = MASONRY if MASONRY in materials else None
        self.masonry = self.ground if is_built else self.faces((), plain)
        # The metals of a door's fittings and of a lift's works.
        metals = _METALS if level.door or level.lift else ()
        numbers = [self._number((), name) for name in metals if name in materials]
        self.brass, self.iron = [*numbers, self.masonry[SIDES], self.masonry[SIDES]][:2]

    def is_natural(self, number: int) -> bool:
        """Say whether a material is drawn as rough rock, and not as flat, built faces."""
        return number == BASALT or self._materials[self.names[number]].natural

    def spec(self, number: int) -> Material | None:
        """Return a material's entry, or None for basalt."""
        return None if number == BASALT else self._materials[self.names[number]]

    def trim_of(self, number: int) -> tuple[int, int]:
        """Return the numbers of what a material's trim and its ornament are made of."""
        return self._trim.get(number, (number, number))

    def faces(self, path: KeyPath, surface: Faces | str | None) -> tuple[int, int, int]:
        """Return the numbers of the top, the sides and the underside."""
        if surface is None:
            return BASALT, BASALT, BASALT
        faces = Faces(top=surface) if isinstance(surface, str) else surface
        top = self._number(path, faces.top)
        own = self._materials[faces.top]
        sides = faces.sides or own.sides or faces.top
        underside = faces.underside or own.underside or sides
        return top, self._number(path, sides), self._number(path, underside)

    def built_faces(self, path: KeyPath, surface: Faces | str | None) -> tuple[int, int, int]:
        """Like `faces`, for what is masonry unless it names a material."""
        return self.masonry if surface is None else self.faces(path, surface)

    def read_map(
        self, path: KeyPath, text: str, shape: tuple[int, ...], default: tuple[int, int, int]
    ) -> Ints:
        """Return a map of materials, indexed [north, east, face].

        Its letters may be capitals, since the keys of `legend` are read in lower case.
        """
        faces = np.empty((*shape, 3), np.int64)
        faces[:] = default
        if text.strip():
            cure = "Use a full stop, or a character that [legend] gives a material."
            allowed = _UNCHANGED + GAP_GLYPH + "".join(self._legend)
            letters = parse_overlay(path, text.lower(), allowed, cure, shape)
            for letter, numbers in self._legend.items():
                faces[letters == letter] = numbers
        return faces

    def _number(self, path: KeyPath, name: str) -> int:
        if name not in self._materials:
            cure = suggest_correction(name, self._materials)
            raise BadValueError(path, f"there is no material {name!r}", cure)
        if name not in self.names:
            self.names.append(name)
            own, number = self._materials[name], len(self.names) - 1
            trim = self._number(path, own.trim_material or name)
            self._trim[number] = trim, self._number(path, own.ornament or self.names[trim])
        return self.names.index(name)
