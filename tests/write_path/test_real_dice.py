import pytest

from tests.cast import real
from tests.write_path.reading import id_in, latest, press


def test_a_typed_2_drops_a_d8_and_the_log_marks_it(table, arrows):
    used = table.ann.post(f"{arrows}/use", rolls=real((8, 2)))
    [roll] = used["event"]["rolls"]
    assert (used["die"], roll["sides"], roll["face"], roll["typed"]) == ("d6", 8, 2, True)


def test_with_no_rolls_given_the_server_rolls(table, arrows):
    [roll] = table.ann.post(f"{arrows}/use")["event"]["rolls"]
    assert (roll["sides"], roll["typed"]) == (8, False)


def test_too_few_dice_ask_for_the_next_and_write_nothing(table, ilo):
    potion = table.ann.post(f"{ilo}/items", name="Potion of healing", die="d6")
    error = table.ann.refused(409, f"POST items/{potion['id']}/use", rolls=real((6, 1), (4, 3)))
    assert (error["code"], error["sides"], error["reason"]) == ("roll_needed", 4, "healing")
    assert table.ann.get(f"items/{potion['id']}")["die"] == "d6"
    assert latest(table.ann) == potion["event"]


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [
        (real((8, 0)), "1 to 8"),
        (real((8, 9)), "1 to 8"),
        (real((6, 2)), "not a d6"),
        (real((8, 2), (8, 2)), "Too many"),
    ],
)
def test_dice_that_cannot_be_right_are_refused_and_change_nothing(table, arrows, rolls, cause):
    assert cause in table.ann.refused(400, f"POST {arrows}/use", rolls=rolls)["message"]
    assert table.ann.get(arrows)["die"] == "d8"


def test_0_on_a_d10_is_10(table):
    event = table.ann.post("roll", formula="d10", rolls=real((10, 0)))["event"]
    assert (event["total"], event["rolls"][0]["face"]) == (10, 10)


def test_with_typed_rolls_off_only_a_dm_may_type_them(table, arrows):
    table.house_rules(typed_rolls=False)
    table.ann.refused(409, f"POST {arrows}/use", rolls=real((8, 8)))
    assert table.dm.post(f"{arrows}/use", rolls=real((8, 1)))["die"] == "d6"


def test_with_typed_rolls_off_the_app_rolls_for_a_page_that_is_set_to_real_dice(table, arrows):
    table.house_rules(typed_rolls=False)
    assert press(table.ann, f"use-item/{id_in(arrows)}", {"rolls": ""}).status_code == 200
    assert [roll["typed"] for roll in latest(table.ann)["rolls"]] == [False]


def test_a_refusal_comes_before_any_die_is_asked_for(table, ilo, arrows):
    for route in (f"POST {ilo}/spend-hit-dice", f"POST {arrows}/retrieve"):
        assert table.ann.refused(409, route, rolls=[])["code"] == "limit"
    table.ann.patch(arrows, die="empty")
    assert table.ann.refused(409, f"POST {arrows}/use", rolls=[])["code"] == "refused"


def test_a_failed_check_is_an_outcome_and_is_logged(table, ilo):
    table.ann.post(f"{ilo}/check", skill="stealth", dc=15, rolls=real((20, 14)))
    assert (latest(table.bob)["total"], latest(table.bob)["success"]) == (14, False)


def test_the_pad_asks_for_one_die_at_a_time(table):
    form = {"formula": "d8 + d10", "rolls": ""}
    for index, (sides, face) in enumerate([("8", "3"), ("10", "0")]):
        pad = press(table.ann, "roll", form, "tap")
        assert pad["HX-Retarget"] == "#pad"
        assert f'name="rolls.{index}.sides" value="{sides}"' in pad.text
        form |= {f"rolls.{index}.sides": sides, f"rolls.{index}.face": face}
    assert "HX-Retarget" not in press(table.ann, "roll", form, "tap")
    assert latest(table.ann)["total"] == 13
