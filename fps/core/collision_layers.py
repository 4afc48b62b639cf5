"""Collision layers: one bit for each kind of thing, and the table of what happens when two meet.

The table is the only source of the masks that traces, moves and hit tests are given.
"""

from enum import IntEnum, IntFlag, auto
from functools import cache


class Layer(IntFlag):
    PLAYER = auto()
    SWING = auto()  # the player's melee swing
    SHOT = auto()  # a pellet, projectile or blast from the player's side; also a line of sight
    ENEMY = auto()  # a walker or a boss
    WALL = auto()
    BORDER = auto()
    VOLCANIC = auto()
    MONUMENT = auto()
    SPAWNER = auto()
    PROP = auto()
    SURFACE = auto()  # the drawn triangles of rock and fixtures, as opposed to collision boxes
    RELIC = auto()
    TOTEM = auto()
    HEALTH_BOOST = auto()
    SPEED_BOOST = auto()
    MONEY = auto()
    ITEM = auto()  # taken with the interact key, so it is in no row of the table
    POWER_UP = auto()
    FLYER = auto()  # a flying enemy that is not a boss
    BOLT = auto()  # an enemy's projectile
    METEOR = auto()
    ALLY = auto()
    SEA = auto()  # a border that can be seen and shot across
    DUMMY = auto()  # a `still` enemy: it can be hurt, and hurts nothing
    BLAST = auto()  # an enemy's death blast
    DOOR = auto()  # one that is not fully open


class Contact(IntEnum):
    """What a contact leads to. All but BLOCK raise the event of the same name."""

    BLOCK = auto()
    ATTACK = auto()
    DAMAGE = auto()
    PLACE_OBJECTS = auto()
    PICK_OBJECT = auto()
    PICK_TOTEM = auto()
    PICK_MONEY = auto()
    HEALTH_BOOST = auto()
    SPEED_BOOST = auto()
    ABLAZE = auto()
    POWER_UP = auto()
    HARM = auto()


SOLID = Layer.WALL | Layer.BORDER | Layer.SEA | Layer.MONUMENT | Layer.SPAWNER | Layer.PROP
SOLID |= Layer.DOOR
ANY_ENEMY = Layer.ENEMY | Layer.FLYER | Layer.DUMMY
_NEUTRAL = Layer.METEOR | Layer.BLAST  # they hurt every side
_HURTING = (Contact.ATTACK, Contact.DAMAGE, Contact.HARM)

# Each row has the layers that move or attack, the layers that they meet, and what follows.
CONTACT_TABLE = (
    (Layer.PLAYER | Layer.ENEMY, SOLID, Contact.BLOCK),
    (Layer.SHOT, Layer.SURFACE, Contact.BLOCK),
    (Layer.SWING | Layer.SHOT, ANY_ENEMY, Contact.ATTACK),
    (Layer.ENEMY | Layer.FLYER | Layer.BOLT | _NEUTRAL, Layer.PLAYER, Contact.DAMAGE),
    (Layer.FLYER | Layer.BOLT | _NEUTRAL, Layer.ALLY, Contact.HARM),
    (_NEUTRAL, ANY_ENEMY, Contact.HARM),
    (Layer.PLAYER, Layer.MONUMENT, Contact.PLACE_OBJECTS),
    (Layer.PLAYER, Layer.RELIC, Contact.PICK_OBJECT),
    (Layer.PLAYER, Layer.TOTEM, Contact.PICK_TOTEM),
    (Layer.PLAYER, Layer.MONEY, Contact.PICK_MONEY),
    (Layer.PLAYER, Layer.HEALTH_BOOST, Contact.HEALTH_BOOST),
    (Layer.PLAYER, Layer.SPEED_BOOST, Contact.SPEED_BOOST),
    (Layer.PLAYER, Layer.VOLCANIC, Contact.ABLAZE),
    (Layer.PLAYER, Layer.POWER_UP, Contact.POWER_UP),
)


@cache
def contacts(mover: int, met: int) -> tuple[Contact, ...]:
    """Return what follows when a layer meets any of the layers in a mask."""
    return tuple(
        contact for movers, others, contact in CONTACT_TABLE if movers & mover and others & met
    )


@cache
def mask_for(mover: int, *wanted: Contact) -> int:
    """Return the layers with which `mover` has any of these contacts."""
    mask = 0
    for movers, others, contact in CONTACT_TABLE:
        if movers & mover and contact in wanted:
            mask |= int(others)
    return mask


@cache
def hurt_mask(attacker: int) -> int:
    """Return the layers that an attacker can hurt."""
    return mask_for(attacker, *_HURTING)


# What stops each kind of mover.
PLAYER_SOLID = mask_for(Layer.PLAYER, Contact.BLOCK)
ENEMY_SOLID = mask_for(Layer.ENEMY, Contact.BLOCK)
AIRBORNE_SOLID = PLAYER_SOLID & ~int(Layer.SEA)  # for whoever is thrown over the sea
SHOT_SOLID = mask_for(Layer.SHOT, Contact.BLOCK)
