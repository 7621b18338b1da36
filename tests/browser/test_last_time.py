from playwright.sync_api import expect

A_WEEK_PASSES = """
from datetime import timedelta
from django.db.models import F
from campaigns.models import Event
Event.objects.filter(campaign="ID").update(at=F("at") - timedelta(days=7))
"""


def test_a_dismissed_card_stays_away_until_the_next_break(room, table, shared_server):
    job = table.depart(table.wren)
    table.dm.post(f"{job}/advance")
    shared_server.shell(A_WEEK_PASSES.replace("ID", table.id))
    room.laptop().signed_in(table.dm).check("last time for the DM")
    ann = room.phone().signed_in(table.ann)
    ann.sees("sets out", "#last-time")
    ann.check("last time")
    ann.tap("Dismiss")
    ann.page.reload()
    expect(ann.page.locator("#last-time")).to_be_hidden()

    table.ann.post(f"{job}/interlude")
    shared_server.shell(A_WEEK_PASSES.replace("ID", table.id))
    ann.page.reload()
    expect(ann.page.locator("#last-time")).to_be_visible()
    ann.sees("interlude", "#last-time")
