import pytest

from tests.importing.samples import beyond_class, character, gear, mod, read

PLUS_ONE = [mod("bonus", "magic", 1)]


def weapon(name, kind, dice, damage_type="Slashing", **more):
    figures = {"type": kind, "damage": {"diceString": dice}, "damageType": damage_type}
    return gear(name, filterType="Weapon", **figures | more)


def sword(name="Longsword", **more):
    return weapon(name, "Longsword", "1d8", **more)


def armour(name, kind, type_id, ac, **more):
    figures = {"baseArmorName": kind, "armorTypeId": type_id, "armorClass": ac}
    return gear(name, filterType="Armor", **figures | more)


def carrying(row, typed=None, **modifiers):
    values = [{"typeId": box, "valueId": "1", "value": n} for box, n in (typed or {}).items()]
    sheet = read(character(**modifiers), {"inventory": [row], "characterValues": values})
    return sheet.items[0], sheet.warnings


@pytest.mark.parametrize(
    ("row", "base"),
    [
        (sword("Oathkeeper"), "Longsword"),
        (weapon("Whisper", "Crossbow, Hand", "1d6", "Piercing"), "Hand crossbow"),
        (armour("Glamoured Coat", "Studded Leather", 1, 12), "Studded leather armour"),
        (armour("Pot Lid", None, 4, 2), "Shield"),
        (gear("Staff of Ash", weaponBehaviors=[{"type": "Quarterstaff"}]), "Quarterstaff"),
        (gear("Bottomless Bag", isContainer=True, capacityWeight=500), "Backpack"),
        (gear("Purse", isContainer=True, capacityWeight=6), "Belt pouch"),
        (gear("Barrel", isContainer=True, weight=70), ""),
        (gear("Amulet", subType="Holy Symbol"), "Holy symbol"),
        (gear("Wyvern Poison", subType="Poison"), ""),
    ],
)
def test_an_item_is_of_the_kind_that_the_file_says(row, base):
    item, warnings = carrying(row)
    assert (item.base, item.traits, item.homebrew, warnings) == (base, {}, {}, [])


def test_a_legacy_item_goes_by_its_plain_name():
    assert carrying(gear("Arrows (Legacy)"))[0].name == "Arrows"


def test_a_magic_weapons_bonus_counts_once():
    granted = [mod("bonus", "magic", 2, componentId=9)]
    for own_list in (granted, None):
        item, warnings = carrying(sword(id=9, grantedModifiers=own_list), item=granted)
        assert (item.traits, warnings) == ({"attack_bonus": 2, "damage_bonus": 2}, [])


def test_an_item_that_is_put_away_keeps_its_bonuses_for_when_it_is_worn():
    granted = [mod("bonus", "saving-throws", 1), mod("bonus", "ability-checks", 1)]
    item, _ = carrying(gear("Lucky Stone", grantedModifiers=granted))
    assert (item.worn, item.traits) == (False, {"save_bonus": 1, "check_bonus": 1})


def test_an_item_that_lacks_its_attunement_gives_nothing_whatever_its_name():
    item, warnings = carrying(sword("Moonblade +1", canAttune=True, grantedModifiers=PLUS_ONE))
    assert item.traits == {"attack_bonus": 0}
    assert warnings == ["“Moonblade +1” is not attuned, so it gives no bonuses."]


def test_a_new_name_gives_no_bonus():
    item, _ = carrying(armour("Shield", "Shield", 4, 2), {8: "Shield +3"})
    assert (item.name, item.base, item.traits) == ("Shield +3", "Shield", {"ac_bonus": 0})


def test_a_name_typed_for_a_spell_with_the_same_id_is_not_the_items():
    values = [{"typeId": 8, "valueId": "1", "valueTypeId": "435869154", "value": "Zap"}]
    inventory = [sword() | {"entityTypeId": 1439493548}]
    sheet = read(character(), {"inventory": inventory, "characterValues": values})
    assert sheet.items[0].name == "Longsword"


def test_typed_bonuses_add_to_the_magic():
    item, _ = carrying(sword(grantedModifiers=PLUS_ONE), {12: 2, 10: 3})
    assert item.traits == {"attack_bonus": 3, "damage_bonus": 4}


def test_a_typed_attack_becomes_the_bonus_that_reaches_it():
    item, _ = carrying(sword(), {13: 9}, feat=[mod("proficiency", "martial-weapons")])
    assert item.traits == {"attack_bonus": 9 - 2 - 2}


def test_only_the_figures_that_differ_from_the_plain_kind_are_given():
    mithral = armour("Mithral Plate", "Plate", 3, 18, stealthCheck=1)
    assert carrying(mithral)[0].traits == {"noisy": False}
    assert carrying(armour("Thick Hide", "Hide", 2, 13))[0].traits == {"ac": 13}
    trident = weapon("Trident", "Trident", "1d8", "Piercing")
    listed = [{"name": "Thrown"}, {"name": "Versatile", "notes": "1d10"}, {"name": "Topple"}]
    trident["definition"]["properties"] = listed
    assert carrying(trident)[0].traits == {"damage": "1d8", "versatile_damage": "1d10"}


def test_magic_may_change_a_weapons_properties_and_damage_type():
    granted = [mod("weapon-property", "finesse"), mod("replace-damage-type", "radiant")]
    traits = carrying(sword("Dawn", grantedModifiers=granted))[0].traits
    assert traits == {"properties": ["finesse", "versatile"], "damage_type": "radiant"}


def test_arms_of_no_known_kind_bring_their_own_figures():
    listed = [{"name": "Ammunition"}, {"name": "Two-Handed"}]
    more = {"properties": listed, "attackType": 2, "categoryId": 2, "range": 40, "longRange": 120}
    assert carrying(weapon("Musket", "Musket", "1d12", "Piercing", **more))[0].homebrew == {
        "kind": "weapon",
        "damage": "1d12",
        "damage_type": "piercing",
        "range": "40/120",
        "properties": ["two_handed", "ammunition"],
        "martial": True,
        "ranged": True,
    }
    spiked = carrying(armour("Spiked Armor", "Spiked Armor", 2, 14, stealthCheck=2))[0]
    assert spiked.homebrew == {"kind": "armour", "armour": "medium", "ac": 14, "noisy": True}


@pytest.mark.parametrize(
    ("granted", "typed", "warning"),
    [
        (
            mod("damage", "fire", dice={"diceString": "2d6"}),
            {},
            "damage was left out: it is rolled",
        ),
        (mod("bonus", "magic", 2, restriction="Against giants"), {}, "it has a condition"),
        (mod("bonus", "magic", 51), {}, "out of range"),
        (mod("proficiency", "self"), {}, "proficiency"),
        (mod("sense", "darkvision"), {29: True}, "hex weapon"),
        (mod("sense", "darkvision"), {30: 12}, "damage typed"),
    ],
)
def test_what_a_weapon_cannot_keep_is_named(granted, typed, warning):
    item, (said,) = carrying(sword("Ember", grantedModifiers=[granted]), typed)
    assert (item.traits, "“Ember”" in said, warning in said) == ({}, True, True)


def test_magic_ammunition_is_ammunition_and_its_bonus_is_warned_of():
    row = gear("Arrows, +1", subType="Ammunition", isConsumable=True, grantedModifiers=PLUS_ONE)
    item, warnings = carrying(row)
    assert (item.base, warnings) == ("Arrows", ["What “Arrows, +1” adds to attacks was left out."])


def test_a_potion_does_nothing_until_it_is_drunk():
    granted = [mod("bonus", "armor-class", 2)]
    item, warnings = carrying(gear("Philtre", isConsumable=True, grantedModifiers=granted))
    assert (item.traits, warnings) == ({}, [])


def test_a_nimble_monk_is_told_of_a_monk_weapon_that_the_srd_lacks():
    staff = weapon("Quarterstaff", "Quarterstaff", "1d6", "Bludgeoning", isMonkWeapon=True)
    monk = {"classes": [beyond_class("Monk", 8, 1)], "stats.1.value": 18}
    assert read(character(), monk | {"inventory": [staff]}).warnings == []
    (warning,) = read(character(), monk | {"inventory": [sword(isMonkWeapon=True)]}).warnings
    assert "attacks with Strength" in warning


def test_an_artificer_is_told_that_infusions_are_not_in_the_file():
    (warning,) = read(character(), {"classes": [beyond_class("Artificer", 8, 2)]}).warnings
    assert "infusions" in warning
