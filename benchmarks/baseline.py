"""The fight of `fps bench`, written the usual Panda3D way. It prints the same JSON.

What it does. It takes the game's level, starting spots, figures, player's commands and window,
and is timed by the same code. Each enemy is a node with a collision sphere and an Actor that loops
its walk clip. One task moves the player, walks each enemy at the player, counts its blows and
fires. One CollisionTraverser with a pusher keeps the spheres apart and out of the level's boxes,
and another casts the ray of each shot. A killed enemy is used again, at the rear. That task is
the tick: Panda3D animates Actors as it draws, so the tick has neither animation nor drawing.

The care that it takes. Masks keep the traversers off everything that is drawn. Each Actor is a
single draw. The rock is the game's plainer mesh, in squares that can be culled. `--tuned` goes
beyond the usual way: an LODNode swaps in the game's far model, and skinning is in the shader.

What it leaves out, all of which the game's figures include: finding a way round obstacles, heights,
weaving, leaps and wind-ups, targeting, spread, hit shapes and weak points, loot, events and the
recording; textures, shadows, sky, grass, effects, corpses, the held weapon, the HUD and sound.

Its `peak_mb` is no fair figure, as it builds the game's own fight to copy from.
"""

import argparse
import time
from dataclasses import dataclass
from functools import partial
from itertools import cycle

import msgspec
import numpy as np
import scenery
from direct.showbase.ShowBase import ShowBase
from direct.task import Task
from panda3d import core
from scenery import Node

from fps.app.bench import describe, open_anywhere
from fps.bench import timing
from fps.bench.fight import Fight, command, within_view
from fps.bench.timing import Figures, Reading
from fps.cli.options import given
from fps.content.library import Library
from fps.content.schema.tuning import Enemy
from fps.core.units import CELL, TICK, TICK_RATE, ticks
from fps.sim.state.commands import Button

_WALL, _BODY, _TARGET = map(core.BitMask32.bit, range(3))
_NOTHING = core.BitMask32.all_off()
_MIDDLE = 1.0  # metres up to every sphere's centre, so that unlike bodies meet side on


@dataclass(slots=True)
class Pursuer:
    node: Node
    spec: Enemy
    health: int
    ready_at: int = 0


class Baseline:
    def __init__(self, base: ShowBase, fight: Fight) -> None:
        """The fight is only read, at its first tick."""
        self._ranks, self._world = fight.ranks, fight.game.world
        self._tuning = tuning = self._world.tuning
        self._weapon = tuning.weapons[fight.weapon]
        self.root = base.render.attach_new_node("fight")
        self._bodies, self._pusher = core.CollisionTraverser(), core.CollisionHandlerPusher()
        self._pusher.set_horizontal(True)
        self._add_walls()
        self.player = self._add_body(tuning.player.body.radius, _WALL, _BODY)
        self.eye = self.player.attach_new_node("eye")
        self.eye.set_z(tuning.player.body.eye_height)
        self._shots, self._hits = core.CollisionTraverser(), core.CollisionHandlerQueue()
        ray = _solid(self.eye, core.CollisionRay(0, 0, 0, 0, 1, 0), _WALL | _TARGET, _NOTHING)
        self._shots.add_collider(ray, self._hits)
        self.enemies = [self._add_enemy(tuning.enemies[kind]) for kind, _ in self._ranks]
        self.tick_ms = 0.0
        self.begin()

    def begin(self) -> None:
        self.tick = self.kills = self.blows = 0
        self._rear = cycle(spot for _, spot in reversed(self._ranks))
        self.player.set_pos(self._world.player.pos)
        for enemy, (_, spot) in zip(self.enemies, self._ranks, strict=True):
            _revive(enemy, spot)

    def update(self, _task: Task.Task | None = None) -> int:
        start = time.perf_counter()
        self._walk()
        self._pursue()
        self._bodies.traverse(self.root)
        if not self.tick % max(ticks(self._weapon.fire_interval), 1):
            self._fire()
        self.tick += 1
        self.tick_ms = 1000 * (time.perf_counter() - start)
        return Task.cont

    def reading(self) -> Reading:
        return Reading(self.tick_ms, len(self.enemies), len(self.enemies), self.kills)

    def _walk(self) -> None:
        wish = command(self.tick, 1)
        self.player.set_h(wish.yaw)
        self.eye.set_p(wish.pitch)
        way = core.Vec3(-1 if wish.held & Button.LEFT else 1, -1, 0).normalized()
        self.player.set_pos(self.player, way * self._tuning.player.movement.walk_speed * TICK)

    def _pursue(self) -> None:
        goal, girth = self.player.get_pos(), self._tuning.player.body.radius
        for enemy in self.enemies:
            node, spec = enemy.node, enemy.spec
            node.heads_up(goal)
            if (goal - node.get_pos()).length() > girth + spec.radius + spec.reach:
                node.set_y(node, spec.speed * TICK)
            elif self.tick >= enemy.ready_at:
                enemy.ready_at = self.tick + ticks(spec.attack_interval)
                self.blows += 1

    def _fire(self) -> None:
        self._shots.traverse(self.root)
        if not self._hits.get_num_entries():
            return
        self._hits.sort_entries()
        if enemy := self._hits.get_entry(0).get_into_node().get_python_tag("enemy"):
            enemy.health -= self._weapon.damage
            if enemy.health <= 0:
                self.kills += 1
                _revive(enemy, next(self._rear))

    def _add_walls(self) -> None:
        grid, walls = self._world.terrain.grid, self.root.attach_new_node("walls")
        widths = dict.fromkeys(grid.centres("#"), CELL)
        for prop in self._world.level.props:
            widths[complex(*prop.at)] = self._tuning.props[prop.kind].width
        for at, width in widths.items():
            box = core.CollisionBox((at.real, at.imag, 1), width / 2, width / 2, 3)
            _solid(walls, box, _NOTHING, _WALL)
        for at, inward in ((0j, 1), (0j, 1j), (grid.size, -1), (grid.size, -1j)):
            border = core.Plane((inward.real, inward.imag, 0), (at.real, at.imag, 0))
            _solid(walls, core.CollisionPlane(border), _NOTHING, _WALL)

    def _add_body(self, radius: float, stopped_by: core.BitMask32, hit_as: core.BitMask32) -> Node:
        node = self.root.attach_new_node("body")
        sphere = _solid(node, core.CollisionSphere(0, 0, _MIDDLE, radius), stopped_by, hit_as)
        self._pusher.add_collider(sphere, node)
        self._bodies.add_collider(sphere, self._pusher)
        return node

    def _add_enemy(self, spec: Enemy) -> Pursuer:
        enemy = Pursuer(self._add_body(spec.radius, _WALL | _BODY, _BODY | _TARGET), spec, 0)
        enemy.node.get_child(0).set_python_tag("enemy", enemy)
        return enemy


def _solid(
    parent: Node, shape: core.CollisionSolid, hits: core.BitMask32, hit_as: core.BitMask32
) -> Node:
    node = core.CollisionNode("solid")
    node.add_solid(shape)
    node.set_from_collide_mask(hits)
    node.set_into_collide_mask(hit_as)
    return parent.attach_new_node(node)


def _place(node: Node) -> complex:
    return complex(node.get_x(), node.get_y())


def _revive(enemy: Pursuer, spot: complex) -> None:
    enemy.node.set_pos(spot.real, spot.imag, 0)
    enemy.health, enemy.ready_at = enemy.spec.health, 0


def headless(fight: Fight, seconds: float) -> Figures:
    core.load_prc_file_data("", "audio-library-name null\nnotify-level-device fatal")
    game = Baseline(ShowBase(windowType="none"), fight)
    for enemy in game.enemies:
        scenery.dress(enemy.node, enemy.spec, fight.library.quality.low, tuned=False)

    def tick() -> Reading:
        game.update()
        core.TransformState.garbage_collect()  # as ShowBase does in each frame
        return game.reading()

    return timing.figures(fight.enemies, timing.repeat(game.begin, tick, seconds))


def drawn(fight: Fight, seconds: float, tuned: bool) -> Figures:
    settings = fight.preferences.now
    app = open_anywhere(settings)
    picture = describe(app, fight.library, settings)
    quality, game = getattr(fight.library.quality, picture.quality), Baseline(app, fight)
    for enemy in game.enemies:
        scenery.dress(enemy.node, enemy.spec, quality, tuned)
    scenery.build_level(app.render, fight.game.world.terrain)
    lens = scenery.film(app, game.eye, quality, settings.field_of_view)
    app.task_mgr.add(game.update, "update")
    app.clock.set_mode(core.ClockObject.M_non_real_time)  # clips move on by a tick in each frame
    app.clock.set_frame_rate(TICK_RATE)

    def frame() -> Reading:
        start = time.perf_counter()
        app.task_mgr.step()
        app.win.get_screenshot()
        drawing = 1000 * (time.perf_counter() - start) - game.tick_ms
        at = np.array([_place(enemy.node) for enemy in game.enemies], np.complex128)
        seen = within_view(at, _place(game.player), game.player.get_h(), lens.get_hfov())
        parts = game.tick_ms, 0, 0, drawing
        return game.reading()._replace(in_view=int(seen.sum()), parts_ms=parts)

    return timing.figures(fight.enemies, timing.repeat(game.begin, frame, seconds), picture)


def main() -> None:
    parser = argparse.ArgumentParser(description="The fight of `fps bench`, the usual Panda3D way.")
    parser.add_argument("--enemies", type=int, default=300)
    parser.add_argument("--headless", action="store_true")
    parser.add_argument("--tuned", action="store_true")
    parser.add_argument("--seconds", type=int, default=8)
    parser.add_argument("--size", metavar="WxH")
    parser.add_argument("--quality", choices=["low", "medium", "high"])
    chosen = parser.parse_args()
    core.ConfigVariableBool("transform-cache").set_value(True)  # the default; the game has it off
    fight = Fight(Library(), chosen.enemies, given(None, chosen.size, chosen.quality))
    run = headless if chosen.headless else partial(drawn, tuned=chosen.tuned)
    figures = run(fight, chosen.seconds)
    print(msgspec.json.encode(figures).decode())


if __name__ == "__main__":
    main()
