"""A standalone build includes libsndfile and its licence."""

import zipfile

import pytest

from tools.standalone import licences, sound_decoder, wheels
from tools.standalone.errors import BuildError


def soundfile_wheel(folder, *files):
    path = folder / "soundfile-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for name in ("soundfile.py", "soundfile-1.0.dist-info/LICENSE", *files):
            archive.writestr(name, name)
    return wheels.Wheel(path)


def test_the_decoder_goes_where_soundfile_looks_for_it_with_its_own_licence(tmp_path):
    library, licence = "_soundfile_data/libsndfile_x64.dll", "_soundfile_data/COPYING"
    wheel = soundfile_wheel(tmp_path, library, licence)
    origins = sound_decoder.copy_decoder(tmp_path / "build", [wheel])
    assert (tmp_path / "build/data" / library).read_text() == library
    assert (
        licences.gather_licences([wheel], set(), origins)["soundfile/COPYING"] == licence.encode()
    )


def test_a_wheel_without_the_decoder_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="no libsndfile"):
        sound_decoder.copy_decoder(tmp_path, [soundfile_wheel(tmp_path)])
