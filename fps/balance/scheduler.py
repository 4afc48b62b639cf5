"""Plans the trials and bot runs of one or two tunings, and fills in their sheets."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from rich.progress import Progress

from fps.balance import bot_runs, process_pool, weapon_trials
from fps.balance.firing_lane import POST, fitted
from fps.balance.measurements import Figures, Sheet
from fps.content.library import Library
from fps.content.localisation import Text


class BotPlan(NamedTuple):
    levels: Sequence[str]  # none: the campaign's
    skills: Sequence[str]
    seeds: int


class Subject:
    """A tuning to measure. Making one reads every file that the work will need."""

    def __init__(self, config: Path | None, bot: BotPlan | None = None) -> None:
        library = Library.over(config)
        tuning, text = library.tuning, library.text("en")
        self.config, self.bot = config, bot
        self.references: dict[str, str] = {}  # by which each level is begun, by id
        names = {}
        if bot:
            library.bot, library.settings  # noqa: B018
            for reference in bot.levels or tuning.rules.campaign.levels:
                level_id, level = library.level(reference)
                self.references[level_id], names[level_id] = reference, level.name
        self.sheet = Sheet(
            str(config or "the shipped tuning"),
            tuning,
            _names(text, {kind: spec.name for kind, spec in tuning.weapons.items()}),
            _names(text, {kind: spec.name for kind, spec in tuning.enemies.items()}),
            _names(text, names),
        )

    def trials(self) -> Iterator[tuple[dict[str, str], partial[Figures]]]:
        """Yield each trial, after the ids that its keys lack."""
        tuning = self.sheet.tuning
        for kind, weapon in tuning.weapons.items():
            for trial in (weapon_trials.damage, weapon_trials.growth):
                yield {"weapon": kind}, partial(trial, fitted(tuning, weapon, POST))
            for enemy, spec in tuning.enemies.items():
                job = partial(weapon_trials.kills, fitted(tuning, weapon, spec))
                yield {"weapon": kind, "enemy": enemy}, job

    def runs(self) -> Iterator[tuple[tuple[str, str], partial[bot_runs.Life]]]:
        """Yield each of the bot's runs, after its level and skill."""
        for level, reference in self.references.items():
            assert self.bot
            for skill in self.bot.skills:
                for seed in range(self.bot.seeds):
                    yield (
                        (level, skill),
                        partial(bot_runs.alone, self.config, skill, reference, seed),
                    )


def measure(subjects: list[Subject], progress: Progress, processes: int | None = None) -> None:
    def bar(title: str, total: int) -> Callable[[], None]:
        return partial(progress.advance, progress.add_task(title, total=total))

    planned = [(it.sheet, ids, job) for it in subjects for ids, job in it.trials()]
    # What two tunings have in common is tried once.
    jobs = {_identity(job): job for _, _, job in planned}
    found = process_pool.results(list(jobs.values()), processes, bar("Weapons", len(jobs)))
    by_identity = dict(zip(jobs, found, strict=True))
    for sheet, ids, job in planned:
        _enter(sheet, ids, by_identity[_identity(job)])

    runs = [(it, case, job) for it in subjects for case, job in it.runs()]
    if not runs:
        return
    played = process_pool.results([job for *_, job in runs], processes, bar("Bot runs", len(runs)))
    groups: dict[tuple[Subject, tuple[str, str]], list[bot_runs.Life]] = {}
    for (subject, case, _), life in zip(runs, played, strict=True):
        groups.setdefault((subject, case), []).append(life)
    for (subject, (level, skill)), group in groups.items():
        _enter(subject.sheet, {"level": level, "skill": skill}, bot_runs.scores(group))


def _identity(job: partial[Figures]) -> bytes:
    return msgspec.msgpack.encode([job.func.__name__, job.args])


def _enter(sheet: Sheet, ids: dict[str, Any], figures: Figures) -> None:
    sheet.figures |= {key._replace(**ids): reading for key, reading in figures.items()}


def _names(text: Text, given: Mapping[str, str]) -> dict[str, str]:
    """Return what each id is called; with the id too, where two share a name."""
    names = {kind: name or text.lines["name"].get(kind, kind) for kind, name in given.items()}
    uses = Counter(names.values())
    return {kind: name if uses[name] == 1 else f"{name} ({kind})" for kind, name in names.items()}
