"""The lance's clips and models."""

from modelling.toolkit.rig import Clip, Model, Transform, add_shake
from modelling.weapons.clips import (
    HIDDEN_SCALE,
    REST,
    Track,
    bash_clip,
    carrying,
    common_clips,
    held_clip,
    layered,
    move_hand_to,
    spin_down,
    spin_up,
    track_clip,
    translated,
)
from modelling.weapons.hands import Hand
from modelling.weapons.lance_body import CRYSTAL, SPARKS, lance_weapon
from modelling.weapons.viewmodel import item_model, viewmodel


def _rails(gaps: dict[int, float]) -> dict[str, Track]:
    """The tracks that move each rail outwards by so many millimetres, by frame."""
    return {
        name: {frame: Transform(translation=(0, 0, side * gap)) for frame, gap in gaps.items()}
        for name, side in (("upper_rail", 1), ("lower_rail", -1))
    }


def _sparks(track: Track, delay: int) -> dict[str, Track]:
    """One track for every spark, each `delay` frames after the one behind it."""
    return {
        f"spark_{index}": {frame + index * delay: key for frame, key in track.items()}
        for index in range(len(SPARKS))
    }


def _charge_clip() -> Clip:
    """The rails part, the crystal spins up, and the sparks swell one after another."""
    rails = _rails({0: 0, 7: 9, 30: 16})
    clip = held_clip(
        weapon={0: REST, 30: Transform((0.3, -6, 0), (-6, -24, 2))},
        magazine=spin_up(30, 720),
        left_hand=rails["lower_rail"],
        **rails,
        **_sparks({3: REST, 7: Transform(scale=5.5), 9: Transform(scale=4.5)}, delay=7),
    )
    return add_shake(clip, 12, 30, {"weapon": Transform((0.15, 0.5, 0), (0.6, 0, 0.6))})


def _shot_clip() -> Clip:
    rails = _rails({0: 16, 1: 22, 9: 18, 15: 0, 17: 2, 19: 0})
    gone = Transform(scale=HIDDEN_SCALE)
    return track_clip(
        weapon={
            1: Transform((4, -3, -0.5), (4, -72, 4)),
            3: Transform((8, 3, -1), (9, -92, 10)),
            12: Transform((-1, 1, 0), (1, 6, -4)),
            15: Transform((0.8, -1.5, 0), (0, 0, 2)),
            24: REST,
        },
        magazine=spin_down(0, 24, 360),
        left_hand=rails["lower_rail"],
        **rails,
        **_sparks({0: Transform(scale=4.5), 1: gone, 15: gone, 18: REST}, delay=0),
    )


def _ejection(start: int) -> Track:
    """The spent crystal springs out to the right, and tumbles up and away as it dwindles."""
    track = {start: REST}
    for step in range(10):
        position = (50 + 34 * step, -6 * step, 14 + 62 * step - 7 * step**2)
        track[start + 1 + step] = Transform((16 * step, 0, -9 * step), position, 1 - step / 12)
    track[start + 11] = Transform(translation=position, scale=HIDDEN_SCALE)
    return track


def _reload_clip(hand: Hand) -> Clip:
    """The rails spring apart and throw out the crystal. They draw a new one from the hand."""
    raised = Transform((6, 14, 12), (66, 50, -14))
    hold = move_hand_to(hand, CRYSTAL, (0, 30, 0))
    pouch = Transform(translation=(-130, -190, -340))
    feed = {24: pouch, 35: Transform(translation=(-92, -8, -6))}
    feed[39] = Transform(translation=(-62, 0, 0))
    gone = Transform(scale=HIDDEN_SCALE)
    return track_clip(
        weapon={
            9: raised,
            11: Transform((8, 24, 11), (74, 50, -8)),
            22: Transform((7, 10, 13), (66, 52, -18)),
            39: raised,
            42: Transform((6, 20, 11), (76, 52, -12)),
            47: raised,
            49: Transform((4, 10, 10), (54, 40, -20)),
            63: REST,
        },
        magazine={
            **_ejection(10),
            23: Transform(translation=pouch.translation, scale=HIDDEN_SCALE),
            **feed,
            42: REST,
            **spin_down(43, 63, 360),
        },
        left_hand={
            1: REST,
            6: Transform((0, 10, 0), (-30, -30, -80)),
            16: translated(hold, pouch.translation),
            **carrying(hold, feed),
            45: translated(hold, (-105, -6, -50)),
            51: Transform((0, 10, 0), (-24, -6, -56)),
            56: REST,
        },
        left_fingers={38: REST, 40: Transform((0, 44, 0)), 47: Transform((0, 30, 0)), 56: REST},
        **_rails({7: 0, 10: 22, 12: 18, 46: 18, 49: 0}),
        **_sparks({6: REST, 9: gone, 47: gone, 50: Transform(scale=3), 54: REST}, delay=2),
    )


def lance() -> Model:
    weapon = lance_weapon()
    clips = common_clips(Transform((-4, -9, 9), (12, 0, -10)))
    sway = {15: Transform((0, 16, 0), (0, 2, 0)), 45: Transform((0, -16, 0)), 59: REST}
    clips |= {
        "idle": layered(clips["idle"], magazine=sway),
        "shot": _shot_clip(),
        "charge": _charge_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"lance": lance, "lance_item": lambda: item_model(lance_weapon())}
