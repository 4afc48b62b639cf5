def with_launcher(arena, *args, **options):
    return arena(*args, **options).do("set money 250; buy grenade_launcher; press slot4")


def test_a_grenade_flies_in_an_arc_and_is_never_auto_aimed(arena):
    game = with_launcher(arena).do("spawn basic 26 12 still; look 0 10; press fire")
    path = [shot["pos"] for shot in game.watch(0.9, lambda game: game.state["projectiles"][0])]
    assert (game.state["target"], game.events("Shot")[0]["auto_aimed"]) == (1, False)
    assert path[0][2] < path[28][2] > path[-1][2]
    assert all(abs(x - 21) < 0.4 for x, _, _ in path)


def test_an_explosion_hurts_less_with_distance_and_not_beyond_its_radius(arena):
    game = with_launcher(arena, weapons="[grenade_launcher]\nspread = 0")
    game.do(
        "spawn tank 21 8 still; spawn tank 24 8 still; spawn tank 15 8 still; press fire; wait 1"
    )
    struck, near, far = (900 - enemy["health"] for enemy in game.enemies)
    assert (struck, 80 < near < 130, far, len(game.events("Explosion"))) == (220, True, 0, 1)
    assert game.gun["xp"] == struck + near


def test_rock_shelters_from_an_explosion(arena):
    game = with_launcher(arena, "...\n###\n...\n.@.").do(
        "spawn basic 3 6.6 still; press fire; wait 1"
    )
    assert (game.enemy["health"], len(game.events("Explosion"))) == (60, 1)


def test_a_grenade_that_hits_nothing_explodes_at_its_fuse(arena):
    game = with_launcher(arena).do("look 0 80; press fire; wait 5")
    assert [event["tick"] for event in game.events("Explosion")] == [241]


def test_a_grenades_xp_goes_to_the_launcher_that_fired_it(arena):
    game = with_launcher(arena).do("give grenade_launcher; equip grenade_launcher 2")
    weapons = game.do("spawn tank 21 12 still; press fire; press slot2; wait 1").state["weapons"]
    assert (weapons[1]["xp"], weapons[3]["xp"]) == (0, 220)


def test_an_explosion_alerts_the_enemies_within_hearing_of_it(arena):
    guards = ", ".join(f'{{ kind = "basic", at = [{x}, 11], guard = true }}' for x in (29, 9))
    rules = "[pursuit]\nsight = 0\nhearing = 10"
    game = with_launcher(arena, more=f"place = [{guards}]", rules=rules)
    near, far, _ = game.do("spawn tank 21 12 still; press fire; wait 1").enemies
    assert (near["health"], near["alert"], far["alert"]) == (60, True, False)
