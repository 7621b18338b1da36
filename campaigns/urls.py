from django.urls import path

from campaigns.access import Who
from campaigns.discord.connecting import discord_dialog
from campaigns.pages import account, joining, views
from campaigns.pages.base import dialog

urlpatterns = [
    path("", account.front, name="front"),
    path("account", account.account, name="account"),
    path("account/tokens/<uuid:token>/revoke", account.revoke_token, name="revoke-token"),
    path("join/<slug:code>", joining.join_page, name="join"),
    path("in/<slug:code>", joining.sign_in_by_link, name="sign-in-link"),
    path("in", joining.pasted_link, name="pasted-link"),
]

in_a_campaign = [
    path("log", views.log_page),
    path("dice", views.choose_dice),
    path("people", views.people_page),
    dialog("campaigns/invite", context=views.invite_dialog, who=Who.DM),
    dialog("campaigns/discord", context=discord_dialog, who=Who.DM),
    dialog("campaigns/member", "member", views.member_dialog),
    dialog("campaigns/undo", "event", views.undo_dialog, Who.DM),
]
