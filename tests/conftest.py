"""Fixtures that every test may use."""

import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import fps.cli  # noqa: F401 - it limits numpy to one thread, and so must come first
from fps.content.assets import asset_files
from fps.storage.disk import file_manager
from tests.arena import Arena
from tests.screen import ScreenDriver, open_application
from tests.window_driver import x_server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=25,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure():
    """A shell's background job ignores Ctrl+C, and so would each game that a test interrupts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Keep the collector from walking every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache serves the whole run, or each test's new FPS_HOME would read every model again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FPS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saves, speakers, file manager and language."""
    monkeypatch.setenv("FPS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(file_manager, "_open", lambda _folder: None)
    asset_files.use(asset_files.shipped())  # an earlier test's session may have had a mod
    return tmp_path / "home"


@pytest.fixture
def arena(tmp_path):
    """Start a game on a small map: `arena("@~....", goal="none", weapons="[pistol]...")`."""
    return lambda *args, **kwargs: Arena(tmp_path, *args, **kwargs)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FPS_SKIP_NOTHING"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with x_server(tmp_path_factory.mktemp("screen")) as found:
        yield found


@pytest.fixture(scope="session")
def application():
    """One ShowBase serves every test, since only one can exist at a time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALSOFT_DRIVERS", "null")
        return open_application()


@pytest.fixture
def screen(application):
    """Show an arena: `screen(game, quality="low")`."""
    shown = []

    def show(game, **options):
        while shown:
            shown.pop().close()
        shown.append(ScreenDriver(application, game, **options))
        return shown[-1]

    yield show
    while shown:
        shown.pop().close()
