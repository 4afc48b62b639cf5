"""Draws the benchmark's tour of the levels, and gathers its times, pictures and GL errors."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from panda3d.core import StringStream

from fps.app.application import Application
from fps.app.bench import play_frame
from fps.app.presenter import Presenter
from fps.bench import tour
from fps.bench.session import BenchSession
from fps.bench.timing import summarise_times
from fps.bench.tour import LevelResults, TourResults
from fps.content.library import Library
from fps.core.peak_memory import peak_megabytes
from fps.sim.state.commands import Command
from fps.storage import build_info
from fps.storage.disk import archives

_RESULTS_NAME = "results.json"
_WARM_UP_FRAMES = 3  # these compile the shaders, and draw the shadows and the icons


class TourRecorder:
    def __init__(
        self,
        app: Application,
        library: Library,
        overrides: dict[str, Any],
        stop_count: int = tour.STOP_COUNT,
        frames: int = tour.FRAMES_AT_A_STOP,
    ) -> None:
        self._app, self._library, self._overrides = app, library, overrides
        self._stop_count, self._frames = stop_count, frames
        self._pictures: dict[str, bytes] = {}
        self.levels: list[LevelResults] = []

    def run(self, levels: Sequence[str], qualities: Sequence[str]) -> Iterator[int]:
        """Fly through each level at each quality, and yield how many flights are done."""
        for level in levels:
            for quality in qualities:
                session = BenchSession(self._library, self._overrides | {"quality": quality})
                session.start(level)
                self.levels.append(self._fly(session, quality))
                yield len(self.levels)

    def zipped(self) -> bytes:
        results = TourResults(
            build_info.name(),
            build_info.versions(),
            self._app.graphics_info,
            round(peak_megabytes(), 1),
            self.levels,
        )
        text = msgspec.json.format(msgspec.json.encode(results), indent=1)
        return archives.zip_files({_RESULTS_NAME: text, **self._pictures})

    def _fly(self, session: BenchSession, quality: str) -> LevelResults:
        app, level = self._app, session.game.world.level_id
        presenter = Presenter(app, session)
        log: list[str] = []

        def play(command: Command) -> tuple[float, float]:
            log.extend(app.log.take_lines())  # or the presenter would take them
            return play_frame(app, presenter, partial(session.step, command))

        times: list[tuple[float, float]] = []
        pictures = []
        try:
            for _ in range(_WARM_UP_FRAMES):
                play(Command(session.game.world.player.yaw))
            for number, commands in enumerate(tour.fly(session, self._stop_count, self._frames), 1):
                times += map(play, commands)
                pictures.append(self._take_picture(f"{level}-{quality}-{number}.jpg"))
            drawn_at = presenter.quality_selector.step.name
        finally:
            presenter.close()
        frames_ms, processor_ms = zip(*times, strict=True)
        return LevelResults(
            level,
            quality,
            drawn_at,
            summarise_times(frames_ms),
            summarise_times(processor_ms),
            [round(milliseconds, 2) for milliseconds in frames_ms],
            pictures,
            log + app.log.take_lines(),
        )

    def _take_picture(self, name: str) -> str:
        stream = StringStream()
        self._app.capture().write(stream, name)
        self._pictures[name] = bytes(stream.get_data())
        return name
