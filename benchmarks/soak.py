"""Play every level for hours, by the bot and at random, with saves and loads, and check the game.

The test fails on a crash, a load that differs from its save, a body inside a solid or outside the
map, or an enemy that is stuck. A failure leaves a recording, and a command that repeats it.
"""

import argparse
import math
import shlex
import sys
import tempfile
import traceback
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from soak_coverage import Feature, stage_for, summarise
from soak_episode import Episode, InvariantError

from fps.balance.process_pool import run_jobs
from fps.core.units import TICK, ticks
from fps.storage.recordings import recording_files

_EPISODE_SECONDS = 180.0
_HOUR = 3600  # seconds


class Outcome(NamedTuple):
    counts: Counter[str]
    features: set[Feature]
    failure: str = ""


def run_episode(seed: int, seconds: float, out: Path) -> Outcome:
    """Play one episode. If it fails, write its recording into the folder `out`."""
    failure = ""
    with tempfile.TemporaryDirectory() as folder:
        episode = Episode(seed, Path(folder))
        try:
            episode.play(ticks(seconds))
        except InvariantError as error:
            failure = _describe_failure(episode, seed, str(error), out)
        except Exception:
            failure = _describe_failure(episode, seed, traceback.format_exc().rstrip(), out)
    return Outcome(episode.counts, episode.coverage.features, failure)


def _describe_failure(episode: Episode, seed: int, problem: str, out: Path) -> str:
    repeat = f"  repeat: {_repeat_command(seed)}"
    if not episode.session.started:
        return f"seed {seed}, {episode.stage.level}: {problem}\n{repeat}"
    path = out / f"soak-{seed}.replay"
    out.mkdir(parents=True, exist_ok=True)
    recording_files.write(episode.session.timeline.recording, path)
    world = episode.session.game.world
    config = [word for folder in episode.stage.config for word in ("--config", str(folder))]
    watch = f"  watch:  {shlex.join(['uv', 'run', 'fps', 'replay', str(path), *config])}"
    return f"seed {seed}, {world.level_id}, tick {world.state.tick}: {problem}\n{repeat}\n{watch}"


def _repeat_command(seed: int) -> str:
    return f"uv run benchmarks/soak.py --seed {seed} --hours {_EPISODE_SECONDS / _HOUR:g}"


def _run_and_print(seed: int, out: Path) -> Outcome:
    """A soak test is long, so each episode prints its outcome as soon as it ends."""
    outcome = run_episode(seed, _EPISODE_SECONDS, out)
    print(outcome.failure or f"seed {seed}, {stage_for(seed).level}: passed", flush=True)
    return outcome


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=1.0, help="game time; 0.05 is one episode")
    parser.add_argument("--seed", type=int, default=0, help="the first episode's seed")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(tempfile.gettempdir()) / "ceniza-soak",
        help="the folder for the recordings of failed episodes",
    )
    return parser.parse_args()


def main() -> int:
    arguments = _parse_arguments()
    episode_count = math.ceil(round(arguments.hours * _HOUR / _EPISODE_SECONDS, 6))
    seeds = range(arguments.seed, arguments.seed + episode_count)
    jobs = [partial(_run_and_print, seed, arguments.out) for seed in seeds]
    outcomes = run_jobs(jobs, arguments.jobs)
    failed = [seed for seed, outcome in zip(seeds, outcomes, strict=True) if outcome.failure]
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    hours = counts.pop("ticks", 0) * TICK / _HOUR
    totals = ", ".join(f"{count} {name}" for name, count in sorted(counts.items()))
    print(f"{hours:.2f} hours in {len(seeds)} episodes: {totals}")
    covered = {feature for outcome in outcomes for feature in outcome.features}
    print(*summarise(covered), sep="\n")
    print(f"{len(failed) or 'none'} failed", *map(_repeat_command, failed), sep="\n  ")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
