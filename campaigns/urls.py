from django.urls import path

from campaigns.engine.access import Who
from campaigns.pages import account, dialogs, joining, screens, table
from campaigns.pages.base import dialog

urlpatterns = [
    path("", account.front, name="front"),
    path("account", account.account, name="account"),
    path("account/tokens/<uuid:token>/revoke", account.revoke_token, name="revoke-token"),
    path("join/<slug:code>", joining.join_page, name="join"),
    path("in/<slug:code>", joining.sign_in_by_link, name="sign-in-link"),
    path("in", joining.pasted_link, name="pasted-link"),
    path("tv", screens.code_page, name="screen-code"),
    path("tv/<slug:key>/stream", screens.stream, name="screen-stream"),
]

in_a_campaign = [
    path("log", table.log_page, name="log"),
    path("dice", table.choose_dice, name="choose-dice"),
    path("people", table.people_page, name="people"),
    path("webhooks", table.webhooks_page, name="webhooks"),
    dialog("campaigns/invite", context=dialogs.invite_dialog, who=Who.DM),
    dialog("campaigns/screens", context=dialogs.screens_dialog, who=Who.DM),
    dialog("campaigns/more", who=Who.ANYONE),
    dialog("campaigns/discord", context=dialogs.discord_dialog, who=Who.DM),
    dialog("campaigns/webhook", who=Who.DM),
    dialog("campaigns/member", "member", dialogs.member_dialog),
    dialog("campaigns/undo", "event", dialogs.undo_dialog, Who.DM),
]
