"""Everything drawn on and around living enemies: statuses, warnings, tethers and their events."""

import numpy as np

from fps.sim.state import events
from fps.sim.world import World
from fps.view.actors.enemies import EnemyRenderer
from fps.view.camera import PlayerCamera
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.enemies import attack_warnings, enemy_reactions, status_effects, tethers
from fps.view.render import gpu
from fps.view.render.sprites import SpritePool


class EnemyEffects:
    def __init__(self, parent: gpu.Node, emitter: ParticleEmitter) -> None:
        self._emitter = emitter
        # It is drawn over the particles, so that no smoke or fire hides a warning.
        self._pool = SpritePool(parent, "enemy effects", capacity=2048, sort=4)

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self._emitter.time = time
        enemy_reactions.on_event(self._emitter, event, world)

    def draw(self, world: World, enemies: EnemyRenderer, camera: PlayerCamera, time: float) -> None:
        """Call after the enemies have been posed. If the pool is full, the statuses give way."""
        sprites = []
        if world.playing:
            sprites += attack_warnings.shell_marks(world)
            sprites += attack_warnings.self_destructions(world, enemies)
            sprites += attack_warnings.wind_ups(world, enemies, camera)
            sprites += tethers.sprites(world, enemies, camera, time)
            sprites += status_effects.sprites(world, enemies.drawn, camera, time)
        self._pool.set_rows(np.concatenate(sprites) if sprites else self._pool.rows[:0])
