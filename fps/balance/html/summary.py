"""Gathers the data of the sections that draw conclusions: warnings, changes, leaders and perks."""

import math

from fps.balance import comparison, config_changes, findings, ranking
from fps.balance.comparison import Change, Changes
from fps.balance.html.elements import ElementBuilder, figure_text
from fps.balance.html.sections import SectionData, purpose_title
from fps.balance.measurements import DISTANCES, MEASURES, FireMode, MeasurementKey, TuningResults

_UNITS_IN_TITLES = ("rounds", "damage", "runs", "times")  # a measure's title implies these units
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


def warnings(builder: ElementBuilder) -> SectionData:
    return {"warnings": findings.report_warnings(builder.current, builder.baseline)}


def changes(builder: ElementBuilder, baseline: TuningResults) -> SectionData:
    current, found = builder.current, builder.changes
    changed = sorted(filter(builder.has_changed, found), key=lambda key: -found[key].size)
    by_measure = [[key for key in changed if key.measure == measure] for measure in MEASURES]
    plain = [[key for key in keys if key.weapon not in current.perks] for keys in by_measure]
    with_perks = [key for keys in by_measure for key in keys if key.weapon in current.perks]

    def rows(keys: list[MeasurementKey]) -> list[SectionData]:
        return [_change_row(builder, baseline, key) for key in keys]

    return {
        "unshared": _unshared_names(current, baseline) + _unshared_names(baseline, current),
        "config_changes": config_changes.changed_config_keys(baseline, current),
        "largest_changes": rows([keys[0] for keys in plain if keys]),
        "all_changes": rows([key for keys in plain for key in keys]),
        "perk_changes": rows(with_perks),
        "unclear": sum(change.is_unclear for change in found.values()),
    }


def leaders(builder: ElementBuilder) -> SectionData:
    current = builder.current
    fights = [case for case in ranking.all_cases(current) if case not in ranking.PURPOSES]
    old_fights = ranking.all_cases(builder.baseline) if builder.baseline else fights
    old_best = [_old_best(builder, case) for case in old_fights if case not in ranking.PURPOSES]
    rows = []
    for weapon, label in builder.weapon_labels.items():
        wins = sum(weapon in builder.best(case) for case in fights)
        led = (case for case in ranking.PURPOSES if weapon in builder.best(case))
        is_in_baseline = builder.baseline and weapon in builder.baseline.weapons
        rows.append(
            {
                "weapon": label,
                "wins": wins if weapon in current.weapons else None,
                "baseline_wins": sum(weapon in best for best in old_best)
                if is_in_baseline
                else None,
                "percent": 100 * wins / len(fights),
                "purposes": list(map(purpose_title, led)),
            }
        )
    targets = {
        name: MeasurementKey("time_to_kill", enemy=kind) for kind, name in current.enemies.items()
    }
    grid = [
        (name, [_best_cell(builder, case._replace(distance=distance)) for distance in DISTANCES])
        for name, case in (*targets.items(), ("A pack", MeasurementKey("pack_damage")))
    ]
    headings = [f"{distance} m" for distance in DISTANCES]
    return {"case_count": len(fights), "rows": rows, "grid": grid, "headings": headings}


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
    unit = MEASURES[key.measure].unit
    if unit in ("s", "%", "times") or change.percent is None:
        shown_unit = "" if unit in _UNITS_IN_TITLES else unit
        return f"{change.old.format()} \N{RIGHTWARDS ARROW} {change.new.format(shown_unit)}"
    return " ".join(_percent_texts(change)).rstrip()


def _percent_texts(change: Change) -> tuple[str, str]:
    """Return a change and its uncertainty as text. A small change has a decimal place."""
    if change.percent is None:
        return "", ""
    places = int(abs(change.percent) < 10)
    width = f"{change.uncertainty:,.{places}f}" if change.uncertainty < math.inf else "?"
    is_shown = bool(width.strip("0."))
    return f"{change.percent:+,.{places}f}%", f"\N{PLUS-MINUS SIGN}{width}" * is_shown


def _old_best(builder: ElementBuilder, case: MeasurementKey) -> list[str]:
    """Return a case's best in the baseline, or else today's if only luck can have swapped them."""
    old = ranking.best_weapons(builder.baseline or builder.current, case)
    keys = [case._replace(weapon=weapon) for weapon in (*old, *builder.best(case))]
    is_real = any(key not in builder.changes or builder.has_changed(key) for key in keys)
    return old if is_real else builder.best(case)


def _best_cell(builder: ElementBuilder, case: MeasurementKey) -> SectionData | None:
    if not (best := builder.best(case)):
        return None
    unit = MEASURES[case.measure].unit
    return {
        "weapon": builder.label(best[0]),
        "text": figure_text(builder.current, case._replace(weapon=best[0]), unit),
        "rivals": [builder.label(mode) for mode in builder.contenders(case) if mode != best[0]],
    }


def _unshared_names(results: TuningResults, other: TuningResults) -> list[SectionData]:
    """Return the weapons, enemies and levels that the first tuning has and the other lacks."""
    groups = []
    for table in ("weapons", "enemies", "levels"):
        other_ids = getattr(other, table)
        names = [name for kind, name in getattr(results, table).items() if kind not in other_ids]
        if names:
            groups.append({"category": table, "tuning": results.label, "names": names})
    return groups


def _change_row(
    builder: ElementBuilder, baseline: TuningResults, key: MeasurementKey
) -> SectionData:
    title, unit = MEASURES[key.measure]
    shown_unit = "" if unit in _UNITS_IN_TITLES else unit
    percent, uncertainty = _percent_texts(builder.changes[key])
    return {
        "title": title,
        "weapon": builder.label(key.weapon) if key.weapon else None,
        "case": builder.merged.describe_case(key),
        "old": figure_text(baseline, key, shown_unit),
        "new": figure_text(builder.current, key, shown_unit),
        "percent": percent,
        "uncertainty": uncertainty,
    }
