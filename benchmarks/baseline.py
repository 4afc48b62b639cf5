"""The fight of `fps bench`, written in the usual Panda3D way. It prints the same JSON.

It uses the game's level, spawn points, tuning, player input, window and timing code. Each enemy is
a node with a collision sphere and an Actor that loops its walk clip. One task moves the player,
walks each enemy towards the player, counts the enemies' attacks and fires the weapon. That task is
the tick. Panda3D animates Actors while it draws, so the tick includes no animation or drawing.
One CollisionTraverser with a pusher keeps the spheres apart and out of the level's boxes, and
another casts the ray of each shot. A killed enemy respawns at the rear.

To be a fair baseline, it makes the usual optimisations. Collision masks keep the traversers away
from visible geometry. Each Actor is one draw call. The rock is the game's low-detail mesh, split
into chunks that can be culled. `--tuned` goes further: an LODNode swaps in the game's far model,
and skinning is done in the shader.

It leaves out the following, all of which the game's figures include:

- pathfinding, heights, weaving, leaps and wind-ups;
- targeting, spread, hitboxes and weak points;
- loot, events and the recording;
- textures, shadows, sky, grass, effects, corpses, the held weapon, the HUD and sound.

Its `peak_mb` cannot be compared with the game's, because it also builds the game's own fight.
"""

import argparse
import time
from dataclasses import dataclass
from itertools import cycle

import baseline_scene
import msgspec
import numpy as np
from baseline_scene import Node
from direct.showbase.ShowBase import ShowBase
from direct.task import Task
from panda3d import core

from fps.app.bench import describe_picture, open_window_or_buffer
from fps.bench import timing
from fps.bench.fight import BenchFight, are_in_view, player_command
from fps.bench.timing import BenchResults, TickSample
from fps.cli.options import setting_overrides
from fps.content.library import Library
from fps.content.schema.enemies import Enemy
from fps.core.units import CELL, TICK, TICK_RATE, ticks
from fps.sim.state.commands import Button

_WALL, _BODY, _TARGET = map(core.BitMask32.bit, range(3))
_NOTHING = core.BitMask32.all_off()
# Every sphere's centre is at this height, in metres, so that bodies of any size collide side on.
_SPHERE_HEIGHT = 1.0


@dataclass(slots=True)
class Pursuer:
    node: Node
    spec: Enemy
    health: int
    ready_at: int = 0


class Baseline:
    def __init__(self, base: ShowBase, fight: BenchFight) -> None:
        """Copy the state of a fight at its first tick. The fight itself is not changed."""
        self._spawns = fight.formation
        self._world = fight.game.world
        self._tuning = tuning = self._world.tuning
        self._weapon = tuning.weapons[fight.weapon]
        self.root = base.render.attach_new_node("fight")
        self._body_traverser = core.CollisionTraverser()
        self._pusher = core.CollisionHandlerPusher()
        self._pusher.set_horizontal(True)
        self._add_walls()
        self.player = self._add_body(tuning.player.body.radius, from_mask=_WALL, into_mask=_BODY)
        self.eye = self.player.attach_new_node("eye")
        self.eye.set_z(tuning.player.body.eye_height)
        self._shot_traverser = core.CollisionTraverser()
        self._hits = core.CollisionHandlerQueue()
        forward = core.CollisionRay(0, 0, 0, 0, 1, 0)
        ray = _add_solid(self.eye, forward, from_mask=_WALL | _TARGET, into_mask=_NOTHING)
        self._shot_traverser.add_collider(ray, self._hits)
        self.enemies = [self._add_enemy(tuning.enemies[kind]) for kind, _ in self._spawns]
        self.tick_ms = 0.0
        self.reset()

    def reset(self) -> None:
        self.tick = self.kills = self.attacks = 0
        self._respawn_points = cycle(at for _, at in reversed(self._spawns))
        self.player.set_pos(self._world.player.pos)
        for enemy, (_, at) in zip(self.enemies, self._spawns, strict=True):
            _respawn(enemy, at)

    def update(self, _task: Task.Task | None = None) -> int:
        start = time.perf_counter()
        self._move_player()
        self._move_enemies()
        self._body_traverser.traverse(self.root)
        if self.tick % max(ticks(self._weapon.fire_interval), 1) == 0:
            self._fire()
        self.tick += 1
        self.tick_ms = 1000 * (time.perf_counter() - start)
        return Task.cont

    def reading(self) -> TickSample:
        return TickSample(self.tick_ms, len(self.enemies), len(self.enemies), self.kills)

    def _move_player(self) -> None:
        player_input = player_command(self.tick, 1)
        self.player.set_h(player_input.yaw)
        self.eye.set_p(player_input.pitch)
        direction = core.Vec3(-1 if player_input.held & Button.LEFT else 1, -1, 0).normalized()
        self.player.set_pos(self.player, direction * self._tuning.player.movement.walk_speed * TICK)

    def _move_enemies(self) -> None:
        goal = self.player.get_pos()
        player_radius = self._tuning.player.body.radius
        for enemy in self.enemies:
            node, spec = enemy.node, enemy.spec
            node.heads_up(goal)
            if (goal - node.get_pos()).length() > player_radius + spec.radius + spec.reach:
                node.set_y(node, spec.speed * TICK)
            elif self.tick >= enemy.ready_at:
                enemy.ready_at = self.tick + ticks(spec.attack_interval)
                self.attacks += 1

    def _fire(self) -> None:
        self._shot_traverser.traverse(self.root)
        if not self._hits.get_num_entries():
            return
        self._hits.sort_entries()
        if enemy := self._hits.get_entry(0).get_into_node().get_python_tag("enemy"):
            enemy.health -= self._weapon.damage
            if enemy.health <= 0:
                self.kills += 1
                _respawn(enemy, next(self._respawn_points))

    def _add_walls(self) -> None:
        grid = self._world.terrain.grid
        walls = self.root.attach_new_node("walls")
        widths = dict.fromkeys(grid.centres("#"), CELL)
        for prop in self._world.level.props:
            widths[complex(*prop.at[:2])] = self._tuning.props[prop.kind].width
        for at, width in widths.items():
            box = core.CollisionBox((at.real, at.imag, 1), width / 2, width / 2, 3)
            _add_solid(walls, box, from_mask=_NOTHING, into_mask=_WALL)
        for at, inward in ((0j, 1), (0j, 1j), (grid.size, -1), (grid.size, -1j)):
            border = core.Plane((inward.real, inward.imag, 0), (at.real, at.imag, 0))
            _add_solid(walls, core.CollisionPlane(border), from_mask=_NOTHING, into_mask=_WALL)

    def _add_body(
        self, radius: float, from_mask: core.BitMask32, into_mask: core.BitMask32
    ) -> Node:
        node = self.root.attach_new_node("body")
        sphere = _add_solid(
            node, core.CollisionSphere(0, 0, _SPHERE_HEIGHT, radius), from_mask, into_mask
        )
        self._pusher.add_collider(sphere, node)
        self._body_traverser.add_collider(sphere, self._pusher)
        return node

    def _add_enemy(self, spec: Enemy) -> Pursuer:
        node = self._add_body(spec.radius, from_mask=_WALL | _BODY, into_mask=_BODY | _TARGET)
        enemy = Pursuer(node, spec, health=0)
        enemy.node.get_child(0).set_python_tag("enemy", enemy)
        return enemy


def _add_solid(
    parent: Node, shape: core.CollisionSolid, from_mask: core.BitMask32, into_mask: core.BitMask32
) -> Node:
    node = core.CollisionNode("solid")
    node.add_solid(shape)
    node.set_from_collide_mask(from_mask)
    node.set_into_collide_mask(into_mask)
    return parent.attach_new_node(node)


def _ground_position(node: Node) -> complex:
    return complex(node.get_x(), node.get_y())


def _respawn(enemy: Pursuer, at: complex) -> None:
    enemy.node.set_pos(at.real, at.imag, 0)
    enemy.health = enemy.spec.health
    enemy.ready_at = 0


def run_headless(fight: BenchFight, seconds: float) -> BenchResults:
    core.load_prc_file_data("", "audio-library-name null\nnotify-level-device fatal")
    game = Baseline(ShowBase(windowType="none"), fight)
    for enemy in game.enemies:
        baseline_scene.add_actor(enemy.node, enemy.spec, fight.library.quality.low, tuned=False)

    def tick() -> TickSample:
        game.update()
        core.TransformState.garbage_collect()  # as ShowBase does in each frame
        return game.reading()

    return timing.summarise(fight.enemy_count, timing.repeat_fight(game.reset, tick, seconds))


def run_with_window(fight: BenchFight, seconds: float, tuned: bool) -> BenchResults:
    settings = fight.preferences.current
    app = open_window_or_buffer(settings)
    picture = describe_picture(app, fight.library, settings)
    quality = getattr(fight.library.quality, picture.quality)
    game = Baseline(app, fight)
    for enemy in game.enemies:
        baseline_scene.add_actor(enemy.node, enemy.spec, quality, tuned)
    baseline_scene.build_level(app.render, fight.game.world.terrain)
    lens = baseline_scene.add_camera(app, game.eye, quality, settings.field_of_view)
    app.task_mgr.add(game.update, "update")
    app.clock.set_mode(core.ClockObject.M_non_real_time)  # clips advance one tick per frame
    app.clock.set_frame_rate(TICK_RATE)

    def frame() -> TickSample:
        start = time.perf_counter()
        app.task_mgr.step()
        app.win.get_screenshot()
        drawing_ms = 1000 * (time.perf_counter() - start) - game.tick_ms
        at = np.array([_ground_position(enemy.node) for enemy in game.enemies], np.complex128)
        in_view = are_in_view(
            at, _ground_position(game.player), game.player.get_h(), lens.get_hfov()
        )
        parts = game.tick_ms, 0, 0, drawing_ms  # it has no view or interface stage
        return game.reading()._replace(in_view=int(in_view.sum()), parts_ms=parts)

    return timing.summarise(
        fight.enemy_count, timing.repeat_fight(game.reset, frame, seconds), picture
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the fight of `fps bench` in plain Panda3D.")
    parser.add_argument("--enemies", type=int, default=300)
    parser.add_argument("--headless", action="store_true")
    parser.add_argument("--tuned", action="store_true")
    parser.add_argument("--seconds", type=int, default=8)
    parser.add_argument("--size", metavar="WxH")
    parser.add_argument("--quality", choices=["low", "medium", "high"])
    arguments = parser.parse_args()
    # This is Panda3D's default, which the game turns off.
    core.ConfigVariableBool("transform-cache").set_value(True)
    fight = BenchFight(
        Library(), arguments.enemies, setting_overrides(None, arguments.size, arguments.quality)
    )
    if arguments.headless:
        figures = run_headless(fight, arguments.seconds)
    else:
        figures = run_with_window(fight, arguments.seconds, arguments.tuned)
    print(msgspec.json.encode(figures).decode())


if __name__ == "__main__":
    main()
