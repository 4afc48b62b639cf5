"""Prints what a check finds: its warnings and notes at once, and its mistakes at the end."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

import typer

from fps.cli.output import print_error, print_notice, print_warning
from fps.content.errors import InputError
from fps.content.languages import gaps
from fps.content.languages.translations import LineKey, Translations


class CheckReport:
    def __init__(self, lists_every_gap: bool = False) -> None:
        self._lists_every_gap = lists_every_gap
        self._mistakes: list[str] = []

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Keep a mistake that is raised inside, and go on after the block."""
        try:
            yield
        except InputError as error:
            self.add([error])

    def run(self, steps: Iterable[Callable[[], object]]) -> None:
        """Run every step, even if an earlier one raises a mistake."""
        for step in steps:
            with self.collecting():
                step()

    def add(self, mistakes: Iterable[InputError]) -> None:
        self._mistakes += map(str, mistakes)

    def warn(self, warnings: Iterable[object]) -> None:
        """Warnings do not change the exit code."""
        for warning in warnings:
            print_warning(warning)

    def note_gaps(self, translations: Translations, unused: Collection[LineKey] = ()) -> None:
        """Say which lines each language lacks, apart from the `unused` ones."""
        for note in gaps.describe_gaps(translations, self._lists_every_gap, unused):
            print_notice(f"note: {note}")

    def exit_on_mistakes(self) -> None:
        """Print each mistake once, and exit 1 if there is any."""
        for mistake in dict.fromkeys(self._mistakes):
            print_error(mistake)
        if self._mistakes:
            raise typer.Exit(1)
