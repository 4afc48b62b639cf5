from random import Random

from fps.sim.state.commands import quantise_look


def test_a_look_is_rounded_to_hundredths_as_python_rounds_even_near_a_tie():
    rng = Random(0)
    ties = [count / 200 for count in range(-999, 1000, 2)]
    for degrees in [*ties, *(rng.uniform(-89, 89) for _ in range(1000))]:
        assert quantise_look(degrees, degrees) == (round(degrees, 2), round(degrees, 2))
