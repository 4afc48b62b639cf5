"""The sounds of the player's weapons: shots, hits and bursts, and charges, sprays and reloads."""

from fps.audio.game_sounds import impacts, sound_sets
from fps.audio.mixer import Mixer
from fps.audio.sound_request import SoundRequest, Stretch, Sustained, Timing
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.weapons import Weapon
from fps.core.units import TICK, ticks
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_CASING_FALL = 36  # ticks from a shot until its casing lands
_CHARGE_STRETCH = Stretch(slowest=0.25, repeats=True)
_UNZOOM_PITCH = 0.8


class WeaponCues:
    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer, self._world = mixer, world
        self._falling_casings: dict[int, str] = {}  # sounds, by the tick at which they land
        self._was_zooming = world.player.zooming
        self._stream_shot: events.Shot | None = None  # the latest shot, if it was part of a spray
        self._has_fired = False  # since the game was started or loaded

    def on_shot(self, shot: events.Shot) -> None:
        """A spray has a shot's sound only as it starts. After that it is a loop."""
        attack = self._attack(shot.weapon, shot.alt)
        last, is_stream = self._stream_shot, sound_sets.is_stream(attack)
        self._stream_shot, self._has_fired = shot if is_stream else None, True
        if not (is_stream and last and shot.tick - last.tick <= ticks(attack.fire_interval) + 1):
            self._mixer.play(sound_sets.shot_sound(attack, self._world.tuning.weapons[shot.weapon]))
        if attack.delivery == "cone":
            return
        self._falling_casings[shot.tick + _CASING_FALL] = attack.casing
        trace = next((trace for trace in shot.traces if trace.hit == "surface"), None)
        if trace and (impact := impacts.surface_hit(self._world, attack.impact, trace)):
            self._mixer.start(impact)

    def on_hit(self, hit: events.Attack) -> None:
        if hit.melee:
            self._mixer.play("melee_hit")
        elif self._is_spraying(hit.tick):
            return
        else:
            self._mixer.play("hit_weak" if hit.weak_point else "hit_confirm")
        self._mixer.play("impact_enemy", hit.pos)

    def on_blocked(self, blocked: events.Blocked) -> None:
        if not self._is_spraying(blocked.tick):
            self._mixer.play("shot_blocked", blocked.pos)

    def on_explosion(self, explosion: events.Explosion) -> None:
        impact = "sparks"  # an ally's or a cannon's
        if explosion.weapon in self._world.tuning.weapons:
            impact = self._attack(explosion.weapon, explosion.alt).impact
        if burst := impacts.landing(impact, explosion.pos, explosion.radius):
            self._mixer.start(burst)

    def after_tick(self) -> None:
        if casing := self._falling_casings.pop(self._world.state.tick, None):
            self._mixer.play(casing)
        if (is_zooming := self._world.player.zooming) != self._was_zooming:
            self._was_zooming = is_zooming
            self._mixer.start(SoundRequest("zoom", pitch=1.0 if is_zooming else _UNZOOM_PITCH))

    def sustained(self) -> Sustained:
        """Return what the held weapon is doing. A tick in a key tells one time from the next."""
        world, player = self._world, self._world.player
        if not (gun := player.gun):
            return {}
        weapon, tick = weapon_stats.spec(world.tuning, gun), world.state.tick
        attack = weapon.fire_mode(player.firing_alt)
        wanted: Sustained = {}
        if player.charge:
            name = sound_sets.charge_sound(weapon, player.firing_alt)
            timing = Timing(attack.charge_time, (player.charge - 1) * TICK, _CHARGE_STRETCH)
            wanted["charge", tick - player.charge] = SoundRequest(name, timing=timing)
        if player.reloading:
            wanted["reload", tick + player.reloading] = self._reload(gun, weapon)
        is_firing = 0 < gun.cooldown <= weapon_stats.subticks(attack.fire_interval)
        # After a change of weapon, the end of the other fire's cooldown looks just the same.
        was_single_shot = self._has_fired and not self._stream_shot
        if is_firing and sound_sets.is_stream(attack) and not was_single_shot:
            wanted["spray"] = SoundRequest(sound_sets.spray_sound(attack))
        return wanted

    def _reload(self, gun: Gun, weapon: Weapon) -> SoundRequest:
        total = weapon_stats.reload_ticks(self._world.tuning, gun)
        timing = Timing(total * TICK, (total - self._world.player.reloading) * TICK)
        return SoundRequest(sound_sets.reload_sound(weapon), timing=timing)

    def _is_spraying(self, tick: int) -> bool:
        return self._stream_shot is not None and self._stream_shot.tick == tick

    def _attack(self, weapon_id: str, alt: bool) -> AttackSpec:
        """Return a fire mode, with the perks of the weapon of that kind that the player has."""
        tuning, player = self._world.tuning, self._world.player
        guns = (gun for gun in (player.gun, *player.guns()) if gun and gun.id == weapon_id)
        gun = next(guns, None)
        return (weapon_stats.spec(tuning, gun) if gun else tuning.weapons[weapon_id]).fire_mode(alt)
