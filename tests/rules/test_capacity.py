import pytest

from rules.capacity import Burden, die_weight, weigh
from rules.resources import ResourceDie
from rules.wares import Group, Kind, Ware

DAGGER = Ware("Dagger", Kind.WEAPON, weight=1, first_free=True)
WATERSKIN = Ware("Waterskin", weight=1, first_free=True)
CHAIN_MAIL = Ware("Chain mail", Kind.ARMOUR, weight=4)
GEM = Ware("Gem", Kind.GEM)
ARROWS = Ware("Arrows", Kind.RESOURCE, group=Group.AMMUNITION)
TORCHES = Ware("Torches", Kind.RESOURCE, group=Group.TORCHES)
QUIVER = Burden(Ware("Quiver", Kind.CONTAINER, holds=3, ammunition_only=True), 1)


def boxes(ware: Ware, count: int) -> Burden:
    return Burden(ware, count, in_boxes=True)


def bag(holds: int) -> Burden:
    return Burden(Ware("Bag", Kind.CONTAINER, holds=holds), 1)


def load(*burdens: Burden, copper: int = 0):
    return weigh(burdens, copper, capacity=10)


def test_the_load_is_boxes_gear_and_coin():
    carried = load(boxes(TORCHES, 3), Burden(CHAIN_MAIL, 1), copper=200_000)
    assert (carried.boxes, carried.gear, carried.coin, carried.total) == (3, 4, 2, 9)


def test_dice_weigh_one_to_six_and_the_last_use_nothing():
    weights = {"empty": 0, "last": 0, "d4": 1, "d6": 2, "d8": 3, "d10": 4, "d12": 5, "d20": 6}
    assert {die: die_weight(die) for die in ResourceDie} == weights


@pytest.mark.parametrize(("gold", "weight"), [(0, 0), (999, 0), (1000, 1), (1999, 1), (2000, 2)])
def test_only_a_full_thousand_coins_weigh(gold, weight):
    assert load(copper=gold * 100).total == weight


def test_a_purse_counts_as_its_fewest_gold_silver_and_copper():
    assert load(copper=98_199).total == 0
    assert load(copper=98_299).total == 1


def test_gems_count_with_the_coins():
    assert load(Burden(GEM, 10), copper=99_000).total == 1


@pytest.mark.parametrize(("daggers", "weight"), [(0, 0), (1, 0), (2, 1), (3, 2)])
def test_the_first_dagger_is_free(daggers, weight):
    assert load(Burden(DAGGER, daggers)).total == weight


def test_a_dagger_on_a_second_row_is_not_free_again():
    assert load(Burden(DAGGER, 1), Burden(DAGGER, 1)).total == 1


def test_each_kind_of_necessity_has_its_own_free_one():
    assert load(Burden(DAGGER, 1), Burden(WATERSKIN, 1)).total == 0


@pytest.mark.parametrize(
    ("weight", "excess", "dc"),
    [(9, 0, None), (10, 0, None), (14, 4, None), (15, 5, 15), (17, 7, 17)],
)
def test_moving_takes_a_check_from_five_above_capacity(weight, excess, dc):
    carried = load(Burden(Ware("Anvil", weight=weight), 1))
    assert (carried.excess, carried.strain_dc) == (excess, dc)


def test_a_backpack_large_satchel_and_bandolier_hold_twelve():
    assert load(bag(6), bag(4), bag(2)).room == 12


def test_containers_weigh_nothing_and_never_raise_capacity():
    assert (load(bag(6)).total, load(bag(6)).capacity) == (0, 10)


def test_what_is_worn_weighs_but_needs_no_container():
    carried = load(Burden(CHAIN_MAIL, 1, worn=True))
    assert (carried.total, carried.loose) == (4, 0)


def test_what_does_not_fit_is_loose():
    assert load(Burden(CHAIN_MAIL, 1), boxes(TORCHES, 3), bag(6)).loose == 1


def test_a_quiver_holds_only_ammunition():
    assert load(QUIVER, boxes(ARROWS, 1), boxes(TORCHES, 2)).loose == 2


def test_a_quiver_holds_three_boxes():
    assert load(QUIVER, boxes(ARROWS, 5)).loose == 2
