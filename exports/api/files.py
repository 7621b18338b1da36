"""Files through the API: two downloads, which pages offer too, and a campaign's upload."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import TokenView
from campaigns.api.schema import described
from campaigns.engine.reads import read
from campaigns.models import Member
from campaigns.serializers import CampaignSerializer
from campaigns.services.downloads import as_download
from characters.models import Character
from characters.records.sheet import CharacterFile
from exports.records.campaign import CampaignFile
from exports.services.restoring import CampaignUpload, import_campaign
from exports.services.writing import campaign_as_file, character_as_file


def json_download(name: str, document: dict[str, Any], **layout: Any) -> HttpResponse:
    response = JsonResponse(document, json_dumps_params={"ensure_ascii": False, **layout})
    return as_download(response, name, "json")


@read("export", CampaignFile, media_type="application/json")
def export_campaign(request: HttpRequest, member: Member) -> HttpResponse:
    """Download the campaign, log included, as a file. A player's holds only what they can see."""
    return json_download(member.campaign.name, campaign_as_file(member), separators=(",", ":"))


@read("characters/{character}/export", CharacterFile, media_type="application/json")
def export_character(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    """Download a character as a file, which any campaign can import."""
    return json_download(character.name, character_as_file(character), indent=2)


class ImportCampaign(TokenView):
    parser_classes: Any = [MultiPartParser]

    @described("import-campaign", "campaign", {201: CampaignSerializer}, request=CampaignUpload)
    def post(self, request: Request) -> Response:
        """Make a new campaign from an exported file, as its DM. Its characters have no players."""
        self.refuse_campaign_token()
        member = import_campaign(self.token.user, request.data)
        return Response(CampaignSerializer(member.campaign).data, 201)
