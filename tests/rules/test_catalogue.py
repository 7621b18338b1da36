import pytest

from rules.capacity import Burden, weigh
from rules.catalogue import (
    ALIASES,
    CATALOGUE,
    IRON_RATIONS,
    RATIONS,
    TOOLS,
    catalogue_key,
    find_ware,
)
from rules.formulas import parse_formula
from rules.money import parse_money
from rules.wares import Armour, Group, Kind, Property, Ware
from rules.words import match_key

WARES = list(CATALOGUE.values())


def ware(name: str) -> Ware:
    return CATALOGUE[match_key(name)]


def named(text: str) -> set[str]:
    return set(text.split(", "))


def prices(table: dict[str, str]) -> dict[str, int]:
    return {name: parse_money(price) for price, names in table.items() for name in named(names)}


def room_for_boxes(strength: int, gear: str) -> int:
    return strength - weigh([Burden(ware(name), 1) for name in named(gear)], 0, strength).total


def test_resources_come_first():
    is_resource = [each.kind is Kind.RESOURCE for each in WARES]
    assert is_resource == sorted(is_resource, reverse=True)


def test_only_the_priced_resources_are_on_a_die():
    assert {each.name: each.price for each in WARES if each.on_die} == prices(
        {
            "1 cp": "Torches, Chalk, Candles",
            "5 cp": "Darts",
            "1 sp": "Oil",
            "5 sp": "Rations, Iron rations",
            "1 gp": "Arrows, Bolts, Needles, Caltrops, Ball bearings, Rope",
            "5 gp": "Healer's kit",
            "25 gp": "Acid, Holy water",
            "50 gp": "Alchemist's fire, Antitoxin, Potion of healing",
            "100 gp": "Basic poison",
        }
    )


def test_only_the_resources_of_supply_have_boxes():
    assert {each.name: each.box_price for each in WARES if each.box_price} == prices(
        {
            "1 sp": "Torches",
            "5 sp": "Rations, Clothing, Oil, Spikes",
            "1 gp": "Arrows, Bolts, Rope, Bandages",
            "2 gp": "Iron rations",
            "5 gp": "Spell components",
        }
    )


def test_potions_poison_acid_and_fire_are_precious():
    precious = {each.name for each in WARES if each.precious}
    assert precious == named("Potion of healing, Basic poison, Acid, Alchemist's fire")


def test_arrows_bolts_and_rope_can_be_recovered():
    assert {each.name for each in WARES if each.recoverable} == named("Arrows, Bolts, Rope")


def test_normal_rations_perish_and_iron_ones_keep():
    assert [each for each in WARES if each.perishable] == [RATIONS]
    assert [each for each in WARES if each.group is Group.RATIONS] == [RATIONS, IRON_RATIONS]


def test_every_resource_on_a_die_has_a_tool_that_makes_it():
    assert {each.tool for each in WARES if each.on_die} <= set(TOOLS)
    assert ware("Arrows").tool == "Carpenter's tools"
    assert ware("Potion of healing").tool == "Herbalism kit"


def test_a_potion_of_healing_heals_2d4_plus_2():
    assert ware("Potion of healing").heals == "2d4+2"


def test_darts_are_the_only_weapon_on_a_die():
    assert [each.name for each in WARES if each.on_die and each.damage] == ["Darts"]


def test_every_formula_can_be_rolled():
    written = {text for each in WARES for text in (each.damage, each.versatile_damage, each.heals)}
    for text in written - {""}:
        assert str(parse_formula(text)) == text


def test_a_resource_weighs_only_by_its_boxes():
    assert {each.weight for each in WARES if each.kind is Kind.RESOURCE} == {0}


@pytest.mark.parametrize(
    ("weight", "names"),
    [
        (0, "Backpack, Common clothes, Signet ring, Paper, Gem"),
        (1, "Club, Handaxe, Light hammer, Sickle, Javelin, Bedroll, Hooded lantern, Crowbar"),
        (1, "Grappling hook, Smith's tools, Herbalism kit, Lute"),
        (2, "Mace, Rapier, Longsword, Quarterstaff, Shortbow, Light crossbow, Hand crossbow"),
        (2, "Tent, Shovel, Pole"),
        (3, "Shield, Longbow, Heavy crossbow, Greatclub"),
        (4, "Glaive, Greataxe, Greatsword, Halberd, Maul, Pike, Ring mail, Chain mail"),
        (5, "Splint armour, Plate armour"),
    ],
)
def test_gear_weighs_what_the_table_says(weight, names):
    assert {name: ware(name).weight for name in named(names)} == dict.fromkeys(named(names), weight)


@pytest.mark.parametrize(("armour", "weight"), [(Armour.LIGHT, 1), (Armour.MEDIUM, 3)])
def test_light_armour_weighs_one_and_medium_three(armour, weight):
    assert {each.weight for each in WARES if each.armour is armour} == {weight}


def test_the_first_of_each_small_necessity_is_free():
    necessities = named("Dagger, Sling, Waterskin, Tinderbox, Mess kit, Spellbook, Thieves' tools")
    focuses = named("Spell focus, Holy symbol, Druidic focus, Component pouch")
    free = {each.name: each.weight for each in WARES if each.first_free}
    assert free == dict.fromkeys(necessities | focuses, 1)


def test_containers_hold_what_the_table_says():
    assert {each.name: each.holds for each in WARES if each.kind is Kind.CONTAINER} == {
        "Backpack": 6,
        "Large satchel": 4,
        "Sack": 4,
        "Quiver": 3,
        "Small satchel": 2,
        "Bandolier": 2,
        "Belt pouch": 1,
    }
    assert [each.name for each in WARES if each.ammunition_only] == ["Quiver"]


def test_a_hireling_is_paid_by_the_day_and_a_mule_or_cart_is_bought():
    carriers = [each for each in WARES if each.kind is Kind.CARRIER]
    assert [(each.name, each.holds, each.price, each.wage) for each in carriers] == [
        ("Hireling", 5, 0, 20),
        ("Mule", 14, 800, 0),
        ("Cart", 40, 1500, 0),
    ]


def test_a_strength_16_fighter_has_room_for_six_boxes():
    assert room_for_boxes(16, "Chain mail, Longsword, Shield, Bedroll") == 6


def test_a_strength_8_wizard_has_room_for_five_boxes():
    assert room_for_boxes(8, "Quarterstaff, Bedroll, Spellbook, Dagger, Spell focus") == 5


def test_a_versatile_weapon_has_a_second_damage_die():
    for each in WARES:
        assert (Property.VERSATILE in each.properties) == bool(each.versatile_damage)


def test_every_ware_survives_being_stored():
    assert [Ware.from_traits(each.as_traits()) for each in WARES] == WARES


def test_every_ware_answers_to_its_name_its_key_and_its_aliases():
    for each in WARES:
        for name in (each.name, each.key, *ALIASES.get(each.name, ())):
            assert find_ware(name) is each
    assert set(ALIASES) <= {each.name for each in WARES}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("thieves’ tools", "Thieves' tools"),
        (" ARROWS ", "Arrows"),
        ("Torch", "Torches"),
        ("Leather", "Leather armour"),
        ("Leather Armor", "Leather armour"),
        ("Studded Leather", "Studded leather armour"),
        ("Half Plate", "Half plate armour"),
        ("Chainmail", "Chain mail"),
        ("Short sword", "Shortsword"),
        ("Crossbow, light", "Light crossbow"),
        ("Crossbow bolt(s)", "Bolts"),
        ("Crossbow Bolts (20)", "Bolts"),
        ("Arrows (20)", "Arrows"),
        ("Rations (1 day)", "Rations"),
        ("Rope, Hempen (50 feet)", "Rope"),
        ("Hempen Rope (50 ft.)", "Rope"),
        ("Oil (flask)", "Oil"),
        ("Oil Flask", "Oil"),
        ("Flask of Holy Water", "Holy water"),
        ("Acid (vial)", "Acid"),
        ("Ball Bearings (bag of 1,000)", "Ball bearings"),
        ("Poison, Basic (vial)", "Basic poison"),
        ("Healing potion", "Potion of healing"),
        ("Potion of Healing (Greater)", "Potion of greater healing"),
        ("Pouch", "Belt pouch"),
        ("Clothes, Common", "Common clothes"),
        ("Clothes, Traveler's", "Traveller's clothes"),
        ("Lantern, Hooded", "Hooded lantern"),
        ("Jeweler's Tools", "Jeweller's tools"),
        ("Ink (1 ounce bottle)", "Ink"),
        ("Pole (10-foot)", "Pole"),
        ("Hammer, Sledge", "Sledgehammer"),
    ],
)
def test_a_ware_is_found_by_the_names_that_people_use(typed, meant):
    assert catalogue_key(typed) == ware(meant).key


@pytest.mark.parametrize(
    "name",
    ["Longsword +1", "Arrows (+1)", "Dagger (silvered)", "Potion of Poison", "Bag", "李", "()", ""],
)
def test_anything_else_keeps_its_own_name(name):
    assert find_ware(name) is None
    assert catalogue_key(name) == match_key(name)


def test_a_weapon_with_the_ammunition_property_knows_what_it_shoots():
    shots = [each.shoots for each in CATALOGUE.values() if Property.AMMUNITION in each.properties]
    assert shots
    assert [each for each in shots if match_key(each) not in CATALOGUE] == []
