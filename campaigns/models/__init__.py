from campaigns.models.campaign import Campaign, Member, Role
from campaigns.models.event import Event
from campaigns.models.fight import Fight
from campaigns.models.invitation import Invitation
from campaigns.models.party import Party
from campaigns.models.rows import GameRow, Row
from campaigns.models.screen import Screen
from campaigns.models.token import Token
from campaigns.models.webhook import Receiver, Webhook

__all__ = [
    "Campaign",
    "Event",
    "Fight",
    "GameRow",
    "Invitation",
    "Member",
    "Party",
    "Receiver",
    "Role",
    "Row",
    "Screen",
    "Token",
    "Webhook",
]
