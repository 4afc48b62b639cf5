"""The player's mods are stacked, a broken one is left out, and their files reload."""

from msgspec.structs import replace

from fps.content.library import Library
from fps.content.loading import change_tracker
from fps.content.loading.change_tracker import ChangeTracker
from fps.content.paths import MODELS
from fps.session.player_mods import stack_mods
from fps.session.progress import ranking
from fps.session.session import Session
from fps.sim.game import Game
from tests import mods
from tests.arena import shipped
from tests.mods import NAILS
from tests.window_driver import wait_for


def test_a_mod_that_is_broken_gone_or_clashes_is_left_out(home):
    mods.zipped(home / "mods/nails.zip", NAILS)
    mods.folder(home / "mods/clash", {"enemies.toml": '[nailgun]\nbase = "basic"'})
    mods.folder(home / "mods", {"cut.zip": "PK"})
    library, stack = stack_mods(["cut.zip", "nails.zip", "gone", "clash"], shipped())
    assert list(map(str, library.mods)) == ["Nails 1.0"]
    assert "cut off" in stack.problem_of("cut.zip")
    assert "no longer in the mods folder" in stack.problem_of("gone")
    assert "nails.zip/weapons.toml has this id too" in stack.problem_of("clash")


def test_only_a_mod_that_changes_the_tuning_unranks_a_run(tmp_path):
    library = Library.with_overrides(mods.folder(tmp_path, {"mod.toml": ""}))
    world = Game.new(library.tuning, *library.level("range"), 0, "normal", "free").world
    assert ranking.has_shipped_rules(world, library)
    world.tuning = replace(world.tuning, enemies={})
    assert not ranking.has_shipped_rules(world, library)


def test_a_reload_has_a_line_for_each_asset_and_follows_a_replaced_zip(tmp_path):
    packed = mods.zipped(tmp_path / "n.zip", NAILS)
    mine = mods.folder(tmp_path / "mine", {})
    reloader = Session(Library.with_overrides(packed, mine), autosave=False).reloader
    mods.folder(mine, {"models/nail.glb": (MODELS / "smg_item.glb").read_bytes()})
    mods.zipped(packed, NAILS | {"levels/range.toml": "time_limit = 9"})
    changes = reloader.reload(None)[2]
    assert "models/nail.glb: added" in changes
    assert "levels/range.toml: read" in changes


def test_assets_and_side_files_are_watched_but_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(change_tracker, "_LARGE_FILE_QUIET_SECONDS", 0)
    monkeypatch.setattr(change_tracker, "read_bytes", None)
    model = '{"asset": {"version": "2.0"}, "images": [{"uri": "../art/a%20b.png"}]}'
    mods.folder(tmp_path, {"models/a.gltf": model, "art/a b.png": "1"})
    tracker = ChangeTracker([tmp_path])
    with tracker.watching():
        for name in ("art/a b.png", "sounds/music/new.ogg"):
            mods.folder(tmp_path, {name: "22"})
            wait_for(tracker.is_reload_due)
            assert [path.resolve() for path in tracker.begin_reload()] == [tmp_path / name]
            tracker.accept_reload()


def test_no_reload_is_due_while_an_exporter_pauses(tmp_path, monkeypatch):
    monkeypatch.setattr(change_tracker, "_LARGE_FILE_QUIET_SECONDS", 600)
    tracker = ChangeTracker([tmp_path])
    mods.folder(tmp_path, {"models/half.glb": "glTF"})
    tracker._may_have_changed.set()
    assert not any(tracker.is_reload_due() for _ in range(3))
