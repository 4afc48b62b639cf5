"""Takes projectiles out of a lane while they fly through empty air, which is most of their cost."""

from fps.content.schema.attacks import AttackSpec
from fps.core.units import TICK
from fps.sim.state.attacks import Projectile
from fps.sim.world import World

_CLEARANCE = 0.5  # metres above the floor, which is rough
_EDGE = 4.0  # metres from the field's edge, where its border stands


class FreeFlight:
    """Holds each projectile at the end of its free flight, until the tick when it gets there."""

    def __init__(self, world: World, attack: AttackSpec) -> None:
        enemies = world.enemies
        self._drop = attack.projectile_gravity * TICK
        self._floor = world.player.z + _CLEARANCE
        self._far_corner = world.space.size - complex(_EDGE, _EDGE)
        # The targets stand within this band across the field.
        self._front = float(enemies.at.imag.min()) - enemies.max_bounding_radius
        self._back = float(enemies.at.imag.max()) + enemies.max_bounding_radius
        self.held: list[tuple[int, Projectile]] = []  # each with the next tick that it must play

    def take(self, world: World) -> None:
        """Call this after a tick."""
        state, flying = world.state, []
        for shot in state.projectiles:
            if skipped := self._coast(shot, shot.ends_at - state.tick - 1):
                self.held.append((state.tick + skipped + 1, shot))
            else:
                flying.append(shot)
        state.projectiles = flying

    def give_back(self, world: World) -> None:
        """Call this before a tick's projectiles move."""
        state = world.state
        if due := [shot for tick, shot in self.held if tick == state.tick]:
            self.held = [entry for entry in self.held if entry[0] != state.tick]
            state.projectiles = sorted(due + state.projectiles, key=lambda shot: shot.born_at)

    def _coast(self, shot: Projectile, most_ticks: int) -> int:
        """Move a projectile as the game would while it can meet nothing. Return the ticks."""
        (x, y, z), (vx, vy, vz) = shot.pos, shot.velocity
        east, north, floor = self._far_corner.real, self._far_corner.imag, self._floor
        if y < self._front:
            south, north = _EDGE, min(self._front, north)
        elif y > self._back:
            south = self._back
        else:
            return 0
        count = 0
        while count < most_ticks and z > floor:
            next_vz = vz - self._drop
            next_x, next_y, next_z = x + vx * TICK, y + vy * TICK, z + next_vz * TICK
            if not (next_z > floor and south < next_y < north and _EDGE < next_x < east):
                break
            x, y, z, vz = next_x, next_y, next_z, next_vz
            count += 1
        shot.pos, shot.velocity = (x, y, z), (vx, vy, vz)
        return count
