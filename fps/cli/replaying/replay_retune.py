"""`fps replay --verify --retune`: say what today's tuning first makes come out differently."""

import json
import re
from collections import Counter

from fps.cli import crashes
from fps.cli.output import print_error, print_result, print_warning
from fps.cli.replaying.replay_times import TickRange
from fps.cli.replaying.replay_verify import describe_tick, verify
from fps.content.differences import describe_differences
from fps.content.errors import InputError
from fps.content.languages.tags import ENGLISH
from fps.content.library import Library
from fps.session.game_diff.compare import describe_games
from fps.session.game_diff.event_sentences import describe_event
from fps.session.replay.retuned_replay import Outcomes, RetunedReplay
from fps.sim import queries
from fps.storage.recordings import parts
from fps.storage.recordings.recording import Keyframe, Recording

_MAX_LINES = 8  # of each list


def warn_of_unused_tuning(recording: Recording, library: Library) -> None:
    """Say so if the --config has a tuning that the replay will not use."""
    keyframes = [entry for entry in recording.entries if isinstance(entry, Keyframe)]
    try:
        own_tuning = recording.restore_game(keyframes[-1]).world.tuning
        keys = describe_differences(own_tuning.files(), library.tuning.files())
    except InputError:  # whatever needs the broken file reports it
        return
    if keys:
        more = f", and {len(keys) - 1} more" if keys[1:] else ""
        print_warning(
            f"{recording.source} plays under its own tuning, not that of --config"
            f" ({keys[0]}{more}). To try that one, use `fps replay` with --retune."
        )


def verify_retuned(recording: Recording, span: TickRange, library: Library) -> bool:
    """Replay under a tuning and print the outcome. Return whether it played the same."""
    tuning = library.tuning
    with crashes.exit_on_replay_crash(recording.source):
        replay = RetunedReplay(recording, tuning, *span)
        steps = replay.run()
        events: list[str] = []
        while not (replay.has_diverged or events) and (outcomes := next(steps, None)):
            events = _compare_events(outcomes)
        recorded, retuned = replay.recorded.game, replay.retuned.game
        keys = describe_differences(recorded.world.tuning.files(), tuning.files())
        if not (replay.has_diverged or events):
            return _report_no_difference(replay, recording, span, len(keys))
        state = queries.describe(retuned)
        changes = describe_games(recorded, retuned, library.text(ENGLISH))
        if drift := replay.recorded.drift:
            where = describe_tick(drift.tick, drift.position)
            print_error(f"{recording.source}: even under its own tuning it drifts, from {where}.")
        opening = f"{recording.source}: under today's tuning it first differs at {_now(replay)}:"
        _print_list(opening, events or changes)
        _print_list("The game then, recorded -> today:", changes if events else [])
        if not events:
            events = next(filter(None, map(_compare_events, steps)), [])
            if events:
                _print_list(f"The first event that differs is at {_now(replay)}:", events)
            else:
                print_error("No shot, hit or other event differs up to the end.")
    _print_list("The tuning, recorded -> today:", _likeliest_first(keys, events + changes))
    print_result(json.dumps(state))
    return False


def _report_no_difference(
    replay: RetunedReplay, recording: Recording, span: TickRange, key_count: int
) -> bool:
    source = recording.source
    keys = f"differs in {key_count} key{'s' * (key_count > 1)}, and changes nothing here"
    print_error(f"{source}: today's tuning {keys if key_count else 'is its own'}.")
    has_crash = span.end == recording.length and parts.ends_in_crash(recording)
    if replay.recorded.may_differ or has_crash:  # no tuning is to blame, so it is judged as ever
        return verify(recording, span)
    print_error(f"{source}: all {span.end - span.start} ticks play as they were recorded.")
    print_result(json.dumps(queries.describe(replay.retuned.game)))
    return True


def _compare_events(outcomes: Outcomes) -> list[str]:
    """Return a line for each event that happens under only one of the tunings."""
    old, new = (Counter(map(describe_event, events)) for events in outcomes)
    if old == new:
        return []
    sides = ("recorded:", old - new), ("today:   ", new - old)
    return [
        f"{label} {sentence}"
        for label, sentences in sides
        for sentence in list(sentences)[: _MAX_LINES // 2] or ["no such thing happened"]
    ]


def _now(replay: RetunedReplay) -> str:
    return describe_tick(replay.recorded.game.world.state.tick, replay.recorded.position)


def _likeliest_first(keys: list[str], symptoms: list[str]) -> list[str]:
    """Sort the keys by how many of their words are in what differs, such as `pistol.damage`."""
    words = set(re.findall(r"[a-z]+", " ".join(symptoms).lower()))
    return sorted(keys, key=lambda key: -len(words & set(re.findall(r"[a-z]+", key))))


def _print_list(title: str, lines: list[str]) -> None:
    if len(lines) > _MAX_LINES + 1:
        lines = [*lines[:_MAX_LINES], f"and {len(lines) - _MAX_LINES} more"]
    if lines:
        print_error("\n  ".join([title, *lines]))
