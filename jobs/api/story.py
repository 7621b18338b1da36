"""Reading a job's recap, and the campaign's chronicle, through the API."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from rest_framework.serializers import CharField, DateTimeField, IntegerField, UUIDField

from campaigns.engine.reads import Bulky, read
from campaigns.fields import Choice
from campaigns.models import Member
from campaigns.serializers import ReplySerializer
from campaigns.services.downloads import download
from characters.services import ledger
from jobs.models import Job, StoryLine
from jobs.serializers import StoryLineSerializer
from jobs.services.recap import chronicle, each_recap, recap_of
from rules.home import Outcome
from rules.words import as_text


class TakingsSerializer(ReplySerializer):
    def get_fields(self) -> dict[str, Any]:
        return {str(name): IntegerField() for name in (*ledger.PROFIT_AND_LOSS, "profit")}


class RecapSerializer(ReplySerializer):
    markdown = CharField()
    takings = TakingsSerializer(help_text="In copper. Costs are below 0.")


@read("jobs/{job}/recap", RecapSerializer)
def get_recap(member: Member, job: Job) -> dict[str, Any]:
    """Show a job's story as Markdown, from what the players have seen, and its profit."""
    takings = ledger.takings(member.campaign, [job.id])[job.id]
    profit = {"profit": sum(takings.values())}
    return {"markdown": recap_of(job).markdown, "takings": {**takings, **profit}}


@read("jobs/{job}/story", StoryLineSerializer, many=True, name_field="text")
def list_story(member: Member, job: Job) -> QuerySet[StoryLine]:
    """List the lines of story that have been added to a job."""
    return job.story_lines.all()


class ChronicleSerializer(ReplySerializer):
    id = UUIDField(source="job.id")
    title = CharField(source="job.title")
    outcome = Choice(Outcome, source="job.outcome")
    ended = DateTimeField(source="job.ended")
    markdown = CharField()


@read("chronicle", ChronicleSerializer, many=True, name_field="title", bulky=Bulky(len, each_recap))
def list_chronicle(member: Member) -> QuerySet[Job]:
    """List the recaps of the jobs that have ended, in order."""
    return chronicle(member.campaign)


@read("chronicle.md", media_type="text/markdown")
def download_chronicle(request: HttpRequest, member: Member) -> HttpResponseBase:
    """Download the recaps of the jobs that have ended, in order, as Markdown."""

    def pieces() -> Iterator[str]:
        yield f"# {as_text(member.campaign.name)}\n"
        for recap in each_recap(chronicle(member.campaign)):
            yield f"\n{recap.markdown}"

    return download(pieces(), f"{member.campaign.name} chronicle", "md")
