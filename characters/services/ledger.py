"""Every change of money goes through here, so the ledger's lines sum to every purse and debt."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Sum

from campaigns.models import Campaign
from campaigns.models.journal import depends_on
from characters.models import Character, Entry, Home, LedgerLine
from rules.money import MOST_COPPER, format_money
from rules.refusal import Refusal

Purse = Character | Home
PARTY_PURSE = "Party purse"
PROFIT_AND_LOSS = (Entry.PAY, Entry.LOOT, Entry.SALE, Entry.RESTOCKING, Entry.WAGES, Entry.UPKEEP)


def book(
    purse: Purse,
    kind: Entry,
    memo: str,
    copper: int = 0,
    debt: int = 0,
    *,
    job_id: UUID | None = None,
) -> None:
    """Change a purse, and a character's debt."""
    if not (copper or debt):
        return
    if purse.copper + copper < 0:
        raise Refusal(short_of(purse, -copper))
    if purse.copper + copper > MOST_COPPER:
        raise Refusal(f"A purse holds at most {format_money(MOST_COPPER)}.")
    campaign = purse.campaign
    line = LedgerLine(campaign=campaign, holder=PARTY_PURSE, kind=kind, memo=memo, copper=copper)
    line.job_id = job_id or job_in_the_books(purse)
    purse.copper += copper
    if isinstance(purse, Character):
        line.character_id, line.holder = purse.id, purse.name
        line.debt = min(debt, MOST_COPPER - purse.debt)
        purse.debt += line.debt
    purse.save()
    line.save()


def job_in_the_books(purse: Purse) -> UUID | None:
    """At home, a line belongs to the job just done: at an open table, to the character's own."""
    campaign = purse.campaign
    if not campaign.is_open:
        campaign.first_party.rely_on("job_id")
        return campaign.first_party.job_id or campaign.last_job_id
    if isinstance(purse, Home):
        return campaign.last_job_id
    depends_on(purse, "job_id", "last_job_id")
    return purse.job_id or purse.last_job_id


def short_of(purse: Purse, price: int) -> str:
    return f"That takes {format_money(price)}, and {purse} has {format_money(purse.copper)}."


def charge_or_lend(character: Character, kind: Entry, memo: str, price: int) -> int:
    """Take what the purse can cover. Return the rest, which becomes debt."""
    paid = min(price, character.copper)
    book(character, kind, memo, -paid, price - paid)
    return price - paid


def transfer(giver: Purse, receiver: Purse, copper: int) -> None:
    book(giver, Entry.TRANSFER, f"To {receiver}", -copper)
    book(receiver, Entry.TRANSFER, f"From {giver}", copper)


def takings(campaign: Campaign, job_ids: Iterable[UUID]) -> dict[UUID, dict[Entry, int]]:
    """Return what each job brought in and cost, by kind of line. A cost counts even if owed."""
    totals = {job_id: dict.fromkeys(PROFIT_AND_LOSS, 0) for job_id in job_ids}
    lines = campaign.ledger.filter(job_id__in=totals, kind__in=PROFIT_AND_LOSS).order_by()
    sums = lines.values_list("job_id", "kind").annotate(net=Sum("copper") - Sum("debt"))
    for job_id, kind, net in sums:
        totals[job_id][kind] = net
    return totals
