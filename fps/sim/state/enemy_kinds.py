"""The config of each kind of enemy as arrays, from which a crowd's rows take their figures."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints
from fps.sim.state.hitboxes import Hitboxes

T = TypeVar("T")  # one kind's value, or an array with a value for each row


class KindFigures(NamedTuple, Generic[T]):
    radius: T
    height: T
    reach: T  # from its centre
    leap_distance: T
    weave: T
    windup_pace: T
    bounding_radius: T
    least_speed: T
    speed_range: T
    keep_distance: T
    shot_range: T  # 0 if it has no shot
    max_health: T


class KindAbilities(NamedTuple, Generic[T]):
    pursues: T
    flies: T
    shoots: T
    is_boss: T
    heals: T
    has_armour: T


class KindTable:
    """Each method takes the `kind` column, and returns new arrays of the same length."""

    def __init__(self, specs: Sequence[Enemy], hitboxes: Sequence[Hitboxes]) -> None:
        self._figures = np.array(list(map(_figures_of, specs, hitboxes)), np.float64).T
        self._abilities = np.array(list(map(_abilities_of, specs)), np.bool_).T
        self._layers = np.array(list(map(_layer_of, specs)), np.int64)

    def figures(self, kinds: Ints) -> KindFigures[Floats]:
        return KindFigures(*self._figures.take(kinds, axis=1))

    def abilities(self, kinds: Ints) -> KindAbilities[Bools]:
        return KindAbilities(*self._abilities.take(kinds, axis=1))

    def layers(self, kinds: Ints) -> Ints:
        return self._layers.take(kinds)


def _figures_of(spec: Enemy, hitboxes: Hitboxes) -> KindFigures[float]:
    return KindFigures(
        radius=spec.radius,
        height=spec.height,
        reach=spec.radius + spec.reach,
        leap_distance=spec.leap_distance,
        weave=spec.weave,
        windup_pace=spec.windup_pace,
        bounding_radius=hitboxes.bounding_radius,
        least_speed=spec.speed,
        speed_range=max(spec.speed_max - spec.speed, 0),
        keep_distance=spec.keep_distance,
        shot_range=spec.shot.range if spec.shot else 0,
        max_health=spec.health,
    )


def _abilities_of(spec: Enemy) -> KindAbilities[bool]:
    return KindAbilities(
        pursues=spec.pursues,
        flies=spec.flight is not None,
        shoots=spec.shot is not None,
        is_boss=spec.boss is not None,
        heals=spec.heal is not None,
        has_armour=bool(spec.armour),
    )


def _layer_of(spec: Enemy) -> Layer:
    return Layer.FLYER if spec.flight and not spec.boss else Layer.ENEMY
