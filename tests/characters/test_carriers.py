import re

import pytest

from tests.characters.playing import GP, come_home, pass_day, said, sheet


@pytest.fixture
def table(supply_table):
    return supply_table


def test_carriers_have_their_listed_room_and_price(table):
    ilo = sheet(table.ann, copper=23 * GP)
    hired = [ilo.do("carriers", kind=kind) for kind in ("Hireling", "mule", "cart")]
    assert [(each["capacity"], each["wage"]) for each in hired] == [(5, 20), (14, 0), (40, 0)]
    assert (ilo["copper"], ilo["supply_score"]) == (0, 10)
    assert "takes 8 gp" in ilo.refuses("carriers", kind="mule")
    assert "Hireling, Mule or Cart" in ilo.rejects("carriers", kind="Rope")


def test_carriers_are_hired_at_a_shop_where_capacity_is_played(table):
    ilo = sheet(table.ann)
    table.depart(ilo)
    assert "no shop" in ilo.refuses("carriers", kind="hireling")
    table.house_rules(capacity=False)
    assert "Capacity" in ilo.refuses("carriers", kind="hireling")


def test_boxes_on_a_mule_weigh_on_it_alone_and_count_against_their_owner(table):
    ilo, tam = sheet(table.ann, scores={"int": 5}, copper=GP), sheet(table.bob, "Tam", copper=800)
    mule = tam.hire("mule")
    ilo.add("Torches", boxes=5).do("load", carrier=mule.id, quantity=3)
    assert (ilo["load"], mule["load"], tam["load"], ilo["boxes"], tam["boxes"]) == (2, 3, 0, 5, 0)
    assert "Supply score" in ilo.refuses("buy", name="Rope")


def test_carried_boxes_count_in_the_die_and_are_lost_from_the_carrier_first(table):
    ilo = sheet(table.ann)
    porter, torches = ilo.hire("hireling"), ilo.add("Torches", boxes=4)
    torches.do("load", carrier=porter.id, quantity=1)
    assert torches.do("use", (10, 1))["carrier"] is None
    assert (ilo["load"], porter["load"]) == (3, 0)


def test_a_carrier_takes_no_more_than_it_can_carry(table):
    ilo = sheet(table.ann)
    porter, tents = ilo.hire("hireling"), ilo.add("Tent", quantity=3)
    assert "can carry 5" in tents.refuses("load", carrier=porter.id)
    assert porter["load"] == 0
    porter.edit(capacity=6)
    tents.do("load", carrier=porter.id)
    tents.do("unload", quantity=1)
    assert (ilo["load"], porter["load"]) == (2, 4)
    assert "that much" in tents.refuses("unload", quantity=3)


def test_an_unloading_is_not_undone_once_the_room_is_taken(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    porter, torches = ilo.hire("hireling"), ilo.add("Torches", boxes=5)
    torches.do("load", carrier=porter.id)
    unloaded = torches.do("unload")["event"]
    tam.add("Rope", boxes=5).do("load", carrier=porter.id)
    assert table.ann.refused(409, f"POST events/{unloaded['id']}/undo")["code"] == "in_the_way"


def test_armour_on_a_carrier_protects_nobody(table):
    ilo = sheet(table.ann)
    ilo.add("Chain mail", equipped=True).do("load", carrier=ilo.hire("hireling").id)
    assert ilo["ac"] == 10


def test_a_carrier_left_at_home_cannot_be_loaded_from_the_road(table):
    ilo, porter = sheet(table.ann), sheet(table.bob, "Tam").hire("hireling")
    torches = ilo.add("Torches")
    table.depart(ilo)
    assert "at home" in torches.refuses("load", carrier=porter.id)


def test_a_hireling_earns_2_sp_a_day_on_the_job_and_is_paid_at_homecoming(table):
    ilo, tam = sheet(table.ann, copper=50), sheet(table.bob, "Tam")
    porter, idler = ilo.hire("hireling"), tam.hire("hireling")
    job = table.depart(ilo)
    for _ in range(3):
        pass_day(table)
    assert (porter["owed"], idler["owed"]) == (60, 0)
    come_home(table, job)
    assert (porter["owed"], ilo["copper"]) == (10, 0)
    assert "no money" in porter.refuses("pay-wages")
    ilo.do("gain-money", copper=GP)
    assert (porter.do("pay-wages")["owed"], ilo["copper"]) == (0, 90)


def test_a_dismissed_hireling_hands_the_load_back_and_the_log_notes_unpaid_wages(table):
    ilo = sheet(table.ann)
    porter = ilo.hire("hireling", name="Odo")
    porter.edit(owed=40)
    ilo.add("Torches", boxes=4).do("load", carrier=porter.id)
    porter.by(table.bob).refuses("dismiss", status=403)
    summary = said(porter.do("dismiss"))
    assert "Ilo’s Torches" in summary
    assert "4 sp" in summary
    assert (ilo["load"], table.ann.all("carriers")) == (4, [])


def test_on_the_dms_word_a_hireling_leaves_with_the_load(table):
    ilo = sheet(table.ann)
    porter = ilo.hire("hireling")
    ilo.add("Torches", boxes=4).do("load", carrier=porter.id, quantity=3)
    ilo.add("Tent").do("load", carrier=porter.id)
    porter.refuses("dismiss", with_load=True, status=403)
    gone = porter.by(table.dm).do("dismiss", with_load=True)
    assert ilo.holdings() == {"Torches": 1}
    table.dm.undo(gone)
    assert (ilo.holdings(), porter["load"]) == ({"Torches": 4, "Tent": 1}, 5)


def test_a_carrier_left_at_home_hands_the_travellers_goods_back(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    porter = tam.hire("hireling")
    ilo.add("Torches", boxes=3).do("load", carrier=porter.id)
    tam.add("Tent").do("load", carrier=porter.id)
    table.depart(ilo)
    assert (ilo["load"], porter["load"]) == (3, 2)


@pytest.mark.parametrize("move", ["join", "leave"])
def test_a_carrier_that_joins_or_leaves_takes_no_goods_from_those_who_stay(table, move):
    ilo, tam, wren = sheet(table.ann), sheet(table.bob, "Tam"), sheet(table.dm, "Wren")
    porter = tam.hire("hireling")
    ilo.add("Torches", boxes=3).do("load", carrier=porter.id)
    job = table.depart(wren) if move == "join" else table.depart(ilo, tam)
    assert ilo["load"] == 0
    assert "Ilo takes Torches (3 boxes) back" in said(
        table.dm.post(f"{job}/{move}", character=tam.id)
    )
    assert (ilo["load"], porter["load"]) == (3, 0)


def test_the_load_list_tells_two_mules_apart(supply_table):
    ilo, tam = (sheet(supply_table.dm, name, copper=800) for name in ("Ilo", "Tam"))
    for each in (ilo, tam):
        each.hire("mule")
    address = supply_table.dm.page(f"dialogs/item/{ilo.add('Tent').id}")
    dialog = supply_table.dm.browser().get(address).text
    assert re.findall(r"<option[^>]*>(Mule[^<]*)", dialog) == ["Mule, with Ilo", "Mule 2, with Tam"]
