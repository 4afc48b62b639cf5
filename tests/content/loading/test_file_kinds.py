"""A file's kind is told from its contents, whatever its name and however it was packed."""

import gzip
import io
import json
import tomllib
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.paths import CONFIG
from fps.session import bug_reports
from fps.session.session import Session
from fps.storage import saves
from fps.storage.disk import archives
from fps.storage.recordings import recording_files
from tests.arena import shipped
from tests.content.samples import BOSS

SAMPLES = Path(__file__).parents[2] / "samples"
SAVE = (SAMPLES / "save-1.json").read_bytes()
RECORDING = (SAMPLES / "recording-1.replay").read_bytes()
MEMBERS = {"save.json": SAVE, "recording.replay": RECORDING, "log.txt": b""}
REPORT = archives.zip_files(MEMBERS)
JUNK = {"__MACOSX/bug/._save.json": b"\0", "__MACOSX/bug/._bug.zip": b"\0", "bug/.DS_Store": b""}
REPORTS = {
    "as written": REPORT,
    "in a folder": archives.zip_files(
        JUNK | {f"bug/{name}": data for name, data in MEMBERS.items()}
    ),
    "by PowerShell": archives.zip_files({f"a\\b\\{name}": data for name, data in MEMBERS.items()}),
    "zipped again": archives.zip_files(JUNK | {"bug/bug.zip": REPORT, "bug/notes.txt": b"Hello"}),
    "unpacked": MEMBERS,
    "unpacked in a folder": JUNK | {f"bug/{name}": data for name, data in MEMBERS.items()},
}
FILES = {
    "a save": SAVE,
    "a recording": RECORDING,
    "a report": REPORT,
    "a level": BOSS.encode(),
    "a config file": (SAMPLES / "settings-1.toml").read_bytes(),
    "a player's progress": (SAMPLES / "progress-1.json").read_bytes(),
    "a console script": b"# a = 1\nlevel 1\nscreen pause\nsave x\n",
}
ADVICE_BY_KIND = {
    "a save": "fps --load ./thing",
    "a recording": "fps replay ./thing",
    "a report": "fps replay ./thing",
    "a level": "fps --level ./thing",
    "a config file": "fps --config",
    "a player's progress": "progress.json",
    "a console script": "fps script ./thing",
}
KINDS_BY_COMMAND = {
    "--load ./thing": ("a save", "a report"),
    "replay thing --verify": ("a recording", "a report"),
    "--level thing": ("a level",),
    "bot thing": ("a level",),
    "script thing": ("a console script",),
    "check --config thing": (),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_file(data, name="thing"):
    """Write bytes as a file, or a table of them as a folder."""
    for inner, content in data.items() if isinstance(data, dict) else [("", data)]:
        Path(name, inner).parent.mkdir(parents=True, exist_ok=True)
        Path(name, inner).write_bytes(content)
    return Path(name)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("name", ["thing", "thing.json", "thing.toml"])
@pytest.mark.parametrize("kind", FILES)
def test_a_valid_file_passes_the_check_under_any_name_and_writes_nothing(home, kind, name):
    result = run("check", write_file(FILES[kind], name))
    assert (result.exit_code, home.exists()) == (0, False), result.output


@pytest.mark.parametrize(
    "data",
    [
        b"option language es\noptions",
        gzip.decompress(RECORDING),
        SAVE.decode().encode("utf-16"),
        (CONFIG / "lang/es.toml").read_bytes(),
        {"a.json": SAVE, "b.replay": RECORDING, "notes.txt": b"Hello"},
    ],
    ids=["a script with no game", "an unpacked recording", "UTF-16", "a language", "a folder"],
)
def test_a_less_usual_valid_file_passes_too(data):
    result = run("check", write_file(data))
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("packing", REPORTS)
def test_a_report_checks_loads_and_replays_however_it_was_packed(packing):
    path = write_file(REPORTS[packing])
    assert run("check", path).exit_code == 0
    assert recording_files.read(path) == recording_files.read(SAMPLES / "recording-1.replay")
    game, _ = saves.read("./thing", shipped().tuning)
    assert game.world.state.tick == json.loads(SAVE)["state"]["tick"]


def test_the_games_own_reports_pass_with_a_game_or_before_one(arena):
    for session in (arena().do("wait 1").session, Session(shipped(), autosave=False)):
        path = bug_reports.write(session)
        zipfile.ZipFile(path).extractall(path.stem)
        assert run("check", path, path.stem).exit_code == 0


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        (line, kind)
        for line in KINDS_BY_COMMAND
        for kind in FILES
        if kind not in KINDS_BY_COMMAND[line]
    ],
)
def test_a_command_given_another_kind_says_which_and_what_opens_it(command, kind):
    write_file(FILES[kind])
    with pytest.raises(InputError) as caught:
        run(*command.split())
    assert str(caught.value).startswith(f"thing: it is {kind}, not ")
    assert ADVICE_BY_KIND[kind] in str(caught.value).replace("\\", "/")


def test_a_cut_off_recording_given_to_load_leaves_the_game_running(arena):
    write_file(RECORDING[:-100], "run.replay")
    game = arena().do("wait 1; load run.replay")
    assert "run.replay: the recording is damaged" in game.events("Refused")[0]["detail"]
    assert game.state["tick"] == 60


def with_bad_snapshot():
    document = json.loads(gzip.decompress(RECORDING))
    document["cues"][0]["snapshot"]["level"]["floor"] = "?"
    return gzip.compress(json.dumps(document).encode())


def with_bad_checksum():
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        archive.writestr("log.txt", "sound")
    return whole.getvalue().replace(b"sound", b"wrong")


def nested_zip(times):
    return archives.zip_files({"a.zip": nested_zip(times - 1)}) if times else REPORT


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (SAVE[:900], "the save is damaged or cut off"),
        ({"a.json": SAVE[:900]}, "the save is damaged or cut off"),
        (RECORDING[:900], "the recording is damaged or cut off"),
        (with_bad_snapshot(), "level.floor: the recording is damaged"),
        (REPORT[:900], "the report is damaged or cut off"),
        (with_bad_checksum(), "the report is damaged or cut off"),
        (
            archives.zip_files(MEMBERS | {"recording.replay": RECORDING[:900]}),
            "recording is damaged",
        ),
        (archives.zip_files({"a.zip": REPORT, "b.zip": REPORT}), "it holds 2 reports"),
        (nested_zip(9), "zipped too many times"),
        (archives.zip_files({"a.txt": b""}), "a zip file with no report"),
        (b'{"format": 1, "reached": [3]}', "reached[1]: 3 is not allowed"),
        (b'{"format": 1, "reached": [', "the progress is damaged"),
        (b'{"tick": 1, "checksum": 2}', "the output of `state`"),
        (b"\x89PNG\r\n\x1a\n\0", "it is a picture"),
        (b"level 1\nwiat 1\nwait", "line 2: there is no command 'wiat'"),
        (b"level 1\nwiat 1\nwait", "line 3: SECONDS is missing. Write: wait SECONDS"),
        (b"level shor", "line 1: shor: there is no such level"),
        (b"give smg", "line 1: no game has been started"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_fails_the_check_with_an_error_that_names_its_kind(data, expected):
    result = run("check", write_file(data))
    assert (result.exit_code, expected in result.output) == (1, True), result.output


@pytest.mark.parametrize("path", sorted(CONFIG.rglob("*.toml")), ids=lambda path: path.stem)
def test_each_shipped_file_passes_the_check_by_itself_and_under_another_name(path):
    has_keys = tomllib.loads(path.read_text("utf-8"))  # comments alone say nothing of a file's kind
    result = run("check", path, *([write_file(path.read_bytes())] if has_keys else []))
    assert result.exit_code == 0, result.output


def test_a_level_whose_only_key_is_mistyped_is_not_taken_for_a_config_file():
    with pytest.raises(InputError, match="did you mean time_limit"):
        run("bot", write_file(b"time_limt = 9", "levels/shore.toml"))


def test_a_plain_name_that_is_a_file_and_not_a_slot_gets_advice_to_write_a_path():
    write_file(SAVE)
    with pytest.raises(InputError, match=r"no such save.*write \..thing"):
        run("--load", "thing")


@pytest.mark.parametrize("kind", ["a recording", "a report"])
def test_a_file_that_is_piped_into_a_script_is_known_too(kind):
    with pytest.raises(InputError, match=f"standard input: it is {kind}, .*fps replay FILE"):
        CliRunner().invoke(app, ["script", "-"], FILES[kind], catch_exceptions=False)


@pytest.mark.parametrize("name", ["log.txt", "versions.json"])
def test_the_parts_of_a_report_that_are_only_for_reading_are_described_as_such(arena, name):
    zipfile.ZipFile(bug_reports.write(arena().session)).extractall()
    assert "only for reading" in run("check", name).output
