"""Moving a job on, with the chores of leaving one place and entering the next."""

from characters.models import Character, Effect
from characters.services import chores
from characters.services.days import pass_day
from fights.services import asks
from fights.services.ending import end_fight, forget_aftermath, leave_fight
from jobs.models import Job
from jobs.services import pacing, presence, scavenging
from rules.dice import Dice
from rules.legs import Phase
from rules.trackers import Ending
from rules.words import listed


def leave(job: Job, dice: Dice) -> list[str]:
    party, travellers = job.party, list(job.company if job.campaign.is_open else job.travellers)
    if job.in_interlude:
        pacing.record(job)
    # First, so that a box lost below can be recovered.
    chores.end_leg_tries([*travellers, *sent_home(job)])
    forget_aftermath(party)
    said = end_fight(party, dice)
    chores.end_scene(chores.within_reach(party))
    asks.withdraw(travellers)
    party.change(shop_open=False, lacks_materials=False)
    return said + [line for character in travellers for line in chores.leave_leg(character)]


def sent_home(job: Job) -> list[Character]:
    """At an open table, return those who left and have been on no job since."""
    left = job.travellers.filter(job_id=None, last_job_id=job.id)
    return list(left) if job.campaign.is_open else []


def leave_alone(character: Character, dice: Dice) -> list[str]:
    """At an open table the leg ends for someone who goes home.

    What they have tried stays tried until the party moves on, since they may come back first.
    """
    said = leave_fight(character, dice)
    chores.end_scene([character])
    asks.withdraw([character])
    return said + chores.leave_leg(character)


def enter(job: Job, phase: Phase, leg: int, dice: Dice) -> list[str]:
    job.change(phase=phase, leg=leg)
    job.party.change(stops_ahead=job.stops_ahead)
    said = []
    if phase is Phase.SCAVENGING:
        said.append(scavenging.begin(job))
    if phase is Phase.ROAD and job.campaign.house.day_per_leg:
        said += ["A day passes.", *pass_day(job.party, dice)]
    return said + [line for character in job.company for line in presence.arrive(character, job)]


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
    effects = Effect.objects.filter(character__in=job.company.filter(dead=False), ends=Ending.DM)
    told = listed(f"{each} on {each.character}" for each in effects.select_related("character"))
    return told and f"To keep or end: {told}."


def no_interlude(job: Job) -> list[str]:
    """Say what is in the way of calling it, while a leg remains ahead."""
    spent = ["There is one interlude a job, and it is spent."] if job.interlude_leg else []
    return spent + (["The interlude cannot be called in a fight."] if job.party.fighting else [])
