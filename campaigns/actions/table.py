from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.serializers import CampaignSerializer


class TableAction(Action):
    """What a DM does to the whole table."""

    reply = CampaignSerializer
    who = Who.DM
    reach = Reach.TABLE
