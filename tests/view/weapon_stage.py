"""Runs the camera, the held weapon and the effects as frames would, with no window."""

import numpy as np
from msgspec.structs import replace
from panda3d.core import NodePath

from fps.core.units import TICK
from fps.sim.player.weapons import targeting
from fps.sim.state.events import Event
from fps.view.actors.flying_shots import FlyingShots
from fps.view.actors.viewmodel import ViewModel
from fps.view.camera import PlayerCamera
from fps.view.effects.event_effects import EventEffects
from tests.arena import shipped


class WeaponStage:
    def __init__(self, game, **options):
        self.game, self.time, root = game, 0.0, NodePath("stage")
        self.settings = replace(shipped().settings, **options)
        self.camera, self.effects = PlayerCamera(root), EventEffects(root)
        self.effects.emitter.flashes = self.settings.flashes
        self.effects.emitter.rng = np.random.default_rng(1)
        self.viewmodel = ViewModel(root, game.world)
        self.shots = FlyingShots(root, self.effects.emitter)
        self.flying = record_rows(self.shots.sprites)
        self.camera.reset(game.world)
        self.viewmodel.reset(game.world, time=-10)
        game.session.listeners.append(self._on_event)
        game.session.window = self

    def before_tick(self):
        self.time += TICK

    def after_tick(self):
        world, camera, time = self.game.world, self.camera, self.time
        camera.after_tick(world)
        self.effects.after_tick(world, time)
        self.shots.emit_trails(world)
        camera.update(world, (world.player.yaw, world.player.pitch), 1, TICK, time, self.settings)
        aim = targeting.shot_aim(world, world.player)
        self.viewmodel.draw(world, camera, aim, TICK, time)
        muzzle = self.viewmodel.muzzle(camera)
        self.effects.draw(world, muzzle, aim.ray, TICK, time)
        self.shots.draw(world, muzzle.pos, time)

    def _on_event(self, event):
        if isinstance(event, Event):
            self.camera.on_event(event, self.game.world)
            self.viewmodel.on_event(event, self.game.world, self.time)
            self.effects.on_event(event, self.game.world, self.time)


def record_rows(drawer):
    """Return a list that gains the rows of each `set_rows` on a pool or a model."""
    sent, send = [], drawer.set_rows

    def record(rows):
        sent.append(rows)
        send(rows)

    drawer.set_rows = record
    return sent
