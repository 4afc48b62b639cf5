"""Poses a game's enemies as a frame would, with no window."""

import numpy as np
from panda3d.core import NodePath

from fps.content.schema.attacks import StatusEffect
from fps.core.units import TICK
from fps.sim.combat import enemy_status
from fps.view.actors.enemies import EnemyRenderer
from fps.view.camera import PlayerCamera
from fps.view.render.sprites import NO_SPRITES
from fps.view.view_culler import ViewCuller


class EnemyStage:
    def __init__(self, game, fine_range=12.0):
        self.game, self.root = game, NodePath("stage")
        self.camera = PlayerCamera(self.root)
        self.camera.lens.set_fov(98, 66)
        self.renderer = EnemyRenderer(self.root, game.world, fine_range)
        batch = self.renderer._meshes.batch
        send = batch.set_rows

        def keep_rows(rows, draw_ids):
            self.rows, self.draw_ids = rows, draw_ids
            send(rows, draw_ids)

        batch.set_rows = keep_rows
        self.draw()

    def draw(self):
        world = self.game.world
        self.time = world.state.tick * TICK
        self.camera.reset(world)
        (visible,) = ViewCuller(self.camera).cull([self.renderer.bounds()])
        self.renderer.draw(self.camera, visible, self.time, flashes=True)
        return self

    def wait(self, ticks):
        for _ in range(ticks):
            self.game.console.wait(1)
            self.renderer.after_tick()
        return self.draw()

    def wait_until(self, condition):
        for _ in range(600):
            if condition(self.game.world):
                return self.draw()
            self.game.console.wait(1)
            self.renderer.after_tick()
        raise AssertionError("it never happened")

    def afflict(self, kind, seconds=1.0, factor=0.5):
        enemy_status.apply(self.game.world, 0, StatusEffect(kind, seconds, 1, factor), None)
        return self.draw()


def joined(sprites):
    return np.concatenate(sprites) if sprites else NO_SPRITES
