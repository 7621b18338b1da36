"""Concentration, once a hit has been halved or called a miss. The log knows what it cost."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.engine.undo import put_back
from campaigns.models import Event
from campaigns.models.journal import Change
from characters.models import Character, Effect
from characters.services import effects
from rules.conditions import concentration_dc

Hit = dict[str, Any]


def steady_concentration(character: Character, since: list[Hit], was: int) -> list[str]:
    """Ask for the saves that the hits call for now, and bring back a spell that the first cost."""
    asked = concentration_dc(was, character.house.edition)
    if spell := effects.concentration_of(character):
        return ask_for_saves(character, since[:1]) if withdraw_save(spell, asked) else []
    if not character.hp or effects.is_incapacitated(character):
        return []
    hits = [(hit, event) for hit in since if (event := event_of(character, hit))]
    first = event_of(character, since[0])
    save = failed_save(character, first, since[0]["amount"]) if first else None
    if save and (spell := restore_spell(character, save)):
        withdraw_save(spell, asked)
        return still_holds(spell, [hit for hit, event in hits if event.number > save.number])
    for at, (_, event) in enumerate(hits):
        if spell := restore_spell(character, event):  # a fall ended it
            asked_anew = since[:1] if event != first and withdraw_save(spell, asked) else []
            return still_holds(spell, [*asked_anew, *(hit for hit, _ in hits[at:])])
    return []


def still_holds(spell: Effect, unsaved: Sequence[Hit]) -> list[str]:
    caster = spell.character
    return [f"{caster} is still concentrating on {spell}.", *ask_for_saves(caster, unsaved)]


def ask_for_saves(caster: Character, hits: Sequence[Hit]) -> list[str]:
    amounts = (hit["amount"] for hit in hits if hit["amount"])
    return [line for amount in amounts for line in effects.shake_concentration(caster, amount)]


def withdraw_save(spell: Effect, dc: int) -> bool:
    """Say whether it was still to be made."""
    due = list(spell.saves_due)
    if dc not in due:
        return False
    due.remove(dc)
    spell.change(saves_due=due)
    return True


def event_of(caster: Character, hit: Hit) -> Event | None:
    event = caster.campaign.events.filter(id=UUID(hit["event"])).first()
    return event if event and event.can_be_undone else None


def effects_changed(event: Event) -> list[Change]:
    return [each for each in event.changes if each["model"] == Effect._meta.label_lower]


def ended_by(event: Event, caster: Character) -> list[Change]:
    """Return the end of their spell, on themselves and on each who had it."""
    return [
        change
        for change in effects_changed(event)
        if change["after"] is None
        and (row := change["before"])
        and str(caster.id) == (row["character_id"] if row["concentration"] else row["caster_id"])
    ]


def failed_save(caster: Character, hit: Event, amount: int) -> Event | None:
    """Return the save that was failed for this hit, unless it is failed for `amount` too.

    Saves are made oldest first, so the hit's is as far down the log as it was in the queue.
    """
    theirs = {"action": "concentration-save", "subject": f"character:{caster.id}", "undone_by": ""}
    saves = caster.campaign.events.filter(number__gt=hit.number, **theirs)
    for change in effects_changed(hit):
        place = len((change["after"] or {}).get("saves_due", ()))
        save = saves[place - 1 : place].first() if place else None
        if save and change["id"] in (each["id"] for each in ended_by(save, caster)):
            is_enough = (save.total or 0) >= concentration_dc(amount, caster.house.edition)
            return save if is_enough or not amount else None
    return None


def restore_spell(caster: Character, event: Event) -> Effect | None:
    """Bring it back on those who are still on the roster."""
    roster = {str(each) for each in caster.campaign.characters.values_list("id", flat=True)}
    ended = ended_by(event, caster)
    put_back([each for each in ended if (row := each["before"]) and row["character_id"] in roster])
    return effects.concentration_of(caster)
