"""Who is asking, and whether the rows that a path names are theirs to see and to play."""

import re
from enum import Enum, auto
from functools import cache
from typing import Any
from uuid import UUID

from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.http import Http404

from accounts.models import User
from campaigns.models import Campaign, Member, Row
from campaigns.models.plain_sql import columns_of

NO_SUCH_CAMPAIGN = "There is no such campaign, or you are not at its table."
NO_LONGER_SEATED = "You are no longer at this table. To come back, ask its DM for an invitation."
# The last event is read before all else, so a stream that starts there misses nothing.
SEAT = f"""
    SELECT {columns_of(Member)}, (
        SELECT id FROM campaigns_event
        WHERE campaign_id = %s AND (campaigns_member.role = 'dm' OR NOT dm_only)
        ORDER BY number DESC LIMIT 1
    ) AS last_event
    FROM campaigns_member WHERE campaign_id = %s AND user_id = %s
"""


class Who(Enum):
    ANYONE = auto()
    OWNER = auto()  # of the row in the path, or a DM
    DM = auto()


def find_member(user: User, campaign_id: UUID) -> Member:
    seats: Any = Member.objects.raw(SEAT, [campaign_id.hex, campaign_id.hex, user.pk.hex])
    member: Member | None = next(iter(seats), None)
    if member and member.gone:
        raise Http404(NO_LONGER_SEATED)
    campaigns = Campaign.raw_where("id = %s", campaign_id) if member else []
    if not (member and campaigns):
        raise Http404(NO_SUCH_CAMPAIGN)
    member.campaign = campaigns[0]
    member.last_event = UUID(str(member.last_event)) if member.last_event else None
    return member


@cache
def model_named(name: str) -> type[Row]:
    """A path's parameters are named for their models: `{item}` is an Item."""
    models = (model for model in apps.get_models() if issubclass(model, Row))
    return next(model for model in models if model._meta.model_name == name)


def find_targets(member: Member, ids: dict[str, UUID], who: Who) -> dict[str, Row]:
    """Raise 404 for what the member may not see, and only then 403 for what they may not do."""
    targets = {name: model_named(name).find(member, row_id) for name, row_id in ids.items()}
    if who is Who.DM and not member.is_dm:
        raise PermissionDenied("Only a DM can do that.")
    for name, row in targets.items():
        if who is Who.OWNER and not row.playable_by(member):
            raise PermissionDenied(f"That {name} is not yours. Ask its player, or a DM.")
    return targets


def django_path(route: str) -> str:
    return re.sub(r"\{(\w+)\}", r"<uuid:\1>", route)
