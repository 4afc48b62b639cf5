"""Adapting the graphics quality to the frame rate."""

import math

import pytest
from msgspec.structs import replace

from fps.app.display.auto_quality import (
    AdaptiveQuality,
    QualityStep,
    initial_quality_name,
    quality_steps,
)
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
    assert (initial_quality_name("auto", renderer), initial_quality_name("high", renderer)) == (
        quality,
        "high",
    )


DRIVERS = ["Intel(R) Arc(TM) Graphics", "AMD Custom GPU 0405 (vangogh)", "AMD Radeon RX Vega 10"]


def adaptive_quality(chosen="auto", renderer=DRIVERS[0]):
    return AdaptiveQuality(quality_steps(shipped().quality, chosen, renderer))


def run_frames(adaptive, seconds, drawing, cpu_seconds=0.002, rate=60):
    """Return the step after each frame, under 60 Hz vsync. Drawing takes `drawing(quality)` s."""
    seen = []
    while seconds > 0:
        frame = math.ceil((cpu_seconds + drawing(adaptive.step.quality)) * 60) / 60
        adaptive.record_frame(frame, frame - cpu_seconds, rate)
        seconds -= frame
        seen.append(adaptive.step)
    return seen


def scales(*arguments, **options):
    return [step.quality.scale for step in run_frames(*arguments, **options)]


def test_a_chosen_quality_settles_on_the_sharpest_scale_that_holds_the_rate_and_recovers():
    adaptive = adaptive_quality("high")
    later = scales(adaptive, 120, lambda quality: 0.027 * quality.scale**2)[600:]
    held = [scale for scale in later if 0.002 + 0.027 * scale**2 <= 1 / 60]
    assert (len(held) > 0.97 * len(later), min(held) > 0.7) == (True, True)
    assert run_frames(adaptive, 100, lambda _: 0.01)[-1] == ("high", shipped().quality.high)


def test_a_chosen_quality_stops_at_its_least_scale_and_keeps_its_effects():
    name, quality = run_frames(
        adaptive_quality("high"), 30, lambda quality: 0.2 * quality.scale**2
    )[-1]
    assert (name, quality.scale, quality.samples) == ("high", 0.5, 4)


@pytest.mark.parametrize("renderer", DRIVERS)
def test_automatic_quality_drops_anti_aliasing_and_bloom_before_resolution(renderer):
    def cost(quality):
        return (0.012 + 0.004 * quality.samples + 0.01 * quality.bloom) * quality.scale**2

    later = run_frames(adaptive_quality(renderer=renderer), 120, cost)[600:]
    commonest = max(set(later), key=later.count)
    assert (commonest.quality.samples, commonest.quality.bloom, commonest.quality.scale) == (
        0,
        0,
        1,
    )
    assert later.count(commonest) > 0.97 * len(later)


def test_automatic_quality_goes_down_to_low_and_comes_back_only_where_a_hitch_is_harmless():
    adaptive = adaptive_quality()
    assert run_frames(adaptive, 40, lambda quality: 0.01 + quality.detail * 0.018)[-1].name == "low"
    assert run_frames(adaptive, 100, lambda _: 0.005)[-1].name == "low"
    for _ in range(2):
        adaptive.record_pause()
        run_frames(adaptive, 30, lambda _: 0.005)
    assert adaptive.step == ("high", shipped().quality.high)


def test_frames_that_are_slow_outside_drawing_neither_lower_the_quality_nor_lock_it():
    adaptive = adaptive_quality("high")
    assert set(scales(adaptive, 4, lambda _: 0.005, cpu_seconds=0.06)) == {1}
    assert scales(adaptive, 3, lambda quality: 0.027 * quality.scale**2)[-1] < 1


def test_the_resolution_is_restored_if_lowering_it_gains_nothing_until_the_load_changes():
    adaptive = adaptive_quality("high")
    seen = scales(adaptive, 60, lambda _: 0.03)
    assert (min(seen), set(seen[len(seen) // 5 :])) == (0.5, {1})
    run_frames(adaptive, 2, lambda _: 0.01)
    assert scales(adaptive, 3, lambda quality: 0.027 * quality.scale**2)[-1] < 1


def test_a_hitch_or_a_rate_of_0_lowers_nothing():
    adaptive = adaptive_quality("high")
    adaptive.record_frame(2.0, 2.0, 60)
    assert set(scales(adaptive, 5, lambda _: 0.01)) == {1}
    assert set(scales(adaptive, 5, lambda quality: 0.1 * quality.scale, rate=0)) == {1}


def test_a_lower_scale_softens_the_view_and_leaves_the_interface_alone(arena, screen):
    shown = screen(arena().do("wait 0.5"))
    sharp = shown.pixels()
    shown.presenter.quality_selector.adaptive = AdaptiveQuality(
        [QualityStep("medium", replace(shipped().quality.medium, scale=0.5))]
    )
    soft = shown.pixels()

    def edges(part):
        return abs(part[:, 1:] - part[:, :-1]).mean()

    view, text = (slice(200, 300), slice(170, 330)), (slice(312, 345), slice(20, 140))
    assert edges(soft[view]) < 0.85 * edges(sharp[view])
    assert edges(soft[text]) == pytest.approx(edges(sharp[text]), rel=0.05)
