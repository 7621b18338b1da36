from django.urls import path

from campaigns.engine.access import Who
from campaigns.pages.base import dialog
from fights.pages import bestiary, dialogs

in_a_campaign = [
    path("bestiary", bestiary.bestiary_page, name="bestiary"),
    dialog("fights/figures", context=bestiary.figures, who=Who.DM),
    dialog("fights/new-monster", context=bestiary.editor, who=Who.DM),
    dialog("fights/monster", "creature", bestiary.editor, Who.DM),
    dialog("fights/add-foes", context=dialogs.add_foes, who=Who.DM),
    dialog("fights/initiative", context=dialogs.initiative, who=Who.DM),
    dialog("fights/combatant", "combatant", dialogs.combatant, Who.DM),
    dialog("fights/condition", context=dialogs.condition, who=Who.DM),
    dialog("fights/ask", context=dialogs.ask, who=Who.DM),
    dialog("fights/cast", "character", dialogs.cast),
]
