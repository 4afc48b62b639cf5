def test_of_two_equal_routes_the_one_whose_next_cell_is_nearer_the_goal_is_taken(arena):
    routes = arena("...\n@..").world.terrain.pursuit
    onward = routes.toward(routes.cell(5 + 3j)).onward
    assert routes.centres[onward[routes.cell(1 + 1j)]] == 3 + 3j  # the diagonal comes first


def test_of_two_mirrored_routes_the_later_cell_is_taken(arena):
    routes = arena("...\n.#.\n.@.").world.terrain.pursuit
    onward = routes.toward(routes.cell(3 + 5j)).onward
    assert routes.centres[onward[routes.cell(3 + 1j)]] == 5 + 1j


def test_the_goal_and_a_cell_walled_off_from_it_lead_to_themselves(arena):
    routes = arena("@.#..").world.terrain.pursuit
    cells = [routes.cell(1 + 1j), routes.cell(9 + 1j)]
    assert routes.toward(cells[0]).onward[cells].tolist() == cells
