"""The table of the console's commands, in the order in which `help` lists them."""

from dataclasses import dataclass
from functools import partial

from fps.console import expectations, inventory_commands, parsers
from fps.console.arguments import Arguments, LineError
from fps.console.context import CommandContext
from fps.console.parsers import Operation, Parser


@dataclass(frozen=True)
class CommandSpec:
    usage: str  # its first word is the command's name
    description: str
    parser: Parser
    needs_game: bool = True

    def parse(self, context: CommandContext, arguments: Arguments) -> Operation:
        """Read all the arguments, and return the operation to run. Raises `LineError`."""
        try:
            operation = self.parser(context, arguments)
            arguments.expect_end()
        except LineError as error:
            raise LineError(error.problem, error.cure or f"Write: {self.usage}") from None
        return operation


def _parse_help(context: CommandContext, arguments: Arguments) -> Operation:
    commands = [COMMANDS[arguments.choice("COMMAND", COMMANDS)]] if arguments else _TABLE
    text = "\n".join(f"{command.usage}\t{command.description}" for command in commands)
    return partial(context.print_help, text)


_TABLE = (
    CommandSpec("level NAME|PATH [SEED]", "start a new game", parsers.level, needs_game=False),
    CommandSpec(
        "continue", "go on to the next level or life", lambda context, _: context.session.proceed
    ),
    CommandSpec("wait SECONDS", "let time pass", parsers.wait),
    CommandSpec("rewind SECONDS", "go back in time", parsers.rewind),
    CommandSpec("seek TIME", "go to a moment, and play its recorded input", parsers.seek),
    CommandSpec("expect QUERY OP VALUE", "fail unless it is true", expectations.expect),
    CommandSpec(
        "until QUERY OP VALUE within SECONDS", "let time pass until it is true", expectations.until
    ),
    CommandSpec("hold ACTION", "hold a key down", parsers.hold),
    CommandSpec("release ACTION", "let a key go", parsers.release),
    CommandSpec("press ACTION", "hold a key for one tick", parsers.press),
    CommandSpec("look YAW PITCH", "turn: yaw 0 is north and 90 west", parsers.look),
    CommandSpec("teleport X Y [Z]", "move to the floor there, at or below Z", parsers.teleport),
    CommandSpec("noclip on|off", "fly through solids: jump is up, dash down", parsers.noclip),
    CommandSpec(
        "where", "print the place under the crosshair", lambda context, _: context.print_place
    ),
    CommandSpec("trigger NAME", "fire a name of the level", parsers.trigger),
    CommandSpec(
        "spawn KIND X Y [COUNT] [still] [z Z]", "put enemies, items or pickups there", parsers.spawn
    ),
    CommandSpec("give ITEM [COUNT]", "take it as if picked up", parsers.give),
    CommandSpec(
        "use ITEM [SLOT]", "drink, fit or launch it", parsers.inventory(inventory_commands.use)
    ),
    CommandSpec("drop ITEM", "drop one", parsers.inventory(inventory_commands.drop)),
    CommandSpec(
        "equip ITEM SLOT",
        "put a weapon in slot 1 to 4",
        parsers.inventory(inventory_commands.equip),
    ),
    CommandSpec(
        "unequip SLOT",
        "put that weapon in the inventory",
        parsers.inventory(inventory_commands.unequip),
    ),
    CommandSpec(
        "move FROM TO", "move between inventory slots", parsers.inventory(inventory_commands.move)
    ),
    CommandSpec(
        "perk WEAPON ID", "choose a weapon's perk", parsers.inventory(inventory_commands.perk)
    ),
    CommandSpec(
        "buy ITEM", "buy one, with no trader near", parsers.inventory(inventory_commands.buy)
    ),
    CommandSpec("sell ITEM", "sell one", parsers.inventory(inventory_commands.sell)),
    CommandSpec(
        "option NAME VALUE", "change one of the player's options", parsers.option, needs_game=False
    ),
    CommandSpec(
        "bind ACTION [KEY] [KEY]", "give an action its keys", parsers.bind, needs_game=False
    ),
    CommandSpec(
        "options", "print the options", lambda context, _: context.print_options, needs_game=False
    ),
    CommandSpec(
        "saves", "list the saves", lambda context, _: context.print_saves, needs_game=False
    ),
    CommandSpec("delete SLOT", "delete a save", parsers.delete, needs_game=False),
    CommandSpec("screen NAME", "open a screen", parsers.screen),
    CommandSpec(
        "overlay PAGE on|off", "show times, collision, enemies, events or triggers", parsers.overlay
    ),
    CommandSpec(
        "set health|shield|money|lives|time_left|weapon_xp|aim|difficulty VALUE",
        "set up a case",
        parsers.set_value,
    ),
    CommandSpec("god on|off", "take no damage", parsers.god),
    CommandSpec("save [SLOT|PATH]", "save, as F5 does", parsers.save),
    CommandSpec(
        "load [SLOT|PATH]", "load a save, a report or a recording", parsers.load, needs_game=False
    ),
    CommandSpec("record PATH", "write the recording of this level so far", parsers.record),
    CommandSpec("report [PATH]", "write a report, as F8 does", parsers.report),
    CommandSpec(
        "reload",
        "read the config again",
        lambda context, _: context.session.reload,
        needs_game=False,
    ),
    CommandSpec("state", "print the state", lambda context, _: context.print_state),
    CommandSpec(
        "events", "print the events since the last time", lambda context, _: context.print_events
    ),
    CommandSpec("screenshot PATH", "write a picture of the window", parsers.screenshot),
    CommandSpec("help [COMMAND]", "list the commands", _parse_help, needs_game=False),
)
COMMANDS = {command.usage.split()[0]: command for command in _TABLE}
