import pytest

from rules.catalogue import CATALOGUE
from rules.wares import Kind
from tests.importing.samples import actor, effect, item, read

LONGSWORD = {"type": {"value": "martialM", "baseItem": "longsword"}}
D8 = {"number": 1, "denomination": 8, "types": ["slashing"]}
PLATE = {"type": {"value": "heavy", "baseItem": "plate"}, "equipped": True}
PROTECTION = [
    effect("Ward", f"system.{key}", "+1")
    for key in ("attributes.ac.bonus", "bonuses.abilities.save")
]


def only(thing, changes=None):
    sheet = read(actor(thing), changes)
    return sheet.items[0], sheet.warnings


def test_every_weapon_and_armour_is_known_by_foundrys_key():
    for ware in (each for each in CATALOGUE.values() if each.is_arms):
        key = ware.name.lower().replace(" ", "").removesuffix("armour").replace("dleather", "d")
        kind = "weapon" if ware.kind is Kind.WEAPON else "equipment"
        thing = item(kind, "Heirloom", type={"value": ware.armour or "shield", "baseItem": key})
        assert only(thing)[0].base == ware.name


@pytest.mark.parametrize(
    ("thing", "base"),
    [
        (item("equipment", "Mithral Half Plate", armor={"type": "medium"}), "Half plate armour"),
        (item("equipment", "Aegis", armor={"type": "shield"}), "Shield"),
        (item("weapon", "Dagger of Venom"), "Dagger"),
        (item("weapon", "Fang", baseItem="handcrossbow"), "Hand crossbow"),
        (item("consumable", "Fackel", identifier="torch"), "Torches"),
        (item("consumable", "Rations (PHB)"), "Rations"),
        (item("consumable", "Pfeile", type={"value": "ammo", "subtype": "arrow"}), "Arrows"),
        (item("consumable", "Arrows +1", type={"value": "ammo", "subtype": "arrow"}), ""),
        (item("container", "Explorer's Pack"), "Backpack"),
        (item("backpack", "Elven Quiver"), "Quiver"),
        (item("container", "Chest"), ""),
        (item("container", "Locket", capacity={"weight": {"value": 1}}), ""),
    ],
)
def test_the_plain_kind_is_found(thing, base):
    assert only(thing)[0].base == base


def test_an_editions_tag_is_no_part_of_a_name():
    assert only(item("consumable", "Arrows (Legacy)"))[0].name == "Arrows"


@pytest.mark.parametrize(
    "figures",
    [
        {"attackBonus": "2", "damage": {"parts": [["1d8[slashing] + @mod + 2", "slashing"]]}},
        {"attackBonus": 2, "damage": {"parts": [["1d8 + 4", "slashing"]]}},
        {"magicalBonus": 2, "properties": ["mgc", "ver"], "damage": {"base": D8, "versatile": {}}},
        {
            "damage": {"base": D8 | {"bonus": "2"}},
            "activities": {"a": {"type": "attack", "attack": {"bonus": "@prof"}}},
        },
    ],
)
def test_a_magic_weapon_has_its_bonus_in_every_version(figures):
    sword, warnings = only(item("weapon", "Dawn", **LONGSWORD, **figures))
    assert (sword.base, sword.homebrew, warnings) == ("Longsword", {}, [])
    assert sword.traits == {"attack_bonus": 2, "damage_bonus": 2}


def test_damage_is_a_trait_where_it_differs_from_the_kinds():
    damage = {"parts": [["1d8+@mod", "radiant"], ["2d6", "fire"]], "versatile": "1d10+@mod"}
    assert only(item("weapon", "Dawn", **LONGSWORD, damage=damage))[0].traits == {
        "damage": "1d8+2d6",
        "versatile_damage": "1d10+2d6",
        "damage_type": "radiant",
    }


@pytest.mark.parametrize(
    "figures",
    [
        {"damage": {"parts": [["1d8r1 + @mod", "slashing"]]}},
        {"damage": {"parts": [["99d6 + 99d6 + @mod", "slashing"]]}},
        {"attackBonus": "1d4"},
        {"attackBonus": 500},
        {"ability": "cha"},
    ],
)
def test_what_a_weapon_cannot_keep_is_warned_of_by_name(figures):
    sword, warnings = only(item("weapon", "Dawn", **LONGSWORD, **figures))
    assert (sword.traits, ["“Dawn”" in warning for warning in warnings]) == ({}, [True])


def test_a_weapon_of_no_known_kind_has_its_figures_in_full():
    figures = {"weaponType": "martialR", "properties": {"amm": True, "two": False}}
    figures |= {
        "damage": {"parts": [["1d10 + @mod", "piercing"]]},
        "range": {"value": 30, "long": 90},
    }
    assert only(item("weapon", "Pistol", **figures))[0].homebrew == {
        "kind": "weapon",
        "martial": True,
        "ranged": True,
        "range": "30/90",
        "damage": "1d10",
        "damage_type": "piercing",
        "properties": ["ammunition"],
    }


@pytest.mark.parametrize(
    ("figures", "traits"),
    [
        ({"armor": {"value": 19}, "stealth": True}, {"ac": 19}),
        ({"armor": {"value": 18, "magicalBonus": 1}}, {"ac_bonus": 1}),
        ({"armor": {"value": 18}, "properties": ["mgc"]}, {"noisy": False}),
        ({"armor": {"value": 18, "magicalBonus": 1}, "properties": ["stealthDisadvantage"]}, {}),
    ],
)
def test_armour_has_what_differs_from_its_kind(figures, traits):
    assert only(item("equipment", "Bulwark", **PLATE, **figures))[0].traits == traits


@pytest.mark.parametrize("equipped", [True, False])
def test_a_cloak_holds_its_bonuses_whether_or_not_it_is_on(equipped):
    sheet = read(actor(item("equipment", "Cloak", PROTECTION, equipped=equipped)))
    assert (sheet.items[0].worn, sheet.bonuses, sheet.warnings) == (equipped, [], [])
    assert sheet.items[0].traits == {"ac_bonus": 1, "save_bonus": 1}


@pytest.mark.parametrize(
    ("thing", "traits"),
    [
        (item("equipment", "Ring", PROTECTION, equipped=True, attunement=1), {}),
        (item("weapon", "Spear +1", attunement="required"), {"attack_bonus": 0, "damage_bonus": 0}),
    ],
)
def test_an_item_that_lacks_its_attunement_gives_no_magic(thing, traits):
    read_item, warnings = only(thing)
    assert read_item.traits == traits
    assert warnings == [f"“{thing['name']}” is not attuned, so it gives no magic bonuses."]


@pytest.mark.parametrize(
    ("origin", "name", "traits"),
    [("Item.Oil", "Plate +1", {"ac_bonus": 1}), ("", "Plate", {}), ("Item.Plate", "Plate", {})],
)
def test_an_enchantment_counts_once_it_has_been_applied(origin, name, traits):
    changes = [
        {"key": "name", "mode": 5, "value": "{} +1"},
        {"key": "system.armor.magicalBonus", "mode": 4, "value": "1"},
        {"key": "system.properties", "mode": 2, "value": "mgc"},
    ]
    magic = {"type": "enchantment", "origin": origin, "changes": changes}
    figures = {"armor": {"value": 18}, "properties": ["stealthDisadvantage"]}
    plate, warnings = only(item("equipment", "Plate", [magic], **PLATE, **figures))
    assert (plate.name, plate.traits, warnings) == (name, traits, [])


def test_a_weapon_that_is_ticked_as_proficient_is_a_proficiency():
    assert read(actor(item("weapon", "Dawn", **LONGSWORD, proficient=1))).weapons == ["Longsword"]
