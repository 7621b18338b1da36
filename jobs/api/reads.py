"""Reading jobs, clients, the forecast and the pacing through the API."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponseBase
from rest_framework.serializers import CharField, FloatField, IntegerField, UUIDField

from campaigns.api.lists import ListQuery
from campaigns.engine.access import Who
from campaigns.engine.reads import read
from campaigns.fields import Choice, Several
from campaigns.limits import MOST_CHARACTERS
from campaigns.models import Member
from campaigns.serializers import ReplySerializer
from campaigns.services.addresses import public_url
from campaigns.services.downloads import download
from characters.models import Tracker
from characters.services.forecast import Prospect
from jobs.models import Client, Encounter, Finding, Job, Picture, Prompt
from jobs.serializers import (
    ClientSerializer,
    EncounterSerializer,
    FindingSerializer,
    JobSerializer,
    PromptSerializer,
)
from jobs.services import calendars, finds, pacing, pictures
from jobs.services.forecast import forecast_of
from jobs.services.sign_ups import with_seating
from rules.making.throttle import Step
from rules.refusal import Refusal


@read("jobs", JobSerializer, many=True, name_field="title")
def list_jobs(member: Member) -> QuerySet[Job]:
    """List the jobs. Planned ones are a DM's secret."""
    secrets = ("secret_note", "encounters", "prizes") if member.is_dm else ()
    return with_seating(Job.visible_to(member), member.campaign).prefetch_related(
        "client", *secrets
    )


@read("jobs/{job}", JobSerializer)
def get_job(member: Member, job: Job) -> Job:
    """Show a job."""
    return job


@read("encounters/{encounter}", EncounterSerializer, who=Who.DM)
def get_encounter(member: Member, encounter: Encounter) -> Encounter:
    """Show a scene: a leg, a part of the site, or a complication."""
    return encounter


@read("pictures/{picture}", media_type="image/webp")
def get_picture(request: HttpRequest, member: Member, picture: Picture) -> HttpResponseBase:
    """Download a picture. To a player, one that has not been shown does not exist."""
    return pictures.as_a_download(request, picture)


@read("clients", ClientSerializer, many=True)
def list_clients(member: Member) -> QuerySet[Client]:
    """List the campaign's people. Players see those at home, and those who have offered a job."""
    secrets = ("secret_note",) if member.is_dm else ()
    return Client.visible_to(member).prefetch_related("jobs", *secrets)


@read("clients/{client}", ClientSerializer)
def get_client(member: Member, client: Client) -> Client:
    """Show one of the campaign's people."""
    return client


@read("prompts", PromptSerializer, many=True, who=Who.DM, name_field="text")
def list_prompts(member: Member) -> QuerySet[Prompt]:
    """List the prompts that this campaign's DMs have added."""
    return Prompt.visible_to(member)


@read("jobs/{job}/findings", FindingSerializer, many=True, name_field="attempt")
def list_findings(member: Member, job: Job) -> QuerySet[Finding]:
    """List what scavenging turned up, grouped by check, best first."""
    return (
        Finding.visible_to(member).filter(job=job).order_by(Lower("attempt"), "-total", "created")
    )


class FindSerializer(ReplySerializer):
    id = CharField()
    story = CharField(source="text")
    grade = IntegerField(help_text="10, 15 or 20.")
    found = CharField(source="*")


class SuggestionSerializer(ReplySerializer):
    finding = FindingSerializer()
    find = FindSerializer()
    others = FindSerializer(many=True, help_text="What it may be swapped for.")


class WaitingFindsSerializer(ReplySerializer):
    waiting = SuggestionSerializer(many=True)


@read("jobs/{job}/finds", WaitingFindsSerializer, who=Who.DM)
def get_finds(member: Member, job: Job) -> dict[str, Any]:
    """Show the find that each scavenging success has drawn, and that is waiting to be given."""
    return {"waiting": finds.suggestions(job)}


class ShareSerializer(ReplySerializer):
    character = UUIDField(source="holder.id")
    mean_uses = IntegerField(source="stock.mean")
    needed = IntegerField()
    chance = FloatField(allow_null=True)


class ProspectSerializer(ReplySerializer):
    name = CharField()
    rate = FloatField(help_text="One character's uses a leg.")
    unit = CharField()
    mean_uses = IntegerField(source="stock.mean")
    needed = IntegerField()
    chance = FloatField(
        allow_null=True, help_text="Of lasting. Null for too vast a hoard to work out."
    )
    characters = ShareSerializer(many=True, source="shares")


class ForecastQuery(ListQuery):
    party = CharField(required=False, help_text="Before it leaves: characters’ ids, with commas.")

    def validate_party(self, typed: str) -> list[UUID]:
        ids = [each.strip() for each in typed.split(",")]
        return list(Several(UUIDField(), MOST_CHARACTERS).run_validation(ids))


@read("jobs/{job}/forecast", ProspectSerializer, many=True, query=ForecastQuery)
def get_forecast(member: Member, job: Job, party: list[UUID] | None = None) -> list[Prospect]:
    """Show the chance that each of the party's resources lasts.

    Before it leaves, that is for `party`, or else those signed up at an open table, or everyone.
    It pools the first characters whose resources come to 5,000 items, and `characters` names them.
    """
    return forecast_of(member, job, party).prospects


class BurnSerializer(ReplySerializer):
    title = CharField()
    burnt = IntegerField()
    total = IntegerField()


class PacingSerializer(ReplySerializer):
    burnt = IntegerField(source="burn.burnt")
    total = IntegerField(source="burn.total")
    aim = FloatField(source="burn.aim", help_text="Half the total.")
    advice = CharField(source="advice.value", allow_null=True, help_text="Null unless under way.")
    history = BurnSerializer(many=True)
    slots_left = IntegerField(help_text="Spell slots, of every level.")
    slots = IntegerField()
    next_fight = UUIDField(
        source="next_fight.id", allow_null=True, help_text="A scene to throttle."
    )
    throttle = Choice(Step, allow_null=True, help_text="Which way the advice points.")


@read("jobs/{job}/pacing", PacingSerializer, who=Who.DM)
def get_pacing(member: Member, job: Job) -> pacing.Gauge:
    """Show the Hit Dice burnt against the aim, with advice and the earlier jobs' figures."""
    party = list(job.company)
    return pacing.gauge(job, party, Tracker.on(*party), job.encounters.all())


@read("jobs/{job}/calendar.ics", media_type="text/calendar")
def download_calendar(request: HttpRequest, member: Member, job: Job) -> HttpResponseBase:
    """Download an offer's date and time, for a calendar."""
    if job.starts_at is None:
        raise Refusal(f"{job} has no date.")
    url = public_url(request, job.get_absolute_url())
    return download([calendars.entry_for(job, job.starts_at, url)], job.title, "ics")
