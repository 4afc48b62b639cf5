"""Brings a snapshot that an earlier release stored, in a save or a recording, up to date.

A snapshot here is parsed JSON. What is damaged is left as it is, for the reader to report.
"""

from contextlib import suppress
from typing import Any


def upgrade_snapshot(snapshot: Any) -> Any:
    """Change a snapshot of format 1 in place, and return it. A later one is left alone."""
    with suppress(KeyError, TypeError, AttributeError):
        state = snapshot["state"]
        for grenade in state.get("projectiles", []):
            if "fuse" in grenade:
                _upgrade_grenade(grenade, state.get("tick", 0))
        for bolt in state.get("bolts", []):
            if "kind" in bolt:
                _upgrade_bolt(bolt)
    return snapshot


def _upgrade_grenade(grenade: dict[str, Any], tick: int) -> None:
    """Format 1 did not store when it was fired, which decides only which projectile is oldest."""
    weapon, slot = grenade.pop("weapon"), grenade.pop("slot")
    grenade["source"] = {"role": "weapon", "kind": weapon, "slot": slot}
    grenade["ends_at"] = tick + grenade.pop("fuse")


def _upgrade_bolt(bolt: dict[str, Any]) -> None:
    bolt["source"] = {"role": "shot", "kind": bolt.pop("kind"), "id": bolt["source"]}
    bolt["is_traced"] = True
