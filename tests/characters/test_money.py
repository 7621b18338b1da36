import csv
import io

from rules.money import MOST_COPPER
from tests.characters.playing import GP, come_home, sheet


def test_money_is_read_as_people_type_it(table):
    ilo = sheet(table.ann)
    for typed, copper in {
        "12": 1200,
        "12 gp": 1200,
        "1.5gp": 150,
        "3 GP 5 sp": 350,
        "1,200 gp": 120_000,
        "1 pp 1 ep 1 cp": 1051,
        12: 12,
    }.items():
        assert ilo.edit(copper=typed)["copper"] == copper


def test_a_sum_is_whole_copper_above_nothing(table):
    ilo = sheet(table.ann)
    for sum_ in (1.5, "0.5 cp", -5, "-5", 0, "lots"):
        assert "copper" in ilo.rejects("gain-money", copper=sum_)
    assert ilo["copper"] == 0


def test_nobody_spends_or_gives_more_than_they_have(table):
    ilo, tam = sheet(table.dm, copper=GP), sheet(table.dm, "Tam")
    assert "has 1 gp" in ilo.refuses("spend-money", copper=GP + 1)
    assert "has 1 gp" in ilo.refuses("give-money", copper=GP + 1, to=tam.id, override=True)
    assert (ilo["copper"], tam["copper"]) == (GP, 0)


def test_a_gift_that_the_other_purse_cannot_hold_takes_nothing(table):
    ilo, tam = sheet(table.ann, copper=GP), sheet(table.bob, "Tam", copper=MOST_COPPER)
    assert "at most" in ilo.refuses("give-money", copper=1, to=tam.id)
    assert ilo["copper"] == GP


def test_money_goes_to_another_character_or_through_the_party_purse(table):
    ilo, tam = sheet(table.ann, copper=10 * GP), sheet(table.bob, "Tam")
    ilo.do("give-money", copper="2 gp", to=tam.id)
    ilo.do("give-money", copper="5 gp")
    tam.do("draw-money", copper="1 gp")
    assert (ilo["copper"], tam["copper"], table.ann.get("home")["copper"]) == (300, 300, 400)
    assert "party purse has 4 gp" in tam.refuses("draw-money", copper="5 gp")


def test_money_does_not_cross_between_the_road_and_home(table):
    ilo, tam = sheet(table.ann, copper=GP), sheet(table.bob, "Tam")
    table.dm.patch("home", copper=GP)
    table.depart(ilo)
    assert "Tam is at home" in ilo.refuses("give-money", copper=1, to=tam.id)
    assert "the party purse is at home" in ilo.refuses("give-money", copper=1)
    assert "the party purse is at home" in ilo.refuses("draw-money", copper=1)


def test_only_the_dead_can_be_robbed(table):
    ilo, tam = sheet(table.ann, copper=GP), sheet(table.bob, "Tam")
    ilo.by(table.bob).refuses("give-money", copper=GP, to=tam.id, status=403)
    ilo.by(table.dm).do("mark-dead")
    ilo.by(table.bob).do("give-money", copper=GP, to=tam.id)
    assert (ilo["copper"], tam["copper"]) == (0, GP)


def test_a_debt_can_be_repaid_at_any_time_but_never_overpaid(table):
    ilo = sheet(table.ann, copper=10 * GP)
    ilo.edit(debt=3 * GP)
    table.depart(ilo)
    assert ilo.do("repay-debt", copper="1 gp")["debt"] == 2 * GP
    after = ilo.do("repay-debt", copper="5 gp")
    assert (after["copper"], after["debt"]) == (7 * GP, 0)
    assert "no debt" in ilo.refuses("repay-debt")


def test_a_debt_grows_at_each_homecoming_rounded_up(table):
    ilo = sheet(table.ann)
    ilo.edit(debt=101)
    come_home(table, table.depart(ilo))
    assert ilo["debt"] == 101
    table.house_rules(debt_interest_percent=10)
    come_home(table, table.depart(ilo))
    assert ilo["debt"] == 112


def test_every_change_of_money_is_a_line_and_undo_takes_its_line_away(table):
    ilo = sheet(table.ann, copper=5 * GP)
    ilo.do("gain-money", copper=GP, memo="Under the floor")
    ilo.do("buy", name="Arrows")
    ilo.do("buy", name="Dagger")
    ilo.item("Dagger").do("sell")
    table.ann.undo(ilo.do("spend-money", copper=GP))
    assert [(line["kind"], line["copper"]) for line in table.bob.all("ledger")] == [
        ("by_hand", 500),
        ("loot", 100),
        ("restocking", -100),
        ("purchase", -200),
        ("sale", 100),
    ]


def test_names_stay_text_in_the_ledgers_csv(table):
    table.dm.patch("", name='=Salt/"Marches" 李')
    for name in ("=1+1", "@everyone", "+x", "-x", '李, "Varèse"'):
        sheet(table.ann, name, copper=5).do("spend-money", copper=2, memo=name)
    response = table.ann.send("GET", "ledger.csv")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert [(row["purse"], row["memo"], row["copper"]) for row in rows[1::2]] == [
        (text, text, "-2") for text in ("'=1+1", "'@everyone", "'+x", "'-x", '李, "Varèse"')
    ]
    assert response["Content-Disposition"].endswith("saltmarches-%E6%9D%8E-ledger.csv")


def test_the_csv_keeps_closed_purses_closed(table):
    table.house_rules(open_sheets=False)
    sheet(table.ann, copper=GP).do("give-money", copper=1)
    assert table.bob.send("GET", "ledger.csv").content.count(b"\n") == 2
    assert table.ann.send("GET", "ledger.csv").content.count(b"\n") == 4
