from django.urls import path

from campaigns.engine.access import Who
from campaigns.pages.base import dialog
from jobs.pages import board, dashboard, printing

in_a_campaign = [
    path("", dashboard.table_page),
    path("jobs", board.board_page),
    path("jobs/<uuid:job>", board.job_page),
    path("jobs/<uuid:job>/print", printing.print_page),
    dialog("jobs/plan-job", context=board.terms, who=Who.DM),
    dialog("jobs/edit-job", "job", board.terms),
    dialog("jobs/depart", "job", board.depart),
    dialog("jobs/interlude", "job", board.interlude, Who.ANYONE),
    dialog("jobs/finish", "job", board.finish),
    dialog("jobs/encounter", "encounter", board.encounter),
    dialog("jobs/complication", "job", board.complication),
    dialog("jobs/prompts", context=board.prompts, who=Who.DM),
    dialog("jobs/finds", "job", board.finds),
    dialog("jobs/scavenge", "character", board.scavenge),
    dialog("jobs/haggle", "job", board.haggle, Who.ANYONE),
    dialog("jobs/new-client", who=Who.DM),
    dialog("jobs/client", "client", board.client, Who.ANYONE),
    dialog("jobs/rates", who=Who.DM),
    dialog("jobs/character", "character", board.character, who=Who.DM),
]
