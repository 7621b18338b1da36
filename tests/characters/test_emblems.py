import pytest


def look_of(character):
    return character["emblem"], character["colour"]


@pytest.mark.parametrize(
    ("class_name", "look"),
    [
        ("Ranger", ("bow", "green")),
        ("WIZARD 3 / Fighter 2", ("wand", "blue")),
        ("Light cleric", ("sun", "yellow")),
    ],
)
def test_a_character_begins_with_their_first_class_s_emblem(table, class_name, look):
    assert look_of(table.ann.post("characters", name="Wren", class_name=class_name)) == look


def test_those_with_no_class_do_not_all_look_alike(table):
    looks = {look_of(table.ann.post("characters", name=name)) for name in ("Wren", "Tam", "李")}
    assert len(looks) == 3


def test_a_chosen_emblem_stays_until_it_is_cleared(table):
    sheet = f"characters/{table.ann.post('characters', name='Wren', class_name='Ranger')['id']}"
    assert look_of(table.ann.patch(sheet, emblem=" Moon ")) == ("moon", "green")
    assert look_of(table.ann.patch(sheet, class_name="Bard")) == ("moon", "pink")
    assert look_of(table.ann.patch(sheet, emblem=None)) == ("music", "pink")
    assert "Choose red" in str(table.ann.refused(400, f"PATCH {sheet}", colour="violet"))
