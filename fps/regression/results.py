"""How a test came out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fps.regression.discovery import RegressionTest

# A test has "failed" if the game is not as it expects, and is "broken" if it could not tell.
Verdict = Literal["passed", "failed", "broken", "skipped"]


@dataclass(frozen=True)
class RegressionResult:
    test: RegressionTest
    verdict: Verdict
    seconds: float = 0.0
    message: str = ""  # why it did not pass
    output: str = ""  # the end of its standard output
    errors: str = ""  # and of its standard error
    recording: Path | None = None  # of a script that did not pass
    files: list[Path] = field(default_factory=list)  # the others that it wrote

    @property
    def is_bad(self) -> bool:
        return self.verdict in ("failed", "broken")
