"""The firing range's instruments: a sign with each lane's distance, and the damage meter."""

import math

from fps.content.schema.level import Level
from fps.core.geometry import UP, Vector, along, direction_to, xy
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.state.events import Event
from fps.sim.world import World
from fps.ui.hud.firing_range.dps_tracker import DpsTracker
from fps.ui.hud.world_labels import WorldLabel, WorldLabelLayer
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import Visibility, add_box, add_group, add_keycap, add_panel
from fps.ui.wording import Wording
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node

WIDTH, HEIGHT = 268, 196
TUNING_KEY = "f6"
_LEFT, _TOP, _PAD = 20, 62, 14
_POST = "marker"  # the prop that marks a lane
_MAX_SIGNS = 12
_SIGN_LIFT = 0.1  # metres between a target and its sign
_NO_VALUE = "-"


def find_lane_targets(world: World) -> list[Vector]:
    """Return the top of each target that a post stands by. With no posts, every target counts."""
    level, kinds, on_floor = world.level, world.tuning.enemies, world.terrain.layout.on_floor
    targets = {
        complex(*placed.at[:2]): along(on_floor(placed.at), UP, kinds[placed.kind].height)
        for placed in level.place
        if placed.still and placed.kind in kinds
    }
    posts = [complex(*prop.at[:2]) for prop in level.props if prop.kind == _POST and targets]
    lanes = [min(targets, key=lambda at: abs(at - post)) for post in posts]
    return [targets[at] for at in dict.fromkeys(lanes or targets)]


def _is_in_plain_view(world: World, position: Vector) -> bool:
    """A sign is drawn over the scene, so it must not show through a wall or an enemy."""
    eye = world.eye
    ray, distance = direction_to(eye, position), math.dist(eye, position)
    is_covered = hit_detection.first_hit(world.enemies, eye, ray, distance) is not None
    return world.space.is_clear(eye, position) and not is_covered


class RangeMeter:
    def __init__(self, parent: Node, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording = canvas, wording
        tr = wording.text
        self._node = add_group(parent)
        self._visibility = Visibility(self._node, is_shown=False)
        self._signs: list[WorldLabel] = []
        self._sign_layer = WorldLabelLayer(self._node, canvas, 16, stem=24)
        node = add_panel(
            canvas.add_anchor(self._node, -1, 1), _LEFT, -_TOP - HEIGHT, WIDTH, HEIGHT - 2
        )
        Label(node, _PAD, 164, 15, tr("range.rate"), max_width=150)
        self._rate = Label(node, WIDTH - _PAD, 160, 28, align="right", title=True, max_width=86)
        self._values = {}
        for name, y in (("running", 137), ("kill", 117), ("hits", 79), ("distance", 59)):
            Label(node, _PAD, y, 15, tr(f"range.{name}"), max_width=158)
            self._values[name] = Label(
                node, WIDTH - _PAD, y, 16, "", theme.BRASS, "right", max_width=78
            )
        self._victim = Label(node, WIDTH - _PAD, 100, 13, "", theme.MUTED, "right", max_width=240)
        add_box(node, _PAD, 44, WIDTH - 2 * _PAD, 1.5, theme.FAINT)
        x = _PAD + 8 + add_keycap(node, _PAD, 17, wording.key_name(TUNING_KEY))
        Label(node, x, 17, 15, tr("range.tune"), max_width=WIDTH - _PAD - x)
        self._tracker = DpsTracker()
        self._level: Level | None = None
        self._lanes: list[Vector] = []

    def on_event(self, event: Event, world: World) -> None:
        if world.mode.is_practice:
            self._tracker.on_event(event, world)

    def update(self, world: World) -> None:
        self._visibility.set(world.mode.is_practice)
        if world.mode.is_practice:
            self._signs = self._list_signs(world)
            self._draw_readings(world)

    def follow_view(self, eye: PlayerCamera) -> None:
        if self._visibility.is_shown:
            canvas = self._canvas
            meter = Rect(
                _LEFT - canvas.half_width, canvas.half_height - _TOP - HEIGHT, WIDTH, HEIGHT
            )
            self._sign_layer.draw(eye, self._signs, [meter])

    def _list_signs(self, world: World) -> list[WorldLabel]:
        """A sign gives the distance from where the player is, so that it is true anywhere."""
        signs = []
        if world.level is not self._level:
            self._level, self._lanes = world.level, find_lane_targets(world)
        for top in sorted(self._lanes, key=lambda top: math.dist(top, world.eye))[:_MAX_SIGNS]:
            metres = round(abs(xy(top) - world.player.at))
            text = self._wording.text("hud.distance", metres=metres)
            position = along(top, UP, _SIGN_LIFT)
            if _is_in_plain_view(world, position):
                signs.append(WorldLabel(top, position, text, theme.BRASS))
        return signs

    def _draw_readings(self, world: World) -> None:
        wording, gun, tick = self._wording, world.player.gun, world.state.tick
        record = self._tracker.record(world, gun.id) if gun else None
        values = dict.fromkeys(self._values, _NO_VALUE)
        rate, victim = _NO_VALUE, ""
        if (row := world.enemies.find(world.player.target)) is not None:
            metres = wording.format_fixed(abs(world.enemies.at[row] - world.player.at), 1)
            values["distance"] = wording.text("hud.distance", metres=metres)
        if record:
            values["hits"] = f"{record.hits} / {record.shots}"
            if record.rate is not None:
                rate = wording.format_fixed(record.rate, decimals=1 if record.rate < 100 else 0)
            if (seconds := record.time_on_target(tick)) is not None:
                values["running"] = f"{wording.format_fixed(seconds, 1)} s"
            if kill := record.last_kill:
                values["kill"] = f"{wording.format_fixed(kill.seconds, 2)} s"
                name = wording.name_of(world, kill.kind)
                victim = wording.text("range.victim", name=name, hits=kill.hits, damage=kill.damage)
        self._rate.set(rate, theme.TURQUOISE if record and record.is_firing(tick) else theme.MUTED)
        self._victim.set(victim)
        for name, text in values.items():
            self._values[name].set(text)
