import pytest

from rules.abilities import Ability
from rules.capacity import Burden, weigh
from rules.catalogue import CATALOGUE, TOOLS
from rules.combat import is_proficient
from rules.kits import KITS
from rules.wares import Kind, Property

WARES = {ware.name: ware for ware in CATALOGUE.values()}
SHOOTS = {"Longbow": "Arrows", "Shortbow": "Arrows", "Light crossbow": "Bolts"}


@pytest.fixture(params=KITS)
def kit(request):
    return KITS[request.param]


def test_each_class_has_a_kit_with_its_hit_die():
    assert {name: kit.hit_die for name, kit in KITS.items()} == {
        "barbarian": 12,
        **dict.fromkeys(("fighter", "paladin", "ranger"), 10),
        **dict.fromkeys(("bard", "cleric", "druid", "monk", "rogue", "warlock"), 8),
        **dict.fromkeys(("sorcerer", "wizard"), 6),
    }


def test_a_kit_has_the_standard_array(kit):
    assert sorted(kit.scores.values()) == [8, 10, 12, 13, 14, 15]


def test_a_kit_names_only_what_the_catalogue_has(kit):
    assert set(kit.tools) <= set(TOOLS)
    assert set(kit.weapons) <= {"simple", "martial", *WARES}
    assert set(kit.worn) <= set(kit.gear)
    assert all(WARES[name].kind is not Kind.RESOURCE for name in kit.gear)


def test_a_kit_is_proficient_with_its_own_weapons(kit):
    weapons = [WARES[name] for name in (*kit.gear, *kit.dice) if WARES[name].damage]
    assert weapons
    assert all(is_proficient(weapon, kit.weapons) for weapon in weapons)


def test_a_kit_has_food_light_and_ammunition_in_either_inventory(kit):
    shot = {SHOOTS[name] for name in kit.gear if Property.AMMUNITION in WARES[name].properties}
    assert {"Rations", "Torches", *shot} <= kit.dice.keys() & kit.boxes.keys()


def test_a_kit_starts_on_middling_dice(kit):
    assert all(WARES[name].on_die and 6 <= die.faces <= 12 for name, die in kit.dice.items())


def test_a_kit_is_within_its_supply_score(kit):
    assert all(WARES[name].box_price and 1 <= boxes <= 5 for name, boxes in kit.boxes.items())
    assert sum(kit.boxes.values()) <= kit.scores[Ability.INT]


def test_a_kit_fits_its_capacity_and_its_containers_under_supply(kit):
    gear = [Burden(WARES[name], count, worn=name in kit.worn) for name, count in kit.gear.items()]
    boxes = [Burden(WARES[name], count, in_boxes=True) for name, count in kit.boxes.items()]
    load = weigh(gear + boxes, kit.copper, kit.scores[Ability.STR])
    assert (load.excess, load.loose) == (0, 0)
