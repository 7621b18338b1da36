import json

from campaigns.models import Event
from campaigns.outbox.discord.messages import lines_of
from tests.cast import real


def test_events_are_posted_afterwards_in_order_and_once(table, channel):
    table.ann.post("roll", formula="d8+1", rolls=real((8, 2)))
    table.dm.post("pass-day")
    assert channel.requests == []
    channel.deliver()
    table.bob.post("characters", name="Bram")
    channel.deliver()
    assert channel.lines == [
        "**ann:** ann rolls 1d8+1: 3. (d8: 2 (real))",
        "**dm:** A day passes.",
        "**bob:** Bram joins the roster.",
    ]


def test_a_post_waits_for_its_receipt_and_can_mention_nobody(table, channel):
    table.dm.post("pass-day")
    channel.deliver()
    (request,) = channel.requests
    assert request.url == f"https://discord.com/api/v10/webhooks/1234/{channel.token}?wait=true"
    assert json.loads(request.content)["allowed_mentions"] == {"parse": []}


def test_secret_events_sentences_and_rolls_are_not_posted(table, channel):
    ilo = table.ann.post("characters", name="Ilo")
    job = table.depart(ilo, dm_notes="MARKER")
    first, _, _ = table.dm.get(job)["encounters"]
    table.dm.patch(f"encounters/{first['id']}", result=1, prompt="MARKER", notes="MARKER")
    table.dm.post("clients", name="MARKER", dm_notes="MARKER")
    table.dm.undo(table.dm.post("jobs", title="MARKER"))
    secrets = [table.dm.post(f"{job}/advance")["event"] for _ in range(2)]
    assert all(event["secret"] for event in secrets)
    assert secrets[1]["rolls"]
    channel.deliver()
    seen = table.ann.all("events")[-4:]
    assert channel.lines == [f"**{each['actor']['name']}:** {each['summary']}" for each in seen]
    assert "MARKER" not in str(channel.lines)


def test_a_secret_alone_makes_no_request(table, channel):
    table.dm.post("roll", formula="d20", secret=True)
    channel.deliver()
    assert channel.requests == []


def test_names_stay_text():
    summary = "@everyone <@&7> <b>x</b> ||李|| [a](https://x.example)\n# Ilo Varèse"
    assert lines_of(Event(actor_name="*_*", via_name="`dm`", summary=summary)) == [
        "**\\*\\_\\* via \\`dm\\`:** @\u200beveryone \\<@\u200b\\&7\\> \\<b\\>x\\</b\\> "
        "\\|\\|李\\|\\| \\[a\\](https://x.example) \\# Ilo Varèse"
    ]


def test_a_backlog_is_packed_into_few_messages(table, channel):
    said = [f"Roll {n} {'x' * 80}" for n in range(120)]
    Event.objects.bulk_create(Event(campaign_id=table.id, actor_name="dm", summary=s) for s in said)
    channel.deliver()
    assert channel.lines == [f"**dm:** {each}" for each in said]
    assert len(channel.messages) == 6  # each line is about 100 characters


def test_a_long_event_is_split_and_loses_nothing(table, channel):
    for letter in "🎲*":  # each counts as two: one in UTF-16, the other once it is escaped
        Event.objects.create(campaign_id=table.id, actor_name="_" * 100, summary=letter * 3000)
    channel.deliver()
    told = "".join(line.partition(":** ")[2] for line in channel.lines)
    assert told == "🎲" * 3000 + "\\*" * 3000
