"""Generated textures that are kept on disk."""

import pytest

from fps.view.render.textures import texture_cache


@pytest.fixture
def painted(tmp_path, monkeypatch):
    monkeypatch.setenv("FPS_CACHE", str(tmp_path / "cache"))
    return []


def load(recipe, painted):
    def paint():
        painted.append(recipe)
        return recipe.encode()

    assert texture_cache.cached_texture(recipe, paint, bytes) == recipe.encode()


def test_a_texture_is_painted_again_only_for_another_recipe_or_other_code(painted, monkeypatch):
    for recipe in ("brick", "sand", "brick"):
        load(recipe, painted)
    monkeypatch.setattr(texture_cache, "_painters_digest", lambda: b"edited")
    load("sand", painted)
    assert painted == ["brick", "sand", "sand"]


def test_a_damaged_entry_is_painted_again(painted, tmp_path):
    load("brick", painted)
    (entry,) = tmp_path.rglob("*.texels")
    entry.write_bytes(entry.read_bytes().replace(b"brick", b"trick"))
    load("brick", painted)
    assert painted == ["brick", "brick"]


def test_a_cache_that_cannot_be_written_stops_nothing(painted, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    load("brick", painted)


def test_the_cache_does_not_grow_past_its_limit(painted, tmp_path, monkeypatch):
    monkeypatch.setattr(texture_cache, "_MAX_ENTRIES", 2)
    for recipe in "abcd":
        load(recipe, painted)
    assert len(list(tmp_path.rglob("*.texels"))) == 2
