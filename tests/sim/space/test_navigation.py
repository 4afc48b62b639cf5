def test_of_two_equal_routes_the_one_whose_next_cell_is_nearer_the_goal_is_taken(arena):
    nav = arena("...\n@..").world.space.nav
    next_node = nav.flow_field(nav.node_at(5 + 3j)).next_node
    assert nav.centres[next_node[nav.node_at(1 + 1j)]] == 3 + 3j  # the diagonal comes first


def test_of_two_mirrored_routes_the_later_cell_is_taken(arena):
    nav = arena("...\n.#.\n.@.").world.space.nav
    next_node = nav.flow_field(nav.node_at(3 + 5j)).next_node
    assert nav.centres[next_node[nav.node_at(3 + 1j)]] == 5 + 1j


def test_the_goal_and_a_cell_walled_off_from_it_lead_to_themselves(arena):
    nav = arena("@.#..").world.space.nav
    cells = [nav.node_at(1 + 1j), nav.node_at(9 + 1j)]
    assert nav.flow_field(cells[0]).next_node[cells].tolist() == cells
