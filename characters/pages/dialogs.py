"""What the sheet's dialogs need beyond the row that they are about."""

from collections.abc import Iterable
from itertools import chain
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest

from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Carrier, Character, Home, Item
from characters.models.catalogue import Catalogue
from characters.services import chores, inventory, shopping
from characters.services.crowds import with_items
from characters.services.forecast import pool_name, sheet_prospects
from characters.services.resources import possible_retrieval, restock_options
from rules import advancement, days, health, resources, supply
from rules.abilities import Ability, Skill, Training
from rules.arms import DamageType
from rules.catalogue import TOOLS
from rules.conditions import Condition
from rules.dying import Life
from rules.emblems import Colour, Emblem
from rules.kits import KITS
from rules.money import format_money
from rules.powers import PowerKind
from rules.resources import LADDER, ResourceDie
from rules.trackers import READY_EFFECTS, READY_TRACKERS, Ending, Refresh, ending_in_play
from rules.wares import Armour, Group, Kind, Property, Ware


def choices(request: HttpRequest, member: Member, **_: Any) -> Context:
    """Offer nothing that a rule which is switched off would be needed for."""
    house = member.campaign.house
    refreshes = [each for each in Refresh if house.job_cycle or each is not Refresh.JOB_SAT_OUT]
    return {
        "abilities": list(Ability),
        "skills": list(Skill),
        "trainings": list(Training),
        "countries": list(days.Country),
        "refreshes": {each: each.label_under(house) for each in refreshes},
        "endings": [each for each in Ending if ending_in_play(each, house) is each],
        "kinds": [each for each in Kind if house.capacity or each is not Kind.CARRIER],
        "groups": list(Group),
        "armours": list(Armour),
        "properties": list(Property),
        "ready_trackers": [each for each in READY_TRACKERS if each.refresh in refreshes],
        "ready_effects": [
            each for each in READY_EFFECTS if each.name.lower() not in list(Condition)
        ],
        "conditions": list(Condition),
        "damage_types": list(DamageType),
        "hit_dice": {sides: f"d{sides}" for sides in health.HIT_DIE_SIZES},
    }


def new_character(request: HttpRequest, member: Member) -> Context:
    return {"kits": KITS, "members": Member.visible_to(member)}


def edit_sheet(request: HttpRequest, member: Member, character: Character) -> Context:
    return choices(request, member) | {
        "members": Member.visible_to(member),
        "counts_jobs": advancement.counts_jobs(character.house),
        "tool_names": list(dict.fromkeys([*character.tools, *TOOLS])),
        "weapon_names": list(dict.fromkeys(["simple", "martial", *character.weapons])),
    }


def form_rows(name: str, held: Iterable[object]) -> list[tuple[str, object]]:
    """Give each member of a list its inputs' prefix, with one spare row for another."""
    return [(f"{name}.{index}.", each) for index, each in enumerate([*held, None])]


def hit_dice(request: HttpRequest, member: Member, character: Character) -> Context:
    return choices(request, member) | {"pools": form_rows("hit_dice", character.pools)}


def others(member: Member, character: Character | None) -> list[Character]:
    """Return whom this member could hand something of that character's to."""
    theirs = character is not None and character.playable_by(member)
    everyone = Character.known_to(member) if theirs else Character.played_by(member)
    if member.campaign.is_open and not member.is_dm:
        everyone = everyone.filter(job_id=character.job_id if character else None)
    return [each for each in everyone.filter(dead=False) if each != character]


def money(request: HttpRequest, member: Member, character: Character) -> Context:
    return {
        "others": others(member, character),
        "home": Home.of(member.campaign),
        "debt": format_money(character.debt),
    }


def carriers_near(member: Member, holder: Character) -> dict[UUID, str]:
    carriers = Carrier.visible_to(member).select_related("employer")
    return {
        each.id: f"{each}, with {each.employer or 'the party'}"
        for each in carriers
        if member.is_dm or not inventory.apart(holder, each.employer or holder)
    }


def carrier(request: HttpRequest, member: Member, carrier: Carrier) -> Context:
    mine, employer = carrier.playable_by(member), carrier.employer
    is_free = mine or (employer and employer.dead)
    return {"mine": mine, "others": others(member, employer) if is_free else []}


def item(request: HttpRequest, member: Member, item: Item) -> Context:
    holder, house = item.character, member.campaign.house
    mine = item.playable_by(member)
    sellable = item.quantity and not (holder and (holder.dead or shopping.shop_is_shut(holder)))
    context: Context = {
        "mine": mine,
        "in_boxes": item.boxes is not None,
        "playing": mine and holder is not None and not holder.dead,
        "others": others(member, holder) if mine or (holder and holder.dead) else [],
        "ladder": list(reversed(LADDER)) if item.improvised else resources.ladder(house),
        "box_counts": range(supply.MOST_BOXES + 1),
        "carriers": carriers_near(member, holder) if holder else {},
        "sale_price": item.sale_price(1) if sellable else 0,
        "whole_sale_price": item.sale_price(item.amount) if sellable else 0,
        "has_shop_price": lambda: (
            item.quantity is None and Catalogue(member.campaign).at(item.ware.key)
        ),
        "topic": "improvising" if item.improvised else house.inventory,
        "recovery_chance": supply.recovery_chance(item.boxes or 0),
        "recovery_die": supply.recovery_die(item.boxes or 0),
    }
    if holder:
        context["prospect"] = (
            None
            if item.improvised
            else sheet_prospects(holder, holder.items.all()).get(pool_name(item))
        )
    if context["playing"] and holder:
        context["extras"] = holder.powers.filter(kind=PowerKind.EXTRA)
        near = (each for each in context["others"] if each.job_id == holder.job_id)
        dying = (each for each in near if each.life is Life.DYING)
        context["patient"] = next(dying, None) if member.reads_every_sheet else None
    if context["playing"] and item.runs_out:
        context |= {"ways": restock_options(item), "retrieval": possible_retrieval(item)}
    return context | choices(request, member)


def add_item(request: HttpRequest, member: Member, character: Character | None = None) -> Context:
    goods = Catalogue(member.campaign).goods()
    ladder = [
        die for die in resources.ladder(member.campaign.house) if die is not ResourceDie.EMPTY
    ]
    suggested = next((ware.name for ware in goods if ware.group == request.GET.get("group")), "")
    return {
        "goods": goods,
        "ladder": ladder,
        "box_counts": supply.BOX_COUNTS,
        "suggested": suggested,
    }


def forage(request: HttpRequest, member: Member, character: Character) -> Context:
    country = character.party.country
    nearby = [each for each in others(member, character) if each.job_id == character.job_id]
    dcs = [(most, days.foraging_dc(country, most)) for most in days.PARTY_SIZES]
    return {"nearby": nearby, "dcs": dcs}


def work(request: HttpRequest, member: Member, character: Character) -> Context:
    unfilled = Q(boxes__lt=supply.MOST_BOXES)
    nearby = Character.visible_to(member).filter(job_id=character.job_id, dead=False)
    laden = with_items(sorted(nearby, key=lambda each: each != character), unfilled)
    items = chain.from_iterable(laden.held.values())
    return {
        "unfilled": {each.id: f"{each.character}: {each} ({each.state})" for each in items},
        "left_out": laden.left_out,
    }


def with_home(request: HttpRequest, member: Member, character: Character | None = None) -> Context:
    home = Home.of(member.campaign)
    return {
        "home": home,
        "flashbacks": home.flashbacks_for(character) if character else [],
        "flashback_cost": supply.FLASHBACK_COST,
    }


def loot_choices(member: Member) -> Context:
    dice = resources.ladder(member.campaign.house)[:-1]
    return {"goods": Catalogue(member.campaign).goods(), "loot_dice": dice}


def hand_out(request: HttpRequest, member: Member) -> Context:
    living = list(chores.within_reach(member.party).filter(dead=False))
    present = [each for each in living if each.is_with(member.party)]
    chosen = request.GET.getlist("to") or present
    return choices(request, member) | loot_choices(member) | {"living": living, "chosen": chosen}


def ware(request: HttpRequest, member: Member) -> Context:
    catalogue = Catalogue(member.campaign)
    found = catalogue.named(request.GET.get("name", ""))
    changed = found and found.key in catalogue.entries
    return choices(request, member) | {"ware": found or Ware(name=""), "changed": changed}


def emblem(request: HttpRequest, member: Member, character: Character) -> Context:
    return {"emblems": list(Emblem), "colours": list(Colour)}
