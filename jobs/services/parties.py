"""A party's row, from setting out to coming home."""

from campaigns.models import Fight, Party
from campaigns.models.journal import depends_on
from characters.models import Character
from characters.services import chores
from fights.services.ending import end_fight, leave_fight, share_xp
from jobs.models import Job
from rules.dice import Dice


def must_wait(job: Job) -> list[str]:
    """Say why it cannot set out while another party is away."""
    campaign = job.campaign
    if campaign.house.open_table:
        return []
    depends_on(campaign, "job_id")
    return [
        f"Another job is under way: {each}. Bring that party home first. "
        "To have several out at once, turn on Open table, under House rules."
        for each in campaign.parties_out
    ]


def leave_home(home: Party, going: list[Character], dice: Dice) -> list[str]:
    """That ends home's scene and its fight, but at an open table only for those who go."""
    staying = chores.within_reach(home).filter(dead=False).exclude(id__in=[e.id for e in going])
    if home.campaign.is_open and (not home.fighting or staying.exists()):
        chores.end_scene(going)
        return [line for each in going for line in leave_fight(each, dice)]
    chores.end_scene(chores.within_reach(home))
    return end_fight(home, dice)


def send_out(job: Job) -> None:
    """It leaves on home's day, into home's country."""
    campaign, home = job.campaign, job.campaign.at_home
    party = Party(campaign=campaign, job_id=job.id, title=job.title, stops_ahead=job.stops_ahead)
    home.rely_on("country")
    party.change(day=home.day, country=home.country)
    campaign.parties.append(party)
    if not campaign.is_open:
        home.rely_on("day")
        home.change(shop_open=False, lacks_materials=False)
        take_the_aftermath(home, party)


def come_home(job: Job) -> list[str]:
    """Call this while its characters are still with it."""
    campaign, party, home, said = job.campaign, job.party, job.campaign.at_home, []
    home.change(day=max(home.day, party.day))
    if not campaign.is_open:
        home.change(country=party.country)
        take_the_aftermath(party, home)
    elif fight := Fight.latest_in(party):
        # At home, its XP would be shared with those who never went.
        living = chores.present(party)
        said = (
            [share_xp(fight, living)]
            if living and fight.xp and campaign.house.advancement == "xp"
            else []
        )
        fight.delete()
    campaign.parties.remove(party)
    party.delete()
    campaign.change(last_job_id=job.id)
    return said


def take_the_aftermath(old: Party, new: Party) -> None:
    old.rely_on("fight")
    if fight := Fight.latest_in(old):
        fight.change(job_id=new.job_id)
