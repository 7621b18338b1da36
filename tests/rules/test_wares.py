import json

from rules.wares import Armour, Group, Kind, Property, Ware


def test_only_what_sets_a_ware_apart_is_stored():
    assert Ware("Bedroll", weight=1).as_traits() == {"name": "Bedroll", "weight": 1}


def test_sold_out_and_free_are_not_mistaken_for_unset():
    ware = Ware("Arrows", stock=0, box_price=0)
    assert Ware.from_traits(ware.as_traits()) == ware


def test_a_ware_comes_back_from_json_with_its_types():
    ware = Ware(
        "Oddity",
        Kind.ARMOUR,
        group=Group.TORCHES,
        armour=Armour.HEAVY,
        properties=(Property.REACH,),
    )
    assert repr(Ware.from_traits(json.loads(json.dumps(ware.as_traits())))) == repr(ware)


def test_wares_of_one_name_share_a_key():
    assert Ware(" ARROWS ").key == Ware("Arrow").key
