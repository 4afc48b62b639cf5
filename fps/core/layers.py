"""The layer bit of every thing, and the one table that says what happens when two layers meet."""

from enum import Enum, IntFlag, auto
from functools import cache


class Layer(IntFlag):
    PLAYER = auto()
    SWING = auto()  # the player, while a melee swing lasts
    SHOT = auto()  # also a line of sight
    ENEMY = auto()
    WALL = auto()
    BORDER = auto()
    VOLCANIC = auto()
    MONUMENT = auto()
    SPAWNER = auto()
    PROP = auto()
    SURFACE = auto()  # rock and fixtures as they are drawn, rather than their clip boxes
    RELIC = auto()
    TOTEM = auto()
    HEALTH_BOOST = auto()
    SPEED_BOOST = auto()
    MONEY = auto()
    ITEM = auto()  # taken with the interact key, so in no row of the table
    POWER_UP = auto()
    FLYER = auto()
    BOLT = auto()  # an enemy's shot
    METEOR = auto()
    ALLY = auto()


class Contact(Enum):
    """What a meeting leads to. All but BLOCK raise the event of the same name."""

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


SOLID = Layer.WALL | Layer.BORDER | Layer.MONUMENT | Layer.SPAWNER | Layer.PROP

# Each row: the layers that move, the layers they meet, and what follows.
TABLE = (
    (Layer.PLAYER | Layer.ENEMY, SOLID, Contact.BLOCK),
    (Layer.SHOT, Layer.SURFACE, Contact.BLOCK),
    (Layer.SWING | Layer.SHOT, Layer.ENEMY, Contact.ATTACK),
    (Layer.PLAYER, Layer.ENEMY | Layer.FLYER | Layer.BOLT | Layer.METEOR, Contact.DAMAGE),
    (Layer.ALLY, Layer.FLYER | Layer.BOLT | Layer.METEOR, Contact.HARM),
    (Layer.ENEMY, Layer.METEOR, Contact.HARM),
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
    return tuple(contact for movers, others, contact in TABLE if movers & mover and others & met)


@cache
def mask(mover: int, contact: Contact) -> int:
    """Return the layers whose meeting with a layer leads to a given contact."""
    return sum(others for movers, others, kind in TABLE if movers & mover and kind is contact)
