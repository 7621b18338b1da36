import pytest

from rules.abilities import Skill
from rules.making.finds import Hoard
from rules.scenes import Site


def dealt(totals, check="survival", site=Site.RUIN, level=1, seed="a job"):
    return Hoard(site, check, level, seed).deal(totals, [""] * len(totals))


def test_a_total_reaches_the_grade_of_10_15_or_20():
    assert [each.grade for each in dealt([10, 14, 15, 19, 20, 31])] == [10, 10, 15, 15, 20, 20]


@pytest.mark.parametrize(("check", "most"), [("perception", 12), ("arcana", 6), ("Flute", 3)])
def test_a_site_holds_only_so_many(check, most):
    assert len(dealt([20] * 40, check)) == most


def test_most_finds_are_small_however_well_they_roll():
    assert [each.grade for each in dealt([25] * 12)] == [20] * 2 + [15] * 4 + [10] * 6


@pytest.mark.parametrize("site", [None, *Site])
def test_no_find_comes_twice_at_a_site(site):
    for check in (*Skill, "Smith's tools", "Flute"):
        finds = dealt([20] * 12, check, site)
        assert len({each.text for each in finds}) == len(finds), check


def test_a_later_success_changes_nobodys_find_and_another_job_has_others():
    assert dealt([12, 20, 16, 11])[:2] == dealt([12, 20])
    assert dealt([12] * 6) != dealt([12] * 6, seed="another job")


def test_a_find_that_was_swapped_in_is_not_dealt_again():
    hoard = Hoard(Site.TOMB, "perception", 1, "a job")
    _, second = hoard.deal([12, 12], ["", ""])
    assert hoard.deal([12, 12], [second.text, ""])[1] != second


def test_finds_are_worth_more_at_higher_levels():
    def worth(level):
        finds = dealt([20] * 12, "investigation", level=level)
        return sum(each.goods.price if each.goods else each.copper for each in finds)

    assert worth(1) < worth(5) < worth(11) < worth(17)
