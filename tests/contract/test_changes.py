"""An event's `changes`, held against what each reader is shown before and after every action."""

import pytest

from legwork.public_fields.allow_list import PUBLIC_FIELDS
from tests.contract.examples import EXAMPLES
from tests.contract.world import CLOSE_SHEETS

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]

LISTED = {(each.kind, name) for each in PUBLIC_FIELDS for name in each.names.split()}
LISTS = {"carrier": "carriers", "ledger_line": "ledger", "client": "clients", "ask": "asks"}
DMS_LISTS = {"prompt": "prompts", "monster": "monsters"}
ON_A_SHEET = ("item", "tracker", "effect", "power", "project")
HIDDEN = ("job", "client", "combatant")  # the kinds that a DM can hide
TOLD_ON_THE_SHEET = ("effects", "hp", "hp_max", "ac")


def things_shown_to(person, is_dm):
    campaign, home = person.get(""), person.get("home")
    yield from [("campaign", campaign), ("home", home), *(("item", e) for e in home["stash"])]
    for kind, path in (LISTS | DMS_LISTS if is_dm else LISTS).items():
        yield from ((kind, each) for each in person.all(path))
    for character in person.all("characters"):
        yield "character", character
        yield from ((kind, each) for kind in ON_A_SHEET for each in character[f"{kind}s"])
    for job in person.all("jobs"):
        for scene in job["revealed"] + job["shown"]:
            del scene["prompt"]
        yield "job", job
        yield from ((k, each) for k in ("encounter", "prize") for each in job.get(f"{k}s", ()))
        if job["went"]:
            yield from (("finding", each) for each in person.all(f"jobs/{job['id']}/findings"))
            yield from (("story_line", each) for each in person.all(f"jobs/{job['id']}/story"))
    for party in campaign["parties"]:
        yield "party", party
        if party["fighting"]:
            yield from in_the_fight(person.get(f"fight?job={party['job'] or 'home'}"))


def in_the_fight(fight):
    if fight["id"]:
        yield "fight", fight
    for each in fight["combatants"]:
        is_monster = each["side"] in ("foe", "ally")
        yield "combatant", each if is_monster else each | dict.fromkeys(TOLD_ON_THE_SHEET)


def shown_to(world, who):
    """Return the value of each listed field, by its thing's type and id."""
    return {
        (kind, thing["id"], name): value
        for kind, thing in things_shown_to(world.people[who], who == "dm")
        for name, value in thing.items()
        if (kind, name) in LISTED
    }


def told_to(world, who, reply):
    event = world.read(who, f"events/{reply['event']['id']}")
    changes = event.json()["changes"] if event.status_code == 200 else []
    told = {
        (each["type"], each["id"], each["field"]): (each["from"], each["to"]) for each in changes
    }
    assert len(told) == len(changes)
    return told


@pytest.mark.parametrize("step", EXAMPLES, ids=lambda step: step.slug)
def test_changes_are_what_a_reader_would_find_by_reading_everything_again(world, step):
    world.play(*step.given)
    if step.slug != "work-through-rest":  # whose example names an item on another's sheet
        world.play(CLOSE_SHEETS)
    opens_a_sheet = step.values.keys() & {"preset", "owner"}  # which changes nothing on it
    before = {who: shown_to(world, who) for who in (["dm"] if opens_a_sheet else ["dm", "bob"])}
    reply = world.by_api(step).json()
    assert "event" in reply, reply
    told = {who: told_to(world, who, reply) for who in before}
    after = {who: shown_to(world, who) for who in before}
    for who, was, now in ((who, before[who], after[who]) for who in before):
        hidden_again = {key for key in was.keys() - now if key in after["dm"] and key[0] in HIDDEN}
        keys = (key for key in was | now if key not in hidden_again or key[2] == "id")
        found = {key: (was.get(key), now.get(key)) for key in keys}
        assert told[who] == {key: (old, new) for key, (old, new) in found.items() if old != new}
    if step.undoable:
        undone = told_to(world, "dm", world.people["dm"].undo(reply))
        assert undone == {key: (new, old) for key, (old, new) in told["dm"].items()}
