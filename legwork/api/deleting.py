"""Deleting a campaign through the API."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import TokenView
from campaigns.api.schema import ACTING_MEMBER, GoneSerializer, described
from legwork.services.deleting import delete_campaign


@described("delete-campaign", "campaign", {200: GoneSerializer}, parameters=[ACTING_MEMBER])
def delete_campaign_by_api(view: TokenView, request: Request, campaign: UUID) -> Response:
    """Delete a campaign for everyone, with its log and its guests. It cannot be undone."""
    delete_campaign(view.find_seat(campaign))
    return Response({"id": campaign})
