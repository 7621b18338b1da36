"""A day passes: rations, hunger and wages."""

from django.db.models import QuerySet

from campaigns.models import Campaign, Party
from campaigns.models.journal import depends_on
from characters.models import Carrier, Character, Entry, Home, Item, Period
from characters.services import chores, ledger
from characters.services.resources import use_up
from rules import days
from rules.abilities import Ability
from rules.checks import exhausted_further
from rules.dice import Dice
from rules.money import MOST_COPPER
from rules.wares import Group
from rules.words import counted


def pass_day(party: Party, dice: Dice) -> list[str]:
    party.change(day=party.day + 1)
    at_home = party.campaign.house.job_cycle and party.job_id is None
    said = [line for each in chores.present(party) if not at_home for line in eat(each, dice)]
    everyone = list(chores.within_reach(party))
    for character in everyone:
        begin_a_day(character)
    for carrier in [] if at_home else carriers_of(party.campaign, everyone):
        if carrier.employer is None or carrier.employer.is_with(party):
            carrier.change(owed=min(MOST_COPPER, carrier.owed + carrier.wage))
    return said


def carriers_of(campaign: Campaign, employers: list[Character]) -> QuerySet[Carrier]:
    """Return them all, unless each party plays apart."""
    for each in employers if campaign.is_open else [campaign]:
        depends_on(each, "carrier")
    carriers = campaign.carriers.all()
    return carriers.filter(employer__in=employers) if campaign.is_open else carriers


def begin_a_day(character: Character) -> None:
    depends_on(character, "tries")
    character.forget_tries(Period.DAY)
    character.change(fed_today=False)


def lives_on_rations(character: Character) -> bool:
    return character.on_job or not character.house.job_cycle


def eat(character: Character, dice: Dice) -> list[str]:
    depends_on(character, "food", "forager", "eats_iron_first")
    rows = list(character.items.filter(traits__group=Group.RATIONS))
    if not rows:
        character.days_hungry = character.days_on_iron = 0
        return []
    if character.fed_today:
        character.days_hungry = 0
        return [f"{character} has eaten already."]
    if character.forager:
        character.party.rely_on("country")
        if days.eats_free(character.party.country):
            have_a_meal(character)
            return [f"{character} eats foraged food."]
    stocked = [item for item in rows if item.amount]
    if not stocked:
        return go_hungry(character)
    meal = min(stocked, key=lambda item: is_iron(item) != character.eats_iron_first)
    return [use_up(meal, dice), *have_a_meal(character, iron=is_iron(meal))]


def have_a_meal(character: Character, *, iron: bool = False) -> list[str]:
    """Count the day's one meal, and return any warning. A second helping changes nothing."""
    depends_on(character, "fed_today")
    if character.fed_today:
        return []
    days_on_iron = character.days_on_iron + 1 if iron else 0
    character.change(fed_today=True, days_hungry=0, days_on_iron=days_on_iron)
    warning = days.iron_ration_warning(days_on_iron)
    return [f"{character} has had {warning}"] if warning else []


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
