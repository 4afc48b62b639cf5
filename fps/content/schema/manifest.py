"""The type of `mod.toml`, and the name by which a stored file refers to a mod."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from fps.content.schema.values import Section

MAX_NAME_LENGTH = 80


class Manifest(Section, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    version: Annotated[str, Meta(max_length=40)] = ""
    author: Annotated[str, Meta(max_length=200)] = ""
    description: Annotated[str, Meta(max_length=2000)] = ""


class ModId(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=255)]
    version: Annotated[str, Meta(max_length=255)] = ""

    def __str__(self) -> str:
        return one_line(f"{self.name} {self.version}")

    def is_same_mod(self, other: "ModId") -> bool:
        """Say whether the two are versions of one mod."""
        return self.name.casefold() == other.name.casefold()


ModIds = Annotated[tuple[ModId, ...], Meta(max_length=1000)]  # later over earlier


def one_line(text: str) -> str:
    """Return a mod's text without line breaks, or characters that control a terminal."""
    shown = (char for char in text if unicodedata.category(char) != "Cf")  # such as a soft hyphen
    return " ".join("".join(char if char.isprintable() else " " for char in shown).split())
