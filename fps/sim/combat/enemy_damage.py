"""What hits do to enemies: damage, statuses, alerts, XP, deaths and loot. See `damage.deal`."""

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.geometry import approach
from fps.core.units import MAX_NUMBER
from fps.sim.ai import senses
from fps.sim.combat import enemy_status, sources, weak_points
from fps.sim.combat.hits import Hit
from fps.sim.entities import boss_deaths, loot_drops
from fps.sim.player import rewards
from fps.sim.player.weapons import reloading
from fps.sim.state import events
from fps.sim.state.attacks import DamageSource, PendingBlast
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_FRACTION_DIGITS = 6
_MAX_KNOCKBACK = 30.0  # m/s; any faster, and an enemy could pass a prop within a tick


def hurt(
    world: World, source: DamageSource, attack: AttackSpec, hits_by_row: dict[int, list[Hit]]
) -> None:
    enemies, gun = world.enemies, sources.gun_of(world.player, source)
    survivors, dead = [], []
    for row, hits in hits_by_row.items():
        if not is_vulnerable(world, row):
            continue
        if _take_health(world, row, source, hits, gun):
            survivors.append(row)
            _knock_back(world, row, attack, hits)
            for effect in attack.effects:
                enemy_status.apply(world, row, effect, gun)
        else:
            dead.append(row)
            _die(world, row, gun)
    if source.role not in sources.NEUTRAL_ROLES:
        senses.alert_rows(world, sorted(survivors))
    for row in dead:
        if any(hit.weak_point for hit in hits_by_row[row]):
            weak_points.burst(world, row)
            if attack.core_reload and gun:
                reloading.refill(world, gun)
    if dead:
        enemies.keep(enemies.health > 0)
        if enemies.find(world.player.target) is None:
            world.player.target = None


def is_vulnerable(world: World, row: int) -> bool:
    """Nothing hurts a boss until its entrance is over."""
    enemies = world.enemies
    if not enemies.is_boss[row] or enemies.still[row]:
        return True
    boss = world.state.boss_state(enemies.id.item(row))
    return boss is not None and boss.mode != "arriving"


def _take_health(
    world: World, row: int, source: DamageSource, hits: list[Hit], gun: Gun | None
) -> bool:
    """Apply one enemy's hits together, and say whether it survives."""
    enemies, tick = world.enemies, world.state.tick
    factor = _damage_factor(world, row, source)
    amount = _whole_damage(exact.total(hit.amount * factor for hit in hits), gun)
    health: int = enemies.health.item(row)
    enemies.health[row] = health - amount
    if source.role != "burn" or not enemies.hurt_at.item(row):  # a burn causes no flinch
        enemies.hurt_at[row] = tick
    on_core = [hit.amount * factor for hit in hits if hit.weak_point]
    world.emit(_event(world, row, source, amount, hits[0], bool(on_core)))
    if on_core and amount < health:
        weak_points.take_hit(world, row, round(exact.total(on_core)))
    rewards.earn_weapon_xp(world, gun, min(amount, health))
    return amount < health


def _damage_factor(world: World, row: int, source: DamageSource) -> float:
    """A brittle enemy takes more. A boss takes less from auto-aim, and more while stunned."""
    enemies = world.enemies
    factor = enemy_status.damage_factor(world, row)
    if enemies.is_boss[row]:
        rules, boss = world.tuning.rules.bosses, world.state.boss_state(enemies.id.item(row))
        if boss and boss.mode == "stunned":
            factor *= rules.stunned_factor
        if source.auto_aimed:
            factor *= rules.auto_aim_factor
    return factor


def _whole_damage(amount: float, gun: Gun | None) -> int:
    """Round damage. A weapon carries the fraction to its next hit, so every level of it counts."""
    amount = min(amount, MAX_NUMBER)
    if gun is None:
        return round(amount)
    whole, fraction = divmod(round(amount + gun.fraction, _FRACTION_DIGITS), 1)
    gun.fraction = round(fraction, _FRACTION_DIGITS)
    return int(whole)


def _event(
    world: World, row: int, source: DamageSource, amount: int, hit: Hit, on_weak_point: bool
) -> events.Event:
    enemy_id, kind, _ = world.enemies.identity(row)
    if source.role == "burn":
        return events.Burned(enemy_id, kind, amount, source.kind, hit.point)
    if source.role in sources.PLAYER_ROLES:
        is_melee = source.role == "swing"
        return events.Attack(
            enemy_id, kind, amount, is_melee, on_weak_point, hit.point, source.kind
        )
    return events.Harm(enemy_id, kind, amount, source.kind, hit.point)


def _knock_back(world: World, row: int, attack: AttackSpec, hits: list[Hit]) -> None:
    """A shot throws an enemy once, however many pellets land. Nothing moves a boss or a dummy."""
    enemies = world.enemies
    if attack.knockback and not (enemies.is_boss[row] or enemies.still[row]):
        added = hits[0].push * (attack.knockback / enemies.spec(row).mass)
        enemies.knockback[row] = approach(0j, enemies.knockback.item(row) + added, _MAX_KNOCKBACK)


def _die(world: World, row: int, gun: Gun | None) -> None:
    enemies = world.enemies
    rewards.reward_kill(world, world.player, row, gun)
    loot_drops.drop_loot(world, world.player, row)
    boss_deaths.begin(world, row)
    if enemies.spec(row).death_blast:
        source = sources.from_enemy(enemies, row, "death_blast")
        world.state.blasts.append(PendingBlast(source=source, pos=enemies.centre(row)))
