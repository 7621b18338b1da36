from django.urls import path

from campaigns.engine.access import Who
from campaigns.pages.base import dialog
from characters.pages import (
    class_dialogs,
    dialogs,
    home,
    home_dialogs,
    picker,
    practice,
    printing,
    sheet,
)
from characters.pages.review import review_page

CHARACTER = "characters/<uuid:character>"

in_a_campaign = [
    path("characters", home.roster_page, name="roster"),
    path(CHARACTER, sheet.sheet_page, name="sheet"),
    *(
        path(f"{CHARACTER}/{tab}", sheet.sheet_page, {"tab": tab}, f"sheet-{tab}")
        for tab in sheet.TABS
        if tab
    ),
    path(f"{CHARACTER}/log", sheet.sheet_page, {"tab": "more"}),  # which people may have kept
    path(f"{CHARACTER}/outfit", home.outfit_page, name="outfit"),
    path(f"{CHARACTER}/print", printing.print_page, name="print-sheet"),
    path(f"{CHARACTER}/review", review_page, name="review"),
    path("practice", practice.practice_roll, name="practice"),
    path("home", home.home_page, name="home"),
    path("ledger", home.ledger_page, name="ledger"),
    path("catalogue", home.catalogue_page, name="catalogue"),
    dialog("characters/new-character", context=dialogs.new_character),
    dialog("characters/how-to-play", who=Who.ANYONE),
    dialog("characters/import"),
    dialog("characters/reimport", "character"),
    dialog("characters/edit-sheet", "character", dialogs.edit_sheet),
    dialog("characters/emblem", "character", dialogs.emblem),
    dialog("characters/hp", "character"),
    dialog("characters/hit-dice", "character", dialogs.hit_dice),
    dialog("characters/level-up", "character", class_dialogs.level_up),
    dialog("characters/classes", "character", class_dialogs.classes),
    dialog("characters/adjust", "character", class_dialogs.adjust),
    dialog("characters/bonuses", "character", class_dialogs.bonuses),
    dialog("characters/add-power", "character", class_dialogs.power),
    dialog("characters/power", "power", class_dialogs.power),
    dialog("characters/notes", "character"),
    dialog("characters/money", "character", dialogs.money, Who.ANYONE),
    dialog("characters/item", "item", dialogs.item, Who.ANYONE),
    dialog("characters/add-item", "character", dialogs.add_item),
    dialog("characters/add-to-stash", context=dialogs.add_item, who=Who.DM),
    dialog("characters/shop", "character", home_dialogs.shop),
    dialog("characters/projects", "character", home_dialogs.projects),
    dialog("characters/project", "character", home_dialogs.project),
    dialog("characters/improvise", "character", picker.picker),
    dialog("characters/add-tracker", "character", dialogs.choices),
    dialog("characters/tracker", "tracker"),
    dialog("characters/edit-tracker", "tracker", dialogs.choices),
    dialog("characters/effects", "character", class_dialogs.effects),
    dialog("characters/carrier", "carrier", dialogs.carrier, Who.ANYONE),
    dialog("characters/forage", "character", dialogs.forage),
    dialog("characters/work", "character", dialogs.work),
    dialog("characters/flashback", "character", dialogs.with_home),
    dialog("characters/camp-action", "character", dialogs.with_home),
    dialog("characters/hand-out", context=dialogs.hand_out, who=Who.DM),
    dialog("characters/rest-party", who=Who.DM),
    dialog("characters/place", context=dialogs.choices, who=Who.DM),
    dialog("characters/roll"),
    dialog("characters/edit-home", context=dialogs.with_home, who=Who.DM),
    dialog("characters/ware", context=dialogs.ware, who=Who.DM),
]
