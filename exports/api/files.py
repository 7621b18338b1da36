"""The ways in and out for files: two downloads, and a campaign's upload by page and by API."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.pages.passwords import signed_in
from campaigns.api.base import TokenView
from campaigns.api.schema import described
from campaigns.engine.problems import problem_of
from campaigns.engine.reads import reading
from campaigns.models import Member
from campaigns.pages.base import signed_in_view
from campaigns.serializers import CampaignSerializer
from campaigns.services.downloads import as_download
from characters.models import Character
from characters.records.sheet import CharacterFile
from exports.records.campaign import CampaignFile
from exports.services.restoring import CampaignUpload, import_campaign
from exports.services.writing import campaign_as_file, character_as_file
from rules.refusal import BadInput


def json_download(name: str, document: dict[str, Any], **layout: Any) -> HttpResponse:
    response = JsonResponse(document, json_dumps_params={"ensure_ascii": False, **layout})
    return as_download(response, name, "json")


@reading("export", CampaignFile, media_type="application/json")
def export_campaign(request: HttpRequest, member: Member) -> HttpResponse:
    """Download the campaign, log included, as a file. A player's holds only what they can see."""
    return json_download(member.campaign.name, campaign_as_file(member), separators=(",", ":"))


@reading("characters/{character}/export", CharacterFile, media_type="application/json")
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


@signed_in_view
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "exports/import_campaign.html")
    try:
        member = import_campaign(signed_in(request), request.FILES.dict())
    except (BadInput, ValidationError) as error:
        problem = problem_of(error)
        # A fault inside the file is told by its place there.
        told = (
            problem.on_a_page() if "file" in problem.extras.get("fields", ()) else problem.as_json()
        )
        return render(request, "exports/import_campaign.html", told, status=problem.status)
    return redirect(f"{member.campaign.path}characters")
