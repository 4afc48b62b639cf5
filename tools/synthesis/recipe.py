"""The declaration of a sound effect: its function, variants, length and file format."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from synthesis.signals import RATE, Rng, Signal

HALF_RATE = RATE // 2  # For long sounds with little above 10 kHz.
QUARTER_RATE = RATE // 4  # For rumbles, with little above 5 kHz.


@dataclass(frozen=True)
class Recipe:
    """A sound, named after the function that makes one take of it."""

    make: Callable[[Rng], Signal]
    variants: int = 1
    seconds: float | None = None  # An exact length; otherwise the silence at both ends is cut.
    loop: bool = False
    suffix: str = ".wav"
    rate: int = RATE  # The file's sample rate. Synthesis always runs at RATE.

    @property
    def name(self) -> str:
        """The name the game asks for."""
        return self.make.__name__

    def file_names(self) -> list[str]:
        """One file for each variant, numbered only if there are several."""
        if self.variants == 1:
            return [self.name + self.suffix]
        return [f"{self.name}_{index + 1}{self.suffix}" for index in range(self.variants)]

    def takes(self) -> list[Signal]:
        """Synthesise each variant. The seed comes from the name, so no sound affects another."""
        seed = zlib.crc32(self.name.encode())
        return [self.make(np.random.default_rng([seed, index])) for index in range(self.variants)]
