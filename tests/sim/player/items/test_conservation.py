"""Random handling, trading, firing, saving and loading, against a ledger of what exists."""

import copy
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from fps.sim.state import commands, events
from fps.sim.state.game_state import Gun
from tests.arena import shipped

TUNING = shipped().tuning
ITEMS = st.sampled_from([*TUNING.weapons, *TUNING.items])
SLOTS = st.sampled_from([0, 1, 2, 3, 4, 5, 6, 15, 16, 17, 18, 19, 20])
ACTIONS = st.one_of(
    st.builds(commands.Move, SLOTS, SLOTS),
    st.builds(commands.Use, SLOTS, st.none() | SLOTS),
    st.builds(commands.Discard, SLOTS, st.integers(1, 6)),
    st.builds(commands.Unequip, SLOTS),
    st.builds(commands.Sell, SLOTS),
    st.builds(commands.Buy, ITEMS),
    st.builds(commands.BuyBack, st.integers(0, 2)),
)
PLAY_COMMANDS = [
    "press interact",
    "press fire",
    "press reload; wait 3",
    "press heal",
    "press shield",
]
PLAY_COMMANDS += [
    "press slot1",
    "press slot2",
    "press slot4",
    "hold forward; wait 0.4; release forward",
]
PLACED_KINDS = ["smg", "shotgun", "health_potion", "ammo_pack", "sight_kit", "money", "money"]
LEVEL = (
    "place = ["
    + ", ".join(
        f'{{ kind = "{kind}", at = [3, {2 + n / 2}] }}' for n, kind in enumerate(PLACED_KINDS)
    )
    + "]"
)


def count_everything(world):
    """Count every item, kit, round and coin, wherever it is."""
    state, found = world.state, Counter()

    def count(kind, number, gun):
        found[kind] += number
        if kind in TUNING.weapons:
            spec = TUNING.weapons[kind]
            gun = gun or Gun(
                id=kind, magazine=spec.magazine * number, reserve=spec.reserve * number
            )
            found["rounds"] += gun.magazine + gun.reserve
            found.update(gun.kits)

    for stack in filter(None, [*state.player.inventory, *(sale.stack for sale in state.sales)]):
        count(stack.id, stack.count, stack.gun)
    assert all(s.count <= (1 if s.gun else 5) for s in filter(None, state.player.inventory))
    for gun in filter(None, state.player.weapons):
        count(gun.id, 1, gun)
    for pickup in state.pickups:
        count(pickup.kind, pickup.amount, pickup.gun)
    for kind, number in state.stock.items():
        count(kind, number, None)
    found.update(state.player.upgrades)
    found["money"] += state.player.money
    return +found


def test_nothing_is_made_or_lost_and_a_load_puts_everything_back_where_it_was(arena):
    seen = set()

    class Machine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.game = arena("...\n...\n...\n.@.", more=LEVEL, shop="buy_back = 99")
            self.game.do("set money 700; set health 10; give health_potion 7; give pistol")
            self.game.do("give shield_potion 3; give ammo_pack 2; give magazine_kit 2")
            self.game.session.listeners.append(self.on_event)
            self.ledger = count_everything(self.game.world)
            self.save()

        def on_event(self, event):
            seen.add(type(event))
            match event:
                case events.Shot():
                    self.ledger["rounds"] -= 1
                case events.ItemUsed(item, rounds=rounds):
                    self.ledger.update({item: -1, "rounds": rounds})
                case events.AllyLaunched(kind):
                    self.ledger[kind] -= 1
                case events.Bought(price=price):
                    self.ledger["money"] -= price
                case events.Sold(price=price):
                    self.ledger["money"] += price

        @rule(actions=st.lists(ACTIONS, min_size=1, max_size=4))
        def handle(self, actions):
            for action in actions:
                before, refused = self.game.state, self.game.session.game.check_action(action)
                self.game.session.apply(action)
                assert not refused or self.game.state == before

        @rule(lines=st.sampled_from(PLAY_COMMANDS), yaw=st.sampled_from([0, 90, 180]))
        def play(self, lines, yaw):
            self.game.do(f"look {yaw} 0; {lines}")

        @rule()
        def save(self):
            self.saved = self.game.do("save").state, copy.copy(self.ledger)

        @rule()
        def load(self):
            assert self.game.do("load").state == self.saved[0]
            self.ledger = copy.copy(self.saved[1])

        @invariant()
        def the_books_balance(self):
            assert count_everything(self.game.world) == +self.ledger

    run_state_machine_as_test(Machine, settings=settings(max_examples=30, stateful_step_count=50))
    exercised = (
        "Bought",
        "Sold",
        "Dropped",
        "Moved",
        "ItemUsed",
        "KitFitted",
        "PickItem",
        "PickWeapon",
        "Shot",
    )
    assert seen >= {getattr(events, name) for name in exercised}


def test_what_was_taken_stays_taken_and_what_was_dropped_stays_dropped_after_a_load(arena):
    game = arena("...\n...\n...\n.@.", more=LEVEL).do(
        "press interact; look 180 0; teleport 3 7.4; drop pistol; save"
    )
    loaded = arena().do("load")
    assert (loaded.lying("smg"), len(loaded.lying("pistol"))) == ([], 1)
    assert loaded.state == game.state
