"""The differences between two games' pickups."""

from collections import Counter

from fps.session.game_diff import wording
from fps.session.game_diff.wording import DiffStyle, Lines
from fps.sim.state.game_state import Pickup


def describe(before: list[Pickup], after: list[Pickup], style: DiffStyle) -> Lines:
    old, new = (
        Counter((pickup.kind, pickup.amount, pickup.pos) for pickup in pickups)
        for pickups in (before, after)
    )
    for difference, which in ((old - new, "gone"), (new - old, "new")):
        alone = list(difference.elements())
        if style.is_too_many(alone):
            yield f"pickups {which}: {style.count_kinds(kind for kind, _, _ in alone)}"
            continue
        for kind, amount, pos in alone:
            name = style.kind(kind) if amount == 1 else f"{amount} {style.kind(kind)}"
            yield f"pickup ({name}): {which}, {wording.PLACE_WORDS[which]} {wording.point(pos)}"
    if old == new and before != after:
        yield "pickups: in the same places, but their order, rounds or fall differ"
