"""Reading jobs, clients, the forecast and the pacing through the API."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotModified
from rest_framework.serializers import BooleanField, CharField, FloatField, IntegerField, UUIDField

from campaigns.engine.access import Who
from campaigns.engine.reads import read
from campaigns.fields import Choice
from campaigns.models import Member
from campaigns.serializers import ReplySerializer
from characters.models import Tracker
from characters.services import ledger
from characters.services.forecast import Prospect
from jobs.models import Client, Encounter, Finding, Job, Picture, Prompt
from jobs.serializers import ClientSerializer, EncounterSerializer, JobSerializer, PromptSerializer
from jobs.services import finds, pacing, recap
from jobs.services.forecast import forecast_of
from rules.making.throttle import Step


@read("jobs", JobSerializer, many=True, name_field="title")
def list_jobs(member: Member) -> QuerySet[Job]:
    """List the jobs. Planned ones are a DM's secret."""
    secrets = ("secret_note", "encounters", "prizes") if member.is_dm else ()
    return Job.visible_to(member).prefetch_related("client", *secrets)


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
    """Download a scene's picture. To a player, one that has not been shown does not exist."""
    headers = {"ETag": f'"{picture.id}"', "Cache-Control": "private, no-cache"}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(picture.content, content_type="image/webp", headers=headers)


@read("clients", ClientSerializer, many=True)
def list_clients(member: Member) -> QuerySet[Client]:
    """List the clients. Players see those who have offered a job."""
    secrets = ("secret_note",) if member.is_dm else ()
    return Client.visible_to(member).prefetch_related("jobs", *secrets)


@read("clients/{client}", ClientSerializer)
def get_client(member: Member, client: Client) -> Client:
    """Show a client."""
    return client


@read("prompts", PromptSerializer, many=True, who=Who.DM, name_field="text")
def list_prompts(member: Member) -> QuerySet[Prompt]:
    """List the prompts that this campaign's DMs have added."""
    return Prompt.visible_to(member)


class FindingSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    character_name = CharField()
    check = CharField(source="attempt")
    total = IntegerField(allow_null=True, help_text="Null for a spell or ritual.")
    success = BooleanField(allow_null=True, help_text="Null where the DM set no DC.")
    found = CharField()
    story = CharField(help_text="Of the find that the DM gave.")
    settled = BooleanField(help_text="The DM has given it a find, or dropped that.")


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


@read("jobs/{job}/forecast", ProspectSerializer, many=True)
def get_forecast(member: Member, job: Job) -> list[Prospect]:
    """Show the chance that each resource lasts: the party's or, before it leaves, everyone's.

    It pools the first characters whose resources come to 5,000 items, and `characters` names them.
    """
    return forecast_of(member, job).prospects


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
    party = list(job.party)
    return pacing.gauge(job, party, Tracker.on(*party), job.encounters.all())


class TakingsSerializer(ReplySerializer):
    def get_fields(self) -> dict[str, Any]:
        return {str(name): IntegerField() for name in (*ledger.PROFIT_AND_LOSS, "profit")}


class RecapSerializer(ReplySerializer):
    markdown = CharField()
    takings = TakingsSerializer(help_text="In copper. Costs are below 0.")


@read("jobs/{job}/recap", RecapSerializer)
def get_recap(member: Member, job: Job) -> dict[str, Any]:
    """Show a job's story as Markdown, from its public events, and its profit."""
    takings = ledger.takings(member.campaign, [job.id])[job.id]
    profit = {"profit": sum(takings.values())}
    markdown = recap.markdown(job, recap.highlights(job))
    return {"markdown": markdown, "takings": {**takings, **profit}}
