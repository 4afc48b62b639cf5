"""Ends a boss's attacks and minions when its staged death begins, so that it can be watched."""

from fps.core.geometry import true_rows
from fps.sim.combat import damage, sources
from fps.sim.state.entities import BossDeath
from fps.sim.world import World


def update(world: World) -> None:
    for death in world.state.boss_deaths:
        if death.has_minions:
            death.has_minions = False
            _end_own_attacks(world, death)
            if not world.enemies.bosses:
                _end_the_fight(world)


def _end_own_attacks(world: World, death: BossDeath) -> None:
    state = world.state
    state.shock_waves = [wave for wave in state.shock_waves if wave.source != death.id]
    state.bolts = [bolt for bolt in state.bolts if bolt.source.id != death.id]


def _end_the_fight(world: World) -> None:
    """Where every enemy must be killed, the rest fight on, or one kill would win the level."""
    state, enemies = world.state, world.enemies
    if world.mode.must_clear:
        return
    earlier_blasts = list(state.blasts)
    damage.destroy(world, true_rows(enemies.alert & ~enemies.still), sources.CRASH)
    state.blasts = earlier_blasts  # so a minion that explodes when it is killed does not now
    state.bolts = []
    state.fires = [fire for fire in state.fires if fire.source.role not in sources.ENEMY_ROLES]
