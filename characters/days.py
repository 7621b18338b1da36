"""A day passes: rations, hunger and wages."""

from campaigns.models import Campaign
from characters import chores, ledger
from characters.models import Carrier, Character, Entry, Home, Item, Period
from characters.resources import use_up
from rules import days
from rules.abilities import Ability
from rules.checks import exhausted_further
from rules.dice import Dice
from rules.money import MOST_COPPER
from rules.wares import Group
from rules.words import counted


def pass_day(campaign: Campaign, dice: Dice) -> list[str]:
    campaign.change(day=campaign.day + 1)
    at_home = campaign.house.job_cycle and campaign.job_id is None
    said = []
    for character in chores.present(campaign):
        said += [] if at_home else eat(character, dice)
        character.forget_tries(Period.DAY)
        character.change(fed_today=False)
    for carrier in () if at_home else campaign.carriers.all():
        if carrier.employer is None or carrier.employer.is_present:
            carrier.change(owed=min(MOST_COPPER, carrier.owed + carrier.wage))
    return said


def eat(character: Character, dice: Dice) -> list[str]:
    rows = [item for item in character.items.all() if item.ware.group is Group.RATIONS]
    if not rows:
        return []
    if character.fed_today or (character.forager and days.eats_free(character.campaign.country)):
        character.days_hungry = character.days_on_iron = 0
        return [f"{character} eats foraged food."]
    stocked = [item for item in rows if item.amount]
    if not stocked:
        return go_hungry(character)
    meal = min(stocked, key=lambda item: is_iron(item) != character.eats_iron_first)
    character.days_hungry = 0
    character.days_on_iron = character.days_on_iron + 1 if is_iron(meal) else 0
    warning = days.iron_ration_warning(character.days_on_iron)
    return [use_up(meal, dice), *([f"{character} has had {warning}"] if warning else [])]


def is_iron(rations: Item) -> bool:
    return rations.boxes is not None and not rations.ware.perishable


def go_hungry(character: Character) -> list[str]:
    character.days_hungry += 1
    character.days_on_iron = 0
    said = f"{character} has gone {counted(character.days_hungry, 'day')} without food"
    if not days.starves(character.days_hungry, character.modifier(Ability.CON)):
        return [f"{said}."]
    character.exhaustion = exhausted_further(character.exhaustion)
    return [f"{said}: exhaustion {character.exhaustion}."]


def pay_wages(carrier: Carrier) -> int:
    """Pay as much as the employer's purse, or else the party's, can. Return what was paid."""
    purse = carrier.employer or Home.of(carrier.campaign)
    paid = min(carrier.owed, purse.copper)
    ledger.book(purse, Entry.WAGES, carrier.name, -paid)
    carrier.change(owed=carrier.owed - paid)
    return paid
