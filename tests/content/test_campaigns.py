"""The campaigns and acts that mods add, and the references to their levels."""

import pytest
from msgspec.structs import replace

from fps.content.campaign_story import story_of
from fps.content.errors import InputError
from tests.arena import shipped
from tests.mod_campaigns import EMBER, FROST, level, write_mods


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_mods(tmp_path_factory.mktemp("mods"), frost=FROST, ember=EMBER)


@pytest.mark.parametrize(
    ("reference", "name"),
    [
        ("Frost", "The Floe"),
        ("frost:2", "The Ice Temple"),
        ("frost:floe", "The Floe"),
        ("ember:floe", "The Hot Floe"),
        ("floe", "The Hot Floe"),
    ],
)
def test_each_campaign_has_its_own_level_of_a_shared_name(library, reference, name):
    assert library.level(reference)[1].name == name


def test_our_level_is_untouched_by_a_campaigns_namesake(library):
    assert library.level("3") == library.level("temple") == shipped().level("temple")
    assert list(map(str, library.level_index.namesakes())) == ["frost:floe", "frost:temple"]


def test_a_level_that_a_campaign_lacks_is_refused_with_those_it_has(library):
    with pytest.raises(InputError, match=r"frost:3: there is no such level. .*frost:2"):
        library.level("frost:3")


def test_an_act_and_its_stock_start_from_those_of_its_base(library):
    acts, stock = library.acts, library.tuning.shop.stock
    assert acts["winter"] == replace(acts["2"], base="2", name="The Long Night", snow=900)
    assert stock["winter"].keys() ^ stock["2"].keys() == {"icer", "lance"}
    assert stock["2"] == shipped().tuning.shop.stock["2"]


def test_a_bare_line_borrows_one_of_our_shots(library):
    story = story_of(library.campaigns["frost"], library.story)
    assert story.intro == [replace(library.story.spare_intro[0], line="The ice came.")]
    assert story_of(library.campaigns["ember"], library.story).ending == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"campaigns": '[a]\nlevels = ["shoer"]'}, r"line 2: a.levels\[1\]: .*Did you mean shore"),
        ({"campaigns": '[a]\nlevels = ["bay", "bay"]'}, "listed twice"),
        ({"campaigns": '[main]\nlevels = ["bay"]'}, "another thing has this id"),
        ({"campaigns": '["../a"]\nlevels = ["bay"]'}, "cannot be a campaign's id"),
        ({"campaigns": '[a]\nlevels = ["bay"]\nintro = ["intro_9"]'}, "there is no 'intro_9'"),
        ({"acts": "[4]\nsnow = 5"}, "add base = 1"),
        ({"acts": "[4]\nbase = 5"}, "4.base: there is no '5'"),
        ({"shop": "[stock.winter]\nsmg = 1"}, "there is no 'winter'"),
        ({"levels_a": level("A", "act = 4")}, "line 2: act: there is no act 4"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cure(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        write_mods(tmp_path, mod=files).level("a")
