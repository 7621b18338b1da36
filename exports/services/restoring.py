"""Making a new campaign from a file. It is checked whole before anything is written."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from campaigns.engine.locking import queued
from campaigns.fields import StrictSerializer, Upload
from campaigns.limits import LARGEST_CAMPAIGN_FILE
from campaigns.models import Campaign, Event, Member, Role, Row
from campaigns.services.membership import known_as, refuse_guest
from characters.importers.files import load_json
from characters.models import (
    Carrier,
    CatalogueEntry,
    Character,
    Effect,
    Home,
    Item,
    LedgerLine,
    Tracker,
)
from characters.records.base import CAMPAIGN_FORMAT, CHARACTER_FORMAT, check_file, format_of
from exports.records.campaign import CampaignFile
from exports.records.fields import Minting
from jobs.models import Client, Encounter, Finding, Job, Prize, Prompt, SecretNote
from jobs.services.encounters import story_of
from rules.legs import Table
from rules.refusal import BadInput

Values = dict[str, Any]
RowT = TypeVar("RowT", bound=Row)
ROWS_AN_INSERT = 500
TICK = timedelta(microseconds=1)


class CampaignUpload(StrictSerializer):
    file = Upload(LARGEST_CAMPAIGN_FILE, help_text="JSON: a campaign that Legwork exported.")


def import_campaign(user: User, values: Any) -> Member:
    refuse_guest(user)
    form = CampaignUpload(data=values)
    form.is_valid(raise_exception=True)
    return Restoration(read_campaign(form.validated_data["file"])).save_for(user)


def read_campaign(content: bytes) -> Values:
    document = load_json(content)
    if format_of(document) == CHARACTER_FORMAT:
        raise BadInput("The file holds one character. Import it on a campaign’s Roster page.")
    if format_of(document) != CAMPAIGN_FORMAT:
        raise BadInput("The file is JSON, but it is not a campaign that Legwork exported.")
    return check_file(document, CampaignFile, minting=Minting())


class Restoration:
    """The rows of a checked file. No action makes them, so there is nothing to undo."""

    def __init__(self, values: Values) -> None:
        self.rows: dict[type[Row], list[Any]] = defaultdict(list)
        self.clock = timezone.now()
        lists = ("catalogue", "characters", "carriers", "clients", "jobs", "prompts")
        parts = {name: values.pop(name, ()) for name in (*lists, "ledger", "log")}
        home = values.pop("home", {})
        self.campaign = campaign = self.add(Campaign, values)

        for client in parts["clients"]:
            self.add_client(client)
        for job in parts["jobs"]:
            self.add_job(job)
        self.find_the_party()
        for character in parts["characters"]:
            self.add_character(character)
        self.add_home(home)
        self.add_all(CatalogueEntry, ({"traits": w} for w in parts["catalogue"]), campaign=campaign)
        self.add_all(Carrier, parts["carriers"], campaign=campaign)
        self.add_all(Prompt, parts["prompts"], campaign=campaign)
        self.add_all(LedgerLine, parts["ledger"], campaign=campaign)
        self.add_all(Event, parts["log"], campaign=campaign)

    def add(self, model: type[RowT], values: Values, **links: Any) -> RowT:
        """Rows are listed in the order that they were made, so each is a tick after the last."""
        if hasattr(model, "created"):
            links["created"] = self.clock = self.clock + TICK
        row = model(**values, **links)
        self.rows[model].append(row)
        return row

    def add_all(self, model: type[Row], records: Iterable[Values], **links: Any) -> None:
        for values in records:
            self.add(model, values, **links)

    def add_note(self, text: str, checks: list[str] | None = None, **subject: Row) -> None:
        if text or checks is not None:
            values = {"text": text, "open_checks": checks}
            self.add(SecretNote, values, campaign=self.campaign, **subject)

    def add_client(self, values: Values) -> None:
        notes = values.pop("dm_notes", "")
        self.add_note(notes, client=self.add(Client, values, campaign=self.campaign))

    def add_job(self, values: Values) -> None:
        tables = {
            Table.LEG: values.pop("legs"),
            Table.COMPLICATION: values.pop("complications", ()),
        }
        prizes, findings = values.pop("prizes", ()), values.pop("findings", ())
        notes, checks = values.pop("dm_notes", ""), values.pop("planned_checks", None)
        job = self.add(Job, values, campaign=self.campaign)
        job.revealed = story_of(
            [
                self.add(Encounter, encounter, job=job, table=table, number=number)
                for table, encounters in tables.items()
                for number, encounter in enumerate(encounters, start=1)
            ]
        )
        self.add_note(notes, checks, job=job)
        self.add_all(Prize, prizes, job=job)
        self.add_all(Finding, findings, job=job)

    def find_the_party(self) -> None:
        for job in self.rows[Job]:
            if job.is_under_way:
                self.campaign.job_id, self.campaign.stops_ahead = job.id, job.stops_ahead
        if past := [job for job in self.rows[Job] if job.ended]:
            self.campaign.last_job_id = max(past, key=lambda job: job.ended).id

    def add_character(self, values: Values) -> None:
        items, trackers, effects = (
            values.pop(each, ()) for each in ("items", "trackers", "effects")
        )
        job_id = self.campaign.job_id if values.pop("on_job", False) else None
        character = self.add(Character, values, campaign=self.campaign, job_id=job_id)
        self.add_all(Item, items, campaign=self.campaign, character=character)
        self.add_all(Tracker, trackers, character=character)
        self.add_all(Effect, effects, character=character)

    def add_home(self, values: Values) -> None:
        self.add_all(Item, values.pop("stash", ()), campaign=self.campaign)
        lists = {e["class_name"].casefold(): e["objects"] for e in values.pop("flashbacks", ())}
        home_id = Home.of(self.campaign).id
        self.add(Home, values, id=home_id, campaign=self.campaign, own_flashbacks=lists)

    def save_for(self, user: User) -> Member:
        # Both databases check foreign keys at the commit, so the order of the tables is free.
        with queued(self.campaign.id), transaction.atomic():
            for model, rows in self.rows.items():
                model._default_manager.bulk_create(rows, ROWS_AN_INSERT)
            return self.campaign.members.create(user=user, name=known_as(user), role=Role.DM)
