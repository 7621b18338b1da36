from django.urls import include, path

from campaigns import urls as campaigns
from campaigns.api import docs
from campaigns.api.adapter import api_routes
from campaigns.api.campaigns import AcceptInvitation, Campaigns
from campaigns.engine.access import Who
from campaigns.pages.adapter import page_routes
from campaigns.pages.base import dialog
from characters import urls as characters
from exports.api.files import ImportCampaign
from exports.pages.importing import import_page
from fights import urls as fights
from jobs import urls as jobs
from legwork.api.deleting import delete_campaign_by_api
from legwork.pages import deleting, errors, house_rules, site
from legwork.registry import ACTIONS, READS
from reference.api import rules
from reference.pages.rules import rule_dialog, rules_page

in_a_campaign = [
    *page_routes(ACTIONS, READS),
    *jobs.in_a_campaign,
    *fights.in_a_campaign,
    *characters.in_a_campaign,
    *campaigns.in_a_campaign,
    path("rules", rules_page, name="rules"),
    dialog("reference/rule", context=rule_dialog),
    path("house-rules", house_rules.house_rules_page, name="house-rules"),
    path("delete", deleting.delete_campaign_page, name="delete-campaign"),
    dialog("legwork/switch-inventory", context=house_rules.switch_dialog, who=Who.DM),
]

api = [
    path("campaigns", Campaigns.as_view()),
    path("campaigns/import", ImportCampaign.as_view()),
    path("invitations/<slug:code>/accept", AcceptInvitation.as_view()),
    *api_routes(ACTIONS, READS, delete=delete_campaign_by_api),
    *rules.ROUTES,
    path("schema", docs.schema, name="schema"),
]

urlpatterns = [
    path("c/<uuid:campaign>/", include(in_a_campaign)),
    path("api/v1/", include(api)),
    path("api/docs", docs.docs, name="api-docs"),
    path("account/delete", deleting.delete_account_page, name="delete-account"),
    path("campaigns/import", import_page, name="import-campaign"),
    path("healthz", site.healthz),
    path("manifest.webmanifest", site.manifest, name="manifest"),
    path("", include(campaigns)),
    path("", include(jobs)),
    path("", include("accounts.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
