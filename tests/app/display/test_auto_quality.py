import math

import pytest
from msgspec.structs import replace

from fps.app.display.auto_quality import Governor, Rung, ladder, quality_name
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


DRIVERS = ["Intel(R) Arc(TM) Graphics", "AMD Custom GPU 0405 (vangogh)", "AMD Radeon RX Vega 10"]


def governor_for(chosen="auto", renderer=DRIVERS[0]):
    return Governor(ladder(shipped().quality, chosen, renderer))


def play(governor, seconds, drawing, python=0.002, rate=60):
    """Play under vsync at 60 Hz, and return each frame's rung. Drawing takes `drawing(quality)`."""
    seen = []
    while seconds > 0:
        frame = math.ceil((python + drawing(governor.rung.quality)) * 60) / 60
        governor.note(frame, frame - python, rate)
        seconds -= frame
        seen.append(governor.rung)
    return seen


def scales(*arguments, **more):
    return [rung.quality.scale for rung in play(*arguments, **more)]


def test_a_chosen_quality_settles_on_the_sharpest_scale_that_holds_the_rate_and_recovers():
    governor = governor_for("high")
    later = scales(governor, 120, lambda it: 0.027 * it.scale**2)[600:]
    held = [scale for scale in later if 0.002 + 0.027 * scale**2 <= 1 / 60]
    assert (len(held) > 0.97 * len(later), min(held) > 0.7) == (True, True)
    assert play(governor, 100, lambda _: 0.01)[-1] == ("high", shipped().quality.high)


def test_a_chosen_quality_stops_at_its_least_scale_and_keeps_its_effects():
    name, quality = play(governor_for("high"), 30, lambda it: 0.2 * it.scale**2)[-1]
    assert (name, quality.scale, quality.samples) == ("high", 0.5, 4)


@pytest.mark.parametrize("renderer", DRIVERS)
def test_automatic_quality_drops_anti_aliasing_and_bloom_before_resolution(renderer):
    def cost(it):
        return (0.012 + 0.004 * it.samples + 0.01 * it.bloom) * it.scale**2

    later = play(governor_for(renderer=renderer), 120, cost)[600:]
    usual = max(set(later), key=later.count)
    assert (usual.quality.samples, usual.quality.bloom, usual.quality.scale) == (0, 0, 1)
    assert later.count(usual) > 0.97 * len(later)


def test_automatic_quality_goes_down_to_low_and_comes_back_only_where_a_hitch_is_harmless():
    governor = governor_for()
    assert play(governor, 40, lambda it: 0.01 + it.detail * 0.018)[-1].name == "low"
    assert play(governor, 100, lambda _: 0.005)[-1].name == "low"
    for _ in range(2):
        governor.note_pause()
        play(governor, 30, lambda _: 0.005)
    assert governor.rung == ("high", shipped().quality.high)


def test_slow_seconds_that_are_not_drawings_fault_lower_nothing_and_lock_nothing():
    governor = governor_for("high")
    assert set(scales(governor, 4, lambda _: 0.005, python=0.06)) == {1}
    assert scales(governor, 3, lambda it: 0.027 * it.scale**2)[-1] < 1


def test_it_gives_the_resolution_back_while_that_is_not_the_limit_and_then_follows_the_load():
    governor = governor_for("high")
    seen = scales(governor, 60, lambda _: 0.03)
    assert (min(seen), set(seen[len(seen) // 5 :])) == (0.5, {1})
    play(governor, 2, lambda _: 0.01)
    assert scales(governor, 3, lambda it: 0.027 * it.scale**2)[-1] < 1


def test_a_hitch_or_a_rate_of_0_lowers_nothing():
    governor = governor_for("high")
    governor.note(2.0, 2.0, 60)
    assert set(scales(governor, 5, lambda _: 0.01)) == {1}
    assert set(scales(governor, 5, lambda it: 0.1 * it.scale, rate=0)) == {1}


def test_a_lower_scale_softens_the_view_and_leaves_the_interface_alone(arena, screen):
    shown = screen(arena().do("wait 0.5"))
    sharp = shown.pixels()
    shown.presenter.picture.governor = Governor(
        [Rung("medium", replace(shipped().quality.medium, scale=0.5))]
    )
    soft = shown.pixels()

    def edges(part):
        return abs(part[:, 1:] - part[:, :-1]).mean()

    view, text = (slice(200, 300), slice(170, 330)), (slice(312, 345), slice(20, 140))
    assert edges(soft[view]) < 0.85 * edges(sharp[view])
    assert edges(soft[text]) == pytest.approx(edges(sharp[text]), rel=0.05)
