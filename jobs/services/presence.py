"""Who is there: the one path by which a character arrives at a stop, or drops out of one.

Moving on, joining late and being revived all end in `arrive`, which does each thing once.
"""

from django.db.models import Q
from django.utils import timezone

from campaigns.models.journal import depends_on
from characters.models import Character, Item, Period, Try
from characters.services import chores, rests
from characters.services.crowds import items_held
from characters.services.days import begin_a_day
from jobs.models import Job
from jobs.services.homecoming import forget_flashback_items
from rules.legs import Phase
from rules.refusal import Refusal
from rules.trackers import Refresh


def refuse_if_away(character: Character) -> None:
    if character.on_job:
        raise Refusal(f"{character} is away on {character.party}, and can be on one job at most.")


def bring_along(character: Character, job: Job) -> list[str]:
    depends_on(character, "item", "carrier")  # or an undo would fetch what was left at home
    is_new, said = character.id not in job.went_ids, []
    if is_new:
        job.change(went=[*job.went, {"id": str(character.id), "name": character.name}])
    if is_new or character.last_job_id not in (None, job.id):
        set_out(character)
        if job.campaign.is_open:
            said = give_up_the_last_job(character, job)
        if not is_new and job.leg and job.phase is not Phase.SCAVENGING:
            note_arrival(character, job)  # back from another job, they may have had this stop
    character.change(job_id=job.id, last_job_id=job.id, homecoming=None)
    return said + arrive(character, job)


def set_out(character: Character) -> None:
    """Nothing of the last job, or of a day at home, counts on this one."""
    character.change(legs_present=[])
    begin_a_day(character)
    for item in character.items.filter(Item.above_usual()):
        item.change(usual=item.amount)


def give_up_the_last_job(character: Character, job: Job) -> list[str]:
    """One that they left may still be under way, and its homecoming will not reach them now."""
    for each in (character, *items_held([character], ~Q(tries=[]))):
        each.forget_tries(Period.LEG)
        each.save()
    depends_on(character, "tries", "flashback")
    if character.flashback_used:
        character.change(flashback=False, flashback_used=False)
    return forget_flashback_items(job.party, [character])


def arrive(character: Character, job: Job) -> list[str]:
    """Give one of the party what the present stop gives, unless they have had it."""
    depends_on(job, "phase")
    if job.phase is Phase.SCAVENGING:
        character.change(scavenging_spent=job.findings.filter(character_id=character.id).count())
    if character.dead or not job.leg or job.phase is Phase.SCAVENGING:
        return []
    if note_arrival(character, job):
        said = chores.refresh(character, [Refresh.LEG])
        return said + rest(character) if job.in_interlude else said
    if job.in_interlude and Try.WORK not in character.tries:
        character.change(rest_dice_spent=character.rest_dice_spent or 0)  # the same rest goes on
    return []


def note_arrival(character: Character, job: Job) -> bool:
    """Say whether it is their first at this stop."""
    if job.phase is Phase.SITE:
        is_first = Try.SITE not in character.tries
        character.note_try(Try.SITE)
    else:
        is_first = job.leg not in character.legs_present
        character.legs_present = sorted({*character.legs_present, job.leg})
    character.save()
    return is_first


def rest(character: Character) -> list[str]:
    worked, said = rests.work_through(character)
    if worked:
        character.note_try(Try.WORK)
    character.change(rest_dice_spent=None if worked else 0)
    return said if worked else said + rests.short_rest(character)


def drop_out(character: Character) -> None:
    """End what needs them there, and alive."""
    character.change(rest_dice_spent=None, budgets={})


def send_home(character: Character) -> None:
    drop_out(character)
    character.change(job_id=None, scavenging_spent=None, home_since=timezone.now())
