"""The sounds of enemies: their voices, footsteps and loops, and where their attacks land."""

import numpy as np

from fps.audio.game_sounds import impacts, sound_sets
from fps.audio.game_sounds.nearest import nearest_enemies
from fps.audio.game_sounds.threats import carrying_distance, shot_set
from fps.audio.mixer import Mixer
from fps.audio.sound_request import SoundRequest, Sustained, Timing
from fps.content.assets.catalogue import sound_files
from fps.core.units import TICK
from fps.sim.ai import healing
from fps.sim.combat import sources
from fps.sim.entities import boss_deaths
from fps.sim.state import events
from fps.sim.world import World

VOICE_PARTS: dict[type[events.Event], str] = {
    events.Noticed: "alert",
    events.Sortie: "alert",
    events.Dive: "windup",
    events.Strike: "attack",
    events.BossArrived: "arrive",
    events.BossPhase: "arrive",
    events.BossSignal: "signal",
    events.BossPower: "power",
    events.BossStunned: "stunned",
}
_WARNINGS = events.Dive, events.BossSignal, events.BossPower
_MIN_WALKING_SPEED = 0.5  # m/s
_HUNTER_TICKS = 10  # between two searches for the hunters whose steps are heard


class EnemyCues:
    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer, self._world = mixer, world
        loops = [f"{spec.sound}_loop" in sound_files() for spec in world.enemies.specs]
        self._has_loop = np.array(loops, np.bool_)
        self._crashed: int | None = None  # the id of the latest enemy to end itself
        self._hunters: list[int] = []  # ids

    def on_voice(self, event: events.EnemyEvent) -> None:
        voice = self._voice(event, VOICE_PARTS[type(event)])
        self._mixer.start(voice._replace(is_warning=isinstance(event, _WARNINGS)))

    def on_harm(self, event: events.Harm) -> None:
        is_crash = event.by == sources.CRASH.kind
        self._crashed = event.id if is_crash else None
        if is_crash and self._world.tuning.enemies[event.kind].self_destructs:
            self._mixer.start(self._voice(event, "attack"))
        else:
            self._mixer.play("impact_enemy", event.pos)

    def on_killed(self, event: events.EnemyKilled) -> None:
        if not boss_deaths.staging(self._world.tuning, event.kind):
            self._mixer.start(self._voice(event, "death"))
        if event.id != self._crashed:
            self._mixer.play("kill_confirm")

    def on_fired(self, event: events.Fired) -> None:
        """The launch tells a shot from a melee attack, which has the same voice."""
        spec = self._world.tuning.enemies[event.kind]
        name = sound_sets.enemy_sound(spec, "attack", shot_set(spec, self._mixer.config))
        pitch, near = sound_sets.voice_pitch(spec), carrying_distance(spec)
        voice = SoundRequest(name, event.pos, pitch=pitch, near=near, is_warning=not spec.windup)
        self._mixer.start(voice)
        self._mixer.start(voice._replace(name="bolt_launch"))

    def on_bolt_burst(self, event: events.BoltBurst) -> None:
        """An enemy's shot is hot slag, so its sparks are those of a fire."""
        shot = self._world.tuning.enemies[event.kind].shot
        impact = shot.impact if shot else "sparks"
        if impact == "sparks" and not event.radius:
            impact = "fire"
        if burst := impacts.landing(impact, event.pos, event.radius):
            self._mixer.start(burst)

    def on_death_blast(self, event: events.DeathBlast) -> None:
        if burst := impacts.landing("sparks", event.pos, event.radius):
            self._mixer.start(burst)

    def after_tick(self) -> None:
        """Play the footsteps of the nearest hunters."""
        world, enemies = self._world, self._world.enemies
        tick = world.state.tick
        if not tick % _HUNTER_TICKS:
            self._hunters = [enemies.id.item(row) for row in nearest_enemies(world, enemies.alert)]
        for enemy_id in self._hunters:
            if (row := enemies.find(enemy_id)) is None:
                continue
            spec = enemies.spec(row)
            step_ticks = max(round(spec.stride / 2 / max(enemies.speed.item(row), 0.1) / TICK), 1)
            is_due = (tick + enemy_id) % step_ticks == 0
            if is_due and abs(enemies.velocity.item(row)) > _MIN_WALKING_SPEED:
                name, pitch = sound_sets.enemy_sound(spec, "step"), sound_sets.voice_pitch(spec)
                self._mixer.start(SoundRequest(name, enemies.pos(row), pitch=pitch))

    def sustained(self) -> Sustained:
        """Return the loops of the nearest enemies that have one, and of the nearest healers."""
        world, enemies = self._world, self._world.enemies
        wanted: Sustained = {}
        for row in nearest_enemies(world, self._has_loop[enemies.kind] & ~enemies.still):
            rumble = self._loop(row, f"{enemies.spec(row).sound}_loop")
            wanted["loop", enemies.id.item(row)] = rumble._replace(is_warning=True)
        if world.state.tethers:
            is_healing = np.zeros(len(enemies), np.bool_)
            is_healing[[healer for healer, _ in healing.active_tethers(world)]] = True
            for row in nearest_enemies(world, is_healing, count=2):
                wanted["heal", enemies.id.item(row)] = self._loop(row, "heal_loop")
        return wanted

    def dying_bosses(self) -> Sustained:
        """Return each staged death's sound, which a load takes up where the picture is."""
        world = self._world
        wanted: Sustained = {}
        for death, staging in boss_deaths.under_way(world):
            name = sound_sets.enemy_sound(world.tuning.enemies[death.kind], "death")
            timing = Timing(staging.duration, (world.state.tick - death.since) * TICK)
            wanted["death", death.id] = SoundRequest(name, death.landing, timing=timing)
        return wanted

    def _loop(self, row: int, name: str) -> SoundRequest:
        enemies = self._world.enemies
        return SoundRequest(name, enemies.pos(row), pitch=sound_sets.voice_pitch(enemies.spec(row)))

    def _voice(
        self, event: events.EnemyEvent | events.Harm | events.EnemyKilled, part: str
    ) -> SoundRequest:
        spec = self._world.tuning.enemies[event.kind]
        name = sound_sets.enemy_sound(spec, part)
        return SoundRequest(name, event.pos, pitch=sound_sets.voice_pitch(spec))
