"""What the dialogs for classes, bonuses, effects and attacks need beyond their row."""

from django.http import HttpRequest

from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Character, Effect, Power, Tracker
from characters.pages.dialogs import choices, form_rows
from characters.services.classes import on_offer
from rules.bonuses import TARGETS
from rules.classes import KNOWN_CLASSES, Casting, main_class
from rules.conditions import Condition
from rules.powers import READY_POWERS, PowerKind

CASTINGS = {
    Casting.THIRD: "A third, as an Eldritch Knight",
    Casting.HALF: "Half, as a paladin",
    Casting.ARTIFICER: "Half, as an artificer",
    Casting.FULL: "Full, as a wizard",
    Casting.PACT: "Pact slots",
    Casting.NONE: "None",
}


def classes(request: HttpRequest, member: Member, character: Character) -> Context:
    return choices(request, member) | {
        "rows": form_rows("classes", character.classes or on_offer(character)),
        "known_classes": list(KNOWN_CLASSES),
        "castings": CASTINGS,
    }


def level_up(request: HttpRequest, member: Member, character: Character) -> Context:
    held = character.classes
    own = {each.name: f"{each.name} {each.level + 1}" for each in held}
    return choices(request, member) | {
        "own_classes": own,
        "main_class": main_class(held).name if held else "",
        "new_classes": [name for name in KNOWN_CLASSES if name not in own],
    }


def adjust(request: HttpRequest, member: Member, character: Character) -> Context:
    return {"trackers": Tracker.on(character)}


def bonuses(request: HttpRequest, member: Member, character: Character) -> Context:
    return choices(request, member) | {
        "ac": character.ac_in(character.items.all()),
        "bonus_rows": form_rows("bonuses", character.bonuses),
        "formula_rows": form_rows("ac_formulas", character.ac_formulas),
        "targets": TARGETS,
        "shield_terms": {"False": "Lost with one"},
        "armour_terms": {"True": "Counts in it too"},
    }


def effects(request: HttpRequest, member: Member, character: Character) -> Context:
    held = Effect.on(character)
    by_condition = {each.condition: each for each in held}
    return choices(request, member) | {
        "effects": held,
        "condition_toggles": [(each, by_condition.get(each)) for each in Condition],
        "companions": Character.known_to(member).filter(job_id=character.job_id, dead=False),
    }


def power(
    request: HttpRequest,
    member: Member,
    character: Character | None = None,
    power: Power | None = None,
) -> Context:
    extras = power.character.powers.filter(kind=PowerKind.EXTRA) if power else ()
    return choices(request, member) | {
        "power_kinds": list(PowerKind),
        "ready_powers": READY_POWERS,
        "extras": extras,
    }
