"""Making a new campaign from a file. It is checked whole before anything is written."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, TypeVar

from django.utils import timezone

from accounts.models import User
from accounts.services.database import give_back_connection
from campaigns.engine.locking import a_short_turn
from campaigns.fields import StrictSerializer, Upload
from campaigns.limits import LARGEST_CAMPAIGN_FILE
from campaigns.models import Campaign, Event, Fight, Member, Party, Role, Row
from campaigns.models.journal import fields_of
from campaigns.services.membership import known_as, refuse_guest
from campaigns.services.purging import purge
from characters.models import (
    Carrier,
    CatalogueEntry,
    Character,
    Effect,
    Home,
    Item,
    LedgerLine,
    Power,
    Project,
    Tracker,
)
from exports.records.scenes import LISTS
from exports.services.reading import read_campaign
from fights.models import Ask, Combatant, Creature, Foe
from jobs.models import (
    Client,
    Encounter,
    Finding,
    Job,
    Picture,
    Prize,
    Prompt,
    SecretNote,
    SignUp,
    StoryLine,
)
from jobs.services.showing import public_parts
from rules.legs import UNDER_WAY

Values = dict[str, Any]
RowT = TypeVar("RowT", bound=Row)
LETTERS_A_TURN = 300_000  # some hundreds of ordinary rows
TICK = timedelta(microseconds=1)


class CampaignUpload(StrictSerializer):
    file = Upload(LARGEST_CAMPAIGN_FILE, help_text="JSON: a campaign that Legwork exported.")


def import_campaign(user: User, values: Any) -> Member:
    """Write it in short turns. Nobody can see it until its DM is seated, which comes last."""
    refuse_guest(user)
    form = CampaignUpload(data=values)
    form.is_valid(raise_exception=True)
    give_back_connection()
    restoration = Restoration(read_campaign(form.validated_data["file"]))
    campaign = restoration.campaign
    try:
        for batch in batches_of(restoration.rows()):
            with a_short_turn(campaign.id):
                for model, rows in batch.items():
                    model._default_manager.bulk_create(rows)
        with a_short_turn(campaign.id):
            return campaign.members.create(user=user, name=known_as(user), role=Role.DM)
    except Exception:
        purge(campaign.id)
        raise


def batches_of(rows: Iterable[Row]) -> Iterator[dict[type[Row], list[Any]]]:
    batch: dict[type[Row], list[Any]] = defaultdict(list)
    letters = 0
    for row in rows:
        batch[type(row)].append(row)
        letters += len(str(vars(row)))
        if letters > LETTERS_A_TURN:
            yield batch
            batch, letters = defaultdict(list), 0
    yield batch


class Restoration:
    """The rows of a checked file. No action makes them, so there is nothing to undo."""

    def __init__(self, file: Values) -> None:
        self.file: Values = defaultdict(list, file)
        self.clock = timezone.now()
        self.campaign = self.make(Campaign, file)
        self.find_the_last_job()

    def make(self, model: type[RowT], record: Values, **links: Any) -> RowT:
        """Rows are listed in the order that they were made, so each is a tick after the last."""
        if hasattr(model, "created"):
            links["created"] = self.clock = self.clock + TICK
        return model(**{name: record[name] for name in fields_of(model) if name in record}, **links)

    def make_all(self, model: type[Row], records: Iterable[Values], **links: Any) -> Iterator[Row]:
        return (self.make(model, record, **links) for record in records)

    def find_the_last_job(self) -> None:
        endings = [(each["ended"], each["id"]) for each in self.file["jobs"] if each.get("ended")]
        if endings:
            _, self.campaign.last_job_id = max(endings, key=lambda ending: ending[0])

    def rows(self) -> Iterator[Row]:
        """Yield each row after those that it points at."""
        file, campaign = self.file, self.campaign
        yield campaign
        for record in file["clients"]:
            yield (client := self.make(Client, record, campaign=campaign))
            yield from self.notes_in(record, client=client)
        yield from self.make_all(Picture, file["pictures"], campaign=campaign)
        for record in file["jobs"]:
            yield from self.rows_of_a_job(record)
        out = [each["job_id"] for each in file["parties"] if each["job_id"]]
        asked = Counter(each["character_id"] for each in file["asks"])
        for record in file["characters"]:
            its_job = record.get("last_job_id") if out[1:] else next(iter(out), None)
            job_id = its_job if record.get("on_job") else None
            record = record | {"last_job_id": job_id or record.get("last_job_id")}
            links = {"campaign": campaign, "job_id": job_id, "rolls_asked": asked[record["id"]]}
            yield self.make(Character, record, **links)
        yield from self.make_all(Ask, file["asks"])
        yield from self.make_all(Creature, file["monsters"], campaign=campaign)
        yield from self.rows_of_parties()
        for record in file["jobs"]:
            signed = ({"character_id": each} for each in record.get("sign_ups", ()))
            yield from self.make_all(SignUp, signed, job_id=record["id"])
        yield from self.make_all(Carrier, file["carriers"], campaign=campaign)
        for record in file["characters"]:
            holder = {"character_id": record["id"]}
            yield from self.make_all(Item, record.get("items", ()), campaign=campaign, **holder)
            yield from self.make_all(Tracker, record.get("trackers", ()), **holder)
            yield from self.make_all(Effect, record.get("effects", ()), **holder)
            yield from self.make_all(Power, record.get("powers", ()), **holder)
            yield from self.make_all(Project, record.get("projects", ()), **holder)
        yield from self.rows_of_home(file.get("home", {}))
        wares = ({"traits": ware} for ware in file["catalogue"])
        yield from self.make_all(CatalogueEntry, wares, campaign=campaign)
        for model, name in ((Prompt, "prompts"), (LedgerLine, "ledger"), (Event, "log")):
            yield from self.make_all(model, file[name], campaign=campaign)

    def notes_in(self, record: Values, **subject: Row) -> Iterator[Row]:
        text, checks = record.get("dm_notes", ""), record.get("planned_checks")
        setting, follows_id = record.get("setting", {}), record.get("follows_id")
        if text or checks is not None or setting or follows_id:
            note = {"text": text, "open_checks": checks, "follows_id": follows_id, **setting}
            yield SecretNote(campaign=self.campaign, **note, **subject)

    def rows_of_a_job(self, record: Values) -> Iterator[Row]:
        job = self.make(Job, record, campaign=self.campaign)
        encounters = [
            self.make(Encounter, encounter, job=job, table=table, number=number)
            for table, name in LISTS.items()
            for number, encounter in enumerate(record.get(name, ()), start=1)
        ]
        public = public_parts(job, encounters)
        job.revealed, job.shown = public["revealed"], public["shown"]
        yield from (job, *encounters, *self.notes_in(record, job=job))
        yield from self.make_all(Prize, record.get("prizes", ()), job=job)
        yield from self.make_all(Finding, record.get("findings", ()), job=job)
        yield from self.make_all(StoryLine, record.get("story", ()), job=job)

    def rows_of_parties(self) -> Iterator[Row]:
        jobs = {e["id"]: self.make(Job, e) for e in self.file["jobs"] if e["phase"] in UNDER_WAY}
        for record in self.file["parties"]:
            party = self.make(Party, record, campaign=self.campaign)
            party.created = record.get("set_out") or party.created
            if job := jobs.get(party.job_id):
                party.title, party.stops_ahead = job.title, job.stops_ahead
            yield party
            if record.get("fight") is not None:
                yield from self.rows_of_a_fight(record["fight"], party)

    def rows_of_a_fight(self, record: Values, party: Party) -> Iterator[Row]:
        yield (fight := self.make(Fight, record, campaign=self.campaign, job_id=party.job_id))
        for each in record.get("combatants", ()):
            yield (combatant := self.make(Combatant, each, fight=fight))
            if each.get("foe"):
                yield self.make(Foe, each["foe"], combatant=combatant)

    def rows_of_home(self, record: Values) -> Iterator[Row]:
        campaign = self.campaign
        yield from self.make_all(Item, record.get("stash", ()), campaign=campaign)
        lists = {e["class_name"].casefold(): e["objects"] for e in record.get("flashbacks", ())}
        home_id = Home.of(campaign).id
        yield self.make(Home, record, id=home_id, campaign=campaign, own_flashbacks=lists)
