import json
from urllib.parse import urlencode

from tests.characters.playing import GP, Thing, advance, amounts, come_home, named, sheet


def stock(table, name):
    return named(table.ann.all("catalogue"), name)["stock"]


def kit_preview(character):
    return character.person.get(f"{character.path}/restock-kit")


def test_the_shop_has_the_listed_prices(table):
    prices = {ware["name"]: ware["price"] for ware in table.ann.all("catalogue")}
    for copper, names in {
        1: ("Torches", "Chalk", "Candles"),
        5: ("Darts",),
        10: ("Oil",),
        50: ("Rations",),
        GP: ("Arrows", "Bolts", "Needles", "Caltrops", "Ball bearings", "Rope"),
        5 * GP: ("Healer's kit",),
        25 * GP: ("Acid", "Holy water"),
        50 * GP: ("Alchemist's fire", "Antitoxin", "Potion of healing"),
        100 * GP: ("Basic poison",),
    }.items():
        assert {prices[name] for name in names} == {copper}


def test_more_of_what_they_have_joins_its_row(table):
    ilo = sheet(table.ann, copper=10 * GP)
    ilo.add("Torches", die="d4")
    ilo.add("Dagger")
    ilo.do("buy", name="torch")
    ilo.do("buy", name="daggers", count=2)
    assert (ilo.holdings(), ilo["copper"]) == ({"Torches": "d20", "Dagger": 3}, 6 * GP - 1)


def test_buying_a_dagger_makes_no_copy_of_a_named_one(table):
    ilo = sheet(table.ann, copper=2 * GP)
    ilo.add("Dagger").edit(name="Widow’s Tooth", traits={"damage": "1d4+1"})
    ilo.do("buy", name="Dagger")
    assert ilo.holdings() == {"Widow’s Tooth": 1, "Dagger": 1}


def test_the_shop_sells_no_rare_finds(table):
    ilo = sheet(table.ann, copper=GP)
    assert "catalogue has no" in ilo.rejects("buy", name="Phoenix feather")
    assert "does not sell" in ilo.add("Phoenix feather").refuses("restock")


def test_a_short_purse_buys_nothing_unless_the_dm_says_so(table):
    ilo = sheet(table.ann, copper=99)
    assert "takes 1 gp" in ilo.refuses("buy", name="Arrows")
    assert ilo["items"] == []
    assert ilo.by(table.dm).do("buy", name="Arrows", override=True)["event"]["overridden"]
    assert (ilo.holdings(), ilo["copper"]) == ({"Arrows": "d20"}, 99)


def test_on_the_road_a_shop_is_open_from_the_dms_word_until_they_move_on(table):
    ilo = sheet(table.ann, copper=5 * GP)
    dagger = ilo.add("Dagger")
    job = table.depart(ilo)
    assert "no shop" in ilo.refuses("buy", name="Rope")
    assert "no shop" in dagger.refuses("sell")
    table.ann.refused(403, "PATCH place", shop_open=True)
    table.dm.patch("place", shop_open=True)
    assert ilo.do("buy", name="Rope")["die"] == "d20"
    advance(table, job)
    assert "no shop" in ilo.refuses("buy", name="Arrows")


def test_a_purchase_sent_twice_applies_once(table):
    ilo = sheet(table.ann, copper=10 * GP)
    for _ in range(2):
        table.ann.send("POST", f"{ilo.path}/buy", {"name": "Dagger"}, {"Idempotency-Key": "tap"})
    assert (ilo.holdings(), ilo["copper"]) == ({"Dagger": 1}, 8 * GP)


def test_the_dms_price_and_stock_hold_and_undo_restocks_the_shelf(table):
    table.dm.post("catalogue", name="dagger", price="3 gp", stock=2)
    ilo = sheet(table.ann, copper=10 * GP)
    assert "Dagger: the shop has 2 left" in ilo.refuses("buy", name="Dagger", count=3)
    bought = ilo.do("buy", name="Dagger", count=2)
    assert (ilo["copper"], stock(table, "Dagger")) == (4 * GP, 0)
    assert "the shop has none left" in ilo.refuses("buy", name="Dagger")
    table.ann.undo(bought)
    assert stock(table, "Dagger") == 2


def test_loot_sells_at_half_price(table):
    ilo = sheet(table.ann)
    swords = ilo.add("Longsword", quantity=3)
    swords.do("sell", quantity=1)
    assert ilo["copper"] == 750
    assert "not that much" in swords.refuses("sell", quantity=3)
    swords.do("sell")
    assert (ilo["copper"], ilo["items"]) == (2250, [])


def test_dice_boxes_and_improvised_gear_cannot_be_sold(table):
    ilo = sheet(table.dm)
    ilo.do("improvise-shield", (20, 20), durability="d4", name="Lid")
    arrows = ilo.add("Arrows")
    assert "cannot be sold" in arrows.refuses("sell", override=True)
    assert "cannot be sold" in ilo.item("Lid").refuses("sell")
    assert "cannot be bought" in ilo.item("Lid").refuses("restock")
    table.house_rules(inventory="supply")
    assert "cannot be sold" in arrows.refuses("sell")


def test_the_stash_is_sold_for_the_party_purse_by_someone_at_home(table):
    gems = table.dm.post("home/stash", name="Gem", quantity=2)
    gems = Thing(table.ann, "items", gems["id"])
    sheet(table.bob, "Tam")
    table.depart(sheet(table.ann))
    assert "at home" in gems.refuses("sell")
    gems.by(table.bob).do("sell")
    assert table.ann.get("home")["copper"] == 10 * GP


def test_the_usual_kit_is_what_they_set_out_with_and_comes_back_for_one_total(table):
    table.house_rules(restock="step")
    ilo = sheet(table.ann, copper=10 * GP)
    arrows, torches = ilo.add("Arrows", die="d4"), ilo.add("Torches", die="d6")
    ilo.add("Rope", die="d6")
    arrows.do("restock", count=2)
    job = table.depart(ilo)
    arrows.edit(die="empty")
    torches.do("use", (6, 1))
    assert "no shop" in ilo.refuses("restock-kit")
    come_home(table, job)
    preview = kit_preview(ilo)
    assert [(line["becomes"], line["uses_gained"]) for line in preview["lines"]] == [
        ("d8", 10),
        ("d6", 3),
    ]
    assert preview["total"] == 301
    assert ilo.do("restock-kit")["copper"] == 8 * GP - 301
    assert ilo.holdings() == {"Arrows": "d8", "Torches": "d6", "Rope": "d6"}
    assert "short of nothing" in ilo.refuses("restock-kit")


def test_a_player_can_say_what_their_usual_kit_is(table):
    ilo = sheet(table.ann)
    ilo.add("Potion of healing").edit(die="d4")
    assert kit_preview(ilo)["total"] == 50 * GP
    ilo.do("remember-kit")
    assert kit_preview(ilo)["lines"] == []


def test_loot_and_gifts_do_not_join_the_usual_kit(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    table.dm.post("hand-out", characters=[ilo.id], item="Potion of supreme healing")
    tam.add("Acid").do("give", character=ilo.id)
    ilo.item("Potion of supreme healing").do("use")
    ilo.item("Acid").do("use", (20, 1))
    assert kit_preview(ilo)["lines"] == []


def test_the_usual_kit_stops_at_the_stock_and_the_supply_score(supply_table):
    supply_table.dm.post("catalogue", name="Torches", stock=3)
    ilo = sheet(supply_table.ann, copper=10 * GP)
    for name in ("Torches", "Torches", "Arrows"):
        ilo.add(name, boxes=2).edit(boxes=0)
    ilo.edit(scores={"int": 4})
    assert [item["boxes"] for item in ilo.do("restock-kit")["items"]] == [2, 1, 1]


def test_two_rows_cannot_outbuy_the_shelf(supply_table):
    supply_table.dm.post("catalogue", name="Torches", stock=3)
    ilo = sheet(supply_table.ann, copper=GP)
    wanted = {ilo.add("Torches", boxes=0).id: 2 for _ in range(2)}
    assert "Torches: the shop has 3 left" in ilo.refuses("outfit", amounts=wanted)


def test_outfitting_trades_gear_against_boxes_as_its_preview_says(supply_table):
    ilo = sheet(supply_table.ann, copper=10 * GP)
    shield, torches = ilo.add("Shield"), ilo.add("Torches", boxes=3)
    wanted = {shield.id: 0, torches.id: 1, "arrows": 4}
    query = urlencode({"amounts": json.dumps(wanted)})
    preview = supply_table.ann.get(f"{ilo.path}/outfit?{query}")
    assert (preview["total"], preview["boxes"], preview["load"]["total"]) == (4 * GP, 5, 5)
    assert ilo["load"] == 6
    after = ilo.do("outfit", amounts=wanted)
    assert (after["copper"], after["boxes"], after["load"]) == (6 * GP, 5, 5)
    assert amounts(supply_table.ann.get("home")["stash"]) == {"Shield": 1, "Torches": 2}


def test_an_outfit_past_the_supply_score_changes_nothing(supply_table):
    ilo = sheet(supply_table.ann, copper=20 * GP, scores={"int": 8})
    ilo.add("Shield")
    assert "9 boxes" in ilo.refuses("outfit", amounts={"Shield": 0, "Arrows": 5, "Rope": 4})
    assert "twice" in ilo.rejects("outfit", amounts={"Arrows": 1, "arrow": 2})
    assert (ilo.holdings(), ilo["copper"]) == ({"Shield": 1}, 20 * GP)
