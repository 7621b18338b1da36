"""What ends and refreshes as scenes, fights and legs pass. Each chore says what it did."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from django.db.models import Q, QuerySet, prefetch_related_objects

from campaigns.models import Party
from campaigns.models.journal import depends_on, saved_together
from characters.models import Character, Effect, Period, Tracker
from characters.services import effects
from characters.services.crowds import items_held
from rules import trackers
from rules.trackers import Ending, Refresh
from rules.words import agree, listed


def present(party: Party) -> list[Character]:
    """Return the living who are with it."""
    party.rely_on("job_id", "company")
    return list(party.campaign.characters.filter(job_id=party.job_id, dead=False))


def within_reach(party: Party) -> QuerySet[Character]:
    """Return those whose scenes and days are its own: everyone, unless each party plays apart."""
    everyone = party.campaign.characters.all()
    return everyone.filter(job_id=party.job_id) if party.campaign.is_open else everyone


def end_scene(characters: Iterable[Character]) -> None:
    for character in characters:
        character.forget_tries(Period.SCENE, Period.FIGHT)
        character.change(budgets={})


def leave_leg(character: Character) -> list[str]:
    depends_on(character, "temp_hp")
    said = end_effects(character, [Ending.LEG])
    for spell in (each for each in character.effects.all() if each.saves_due):
        spell.change(saves_due=[])  # the moment has passed
    if character.temp_hp and not character.temp_hp_timed:
        said.append(f"{character}’s {character.temp_hp} temporary HP fade.")
        character.temp_hp = 0
    character.change(rest_dice_spent=None)
    return said


def end_leg_tries(characters: list[Character]) -> None:
    end_tries_on_items(characters, Period.LEG)
    for character in characters:
        character.forget_tries(Period.LEG)
        character.save()


def end_tries_on_items(party: list[Character], period: Period) -> None:
    for item in items_held(party, ~Q(tries=[]) | Q(recoverable=True)):
        item.forget_tries(period)
        if period is Period.LEG:
            item.recoverable = False
        item.save()


@contextmanager
def for_a_crowd(characters: list[Character]) -> Iterator[None]:
    """Load everyone's trackers and effects at once, and save what changes together."""
    prefetch_related_objects(characters, "trackers", "effects")
    with saved_together():
        yield


def end_effects(character: Character, endings: Collection[Ending]) -> list[str]:
    depends_on(character, *map(Effect.due_at, endings))
    ending = [each for each in character.effects.all() if each.ends in endings]
    if not ending:
        return []
    said = [f"{listed(ending)} {'ends' if len(ending) == 1 else 'end'} on {character}."]
    for effect in ending:
        if others := effects.end(effect):
            said.append(f"{effect} ends on {listed(others)} too.")
    return said


def refresh(character: Character, moments: Collection[Refresh]) -> list[str]:
    depends_on(character, *map(Tracker.due_at, moments))
    said = []
    for tracker in (each for each in character.trackers.all() if each.refresh in moments):
        value = trackers.refreshed(
            tracker.value, tracker.maximum, tracker.refresh_by, tracker.refresh_floor
        )
        if Refresh.LONG_REST in moments and tracker.refresh in trackers.FILLED_BY_LONG_REST:
            value = tracker.maximum
        if value != tracker.value:
            tracker.change(value=value)
            said.append(f"{agree(f'{character}’s {tracker}', 'return')} to {value}.")
    return said


def sit_out(character: Character) -> list[str]:
    """Give a job's time to wounds and projects."""
    depends_on(character, Effect.due_at(Ending.JOBS_SAT_OUT), Tracker.due_at(Refresh.JOB_SAT_OUT))
    said = []
    for effect in [each for each in character.effects.all() if each.ends is Ending.JOBS_SAT_OUT]:
        effect.change(jobs_left=(effect.jobs_left or 1) - 1)
        if not effect.jobs_left:
            effects.end(effect)
            said.append(f"{character} recovers from {effect}.")
    for project in character.trackers.all():
        if project.refresh is Refresh.JOB_SAT_OUT and project.value < project.maximum:
            project.change(value=project.value + 1)
            said.append(f"{character}’s {project} reaches {project.value} of {project.maximum}.")
    return said
