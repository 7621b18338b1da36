from characters.models import Item
from tests.characters.playing import Thing, amounts, come_home, sheet


def test_the_catalogue_matches_names_as_they_are_typed(table):
    ilo = sheet(table.ann)
    for typed, name in {
        "thieves’ tools": "Thieves' tools",
        " ARROWS ": "Arrows",
        "Torch": "Torches",
        "torches": "Torches",
    }.items():
        assert ilo.do("items", name=typed)["name"] == name


def test_the_catalogue_knows_what_is_on_a_die_and_what_never_is(table):
    ilo = sheet(table.ann)
    for name in ("Acid", "Ball bearings", "Chalk", "Darts", "Healer's kit", "Poison", "Rations"):
        assert ilo.do("items", name=name)["die"] == "d20"
    for name in ("Longsword", "Javelin", "Sling shot", "Smith's tools", "Spyglass", "Pitons"):
        assert "never on a die" in ilo.rejects("items", name=name, die="d6")


def test_a_rare_find_is_counted_and_a_use_takes_one_with_no_roll(table):
    feathers = sheet(table.ann).add("Phoenix feather", quantity=2)
    used = feathers.do("use")
    assert (used["die"], used["quantity"], used["event"]["rolls"]) == (None, 1, [])


def test_lasting_gear_is_not_used_up_but_a_thrown_weapon_is(table):
    ilo = sheet(table.ann)
    for name in ("Longsword", "Chain mail", "Shield", "Thieves' tools", "Backpack"):
        assert "not used up" in ilo.add(name).refuses("use")
    assert ilo.add("Javelin", quantity=3).do("use")["quantity"] == 2


def test_a_table_may_put_its_own_things_on_a_die(table):
    assert sheet(table.ann).add("Glow-moss", die="D6").do("use", (6, 1))["die"] == "d4"


def test_a_tables_own_potions_and_poisons_are_precious(table):
    table.house_rules(point_gain="step")
    ilo = sheet(table.ann, scores={"str": 14}, tools=["herbalism kit"])
    potion, poison, moss = (
        ilo.add(name, die="empty") for name in ("Potions of climbing", "Wyvern poison", "Glow-moss")
    )
    assert potion.do("restock", pay_with="crafting_point")["die"] == "last"
    assert poison.do("restock", pay_with="retrieval_point")["die"] == "last"
    assert moss.do("restock", pay_with="retrieval_point")["die"] == "d4"


def test_an_item_is_held_in_one_way_and_that_is_the_tables(table):
    ilo = sheet(table.ann)
    assert "resource dice" in ilo.rejects("items", name="Arrows", boxes=2)
    assert "one way" in ilo.rejects("items", name="Arrows", die="d6", quantity=2)
    assert "hired" in ilo.rejects("items", name="Mule")
    table.house_rules(inventory="supply")
    assert "uses Supply" in ilo.rejects("items", name="Arrows", die="d6")
    assert "no boxes" in ilo.rejects("items", name="Potion of healing", boxes=1)
    assert ilo["items"] == []


def test_torches_at_d6_are_still_d6_after_a_mule_the_stash_and_a_friend(table):
    table.house_rules(capacity=True)
    ilo, tam = sheet(table.ann, copper="8 gp"), sheet(table.bob, "Tam")
    torches, mule = ilo.add("Torches", die="d6"), ilo.hire("mule")
    assert torches.do("load", carrier=mule.id)["die"] == "d6"
    assert torches.do("stash")["die"] == "d6"
    assert torches.by(table.bob).do("give", character=tam.id)["die"] == "d6"
    assert torches.by(table.bob).do("use", (6, 2))["die"] == "d4"
    assert (mule["load"], ilo["items"]) == (0, [])


def test_giving_the_second_of_two_items_with_one_name_moves_only_that_one(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    ilo.add("Arrows", die="d12")
    ilo.add("Arrows", die="d4").do("give", character=tam.id)
    assert (ilo.holdings(), tam.holdings()) == ({"Arrows": "d12"}, {"Arrows": "d4"})


def test_a_die_is_never_split(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    arrows = ilo.add("Arrows", die="d12")
    assert "never split" in arrows.rejects("give", character=tam.id, quantity=2)
    assert "never split" in arrows.rejects("stash", quantity=2)


def test_counted_pieces_split_and_join_a_like_row(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    daggers = ilo.add("Dagger", quantity=5)
    tam.add("Dagger")
    daggers.do("give", character=tam.id, quantity=2)
    assert [item["quantity"] for item in ilo["items"] + tam["items"]] == [3, 3]
    assert "only 3" in daggers.refuses("give", character=tam.id, quantity=4)


def test_armour_that_is_given_away_is_worn_by_nobody(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    ilo.add("Chain mail", equipped=True).do("give", character=tam.id)
    assert (ilo["ac"], tam["ac"]) == (10, 10)


def test_of_two_players_who_take_one_stash_item_exactly_one_has_it(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    rope = Thing(table.ann, "items", table.dm.post("home/stash", name="Rope")["id"])
    assert "from the stash first" in rope.refuses("use")
    rope.do("give", character=ilo.id)
    assert "Ilo’s" in rope.by(table.bob).refuses("give", character=tam.id, status=403)
    assert (len(ilo["items"]), tam["items"], table.dm.get("home")["stash"]) == (1, [], [])


def test_the_stash_and_those_at_home_are_out_of_reach_on_a_job(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    rope, chalk = ilo.add("Rope"), ilo.add("Chalk")
    chalk.do("stash")
    job = table.depart(ilo)
    assert "the stash is at home" in rope.refuses("stash")
    assert "the stash is at home" in chalk.refuses("give", character=ilo.id)
    assert "Tam is at home" in rope.refuses("give", character=tam.id)
    come_home(table, job)
    rope.do("stash")
    assert amounts(table.bob.get("home")["stash"]) == {"Rope": "d20", "Chalk": "d20"}


def test_the_dead_are_lootable_even_with_sheets_closed(table):
    table.house_rules(open_sheets=False)
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    rope = ilo.add("Rope", die="d8").by(table.bob)
    rope.refuses("give", character=tam.id, status=404)
    ilo.by(table.dm).do("mark-dead")
    rope.do("give", character=tam.id)
    assert tam.holdings() == {"Rope": "d8"}


def test_the_dm_hands_the_same_to_several_as_one_event(table):
    party = sheet(table.ann), sheet(table.bob, "Tam")
    loot = {"damage": 3, "copper": "2 gp", "item": "gems", "quantity": 2, "effect": "Poisoned"}
    reply = table.dm.post("hand-out", characters=[each.id for each in party], **loot)
    for each in party:
        assert (each["hp"], each["copper"], each.holdings()) == (5, 200, {"Gem": 2})
    table.dm.undo(reply)
    for each in party:
        assert (each["hp"], each["copper"], each["items"], each["effects"]) == (8, 0, [], [])


def fill(table, holder, rows):
    pebble = {"campaign_id": table.id, "name": "Pebble", "traits": {"name": "Pebble"}}
    Item.objects.bulk_create(Item(**pebble, character_id=holder, quantity=1) for _ in range(rows))


def test_a_sheet_holds_500_items_however_they_come(table):
    ilo, tam = sheet(table.dm, copper="9 gp"), sheet(table.dm, "Tam")
    fill(table, ilo.id, 499)
    ilo.add("Rope", die="d4")
    for refusal in (
        ilo.refuses("items", name="Chalk", override=True),
        ilo.refuses("buy", name="Chalk"),
        ilo.refuses("improvise-shield", durability="d4"),
        tam.add("Chalk").refuses("give", character=ilo.id),
        table.dm.refused(409, "POST hand-out", characters=[ilo.id], item="Chalk")["message"],
    ):
        assert "500 items" in refusal
    assert ilo.do("buy", name="Rope")["die"] == "d20"


def test_the_stash_holds_500_items_too(table):
    ilo = sheet(table.ann)
    fill(table, None, 500)
    rope = ilo.add("Rope")
    assert "500 items in the stash" in rope.refuses("stash")
    assert "500 items in the stash" in table.ann.refused(409, f"DELETE {ilo.path}")["message"]
    assert rope["character"] == ilo.id
