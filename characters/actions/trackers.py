from typing import Any

from rest_framework import serializers

from campaigns import limits
from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number
from characters.models import Character, Tracker
from characters.serializers import TrackerSerializer
from characters.services.effects import ready_made
from rules.classes import HIGHEST_SLOT_LEVEL
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.trackers import READY_TRACKERS, Refresh

# A use that arrives after its tracker has refreshed would come out of the fresh ones.
REFRESHED_AFTER = {
    Refresh.LEG: Span.LEG,
    Refresh.SHORT_REST: Span.UNTIL_A_REST,
    Refresh.LONG_REST: Span.JOB,
    Refresh.DAWN: Span.JOB,
}


class TrackerAction(Action):
    reply = TrackerSerializer

    name = Name()
    maximum = Number(1, required=False)
    value = Number(required=False)
    refresh = Choice(Refresh, required=False)
    refresh_by = Number(1, required=False, allow_null=True, help_text="Null: it refreshes fully.")
    refresh_floor = Number(1, required=False, allow_null=True, help_text="It refreshes up to this.")
    slot_level = Number(
        1, HIGHEST_SLOT_LEVEL, required=False, allow_null=True, help_text="For spell slots."
    )
    pact = serializers.BooleanField(required=False, help_text="They are pact slots.")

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
    """Change a tracker by hand. Past its value, that stops it following its class."""

    route = "PATCH trackers/{tracker}"
    by_hand = True

    def perform(self, dice: Dice, tracker: Tracker, **changes: Any) -> str:
        edited = {name for name, value in changes.items() if value != getattr(tracker, name)}
        tracker.follows = tracker.follows and edited <= {"value"}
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
