"""Rates weapons over a range of typical fights, to choose which to equip and buy, and perks."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from fps.bot.fighting import kill_cost
from fps.bot.fighting.situation import Situation, Victim
from fps.content.schema.tuning import Tuning
from fps.sim.derived import by_level, derived
from fps.sim.player.items import inventory
from fps.sim.player.weapons import perks, weapon_stats
from fps.sim.state.commands import ChoosePerk, Move
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_BASE_RATING = 20.0  # added to each rating, so that no one hopeless fight decides everything
_RUNNER_UP_SHARE = 0.3  # of the second best weapon's rating, since the best must reload
_MIN_GAIN = 1.1  # the factor by which a change must raise the score of the four weapons
_KEPT_RATINGS = 64
_CORE_RADIUS = 0.17  # metres
_AIM_ERROR = 1.0  # degrees
_PRESSING_DISTANCE = 5  # metres

Ratings = list[float]  # one for each typical fight


def _fight(distance: float, health: float, crowd: Sequence[complex] = ()) -> Situation:
    """Return a fight with a walker, and with others at these offsets from it."""
    is_near = distance < _PRESSING_DISTANCE
    target, *others = (
        Victim(distance + offset, health, is_pressing=is_near) for offset in (0j, *crowd)
    )
    return Situation(
        target, distance, tuple(others), _CORE_RADIUS, _AIM_ERROR, saves_ammo=not is_near
    )


_PACK = (1j, -1j, 1.2, 1 + 2j, 1 - 2j, 3, 3 + 3j)
_TYPICAL_FIGHTS = (
    _fight(distance=4, health=60),
    _fight(distance=12, health=60),
    _fight(distance=28, health=120),
    _fight(distance=4, health=60, crowd=_PACK),
    _fight(distance=14, health=60, crowd=_PACK),
    _fight(distance=6, health=900),
    _fight(distance=10, health=220)._replace(is_armoured=True, core_radius=0),
    _fight(distance=18, health=50)._replace(is_airborne=True),
    _fight(distance=15, health=3000)._replace(is_boss=True, saves_ammo=False, core_radius=0.5),
)


def choose_perks(world: World) -> Iterator[ChoosePerk]:
    """Yield the best perk on offer for each equipped weapon."""
    tuning = world.tuning
    for slot, gun in zip(inventory.EQUIPPED, world.player.weapons, strict=True):
        if gun and (offered := perks.on_offer(tuning, gun)):
            # A gun that is out of rounds would rate the same with every perk.
            stocked = replace(gun, reserve=weapon_stats.spec(tuning, gun).reserve_max)
            scores = {
                perk.id: _score([_rate(world, replace(stocked, perks=[*gun.perks, perk.id]))])
                for perk in offered
            }
            yield ChoosePerk(slot, max(scores, key=scores.__getitem__))


def choose_swap(world: World) -> Move | None:
    """Return the move that equips a weapon from the backpack, if that makes a better four."""
    backpack = enumerate(world.player.inventory)
    spares = {slot: stack.gun for slot, stack in backpack if stack and stack.gun}
    if not spares:
        return None
    equipped = _equipped_ratings(world)
    gains = {slot: _best_gain(equipped, _rate(world, gun)) for slot, gun in spares.items()}
    best = max(gains, key=gains.__getitem__)
    gain, index = gains[best]
    return Move(best, inventory.EQUIPPED[index]) if gain > _MIN_GAIN else None


def worth_buying(world: World, kinds: Sequence[str]) -> list[str]:
    """Return those of these weapons that would make a better four, the best first."""
    tuning, equipped = world.tuning, _equipped_ratings(world) if kinds else []
    gains = {
        kind: _best_gain(equipped, _rate(world, weapon_stats.new_gun(tuning, kind)))[0]
        for kind in kinds
    }
    return sorted((kind for kind in kinds if gains[kind] > _MIN_GAIN), key=lambda k: -gains[k])


def _rate(world: World, gun: Gun) -> Ratings:
    """Return the health that a gun removes for each second of cost, once it is loaded."""
    rounds, level = gun.magazine + gun.reserve, weapon_stats.level(world.tuning, gun)
    return _rater(world)(gun.id, rounds, level, tuple(gun.kits), tuple(gun.perks))


@derived(by_level)
def _rater(world: World) -> Callable[..., Ratings]:
    """Most guns are as they were at the last review, so their ratings are kept."""
    return lru_cache(_KEPT_RATINGS)(partial(_work_out_ratings, world.tuning))


def _work_out_ratings(
    tuning: Tuning, kind: str, rounds: int, level: int, kits: Sequence[str], perk_ids: Sequence[str]
) -> Ratings:
    xp = weapon_stats.xp_for_level(tuning.rules.progression, level)
    gun = Gun(id=kind, magazine=0, reserve=rounds, xp=xp, kits=list(kits), perks=list(perk_ids))
    magazine = min(weapon_stats.capacity(tuning, gun), rounds)
    loaded = replace(gun, magazine=magazine, reserve=rounds - magazine)
    alts = (False, True) if weapon_stats.spec(tuning, gun).alt else (False,)
    return [
        fight.target.health / min(kill_cost.of(tuning, loaded, alt, fight) for alt in alts)
        for fight in _TYPICAL_FIGHTS
    ]


def _equipped_ratings(world: World) -> list[Ratings]:
    useless = [0.0] * len(_TYPICAL_FIGHTS)
    return [_rate(world, gun) if gun else useless for gun in world.player.weapons]


def _best_gain(equipped: list[Ratings], newcomer: Ratings) -> tuple[float, int]:
    """Return the factor by which a weapon can raise the score, and the index that it takes."""
    scores = [
        _score([*equipped[:index], newcomer, *equipped[index + 1 :]])
        for index in range(len(equipped))
    ]
    return max(scores) / _score(equipped), scores.index(max(scores))


def _score(weapons: list[Ratings]) -> float:
    """Return a product over the fights, so that a gain counts the same in each of them."""
    ranked = (sorted([0.0, *ratings]) for ratings in zip(*weapons, strict=True))
    return math.prod(_BASE_RATING + each[-1] + _RUNNER_UP_SHARE * each[-2] for each in ranked)
