"""A script that runs in a window."""

from panda3d.core import Filename, PNMImage

from tests.window_driver import run_on_display


def test_a_script_in_a_window_with_no_sound_device_plays_the_same_game_silently(display, tmp_path):
    lines = "level 1\nhold forward\nhold fire\nwait 1\nstate\n"
    picture = tmp_path / "shots/a.png"
    shown = run_on_display(
        display,
        "script",
        "-",
        "--window",
        "--size",
        "640x400",
        script=f"{lines}screenshot {picture}",
        ALSOFT_DRIVERS="none",
    )
    assert (shown.returncode, shown.stderr) == (0, "")
    assert shown.stdout == run_on_display(display, "script", "-", script=lines).stdout
    image = PNMImage(Filename.from_os_specific(str(picture)))
    assert (image.get_x_size(), image.get_y_size(), image.has_alpha()) == (640, 400, False)
    assert 0.15 < image.get_average_gray() < 0.7
