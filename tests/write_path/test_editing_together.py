import pytest

from characters.models import Character
from tests.write_path.reading import id_in, press


def test_two_people_editing_different_fields_both_stand(table, ilo):
    table.dm.patch(ilo, hp=5, scores={"str": 8})
    table.ann.patch(ilo, notes="Owes Bram a drink.", notes_was="", scores={"dex": 16})
    sheet = table.bob.get(ilo)
    assert (sheet["hp"], sheet["notes"]) == (5, "Owes Bram a drink.")
    assert (sheet["scores"]["str"], sheet["scores"]["dex"]) == (8, 16)


def test_a_stale_edit_of_notes_is_a_conflict_that_changes_nothing(table, ilo):
    table.dm.patch(ilo, notes="Cursed.", notes_was="")
    error = table.ann.refused(409, f"PATCH {ilo}", notes="Lucky.", notes_was="", hp=1)
    assert (error["code"], error["current"]) == ("conflict", "Cursed.")
    assert (table.ann.get(ilo)["notes"], table.ann.get(ilo)["hp"]) == ("Cursed.", 20)


def test_a_page_in_conflict_shows_their_text_and_keeps_what_was_typed(table, ilo):
    table.dm.patch(ilo, notes="Cursed.")
    refusal = press(table.ann, f"edit-character/{id_in(ilo)}", {"notes": "Lucky.", "notes_was": ""})
    assert refusal.status_code == 409
    assert "Cursed." in refusal.text
    assert 'name="notes" value="Lucky."' in refusal.text


def test_two_people_who_write_the_same_words_are_not_in_conflict(table, ilo):
    table.dm.patch(ilo, notes="Cursed.", notes_was="")
    assert table.ann.patch(ilo, notes="Cursed.", notes_was="")["notes"] == "Cursed."


def test_a_text_that_was_sent_back_untouched_gives_way_to_a_newer_one(table, ilo):
    table.dm.patch(ilo, notes="Cursed.")
    sheet = table.ann.patch(ilo, notes="", notes_was="", hp=1)
    assert (sheet["notes"], sheet["hp"]) == ("Cursed.", 1)


@pytest.mark.parametrize("stored", ["One\ntwo", "One\r\ntwo\n", " One\rtwo"])
def test_a_browsers_line_endings_are_no_conflict(table, ilo, stored):
    Character.objects.filter(id=id_in(ilo)).update(notes=stored)  # as an import may leave it
    sheet = table.ann.patch(ilo, notes="One\r\ntwo\r\nthree", notes_was="One\r\ntwo")
    assert sheet["notes"] == "One\ntwo\nthree"


@pytest.mark.parametrize("text", ["brief", "dm_notes"])
def test_each_long_text_of_a_job_is_guarded(table, text):
    job = f"jobs/{table.dm.post('jobs', title='The Mill', leg_count=1, **{text: 'First.'})['id']}"
    error = table.dm.refused(409, f"PATCH {job}", **{text: "Second.", f"{text}_was": ""})
    assert (error["code"], error["current"]) == ("conflict", "First.")
