from campaigns.engine.access import Who
from campaigns.engine.action import Action, PartyAction, Reach
from campaigns.serializers import CampaignSerializer


class TableAction(Action):
    """What a DM does to the whole table."""

    reply = CampaignSerializer
    who = Who.DM
    reach = Reach.TABLE


class WholePartyAction(TableAction, PartyAction):
    """What a DM does to one whole party."""
