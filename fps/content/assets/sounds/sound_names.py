"""The names in a weapon's and an enemy's set of sounds, and what stands in for a missing one."""

from collections.abc import Collection

from fps.content.assets import asset_files
from fps.content.loading.toml.documents import Table

AMBIENCE_EXAMPLE = "ambience_shore"
_PLAIN_EXAMPLE = "pick_item"

# Each part of a set, with a shipped sound of its kind. A designer's sound that sounds.toml does not
# list is mixed as that one is.
WEAPON_PARTS = {
    "shot": "pistol_shot",
    "charge": "weapon_charge",
    "spray": "weapon_spray",
    "reload": "pistol_reload",
}
ENEMY_PARTS = {
    "attack": "spitter_attack",
    "alert": "spitter_alert",
    "windup": "enemy_windup",
    "step": "basic_step",
    "death": "enemy_death",
    "loop": "roller_loop",
}
BOSS_PARTS = {part: f"ram_{part}" for part in ("arrive", "signal", "power", "stunned")}
_EXAMPLES = WEAPON_PARTS | ENEMY_PARTS | BOSS_PARTS


def weapon_sets() -> list[str]:
    return _sets("shot", WEAPON_PARTS)


def enemy_sets() -> list[str]:
    return _sets("attack", ENEMY_PARTS | BOSS_PARTS)


def example_of(name: str) -> str:
    """Return the shipped sound of the same kind, going by the name."""
    kind, part = name.partition("_")[0], name.rpartition("_")[2]
    return AMBIENCE_EXAMPLE if kind == "ambience" else _EXAMPLES.get(part, _PLAIN_EXAMPLE)


def with_defaults(table: Table) -> Table:
    """Return sounds.toml's table, with what a designer's entry leaves out taken from its kind."""
    if not isinstance(entries := table.get("sound"), dict):
        return table
    filled = dict(entries)
    for name in entries.keys() - asset_files.shipped().sounds.keys():
        entry, example = entries[name], entries.get(example_of(name))
        if isinstance(entry, dict) and isinstance(example, dict):
            filled[name] = example | entry
    return table | {"sound": filled}


def _sets(main_part: str, parts: Collection[str]) -> list[str]:
    """A shipped set has its main part. A designer's needs only one part, of any kind."""
    shipped, sets = asset_files.shipped().sounds, {}
    for name in asset_files.current().sounds:
        sound_set, _, part = name.rpartition("_")
        if sound_set and (part == main_part or (part in parts and name not in shipped)):
            sets[sound_set] = True
    return list(sets)
