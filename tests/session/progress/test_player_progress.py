"""Which games update the Continue save, unlock levels and earn scores, and which never do."""

import json
import shutil
from pathlib import Path

import pytest

from fps.console.console import Console
from fps.content.library import Library
from fps.session.progress import load_risks
from fps.session.session import Session
from fps.storage import save_list, saves
from fps.storage.continue_saves import CampaignSave, is_replaced_continue
from fps.storage.progress import ProgressFile
from tests.arena import shipped

SAMPLES = Path(__file__).parents[2] / "samples"
WIN_LEVEL_1 = "give relic 2; teleport 43 9; hold forward; wait 1; release forward"


class Run:
    """One run of the game: a person's at the window, or else a script's."""

    def __init__(self, library=None, player=True):
        self.session = Session(library or shipped())
        self.session.progress.active = player
        self._console = Console(self.session, lambda _: None)

    def start_from_menu(self, level):
        self.session.start(level, 0, self.session.preferences.current, from_menu=True)
        return self

    def do(self, lines):
        for line in lines.split(";"):
            self._console.run(line)
        return self

    def die(self):
        self.session.game.world.state.time_left = 1
        return self.do("wait 0.1")


def saved_progress():
    """Return the level and tick of Continue, and the unlocked levels."""
    latest = CampaignSave.main().latest()
    return latest and (latest.level_id, latest.tick), ProgressFile(pytest.fail).reached


def scores():
    return ProgressFile(pytest.fail).scores("horde")


def replaced_continues():
    return sorted(
        (slot.level_id, slot.tick)
        for slot in save_list.list_slots()
        if is_replaced_continue(slot.name)
    )


@pytest.fixture
def level_5():
    assert Run().start_from_menu("5").do("wait 0.5").session.save_before_leaving()
    return saved_progress()


def write_old_save(home, slot, lines):
    """Write a save as the first release did, with no playthrough in it."""
    session = Session(shipped(), autosave=False)
    console = Console(session, lambda _: None)
    for line in lines.split(";"):
        console.run(line)
    document = json.loads(saves.pack(session.game))
    del document["playthrough"]
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / f"saves/{slot}.json").write_text(json.dumps(document))


def test_a_campaign_updates_continue_at_each_start_save_win_and_exit():
    run = Run().start_from_menu("1")
    assert saved_progress() == (("shore", 0), ["shore"])
    run.do("wait 0.5; save")
    assert saved_progress()[0] == ("shore", 30)
    assert run.do("wait 0.5").session.save_before_leaving()
    assert saved_progress()[0] == ("shore", 60)
    run.do(WIN_LEVEL_1)
    assert saved_progress() == (("shore", run.session.game.world.state.tick), ["shore", "bay"])
    run.do("continue")
    assert saved_progress()[0] == ("bay", 0)


@pytest.mark.parametrize("player", [False, True], ids=["script", "console"])
@pytest.mark.parametrize(
    "lines",
    [
        f"level 1; {WIN_LEVEL_1}; continue; save",
        "level 9; save; save level-start; save continue; load",
        "level range; save",
        "level horde; wait 1; save; set health 0",
    ],
)
def test_no_game_started_by_a_command_updates_continue_or_unlocks_a_level(level_5, lines, player):
    Run(player=player).do(lines).session.save_before_leaving()
    assert saved_progress() == level_5 == (("bridge", 30), ["bridge"])


@pytest.mark.parametrize("level", ["range", "horde"])
def test_the_range_and_the_horde_leave_continue_alone(level_5, level):
    Run().start_from_menu(level).do("wait 0.2; save").session.save_before_leaving()
    assert saved_progress() == level_5


def test_a_save_by_a_script_changes_no_progress_even_if_it_began_as_the_players(level_5):
    Run(player=False).do("load level-start; wait 1; save")
    Run().do("load; wait 1; save").session.save_before_leaving()
    assert saved_progress() == level_5


def test_a_save_or_a_report_from_elsewhere_changes_no_progress(tmp_path, home):
    Run().start_from_menu("9").do(f'save "{tmp_path}/a.json"; report "{tmp_path}/a.zip"')
    shutil.rmtree(home)
    for name in ("a.json", "a.zip"):
        Run().do(f'load "{tmp_path / name}"; wait 0.1; save')
    assert saved_progress() == (None, [])


def test_a_script_writes_the_same_save_each_time(home):
    written = set()
    for _ in range(2):
        Run(player=False).do("level 1; wait 0.2; save")
        written.add((home / "saves/quick.json").read_bytes())
    assert len(written) == 1


def test_a_campaign_that_is_left_for_another_game_is_saved_first():
    Run().start_from_menu("5").do("wait 0.5; level 1; wait 1")
    assert saved_progress()[0] == ("bridge", 30)


def test_a_rewind_into_another_game_is_no_part_of_the_campaign():
    Run().start_from_menu("1")
    run = Run().do("level 9; wait 1")
    run.session.load(str(CampaignSave.main().path))
    run.do("wait 0.1; rewind 0.5; save")
    assert (run.session.game.world.level_id, saved_progress()) == (
        "heart",
        (("shore", 0), ["shore"]),
    )


def test_a_continue_that_another_campaign_or_an_earlier_level_replaces_becomes_a_slot():
    Run().start_from_menu("1").do(f"save; {WIN_LEVEL_1}; continue; wait 0.5; save later; load")
    assert (saved_progress()[0], replaced_continues()) == (("shore", 0), [("bay", 30)])
    Run().start_from_menu("5").do("wait 0.2; save")
    for _ in range(2):
        Run().start_from_menu("1")
    assert replaced_continues() == [("bay", 30), ("bridge", 12)]
    name = next(slot.name for slot in save_list.list_slots() if slot.name.startswith("campaign-5"))
    Run().do(f"load {name}")
    assert saved_progress()[0] == ("bridge", 12)


def test_another_campaign_has_a_continue_and_levels_of_its_own(level_5, tmp_path):
    (tmp_path / "rules.toml").write_text('[campaign]\nlevels = ["heart", "shore"]')
    progress = Run(Library.with_overrides(tmp_path)).start_from_menu("1").session.progress
    assert (progress.campaign.latest().level_id, progress.reached(progress.campaign)) == (
        "heart",
        ["heart"],
    )
    assert saved_progress() == level_5


def test_a_designers_campaign_keeps_the_levels_that_the_first_release_unlocked(tmp_path, home):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/first.toml").write_text('goal = "none"\nfloor = "@."')
    (tmp_path / "rules.toml").write_text('[campaign]\nlevels = ["first", "bay"]')
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "reached": ["first", "bay"]}')
    progress = Run(Library.with_overrides(tmp_path)).start_from_menu("1").session.progress
    assert "bay" in progress.reached(progress.campaign)


@pytest.mark.parametrize("lines", ["level 1", "level range; save level-start"])
def test_saves_of_the_first_release_give_a_continue_that_a_script_cannot_overwrite(home, lines):
    write_old_save(home, "level-start", "level 5")
    write_old_save(home, "quick", "level range")
    assert saved_progress()[0] == ("bridge", 0)
    Run(player=False).do(lines)
    assert saved_progress()[0] == ("bridge", 0)
    run = Run()
    run.session.load(str(CampaignSave.main().path))
    assert run.do("wait 0.5").session.save_before_leaving()
    assert saved_progress()[0] == ("bridge", 30)


@pytest.mark.parametrize("sample", ["save-1.json", "continue-1.json"])
def test_each_sample_opens_as_a_campaign(home, sample):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / sample, home / "saves/mine.json")
    assert Run().do("load mine").session.progress.in_campaign


def test_a_damaged_continue_gives_way_to_the_campaigns_newest_save_and_is_set_aside(level_5):
    path = CampaignSave.main().path
    path.write_text("{")
    assert saved_progress()[0] == ("bridge", 0)
    Run().do("load level-start")
    assert path.with_name("main-damaged-1.json").read_text() == "{"


def test_a_continue_that_cannot_be_written_is_reported_as_unsaved(home):
    run = Run().start_from_menu("1").do("wait 0.1")
    shutil.rmtree(home / "continue")
    (home / "continue").write_text("in the way")
    assert not run.session.save_before_leaving()
    assert run.session.warnings[-1].reason == "progress_failed"


def test_only_a_quicksave_from_another_game_needs_confirmation(home):
    def is_from_another_game(run):
        return bool(load_risks.quicksave_of_another_game(run.session.progress, run.session.game))

    first = Run().start_from_menu("1").do("save")
    assert not is_from_another_game(first.do(f"{WIN_LEVEL_1}; continue"))
    assert not is_from_another_game(
        Run().do("load level-start")
    )  # the same campaign, in a later run
    assert [
        is_from_another_game(run) for run in (Run().start_from_menu("1"), Run().do("level 1"))
    ] == [True, True]
    Run(player=False).do("level 1; save")
    assert [is_from_another_game(Run().do(f"level {n}")) for n in (1, 5)] == [False, True]
    write_old_save(home, "quick", "level 1")
    write_old_save(home, "mine", "level 5")
    assert [is_from_another_game(Run().do(f"load {slot}")) for slot in ("quick", "mine")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "god on; wait 0.5; god off",
        "give smg",
        "set health 100",
        "teleport 30 30",
        "spawn money 30 30",
        "wait 1; rewind 0.5",
        "save; wait 0.5; load",
        "save; god on; god off; load",
        "save; wait 0.5; level range; load",
    ],
)
def test_a_cheat_a_rewind_or_an_earlier_moment_leaves_a_horde_unranked(lines):
    run = Run().start_from_menu("horde").do(lines)
    assert run.session.game.world.level.horde
    run.die()
    assert scores() == []
    run.session.start_again()
    run.die()
    assert len(scores()) == 1


def test_a_changed_tuning_or_level_leaves_a_horde_unranked_and_a_script_scores_nothing(tmp_path):
    Run(player=False).do("level horde").die()
    live = Run(Library.with_overrides(tmp_path)).start_from_menu("horde")
    (tmp_path / "weapons.toml").write_text("[pistol]\ndamage = 99")
    live.do("reload")
    Run(Library.with_overrides(tmp_path)).start_from_menu("horde").die()
    (tmp_path / "weapons.toml").unlink()
    live.do("reload").die()
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/horde.toml").write_text("act = 1\nreward = 5")
    Run(Library.with_overrides(tmp_path)).start_from_menu("horde").die()
    assert scores() == []


def test_a_score_counts_under_the_easiest_conditions_that_its_run_had():
    run = Run().do("option difficulty hard; option aim off").start_from_menu("horde")
    run.do("option difficulty easy; set aim assist; option game_speed 0.7; wait 0.1")
    run.do("option difficulty hard; option aim off; option game_speed 1.2").die()
    assert [(score.difficulty, score.aim, score.speed) for score in scores()] == [
        ("easy", "assist", 0.7)
    ]


def test_a_horde_that_was_saved_and_left_goes_on_as_ranked_once():
    assert Run().start_from_menu("horde").do("wait 0.5; save").session.save_before_leaving()
    assert [bool(Run().do("load").session.progress.playthrough.ranked) for _ in range(2)] == [
        True,
        False,
    ]


def test_loading_an_earlier_level_keeps_the_moment_before_the_load_in_a_slot():
    Run().start_from_menu("1").do(f"save; {WIN_LEVEL_1}; continue; wait 0.5; load")
    assert replaced_continues() == [("bay", 30)]


def test_a_former_continue_is_never_overwritten_by_another_of_the_same_game():
    Run().start_from_menu("5").do("wait 0.1; save early; wait 0.4; save")
    Run().start_from_menu("1")
    for _ in range(2):
        Run().do("load early")
        Run().start_from_menu("1")
    assert replaced_continues() == [("bridge", 6), ("bridge", 30)]


def test_starting_again_after_the_last_life_keeps_the_old_campaign_in_a_slot():
    run = Run().do("option difficulty hard").start_from_menu("5").do("wait 0.5; save").die()
    assert run.session.game.world.state.status == "game_over"
    run.session.start_again()
    assert (saved_progress()[0], replaced_continues()) == (("bridge", 0), [("bridge", 30)])


def test_a_horde_that_was_saved_and_left_outlasts_other_quicksaves_and_ends_with_its_run():
    assert Run().start_from_menu("horde").do("wait 0.5; save").session.save_before_leaving()
    run = Run().start_from_menu("1").do("save; save").die()
    suspended = run.session.progress.horde.suspended("horde")
    run.session.load(str(suspended.path))
    assert run.session.game.world.state.tick == 30
    assert (run.die().session.progress.horde.suspended("horde"), len(scores())) == (None, 1)


def test_each_arena_has_its_own_scores_and_its_own_run_to_resume():
    arenas = shipped().tuning.rules.campaign.horde_levels
    for arena in arenas:
        assert Run().start_from_menu(arena).do("wait 0.1; save").session.save_before_leaving()
    for arena in arenas:
        run = Run()
        run.session.load(str(run.session.progress.horde.suspended(arena).path))
        run.die()
    assert [len(ProgressFile(pytest.fail).scores(arena)) for arena in arenas] == [1, 1, 1]
