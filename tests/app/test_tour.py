"""The benchmark's tour of the levels."""

import io
import json
import logging
import zipfile

from PIL import Image

from fps.app.tour import TourRecorder
from fps.bench import tour
from tests.arena import shipped

LEVEL = """place = [
    { kind = "basic", at = [1, 3], still = true },
    { kind = "money", at = [5, 3], secret = true },
    { kind = "ammo_pack", at = [5, 1] },
]"""


def test_the_stops_are_the_start_and_places_that_are_not_secret(arena):
    world = arena("...\n.@.", more=LEVEL).world
    assert tour.choose_stops(world, 6) == [(3, 1, 0), (1, 3, 0), (5, 1, 0)]
    assert tour.choose_stops(world, 1) == [(3, 1, 0)]


def test_the_zip_has_each_frames_time_each_stops_picture_and_the_engines_messages(
    application, tmp_path
):
    level = tmp_path / "yard.toml"
    level.write_text(f'goal = "none"\nfloor = "...\\n.@."\n{LEVEL}')
    recorder = TourRecorder(application, shipped(), {}, stop_count=2, frames=4)
    application.log.take_lines()
    logging.getLogger("fps.tour").warning("the driver complains")
    assert list(recorder.run([str(level)], ["low"])) == [1]
    with zipfile.ZipFile(io.BytesIO(recorder.zipped())) as archive:
        (flight,) = json.loads(archive.read("results.json"))["levels"]
        sizes = [Image.open(archive.open(name)).size for name in flight["pictures"]]
    assert (flight["level"], flight["drawn_at"], len(flight["frames_ms"])) == ("yard", "low", 8)
    assert 0 < flight["processor"]["median_ms"] < flight["frame"]["median_ms"]
    assert sizes == [application.size] * 2
    assert "fps.tour(WARNING): the driver complains" in flight["engine_log"]
