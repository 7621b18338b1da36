"""The last row that a limit allows is taken, and the next is refused by name."""

from uuid import uuid4

import pytest

from campaigns.models import Member
from characters.models import Character, Item
from jobs.models import Job


def fill(rows, up_to, **changes):
    """Copy the first of these rows until there are so many."""
    values = rows.values()[0] | changes
    copies = [rows.model(**values | {"id": uuid4()}) for _ in range(up_to - rows.count())]
    rows.model.objects.bulk_create(copies)


@pytest.mark.parametrize(
    ("model", "path", "field", "limit"),
    [(Character, "characters", "name", 200), (Job, "jobs", "title", 1000)],
)
def test_a_campaign_holds_so_many_and_no_more(table, model, path, field, limit):
    table.dm.post(path, **{field: "First"})
    fill(model.objects.all(), limit - 1)
    table.dm.post(path, **{field: "Last"})
    assert (
        f"{limit:,} {path}" in table.dm.refused(409, f"POST {path}", **{field: "Over"})["message"]
    )
    assert model.objects.count() == limit


def test_a_character_holds_500_items_however_they_come(table):
    wren = table.ann.post("characters", name="Wren")["id"]
    items = f"characters/{wren}/items"
    table.ann.post(items, name="Pebble")
    fill(Item.objects.filter(character=wren), 499)
    table.ann.post(items, name="Feather")
    bell = table.dm.post("home/stash", name="Silver bell")["id"]
    assert "500" in table.ann.refused(409, f"POST {items}", name="Straw")["message"]
    assert "500" in table.ann.refused(409, f"POST items/{bell}/give", character=wren)["message"]
    assert Item.objects.filter(character=wren).count() == 500


def test_a_table_seats_50_and_a_seat_that_is_left_can_be_taken(table):
    accept = f"/invitations/{table.dm.post('invitations')['code']}/accept"
    fill(Member.objects.all(), 50, user_id=None)
    assert "50 members" in table.outsider.refused(409, f"POST {accept}")["message"]
    table.bob.delete(f"members/{table.bob.member_id}")
    table.outsider.post(accept)
    assert Member.objects.filter(gone=False).count() == 50
