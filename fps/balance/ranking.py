"""Which weapon is the best choice where, and the warnings that follow."""

import math

from fps.balance.measurements import DISTANCES, Key, Sheet

_ROUNDING = 6  # places; two times that differ by less are a tie


def cases(sheet: Sheet) -> list[Key]:
    """Return every situation in which a weapon is chosen: an enemy, or a pack, at a distance."""
    duels = [Key("time_to_kill", "", enemy, at) for enemy in sheet.enemies for at in DISTANCES]
    return duels + [Key("pack_damage", distance=at) for at in DISTANCES]


def best(sheet: Sheet, case: Key) -> list[str]:
    """Return the weapons that are best in a case: several if they tie, none if all are useless."""
    costs = {weapon: _cost(sheet, case._replace(weapon=weapon)) for weapon in sheet.weapons}
    least = min(costs.values())
    return [weapon for weapon, cost in costs.items() if cost == least and cost[0] < math.inf]


def wins(sheet: Sheet) -> dict[str, int]:
    """Return in how many cases each weapon is best."""
    winners = [weapon for case in cases(sheet) for weapon in best(sheet, case)]
    return {weapon: winners.count(weapon) for weapon in sheet.weapons}


def warnings(sheet: Sheet) -> list[str]:
    found = [_outclassed(sheet, weapon) for weapon, count in wins(sheet).items() if not count]
    for enemy, name in sheet.enemies.items():
        if not any(best(sheet, case) for case in cases(sheet) if case.enemy == enemy):
            found.append(f"No weapon hurts {name} at any distance tried.")
    for key, reading in sheet.figures.items():
        if key.measure == "bot_win_rate" and not reading.value:
            runs = sheet.figures[key._replace(measure="bot_runs")].text()
            found.append(f"The bot won 0 of {runs} runs of {sheet.case(key)}.")
    return found


def _cost(sheet: Sheet, key: Key) -> tuple[float, float]:
    """Return the seconds that a weapon needs; of two that tie, the one with more damage wins."""
    reading = sheet.figures[key]
    if key.measure == "pack_damage":
        seconds = 1e6 / reading.value if reading.value else math.inf
    elif reading.result == "measured":
        seconds = reading.value
    else:
        estimate = sheet.estimate(key)
        seconds = estimate.value if estimate else math.inf
    sustained = sheet.figures[Key("sustained_damage", key.weapon, distance=key.distance)]
    return round(seconds, _ROUNDING), -round(sustained.value, _ROUNDING)


def _outclassed(sheet: Sheet, weapon: str) -> str:
    def lag(case: Key) -> float:
        own, rival = (
            _cost(sheet, case._replace(weapon=kind))[0] for kind in (weapon, best(sheet, case)[0])
        )
        return (own + 0.1) / (rival + 0.1)  # a kill by the first shot takes no time

    verdict = f"{sheet.weapons[weapon]} is never the best choice."
    useful = [it for it in cases(sheet) if _cost(sheet, it._replace(weapon=weapon))[0] < math.inf]
    if not useful:
        return f"{verdict} It hurts nothing in any trial."
    case = min(useful, key=lag)
    rival = best(sheet, case)[0]
    own, theirs = (_result(sheet, case._replace(weapon=kind)) for kind in (weapon, rival))
    where = sheet.case(case) if case.enemy else f"a pack {sheet.case(case)}"
    name = sheet.weapons[rival]
    if own == theirs:
        return f"{verdict} At best it ties with {name}, against {where}: {own}."
    return f"{verdict} It comes closest against {where}: {own}, to {theirs} for {name}."


def _result(sheet: Sheet, key: Key) -> str:
    if key.measure == "pack_damage":
        return sheet.figures[key].text("damage/s")
    estimate = sheet.estimate(key)
    return f"about {estimate.text('s')}" if estimate else sheet.figures[key].text("s")
