import pytest

from rules.days import Country, eats_free, foraging_dc, iron_ration_warning, starves
from rules.refusal import BadInput


@pytest.mark.parametrize(("con", "days"), [(2, 5), (0, 3), (-1, 2), (-2, 1), (-5, 1)])
def test_hunger_exhausts_after_three_days_and_con_but_at_least_one(con, days):
    assert not starves(days, con)
    assert starves(days + 1, con)
    assert starves(days + 2, con)


def test_iron_rations_warn_of_morale_at_7_days_and_of_health_at_14():
    assert iron_ration_warning(6) == ""
    assert all("morale" in iron_ration_warning(days) for days in (7, 13))
    assert "health" in iron_ration_warning(14)


@pytest.mark.parametrize("mouths", [(1, 5, 9), (4, 8, 12)])
def test_foraging_is_harder_in_poorer_country_and_for_more_mouths(mouths):
    assert {country: [foraging_dc(country, each) for each in mouths] for country in Country} == {
        "fertile": [None, 10, 15],
        "sparse": [10, 15, 20],
        "barren": [15, 20, 25],
    }


def test_keeping_a_surplus_takes_one_step_more():
    assert [foraging_dc(country, 4, surplus=True) for country in Country] == [10, 15, 20]
    assert foraging_dc(Country.BARREN, 12, surplus=True) == 30


def test_a_forager_eats_free_only_in_fertile_country():
    assert [country for country in Country if eats_free(country)] == [Country.FERTILE]


def test_a_forager_cannot_feed_thirteen_others():
    with pytest.raises(BadInput, match="at most 12"):
        foraging_dc(Country.FERTILE, 13)
