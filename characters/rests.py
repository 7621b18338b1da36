"""Short and long rests, and working through one."""

from characters import chores, inventory
from characters.models import Character, Period
from rules import health, supply
from rules.checks import exhausted_further, exhaustion_after_a_long_rest
from rules.trackers import ENDED_BY_LONG_REST, REFRESHED_BY_LONG_REST, Refresh
from rules.words import listed


def short_rest(character: Character) -> list[str]:
    return chores.refresh(character, [Refresh.SHORT_REST])


def long_rest(character: Character) -> list[str]:
    for item in character.items.all():
        item.forget_tries(Period.REST)
        item.save()
    if work := work_through(character):
        return work
    dice_before, healed = character.hit_dice_left, character.hp_max - character.hp
    character.pools = health.regain_hit_dice(character.pools, character.house)
    regained = character.hit_dice_left - dice_before
    gains = [f"{healed} HP" if healed else "", health.hit_dice(regained) if regained else ""]
    said = [f"{character} regains {listed(filter(None, gains))}."] if any(gains) else []
    if character.exhaustion:
        character.exhaustion = exhaustion_after_a_long_rest(character.exhaustion)
        said.append(f"{character}’s exhaustion falls to {character.exhaustion}.")
    if not character.house.job_cycle:
        refill_points(character)
    character.change(hp=character.hp_max, temp_hp=0)
    chores.refresh(character, REFRESHED_BY_LONG_REST)
    return said + chores.end_effects(character, ENDED_BY_LONG_REST)


def refill_points(character: Character) -> None:
    character.change(retrieval_spent=0, crafting_spent=0)


def work_through(character: Character) -> list[str]:
    """Make the box that was chosen, in place of a rest. Say nothing if they can rest after all."""
    if character.working_on is None:
        return []
    item = character.campaign.items.filter(id=character.working_on).first()
    character.change(working_on=None)
    if item is None or item.character is None or item.boxes in (None, supply.MOST_BOXES):
        return []
    if inventory.past_supply_score(item.character, 1) or inventory.apart(character, item.character):
        return []
    item.amount += 1
    item.save()
    said = [f"{character} works through the rest: {item.whose} now {item.state}."]
    if character.on_job:
        character.change(exhaustion=exhausted_further(character.exhaustion))
        said.append(f"{character}’s exhaustion rises to {character.exhaustion}.")
    return said
