"""Gathers the data of the section on what changed from the baseline."""

from fps.balance import config_changes
from fps.balance.html.elements import ElementBuilder, figure_text
from fps.balance.html.sections import SectionData
from fps.balance.measurements import MEASURES, MeasurementKey, TuningResults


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
    measure = MEASURES[key.measure]
    percent, uncertainty = builder.changes[key].format_percent()
    return {
        "title": measure.title,
        "weapon": builder.label(key.weapon) if key.weapon else None,
        "case": builder.merged.describe_case(key),
        "old": figure_text(baseline, key, measure.shown_unit),
        "new": figure_text(builder.current, key, measure.shown_unit),
        "percent": percent,
        "uncertainty": uncertainty,
    }
