"""The firing range's instruments: a sign with each lane's distance, and the meter."""

import math

from fps.content.schema.level import Level
from fps.core.geometry import Vector, along, lifted, plan
from fps.sim.state.events import Event
from fps.sim.world import World
from fps.ui.hud.dps_tracker import Marksmanship
from fps.ui.hud.world_labels import Tag, Tags
from fps.ui.item_stats import fixed
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect
from fps.ui.toolkit.widgets import Canvas, Label, box, group, keycap, panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, show
from fps.view.scene import Scene

WIDTH, HEIGHT = 268, 196
TUNING_KEY = "f6"
_LEFT, _TOP, _PAD = 20, 62, 14
_POST = "marker"  # the prop that marks a lane
_SIGNS = 12  # the most at once
_ABOVE = 0.1  # metres between a target and its sign
_NOTHING = "-"


def marked(world: World) -> list[Vector]:
    """Return the top of each target that a post stands by; with no posts, of every target."""
    level, kinds = world.level, world.tuning.enemies
    targets = {
        complex(*placed.at): kinds[placed.kind].height
        for placed in level.place
        if placed.still and placed.kind in kinds
    }
    posts = [complex(*prop.at) for prop in level.props if prop.kind == _POST and targets]
    lanes = [min(targets, key=lambda at: abs(at - post)) for post in posts]
    return [
        lifted(at, world.terrain.clip.floor_at(at) + targets[at])
        for at in dict.fromkeys(lanes or targets)
    ]


class Meter:
    def __init__(self, parent: Node, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording, text = canvas, wording, wording.text
        self._node = group(parent)
        self._signs = Tags(self._node, canvas, 16, stem=24)
        node = panel(canvas.anchor(self._node, -1, 1), _LEFT, -_TOP - HEIGHT, WIDTH, HEIGHT - 2)
        Label(node, _PAD, 164, 15, text("range.rate"), room=150)
        self._rate = Label(node, WIDTH - _PAD, 160, 28, align="right", title=True, room=86)
        self._values = {}
        for name, y in (("running", 137), ("kill", 117), ("hits", 79), ("distance", 59)):
            Label(node, _PAD, y, 15, text(f"range.{name}"), room=158)
            self._values[name] = Label(node, WIDTH - _PAD, y, 16, "", theme.BRASS, "right", room=78)
        self._victim = Label(node, WIDTH - _PAD, 100, 13, "", theme.MUTED, "right", room=240)
        box(node, _PAD, 44, WIDTH - 2 * _PAD, 1.5, theme.FAINT)
        x = _PAD + 8 + keycap(node, _PAD, 17, wording.key_name(TUNING_KEY))
        Label(node, x, 17, 15, text("range.tune"), room=WIDTH - _PAD - x)
        self._marksmanship = Marksmanship()
        self._level: Level | None = None
        self._lanes: list[Vector] = []

    def hear(self, event: Event, world: World) -> None:
        if world.level.practice:
            self._marksmanship.hear(event, world)

    def draw(self, scene: Scene) -> None:
        show(self._node, scene.world.level.practice)
        if scene.world.level.practice:
            self._draw_signs(scene)
            self._draw_figures(scene.world)

    def _draw_signs(self, scene: Scene) -> None:
        """A sign gives the distance from where the player is, so that it is true anywhere."""
        world, canvas, signs = scene.world, self._canvas, []
        if world.level is not self._level:
            self._level, self._lanes = world.level, marked(world)
        for top in sorted(self._lanes, key=lambda top: math.dist(top, world.eye))[:_SIGNS]:
            words = self._wording.text(
                "hud.distance", metres=round(abs(plan(top) - world.player.at))
            )
            over = along(top, (0, 0, 1), _ABOVE)
            if world.terrain.surfaces.clear(world.eye, over):
                signs.append(Tag(top, over, words, theme.BRASS))
        own = Rect(_LEFT - canvas.half_width, canvas.half_height - _TOP - HEIGHT, WIDTH, HEIGHT)
        self._signs.draw(scene.eye, signs, [own])

    def _draw_figures(self, world: World) -> None:
        wording, gun, tick = self._wording, world.player.gun, world.state.tick
        record = self._marksmanship.record(world, gun.id) if gun else None
        values, rate, victim = dict.fromkeys(self._values, _NOTHING), _NOTHING, ""
        if (row := world.enemies.find(world.player.target)) is not None:
            metres = fixed(wording, abs(world.enemies.at[row] - world.player.at), 1)
            values["distance"] = wording.text("hud.distance", metres=metres)
        if record:
            values["hits"] = f"{record.hits} / {record.shots}"
            if record.rate is not None:
                rate = fixed(wording, record.rate, int(record.rate < 100))
            if (seconds := record.running(tick)) is not None:
                values["running"] = f"{fixed(wording, seconds, 1)} s"
            if kill := record.kill:
                values["kill"] = f"{fixed(wording, kill.seconds, 2)} s"
                name = wording.thing(world, kill.kind)
                victim = wording.text("range.victim", name=name, hits=kill.hits, damage=kill.damage)
        self._rate.set(rate, theme.TURQUOISE if record and record.firing(tick) else theme.MUTED)
        self._victim.set(victim)
        for name, words in values.items():
            self._values[name].set(words)
