"""A ware is found by its own name first, and sold at the figures that this table uses."""

import re

import pytest

from tests.characters.playing import GP, sheet


def dialog(person, path):
    return person.browser().get(person.page(f"dialogs/{path}")).text


def inputs(html):
    return set(re.findall(r'<input[^>]* name="([^"]+)"', html))


@pytest.mark.parametrize(
    ("name", "usual"),
    [("Staff", "Quarterstaff"), ("Lantern", "Hooded lantern"), ("Silk rope", "Rope")],
)
def test_a_new_ware_named_as_an_alias_is_a_ware_of_its_own(table, name, usual):
    ilo = sheet(table.ann, copper=100 * GP)
    before = table.dm.all(f"catalogue?name={usual}")
    assert ilo.do("buy", name=name)["name"] == usual
    assert table.dm.post("catalogue", name=name, price="7 gp")["name"] == name
    assert table.dm.all(f"catalogue?name={usual}") == before
    assert ilo.do("buy", name=name.upper())["name"] == name
    assert ilo.edit(weapons=[name])["weapons"] == [name]


def test_another_spelling_edits_the_same_ware_unless_only_a_new_one_is_meant(table):
    assert table.dm.post("catalogue", name="chainmail", price=1)["name"] == "Chain mail"
    refusal = table.dm.refused(400, "POST catalogue", name="chainmail", only_new=True)
    assert "has Chain mail already" in refusal["fields"]["name"]


def test_names_that_differ_by_a_vowel_sign_are_two_wares(table):
    assert [table.dm.post("catalogue", name=name)["name"] for name in ("कील", "काल")] == [
        "कील",
        "काल",
    ]


def test_the_form_shows_the_figures_that_this_table_uses(table, supply_table):
    figures = {"price", "box_price", "weight"}
    table.house_rules(capacity=True)
    for at, ware, shown in (
        (supply_table, "Arrows", {"box_price"}),
        (supply_table, "Tent", {"price", "weight"}),
        (table, "Arrows", {"price"}),
    ):
        unfolded = dialog(at.dm, f"ware?name={ware}").partition("<details")[0]
        assert inputs(unfolded) & figures == shown


def test_a_box_with_no_price_costs_what_its_ware_does(supply_table):
    ilo = sheet(supply_table.ann, copper=10 * GP)
    ilo.add("Arrows", boxes=1)
    supply_table.dm.post("catalogue", name="Arrows", box_price=None, price="3 gp")
    ilo.do("buy", name="Arrows")
    assert (ilo.holdings(), ilo["copper"]) == ({"Arrows": 2}, 7 * GP)


@pytest.mark.parametrize("held", [{"boxes": 1}, {"die": "d4"}])
def test_a_players_own_resource_is_never_free(table, supply_table, held):
    ilo = sheet((supply_table if "boxes" in held else table).ann, copper=10 * GP)
    moss = ilo.add("Glow moss", **held)
    assert "does not sell" in moss.refuses("restock")
    moss.edit(traits={"price": "2 gp"})
    moss.do("restock")
    assert ilo["copper"] == 8 * GP


def test_the_shop_shows_a_carriers_price_wage_and_stock_and_the_load_after_buying(supply_table):
    ilo = sheet(supply_table.ann)
    supply_table.dm.post("catalogue", name="Mule", wage="1 sp", stock=2)
    rows = dialog(supply_table.ann, f"shop/{ilo.id}").split("<li")
    mule, tent = (next(row for row in rows if f"<b>{name}</b>" in row) for name in ("Mule", "Tent"))
    assert all(figure in mule for figure in ("8 gp", "1 sp a day", "2 in stock"))
    assert all(figure in tent for figure in ("weighs 2", "load 2 of 10 after"))


def test_each_sell_button_names_what_it_sells_and_what_it_brings(table):
    daggers = sheet(table.ann).add("Dagger", quantity=2)
    buttons = re.findall(
        r"quantity&quot;: (\d)[^>]*>(Sell[^<]*)", dialog(table.ann, f"item/{daggers.id}")
    )
    assert buttons == [("1", "Sell one for 1 gp"), ("2", "Sell all 2 for 2 gp")]


def test_outfit_never_charges_more_than_it_showed(supply_table):
    ilo = sheet(supply_table.ann, copper=10 * GP)
    arrows = ilo.add("Arrows", boxes=3)
    arrows.do("use", (8, 1))
    assert "now comes to 2 gp" in ilo.refuses("outfit", amounts={arrows.id: 4}, total="1 gp")
    assert "can be at most 5 boxes, and that would make 9" in ilo.refuses(
        "outfit", amounts={"Oil": 9}
    )
    assert ilo.do("outfit", amounts={arrows.id: 4}, total="2 gp")["copper"] == 8 * GP
