import pytest

from rules.combat import armour_class, attack_hits, damage_formula, is_proficient, weapon_modifier
from rules.wares import Armour, Kind, Property, Ware

LIGHT = Ware("Leather", Kind.ARMOUR, armour=Armour.LIGHT, ac=11)
MEDIUM = Ware("Hide", Kind.ARMOUR, armour=Armour.MEDIUM, ac=12)
HEAVY = Ware("Ring mail", Kind.ARMOUR, armour=Armour.HEAVY, ac=14)
SHIELD = Ware("Shield", Kind.SHIELD, ac=2)
LONGSWORD = Ware("Longsword", Kind.WEAPON, damage="1d8", versatile_damage="1d10", martial=True)
DAGGER = Ware("Dagger", Kind.WEAPON, damage="1d4", properties=(Property.FINESSE,))
SHORTBOW = Ware("Shortbow", Kind.WEAPON, damage="1d6", ranged=True)


@pytest.mark.parametrize(("dex", "expected"), [(4, [15, 14, 14]), (-1, [10, 11, 14])])
def test_dex_adds_fully_to_light_armour_up_to_2_to_medium_and_not_to_heavy(dex, expected):
    assert [armour_class([armour], dex) for armour in (LIGHT, MEDIUM, HEAVY)] == expected


def test_without_armour_ac_is_ten_and_dex():
    assert armour_class([], dex=3) == 13


def test_unarmoured_defence_takes_a_shield_but_gives_way_to_armour():
    assert armour_class([SHIELD], dex=0, unarmoured=15) == 17
    assert armour_class([LIGHT], dex=0, unarmoured=15) == 11


def test_only_one_armour_and_one_shield_count():
    assert armour_class([LIGHT, HEAVY, SHIELD, SHIELD], dex=0) == 16


@pytest.mark.parametrize(("strength", "dex"), [(3, 1), (1, 3)])
def test_melee_uses_strength_ranged_dex_and_finesse_the_better(strength, dex):
    modifiers = [weapon_modifier(each, strength, dex) for each in (LONGSWORD, SHORTBOW, DAGGER)]
    assert modifiers == [strength, dex, 3]


def test_a_martial_weapon_needs_martial_proficiency_or_its_own():
    assert is_proficient(DAGGER, ["simple"])
    assert not is_proficient(LONGSWORD, ["simple"])
    assert is_proficient(LONGSWORD, ["Martial"])
    assert is_proficient(LONGSWORD, ["longswords"])


def test_only_a_versatile_weapon_hits_harder_in_two_hands():
    assert str(damage_formula(LONGSWORD, 3)) == "1d8+3"
    assert str(damage_formula(LONGSWORD, 3, two_handed=True)) == "1d10+3"
    assert str(damage_formula(DAGGER, -1, two_handed=True)) == "1d4-1"


def test_an_attack_hits_at_or_above_the_ac():
    assert attack_hits(face=10, total=15, ac=15)
    assert not attack_hits(face=10, total=14, ac=15)


def test_an_attack_always_hits_on_a_20_and_misses_on_a_1():
    assert attack_hits(face=20, total=20, ac=30)
    assert not attack_hits(face=1, total=12, ac=10)
