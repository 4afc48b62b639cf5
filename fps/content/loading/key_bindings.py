"""Lays a settings file's key bindings over the defaults, though it may be older than they are.

A file that does not name `alt_fire` is from before that action took melee's mouse button.
"""

from collections.abc import Collection

from msgspec.structs import replace

from fps.content.schema.settings import Keys

_FIRST_RELEASE_MELEE = {"mouse3", "v"}
# Once a file names these, its melee keys are the player's choice, whatever they are.
REVISED_ACTIONS = "alt_fire", "dash", "melee"
# An older file may use the default keys of these actions for something else.
_YIELDING_PREFIXES = (*REVISED_ACTIONS, "cannons", "wing_", "map")


def chosen_actions(merged: Keys, named: Collection[str]) -> set[str]:
    """Return those of a file's `named` actions whose keys are not merely an old default."""
    is_stale = "alt_fire" not in named and set(merged.melee) == _FIRST_RELEASE_MELEE
    return set(named) - {"melee"} if is_stale else set(named)


def update_defaults(merged: Keys, defaults: Keys, chosen: Collection[str]) -> Keys:
    """Give each newer action that was not chosen its default keys, less those that are taken."""
    taken = {key for key, actions in merged.by_key().items() if set(actions) & set(chosen)}
    bindings = {
        action: [key for key in keys if key not in taken]
        for action, keys in defaults.by_action().items()
        if action.startswith(_YIELDING_PREFIXES) and action not in chosen
    }
    return replace(merged, **bindings)


def left_without_key(keys: Keys, chosen: Collection[str]) -> list[str]:
    """Return the newer actions that have no key, other than by choice."""
    return [
        action
        for action, bound in keys.by_action().items()
        if action.startswith(_YIELDING_PREFIXES) and action not in chosen and not bound
    ]
