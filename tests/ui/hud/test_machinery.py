"""What the HUD and the menus say of a level's machinery."""

from fps.ui.hud.panels.compass import find_goals
from tests.ui.text_bounds import assert_text_fits, text_bounds

LONG = "{0} \\u0001x\\u0001 " + "word " * 55
LEVEL = f"""relics = 5
slab = [{{ area = [0, 4, 2, 6], bottom = 4, top = 4.5 }}]
key = [{{ name = "sun", at = [1, 1] }}, {{ name = "{{odd}}", at = [1, 3] }}]
door = [{{ area = [8, 4, 10, 6], key = "sun" }}]
switch = [{{ at = [17, 1], fires = ["say"] }}]
checkpoint = [{{ name = "rest", at = [1, 5], waits = true }}]
message = [{{ name = "say", text = "{LONG}" }}]
objective = [{{ name = "say", text = "temple_hold", at = [1, 5, 4.5] }}]"""
FLOOR = ".........\n.........\n....@...."


def goals_of(game):
    return {goal.icon: goal.pos for goal in find_goals(game.world)}


def visible_icons(shown, name):
    return [
        node for node in shown.app.render2d.find_all_matches(f"**/{name}") if not node.is_hidden()
    ]


def test_keys_switches_messages_and_objectives_are_shown_in_the_players_language(arena, screen):
    game = arena(FLOOR, more=LEVEL)
    shown = screen(game, quality="low", language="es", interface_size=1.2)
    assert {"Necesita la llave del Sol", "0/5"} <= set(shown.words())
    game.do("trigger sun; trigger {odd}")
    assert {"Tienes la llave del Sol", "Tienes la llave {odd}"} <= set(shown.words())
    assert "Necesita la llave del Sol" not in shown.words()
    assert [len(visible_icons(shown, name)) for name in ("disc_key", "triangle_key")] == [1, 1]

    game.do("teleport 15 1")
    assert "Accionar el interruptor" in shown.words()
    game.do("press interact")
    objective = game.session.library.text("es").lines["message"]["temple_hold"]
    assert {objective, "{0} x " + "word " * 55} <= set(shown.words())
    assert_text_fits(shown)
    for label in shown.labels():  # with the switch used, not even a prompt is in the middle third
        left, low, right, high = text_bounds(label, shown.app.render2d)
        assert left > 1 / 3 or right < -1 / 3 or low > 1 / 3 or high < -1 / 3
    assert goals_of(game) == {"objective": (1, 5, 4.5)}
    assert [arrow.get_parent().get_r() for arrow in visible_icons(shown, "up")] == [0]
    game.do("teleport 1 5 5")
    shown.draw()
    assert not visible_icons(shown, "up")


def test_after_a_checkpoint_the_menus_say_so_and_can_restart_the_whole_level(arena, screen):
    game = arena(FLOOR, more=LEVEL)
    shown = screen(game, quality="low")
    game.do("trigger rest; screen pause")
    expected = {"A new life starts at", "Restart the whole level"}
    assert expected | {"Checkpoint: a new life starts here"} <= set(shown.words())
    game.do("screen none; set health 0")
    shown.presenter.flow.open_results()
    assert expected <= set(shown.words())
    shown.click("restart_whole")
    assert (game.world.checkpoint, game.pos, game.player["lives"]) == (None, (9, 1, 0), 2)


def test_a_target_behind_a_floor_loses_its_bracket(arena, screen):
    more = "slab = [{ area = [0, 0, 2, 12], bottom = 3, top = 3.5 }]"
    game = arena(".\n.\n.\n.\n.\n@", more=more).do("spawn basic 1 11 still; wait 0.1")
    shown = screen(game, quality="low")
    bracket = shown.presenter.interface.hud._target.bracket.strokes
    assert bracket.opacity == 1
    game.do("teleport 1 1 4; wait 0.2")
    assert game.state["target"]
    assert bracket.opacity < 0.05


def test_the_compass_points_to_the_last_enemies_that_a_trigger_waits_for(arena):
    guards = ", ".join(
        f'{{ kind = "basic", at = [{x}, 5], name = "guards", waits = true, still = true }}'
        for x in (1, 3, 5, 7)
    )
    wiring = 'door = [{ name = "gate", area = [16, 4, 18, 6] }]\n'
    wiring += 'trigger = [{ cleared = "guards", fires = ["gate"] }]\n'
    game = arena(FLOOR, more=f"{wiring}place = [{guards}]").do("spawn tank 15 1 still")
    assert "skull" not in goals_of(game)
    game.do("trigger guards")
    assert "skull" not in goals_of(game)
    game.do("teleport 1 1; hold fire; wait 1; release fire")
    assert goals_of(game)["skull"] == (3, 5, 0)
