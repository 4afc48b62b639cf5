"""The page's sections of figures. Each begins by saying how it was measured."""

from collections.abc import Iterator

from fps.balance import ranking, weapon_trials
from fps.balance.html.elements import Exhibits
from fps.balance.markup import Html, join, method, table, tag
from fps.balance.measurements import DISTANCES, MEASURES, POINT_BLANK, USUAL, Key


def times(show: Exhibits) -> Iterator[Html]:
    yield method(
        "Seconds from the first shot to the death of a still enemy, with the crosshair on its body "
        f"and a new weapon; the mean of up to {weapon_trials.SEEDS} seeds. Spread, falloff, flight and "
        "reloads count, and weak points do not. 0 is a kill by the first shot, and never means "
        f"that a true shot does no harm. A long fight is stopped at {weapon_trials.TIME_LIMIT // 2} or "
        f"{weapon_trials.TIME_LIMIT} s, and ~ is an estimate from its pace. ",
        tag("span", "The best choice", kind="best"),
        " is marked.",
    )
    yield show.legend()
    for enemy, name in show.whole.enemies.items():
        owner = next(sheet for sheet in show.sheets if enemy in sheet.enemies)
        health = tag("small", f"{owner.tuning.enemies[enemy].health:,} health")
        columns = {f"{at} m": Key("time_to_kill", "", enemy, at) for at in DISTANCES}
        grid = show.grid("seconds", columns, lambda key: _if_best(show, key))
        yield _card(join([name, health]), show.plot(columns.values()), grid)


def damage(show: Exhibits) -> Iterator[Html]:
    yield method(
        "Damage a second to a target as big as a person, with the weapon held at level 1. Burst is "
        f"one magazine. Sustained is {weapon_trials.MAGAZINES} magazines with their reloads. The pack is "
        f"{weapon_trials.PACK} such targets shoulder to shoulder, so splash and stray pellets count."
    )
    yield show.legend()
    for measure in ("burst_damage", "sustained_damage", "pack_damage"):
        distances = DISTANCES if measure == "pack_damage" else (POINT_BLANK, *DISTANCES)
        columns = {f"{at} m": Key(measure, distance=at) for at in distances}
        grid = show.grid("damage a second", columns, lambda key: _if_best(show, key))
        yield _card(MEASURES[measure].title, show.plot(columns.values()), grid)


def economy(show: Exhibits) -> Iterator[Html]:
    def short(key: Key) -> str:
        spent = show.sheet.estimate(key) or show.sheet.figures.get(key)
        load = show.sheet.figures.get(Key("most_rounds", key.weapon))
        return "short" if spent and load and spent.value > load.value else ""

    yield method(
        f"From sustained fire at {USUAL} m, misses included. A full load is the magazine and the "
        f"most spare rounds. Loot is the ammo packs that {weapon_trials.LOOT_KILLS:,} kills drop for a "
        "player with no spare rounds: a kill that takes more than that runs the weapon down."
    )
    measures = (
        *("starting_rounds", "most_rounds", "load_time", "damage_per_round", "load_damage"),
        *("ammo_pack_damage", "looted_rounds"),
    )
    titles = {
        name: MEASURES[name].title + " (s)" * (MEASURES[name].unit == "s") for name in measures
    }
    yield show.grid("", {title: Key(name) for name, title in titles.items()})
    yield tag("h3", f"Rounds to kill at {USUAL} m")
    yield method(
        "Fired in the fights above. ",
        tag("span", "Orange", kind="short"),
        " is more than a full load. The CSV has every distance.",
    )
    rows = []
    for enemy, name in show.whole.enemies.items():
        keys = [Key("rounds_to_kill", weapon, enemy, USUAL) for weapon in show.whole.weapons]
        rows.append([name, *(show.cell(key, short(key)) for key in keys)])
    yield table(["", *map(show.weapon, show.whole.weapons)], rows, "even")


def growth(show: Exhibits) -> Iterator[Html]:
    yield method(
        f"A magazine and its reload at {POINT_BLANK} m, with the weapon held at each level. A "
        "point of damage is 1 XP, so the minutes are of unbroken fire at those rates. Kills "
        "add more."
    )
    yield show.legend()
    levels = sorted({key.weapon_level for key in show.whole.figures} - {0})
    own = sorted({key.weapon_level for key in show.sheet.figures} - {0})
    for measure, title in (
        ("level_damage", "Sustained damage"),
        ("level_time", "Minutes of fire to reach a level"),
    ):
        plot = show.plot(Key(measure, weapon_level=level) for level in levels)
        shown = sorted({*own[::2], own[-1]})
        grid = show.grid("level", {str(level): Key(measure, weapon_level=level) for level in shown})
        yield _card(title, plot, grid)
    weapon = next(iter(show.sheet.weapons))
    xp = (show.cell(Key("level_xp", weapon, weapon_level=level)) for level in own)
    yield table(["Level", *map(str, own)], [["XP in all", *xp]])


def bot(show: Exhibits) -> Iterator[Html]:
    runs = {key: it for key, it in show.whole.figures.items() if key.measure == "bot_runs"}
    if not runs:
        yield method(
            "Not measured, since it takes minutes. Ask for it with ", tag("code", "--bot"), "."
        )
        return
    count = next(iter(runs.values())).value
    yield method(
        "The bot plays each level by itself, with its kit, one life and no cheats. Seeds tried: "
        f"{count:g}, so one run moves a rate by {100 / count:.0f} points. These are bot runs, not "
        "playtests: it knows the way."
    )
    rows = []
    for key in runs:
        rate, time, taken = (
            key._replace(measure=f"bot_{name}") for name in ("win_rate", "win_time", "damage_taken")
        )
        reading = show.sheet.figures.get(rate)
        bar = tag("span", kind="bar", style=f"--share: {reading.value if reading else 0:.0f}%")
        wins = join([tag("span", show.cell(rate, unit="%"), kind="figure"), bar])
        name = show.whole.levels[key.level]
        rows.append([name, key.skill, wins, show.cell(time, unit="s"), show.cell(taken)])
    yield table(["Level", "Skill", "Wins", "Median time of a win", "Mean damage taken"], rows)


def _card(title: str, *content: Html) -> Html:
    return tag("figure", tag("figcaption", title), tag("div", *content))


def _if_best(show: Exhibits, key: Key) -> str:
    judged = key.measure in ("time_to_kill", "pack_damage") and key in show.sheet.figures
    return "best" if judged and key.weapon in ranking.best(show.sheet, key) else ""
