"""Matches an imported model's clips to the game's, by the names that artists usually give them."""

import re
from collections.abc import Collection

from fps.content.assets.fitting.refs import ModelRef, Role
from fps.content.assets.imported_models import load_imported
from fps.content.assets.model_data import ALL_CLIPS, REST_CLIP

_ENEMY_CLIPS = "idle", "walk", "windup", "attack", "flinch", "death", "heal", "heal_walk"
_WEAPON_CLIPS = "idle", "run", "jump", "shot", "reload", "draw", "melee"
CLIPS: dict[Role, tuple[str, ...]] = {
    "enemy": _ENEMY_CLIPS,
    "boss": (*_ENEMY_CLIPS, "arrive", "signal", "power", "stunned"),
    "held": (*_WEAPON_CLIPS, "charge", "alt_shot", "reload_round"),
    "prop": ("idle", "shot", "use", "round", "light", "lit"),
    "drone": ("idle",),
    "item": ("idle",),
}
# How a word of a clip's name may start, with the likeliest first.
_USUAL_WORDS = {
    "idle": "idle stand survey breath rest wait look hover loop reposo",
    "walk": "walk run fly move crawl swim trot gallop jog sprint slither drive camin andar corr",
    "windup": "windup anticipat telegraph prepar",
    "attack": "attack bite punch strike slash swipe claw kick melee headbutt shoot cast ata",
    "flinch": "flinch hurt hit damage pain react stagger",
    "death": "death die dying dead defeat muer morir",
    "arrive": "arrive spawn intro appear roar",
    "signal": "signal roar taunt scream",
    "power": "power special cast",
    "stunned": "stun dizzy",
    "run": "run sprint walk",
    "shot": "shot shoot fire recoil dispar",
    "reload": "reload recarg",
    "draw": "draw equip raise deploy",
    "melee": "melee bash punch",
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def own_clips(ref: ModelRef) -> list[str]:
    return [name for name in load_imported(ref.file).clip_lengths if name != REST_CLIP]


def find_clip(wanted: str, names: Collection[str]) -> str | None:
    """Find a clip by its name, in any case, and with or without a part such as `Armature|`."""
    if wanted in names:
        return wanted
    same = (name for name in names if wanted.lower() in (name.lower(), *name.lower().split("|")))
    return next(same, None)


def match_clips(ref: ModelRef) -> dict[str, str]:
    """Return the model's clip for each of the game's that it has."""
    names, chosen = own_clips(ref), dict(ref.clips)
    matches = {}
    for clip in CLIPS.get(ref.role, ()):
        if clip in chosen:
            match = find_clip(chosen[clip], names) if chosen[clip] else None
        else:
            match = find_clip(clip, names) or _usual_clip(clip, names, ref.role)
        if match:
            matches[clip] = match
    loop = "walk" if ref.role in ("enemy", "boss") else "idle"
    if names and not matches and loop not in chosen and ref.role in CLIPS:
        matches[loop] = ALL_CLIPS if ALL_CLIPS in names else names[0]
    return matches


def _usual_clip(clip: str, names: list[str], role: Role) -> str | None:
    """Of several that fit, the plainest name wins: `Walk` before `Walk_Back`."""
    if role == "prop" and clip != "idle":
        return None  # a prop's `Fire` is no cannon's shot
    words = {name: _WORD.findall(name.partition("|")[2] or name) for name in names}
    for start in _USUAL_WORDS.get(clip, "").split():
        if fitting := [n for n in names if any(w.lower().startswith(start) for w in words[n])]:
            return min(fitting, key=lambda name: len(words[name]))
    return None
