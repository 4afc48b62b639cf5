"""Describes the models of config folders, and how each thing uses one, for `fps check`."""

from collections.abc import Iterator

import numpy as np

from fps.content.assets import asset_files
from fps.content.assets.asset_files import AssetFile
from fps.content.assets.fitting import refs
from fps.content.assets.fitting.clip_names import CLIPS, match_clips, own_clips
from fps.content.assets.fitting.placement import fitted_pose
from fps.content.assets.fitting.stride import suggest_stride
from fps.content.assets.imported_models import load_imported, original_of
from fps.content.schema.tuning import Tuning

_NEEDED = "idle", "walk", "attack", "flinch", "death", "shot", "reload"  # said to be stood in for


def describe_models(tuning: Tuning) -> Iterator[str]:
    uses = list(_uses(tuning))
    for name, file in asset_files.current().models.items():
        if original_of(file):
            continue
        yield f"{file.path}: {describe_file(file)}."
        own_uses = [f"{user} {_describe_use(ref)}." for user, ref in uses if ref.file == file]
        if name in asset_files.shipped().models:
            own_uses.insert(0, "It replaces the game's own.")
        own_uses += _describe_strides(tuning, file)
        for line in own_uses or [f'Nothing uses it. To use it, write model = "{name}".']:
            yield f"  {line}"


def describe_file(file: AssetFile) -> str:
    data, clips = load_imported(file), own_clips(refs.ModelRef(file))
    textures = int(data.texturing[:, :2].max()) + 1
    counts = {"triangle": len(data.indices) // 3, "texture": textures}
    parts = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
    return f"{', '.join(parts)}, {'clips ' + ', '.join(clips) if clips else 'no clips'}"


def _describe_strides(tuning: Tuning, file: AssetFile) -> Iterator[str]:
    """A stride is given as it is written, which is before `scale`."""
    for name, enemy in tuning.enemies.items():
        if (ref := refs.enemy_model(enemy)).file == file and not enemy.flight:
            suggested = suggest_stride(ref)
            advice = f"; its walk suggests about {suggested:.2f}" if suggested else ""
            yield f"The enemy {name} has stride = {enemy.stride / enemy.scale:.2f}{advice}."


def _uses(tuning: Tuning) -> Iterator[tuple[str, refs.ModelRef]]:
    for name, weapon in tuning.weapons.items():
        held, loose = refs.held_model(weapon), refs.item_model(tuning, name)
        yield f"The weapon {name}", held
        if loose.file != held.file:
            yield f"The pickup of {name}", loose
    yield from ((f"The enemy {k}", refs.enemy_model(one)) for k, one in tuning.enemies.items())
    yield from ((f"The prop {k}", refs.prop_model(one)) for k, one in tuning.props.items())
    for name, item in tuning.items.items():
        ref = refs.drone_model(item) if item.ally else refs.item_model(tuning, name)
        yield f"The item {name}", ref


def _describe_use(ref: refs.ModelRef) -> str:
    width, length, height = np.ptp(fitted_pose(ref).points, axis=0)
    parts = [f"is {width:.2f} m wide, {length:.2f} m long and {height:.2f} m high"]
    matches = match_clips(ref) if ref.role != "item" else {}
    if matches:
        parts.append(", ".join(f"{clip} = {name}" for clip, name in matches.items()))
    if ref.role in ("enemy", "boss", "held"):
        missing = [clip for clip in CLIPS[ref.role] if clip in _NEEDED and clip not in matches]
        parts += [f"the game makes up {', '.join(missing)}"] if missing else []
    return "; ".join(parts)
