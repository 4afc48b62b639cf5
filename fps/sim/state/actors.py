"""The state of flyers, bosses, allies and what is in the air. Moments are tick numbers."""

from typing import Annotated, Literal

from msgspec import Meta

from fps.content.schema.values import Count, Metres, Real, Whole
from fps.sim.state.base import Motion, Part, Place

DuelMode = Literal["arriving", "fighting", "signal", "power", "stunned"]


class Flight(Part):
    """What the flyer of this id is doing."""

    id: Whole
    home: Place
    goal: Place
    mode: Literal["formation", "attack", "aim", "dive"] = "formation"
    until: Whole = 0


class Duel(Part):
    """What the boss of this id is doing."""

    id: Whole
    mode: DuelMode
    since: Whole
    until: Whole
    aim: Place  # of its power
    phase: Annotated[int, Meta(ge=0, le=9)] = 0
    repeats: Annotated[int, Meta(ge=0, le=99)] = 0  # of its power, still to come
    core_damage: Whole = 0  # since its mode began
    landed: bool = False  # its power has hurt the player, or can no longer be countered


class Bolt(Part):
    """An enemy's shot."""

    source: Whole
    kind: str
    pos: Place
    velocity: Motion
    born_at: Whole
    ends_at: Whole  # on the rock, which never moves, or at its range


class Quake(Part):
    """A ring that runs out along the ground."""

    source: Whole
    kind: str
    at: tuple[Real, Real]
    radius: Metres = 0.0
    passed: bool = False  # the player


class Meteor(Part):
    mark: Place
    velocity: Motion
    lands_at: Whole
    struck: list[Whole] = []  # enemies on its way down


class Ally(Part):
    kind: str
    pos: Place
    health: Count  # 0: a wing drone that waits to come back
    yaw: Real = 0.0
    ends_at: Whole = 0  # 0 is never
    ready_at: Whole = 0
    steered_until: Whole = 0
    target: Whole | None = None


class Waves(Part):
    """Of a squadron or a horde."""

    number: Whole = 0  # begun so far
    next_at: Whole = 0  # when the next begins; 0 while one lasts
    left: Whole = 0  # of a horde's, still to come out
    sortie_at: Whole = 0  # the earliest that another flyer breaks ranks


class Tally(Part):
    shots: Whole = 0
    hits: Whole = 0  # shots that hurt an enemy
    damage_taken: Whole = 0
    secrets: Whole = 0
