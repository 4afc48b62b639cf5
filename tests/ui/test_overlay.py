"""The testers' overlay shows what the simulation really has, and never changes it."""

from collections import defaultdict

import numpy as np
import pytest

from fps.console.parsers import OVERLAYS
from fps.core.geometry import along, between, plan
from fps.core.layers import Layer
from fps.core.timing import FrameTimes
from fps.session.session_events import Began
from fps.sim.combat import hit_detection
from fps.sim.state import events
from fps.ui.dev import ai_state, collision_shapes, legend
from fps.ui.dev.event_log import Log, values
from fps.ui.dev.overlay import Overlay
from fps.ui.toolkit.widgets import Canvas
from tests.arena import field

DETOUR = ".........\n.........\n.#######.\n.........\n....@...."


def gathered(outlines):
    """Return every corner of each kind of outline."""
    corners = defaultdict(list)
    for name, lines in outlines:
        corners[name] += lines.reshape(-1, 3).tolist()
    return {name: np.array(points) for name, points in corners.items() if points}


def extent(corners):
    return pytest.approx([*corners.min(axis=0)[:2], *corners.max(axis=0)[:2]])


@pytest.fixture
def overlaid(screen):
    """Return a screen with an overlay on it, and what draws both."""
    made = []

    def show(game, **options):
        shown = screen(game, **options)
        canvas = Canvas(shown.app.aspect2d, (1000, 600))
        canvas.fit(*shown.app.size, 1)
        overlay, times = Overlay(canvas, shown.desk.wording), FrameTimes()
        game.session.listeners.append(overlay.hear)
        made.append((overlay, canvas))

        def draw():
            shown.draw()
            times.lap("view")
            times.end_frame()
            overlay.draw(shown.presenter.scene, times)
            return shown

        return overlay, draw

    yield show
    for overlay, canvas in made:
        overlay.close()
        canvas.root.remove_node()


def test_every_layer_with_a_shape_of_its_own_has_its_own_colour():
    assert set(legend.LAYERS) == {collision_shapes.name_of(layer) for layer in ~Layer.SURFACE}
    assert len(set(legend.COLOURS.values())) == len(legend.COLOURS)


def test_the_outlines_lie_where_the_level_stops_the_player(arena):
    more = 'props = [{ kind = "marker", at = [9.0, 5.0] }]'
    game = arena(".#...\n...~.\nM.@..", height="...1.\n.....\n....4", more=more)
    drawn = gathered(collision_shapes.of_level(game.world, game.world.player.at))
    assert extent(drawn["wall"]) == [2, 4, 4, 6]
    assert extent(drawn["border"]) == [0, 0, 10, 6]
    assert extent(drawn["monument"]) == [0, 0, 2, 2]
    assert extent(drawn["volcanic"]) == [6, 2, 8, 4]
    assert extent(drawn["prop"]) == [8.75, 4.75, 9.25, 5.25]
    assert (drawn["step"][:, 2].max(), drawn["ledge"][:, 2].max()) == (0.5, 2)


def test_a_turned_enemys_outline_lies_on_what_shots_hit(arena):
    ball = "{ at = [0.5, 1.0, 1.0], radii = [0.2, 0.9, 0.4] }"
    hidden = "{ at = [0.5, 1.0, 1.0], radii = [0.01, 0.01, 0.01] }"
    game = arena(enemies=f"[dummy]\nbody = [{ball}]\nweak_point = {hidden}")
    corners = gathered(collision_shapes.of_movers(game.do("spawn dummy 30 9 still").world))["enemy"]
    middle = tuple(corners.mean(axis=0))
    for corner in map(tuple, corners):
        inward = between(corner, middle)
        hit = hit_detection.first_hit(game.world.enemies, along(corner, inward, -1), inward, 5)
        assert hit.distance == pytest.approx(1)


def test_a_horde_costs_no_more_lines_than_its_nearest(arena):
    game = arena().do(f"spawn basic 21 20 {collision_shapes.MOST_ENEMIES}")
    few = len(gathered(collision_shapes.of_movers(game.world))["enemy"])
    game.do("spawn basic 21 25 500")
    assert len(gathered(collision_shapes.of_movers(game.world))["enemy"]) == few


def test_a_pursuer_walks_the_path_that_was_drawn(arena):
    game = arena(DETOUR).do("god on; spawn basic 7 9; give relic")
    drawn = list(ai_state.ways(game.world, [0]))
    assert [name for name, _ in drawn] == ["flow", "straight"]
    lines = np.concatenate([lines for _, lines in drawn])
    path = np.linspace(lines[:, 0], lines[:, 1], 50).reshape(-1, 3) @ (1, 1j, 0)
    trail = game.watch(10, lambda game: plan(game.world.enemies.pos(0)))
    assert abs(trail[-1] - game.world.player.at) < 2.5
    assert max(np.abs(path - at).min() for at in trail) < 1.2


def test_an_enemys_state_follows_what_it_does(arena):
    height = "\n".join([*["..."] * 4, "666"])
    game = arena(field(3, 5), height=height).do("god on; spawn basic 3 9")
    states = [ai_state.state(game.world, 0)]
    states += game.do("give relic").watch(8, lambda game: ai_state.state(game.world, 0))
    expected = ["roaming", "pursuing", "climbing", "winding_up", "striking"]
    assert list(dict.fromkeys(states)) == expected


def test_the_log_folds_a_burst_and_forgets_what_a_rewind_undid():
    log = Log()
    for news in [events.Jumped(tick=90), Began(loaded=True), *[events.Swing(tick=5)] * 99]:
        log.hear(news)
    log.hear(events.Jumped(tick=9))
    log.forget_after(7)
    kept = [(type(entry.news), entry.count) for entry in log.entries]
    assert kept == [(events.Jumped, 1), (Began, 1), (events.Swing, 99)]


def test_an_events_line_has_its_values_and_only_the_flags_that_are_set():
    attack = events.Attack(7, "tank", 30, melee=False, weak_point=True, pos=(1, 2, 3))
    assert values(attack) == "#7 tank damage=30 weak_point"
    assert values(events.BoltBurst((1, 2.04, 3))) == "(1.0, 2.0, 3.0)"


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_page_changes_the_game(arena, overlaid, language):
    cast = "god on; spawn basic 3 9 3; spawn kamikaze 9 7; spawn soldier 5 7; spawn ram 13 9"
    cast += "; spawn money 9 3; give grenade_launcher; press slot4; hold fire; hold melee"
    watched, alone = (arena(DETOUR, more="meteors = 1").do(cast) for _ in range(2))
    overlay, draw = overlaid(watched, language=language)
    watched.session.watcher, overlay.shown = None, set(OVERLAYS)
    for _ in range(25):
        for game in (watched, alone):
            game.do("wait 0.25")
        draw()
    assert watched.state == alone.state


def test_pages_come_and_go_and_the_log_listens_while_hidden(arena, overlaid):
    game = arena(field(5, 9)).do("spawn tank 5 9 still")
    overlay, draw = overlaid(game)
    game.do("press jump")
    plain = set(draw().words())
    overlay.shown = set(OVERLAYS)
    assert "WALL" not in draw().words()
    assert {"Jumped", "BORDER", "Whole frame", "#1 tank  900/900\n8 m · still"} <= set(
        draw().words()
    )
    overlay.shown = set()
    assert set(draw().words()) == plain


def test_the_shapes_are_drawn_in_their_colours_also_in_a_new_scene(arena, overlaid):
    game = arena(field(5, 9)).do("spawn tank 5 7 still")
    overlay, draw = overlaid(game)

    def painted(name):
        pixels = draw().pixels()[:, 200:]  # clear of the legend
        return (np.abs(pixels - legend.COLOURS[name][:3]).max(axis=2) < 0.08).sum()

    assert painted("enemy") == painted("border") == 0
    overlay.shown = {"collision"}
    draw()
    game.session.change_options(quality="low")
    assert min(painted("enemy"), painted("border")) > 30
    overlay.shown = set()
    assert painted("enemy") == painted("border") == 0
