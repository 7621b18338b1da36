"""Short and long rests, and working through one."""

from campaigns.models.journal import depends_on
from characters.models import Character, Item
from characters.services import chores, inventory, receiving
from characters.services.health import spared
from rules import health, supply
from rules.checks import exhausted_further, exhaustion_after_a_long_rest
from rules.dying import Life
from rules.trackers import ENDED_BY_LONG_REST, REFRESHED_BY_LONG_REST, Refresh
from rules.words import listed


def short_rest(character: Character) -> list[str]:
    return chores.refresh(character, [Refresh.SHORT_REST])


def long_rest(character: Character) -> list[str]:
    """The caller first ends the rest's tries on items, for everyone at once."""
    worked, said = work_through(character)
    return said if worked else said + sleep(character)


def sleep(character: Character) -> list[str]:
    dice_before, healed = character.hit_dice_left, character.hp_max - character.hp
    character.pools = health.regain_hit_dice(character.pools, character.house)
    regained = character.hit_dice_left - dice_before
    gains = [f"{healed} HP" if healed else "", health.hit_dice(regained) if regained else ""]
    said = [f"{character} regains {listed(filter(None, gains))}."] if any(gains) else []
    if character.life is Life.LOST:
        said.append(spared(character))
    if character.exhaustion:
        character.exhaustion = exhaustion_after_a_long_rest(character.exhaustion)
        said.append(f"{character}’s exhaustion falls to {character.exhaustion}.")
    if not character.house.job_cycle:
        refill_points(character)
    character.change(temp_hp=0)
    character.set_hp(character.hp_max)
    chores.refresh(character, REFRESHED_BY_LONG_REST)
    return said + chores.end_effects(character, ENDED_BY_LONG_REST)


def refill_points(character: Character) -> None:
    character.change(retrieval_spent=0, crafting_spent=0)


def work_through(character: Character) -> tuple[bool, list[str]]:
    """Make the box that was chosen, in place of a rest. Say whether they did, and how."""
    depends_on(character, "working_on")
    if character.working_on is None:
        return False, []
    item = character.campaign.items.filter(id=character.working_on).first()
    character.change(working_on=None)
    if item is None or item.character is None or item.boxes is None:
        return False, [f"{character} rests after all: what they meant to work on is gone."]
    if obstacles := cannot_work_on(item, character):
        return False, [f"{character} rests after all.", obstacles[0]]
    receiving.fill(item, item.amount + 1)
    said = [f"{character} works through the rest: {item.whose} now {item.state}."]
    if character.on_job:
        character.change(exhaustion=exhausted_further(character.exhaustion))
        said.append(f"{character}’s exhaustion rises to {character.exhaustion}.")
    return True, said


def cannot_work_on(item: Item, worker: Character) -> list[str]:
    holder = item.character or worker
    if item.boxes == supply.MOST_BOXES:
        return [f"{item.whose}: all {supply.MOST_BOXES} boxes are full."]
    if inventory.past_supply_score(holder, 1):
        return [f"{holder}’s Supply score has no room for another box."]
    return inventory.apart(worker, holder)
