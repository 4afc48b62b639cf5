"""Gathers the data of the section on which weapon is the best choice in each case."""

from fps.balance import ranking
from fps.balance.html.elements import ElementBuilder, figure_text
from fps.balance.html.sections import SectionData, purpose_title
from fps.balance.measurements import DISTANCES, MEASURES, MeasurementKey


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
