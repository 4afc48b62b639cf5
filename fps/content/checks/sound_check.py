"""Warnings about a designer's sounds and music that load, but would not be heard as meant."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from fps.content.assets import asset_files
from fps.content.assets.asset_files import COMBAT_LAYER
from fps.content.assets.sounds import imported_sounds, sound_names
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.validation.tuning_checks import sound_keys
from fps.content.typos import closest_match

_MAX_LAYER_DRIFT = 0.01  # seconds by which a combat layer may fall out of step on each pass
_ENEMY_PARTS = sound_names.ENEMY_PARTS | sound_names.BOSS_PARTS


def sound_warnings(library: Library) -> list[str]:
    """A library that has a mistake gives none, since `fps check` reports the mistake."""
    with suppress(InputError):
        for check in imported_sounds.check_steps(library.assets):
            check()
        found = [*_unplayed_sounds(library), *_unplayed_music(library), *_uneven_layers(library)]
        return list(map(str, found))
    return []


def _unplayed_sounds(library: Library) -> Iterator[InputError]:
    files, sets = library.assets.sounds, _parts_by_set(library)
    played = {*asset_files.shipped().sounds, *(act.ambience for act in library.acts.values())}
    played |= {f"{name}_{part}" for name, parts in sets.items() for part in parts}
    played |= {f"enemy_{part}" for part in _ENEMY_PARTS if part != "loop"}
    for name in sorted(files.keys() - played):
        path = files[name][0].path
        yield InputError(path, "nothing plays this sound", _cure(name, path.suffix, played, sets))


def _parts_by_set(library: Library) -> dict[str, list[str]]:
    """Return the parts that can be played, of each set that a weapon or an enemy names."""
    parts: dict[str, dict[str, str]] = {library.sounds.cues.diver_shots: {**_ENEMY_PARTS}}
    for weapon in library.tuning.weapons.values():
        for _, keys in sound_keys(weapon):
            parts.setdefault(keys.sound, {}).update(sound_names.WEAPON_PARTS)
    for enemy in library.tuning.enemies.values():
        own = _ENEMY_PARTS if enemy.boss else sound_names.ENEMY_PARTS
        parts.setdefault(enemy.sound, {}).update(own)
    return {name: list(of_set) for name, of_set in parts.items()}


def _cure(name: str, suffix: str, played: Collection[str], sets: dict[str, list[str]]) -> str:
    sound_set, _, part = name.rpartition("_")
    tidied = name.rstrip("0123456789 -_()").replace(" ", "_").replace("-", "_")
    if sound_set and sound_set not in sets and part in sound_names.WEAPON_PARTS | _ENEMY_PARTS:
        user = "a weapon" if part in sound_names.WEAPON_PARTS else "an enemy"
        match = closest_match(sound_set, [known for known in sets if part in sets[known]])
        use = f'sound = "{sound_set}" for {user}.'
        return (
            f"Did you mean {match}_{part}{suffix}? If not, write {use}" if match else f"Write {use}"
        )
    if match := closest_match(tidied, played):
        return f"Did you mean {match}{suffix}?"
    if owner := next((known for known in (tidied, sound_set) if known in sets), None):
        names = ", ".join(f"{owner}_{known}" for known in sets[owner])
        return f"Name it one of: {names}."
    return (
        f"Name it as a part of a set, such as {tidied}_shot, or as the sound that it replaces, "
        f'or write ambience = "{name}" for an act. Music goes in sounds/music/.'
    )


def _unplayed_music(library: Library) -> Iterator[InputError]:
    files, score = library.assets.music, library.sounds.music
    tracks = {score.title, score.boss, score.ending, *(act.music for act in library.acts.values())}
    played = {*tracks, *(track + COMBAT_LAYER for track in tracks)}
    for name in sorted(files.keys() - played):
        if not (file := files[name]).is_shipped:
            cure = f'Write music = "{name.removesuffix(COMBAT_LAYER)}" for an act in acts.toml.'
            if match := closest_match(name.replace(" ", "_").replace("-", "_"), played):
                cure = f"Did you mean {match}{file.path.suffix}?"
            yield InputError(file.path, "nothing plays this music", cure)


def _uneven_layers(library: Library) -> Iterator[InputError]:
    files = library.assets.music
    for name, track in files.items():
        if (layer := files.get(name + COMBAT_LAYER)) and not layer.is_shipped:
            seconds, wanted = (
                imported_sounds.header(layer).seconds,
                imported_sounds.header(track).seconds,
            )
            if abs(seconds - wanted) > _MAX_LAYER_DRIFT:
                problem = f"at {seconds:.2f} s long, it falls out of step with {track.path.name}"
                yield InputError(layer.path, problem, f"Make it {wanted:.2f} s long.")
