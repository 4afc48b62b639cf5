"""`fps bench --tour`: fly through the levels, and write the results as one zip."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fps.app.bench import open_window_or_buffer
from fps.app.tour import TourRecorder
from fps.bench.session import BenchSession
from fps.bench.tour import QUALITIES, LevelResults
from fps.cli.output import print_error, print_result
from fps.cli.progress_bar import run_with_progress
from fps.content.errors import InputError
from fps.content.library import Library
from fps.storage.disk import archives


def run_tour(
    path: Path, library: Library, levels: Sequence[str], overrides: dict[str, Any]
) -> None:
    if path.suffix.lower() != ".zip":
        raise InputError(path, "the tour's results are a zip", "End the name in .zip.")
    for level in levels:
        library.level(level)  # a mistake is better found now than minutes in
    qualities = [overrides["quality"]] if overrides["quality"] else QUALITIES
    app = open_window_or_buffer(BenchSession(library, overrides).preferences.current)
    recorder = TourRecorder(app, library, overrides)

    def keep_results(done: int) -> int:
        """After each flight, since a driver's crash would end the process at once."""
        archives.write(path, recorder.zipped(), "results")
        return done

    flights = map(keep_results, recorder.run(levels, qualities))
    run_with_progress("Touring", flights, len(levels) * len(qualities))
    print_result(f"{'ms':<24}{'frame':>8}{'99th':>8}{'processor':>11}")
    print_result("\n".join(map(_format_row, recorder.levels)))
    print_error(f"the results are in {path}")


def _format_row(results: LevelResults) -> str:
    name, frame = f"{results.level}, {results.quality}", results.frame
    row = f"{name:<24}{frame.median_ms:>8.1f}{frame.p99_ms:>8.1f}"
    row += f"{results.processor.median_ms:>11.1f}"
    if results.drawn_at != results.quality:
        row += f"  fell back to {results.drawn_at}"
    return row + (f"  engine messages: {len(results.engine_log)}" if results.engine_log else "")
