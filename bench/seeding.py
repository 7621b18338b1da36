"""Fills a server's database, from inside `legwork shell`, and prints the seats as JSON.

It runs in earlier commits too, so it keeps to the API and to the released tables.
"""

import json
from typing import Any
from uuid import UUID, uuid4

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import connection, transaction
from django.test import Client

from bench.floor import lay_the_floor

NAMES = ("Wren", "Brannoch", "Isolde", "Oake", "Tamsin", "Corvin")
RESOURCES = ("Arrows", "Bolts", "Torches", "Rations", "Oil", "Healer's kit", "Caltrops", "Candles")
ARMS = ("Longsword", "Longbow", "Dagger", "Leather armour", "Shield", "Backpack", "Quiver")
GEAR = ("Shovel", "Crowbar", "Hammer", "Bedroll", "Blanket", "Tinderbox", "Waterskin", "Whetstone")
ITEMS = (*RESOURCES, *ARMS, *GEAR, "Thieves' tools", "Grappling hook")
MEMBERS, CHARACTERS = 50, 200
NEW_ID = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "gen_random_uuid()"}
Item, Tracker = (apps.get_model("characters", name) for name in ("Item", "Tracker"))
Event, Token = (apps.get_model("campaigns", name) for name in ("Event", "Token"))


class Person:
    def __init__(self) -> None:
        user = get_user_model().objects.create_user(uuid4().hex)
        self.token = Token.issue(user, "bench")
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"})
        self.client.force_login(user)

    def post(self, path: str, /, **values: Any) -> Any:
        reply = self.client.post(f"/api/v1/{path}", values, "application/json")
        if reply.status_code >= 400:
            raise RuntimeError(f"{path}: {reply.content.decode()}")
        return reply.json()

    def seat(self, campaign: str, character: str = "") -> dict[str, Any]:
        dice = Item.objects.filter(character=character).exclude(die=None) if character else []
        return {
            "cookie_names": [settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME],
            "session": self.client.session.session_key,
            "token": self.token,
            "campaign_id": campaign,
            "character_id": character,
            "dice": [str(item.id) for item in dice],
        }


class Seeder:
    def __init__(self, die: str, events: int = 0, past_jobs: int = 0, **large: int) -> None:
        self.die, self.events, self.past_jobs, self.large = die, events, past_jobs, large
        self.pattern = ""  # the first character, whose items are copied for the rest

    def seed(self, tables: int) -> None:
        if "bench_counter" not in connection.introspection.table_names():
            lay_the_floor()
        print(json.dumps([self.set_a_table() for _ in range(tables)]))
        with connection.cursor() as cursor:
            # As the database would have by itself, and not in mid-measurement.
            is_sqlite = connection.vendor == "sqlite"
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)" if is_sqlite else "VACUUM ANALYZE")

    @transaction.atomic
    def set_a_table(self) -> list[dict[str, Any]]:
        """Return the seats of a table in mid-job: the DM's, and then each player's."""
        dm, players = Person(), [Person() for _ in NAMES]
        campaign = dm.post("campaigns", name="The Salt Marches")["id"]
        at = f"campaigns/{campaign}"
        code, party = dm.post(f"{at}/invitations")["code"], []
        for player, name in zip(players, NAMES, strict=True):
            player.post(f"invitations/{code}/accept", name=name)
            party.append(self.new_character(player, campaign, name))

        def set_out() -> str:
            job = dm.post(f"{at}/jobs", title="The Drowned Mill", leg_count=5, pay="200 gp")
            dm.post(f"{at}/jobs/{job['id']}/depart", party=party)
            return f"{at}/jobs/{job['id']}"

        for _ in range(self.past_jobs):
            dm.post(f"{set_out()}/finish", outcome="completed", credit=False)
        if self.large:
            self.enlarge(dm, campaign, party, **self.large)
        repeat(Event, "campaign_id", campaign, self.events)
        dm.post(f"{set_out()}/advance")
        seats = [dm.seat(campaign)]
        for player, character in zip(players, party, strict=True):
            player.post(f"{at}/characters/{character}/check", skill="perception")
            seats.append(player.seat(campaign, character))
        return seats

    def new_character(self, player: Person, campaign: str, name: str) -> str:
        at = f"campaigns/{campaign}/characters"
        character: str = player.post(at, name=name, level=4)["id"]
        if self.pattern:
            copy(Item, "character_id", self.pattern, character_id=character, campaign_id=campaign)
            return character
        for item in ITEMS:
            held = {"die": self.die} if item in RESOURCES else {"quantity": 1}
            player.post(f"{at}/{character}/items", name=item, **held)
        self.pattern = character
        return character

    def enlarge(self, dm: Person, campaign: str, party: list[str], **sizes: int) -> None:
        """The party has `items` each, and the rest `at_home`. All have 30 spent dawn trackers."""
        characters, items, at_home = sizes["characters"], sizes["items"], sizes["at_home"]
        rest = [
            self.new_character(dm, campaign, f"Hand {n}") for n in range(len(party), characters)
        ]
        spent = {"name": "Wand", "value": 0, "maximum": 7, "refresh": "dawn"}
        for character in party + rest:
            dm.post(f"campaigns/{campaign}/characters/{character}/trackers", **spent)
        for character in party + rest:
            repeat(Tracker, "character_id", character, 30)
            repeat(Item, "character_id", character, items if character in party else at_home)


class ClubSeeder(Seeder):
    """An open table at its limits. The seats are those of the first party, as at any table."""

    def __init__(self, parties: int) -> None:
        super().__init__("d20", events=10_000, past_jobs=20, parties=parties)

    def enlarge(self, dm: Person, campaign: str, party: list[str], **sizes: int) -> None:
        at = f"campaigns/{campaign}"
        dm.client.patch(f"/api/v1/{at}", {"house_rules": {"open_table": True}}, "application/json")
        code, others = dm.post(f"{at}/invitations")["code"], []
        players = [Person() for _ in range(MEMBERS - 1 - len(party))]
        for number, player in enumerate(players):
            player.post(f"invitations/{code}/accept", name=f"Member {number}")
        for number in range(CHARACTERS - len(party)):
            others.append(
                self.new_character(players[number % len(players)], campaign, f"Hand {number}")
            )
        for number in range(1, sizes["parties"]):
            job = dm.post(f"{at}/jobs", title=f"Job {number}", leg_count=5)["id"]
            dm.post(f"{at}/jobs/{job}/depart", party=others[number * len(party) :][: len(party)])
            dm.post(f"{at}/jobs/{job}/advance")
            dm.post(f"{at}/start-fight", job=job, foes=[{"name": "Goblin", "count": 8}])
        offer = dm.post(f"{at}/jobs", title="Thursday", leg_count=5, seats=4)["id"]
        dm.post(f"{at}/jobs/{offer}/offer")
        for character in others[: len(party)]:
            dm.post(f"{at}/jobs/{offer}/sign-up", character=character)


def copy(model: Any, column: str, whose: str, most: int = 10**9, /, **links: str) -> None:
    """Copy the rows that have an id in this column. To play them in would take hours."""
    names = [f.column for f in model._meta.concrete_fields if f.column not in ("id", "number")]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(f"'{UUID(links[n]).hex}'" if n in links else f'"{n}"' for n in names)
    table, new_id = model._meta.db_table, NEW_ID[connection.vendor]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} (id, {columns}) SELECT {new_id}, {values} FROM {table} "
            f"WHERE {column} = '{UUID(whose).hex}' LIMIT {most}"
        )


def repeat(model: Any, column: str, whose: str, total: int) -> None:
    while (missing := total - model.objects.filter(**{column: whose}).count()) > 0:
        copy(model, column, whose, missing)


def refill(die: str) -> None:
    Item.objects.exclude(die=None).update(die=die)
