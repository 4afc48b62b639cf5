"""Plans the weapon trials and bot runs of one or two tunings, runs them and files the results."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from rich.progress import Progress

from fps.balance import bot_runs, process_pool, weapon_trials
from fps.balance.firing_lane import DUMMY, lane_tuning
from fps.balance.measurements import Measurements, TuningResults
from fps.content.library import Library
from fps.content.localisation import StringTable


class BotPlan(NamedTuple):
    levels: Sequence[str]  # empty for the campaign's levels
    skills: Sequence[str]
    seeds: int


class TuningPlan:
    """The work to do for one tuning, and the results so far.

    The constructor reads every file that the work needs, so that a mistake is reported at once.
    """

    def __init__(self, config: Path | None, bot: BotPlan | None = None) -> None:
        library = Library.with_overrides(config)
        tuning = library.tuning
        text = library.text("en")
        self._config = config
        self._bot = bot
        self._level_references: dict[str, str] = {}  # by level id, the name or path that starts it
        level_names = {}
        if bot:
            library.bot, library.settings  # noqa: B018 - reading them finds their mistakes
            for reference in bot.levels or tuning.rules.campaign.levels:
                level_id, level = library.level(reference)
                self._level_references[level_id] = reference
                level_names[level_id] = level.name
        self.results = TuningResults(
            str(config or "the shipped tuning"),
            tuning,
            _display_names(text, {kind: spec.name for kind, spec in tuning.weapons.items()}),
            _display_names(text, {kind: spec.name for kind, spec in tuning.enemies.items()}),
            _display_names(text, level_names),
        )

    def weapon_jobs(self) -> Iterator[tuple[dict[str, str], partial[Measurements]]]:
        """Yield the ids to fill into a trial's keys, and the trial, for each weapon trial."""
        tuning = self.results.tuning
        for kind, weapon in tuning.weapons.items():
            for trial in (weapon_trials.measure_damage, weapon_trials.measure_growth):
                yield {"weapon": kind}, partial(trial, lane_tuning(tuning, weapon, DUMMY))
            for enemy, spec in tuning.enemies.items():
                job = partial(weapon_trials.measure_kills, lane_tuning(tuning, weapon, spec))
                yield {"weapon": kind, "enemy": enemy}, job

    def bot_jobs(self) -> Iterator[tuple[str, str, partial[bot_runs.BotRun]]]:
        """Yield the level's id, the skill and the job, for each bot run."""
        if not self._bot:
            return
        for level, reference in self._level_references.items():
            for skill in self._bot.skills:
                for seed in range(self._bot.seeds):
                    job = partial(bot_runs.play_single_level, self._config, skill, reference, seed)
                    yield level, skill, job

    def record(self, ids: dict[str, Any], measurements: Measurements) -> None:
        """Store a job's measurements, with these ids filled into their keys."""
        for key, measurement in measurements.items():
            self.results.measurements[key._replace(**ids)] = measurement


def run_plans(plans: list[TuningPlan], progress: Progress, processes: int | None = None) -> None:
    _run_weapon_trials(plans, progress, processes)
    _run_bots(plans, progress, processes)


def _run_weapon_trials(plans: list[TuningPlan], progress: Progress, processes: int | None) -> None:
    planned = [(plan, ids, job) for plan in plans for ids, job in plan.weapon_jobs()]
    # A trial that is the same in both tunings runs only once.
    jobs = {_fingerprint(job): job for _, _, job in planned}
    advance = _add_progress_bar(progress, "Weapons", len(jobs))
    outcomes = process_pool.run_jobs(list(jobs.values()), processes, advance)
    by_fingerprint = dict(zip(jobs, outcomes, strict=True))
    for plan, ids, job in planned:
        plan.record(ids, by_fingerprint[_fingerprint(job)])


def _run_bots(plans: list[TuningPlan], progress: Progress, processes: int | None) -> None:
    planned = [(plan, level, skill, job) for plan in plans for level, skill, job in plan.bot_jobs()]
    if not planned:
        return
    advance = _add_progress_bar(progress, "Bot runs", len(planned))
    runs = process_pool.run_jobs([job for *_, job in planned], processes, advance)
    groups: dict[tuple[TuningPlan, str, str], list[bot_runs.BotRun]] = defaultdict(list)
    for (plan, level, skill, _), run in zip(planned, runs, strict=True):
        groups[plan, level, skill].append(run)
    for (plan, level, skill), group in groups.items():
        plan.record({"level": level, "skill": skill}, bot_runs.summarise_runs(group))


def _add_progress_bar(progress: Progress, title: str, total: int) -> Callable[[], None]:
    """Return a function that advances the new bar by one."""
    return partial(progress.advance, progress.add_task(title, total=total))


def _fingerprint(job: partial[Measurements]) -> bytes:
    return msgspec.msgpack.encode([job.func.__name__, job.args])


def _display_names(text: StringTable, configured: Mapping[str, str]) -> dict[str, str]:
    """Return the name to show for each id. Where two share a name, each gets its id as well."""
    names = {kind: name or text.lines["name"].get(kind, kind) for kind, name in configured.items()}
    uses = Counter(names.values())
    return {kind: name if uses[name] == 1 else f"{name} ({kind})" for kind, name in names.items()}
