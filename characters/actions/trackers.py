from dataclasses import asdict
from typing import Any

from campaigns import limits
from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number, Several
from characters.models import Character, Effect, Tracker
from characters.serializers import EffectSerializer, TrackerSerializer
from rules.abilities import Ability
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.trackers import READY_EFFECTS, READY_TRACKERS, Ending, Refresh, ending_in_play
from rules.words import match_key

# A use that arrives after its tracker has refreshed would come out of the fresh ones.
REFRESHED_AFTER = {
    Refresh.LEG: Span.LEG,
    Refresh.SHORT_REST: Span.UNTIL_A_REST,
    Refresh.LONG_REST: Span.JOB,
    Refresh.DAWN: Span.JOB,
}


def ready_made(name: str, among: tuple[Any, ...]) -> dict[str, Any]:
    return next(
        (asdict(each) for each in among if match_key(each.name) == match_key(name)), {"name": name}
    )


class TrackerAction(Action):
    reply = TrackerSerializer

    name = Name()
    maximum = Number(1, required=False)
    value = Number(required=False)
    refresh = Choice(Refresh, required=False)
    refresh_by = Number(1, required=False, allow_null=True, help_text="Null: it refreshes fully.")
    refresh_floor = Number(1, required=False, allow_null=True, help_text="It refreshes up to this.")

    def settle(self, tracker: Tracker, values: dict[str, Any]) -> str:
        if values.get("value", 0) > values.get("maximum", tracker.maximum):
            raise BadInput("A tracker’s value cannot be above its maximum.", field="value")
        values.setdefault("value", min(tracker.value, values.get("maximum", tracker.maximum)))
        tracker.change(**values)
        return f"{tracker.character}’s {tracker}: {tracker.value} of {tracker.maximum}."


class AddTracker(TrackerAction):
    """Add a counter. Inspiration, Stress, Downtime project and Spell slots are ready-made."""

    route = "POST characters/{character}/trackers"
    creates = True

    def perform(self, dice: Dice, character: Character, name: str, **given: Any) -> str:
        ready = ready_made(name, READY_TRACKERS)
        counts_up = ready.pop("value", None) == 0 or given.get("refresh") is Refresh.JOB_SAT_OUT
        values = {"maximum": given.get("value") or 1} | ready | given
        start = 0 if counts_up else values["maximum"]
        self.subject = tracker = Tracker(
            character=character, value=start, maximum=values["maximum"]
        )
        return self.settle(tracker, values)


class EditTracker(TrackerAction):
    """Change a tracker by hand."""

    route = "PATCH trackers/{tracker}"
    by_hand = True

    def perform(self, dice: Dice, tracker: Tracker, **changes: Any) -> str:
        return self.settle(tracker, changes)


class CountTracker(Action):
    """Move a tracker: -1 spends a use, and 1 gains one."""

    route = "POST trackers/{tracker}/count"
    reply = TrackerSerializer

    by = Number(-limits.LARGEST_COUNT, default=-1)
    times = Number(1, default=1, help_text="Moves it by `by` this many times, as one event.")

    @classmethod
    def span_for(cls, subject: Tracker) -> Span | None:
        return REFRESHED_AFTER.get(subject.refresh)

    def perform(self, dice: Dice, tracker: Tracker, by: int, times: int) -> str:
        name, value = f"{tracker.character}’s {tracker}", tracker.value + by * times
        if value < 0:
            raise Refusal(f"{name}: {f'only {tracker.value}' if tracker.value else 'none'} left.")
        if value > tracker.maximum:
            room = tracker.maximum - tracker.value
            raise Refusal(f"{name}: {f'room for only {room} more' if room else 'full already'}.")
        tracker.change(value=value)
        return f"{name}: {tracker.value} of {tracker.maximum}."


class DeleteTracker(Action):
    """Take a tracker off a sheet."""

    route = "DELETE trackers/{tracker}"

    def perform(self, dice: Dice, tracker: Tracker) -> str:
        tracker.delete()
        return f"{tracker.character} no longer tracks {tracker}."


def add_effect(character: Character, name: str, **given: Any) -> Effect:
    implied = {"ends": Ending.JOBS_SAT_OUT} if "jobs_left" in given else {}
    effect = Effect(character=character, **ready_made(name, READY_EFFECTS) | implied | given)
    if "jobs_left" in given and effect.ends is not Ending.JOBS_SAT_OUT:
        raise BadInput(
            f"To give a number of jobs, make it last {Ending.JOBS_SAT_OUT.label}.",
            field="jobs_left",
        )
    effect.ends = ending_in_play(effect.ends, character.house)
    by_jobs = effect.ends is Ending.JOBS_SAT_OUT
    effect.change(
        jobs_left=(effect.jobs_left or 1) if by_jobs else None, hinders=list(effect.hinders)
    )
    return effect


class AddEffect(Action):
    """Add a condition. Poisoned, Wound, Grave wound and Trauma are ready-made."""

    route = "POST characters/{character}/effects"
    reply = EffectSerializer
    creates = True
    span = Span.LEG

    name = Name()
    ends = Choice(Ending, required=False, help_text="Left out, with the leg.")
    jobs_left = Number(1, 100, required=False, help_text="How many jobs must be sat out.")
    hinders = Several(Choice(Ability), required=False, help_text="Their checks have disadvantage.")

    def perform(self, dice: Dice, character: Character, **values: Any) -> str:
        self.subject = effect = add_effect(character, **values)
        self.event.notable = effect.ends is Ending.JOBS_SAT_OUT
        return f"{character} has {effect} ({effect.lasts})."


class EndEffect(Action):
    """End an effect now."""

    route = "DELETE effects/{effect}"

    def perform(self, dice: Dice, effect: Effect) -> str:
        effect.delete()
        return f"{effect} ends on {effect.character}."
