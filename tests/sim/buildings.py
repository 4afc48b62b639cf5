"""Small levels with roofs and machinery, which several of the simulation's tests share."""

from tests.arena import field

HALL = field(3, 9)  # 6 m wide and 18 m long, with the start at (3, 1)
ACROSS = "area = [0, 8, 6, 10]"  # the hall's whole width
ROOF = "{ area = [0, 0, 6, 18], bottom = 4, top = 4.5 }"
GALLERY = "{ area = [0, 12, 6, 18], bottom = 3.5, top = 4 }"
LIFT = (
    f'lift = [{{ name = "hoist", area = [2, 10, 4, 12], low = 0, high = 4 }}]\nslab = [{GALLERY}]'
)
_HOLED = r"...\n" * 4 + r".-.\n" + r"...\n" * 4
# A lift in a hole in the upper floor is the only way between two storeys.
SHAFT = f"""lift = [{{ area = [2, 8, 4, 10], low = 0, high = 4 }}]
storey = [{{ floor = "{_HOLED}", bottom = 3.5, top = 4 }}]"""
CHANNEL = "...\n...\n...\n===\n===\n...\n...\n...\n.@."  # the sea is from y = 8 to 12


def door(keys=""):
    return f'door = [{{ name = "gate", {ACROSS}{keys and ", "}{keys} }}]'


def top(game, index=0):
    return game.state["movers"][index]["top"]


def fired(game):
    """The names that have been fired so far, in order."""
    return [event["name"] for event in game.events("NameFired") if not event["reset"]]


def alerted(game):
    return game.do("god on; give relic")


def enemy_pos(game):
    return game.world.enemies.pos(0)
