from django.urls import path

from campaigns.engine.access import Who
from campaigns.pages.base import dialog
from jobs.pages import board, dashboard, dialogs, printing, table_screen

urlpatterns = [
    path("tv/<slug:key>", table_screen.screen_page, name="screen"),
    path(
        "tv/<slug:key>/pictures/<uuid:picture>", table_screen.screen_picture, name="screen-picture"
    ),
]

in_a_campaign = [
    path("", dashboard.table_page, name="table"),
    path("party", dashboard.overview_page, name="overview"),
    path("jobs", board.board_page, name="jobs"),
    path("chronicle", board.chronicle_page, name="chronicle"),
    path("jobs/<uuid:job>", board.job_page, name="job"),
    path("jobs/<uuid:job>/print", printing.print_page, name="print-job"),
    dialog("jobs/plan-job", context=dialogs.terms, who=Who.DM),
    dialog("jobs/make-job", context=dialogs.make, who=Who.DM),
    dialog("jobs/remake-job", "job", dialogs.make),
    dialog("jobs/import-job", who=Who.DM),
    dialog("jobs/edit-job", "job", dialogs.terms),
    dialog("jobs/offer", "job", dialogs.terms),
    dialog("jobs/sign-ups", "job", dialogs.sign_ups, Who.ANYONE),
    dialog("jobs/bring-in", "job", dialogs.bring_in),
    dialog("jobs/add-story", "job", dialogs.add_story, Who.ANYONE),
    dialog("jobs/depart", "job", dialogs.depart),
    dialog("jobs/interlude", "job", dialogs.interlude, Who.ANYONE),
    dialog("jobs/finish", "job", dialogs.finish),
    dialog("jobs/encounter", "encounter", dialogs.encounter),
    dialog("jobs/new-scene", "job", dialogs.new_scene),
    dialog("jobs/scene-check", "encounter", dialogs.scene_check),
    dialog("jobs/on-show", "job", who=Who.ANYONE),
    dialog("jobs/complication", "job", dialogs.complication),
    dialog("jobs/prompts", context=dialogs.prompts, who=Who.DM),
    dialog("jobs/finds", "job", dialogs.finds),
    dialog("jobs/scavenge", "character", dialogs.scavenge),
    dialog("jobs/haggle", "job", dialogs.haggle, Who.ANYONE),
    dialog("jobs/new-client", who=Who.DM),
    dialog("jobs/client", "client", dialogs.client, Who.ANYONE),
    dialog("jobs/rates", who=Who.DM),
    dialog("jobs/character", "character", dialogs.character, who=Who.DM),
]
