from random import Random

import pytest

from tests.rules import random_formulas as fuzz

SIZES = [200, pytest.param(10_000, marks=pytest.mark.thorough)]


@pytest.mark.parametrize("size", SIZES)
def test_a_random_roll_comes_to_what_the_simple_way_makes_it(size):
    taken = sum(fuzz.check_against_the_simple_way(seed) for seed in range(size))
    assert taken > 0.9 * size


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("write", [fuzz.scraps, fuzz.mistyped, fuzz.odd_label])
def test_any_text_is_refused_or_can_be_stored_and_rolled_within_the_limits(write, size):
    taken = sum(fuzz.check_any_text(write(Random(seed)), seed) for seed in range(size))
    assert taken > 0.1 * size
