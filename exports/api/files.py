"""Files through the API: downloads, which pages offer too, and a campaign's upload."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.services.database import snapshot
from campaigns.api.base import TokenView
from campaigns.api.schema import described
from campaigns.engine.access import Who
from campaigns.engine.locking import in_line_for
from campaigns.engine.reads import read
from campaigns.models import Member
from campaigns.serializers import CampaignSerializer
from campaigns.services.downloads import as_json, download, json_pieces
from characters.models import Character
from characters.records.sheet import CharacterFile
from exports.records.campaign import CampaignFile
from exports.records.job_file import JobFile
from exports.services.job_files import job_as_file
from exports.services.restoring import CampaignUpload, import_campaign
from exports.services.writing import campaign_as_file, character_as_file
from jobs.models import Job


@read("export", CampaignFile, media_type="application/json")
def export_campaign(request: HttpRequest, member: Member) -> HttpResponseBase:
    """Download the campaign, log included, as a file. A player's holds only what they can see."""
    with in_line_for(("export", member.campaign_id)), snapshot():
        return download(json_pieces(campaign_as_file(member)), member.campaign.name, "json")


@read("characters/{character}/export", CharacterFile, media_type="application/json")
def export_character(
    request: HttpRequest, member: Member, character: Character
) -> HttpResponseBase:
    """Download a character as a file, which any campaign can import."""
    return download([as_json(character_as_file(character), indent=2)], character.name, "json")


@read("jobs/{job}/export", JobFile, who=Who.DM, media_type="application/json")
def export_job(request: HttpRequest, member: Member, job: Job) -> HttpResponseBase:
    """Download a job as a file, with its own monsters and pictures, and nothing of its players."""
    return download([as_json(job_as_file(job), indent=2)], job.title, "json")


class ImportCampaign(TokenView):
    parser_classes: Any = [MultiPartParser]

    @described("import-campaign", "campaign", {201: CampaignSerializer}, request=CampaignUpload)
    def post(self, request: Request) -> Response:
        """Make a new campaign from an exported file, as its DM. Its characters have no players."""
        self.refuse_campaign_token()
        member = import_campaign(self.token.user, request.data)
        return Response(CampaignSerializer(member.campaign).data, 201)
