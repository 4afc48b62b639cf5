"""`fps balance`, from the command line to the page and the CSV."""

import csv
import io
import re
import subprocess
import sys
from functools import cached_property
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from fps.balance import scheduler
from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.library import Library
from tests.arena import shipped

AWKWARD_NAME = '=<script>alert("$x^$")</script>, cañón'
WEAK_WEAPON = (
    "damage = 10\nfire_interval = 0.4\nmagazine = 6\nreload_time = 2\npellets = 1\nspread = 0"
)


class SmallLibrary(Library):
    """Keeps one shipped enemy, and one weapon with one fire, so that a report is quick."""

    @cached_property
    def tuning(self):
        tuning, shipped_tuning = super().tuning, shipped().tuning
        dropped = {*shipped_tuning.weapons, *shipped_tuning.enemies} - {"pistol", "roller"}
        weapons, enemies = (
            {kind: spec for kind, spec in table.items() if kind not in dropped}
            for table in (tuning.weapons, tuning.enemies)
        )
        weapons["pistol"] = replace(weapons["pistol"], alt=None, perks=[], spread=0, magazine=4)
        return replace(tuning, weapons=weapons, enemies=enemies)


class Report(HTMLParser):
    def __init__(self, folder, stdout):
        super().__init__()
        self.stdout, self.tags, self.links, self.text = stdout, set(), [], ""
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
    monkeypatch.setattr(scheduler, "Library", SmallLibrary)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    weapons = f"[pistol]\ndamage = 20\n[_own]\nname = '{AWKWARD_NAME}'\n{WEAK_WEAPON}"
    (tmp_path / "mine/weapons.toml").write_text(weapons, encoding="utf-8")

    def run(command_line="", jobs=1):
        arguments = [*command_line.split(), "--jobs", str(jobs)]
        arguments = arguments if "balance" in arguments else ["balance", *arguments]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert "Weapons" in result.stderr
        return Report(tmp_path / "balance-report", result.stdout)

    return run


@pytest.fixture
def no_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)


def test_a_report_is_self_contained_escaped_and_the_same_in_one_process_or_two(balance):
    report = balance("--config mine", jobs=2)
    assert report.files == balance("--config mine balance").files
    assert "img" in report.tags
    assert all(link.startswith(("data:", "#")) for link in report.links)
    assert "script" not in report.tags
    assert f"{AWKWARD_NAME} is never the best choice" in report.stdout
    assert report.text.index("is never the best choice") < report.text.index("Seconds from")
    assert f"{AWKWARD_NAME} is never" in report.text
    assert report.files[1].startswith(b"\xef\xbb\xbf")
    row = report.row(measure="time_to_kill", weapon="_own", enemy="roller", distance_m="5")
    assert (row["weapon_name"], row["value"], row["best"]) == (f"'{AWKWARD_NAME}", "0.4", "")


def test_a_comparison_gives_changes_and_what_only_one_tuning_has(balance, no_matplotlib):
    report = balance("--against mine")
    row = report.row(measure="burst_damage", weapon="pistol", distance_m="2")
    assert (row["value"], row["against_value"], row["change_percent"]) == ("50", "66.667", "-25")
    assert (row["change_uncertainty"], row["changed"]) == ("0", "yes")
    row = report.row(measure="burst_damage", weapon="_own", distance_m="2")
    assert (row["result"], row["against_value"], row["change_percent"]) == ("absent", "25", "")
    assert f"Weapons only in mine: {AWKWARD_NAME}." in report.text
    assert "weapons.toml: pistol.damage2015" in report.text
    assert f"In mine: {AWKWARD_NAME} is never" in report.stdout


def test_the_same_tuning_twice_lists_no_change_and_gives_each_uncertainty(
    balance, tmp_path, no_matplotlib
):
    (tmp_path / "empty").mkdir()
    report = balance("--against empty")
    assert list(report.rows[0]) == [
        *("measure", "weapon", "weapon_name", "enemy", "enemy_name", "distance_m", "weapon_level"),
        *("level", "level_name", "skill", "unit", "value", "result", "best"),
        *("against_value", "against_result", "change_percent"),
        *("uncertainty", "samples", "base_weapon", "fire", "perk"),
        *("against_uncertainty", "change_uncertainty", "changed"),
    ]
    exact = report.row(measure="burst_damage", weapon="pistol", distance_m="2")
    assert (exact["uncertainty"], exact["samples"]) == ("0", "1")
    sampled = report.row(measure="looted_rounds", weapon="pistol")
    assert 0 < float(sampled["uncertainty"]) < float(sampled["value"]) / 5
    assert int(sampled["samples"]) >= 12
    assert {row["changed"] for row in report.rows} == {"no"}
    assert "No figure that both tunings have has changed beyond luck." in report.text


def test_a_designers_second_fire_and_perks_get_their_own_rows(balance, tmp_path, no_matplotlib):
    (tmp_path / "mine/weapons.toml").write_text(
        f"[own]\n{WEAK_WEAPON}\nalt = {{ damage = 30 }}\nperks = [\n"
        "{ id = 'deep', name = '<b>Deep', level = 5, set = { pierce = 1 } },\n"
        "{ id = 'heavy', level = 5, set = { alt = { damage = 45 } } }]"
    )
    report = balance("--config mine")
    rows = [row for row in report.rows if row["measure"] == "press_damage"]
    cells = ("weapon", "base_weapon", "fire", "perk", "value")
    assert [tuple(row[cell] for cell in cells) for row in rows[1:]] == [
        ("own", "own", "first", "", "10"),
        ("own.Alt", "own", "second", "", "30"),
        ("own.Perk.deep", "own", "first", "deep", "20"),
        ("own.Alt.Perk.heavy", "own", "second", "heavy", "45"),
    ]
    assert "<b>Deep" in report.text
    assert "To a line +100%" in report.text
    assert "Damage a second, everywhere +50%" in report.text


def test_without_matplotlib_the_page_says_how_to_get_plots(balance, no_matplotlib):
    report = balance()
    assert "img" not in report.tags
    assert "fps[balance]" in report.text
    assert "fps[balance]" in report.stdout
    assert not [row for row in report.rows if row["measure"].startswith("bot")]


def test_names_and_paths_stay_text_everywhere_on_the_page(balance, tmp_path):
    folder = "{{7}}&amp;'x'"  # Windows allows no angle brackets in a path
    enemy = "<i>{{ 7 * 7 }}</i>&amp;"
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "enemies.toml").write_text(f"[roller]\nname = '{enemy}'\nhealth = 77")
    report = balance(f"--config {folder} --against mine")
    assert not report.tags & {"script", "i"}
    assert f"Ceniza balance: {folder}, against mine" in report.text
    assert f"{enemy}77 health" in report.text
    assert f"{enemy} at 10 m" in report.text
    assert f"\N{NO-BREAK SPACE}{AWKWARD_NAME}" in report.text


@pytest.mark.parametrize("missing", [["jinja2"], ["jinja2", "matplotlib"]])
def test_without_jinja_only_the_csv_is_written_and_each_missing_library_is_named(
    tmp_path, monkeypatch, missing
):
    monkeypatch.setattr(scheduler, "Library", SmallLibrary)
    for name in missing:
        monkeypatch.setitem(sys.modules, name, None)
    out = tmp_path / "report"
    arguments = ["balance", "--out", str(out), "--jobs", "1"]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    assert [path.name for path in out.iterdir()] == ["balance.csv"]
    assert re.findall(r"pip install (\w+), or the extra fps\[balance\]", result.stdout) == missing
    assert result.stdout.endswith(f"Wrote {out / 'balance.csv'}.\n")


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
    ("command_line", "message"),
    [
        ("--out mine/weapons.toml", "it is not a folder"),
        ("--out mine/weapons.toml/under", "it cannot be written"),
        ("--out taken", r"balance\.csv: it cannot be written"),
        ("--against missing", "no such folder"),
        ("--against broken", "damage"),
        ("--level shor", "Did you mean shore"),
    ],
)
def test_a_mistake_is_found_before_the_work(balance, tmp_path, monkeypatch, command_line, message):
    monkeypatch.setattr(scheduler, "run_plans", lambda *_: pytest.fail("the work began"))
    (tmp_path / "taken/balance.csv").mkdir(parents=True)
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/weapons.toml").write_text("[pistol]\ndamage = -1")
    with pytest.raises(InputError, match=message):
        balance(command_line)
    assert not (tmp_path / "balance-report").exists()


def test_other_commands_import_none_of_the_report_and_measuring_imports_no_optional_library():
    show = "print(*{'fps.balance', 'matplotlib', 'jinja2'} & set(sys.modules))"
    code = f"import sys, fps.cli.commands; {show}; import fps.balance.report; {show}"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.splitlines() == ["", "fps.balance"]
