"""What follows from a `DamageSource`: its attack, whom it can hurt, and which weapon earns XP."""

from collections.abc import Callable

from fps.content.schema.attacks import AttackSpec
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.collision_layers import Layer, hurt_mask
from fps.sim.state.attacks import DamageSource, Role
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import Gun, Player

CANNON = DamageSource("cannon", "cannon", auto_aimed=True)
METEOR = DamageSource("meteor", "meteor")
CRASH = DamageSource("crash", "crash")
LAVA = DamageSource("lava", "volcanic")

PLAYER_ROLES = ("weapon", "swing")
ENEMY_ROLES = ("contact", "shot", "death_blast")  # the difficulty scales their damage
NEUTRAL_ROLES = ("meteor", "crash", "death_blast")  # their victims do not blame the player

_LAYERS: dict[Role, Layer] = {
    "weapon": Layer.SHOT,
    "ally": Layer.SHOT,
    "cannon": Layer.SHOT,
    "swing": Layer.SWING,
    "contact": Layer.ENEMY,
    "shot": Layer.BOLT,
    "death_blast": Layer.BLAST,
    "meteor": Layer.METEOR,
}


def from_gun(player: Player, gun: Gun, alt: bool, auto_aimed: bool) -> DamageSource:
    return DamageSource("weapon", gun.id, 0, player.slot, alt, tuple(gun.perks), auto_aimed)


def from_enemy(enemies: Enemies, row: int, role: Role = "contact") -> DamageSource:
    return DamageSource(role, enemies.kinds[enemies.kind.item(row)], enemies.id.item(row))


def mask_of(source: DamageSource) -> int:
    """Return the layers that a source can hurt."""
    return hurt_mask(_LAYERS[source.role])


def gun_of(player: Player, source: DamageSource) -> Gun | None:
    """Return the weapon that earns a source's XP, if the player still carries one of its kind."""
    if source.role not in (*PLAYER_ROLES, "burn"):
        return None
    in_slot = player.weapons[source.slot - 1]
    if source.slot and in_slot and in_slot.id == source.kind:
        return in_slot
    return next((gun for gun in player.guns() if gun.id == source.kind), None)


def find_attack(tuning: Tuning, source: DamageSource) -> AttackSpec | None:
    """Return the attack that a source makes, or None if the tuning no longer has it."""
    find = _ATTACKS.get(source.role)
    return find(tuning, source) if find else None


def attack_of(tuning: Tuning, source: DamageSource) -> AttackSpec:
    """Return the attack of something in the state. A load removes what has none."""
    attack = _ATTACKS[source.role](tuning, source)
    assert attack
    return attack


def _weapon_attack(tuning: Tuning, source: DamageSource) -> Weapon | None:
    weapon = tuning.weapons.get(source.kind)
    return weapon.with_perks(source.perks).fire_mode(source.alt) if weapon else None


def _shot_attack(tuning: Tuning, source: DamageSource) -> AttackSpec | None:
    enemy = tuning.enemies.get(source.kind)
    return enemy.shot.attack if enemy and enemy.shot else None


def _death_blast_attack(tuning: Tuning, source: DamageSource) -> AttackSpec | None:
    enemy = tuning.enemies.get(source.kind)
    return enemy.death_blast.attack if enemy and enemy.death_blast else None


# The roles whose attacks outlast a tick, and so are stored by their source.
_ATTACKS: dict[Role, Callable[[Tuning, DamageSource], AttackSpec | None]] = {
    "weapon": _weapon_attack,
    "shot": _shot_attack,
    "death_blast": _death_blast_attack,
}
