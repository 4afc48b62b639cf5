"""The names under which the report shows fire modes, perks, enemies and levels."""

from collections import Counter
from collections.abc import Mapping

from fps.balance import trial_plan
from fps.content.localisation import StringTable
from fps.content.schema.tuning import Tuning


def fire_names(text: StringTable, tuning: Tuning) -> dict[str, str]:
    names = display_names(text, {kind: spec.name for kind, spec in tuning.weapons.items()})
    return {
        mode.id: names[mode.weapon] + (", second fire" if mode.alt else "")
        for mode in trial_plan.fire_modes(tuning)
    }


def perk_names(text: StringTable, tuning: Tuning) -> dict[str, str]:
    names = {}
    for mode in trial_plan.perk_modes(tuning):
        perk = next(perk for perk in tuning.weapons[mode.weapon].perks if perk.id == mode.perk)
        names[mode.id] = text.display_name(perk.id, perk.name, section="perk")
    return names


def display_names(text: StringTable, configured: Mapping[str, str]) -> dict[str, str]:
    """Return the name to show for each id. Where two share a name, each gets its id as well."""
    names = {kind: name or text.lines["name"].get(kind, kind) for kind, name in configured.items()}
    uses = Counter(names.values())
    return {kind: name if uses[name] == 1 else f"{name} ({kind})" for kind, name in names.items()}
