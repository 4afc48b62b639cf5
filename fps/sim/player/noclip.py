"""A designer's flight through solids."""

from fps.core.geometry import along, clamp, direction, heading, with_z, xy
from fps.core.units import TICK
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import Player
from fps.sim.world import World

_SPEED, _SPRINT_FACTOR = 10.0, 3.0  # m/s
_LOWEST, _HIGHEST = -5.0, 150.0  # metres


def fly(world: World, player: Player, command: Command) -> None:
    """Forward goes the way that the player looks. Jump goes straight up, and dash straight down."""

    def axis(plus: Button, minus: Button) -> int:
        return bool(command.held & plus) - bool(command.held & minus)

    step = _SPEED * (_SPRINT_FACTOR if command.held & Button.SPRINT else 1) * TICK
    ahead = direction(player.yaw, player.pitch)
    pos = along(player.pos, ahead, axis(Button.FORWARD, Button.BACK) * step)
    at = xy(pos) + heading(player.yaw + 90) * axis(Button.LEFT, Button.RIGHT) * step
    z = clamp(pos[2] + axis(Button.JUMP, Button.DASH) * step, _LOWEST, _HIGHEST)
    player.x, player.y, player.z = with_z(world.space.clamp_inside(at), z)
