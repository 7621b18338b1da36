"""The parts of a homecoming, each of which a DM can leave out."""

from django.db.models import Q, QuerySet

from campaigns.models import Campaign, Party
from campaigns.models.journal import depends_on
from characters.models import Character, Entry, Home
from characters.services import inventory, ledger
from characters.services.days import begin_a_day, carriers_of, pay_wages
from jobs.models import Job
from rules import advancement, home
from rules.flashbacks import FLASHBACK_ITEM
from rules.money import format_money
from rules.words import listed


def touched_by(job: Job) -> QuerySet[Character]:
    """Return its party, and those at home."""
    return job.campaign.characters.filter(Q(job_id=None) | Q(job_id=job.id))


def sat_it_out(job: Job, living: list[Character], earners: list[Character]) -> list[Character]:
    """At an open table, only those who have been at home since it set out."""
    others, left = [each for each in living if each not in earners], job.party.created
    if not job.campaign.is_open:
        return others
    return [each for each in others if not each.on_job and (each.home_since or left) <= left]


def leave_the_road_behind(character: Character) -> None:
    """The way back is not played, but it ends the job's last day, its hunger and its flashback."""
    begin_a_day(character)
    character.change(days_hungry=0, days_on_iron=0, flashback=False, flashback_used=False)


def forget_flashback_items(party: Party, everyone: list[Character]) -> list[str]:
    """They were had for one job, whoever holds them now."""
    theirs = inventory.swept_with(party, everyone, "flashback item")
    items = list(theirs.filter(traits__name=FLASHBACK_ITEM.name))
    for item in items:
        item.delete()
    unused = listed(item.whose for item in items if item.amount)
    return [f"Left behind, unused: {unused}."] if unused else []


def split_pay(job: Job, pay: int, earners: list[Character]) -> list[str]:
    share, odd = home.split_pay(pay, len(earners))
    for each in earners:
        ledger.book(each, Entry.PAY, job.title, share)
        repaid = min(share, each.debt)
        ledger.book(each, Entry.REPAYMENT, "Out of pay", -repaid, -repaid)
    ledger.book(Home.of(job.campaign), Entry.PAY, job.title, odd)
    said = []
    if share:
        verb = "earns" if len(earners) == 1 else "each earn"
        said.append(f"{listed(earners)} {verb} {format_money(share)}.")
    if odd:
        said.append(f"{format_money(odd)} goes to the party purse.")
    return said


def add_interest(living: list[Character]) -> list[str]:
    said = []
    for each in living:
        depends_on(each, "debt")
        if interest := home.interest_on(each.debt, each.house):
            ledger.book(each, Entry.INTEREST, "Interest", debt=interest)
            said.append(f"{each}’s debt grows to {format_money(each.debt)}.")
    return said


def pay_carriers(campaign: Campaign, employers: list[Character]) -> list[str]:
    said = []
    for carrier in carriers_of(campaign, employers).filter(owed__gt=0):
        paid = pay_wages(carrier)
        short = f", and is still owed {format_money(carrier.owed)}" if carrier.owed else ""
        said.append(f"{carrier} is paid {format_money(paid)}{short}.")
    return said


def pay_upkeep(campaign: Campaign, living: list[Character]) -> list[str]:
    base = Home.of(campaign)
    depends_on(base, "upkeep")
    upkeep = base.upkeep
    for each in living:
        ledger.charge_or_lend(each, Entry.UPKEEP, "Upkeep", upkeep)
    return [f"Upkeep is {format_money(upkeep)} each."] if upkeep else []


def give_credit(earners: list[Character], xp: int, *, job: bool) -> list[str]:
    for each in earners:
        if job and advancement.counts_jobs(each.house):
            each.job_credit += 1
        each.change(xp=min(advancement.MOST_XP, each.xp + xp))
    due = [each for each in earners if each.levels_due]
    return [f"{listed(due)} can level up."] if due else []
