"""Drawing scenes from the stock for a campaign's jobs."""

from collections.abc import Iterable, Sequence
from random import Random

from django.db.models import Q
from django.db.models.functions import Left
from django.utils.crypto import salted_hmac

from campaigns.limits import LONGEST_LINE
from campaigns.models import Campaign
from jobs.models import Encounter, Job, SecretNote
from jobs.services.weighing import Scales
from rules.making import stock
from rules.making.casting import LineUp
from rules.making.drawing import Drawing, Memory, may_fight
from rules.making.entries import Entry, Plot
from rules.making.jobs import leg_scenes
from rules.refusal import Refusal
from rules.scenes import SceneKind, Site

FEWEST_TO_TURN_THROUGH = 6


def luck_of(campaign: Campaign) -> Random:
    """It follows from the log, so the same move from a page or a program draws the same."""
    last = campaign.events.values_list("id", flat=True).last()
    return Random(salted_hmac("luck", f"{campaign.id} {last}").digest())


def memory_of(job: Job, alike: Q, but: Encounter | None = None) -> Memory:
    memory, scenes = Memory(), Encounter.objects.filter(alike, job__campaign=job.campaign_id)
    met = (scenes.exclude(id=but.id) if but else scenes).order_by()
    progress = [f"job__{e}" for e in ("leg", "leg_count", "interlude_leg", "earlier_interludes")]
    rows = met.values_list(
        "drawn", Left("prompt", LONGEST_LINE), "job", "table", "number", *progress
    )
    for *names, job_id, table, number, leg, leg_count, interlude, earlier in rows:
        stop = number if table == SceneKind.LEG else leg_count + 1
        is_played = stop <= leg and stop not in (interlude, *earlier)
        tally = memory.played if is_played else memory.planned
        (memory.here if job_id == job.id else tally).update(filter(None, names))
    return memory


def entry_of(encounter: Encounter) -> Entry | None:
    return stock.entry_titled(encounter.drawn, encounter.table)


def plot_in(scenes: Iterable[Encounter]) -> Plot | None:
    entries = (entry_of(each) for each in scenes if each.is_of_the_site)
    return next((each for each in entries if isinstance(each, Plot)), None)


def site_of(job: Job) -> Site:
    if site := SecretNote.on(job).site:
        return site
    raise Refusal("Edit the job first, and say what kind of site it has.")


def drawing_for(job: Job, memory: Memory, luck: Random | None = None) -> Drawing:
    scales, note = Scales(job.campaign), SecretNote.on(job)
    site = list(job.encounters.filter(table=SceneKind.SITE))
    plot = plot_in(site)
    weighings = filter(None, map(scales.weighing, site))
    return Drawing(
        party=scales.party_for(job),
        monsters=scales.bestiary.monsters,
        luck=luck or luck_of(job.campaign),
        memory=memory,
        terrain=note.terrain,
        site=note.site,
        goal=plot.goal if plot else None,
        hardest=max((each.xp for each in weighings), default=None),
    )


def own_prompts(encounter: Encounter) -> list[Entry]:
    if encounter.result is None:
        return []
    prompts = encounter.job.campaign.prompts.filter(table=encounter.table, result=encounter.result)
    return [Entry(title="", text=each.text, notes="") for each in prompts]


def odd_legs_and_fights(job: Job, but: Sequence[Encounter]) -> tuple[int, int]:
    legs = [each for each in job.encounters.filter(table=SceneKind.LEG) if each not in but]
    return sum((each.result or 0) % 2 for each in legs), sum(bool(each.foes) for each in legs)


def fill(encounters: Sequence[Encounter]) -> None:
    """Give legs, or one complication, scenes for their results. A DM's own prompts come first."""
    job, table = encounters[0].job, encounters[0].table
    alike = Q(table=table, result__in=[each.result for each in encounters])
    drawing, left = drawing_for(job, memory_of(job, alike)), []
    for each in encounters:
        unmet = (own for own in own_prompts(each) if not any(drawing.memory.staleness(own)))
        if own := next(unmet, None):
            each.become(drawing.take(own, LineUp([])))
        else:
            left.append(each)
    results = [each.result or 0 for each in left]
    if table is SceneKind.LEG:
        scenes = leg_scenes(drawing, results, *odd_legs_and_fights(job, but=left))
    else:
        scenes = [drawing.for_result(table, result, fight=True) for result in results]
    for each, scene in zip(left, scenes, strict=True):
        each.become(scene)


def turn_to_the_next(encounter: Encounter, entries: Sequence[Entry]) -> None:
    """Go round the unplayed ones that the job lacks, in an order that this scene's id fixes."""
    job, table = encounter.job, encounter.table
    if encounter.is_leg:
        odd_legs, fights = odd_legs_and_fights(job, but=[encounter])
        entries = [each for each in entries if not each.foes or may_fight(odd_legs + 1, fights)]
    memory = memory_of(job, Q(table=table, result=encounter.result), but=encounter)
    drawing = drawing_for(job, memory, Random(encounter.id.int))
    own = [(each, LineUp([])) for each in own_prompts(encounter)]
    casts = [
        e for e in (*own, *drawing.in_order(entries, table)) if not memory.staleness(e[0]).here
    ]
    unplayed = [each for each in casts if not memory.staleness(each[0]).played]
    turns = unplayed if len(unplayed) >= FEWEST_TO_TURN_THROUGH else casts[:FEWEST_TO_TURN_THROUGH]
    is_present = [e.text == encounter.prompt or e.title == encounter.drawn != "" for e, _ in turns]
    if all(is_present):
        raise Refusal("The stock has no other scene that fits here.")
    at = is_present.index(True) + 1 if any(is_present) else 0
    encounter.become(drawing.take(*turns[at % len(turns)]))


def redraw_site_scene(encounter: Encounter) -> None:
    """The way in stays a way in. Any other is a room."""
    parts = stock.site_stock(site_of(encounter.job))
    is_the_way_in = entry_of(encounter) in parts.approach
    turn_to_the_next(encounter, parts.approach if is_the_way_in else parts.room)
