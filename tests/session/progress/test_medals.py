"""Which wins set a level's records, with what time, and for which medal."""

import shutil

import pytest

from fps.content.library import Library
from fps.session.progress.medals import choose_medal
from fps.sim.combat import damage, sources
from fps.storage.continue_saves import CampaignSave
from fps.storage.progress import ProgressFile
from tests.arena import shipped
from tests.session.progress.test_player_progress import SAMPLES, Run

# A walk north passes a checkpoint and the relic, and ends at the monument. The secret is south.
LANE = '''goal = "monument"
par = 5
relics = 1
floor = """
M
r
.
.
.
@
.
"""
checkpoint = [{ at = [1, 9] }]
place = [
    { kind = "money", at = [1, 1], secret = true },
    { kind = "money", at = [1, 1], secret = true, difficulties = ["easy"] },
]'''
WIN = "hold forward; wait 2.2; release forward"
FIND_SECRET = "hold back; wait 0.4; release back; hold forward; wait 0.4"


def write_campaign(folder):
    (folder / "levels").mkdir()
    for name in ("lane", "next_lane"):
        (folder / f"levels/{name}.toml").write_text(LANE)
    (folder / "rules.toml").write_text('[campaign]\nlevels = ["lane", "next_lane"]')
    return Library.with_overrides(folder)


@pytest.fixture(scope="module")
def lanes(tmp_path_factory):
    return write_campaign(tmp_path_factory.mktemp("lanes"))


def stored(run, level="lane", difficulty="normal"):
    return ProgressFile(pytest.fail).record(run.session.progress.campaign.id, level, difficulty)


def tick(run):
    return run.session.game.world.state.tick


@pytest.mark.parametrize(
    ("par", "ticks", "found", "secrets", "medal"),
    [
        (5, 301, 2, 3, "bronze"),
        (5, 300, 2, 3, "silver"),
        (5, 301, 3, 3, "silver"),
        (5, 300, 3, 3, "gold"),
        (5, 301, 0, 0, "bronze"),
        (5, 300, 0, 0, "gold"),
        (None, 1, 3, 3, None),
    ],
)
def test_the_par_time_and_the_secrets_each_raise_the_medal(par, ticks, found, secrets, medal):
    assert choose_medal(par, ticks, found, secrets) == medal


def test_each_win_says_what_it_improved_on(lanes):
    results = []
    for lines in (f"wait 4; {WIN}", WIN, f"{FIND_SECRET}; {WIN}", f"wait 4; {WIN}"):
        run = Run(lanes).start_from_menu("lane").do(lines)
        results.append((stored(run).medal, run.session.progress.new_records))
    assert results == [
        ("bronze", {"time", "medal"}),
        ("silver", {"time", "medal"}),
        ("gold", {"secrets", "medal"}),
        ("gold", set()),
    ]
    assert (stored(run).secrets, stored(run).secrets_in_level) == (1, 1)


def test_a_record_counts_under_the_easiest_conditions_that_its_run_had(lanes):
    run = Run(lanes).do("option difficulty hard; option aim off").start_from_menu("lane")
    run.do("option difficulty normal; option aim assist; option game_speed 0.7")
    run.do(f"option difficulty hard; option aim off; option game_speed 1; {WIN}")
    assert (stored(run).aim, stored(run).speed) == ("assist", 0.7)
    assert stored(run, difficulty="hard") is None


@pytest.mark.parametrize("lines", ["give smg", "god on; god off", "wait 1; rewind 0.5", "level 1"])
def test_no_level_sets_a_record_after_a_cheat_a_rewind_or_a_start_by_command(lanes, lines):
    run = Run(lanes).start_from_menu("lane").do(f"{lines}; {WIN}; continue; {WIN}")
    assert run.session.game.world.state.status == "won"
    assert (stored(run), stored(run, "next_lane")) == (None, None)


def test_a_script_or_a_changed_tuning_sets_no_record(tmp_path):
    script = Run(write_campaign(tmp_path), player=False).start_from_menu("lane").do(WIN)
    (tmp_path / "weapons.toml").write_text("[pistol]\ndamage = 99")
    tuned = Run(Library.with_overrides(tmp_path)).start_from_menu("lane").do(WIN)
    assert (stored(script), tuned.session.game.world.state.status) == (None, "won")


def test_an_edited_shipped_level_unranks_the_campaign_that_comes_to_it(tmp_path):
    write_campaign(tmp_path)
    (tmp_path / "rules.toml").write_text('[campaign]\nlevels = ["lane", "shore"]')
    (tmp_path / "levels/shore.toml").write_text(LANE)
    run = Run(Library.with_overrides(tmp_path)).start_from_menu("lane")
    run.do(f"{WIN}; continue; {WIN}")
    assert (bool(stored(run)), stored(run, "shore")) == (True, None)


def test_neither_a_checkpoint_nor_a_load_gives_back_time_and_each_level_has_its_own_clock(lanes):
    run = Run(lanes).start_from_menu("lane").do("hold forward; wait 1; release forward; wait 1")
    played = tick(run.die())
    began = tick(run.do("continue; save"))
    assert 0 < began < 60
    run.do("wait 1; load; save")
    resumed = Run(lanes).do(f"load; {WIN}")
    assert stored(resumed).ticks == played + 60 + tick(resumed) - began
    assert stored(resumed.do(f"continue; {WIN}"), "next_lane").ticks == tick(resumed)


def test_restarting_the_whole_level_restarts_its_clock(lanes):
    run = Run(lanes).start_from_menu("lane").do("hold forward; wait 1; release forward; wait 1")
    run.die().do("continue").session.restart_level()
    assert stored(run.do(WIN)).ticks == tick(run)


def test_a_released_save_plays_on_in_its_own_level_sets_no_record_and_goes_on_to_the_new_one(home):
    (home / "continue").mkdir(parents=True)
    shutil.copy(SAMPLES / "continue-1.json", CampaignSave.main().path)
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    run = Run()
    run.session.load(str(CampaignSave.main().path))
    world = run.die().do("continue").session.game.world
    assert (world.level_id, world.level == shipped().level("bay")[1]) == ("bay", False)
    while world.playing:
        damage.destroy(world, range(len(world.enemies)), sources.CRASH)
        run.do("wait 0.5")
    assert (world.state.status, stored(run, "bay")) == ("won", None)
    progress = run.do("continue").session.progress
    assert run.session.game.world.level == shipped().level("temple")[1]
    assert progress.playthrough.ranked
    assert (progress.file.reached, len(progress.file.scores("horde"))) == (
        ["shore", "bay", "temple"],
        1,
    )
