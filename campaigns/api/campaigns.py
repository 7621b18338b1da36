"""The routes that come before a campaign: listing, founding and joining."""

from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import TokenView
from campaigns.api.lists import ListQuery
from campaigns.api.schema import described, page_of
from campaigns.models import Campaign
from campaigns.serializers import (
    CampaignSerializer,
    MemberSerializer,
)
from campaigns.services.membership import (
    NewCampaign,
    Newcomer,
    find_invitation,
    found_campaign,
    join,
)


class Campaigns(TokenView):
    @described(
        "list-campaigns", "campaign", {200: page_of(CampaignSerializer)}, parameters=[ListQuery]
    )
    def get(self, request: Request) -> HttpResponseBase:
        """List the campaigns that this token can reach."""
        mine = Campaign.objects.filter(members__user=self.token.user, members__gone=False)
        reachable = mine.filter(id=self.token.campaign_id) if self.token.campaign_id else mine
        return self.paged(reachable.order_by("created"), CampaignSerializer)

    @described("create-campaign", "campaign", {201: CampaignSerializer}, request=NewCampaign)
    def post(self, request: Request) -> Response:
        """Start a campaign, as its DM."""
        self.refuse_campaign_token()
        member = found_campaign(self.token.user, request.data)
        return Response(CampaignSerializer(member.campaign).data, 201)


class SeatSerializer(CampaignSerializer):
    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"member": MemberSerializer()}


class AcceptInvitation(TokenView):
    @described("accept-invitation", "invitations", {200: SeatSerializer}, request=Newcomer)
    def post(self, request: Request, code: str) -> Response:
        """Join a campaign as a player. The reply is the campaign, with your seat as `member`."""
        self.refuse_campaign_token()
        member = join(find_invitation(request, code), self.token.user, request.data)
        campaign = CampaignSerializer(member.campaign).data
        return Response({**campaign, "member": MemberSerializer(member).data})
