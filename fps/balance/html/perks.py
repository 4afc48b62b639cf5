"""Gathers the data of the section on what each perk does."""

from fps.balance import comparison
from fps.balance.comparison import Change, Changes
from fps.balance.html.elements import ElementBuilder
from fps.balance.html.sections import SectionData
from fps.balance.measurements import MEASURES, FireMode, MeasurementKey

# What the perks' table shows, under these short titles.
_PERK_TITLES = {
    "sustained_damage": "Damage at {} m",
    "pack_damage": "To a pack",
    "line_damage": "To a line",
    "crowd_damage": "To a crowd",
    "press_damage": "One press",
    "hold_time": "Holding back",
    "damage_boost": "Weakening",
    "core_streak_time": "Core streak",
    "first_shot_time": "To first shot",
    "first_hit_time": "To a hit at {} m",
    "empty_time": "Empty to next shot",
    "refill_time": "Empty to full",
    "damage_per_round": "Damage of a round",
    "most_rounds": "Full load",
    "ammo_pack_damage": "Ammo pack",
    "zoom": "Zoom",
}


def perks(builder: ElementBuilder) -> SectionData:
    current = builder.current
    by_weapon: dict[str, list[SectionData]] = {}
    for mode_id, name in current.perks.items():
        mode = FireMode.parse(mode_id)
        offered = current.tuning.weapons[mode.weapon].perks
        found = comparison.compare_perk(current, mode_id)
        unclear = [
            _PERK_TITLES[key.measure].format(key.distance).lower()
            for key, change in found.items()
            if change.is_unclear and key.measure in _PERK_TITLES
        ]
        level = next(perk.level for perk in offered if perk.id == mode.perk)
        row: SectionData = {"name": name, "level": level, "alt": mode.alt, "unclear": unclear}
        row["effects"] = _perk_effects(found)
        by_weapon.setdefault(mode.weapon, []).append(row)
    return {"weapons": [(builder.label(weapon), rows) for weapon, rows in by_weapon.items()]}


def _perk_effects(found: Changes) -> list[SectionData]:
    """Return what a perk changes. If every rate of damage moves alike, that is said once."""
    texts = {key: _perk_effect(key, change) for key, change in found.items() if change.is_real}
    rates = [
        key
        for key, change in found.items()
        if MEASURES[key.measure].unit == "damage/s" and (change.old.value or change.new.value)
    ]
    effects = []
    if len({texts.get(key) for key in rates}) == 1 and rates[0] in texts:
        effects.append({"title": "Damage a second, everywhere", "text": texts[rates[0]]})
        texts = {key: text for key, text in texts.items() if key not in rates}
    return effects + [
        {"title": title.format(key.distance), "text": text}
        for measure, title in _PERK_TITLES.items()
        for key, text in texts.items()
        if key.measure == measure
    ]


def _perk_effect(key: MeasurementKey, change: Change) -> str:
    measure = MEASURES[key.measure]
    if measure.unit in ("s", "%", "times") or change.percent is None:
        return f"{change.old.format()} \N{RIGHTWARDS ARROW} {change.new.format(measure.shown_unit)}"
    return " ".join(change.format_percent()).rstrip()
