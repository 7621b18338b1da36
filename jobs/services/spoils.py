"""Sharing a scene's loot among the party."""

from collections import defaultdict
from collections.abc import Sequence

from campaigns.models.journal import remember
from characters.models import Character, Entry, Home
from characters.models.catalogue import Catalogue
from characters.services import inventory, ledger
from characters.services.crowds import with_items
from characters.services.loot import Loot, award
from jobs.models import Encounter
from rules import home
from rules.money import format_money
from rules.recap import DeedKind
from rules.wares import Group, Ware
from rules.words import listed


def share_out(encounter: Encounter, party: Sequence[Character]) -> list[str]:
    campaign, said = encounter.job.campaign, []
    share, odd = home.split_pay(encounter.copper, len(party))
    for each in party:
        ledger.book(each, Entry.LOOT, encounter.job.title, share)
    ledger.book(Home.of(campaign), Entry.LOOT, encounter.job.title, odd, job_id=encounter.job_id)
    if share:
        said.append(
            f"{listed(party)} {'each gain' if party[1:] else 'gains'} {format_money(share)}."
        )
    if odd:
        said.append(f"{format_money(odd)} goes to the party purse.")
    coin = [format_money(encounter.copper)] if encounter.copper else []
    remember(DeedKind.FOUND, *coin, *encounter.goods)
    catalogue, gains = Catalogue(campaign), defaultdict[Character, list[str]](list)
    for loot in map(Loot.of, encounter.goods):
        in_turn = sorted(party, key=lambda each: len(gains.get(each, ())))
        taker = most_in_need(in_turn, loot.ware_in(catalogue))
        gains[taker].append(award([taker], loot, catalogue)[taker])
    return said + [f"{taker} takes {listed(gained)}." for taker, gained in gains.items()]


def most_in_need(party: Sequence[Character], ware: Ware) -> Character:
    """Return whoever has least of a resource, and otherwise the first who is not overloaded.

    Ammunition is for those who carry it.
    """
    carried = with_items(party).held

    def rank(character: Character) -> tuple[bool, bool, int]:
        items = carried[character]
        amounts = [each.amount for each in items if each.runs_out and each.ware.key == ware.key]
        has_no_use = ware.group is Group.AMMUNITION and not amounts
        return has_no_use, bool(inventory.burdens(character, items)), sum(amounts)

    return min(carried, key=rank)


def overloads(party: Sequence[Character]) -> list[str]:
    carried = with_items(party).held.items()
    return [f"{e}: {said}" for e, items in carried for said in inventory.burdens(e, items)]
