from contextlib import suppress
from itertools import combinations, product

import pytest

from rules.house import HouseRules
from rules.improvising import (
    AmmunitionBuild,
    ArmourBuild,
    ShieldBuild,
    WeaponBuild,
    ammunition_builds,
    armour_builds,
    costs_a_point,
    point_budget,
    shield_builds,
    takes_a_check,
    weapon_builds,
)
from rules.refusal import BadInput
from rules.resources import ResourceDie
from rules.wares import Armour, Property

FACES = {"last": 1, "d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12, "d20": 20}
# Damage: what may be added, and the pair of which only one may be.
ALLOWED = {
    "d4": ({"finesse", "light", "reach", "thrown", "versatile"}, set()),
    "d6": ({"finesse", "reach", "thrown"}, {"light", "versatile"}),
    "d8": ({"reach"}, {"finesse", "versatile"}),
    "d10": ({"reach"}, set()),
    "d12": (set(), set()),
}
EVERY_SET = [
    frozenset(chosen) for size in range(11) for chosen in combinations(list(Property), size)
]
LEGAL_WEAPONS = {
    (damage, durability, chosen): FACES[damage] + FACES[durability] + 2 * len(chosen)
    for damage, (may_add, one_of) in ALLOWED.items()
    for chosen in EVERY_SET
    if chosen <= may_add | one_of and len(chosen & one_of) < 2
    for durability in FACES
}
LEGAL_ARMOUR = {
    (armour, ac, durability): ac + FACES[durability]
    for armour, least, most in [("light", 11, 13), ("medium", 12, 15), ("heavy", 14, 18)]
    for ac in range(least, most + 1)
    for durability in FACES
}


def weapon(damage: str, durability: str = "d6", *properties: str) -> WeaponBuild:
    chosen = frozenset(map(Property, properties))
    return WeaponBuild(ResourceDie(damage), ResourceDie(durability), chosen)


def accepted(build, *choices) -> set[tuple]:
    found = set()
    for choice in product(*choices):
        with suppress(BadInput):
            build(*choice)
            found.add(choice)
    return found


@pytest.mark.parametrize(
    ("build", "dc"),
    [
        (("d4", "last"), 5),
        (("d4", "d4"), 8),
        (("d8", "d6"), 14),
        (("d6", "d8"), 14),
        (("d6", "d6", "light"), 14),
    ],
)
def test_a_weapon_costs_its_damage_its_durability_and_two_a_property(build, dc):
    assert weapon(*build).dc(in_fight=False) == dc


@pytest.mark.parametrize(("in_fight", "extra"), [(False, 0), (True, 8)])
def test_every_legal_weapon_is_offered_at_its_dc_and_costs_8_more_in_a_fight(in_fight, extra):
    offered = {
        (build.damage, build.durability, build.properties): build.dc(in_fight=in_fight) - extra
        for build in weapon_builds()
    }
    assert offered == LEGAL_WEAPONS


def test_no_weapon_is_offered_twice():
    assert len(weapon_builds()) == (32 + 24 + 6 + 2 + 1) * 7


def test_no_other_weapon_can_be_built():
    unwieldy = {"heavy", "two_handed"}
    assert {
        (damage, durability, chosen - unwieldy if damage in ("d10", "d12") else chosen)
        for damage, durability, chosen in accepted(
            WeaponBuild, ResourceDie, [ResourceDie.D6], EVERY_SET
        )
    } == {build for build in LEGAL_WEAPONS if build[1] == "d6"}


@pytest.mark.parametrize(("damage", "dc"), [("d10", 16), ("d12", 18)])
def test_the_biggest_weapons_are_heavy_and_two_handed_for_free(damage, dc):
    for build in (weapon(damage), weapon(damage, "d6", "heavy", "two_handed")):
        assert build.dc(in_fight=False) == dc
        assert build.ware("Beam").properties == (Property.HEAVY, Property.TWO_HANDED)


def test_a_weapon_is_martial_from_d8():
    martial = [damage for damage in ALLOWED if weapon(damage).ware("Beam").martial]
    assert martial == ["d8", "d10", "d12"]


@pytest.mark.parametrize(("damage", "larger"), [("d4", "1d6"), ("d6", "1d8"), ("d8", "1d10")])
def test_a_versatile_weapon_goes_up_a_die(damage, larger):
    ware = weapon(damage, "d6", "versatile").ware("Plank")
    assert (ware.damage, ware.versatile_damage) == (f"1{damage}", larger)


@pytest.mark.parametrize(("damage", "feet"), [("d4", "20/60"), ("d6", "10/30")])
def test_a_smaller_weapon_is_thrown_further(damage, feet):
    assert weapon(damage, "d6", "thrown").ware("Brick").range == feet


def test_a_weapon_has_only_the_properties_paid_for():
    ware = weapon("d4").ware("Brick")
    assert (ware.properties, ware.range, ware.versatile_damage) == ((), "", "")


def test_nothing_is_found_already_broken():
    with pytest.raises(BadInput, match="at least one hit"):
        weapon("d12", "empty")


def test_ac_12_armour_with_d6_durability_is_dc_18():
    assert ArmourBuild(Armour.LIGHT, 12, ResourceDie.D6).dc(in_fight=False) == 18


def test_every_legal_armour_is_offered_at_its_dc():
    assert {
        (build.armour, build.ac, build.durability): build.dc(in_fight=False)
        for build in armour_builds()
    } == LEGAL_ARMOUR


def test_no_other_armour_can_be_built():
    assert accepted(ArmourBuild, Armour, range(25), ResourceDie) == set(LEGAL_ARMOUR)


def test_improvised_armour_keeps_its_kind_and_ac():
    ware = ArmourBuild(Armour.MEDIUM, 15, ResourceDie.D6).ware("Pans")
    assert (ware.kind, ware.armour, ware.ac) == ("armour", "medium", 15)


def test_dc_14_gives_a_d12_shield_of_ac_2():
    shield = ShieldBuild(ResourceDie.D12)
    assert (shield.dc(in_fight=False), shield.ware("Lid").ac) == (14, 2)


@pytest.mark.parametrize(("in_fight", "base"), [(False, 2), (True, 10)])
def test_every_legal_shield_is_offered_at_its_dc(in_fight, base):
    offered = {build.durability: build.dc(in_fight=in_fight) for build in shield_builds()}
    assert offered == {durability: base + faces for durability, faces in FACES.items()}


def test_no_other_shield_can_be_built():
    assert accepted(ShieldBuild, ResourceDie) == set(product(FACES))


def test_ammunition_costs_8_and_twice_its_faces():
    offered = {build.die: build.dc(in_fight=True) for build in ammunition_builds()}
    assert offered == {"d4": 16, "d6": 20, "d8": 24, "d10": 28, "d12": 32}


def test_no_other_ammunition_can_be_found():
    assert accepted(AmmunitionBuild, ResourceDie) == set(product(["d4", "d6", "d8", "d10", "d12"]))


@pytest.mark.parametrize(
    ("cost", "check", "point"),
    [("check", True, False), ("point", False, True), ("both", True, True)],
)
def test_improvising_takes_a_check_a_point_or_both(cost, check, point):
    house = HouseRules(improvise_cost=cost)
    assert (takes_a_check(house), costs_a_point(house)) == (check, point)


@pytest.mark.parametrize("cost", ["check", "point", "both"])
@pytest.mark.parametrize("no_pool", [{"retrieval_points": False}, {"inventory": "supply"}])
def test_without_a_retrieval_pool_the_cost_is_the_check(cost, no_pool):
    house = HouseRules(improvise_cost=cost, **no_pool)
    assert (takes_a_check(house), costs_a_point(house)) == (True, False)


def test_a_point_buys_a_budget_of_ten_and_perception():
    assert [point_budget(bonus) for bonus in (-1, 4)] == [9, 14]
