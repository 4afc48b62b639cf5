"""Starting the engine, and showing its frames."""

import subprocess
import sys

from tests.window_driver import run_on_display


def test_vsync_is_turned_off_for_both_kinds_of_linux_driver_before_the_window_opens():
    code = (
        "import os, msgspec; from fps.app.application import Application\n"
        "from fps.content.library import Library\n"
        "names = 'vblank_mode', '__GL_SYNC_TO_VBLANK'\n"
        "def report(*_): print(*map(os.environ.get, names)); exit()\n"
        "Application._open_window = report\n"
        "Application(msgspec.structs.replace(Library().settings, vsync=False))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0 0\n"


def test_a_frame_is_shown_as_soon_as_it_is_drawn_and_still_after_a_screenshot(application):
    assert application.graphicsEngine.get_auto_flip()
    assert application.capture().get_x_size() == 640
    assert application.graphicsEngine.get_auto_flip()


def test_the_engine_starts_in_a_program_with_no_standard_error():
    code = (
        "import os, sys; from fps.core.stderr import muted_stderr\n"
        "os.close(2); sys.stderr = sys.__stderr__ = None\n"
        "with muted_stderr(): print('started')"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "started\n"


def test_an_opengl_that_is_too_old_is_reported_in_one_line(display):
    result = run_on_display(display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "OpenGL is too old" in result.stderr
