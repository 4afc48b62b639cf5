"""Lists the differences between two games. No line means that they would play alike.

What a player would notice is described. Every other field that differs is at least named, so a
new field of the state is never overlooked.
"""

from operator import attrgetter

from fps.content import shown_names
from fps.content.differences import describe_differences
from fps.content.localisation import StringTable
from fps.content.schema.manifest import ModIds
from fps.content.schema.tuning import Tuning
from fps.session.game_diff import enemies, machinery, pickups, player, wording
from fps.session.game_diff.wording import (
    DiffStyle,
    Format,
    Lines,
    change,
    changes_by_key,
    plain,
    seconds,
)
from fps.sim import snapshot
from fps.sim.game import Game
from fps.sim.snapshot import Snapshot
from fps.storage.playthrough import MAIN_CAMPAIGN

_MAX_CONFIG_LINES = 20
# By its path in the state: each figure's subject, and how it is shown.
_FIGURES: dict[str, tuple[str, Format]] = {
    "run.campaign": ("campaign", lambda campaign: campaign or MAIN_CAMPAIGN),
    "status": ("status", lambda status: status.replace("_", " ")),
    "killed_by": ("killed by", plain),
    "tick": ("time played", seconds),
    "time_left": ("time left", seconds),
    "run.difficulty": ("difficulty", plain),
    "run.aim": ("auto-aim", plain),
    "run.seed": ("seed", plain),
    "run.god": ("god mode", plain),
    "run.lives": ("lives", plain),
}
_SCORES = {
    "kills": "kills",
    "waves.number": "wave",
    "tally.shots": "shots fired",
    "tally.hits": "shots that hit",
    "tally.damage_taken": "damage taken",
    "tally.secrets": "secrets found",
}
_DESCRIBED = {*_FIGURES, *_SCORES, "player", "pickups", "stock", "machinery"}
_GROUPS = "run", "waves", "tally"  # their fields are looked at one by one
_DETAILS = {
    "streams": "the random streams",
    "projectiles": "the player's shots in the air",
    "bolts": "enemies' shots in the air",
    "shock_waves blasts fires": "blasts and fires",
    "meteors meteor_at": "meteors",
    "flyer_states": "what the flyers are doing",
    "boss_states boss_deaths level_boss_id": "what the bosses are doing",
    "tethers": "healers' tethers",
    "allies": "drones",
    "sales": "what can be bought back",
    "next_id": "how many enemies there have been",
    "cannons_ready_at": "the cannons' cooling",
    "trail": "the explored part of the map",
    "waves.next_at waves.left waves.next_attack_at": "the timing of waves",
    "run.start_loadout": "what a restart would carry",
    "run.attempt run.lives_owed": "earlier attempts",
}


def describe_games(before: Game, after: Game, text: StringTable) -> list[str]:
    """Compare the states of two games, but not their tunings."""
    tuning = after.world.tuning
    games = snapshot.capture(before), snapshot.capture(after)
    return describe_snapshots(*games, tuning, make_style(tuning, text))


def make_style(tuning: Tuning, text: StringTable, lists_all: bool = False) -> DiffStyle:
    return DiffStyle(shown_names.names_by_id(tuning, text), text.lines["message"], lists_all)


def describe_snapshots(
    before: Snapshot, after: Snapshot, tuning: Tuning, style: DiffStyle
) -> list[str]:
    """The tuning serves only to turn a weapon's XP into its level."""
    lines = list(_describe(before, after, tuning, style))
    if details := _details(before, after):
        lines.append(f"{'also' if lines else 'only'} different: {', '.join(details)}")
    return lines


def describe_tunings(before: Tuning, after: Tuning, style: DiffStyle) -> list[str]:
    changes = (f"tuning, {line}" for line in describe_differences(before.files(), after.files()))
    return list(style.shortened(changes, "tuning", _MAX_CONFIG_LINES))


def describe_mods(before: ModIds, after: ModIds) -> Lines:
    return change("mods", list(before), list(after))


def _describe(before: Snapshot, after: Snapshot, tuning: Tuning, style: DiffStyle) -> Lines:
    old, new = before.state, after.state
    yield from change("level", before.level_id, after.level_id)
    if before.level_id == after.level_id and before.level != after.level:
        keys = ", ".join(wording.differing_fields(before.level, after.level))
        yield f"level: two versions of {before.level_id}, which differ in: {keys}"
    for path, (subject, show) in _FIGURES.items():
        yield from change(subject, attrgetter(path)(old), attrgetter(path)(new), show)
    yield from player.describe(old.player, new.player, tuning)
    for path, subject in _SCORES.items():
        yield from change(subject, attrgetter(path)(old), attrgetter(path)(new))
    if before.level_id != after.level_id:  # another level's things have nothing in common
        yield from change("enemies alive", len(before.enemies), len(after.enemies))
        yield from change("pickups", len(old.pickups), len(new.pickups))
        return
    yield from enemies.describe(before, after, style)
    yield from pickups.describe(old.pickups, new.pickups, style)
    yield from machinery.describe(before, after, style)
    stock = changes_by_key("trader's stock, {}", old.stock, new.stock)
    yield from style.shortened(stock, "trader's stock")


def _details(before: Snapshot, after: Snapshot) -> list[str]:
    old, new = before.state, after.state
    paths = []
    for name in wording.differing_fields(old, new):
        if name in _GROUPS:
            fields = wording.differing_fields(getattr(old, name), getattr(new, name))
            paths += [f"{name}.{field}" for field in fields]
        else:
            paths.append(name)
    details = player.details(old.player, new.player)
    details += wording.name_fields((path for path in paths if path not in _DESCRIBED), _DETAILS)
    details += machinery.details(before, after)
    if before.checkpoint != after.checkpoint:
        details.append("the game at the checkpoint")
    return details
