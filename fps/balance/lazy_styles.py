"""Ways of playing that take no skill, and so should lose. They show where a level is too easy."""

from collections.abc import Callable

from msgspec.structs import replace

from fps.bot import supplies
from fps.bot.fighting import weapon_choice
from fps.core.geometry import look_angles
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.state.commands import Button, Command
from fps.sim.world import World

_STRAFE_TIME = 1.5  # seconds each way
_STRAFE_PITCH = 15.0  # degrees, so that auto-aim covers both walkers and flyers


def stand(session: Session) -> None:
    """Stand still and keep firing at the nearest enemy, changing weapon when one is empty."""
    world = session.game.world
    while world.playing and world.state.time_left:
        row = _nearest_enemy(world)
        look = (0.0, 0.0) if row is None else look_angles(world.eye, world.enemies.centre(row))
        keys = weapon_choice.weapon_buttons(world, session.library.bot.tactics, row)
        session.step(Command(*look, Button.FIRE | keys, keys))


def strafe(session: Session) -> None:
    """Step left and right without turning, fire at auto-aim's target, and use supplies."""
    world = session.game.world
    while world.playing and world.state.time_left:
        if action := next(supplies.wanted_uses(world), None):
            session.apply(action)
        row = world.enemies.find(world.player.target)
        keys = weapon_choice.weapon_buttons(world, session.library.bot.tactics, row)
        keys |= supplies.potion_buttons(world)
        side = Button.LEFT if world.state.tick // ticks(_STRAFE_TIME) % 2 else Button.RIGHT
        held = side | keys | Button.FIRE * (row is not None)
        session.step(Command(world.player.yaw, _STRAFE_PITCH, held, keys))


def retreat(session: Session) -> None:
    """Find the way and react like the best bot, but fight only by backing away on auto-aim."""
    lazy = {"chooses_targets": False, "second_fire": False, "dashes": False, "dodges": False}
    autoplay.play_level(session, replace(session.library.bot.high, aim="auto", **lazy))


def run(session: Session) -> None:
    """Run for the goal, and never fight."""
    autoplay.play_level(session, session.library.bot.high, fights=False)


def _nearest_enemy(world: World) -> int | None:
    return int(world.enemy_offsets().distance.argmin()) if len(world.enemies) else None


STYLES: dict[str, Callable[[Session], None]] = {
    "stand": stand,
    "strafe": strafe,
    "retreat": retreat,
    "run": run,
}
