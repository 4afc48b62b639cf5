import math

import pytest

from fps.app.pace import Governor, quality_name
from tests.arena import shipped


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("Microsoft Basic Render Driver", "low"),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "medium"),
        ("AMD Radeon(TM) Graphics", "medium"),
        ("AMD Radeon 780M", "medium"),
        ("Intel(R) Arc(TM) A770 Graphics", "high"),
        ("AMD Radeon RX 6700 XT", "high"),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"),
        ("Apple M2", "high"),
    ],
)
def test_automatic_quality_follows_the_driver_and_a_chosen_one_stays(renderer, quality):
    assert (quality_name("auto", renderer), quality_name("high", renderer)) == (quality, "high")


def scales(governor, seconds, cost, rate=60):
    """Play under vsync at 60 Hz, where a frame takes `cost(scale)` seconds of work."""
    seen = []
    while seconds > 0:
        frame = math.ceil(cost(governor.scale) * 60) / 60
        governor.note(frame, rate)
        seconds -= frame
        seen.append(governor.scale)
    return seen


@pytest.fixture
def governor():
    return Governor(shipped().quality.high)


def test_it_settles_on_the_sharpest_picture_that_holds_the_rate_and_recovers(governor):
    later = scales(governor, 120, lambda scale: 0.03 * scale**2)[600:]
    held = [scale for scale in later if 0.03 * scale**2 <= 1 / 60]
    assert (len(held) > 0.97 * len(later), min(held) > 0.7) == (True, True)
    assert scales(governor, 200, lambda scale: 0.01)[-1] == 1


def test_it_stops_at_the_least_scale(governor):
    assert scales(governor, 30, lambda scale: 0.2 * scale**2)[-1] == 0.5


def test_it_gives_the_resolution_back_when_that_was_not_the_limit(governor):
    seen = scales(governor, 60, lambda scale: 0.03)
    assert (min(seen), set(seen[len(seen) // 5 :])) == (0.5, {1})


def test_a_hitch_or_a_rate_of_0_lowers_nothing(governor):
    governor.note(2.0, 60)
    assert set(scales(governor, 5, lambda scale: 0.01)) == {1}
    assert set(scales(governor, 5, lambda scale: 0.1 * scale, rate=0)) == {1}


def test_a_lower_scale_softens_the_view_and_leaves_the_interface_alone(arena, screen):
    shown = screen(arena().do("wait 0.5"))
    sharp = shown.pixels()
    shown.presenter.scene.rescale(0.5)
    soft = shown.pixels()

    def edges(part):
        return abs(part[:, 1:] - part[:, :-1]).mean()

    view, text = (slice(200, 300), slice(170, 330)), (slice(312, 345), slice(20, 140))
    assert edges(soft[view]) < 0.85 * edges(sharp[view])
    assert edges(soft[text]) == pytest.approx(edges(sharp[text]), rel=0.05)
