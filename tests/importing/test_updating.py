"""What a file's figures become on a sheet, and what an update from a newer one leaves alone."""

from tests.exporting.files import changed, upload
from tests.importing.samples import actor, character, foundry_class, gear, item
from tests.importing.test_actions import IMPORT, levelled_up, reimport, stock


def names(sheet):
    return [each["name"] for each in sheet["items"]]


def uses(sheet):
    return {each["name"]: (each["value"], each["maximum"]) for each in sheet["trackers"]}


def wizard(level, *items):
    return actor() | {"items": [foundry_class("Wizard", 6, "max", *["avg"] * (level - 1)), *items]}


def test_slots_arrive_with_what_is_spent_and_an_update_keeps_what_was_spent_here(table):
    spells = {"spell1": {"value": 1}, "spell2": {"value": 2}}
    marta = upload(table.ann, IMPORT, changed(wizard(3), {"system.spells": spells}))
    assert marta["classes"] == [{"name": "Wizard", "level": 3}]
    assert uses(marta) == {
        "1st-level slots": (1, 4),
        "2nd-level slots": (2, 2),
        "Arcane Recovery": (1, 1),
    }
    after = uses(reimport(table.ann, marta, wizard(5)))
    assert (after["1st-level slots"], after["3rd-level slots"]) == ((1, 4), (2, 2))


def test_a_renamed_magic_weapon_has_its_kinds_figures_and_its_bonus(table):
    kind = {"type": {"value": "martialM", "baseItem": "longsword"}, "properties": ["mgc"]}
    marta = upload(table.ann, IMPORT, actor(item("weapon", "Dawn", magicalBonus=2, **kind)))
    (sword,) = marta["items"]
    figures = [sword["traits"][name] for name in ("base", "damage", "damage_type", "attack_bonus")]
    assert (sword["name"], figures) == ("Dawn", ["Longsword", "1d8", "slashing", 2])


def test_a_typed_ac_is_the_sheets_and_a_shield_still_counts(table):
    shield = item("equipment", "Shield", equipped=True)
    flat = {"system.attributes.ac": {"calc": "flat", "flat": 19}}
    marta = upload(table.ann, IMPORT, changed(actor(shield), flat))
    assert marta["ac"] == 19
    table.ann.patch(f"items/{marta['items'][0]['id']}", equipped=False)
    assert table.ann.get(f"characters/{marta['id']}")["ac"] == 17


def test_legacy_arrows_are_arrows_and_a_pack_is_a_backpack(table):
    document = actor(stock("Arrows (Legacy)", 20), item("container", "Explorer's Pack"))
    assert names(upload(table.ann, IMPORT, document)) == ["Arrows", "Backpack"]


def test_one_healers_kit_is_ten_uses(table):
    document = character() | {"inventory": [gear("Healer's Kit")]}
    assert upload(table.ann, IMPORT, document)["items"][0]["die"] == "d8"


def test_what_was_given_away_does_not_come_back_and_what_is_new_does(table):
    staff, club = item("weapon", "Quarterstaff"), item("weapon", "Club")
    marta = upload(table.ann, IMPORT, actor(staff))
    table.ann.post(f"items/{marta['items'][0]['id']}/stash")
    assert names(reimport(table.ann, marta, actor(staff, club), new_items="false")) == []
    assert names(reimport(table.ann, marta, actor(club))) == ["Club"]
    assert names(reimport(table.ann, marta, actor(staff, club))) == ["Club"]


def test_what_was_added_here_stays_and_what_the_file_drops_goes(table):
    trained = {"system.skills": {"ath": {"value": 1}}, "system.tools": {"thief": {"value": 1}}}
    marta = upload(table.ann, IMPORT, changed(actor(), trained))
    luck = [{"name": "Luck", "to": "saves", "amount": 1}]
    here = {"tools": [*marta["tools"], "Lute"], "skills": {"arcana": "expert"}, "bonuses": luck}
    table.ann.patch(f"characters/{marta['id']}", **here)
    after = reimport(table.ann, marta, actor())
    assert (after["tools"], after["skills"], after["bonuses"]) == (["Lute"], here["skills"], luck)


def test_at_home_too_a_file_is_no_rest(table):
    marta = upload(table.ann, IMPORT, changed(actor(), {"items.0.system.hitDiceUsed": 2}))
    table.ann.post(f"characters/{marta['id']}/damage", amount=20)
    table.ann.post(f"characters/{marta['id']}/damage", amount=1)
    after = reimport(table.ann, marta, levelled_up())
    assert (after["hp"], after["hit_dice"][0]["left"], after["death_saves"]["failures"]) == (
        0,
        2,
        1,
    )


def test_the_changes_can_be_seen_first(table):
    marta = upload(table.ann, IMPORT, actor())
    before, log = table.ann.get(f"characters/{marta['id']}"), table.dm.all("events")
    other = wizard(3, item("weapon", "Club")) | {"name": "Zed"}
    shown = reimport(table.ann, marta, other, 409, preview="true")
    assert (shown["code"], "“Zed”, not Marta" in shown["message"]) == ("preview", True)
    assert {"Class and level: Fighter 3 → Wizard 3", "“Club”: none → 1"} < set(shown["changes"])
    assert (table.ann.get(f"characters/{marta['id']}"), table.dm.all("events")) == (before, log)


def test_a_characters_own_file_keeps_its_classes_and_takes_this_tables_edition(table):
    ilo = table.ann.post("characters", name="Ilo", kit="monk", level=5)
    table.ann.post(f"trackers/{ilo['trackers'][0]['id']}/count", times=2)
    file = table.ann.get(f"characters/{ilo['id']}/export")
    twin = upload(table.ann, IMPORT, file)
    assert table.ann.get(f"characters/{twin['id']}/export") == file
    table.house_rules(edition="2024")
    twin = upload(table.ann, IMPORT, file)
    assert uses(twin) == {"Focus Points": (3, 5), "Uncanny Metabolism": (1, 1)}
    assert twin["powers"][0]["damage"] == "1d8"


def test_numbers_written_as_text_are_read_and_an_untrained_weapon_is_told(table):
    lute, club = item("tool", "Lute", proficient="1"), item("weapon", "Club", proficient="0")
    document = changed(actor(lute, club), {"system.traits": {"weaponProf": {"value": ["sim"]}}})
    marta = upload(table.ann, IMPORT, document)
    assert marta["tools"] == ["Lute"]
    assert "“Club” is marked as untrained" in marta["warnings"][0]


def test_an_update_keeps_a_typed_ac_and_says_when_the_ac_is_not_the_files(table):
    marta = upload(table.ann, IMPORT, wizard(3))
    assert not [e for e in reimport(table.ann, marta, wizard(3))["warnings"] if "AC is" in e]
    table.ann.patch(f"characters/{marta['id']}", unarmoured_ac=17)
    after = reimport(table.ann, marta, wizard(5))
    assert after["ac"] == 17
    assert f"AC is 17 here, and {marta['ac']} in the file" in " ".join(after["warnings"])


def test_an_update_names_an_item_whose_bonuses_it_does_not_take(table):
    marta = upload(table.ann, IMPORT, actor(item("weapon", "Longsword")))
    magic = actor(item("weapon", "Longsword", magicalBonus=2, properties=["mgc"]))
    assert "bonuses differ: Longsword." in " ".join(reimport(table.ann, marta, magic)["warnings"])


def test_a_maximum_that_one_file_overrode_is_the_next_files(table):
    fewer = {"system.spells": {"spell1": {"value": 3, "override": 3}}}
    marta = upload(table.ann, IMPORT, changed(wizard(3), fewer))
    assert uses(marta)["1st-level slots"] == (3, 3)
    assert uses(reimport(table.ann, marta, wizard(5)))["1st-level slots"] == (4, 4)


def test_a_lower_maximum_never_knocks_anyone_out(table):
    hale = {"system.attributes.hp.max": 90, "system.attributes.hp.value": 90}
    marta = upload(table.ann, IMPORT, changed(actor(), hale))
    table.ann.post(f"characters/{marta['id']}/damage", amount=80)
    assert reimport(table.ann, marta, actor())["hp"] == 1


def test_someone_who_arrives_down_wakes_when_healed(table):
    out_cold = {"effects": [{"name": "Unconscious", "statuses": ["unconscious"], "changes": []}]}
    marta = upload(
        table.ann, IMPORT, changed(actor(), {"system.attributes.hp.value": 0}) | out_cold
    )
    healed = table.ann.post(f"characters/{marta['id']}/heal", amount=5)
    assert (marta["hp"], healed["life"], healed["effects"]) == (0, "up", [])


def test_darts_with_a_bonus_in_their_name_are_magic_darts(table):
    (darts,) = upload(table.ann, IMPORT, actor(item("weapon", "Dart +1", quantity=10)))["items"]
    assert (darts["traits"]["damage"], darts["traits"]["attack_bonus"]) == ("1d4", 1)


def test_one_bag_of_caltrops_is_ten_uses(table):
    document = character() | {"inventory": [gear("Caltrops (bag of 20)")]}
    assert upload(table.ann, "characters/import", document)["items"][0]["die"] == "d8"
