"""A standalone build includes the fonts and their licences."""

from importlib import metadata
from typing import get_args

from fps.content import paths
from fps.content.assets.fonts.font_set import FontName, font_path
from tools.standalone import fonts, licences


def test_a_build_finds_each_font_and_credits_the_package_that_it_is_from(tmp_path, monkeypatch):
    packaged = {name: font_path(name).read_bytes() for name in get_args(FontName)}
    packages = fonts.copy_fonts(tmp_path).values()
    monkeypatch.setattr(paths, "FROZEN", True)
    monkeypatch.setattr(paths, "DATA", tmp_path)
    assert {name: font_path(name).read_bytes() for name in packaged} == packaged
    assert len(set(packages)) == 3
    readme = licences.gather_licences([], set(), {})["README.txt"].decode().lower()
    for package in packages:
        assert "SIL OPEN FONT LICENSE" in metadata.distribution(package).read_text(
            "licenses/LICENSE"
        )
        assert package.removeprefix("fontpkg_").replace("_", " ") in readme
