"""Fills a server's database. This runs inside `legwork shell`, and prints the seats as JSON."""

import json
from typing import Any
from uuid import uuid4

from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from bench.floor import lay_the_floor
from campaigns.models import Event, Member
from campaigns.services.membership import found_campaign
from characters.actions import checks, sheets
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.services import inventory
from jobs.actions import homecoming, planning, road
from legwork.demo import act
from rules.resources import ResourceDie

NAMES = ("Wren", "Brannoch", "Isolde", "Oake", "Tamsin", "Corvin")
RESOURCES = ("Arrows", "Bolts", "Torches", "Rations", "Oil", "Healer's kit", "Caltrops", "Candles")
ARMS = ("Longsword", "Longbow", "Dagger", "Leather armour", "Shield", "Backpack", "Quiver")
GEAR = ("Shovel", "Crowbar", "Hammer", "Bedroll", "Blanket", "Tinderbox", "Waterskin", "Whetstone")
ITEMS = (*RESOURCES, *ARMS, *GEAR, "Thieves' tools", "Grappling hook")


def seed(tables: int, events: int, past_jobs: int, die: str) -> None:
    if "bench_counter" not in connection.introspection.table_names():
        lay_the_floor()
    print(json.dumps([set_a_table(events, past_jobs, ResourceDie(die)) for _ in range(tables)]))
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")  # as autovacuum would have, and not in mid-measurement


@transaction.atomic
def set_a_table(events: int, past_jobs: int, die: ResourceDie) -> list[dict[str, Any]]:
    """Return the seats of a table in mid-job: the DM's, and then each player's."""
    dm = found_campaign(new_user(), {"name": "The Salt Marches"})
    players = [dm.campaign.members.create(user=new_user(), name=name) for name in NAMES]
    party = [new_character(player, die) for player in players]
    for _ in range(past_jobs):
        act(dm, homecoming.Finish, set_out(dm, party), outcome="completed", credit=False)
    lengthen_the_log(dm, events)
    act(dm, road.Advance, set_out(dm, party))
    for player, character in zip(players, party, strict=True):
        act(player, checks.Check, character, skill="perception")
    return [seat(dm, dm.campaign.path, [])] + [
        seat(player, character.path, list(character.items.exclude(die=None)))
        for player, character in zip(players, party, strict=True)
    ]


def new_user() -> User:
    return User.objects.create_user(uuid4().hex)


def new_character(player: Member, die: ResourceDie) -> Character:
    character: Character = act(player, sheets.CreateCharacter, name=player.name, level=4)
    catalogue, items = Catalogue(player.campaign), []
    for name in ITEMS:
        ware = catalogue.find(name)
        if ware is None:
            raise LookupError(f"The catalogue has no {name}.")
        item = inventory.empty_item(player.campaign, ware, character)
        item.amount = item.usual = die.rank if item.die else 1
        items.append(item)
    Item.objects.bulk_create(items)
    return character


def set_out(dm: Member, party: list[Character]) -> Any:
    job = act(dm, planning.PlanJob, title="The Drowned Mill", leg_count=5, pay="200 gp")
    return act(dm, road.Depart, job, party=[each.id for each in party])


def lengthen_the_log(dm: Member, events: int) -> None:
    """Repeat the events so far until there are this many. Playing them would take half an hour."""
    log = Event.objects.filter(campaign=dm.campaign)
    played, table = log.count(), Event._meta.db_table
    names = (field.column for field in Event._meta.concrete_fields)
    columns = ", ".join(f'"{name}"' for name in names if name not in ("id", "number"))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} (id, {columns}) SELECT gen_random_uuid(), {columns} "
            f"FROM {table}, generate_series(1, %s) WHERE campaign_id = %s LIMIT %s",
            [events // played, dm.campaign_id, max(0, events - played)],
        )


def seat(member: Member, page: str, dice: list[Item]) -> dict[str, Any]:
    browser = Client()
    browser.force_login(User.objects.get(memberships=member))
    return {
        "session": browser.session.session_key,
        "campaign": member.campaign.path,
        "page": page,
        "dice": [str(item.id) for item in dice],
    }
