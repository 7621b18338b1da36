"""Moving a job on, with the chores of leaving one place and entering the next."""

from characters import chores, rests
from characters.days import pass_day
from characters.models import Character, Effect
from jobs import pacing
from jobs.models import Job
from rules.dice import Dice
from rules.legs import Phase
from rules.trackers import Ending, Refresh
from rules.words import listed


def leave(job: Job, dice: Dice) -> list[str]:
    campaign = job.campaign
    if job.in_interlude:
        pacing.record(job)
    said = chores.end_fight(campaign, dice)
    chores.end_scene(campaign)
    campaign.change(shop_open=False, lacks_materials=False)
    return said + [line for character in job.travellers for line in chores.leave_leg(character)]


def enter(job: Job, phase: Phase, leg: int, dice: Dice) -> list[str]:
    job.change(phase=phase, leg=leg)
    job.campaign.change(stops_ahead=job.stops_ahead)
    said = []
    for character in job.party:
        mark_present(character, job)
        if phase is not Phase.SCAVENGING and not character.dead:
            said += chores.refresh(character, [Refresh.LEG])
    if phase is Phase.ROAD and job.campaign.house.day_per_leg:
        said += ["A day passes.", *pass_day(job.campaign, dice)]
    return said


def mark_present(character: Character, job: Job) -> None:
    if job.phase is Phase.ROAD and job.leg and not character.dead:
        character.legs_present = sorted({*character.legs_present, job.leg})
    if job.phase is Phase.SCAVENGING:
        character.scavenging_spent = job.findings.filter(character_id=character.id).count()
    character.save()


def rest(character: Character) -> list[str]:
    if work := rests.work_through(character):
        return work
    character.change(rest_dice_spent=0)
    return rests.short_rest(character)


def bring_along(character: Character, job: Job) -> None:
    if not any(each["id"] == str(character.id) for each in job.went):
        job.change(went=[*job.went, {"id": str(character.id), "name": character.name}])
        character.legs_present = []
        for item in character.items.all():
            item.change(usual=max(item.usual, item.amount))
    character.job_id, character.homecoming = job.id, None
    mark_present(character, job)


def send_home(character: Character) -> None:
    character.change(job_id=None, rest_dice_spent=None, scavenging_spent=None, budgets={})


def unrested(party: list[Character]) -> list[Character]:
    """Return those in the interlude who are hurt, have Hit Dice, and have spent none."""
    return [
        each
        for each in party
        if each.rest_dice_spent == 0
        and each.hp < each.hp_max
        and each.hit_dice_left
        and not each.dead
    ]


def lasting_effects(job: Job) -> str:
    """Put to the DM the effects that moving on does not end."""
    effects = Effect.objects.filter(character__in=job.party, ends=Ending.DM)
    told = listed(f"{each} on {each.character}" for each in effects.select_related("character"))
    return told and f"To keep or end: {told}."


def no_interlude(job: Job) -> list[str]:
    """Say what is in the way of calling it, while a leg remains ahead."""
    spent = ["There is one interlude a job, and it is spent."] if job.interlude_leg else []
    return spent + (["The interlude cannot be called in a fight."] if job.campaign.fighting else [])
