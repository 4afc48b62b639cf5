"""A mod's campaign has its own order, Continue and records, and leaves ours alone."""

import json

import pytest

from fps.session.progress import ranking
from fps.storage.continue_saves import CampaignSave
from fps.storage.recordings import recording_files
from tests.cli.subcommands.test_config import fps
from tests.mod_campaigns import EMBER, FROST, WIN, level, write_mods
from tests.session.progress.test_player_progress import Run


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_mods(tmp_path_factory.mktemp("mods"), frost=FROST, ember=EMBER)


def continues(progress):
    latest = (campaign.latest() for campaign in progress.campaigns)
    return [slot and slot.level_name for slot in latest]


def test_each_campaign_keeps_its_own_continue_levels_and_medals(library):
    Run(library).start_from_menu("ember")
    progress = Run(library).start_from_menu("frost").do(f"{WIN}; continue").session.progress
    assert continues(progress) == [None, "The Ice Temple", "The Hot Floe"]
    assert list(map(progress.reached, progress.campaigns)) == [[], ["floe", "temple"], ["floe"]]
    records = [progress.file.record(one.id, "floe", "normal") for one in progress.campaigns]
    assert [record and record.medal for record in records] == [None, "gold", None]


def test_progress_outlasts_the_mod_being_off_and_then_updated(library, tmp_path):
    Run(library).start_from_menu("frost").do(f"{WIN}; continue; save")
    without = Run().start_from_menu("bay").do("load").session
    assert (without.next_level_id, CampaignSave.main().latest().level_id) == (None, "bay")
    campaigns = '[frost]\nlevels = ["floe", "new", "temple", "range"]'
    updated = write_mods(
        tmp_path, renamed=FROST | {"campaigns": campaigns, "levels_new": level("")}
    )
    session = Run(updated).session
    campaign = session.progress.campaigns[1]
    session.load(str(campaign.path))
    assert (session.progress.in_campaign, session.next_level_id) == (True, "range")
    assert session.progress.reached(campaign) == ["floe", "new", "temple"]


def test_a_save_and_a_recording_of_a_shared_level_go_on_in_their_campaign(library, tmp_path):
    run = Run(library, player=False).do("level ember:shore; wait 0.1; save")
    recording_files.write(run.session.timeline.recording, tmp_path / "run.rec")
    assert run.do("level shore").session.next_level_id == "bay"
    assert run.do("load").session.next_level_id == "last"
    run.do("level shore").session.open_replay(recording_files.read(tmp_path / "run.rec"))
    assert run.session.next_level_id == "last"


def test_ours_stays_ranked_beside_what_a_mod_adds_unless_it_can_turn_up_there(library, tmp_path):
    assert Run(library).start_from_menu("temple").session.progress.playthrough.ranked
    loot = '[tonic]\nmodel = "health_potion"\nprice = 1\nhealth = 99\nloot = 5'
    for name, text in {"items": loot, "shop": "[stock.1]\nlance = 1"}.items():
        changed = write_mods(tmp_path, **{name: {name: text}})
        world = Run(changed).start_from_menu("range").session.game.world
        assert not ranking.has_shipped_rules(world, changed)


def test_an_edit_reloads_the_campaigns_own_level_of_a_shared_name(tmp_path):
    run = Run(write_mods(tmp_path, frost=FROST, ember=EMBER)).do("level frost")
    (tmp_path / "frost/levels/floe.toml").write_text(level("Thawed"))
    session = run.do("reload").session
    assert (session.game.world.level.name, session.next_level_id) == ("Thawed", "temple")


def test_the_bot_plays_a_campaign_by_its_id(library):
    state = json.loads(fps("bot", "frost", "--config", library.layers[0].source))
    assert (state["level"], state["status"]) == ("temple", "won")
