import pytest

from tests.cast import Person


@pytest.fixture
def reader(db):
    return Person("reader")


def test_the_rules_are_read_and_never_written(reader):
    for name in ("catalogue", "tables", "proximities", "odds", "presets", "kits"):
        assert reader.all(f"/rules/{name}")
        reader.refused(405, f"POST /rules/{name}")


def test_both_tables_have_ten_results(reader):
    rows = [(row["table"], row["result"]) for row in reader.all("/rules/tables")]
    assert rows == [(table, n) for table in ("leg", "complication") for n in range(1, 11)]


def test_a_d8_is_worth_nine_uses_and_one_more_with_the_last_use(reader):
    means = {row["last_use"]: row["mean_uses"] for row in reader.all("/rules/odds?name=d8")}
    assert means == {False: 4 + 3 + 2, True: 4 + 3 + 2 + 1}


def test_a_d4_runs_out_by_halves(reader):
    (d4,) = [row for row in reader.all("/rules/odds?name=d4") if not row["last_use"]]
    assert d4["distribution"][:4] == [0, 1 / 2, 1 / 4, 1 / 8]
    assert (d4["median_uses"], d4["variance"]) == (1, 2)


def test_a_dms_prices_are_in_the_campaigns_catalogue_alone(table):
    (usual,) = table.dm.all("/rules/catalogue?name=dagger")
    table.dm.post("catalogue", name="Dagger", price=900)
    assert usual["price"] == 200
    assert table.ann.all("catalogue?name=dagger") == [usual | {"price": 900}]
    assert table.ann.all("/rules/catalogue?name=dagger") == [usual]


def test_a_preset_is_what_a_campaign_starts_with(table):
    (preset,) = table.dm.all("/rules/presets?name=generous")
    assert preset["house_rules"] == table.dm.get("")["house_rules"]
