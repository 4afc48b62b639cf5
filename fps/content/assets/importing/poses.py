"""Works out where each node of a scene is, at rest and in every frame of its clips.

panda3d-gltf animates only the bones of one skin, and has no cubic curves. The rest pose and each
clip's first frame are exact, since the simulation takes shapes from them.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from fps.content.assets import affine
from fps.content.assets.importing import limits
from fps.content.assets.importing.accessors import Accessors, Array, check_finite
from fps.content.assets.importing.document import GltfAnimation, GltfDocument, GltfNode, entry
from fps.content.assets.importing.limits import BadModelError
from fps.content.assets.model_data import ALL_CLIPS, FRAME_RATE, REST_CLIP

_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}
_MAX_NAME = 100  # characters
_TINY = 1e-6


class _Channel(NamedTuple):
    node: int
    path: str
    times: Array
    values: Array
    interpolation: str


class SceneGraph:
    """The nodes of the document's scene. Frame 0 is the rest pose, and the clips follow."""

    def __init__(self, document: GltfDocument, accessors: Accessors) -> None:
        limits.NODES.check(len(document.nodes))
        limits.CLIPS.check(len(document.animations))
        limits.CHANNELS.check(sum(len(clip.channels) for clip in document.animations))
        self._nodes = document.nodes
        self.parents = _parents(document.nodes)  # each node comes after its parent
        self.shown = self._shown_nodes(document)
        self._clips: dict[str, list[_Channel]] = {}
        for number, animation in enumerate(document.animations, 1):
            name = "".join(filter(str.isprintable, animation.name[:_MAX_NAME])).strip()
            if not name or name in self._clips:
                name = f"{name or 'clip'} {number}"
            if channels := list(self._read_channels(animation, accessors)):
                self._clips[name] = channels
        moved = [{channel.node for channel in channels} for channels in self._clips.values()]
        animated = set[int]().union(*moved)
        if len(moved) > 1 and sum(map(len, moved)) == len(animated):
            self._clips[ALL_CLIPS] = [one for channels in self._clips.values() for one in channels]
        spans = {name: _span(channels) for name, channels in self._clips.items()}
        self.clip_lengths = {REST_CLIP: 1} | {
            name: round((end - start) * FRAME_RATE) + 1 for name, (start, end) in spans.items()
        }
        self.frames = sum(self.clip_lengths.values())
        # For each node, the nearest of itself and its ancestors that a clip moves.
        self.movers: dict[int | None, int | None] = {None: None}
        for node, parent in self.parents.items():
            self.movers[node] = node if node in animated else self.movers[parent]

    def place(self, wanted: Collection[int]) -> dict[int, Array]:
        """Return each node's (frame, 3, 4) matrices, with a single frame if it never moves."""
        needed = set(wanted)
        for node, parent in reversed(self.parents.items()):
            if node in needed and parent is not None:
                needed.add(parent)
        limits.POSES.check(self.frames * max(sum(self.movers[n] is not None for n in needed), 1))
        tracks, placed = self._sample(needed), dict[int, Array]()
        for node, parent in self.parents.items():
            if node in needed:
                local = _local_matrices(self._nodes[node], tracks.get(node, {}))
                placed[node] = local if parent is None else affine.compose(placed[parent], local)
                check_finite(placed[node])
        return placed

    def _shown_nodes(self, document: GltfDocument) -> list[int]:
        if not document.scenes:
            return list(self.parents)
        shown = set(entry(document.scenes, document.scene, "scene").nodes)
        for node, parent in self.parents.items():
            if parent in shown:
                shown.add(node)
        return [node for node in self.parents if node in shown]

    def _read_channels(self, animation: GltfAnimation, accessors: Accessors) -> Iterator[_Channel]:
        for channel in animation.channels:
            node, path = channel.target.node, channel.target.path
            if node not in self.parents or path not in _WIDTHS:
                continue
            keys = entry(animation.samplers, channel.sampler, "animation sampler")
            times = accessors.read(keys.input, [1])[:, 0]
            values = accessors.read(keys.output, [_WIDTHS[path]])
            accessors.spend(len(times))
            per_key = 3 if keys.interpolation == "CUBICSPLINE" else 1
            if len(values) != per_key * len(times) or (times[1:] < times[:-1]).any():
                raise BadModelError("it is damaged: the keys of a clip do not match their times")
            yield _Channel(node, path, times, values, keys.interpolation)

    def _sample(self, needed: Collection[int]) -> dict[int, dict[str, Array]]:
        """Return each animated property in every frame. It rests in a clip that leaves it alone."""
        tracks: dict[int, dict[str, Array]] = {}
        first = self.clip_lengths[REST_CLIP]
        for name, channels in self._clips.items():
            times = np.linspace(*_span(channels), self.clip_lengths[name])
            by_target = {(channel.node, channel.path): channel for channel in channels}
            for (node, path), channel in by_target.items():
                if node in needed:
                    track = tracks.setdefault(node, {})
                    if path not in track:
                        track[path] = np.tile(getattr(self._nodes[node], path), (self.frames, 1))
                    track[path][first : first + len(times)] = _interpolate(channel, times)
            first += len(times)
        return tracks


def _parents(nodes: tuple[GltfNode, ...]) -> dict[int, int | None]:
    children = [child for node in nodes for child in node.children]
    if children:
        entry(nodes, max(children), "node")
    order = sorted(set(range(len(nodes))) - set(children))
    parents: dict[int, int | None] = dict.fromkeys(order)
    if len(set(children)) == len(children):
        for node in order:  # which grows
            order.extend(nodes[node].children)
            parents |= dict.fromkeys(nodes[node].children, node)
    if len(parents) < len(nodes):
        raise BadModelError("it is damaged: a node is its own ancestor, or has two parents")
    return parents


def _span(channels: list[_Channel]) -> tuple[float, float]:
    """A clip starts at its first key, which Blender puts at frame 1."""
    return (
        min(float(channel.times[0]) for channel in channels),
        max(float(channel.times[-1]) for channel in channels),
    )


def _interpolate(channel: _Channel, times: Array) -> Array:
    keys, values = channel.times.astype(np.float64), channel.values
    before = np.maximum(keys.searchsorted(times, "right") - 1, 0)
    after = np.minimum(before + 1, len(keys) - 1)
    gap = (keys[after] - keys[before])[:, None]
    share = np.clip((times - keys[before])[:, None] / np.maximum(gap, _TINY), 0, 1)
    if channel.interpolation == "CUBICSPLINE":
        inward, points, outward, rest = values[0::3], values[1::3], values[2::3], 1 - share
        result: Array = (
            rest * rest * ((1 + 2 * share) * points[before] + share * gap * outward[before])
        )
        result += share * share * ((1 + 2 * rest) * points[after] - rest * gap * inward[after])
        return result
    start: Array
    start, end = values[before].astype(np.float64), values[after].astype(np.float64)
    if channel.interpolation == "STEP":
        return start
    if channel.path == "rotation":
        cosine = (start * end).sum(axis=1, keepdims=True)
        end = np.where(cosine < 0, -end, end)
        angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), _TINY)
        share = np.sin(share * angle) / (np.sin(share * angle) + np.sin((1 - share) * angle))
    blended: Array = start + (end - start) * share
    return blended


def _local_matrices(node: GltfNode, track: dict[str, Array]) -> Array:
    if node.matrix and not track:
        return np.reshape(node.matrix, (4, 4)).T[None, :3]
    return affine.from_parts(*(track.get(key, np.array([getattr(node, key)])) for key in _WIDTHS))
