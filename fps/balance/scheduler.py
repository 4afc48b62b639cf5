"""Plans the weapon trials and bot runs of one or two tunings, runs them and files the results."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from rich.progress import Progress

from fps.balance import bot_runs, process_pool, sampling, trial_plan
from fps.balance.bot_runs import ConfigPaths
from fps.balance.measurements import Measurements, TuningResults
from fps.balance.names import display_names, fire_names, perk_names
from fps.balance.sampling import Trial
from fps.balance.trial_plan import TrialSlot
from fps.content.library import Library

_TRIALS_PER_JOB = 30  # neighbours share a weapon, and so the schedule of its shots


class BotPlan(NamedTuple):
    levels: Sequence[str]  # empty for the campaign's levels
    skills: Sequence[str]
    seeds: int


class TuningPlan:
    """The work to do for one tuning, and the results so far.

    The constructor reads every file that the work needs, so that a mistake is reported at once.
    """

    def __init__(self, config: ConfigPaths, bot: BotPlan | None = None) -> None:
        library = Library.with_overrides(*config)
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
            " + ".join(map(str, config)) or "the shipped tuning",
            tuning,
            fire_names(text, tuning),
            display_names(text, {kind: spec.name for kind, spec in tuning.enemies.items()}),
            display_names(text, level_names),
            perk_names(text, tuning),
        )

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
    """A trial's versions in the two tunings run together, and once if they are the same."""
    by_slot: dict[TrialSlot, dict[TuningPlan, bytes]] = defaultdict(dict)
    trials: dict[bytes, partial[Trial]] = {}
    for plan in plans:
        for slot, trial in trial_plan.plan_trials(plan.results.tuning).items():
            by_slot[slot][plan] = fingerprint = _fingerprint(trial)
            trials[fingerprint] = trial
    group_of = {slot: tuple(dict.fromkeys(found.values())) for slot, found in by_slot.items()}
    groups = list(dict.fromkeys(group_of.values()))
    versions = [[trials[fingerprint] for fingerprint in group] for group in groups]
    jobs = [
        partial(_measure_trials, versions[start : start + _TRIALS_PER_JOB])
        for start in range(0, len(versions), _TRIALS_PER_JOB)
    ]
    advance = _add_progress_bar(progress, "Weapons", len(jobs))
    outcomes = chain.from_iterable(process_pool.run_jobs(jobs, processes, advance))
    by_group = dict(zip(groups, outcomes, strict=True))
    for slot, group in group_of.items():
        for plan, fingerprint in by_slot[slot].items():
            measurements = by_group[group][group.index(fingerprint)]
            plan.record({"weapon": slot.weapon, "enemy": slot.enemy}, measurements)


def _measure_trials(groups: list[list[partial[Trial]]]) -> list[list[Measurements]]:
    return [sampling.measure([set_up() for set_up in versions]) for versions in groups]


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


def _fingerprint(trial: partial[Trial]) -> bytes:
    setup, *arguments = trial.args
    return msgspec.msgpack.encode([trial.func.__name__, setup.fingerprint(), arguments])
