import csv
import io
import subprocess
import sys
from functools import cached_property
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from fps.balance import csv_export, scheduler
from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.library import Library
from tests.arena import shipped

NAME = '=<script>alert("$x^$")</script>, cañón'
WEAK = "damage = 10\nfire_interval = 0.4\nmagazine = 6\nreload_time = 2\npellets = 1\nspread = 0"


class Small(Library):
    """Of what is shipped it keeps one weapon and one enemy, so that a report is quick."""

    @cached_property
    def tuning(self):
        tuning, usual = super().tuning, shipped().tuning
        dropped = {*usual.weapons, *usual.enemies} - {"pistol", "roller"}
        weapons, enemies = (
            {kind: spec for kind, spec in table.items() if kind not in dropped}
            for table in (tuning.weapons, tuning.enemies)
        )
        return replace(tuning, weapons=weapons, enemies=enemies)


class Report(HTMLParser):
    def __init__(self, folder, said):
        super().__init__()
        self.said, self.tags, self.links, self.text = said, set(), [], ""
        self.files = [(folder / f"balance.{kind}").read_bytes() for kind in ("html", "csv")]
        self.feed(self.files[0].decode())
        self.rows = list(csv.DictReader(io.StringIO(self.files[1].decode("utf-8-sig"))))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for key, value in attrs if key in ("src", "href")]

    def handle_data(self, data):
        self.text += data

    def row(self, **cells):
        return next(row for row in self.rows if cells.items() <= row.items())


@pytest.fixture
def balance(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "Library", Small)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    weapons = f"[pistol]\ndamage = 20\n[_own]\nname = '{NAME}'\n{WEAK}"
    (tmp_path / "mine/weapons.toml").write_text(weapons, encoding="utf-8")

    def run(words="", jobs=1):
        arguments = [*words.split(), "--jobs", str(jobs)]
        arguments = arguments if "balance" in arguments else ["balance", *arguments]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert "Weapons" in result.stderr
        return Report(tmp_path / "balance-report", result.stdout)

    return run


@pytest.fixture
def no_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)


def test_a_report_is_whole_plain_and_the_same_in_one_process_or_two(balance):
    report = balance("--config mine", jobs=2)
    assert report.files == balance("--config mine balance").files
    assert "img" in report.tags
    assert all(link.startswith(("data:", "#")) for link in report.links)
    assert "script" not in report.tags
    assert f"{NAME} is never the best choice" in report.said
    assert report.text.index("is never the best choice") < report.text.index("Seconds from")
    assert f"{NAME} is never" in report.text
    assert report.files[1].startswith(b"\xef\xbb\xbf")
    row = report.row(measure="time_to_kill", weapon="_own", enemy="roller", distance_m="5")
    assert (row["weapon_name"], row["value"], row["best"]) == (f"'{NAME}", "0.4", "")


def test_a_comparison_gives_changes_and_what_only_one_tuning_has(balance, no_matplotlib):
    report = balance("--against mine")
    row = report.row(measure="burst_damage", weapon="pistol", distance_m="2")
    assert (row["value"], row["against_value"], row["change_percent"]) == ("50", "66.667", "-25")
    row = report.row(measure="burst_damage", weapon="_own", distance_m="2")
    assert (row["result"], row["against_value"], row["change_percent"]) == ("absent", "25", "")
    assert f"Weapons only in mine: {NAME}." in report.text
    assert "weapons.toml: pistol.damage2015" in report.text
    assert f"In mine: {NAME} is never" in report.said


def test_without_matplotlib_the_page_says_how_to_get_plots(balance, no_matplotlib):
    report = balance()
    assert "img" not in report.tags
    assert "fps[balance]" in report.text
    assert "fps[balance]" in report.said
    assert not [row for row in report.rows if row["measure"].startswith("bot")]


def test_the_bot_plays_each_level_in_the_tuning_that_has_it(balance, tmp_path, no_matplotlib):
    (tmp_path / "mine/levels").mkdir()
    level = 'goal = "clear"\nfloor = "@..."\nplace = [{kind = "roller", at = [7, 1], still = true}]'
    for name, seconds in (("easy", 20), ("rushed", 0.1)):
        (tmp_path / f"mine/levels/{name}.toml").write_text(f"time_limit = {seconds}\n{level}")
    report = balance("--against mine --level easy --level rushed --skill high --seeds 2")
    rows = [row for row in report.rows if row["measure"] == "bot_win_rate"]
    rates = {row["level"]: (row["result"], row["against_value"]) for row in rows}
    assert rates == {"easy": ("absent", "100"), "rushed": ("absent", "0")}
    assert "The bot won 0 of 2 runs of rushed at high skill" in report.text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--out mine/weapons.toml", "it is not a folder"),
        ("--out mine/weapons.toml/under", "it cannot be written"),
        ("--out taken", r"balance\.csv: it cannot be written"),
        ("--against missing", "no such folder"),
        ("--against broken", "damage"),
        ("--level shor", "Did you mean shore"),
    ],
)
def test_a_mistake_is_found_before_the_work(balance, tmp_path, monkeypatch, words, message):
    monkeypatch.setattr(scheduler, "measure", lambda *_: pytest.fail("the work began"))
    (tmp_path / "taken/balance.csv").mkdir(parents=True)
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/weapons.toml").write_text("[pistol]\ndamage = -1")
    with pytest.raises(InputError, match=message):
        balance(words)
    assert not (tmp_path / "balance-report").exists()


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1", "+a", "-a", "@a", " =a", "007", "1/2", "1e5")),
        *((name, name) for name in ("9mm", "a-b", "_a", "cañón", "")),
        ("a;=b", "a;'=b"),
    ],
)
def test_a_name_is_never_a_formula_or_a_number(name, cell):
    assert csv_export.plain(name) == cell


def test_the_other_commands_import_none_of_the_report():
    code = "import sys, fps.cli.main; print({'fps.balance', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
