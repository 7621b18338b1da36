import pytest

from tests.characters.playing import GP, sheet


def odds(item):
    return item.person.get(f"{item.path}/odds")


@pytest.mark.parametrize(
    ("last_use", "means"), [(False, [2, 5, 9, 14, 20, 30]), (True, [3, 6, 10, 15, 21, 31])]
)
def test_every_die_shows_its_mean_uses(table, last_use, means):
    table.house_rules(last_use=last_use)
    arrows = sheet(table.ann).add("Arrows")
    shown = [arrows.edit(die=die)["odds"] for die in ("d4", "d6", "d8", "d10", "d12", "d20")]
    assert [each["mean_uses"] for each in shown] == means
    assert [each["median_uses"] - last_use for each in shown] == [1, 4, 8, 13, 19, 28]


def test_a_d8_is_about_10_turns_and_nine_times_in_ten_at_least_5(table):
    shown = sheet(table.ann).add("Arrows", die="d8")["odds"]
    assert (shown["mean_uses"], shown["unit"], shown["nine_in_ten"]) == (10, "turn", 5)


def test_supply_counts_scenes_and_has_no_last_use(supply_table):
    ilo = sheet(supply_table.ann)
    arrows, rations = ilo.add("Arrows", boxes=3)["odds"], ilo.add("Rations", boxes=3)["odds"]
    assert (arrows["mean_uses"], arrows["unit"]) == (9, "scene")
    assert (rations["mean_uses"], rations["unit"]) == (3, "day")


def test_the_distribution_gives_the_published_chances_of_being_empty(table):
    table.house_rules(last_use=False)
    ilo = sheet(table.ann)
    for die, uses, chance in (
        ("d4", 3, 7 / 8),
        ("d6", 5, 865 / 1296),
        ("d8", 5, 775 / 3456),
        ("d12", 6, 91 / 14400),
    ):
        distribution = odds(ilo.add("Arrows", die=die))["distribution"]
        assert sum(distribution[: uses + 1]) == pytest.approx(chance)


def test_an_empty_row_offers_each_way_out_with_its_cost_or_chance(table):
    table.dm.patch("", preset="harsh")
    ilo = sheet(table.ann, tools=["Carpenter's tools"])
    shown = odds(ilo.add("Arrows", die="empty"))
    assert [(way["pay_with"], way["price"], way["obstacles"]) for way in shown["ways"]] == [
        ("gold", GP, ["That takes 1 gp, and Ilo has 0 gp."]),
        ("retrieval_point", GP, []),
        ("crafting_point", 0, []),
    ]
    assert {(way["becomes"], way["uses_gained"]) for way in shown["ways"]} == {("d4", 3)}
    assert shown["retrieval"]["reach"] == [
        {"die": "d4", "dc": 12, "chance": 0.55, "uses_gained": 3}
    ]


def test_there_is_no_restock_option_what_is_full_or_in_the_stash(table):
    ilo = sheet(table.ann)
    full, stashed = ilo.add("Arrows"), ilo.add("Rope", die="d4")
    stashed.do("stash")
    for shown in map(odds, (full, stashed)):
        assert (shown["ways"], shown["retrieval"]) == ([], None)


def test_on_a_job_a_resource_shows_its_chance_to_last(table):
    table.house_rules(last_use=False)
    ilo = sheet(table.ann)
    torches = ilo.add("Torches", die="d4")
    assert odds(torches)["chance_to_last"] is None
    table.depart(ilo, leg_count=3)
    # One torch at each of three legs and the site: the d4 must hold three times.
    assert odds(torches)["chance_to_last"] == 1 / 8
