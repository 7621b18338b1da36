import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.abilities import modifier
from rules.health import (
    HitDicePool,
    add_hit_die,
    average_face,
    fit_to_level,
    heal,
    hp_for_a_level,
    regain_hit_dice,
    single_pool,
    spend_hit_dice,
    take_damage,
    usual_hp,
)
from rules.house import GENEROUS, HouseRules
from rules.refusal import Refusal
from tests.rules.real_dice import typed
from tests.rules.seeded import seeded

WIZARD_FIGHTER = [HitDicePool(6, total=3, left=3), HitDicePool(10, total=2, left=1)]
any_pools = st.dictionaries(
    st.sampled_from([6, 8, 10, 12]), st.tuples(st.integers(1, 5), st.integers(0, 5)), min_size=1
).map(lambda sizes: [HitDicePool(sides, both[0], min(both)) for sides, both in sizes.items()])


def left(pools: list[HitDicePool]) -> dict[int, int]:
    return {pool.sides: pool.left for pool in pools}


@pytest.mark.parametrize(("damage", "after"), [(3, (10, 2)), (8, (7, 0)), (99, (0, 0))])
def test_damage_takes_temporary_hp_first_and_stops_at_zero(damage, after):
    assert take_damage(hp=10, temp_hp=5, damage=damage) == after


@pytest.mark.parametrize(("healing", "hp"), [(3, 8), (99, 10), (-1, 5)])
def test_healing_stops_at_the_maximum_and_never_hurts(healing, hp):
    assert heal(hp=5, hp_max=10, healing=healing) == hp


def test_each_hit_die_heals_its_roll_and_con_and_the_largest_goes_first():
    pools, healing = spend_hit_dice(WIZARD_FIGHTER, 2, None, 2, typed(d10=7, d6=3))
    assert (left(pools), healing) == ({10: 0, 6: 2}, 14)


def test_a_player_may_choose_the_smaller_hit_die():
    pools, healing = spend_hit_dice(WIZARD_FIGHTER, 1, 6, 0, typed(d6=3))
    assert (left(pools), healing) == ({10: 1, 6: 2}, 3)


@pytest.mark.parametrize(("faces", "healed"), [([1], 0), ([1, 5], 3)])
def test_a_1_with_con_6_heals_nothing_and_takes_nothing_away(faces, healed):
    _, healing = spend_hit_dice(WIZARD_FIGHTER, len(faces), 6, modifier(6), typed(d6=faces))
    assert healing == healed


@pytest.mark.parametrize(("count", "sides"), [(5, None), (2, 10), (1, 8)])
def test_hit_dice_that_are_not_there_cannot_be_spent(count, sides):
    with pytest.raises(Refusal, match="the sheet has"):
        spend_hit_dice(WIZARD_FIGHTER, count, sides, 0, typed())


@pytest.mark.parametrize(("level", "back"), [(1, 1), (2, 1), (3, 1), (5, 2), (20, 10)])
def test_a_long_rest_gives_back_half_the_hit_dice_rounded_down_but_at_least_one(level, back):
    assert left(regain_hit_dice([HitDicePool(8, level, 0)], GENEROUS)) == {8: back}


def test_the_largest_hit_dice_come_back_first():
    spent = [HitDicePool(6, 4, 0), HitDicePool(10, 2, 0)]
    assert left(regain_hit_dice(spent, GENEROUS)) == {10: 2, 6: 1}


def test_a_table_may_give_all_hit_dice_back():
    spent = [HitDicePool(6, 4, 0), HitDicePool(10, 2, 0)]
    assert left(regain_hit_dice(spent, HouseRules(hit_dice_regained="all"))) == {10: 2, 6: 4}


@seeded
@given(any_pools)
def test_a_long_rest_never_takes_a_hit_die_or_overfills_a_pool(pools):
    after = left(regain_hit_dice(pools, GENEROUS))
    assert all(pool.left <= after[pool.sides] <= pool.total for pool in pools)


def test_a_new_level_adds_an_unspent_hit_die():
    assert add_hit_die([HitDicePool(8, 2, 0)], 8) == [HitDicePool(8, 3, 1)]


def test_a_new_class_starts_a_new_pool():
    assert left(add_hit_die(WIZARD_FIGHTER, 8)) == {10: 1, 8: 1, 6: 3}


def test_changing_the_size_of_hit_dice_gives_none_back():
    assert single_pool(WIZARD_FIGHTER, 8, level=5) == [HitDicePool(8, 5, 4)]


def test_a_corrected_level_changes_the_main_class():
    assert fit_to_level(WIZARD_FIGHTER, 7) == [HitDicePool(10, 2, 1), HitDicePool(6, 5, 5)]


@seeded
@given(any_pools, st.integers(1, 20))
def test_there_is_one_hit_die_a_level(pools, level):
    after = fit_to_level(pools, level)
    assert sum(pool.total for pool in after) == level
    assert all(0 <= pool.left <= pool.total for pool in after)


def test_the_average_of_a_hit_die_rounds_up():
    assert [average_face(sides) for sides in (6, 8, 10, 12)] == [4, 5, 6, 7]


def test_a_level_adds_its_roll_and_con_but_at_least_one_hp():
    assert [hp_for_a_level(5, con=2), hp_for_a_level(1, con=-2)] == [7, 1]


def test_a_fighter_with_con_14_has_12_hp_at_level_1_and_44_at_level_5():
    assert [usual_hp(level, sides=10, con=2) for level in (1, 5)] == [12, 44]
