import numpy as np
import pytest
from panda3d.core import NodePath

from fps.sim.combat import enemy_status
from fps.sim.state import events
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.enemies import attack_warnings, enemy_reactions, status_effects, tethers
from fps.view.render import instancing
from fps.view.render.models import load_model
from tests.view.stage import EnemyStage, joined

POSITION, SPAN, SIZE, IMAGE = np.s_[:3], np.s_[4:7], 12, 16  # a sprite's columns
GUNNER = """[gunner]
base = "basic"
keep_distance = 12
shot = { damage = 5, speed = 14, radius = 0.2, interval = 2, range = 30 }"""
BOMB = """[bomb]
base = "basic"
self_destructs = true
death_blast = { damage = 5, radius = 4 }"""


def status_sprites(stage):
    world, drawn = stage.game.world, stage.renderer.drawn
    return joined(status_effects.sprites(world, drawn, stage.camera, stage.time))


def winding_up(world):
    return world.enemies.strike_from[0] > world.state.tick


def plays(stage, model, name, column=instancing.FRAME):
    clip = load_model(model).clips[name]
    return any(clip.first <= frame < clip.first + clip.frames for frame in stage.rows[:, column])


def test_each_status_has_a_shape_of_its_own_that_ends_with_it(arena):
    stage, shapes = EnemyStage(arena().do("spawn tank 21 21 still")), set()
    for kind in enemy_status.KINDS:
        before = stage.rows.copy()
        sprites = status_sprites(stage.afflict(kind, 0.1))
        assert (sprites[:, SIZE] > 0).sum() >= 5
        assert (stage.rows != before).any()
        shapes.add(frozenset(sprites[:, IMAGE]))
        assert not len(status_sprites(stage.wait(8)))
        assert not stage.rows[0, instancing.TINT].any()
    assert len(shapes) == len(enemy_status.KINDS)


def test_a_slowed_enemy_idles_more_slowly_and_a_stunned_one_holds_its_flinch(arena):
    stage = EnemyStage(arena().do("spawn basic 21 9 still")).afflict("slow", factor=0.25)
    first = stage.rows[0, instancing.FRAME]
    assert stage.wait(24).rows[0, instancing.FRAME] - first == pytest.approx(3, abs=1)
    assert plays(stage.afflict("stun").wait(40), "basic", "flinch", instancing.NEXT_FRAME)


def test_a_shell_is_marked_at_its_true_radius_after_a_load_and_the_mark_fills(arena):
    game = arena().do("god on; spawn mortar 21 20")
    game.world.enemies.alert[:] = True
    EnemyStage(game).wait_until(lambda world: world.state.bolts)
    game.do("teleport 31 1; wait 0.1; save; load")
    (shell,) = game.world.state.bolts
    edge, early = attack_warnings.shell_marks(game.world)[0]
    assert edge[:2] == pytest.approx(shell.mark[:2])
    assert edge[SIZE] == game.world.tuning.enemies["mortar"].shot.splash_radius
    game.console.wait(shell.lands_at - game.world.state.tick - 2)
    _, late = attack_warnings.shell_marks(game.world)[0]
    assert early[SIZE] < 0.2 * edge[SIZE] < 0.9 * edge[SIZE] < late[SIZE] <= edge[SIZE]


def test_a_ring_closes_on_any_model_before_it_shoots(arena):
    game = arena(enemies=GUNNER).do("spawn gunner 21 12")
    game.world.enemies.alert[:] = True
    stage = EnemyStage(game).wait_until(winding_up)
    early, late = (
        attack_warnings.wind_ups(game.world, stage.wait(8).renderer, stage.camera)[0][0]
        for _ in range(2)
    )
    assert late[SIZE] < early[SIZE]
    assert late[POSITION] == pytest.approx(game.world.enemies.centre(0), abs=0.8)
    assert not game.events("Fired")
    assert not stage.rows[0, instancing.TINT].any()  # red means a blow


def test_any_model_swells_reddens_and_marks_its_blast_before_it_blows_itself_up(arena):
    game = arena(enemies=BOMB).do("god on; spawn bomb 21 4")
    game.world.enemies.alert[:] = True
    stage = EnemyStage(game).wait_until(winding_up).wait(15)
    red, _, blue, cover = stage.rows[0, instancing.TINT]
    assert red > 5 * blue
    assert cover > 0.5
    assert stage.rows[0, instancing.SCALE] > 1.05
    assert attack_warnings.self_destructions(game.world, stage.renderer)[0][0, SIZE] == 4


def test_arrowheads_point_down_the_lane_of_a_leap(arena):
    game = arena().do("god on; spawn elite_basic 21 7")
    game.world.enemies.alert[:] = True
    stage = EnemyStage(game).wait_until(winding_up).wait(20)
    (barbs,) = attack_warnings.wind_ups(game.world, stage.renderer, stage.camera)
    x, y, _ = barbs[:, POSITION].T
    from_x, from_y, _ = game.enemy["pos"]
    assert x == pytest.approx(np.interp(y, (1, from_y), (21, from_x)), abs=0.01)
    assert y.max() > from_y - 1.5
    assert y.min() == pytest.approx(game.pos[1], abs=0.3)
    assert (barbs[:, SPAN][:, 1] > 0).all()  # they trail away from the player
    assert not game.events("Strike")


@pytest.mark.parametrize("kind", ["basic", "spitter", "kindler"])
def test_an_enemy_reddens_before_a_blow_even_if_it_can_shoot(arena, kind):
    game = arena().do(f"god on; spawn {kind} 21 2.2")
    game.world.enemies.alert[:] = True
    red, _, blue, cover = EnemyStage(game).wait_until(winding_up).wait(15).rows[0, instancing.TINT]
    assert red > 5 * blue
    assert cover > 0.3


def test_a_tether_runs_unbroken_from_a_healer_that_takes_its_healing_pose(arena):
    game = arena().do("spawn kindler 21 16; spawn tank 25 12 still")
    stage = EnemyStage(game)
    assert plays(stage, "kindler", "idle")
    game.world.enemies.alert[0] = True
    stage.wait_until(lambda world: world.state.tethers)
    cord = tethers.sprites(game.world, stage.renderer, stage.camera, 0.0)[0]
    ends = cord[:, POSITION] + cord[:, SPAN]
    assert cord[1:, POSITION] == pytest.approx(ends[:-1], abs=1e-4)
    assert cord[0, :2] == pytest.approx(game.enemies[0]["pos"][:2], abs=0.2)
    assert ends[-1, :2] == pytest.approx((25, 12), abs=0.1)
    stage.rows = stage.rows[stage.renderer.drawn.rows == 0]
    assert plays(stage, "kindler", "heal") or plays(stage, "kindler", "heal_walk")


@pytest.mark.parametrize("radius", [2.0, 5.0])
def test_a_core_burst_reaches_as_far_as_it_staggers(arena, radius):
    game, emitter = arena(), ParticleEmitter(NodePath("effects"))
    enemy_reactions.on_event(emitter, events.CoreBurst(1, "basic", (9, 9, 1), radius), game.world)
    live = emitter.particles.rows[emitter.particles.rows[:, SIZE] > 0]
    assert np.hypot(live[:, 0] - 9, live[:, 1] - 9).max() == pytest.approx(radius, abs=1e-3)
