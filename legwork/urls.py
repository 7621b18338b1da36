from django.urls import include, path

from campaigns import urls as campaigns
from campaigns.access import Who
from campaigns.api import reference
from campaigns.api.adapter import api_routes
from campaigns.api.campaigns import AcceptInvitation, Campaigns
from campaigns.pages.adapter import page_routes
from campaigns.pages.base import dialog
from characters import urls as characters
from jobs import urls as jobs
from legwork import deleting, rules_api, views
from legwork.exporting import views as exporting
from legwork.offered import ACTIONS, READINGS
from legwork.reference.views import rule_dialog, rules_page

in_a_campaign = [
    *jobs.in_a_campaign,
    *characters.in_a_campaign,
    *campaigns.in_a_campaign,
    path("rules", rules_page),
    dialog("legwork/rule", context=rule_dialog),
    path("house-rules", views.house_rules_page),
    path("delete", deleting.delete_campaign_page),
    dialog("legwork/switch-inventory", context=views.switch_dialog, who=Who.DM),
    *page_routes(ACTIONS, READINGS),
]

api = [
    path("campaigns", Campaigns.as_view()),
    path("campaigns/import", exporting.ImportCampaign.as_view()),
    path("invitations/<slug:code>/accept", AcceptInvitation.as_view()),
    *api_routes(ACTIONS, READINGS, delete=deleting.delete_campaign_by_api),
    *rules_api.ROUTES,
    path("schema", reference.schema, name="schema"),
]

urlpatterns = [
    path("c/<uuid:campaign>/", include(in_a_campaign)),
    path("api/v1/", include(api)),
    path("api/docs", reference.docs, name="api-docs"),
    path("account/delete", deleting.delete_account_page, name="delete-account"),
    path("campaigns/import", exporting.import_page, name="import-campaign"),
    path("healthz", views.healthz),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("", include(campaigns)),
    path("", include("accounts.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
