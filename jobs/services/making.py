"""Making a whole job, and giving one another story."""

from collections.abc import Callable, Sequence

from django.db.models import Q

from jobs.models import Client, Encounter, Job, SecretNote
from jobs.services import drawing as draws
from jobs.services import showing
from jobs.services.clients import client_called
from jobs.services.weighing import Scales
from rules import legs
from rules.dice import Dice
from rules.legs import Table
from rules.making import stock
from rules.making.casting import LineUp
from rules.making.drawing import Drawing
from rules.making.entries import Plot
from rules.making.jobs import job_around
from rules.scenes import Scene, SceneKind, Site


def has_own_story(job: Job) -> bool:
    plot, written = draws.plot_in(job.encounters.all()), (job.brief, SecretNote.on(job).text)
    return any(written) and (plot is None or written != (plot.brief, plot.truth))


def is_own_work(scene: Encounter) -> bool:
    entry = draws.entry_of(scene)
    is_the_stocks = entry and (scene.prompt, scene.guide) == (entry.text, entry.notes)
    return bool(scene.notes or scene.picture_id) or not (is_the_stocks or scene.is_blank)


def is_as_drawn(client: Client) -> bool:
    """Say whether the stock brought them, and nothing has been made of them since."""
    written = stock.clients().get(client.name)
    is_unchanged = written and SecretNote.on(client).text == written.about and not client.standing
    return bool(is_unchanged) and not client.jobs.exists()


def take_the_story(job: Job, plot: Plot, drawing: Drawing) -> None:
    taken = set(job.campaign.jobs.values_list("title", flat=True))
    title = min(plot.titles, key=lambda each: (each in taken, drawing.luck.random()))
    former, about = job.client, stock.clients()[plot.client].about
    job.change(
        title=title, brief=plot.brief, client=client_called(job.campaign, plot.client, about)
    )
    SecretNote.on(job).change(text=plot.truth)
    if former and is_as_drawn(former):
        former.delete()


def choose_a_plot(job: Job, site: Site, drawing: Drawing) -> tuple[Plot, LineUp]:
    """Nothing is rolled yet, so this may still refuse."""
    drawing.goal = drawing.hardest = None
    present = draws.plot_in(job.encounters.all())
    plot, foes = drawing.plot_among(stock.site_stock(site).plot, after=present)
    take_the_story(job, plot, drawing)
    return plot, foes


def make(job: Job, site: Site, count_legs: Callable[[], int], dice: Dice) -> None:
    """Replace all that a job holds, to suit the setting in its notes."""
    drawing = draws.drawing_for(job, draws.memory_of(job, Q()))
    plot, foes = choose_a_plot(job, site, drawing)
    numbers = range(1, count_legs() + 1)
    results = [legs.roll_on(Table.LEG, dice, f"leg {number}") for number in numbers]
    trouble = legs.roll_on(Table.COMPLICATION, dice, "the complication")
    made = job_around(plot, foes, site, results, trouble, drawing)
    for each in job.encounters.all():
        each.delete()
    job.change(leg_count=len(results), pay=made.pay, haggled_percent=None)
    SecretNote.on(job).change(open_checks=list(map(str, made.open_checks)))
    lay_out(job, SceneKind.LEG, made.legs, results)
    lay_out(job, SceneKind.SITE, made.site, [None] * len(made.site))
    lay_out(job, SceneKind.COMPLICATION, [made.complication], [trouble])
    showing.retell(job)


def lay_out(
    job: Job, table: SceneKind, scenes: Sequence[Scene], results: Sequence[int | None]
) -> None:
    for number, (scene, result) in enumerate(zip(scenes, results, strict=True), start=1):
        encounter = Encounter(job=job, table=table, number=number, result=result)
        encounter.rolled = result is not None
        encounter.become(scene)


def change_the_story(encounter: Encounter) -> None:
    """The stock's other scenes make way if they do not suit it, or would outdo its fight."""
    job, site = encounter.job, draws.site_of(encounter.job)
    drawing = draws.drawing_for(job, draws.memory_of(job, Q()))
    plot, foes = choose_a_plot(job, site, drawing)
    encounter.become(drawing.take(plot, foes, job.leg_count))
    scales = Scales(job.campaign)
    for each in job.encounters.exclude(table=SceneKind.SITE):
        entry, weighing = draws.entry_of(each), scales.weighing(each)
        is_outdone = weighing is not None and weighing.xp >= foes.xp
        if entry is None or each.prompt != entry.text or not each.is_untouched:
            continue
        if is_outdone or not drawing.fits(entry):
            draws.fill([each])
