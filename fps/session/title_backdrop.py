"""Makes the game that runs behind the title screen."""

from msgspec.structs import replace

from fps.content.library import Library
from fps.core.units import MAX_NUMBER
from fps.sim.game import Game

TITLE_LEVEL = "1"


def create_backdrop_game(library: Library, reference: str) -> Game:
    """Return a level with no time limit, blind enemies and an invulnerable player."""
    rules, settings = library.tuning.rules, library.settings
    blind_rules = replace(rules, pursuit=replace(rules.pursuit, sight=0))
    tuning = replace(library.tuning, rules=blind_rules)
    level_id, level = library.level(reference)
    game = Game.new(tuning, level_id, level, 0, settings.difficulty, settings.aim)
    game.world.state.time_left = None
    game.world.player.invulnerable = MAX_NUMBER
    return game
