import re

import pytest

from tests.write_path.reading import id_in, latest, press


def test_a_blank_input_is_left_out_unless_its_field_can_be_blank_or_null(table, ilo):
    table.ann.patch(ilo, background="Sailor", unarmoured_ac=13, tools=["lute"])
    form = dict.fromkeys(["hp", "scores.str", "background", "unarmoured_ac", "tools"], "")
    assert press(table.ann, f"edit-character/{id_in(ilo)}", form).status_code == 200
    sheet = table.ann.get(ilo)
    assert (sheet["hp"], sheet["scores"]["str"]) == (20, 10)
    assert (sheet["background"], sheet["unarmoured_ac"], sheet["tools"]) == ("", None, [])


@pytest.mark.parametrize("typed", ["2700", " 2700 ", "2,700", "+2700", "２７００"])
def test_a_number_is_read_as_people_type_it(table, ilo, typed):
    press(table.ann, f"edit-character/{id_in(ilo)}", {"xp": typed})
    assert table.ann.get(ilo)["xp"] == 2700


@pytest.mark.parametrize(
    "form",
    [
        {"xp": "2,7"},
        {"xp.deep": "1"},
        {"scores": "12"},
        {"scores.luck": "12"},
        {"hit_dice.first.sides": "8"},
        {"hit_dice.0": "8"},
        {"hit_dice.0.sides": "8"},
        {"rolls": "8"},
        {"rolls.0.sides": "8", "rolls.0.face": ""},
        {"rolls.².sides": "8"},
        {"name": "a\x00b"},
        {"": "1"},
    ],
    ids=str,
)
def test_a_form_that_makes_no_sense_is_400_and_changes_nothing(table, ilo, form):
    before = latest(table.ann)
    assert press(table.ann, f"edit-character/{id_in(ilo)}", form).status_code == 400
    assert latest(table.ann) == before


def test_an_action_is_never_played_by_a_get_a_stranger_or_a_forged_form(table, ilo, client):
    address, browser = table.ann.page(f"do/damage/{id_in(ilo)}"), table.ann.browser()
    assert browser.get(address, {"amount": 1}).status_code == 405
    assert client.post(address, {"amount": 1}, headers={"HX-Request": "true"}).status_code == 401
    assert press(table.outsider, f"damage/{id_in(ilo)}", {"amount": 1}).status_code == 404
    assert press(table.bob, f"damage/{id_in(ilo)}", {"amount": 1}).status_code == 403
    browser.handler.enforce_csrf_checks = True
    assert browser.post(address, {"amount": 1}).status_code == 403
    assert table.ann.get(ilo)["hp"] == 20


def test_a_browser_can_play_from_its_very_first_page(table, ilo):
    browser = table.ann.browser()
    browser.handler.enforce_csrf_checks = True
    sheet = browser.get(table.ann.page(f"characters/{id_in(ilo)}"))
    [cookie] = re.findall(r'data-csrf-cookie="(\w+)"', sheet.text)
    headers = {"HX-Request": "true", "X-CSRFToken": sheet.cookies[cookie].value}
    browser.post(table.ann.page(f"do/damage/{id_in(ilo)}"), {"amount": 1}, headers=headers)
    assert table.ann.get(ilo)["hp"] == 19


def test_a_retry_whose_subject_has_gone_stays_on_its_page(table, ilo):
    table.ann.patch(ilo, copper="5 gp")
    browser, outfit = table.ann.browser(), table.ann.page(f"do/outfit/{id_in(ilo)}")
    headers = {"HX-Request": "true", "Idempotency-Key": "once"}
    assert "HX-Redirect" in browser.post(outfit, {"amounts.Dagger": 1}, headers=headers)
    table.ann.delete(ilo)
    again = browser.post(outfit, {"amounts.Dagger": 1}, headers=headers)
    assert (again.status_code, "HX-Redirect" in again) == (200, False)


@pytest.mark.parametrize("part", ["line", "nonsense"])
def test_only_the_parts_that_a_page_offers_can_be_asked_for(table, ilo, part):
    page = table.ann.page(f"characters/{id_in(ilo)}/outfit?parts={part}")
    assert table.ann.browser().get(page).status_code == 404


def test_a_part_that_is_shown_only_to_a_dm_cannot_be_asked_for_by_a_player(table):
    page = table.dm.page("house-rules?parts=presets")
    assert table.dm.browser().get(page).status_code == 200
    assert table.ann.browser().get(page).status_code == 404


def test_an_input_has_the_bounds_of_the_field_that_it_fills(table, ilo):
    pages = (table.ann.page(f"dialogs/{name}/{id_in(ilo)}") for name in ("bonuses", "edit-sheet"))
    dialog = "".join(table.ann.browser().get(page).text for page in pages)
    inputs = {
        re.search(r'name="(.*?)"', each)[1]: each for each in re.findall("<input.*?>", dialog)
    }
    assert 'maxlength="100"' in inputs["name"]
    assert 'max="20" min="1"' in inputs["level"]
    assert 'max="30" min="1"' in inputs["scores.str"]
    assert 'max="50" min="-50"' in inputs["ac_bonus"]
