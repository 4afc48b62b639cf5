import pytest

from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import COMMAND_LAYOUT
from fps.storage.recordings.timeline import Timeline
from tests.arena import shipped
from tools import golden


def opened(name):
    return Timeline.open(recording_files.read(golden.path_of(name)))


def mode_of(level):
    modes = {"horde": level.horde, "squadron": level.squadron, "range": level.practice}
    return next((mode for mode, present in modes.items() if present), level.goal)


def test_the_golden_recordings_replay_exactly_and_cover_every_mode_weapon_enemy_and_boss_phase():
    seen = set()
    for name in golden.SCENARIOS:
        timeline = opened(name)
        seen.add(("mode", mode_of(timeline.game.world.level)))
        for event in golden.replay(timeline):
            kind = getattr(event, "kind", None)
            seen |= {(type(event).__name__, kind), (kind, getattr(event, "phase", None))}
            seen.add((getattr(event, "weapon", None), getattr(event, "alt", None)))
        assert (name, golden.fault(timeline), timeline.finished) == (name, None, True)
    wanted = {("mode", mode) for mode in ("monument", "squadron", "horde", "range")}
    wanted |= {(name, None) for name in ("Win", "MeteorHit", "Swing", "WaveCleared")}
    wanted |= {(name, None) for name in ("Dashed", "Chained", "PerkChosen")}
    wanted |= {("MoverStopped", kind) for kind in ("door", "lift", "water")}
    wanted |= {(name, None) for name in ("PickKey", "SwitchUsed", "CheckpointReached")}
    wanted |= {("DeathBlast", "bloater"), ("ShellWarning", "mortar"), ("Blocked", "bulwark")}
    for name, weapon in shipped().tuning.weapons.items():
        wanted |= {(name, False), (name, bool(weapon.alt))}
    for kind, enemy in shipped().tuning.enemies.items():
        wanted.add(("EnemyKilled", kind))
        if enemy.boss:
            wanted.add(("BossPower", kind))
            wanted |= {(kind, phase + 2) for phase in range(len(enemy.boss.phases))}
    assert wanted - seen == set()


@pytest.mark.parametrize("degrees", [0.01, 1.0])
def test_a_changed_command_is_a_fault(degrees):
    timeline = opened("range")
    yaw, *rest = COMMAND_LAYOUT.unpack_from(timeline.recording.commands, 99 * COMMAND_LAYOUT.size)
    COMMAND_LAYOUT.pack_into(
        timeline.recording.commands, 99 * COMMAND_LAYOUT.size, yaw + degrees, *rest
    )
    list(golden.replay(timeline))
    assert golden.fault(timeline).startswith("first differs at tick 100, in: player")
